"""Hints, as a task: wrong marks first, then deductions in words, and a grade."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from itertools import islice

from ..model.events import Event, Found
from ..model.marks import Part, part_names
from ..model.results import Step
from ..model.words import listed
from ..solver.problem import Problem
from ..solver.questions import Oracle, Wall
from .deducing import Deducer
from .first_look import FirstLook
from .rating import grade, rating
from .step_wording import Wording, wrong_marks_step
from .trials import without_givens


def hint(problem: Problem, whole_path: bool = False) -> Iterator[Event]:
    look = FirstLook(problem)
    yield from look.events()
    oracle, walls, marks = look.oracle, look.walls, problem.puzzle.answer_parts
    if not walls:
        yield Found(stuck=True)
    elif wrong := _wrong_mark(oracle, marks, walls):
        yield from (wrong, Found(stuck=True))
    else:
        targets = oracle.spelt_out(walls[0]) if len(walls) == 1 else oracle.common(oracle.assume(marks))
        steps = []
        for step in islice(path(problem, targets), None if whole_path else 1):
            steps.append(step)
            yield step
        solved = len(targets) == len(oracle.parts)
        yield Found(stuck=not solved and (whole_path or not steps))
        if whole_path and solved:
            yield Found(difficulty=grade(steps), rating=rating(steps))


def path(problem: Problem, targets: Mapping[Part, bool], explains: bool = True) -> Iterator[Step]:
    puzzle = problem.puzzle
    white_clues = () if "white_clues" in problem.rules.replaces else puzzle.clues
    start: dict[Part, bool] = dict.fromkeys(white_clues, False)
    start.update([*puzzle.givens.items(), *puzzle.answer_parts.items()])
    # The givens are known from the start, so they need no rule.
    deducer = Deducer(Problem(without_givens(puzzle)), targets, start)
    wording = Wording(deducer.rules, puzzle)
    for deduction in deducer.path():
        is_subtle = explains and len(wording.clues_of(deduction.reasons)) > 1
        yield wording.step(deduction, deducer.refutation(deduction) if is_subtle else None)


def _wrong_mark(oracle: Oracle, marks: Mapping[Part, bool], walls: list[Wall]) -> Step | None:
    common = oracle.common() if marks and len(walls) > 1 else oracle.spelt_out(walls[0])
    common |= dict.fromkeys(marks.keys() - set(oracle.parts), False)
    if wrong := {part: not holds for part, holds in marks.items() if common.get(part, holds) != holds}:
        return wrong_marks_step(wrong)
    if oracle.possible(oracle.assume(marks)):
        return None
    switches = {part: literal for part in marks for literal in oracle.assume({part: marks[part]})}
    clashing = listed(part_names(oracle.minimal(switches, oracle.core(switches, switches), ())))
    return Step("wrong mark", (), (), (), (), f"A mark is wrong: no solution has all of {clashing} as marked.")
