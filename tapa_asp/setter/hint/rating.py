"""Says how hard a path of hints is. docs/setting.md gives the method."""

from collections.abc import Sequence
from math import log2, pow

from ...model.hints import Step
from ...model.results import Difficulty
from ..reasoning.effort import grade_of, level

# A search counts as an argument of twice the effort that the grade `hard` allows.
_EFFORT_OF_A_SEARCH = 48


def grade(steps: Sequence[Step]) -> Difficulty:
    """Return the grade of the hardest step."""
    grades = (grade_of(len(step.clues) + len(step.extras), step.effort) for step in steps)
    return max(grades, key=level, default="easy")


def cost(step: Step, choices: int) -> float:
    """Return the work of finding and taking a step, while so many simple steps are open."""
    effort = _EFFORT_OF_A_SEARCH if step.effort is None else step.effort
    hard_to_find = 1 + 1 / max(choices, 1)
    return pow(1 + effort, 1.5) * hard_to_find


def rating(costs: Sequence[float]) -> float:
    """Return a number that is one higher for twice the work."""
    return round(log2(1 + sum(costs)), 2)
