"""The task `hint`: it points out wrong marks first, and then gives the reasoner's steps in words, and a grade."""

from collections.abc import Iterator, Mapping
from itertools import islice

from ...model.events import Added, Found, TaskEvent
from ...model.hints import Hints, Step
from ...model.marks import Variable, variable_names
from ...model.phrases import listed
from ...solver.incremental import AnswerSet, IncrementalSolver
from ...solver.problem import Problem
from ...solver.solving import first_look
from ..reasoning.networks import Networks
from .orders import MarkWords
from .rating import grade, rating
from .steps import corrections_step
from .walk import Walk

# People ask for one hint after another, and a worker then still has the network.
_NETWORKS = Networks()


def hint(problem: Problem, whole_path: bool = False) -> Iterator[TaskEvent[Hints]]:
    solver, solutions = yield from first_look(problem)
    puzzle = problem.puzzle
    if not solutions:
        yield Found(Hints(puzzle, stuck=True))
        return
    if wrong := _mistake(solver, puzzle.answer_variables, solutions, puzzle.conventions.mark_words):
        yield Added(wrong)
        yield Found(Hints(puzzle, stuck=True))
        return

    if len(solutions) == 1:
        targets = solver.values_in(solutions[0])
    else:
        targets = solver.common(solver.assume(puzzle.answer_variables))
    taken = []
    for one in islice(Walk(problem, targets, _NETWORKS).all_steps(), None if whole_path else 1):
        taken.append(one)
        yield Added(one.step)
    is_solved = len(targets) == len(solver.variables)
    yield Found(Hints(puzzle, stuck=not is_solved and (whole_path or not taken)))
    if whole_path and is_solved:
        steps = [one.step for one in taken]
        yield Found(Hints(puzzle, difficulty=grade(steps), rating=rating([one.cost for one in taken])))


def _mistake(
    solver: IncrementalSolver, answer: Mapping[Variable, bool], solutions: list[AnswerSet], words: MarkWords
) -> Step | None:
    """Return a step that says what is wrong with the answer so far, or None if some solution agrees with it."""
    if not answer:
        return None
    common = solver.common() if len(solutions) > 1 else solver.values_in(solutions[0])
    common |= dict.fromkeys(answer.keys() - set(solver.variables), False)
    wrong = {variable: not holds for variable, holds in answer.items() if common.get(variable, holds) != holds}
    if wrong:
        return corrections_step(wrong, words)
    if clashing := solver.clashing(answer):
        names = listed(variable_names(clashing))
        return Step(kind="wrong mark", text=f"A mark is wrong: no solution has all of {names} as marked.")
    return None
