"""Counts and limits the work of the reasoner. Its unit is that of `Constraint.cost`, and takes about a microsecond."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from math import inf
from typing import NamedTuple


class Limits(NamedTuple):
    """The most work for one argument."""

    per_reach: int
    """This is to find one with the constraints of each reach."""
    to_lower: int
    """This is left of it once there is an argument, if that would raise the puzzle's grade."""
    to_shorten: int
    """This is left of it once there is an argument that keeps the grade. With none, that is taken as it is."""
    for_nesting: int


OF_HINTS = Limits(per_reach=150_000, to_lower=50_000, to_shorten=6_000, for_nesting=600_000)


class _OutOfWork(Exception):
    pass


class Meter:
    """Adds up the work of any number of paths."""

    def __init__(self) -> None:
        self.spent = 0
        self._most = inf

    def spend(self, work: int) -> None:
        self.spent += work
        if self.spent > self._most:
            raise _OutOfWork

    @contextmanager
    def stopping_at(self, most: int) -> Iterator[None]:
        """Leave the block as soon as so much has been spent in all."""
        self._most = most
        try:
            with suppress(_OutOfWork):
                yield
        finally:
            self._most = inf
