"""Hints, as a task: wrong marks first, then deductions in words, and a grade."""

from collections.abc import Iterator, Mapping
from itertools import islice

from ...model.events import Added, Found, TaskEvent
from ...model.hints import Hints, Step
from ...model.marks import Variable, variable_names
from ...model.phrases import listed
from ...solver.incremental import AnswerSet, IncrementalSolver
from ...solver.problem import Problem
from ...solver.solving import first_look
from ..rule_switches import clues_of
from .deducing import Deducer
from .rating import grade, rating
from .wording import MarkWords, Wording, corrections_step


def hint(problem: Problem, whole_path: bool = False) -> Iterator[TaskEvent[Hints]]:
    (solver, walls), answer = (yield from first_look(problem)), problem.puzzle.answer_variables
    if not walls:
        yield Found(Hints(problem.puzzle, stuck=True))
    elif wrong := _mistake(solver, answer, walls, problem.puzzle.conventions.mark_words):
        yield Added(wrong)
        yield Found(Hints(problem.puzzle, stuck=True))
    else:
        targets = solver.values_in(walls[0]) if len(walls) == 1 else solver.common(solver.assume(answer))
        steps = []
        for step in islice(path(problem, targets), None if whole_path else 1):
            steps.append(step)
            yield Added(step)
        solved = len(targets) == len(solver.variables)
        yield Found(Hints(problem.puzzle, stuck=not solved and (whole_path or not steps)))
        if whole_path and solved:
            yield Found(Hints(problem.puzzle, difficulty=grade(steps), rating=rating(steps)))


def path(problem: Problem, targets: Mapping[Variable, bool], explains: bool = True) -> Iterator[Step]:
    # The givens are known from the start, so they need no rule.
    deducer = Deducer(problem.with_puzzle(problem.puzzle.without_givens()), targets, problem.known_at_first)
    wording = Wording(deducer.rules, problem.puzzle.conventions.mark_words)
    for deduction in deducer.path():
        is_subtle = explains and len(clues_of(deduction.reasons)) > 1
        yield wording.step(deduction, deducer.refutation(deduction) if is_subtle else None)


def _mistake(
    solver: IncrementalSolver, answer: Mapping[Variable, bool], walls: list[AnswerSet], words: MarkWords
) -> Step | None:
    common = solver.common() if answer and len(walls) > 1 else solver.values_in(walls[0])
    common |= dict.fromkeys(answer.keys() - set(solver.variables), False)
    if wrong := {part: not holds for part, holds in answer.items() if common.get(part, holds) != holds}:
        return corrections_step(wrong, words)
    if clashing := answer and solver.clashing(answer):
        names = listed(variable_names(clashing))
        return Step(kind="wrong mark", text=f"A mark is wrong: no solution has all of {names} as marked.")
    return None
