"""Says which steps go without saying, how much effort an argument takes, and what grade that gives."""

from typing import NamedTuple

from ...model.items import Item
from ...model.results import DIFFICULTIES, Difficulty
from .constraints import BROKEN
from .deductions import Deduction
from .literals import each
from .network import Network


class _Limits(NamedTuple):
    clues: float
    effort: int


_GRADES: dict[Difficulty, _Limits] = {
    "easy": _Limits(clues=1, effort=3),
    "medium": _Limits(clues=2, effort=8),
    "hard": _Limits(clues=float("inf"), effort=24),
}


def grade_of(clue_count: int, effort: int | None) -> Difficulty:
    """Return the grade of one step. A search has no effort."""
    for grade, limits in _GRADES.items():
        if effort is not None and effort <= limits.effort and clue_count <= limits.clues:
            return grade
    return "extreme"


def level(grade: Difficulty) -> int:
    """Return a number by which grades can be compared."""
    return DIFFICULTIES.index(grade)


def is_silent(step: Deduction, network: Network) -> bool:
    """Tell whether a step goes without saying.

    That is so if it decides only helpers, which a solver does not write down. It is also so if it only rules marks out,
    because of one thing that is known of their own cell: a white cell has no letter, and a cell with an A has no B.
    """
    if step.decided == BROKEN or step.decided & network.progress or step.cases or not step.constraint:
        return False
    marks = step.decided & network.visible
    source = step.constraint.source
    if not marks or not source.rules:
        return True
    if source.clue:
        return False
    known_there = step.known & step.constraint.scope & network.touching(marks)
    placed = step.known & network.placing
    return any(step.constraint.look(one | placed) & marks == marks for one in [0, *each(known_there)])


def effort_of(step: Deduction, network: Network) -> int:
    """Count the simple steps in all cases of a step, nested ones too."""
    effort = 0
    for case in step.cases:
        for inner in case.steps:
            if inner.cases:
                effort += effort_of(inner, network)
            elif not is_silent(inner, network):
                effort += 1
    return effort


def own_clues(step: Deduction) -> set[Item]:
    """Return the clues whose own constraints a step uses."""
    return {constraint.source.clue for constraint in step.constraints() if constraint.source.clue}
