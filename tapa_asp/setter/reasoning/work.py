"""Limits the work of the reasoner. It is counted in the units of `Constraint.cost`, and never timed."""

from dataclasses import dataclass
from math import inf
from typing import NamedTuple


class Limits(NamedTuple):
    """The most work for one argument."""

    per_reach: int
    """This is to find one with the constraints of each reach."""
    to_lower: int
    """This is left of it once there is an argument, if that would raise the puzzle's grade."""
    to_shorten: int
    """This is left of it once there is an argument that keeps the grade."""
    for_nesting: int


OF_HINTS = Limits(per_reach=150_000, to_lower=50_000, to_shorten=6_000, for_nesting=600_000)


class OutOfWork(Exception):
    """An allowance is used up."""


@dataclass
class Allowance:
    """The work that is left for one or more whole paths. Until it is used up, it changes none of them."""

    left: float = inf
    spent: int = 0

    def spend(self, work: int) -> None:
        self.left -= work
        self.spent += work
        if self.left < 0:
            raise OutOfWork
