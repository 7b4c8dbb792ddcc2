"""How hard a path of hints is. docs/setting.md gives the method."""

from collections.abc import Sequence
from math import log2

from ...model.hints import Step
from ...model.results import Difficulty


def _clues(step: Step) -> int:
    return len(step.clues) + len(step.extras)


def grade(steps: Sequence[Step]) -> Difficulty:
    """By the most clues that any step needs at once."""
    most = max(map(_clues, steps), default=0)
    return "easy" if most <= 1 else "medium" if most == 2 else "hard"


def rating(steps: Sequence[Step]) -> float:
    """One more is twice the work. A step costs the square of the clues and rules that it needs at once."""
    return round(log2(1 + sum(max(_clues(step) + len(set(step.rules) - {"clues"}), 1) ** 2 for step in steps)), 2)
