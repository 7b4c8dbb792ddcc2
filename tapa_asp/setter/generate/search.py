"""The generator's one search loop. Each of its uses brings its own move, and its own measure of what is bad."""

from collections.abc import Callable, Iterator
from math import log
from random import Random
from typing import NamedTuple, Protocol, TypeVar


class Scored(Protocol):
    @property
    def badness(self) -> float:
        """The search ends when this is 0."""


State = TypeVar("State", bound=Scored)


class Turn(NamedTuple):
    """What a move may want to know of the search."""

    worst: float
    """A result that is worse than this will not be taken, so the move need not measure it exactly."""
    waited: int
    """So many moves have been tried since the latest new best."""


Move = Callable[[State, Turn], State | None]
"""A move returns a changed state, or None if it has found none."""


def improvements(
    start: State, move: Move[State], patience: int, random: Random, temperature: float = 0
) -> Iterator[State]:
    """Yield the start, and then each new best. Give up after `patience` moves in a row that bring none.

    A move is taken unless it makes things worse. With a `temperature` it may be taken even so, to leave a dead end.
    """
    best = start
    current = start
    waited = 0
    yield best
    while best.badness and waited < patience:
        waited += 1
        worst = current.badness - temperature * log(1 - random.random())
        moved = move(current, Turn(worst, waited))
        if moved is None or moved.badness > worst:
            continue
        current = moved
        if current.badness < best.badness:
            best = current
            waited = 0
            yield best


def improved(start: State, move: Move[State], patience: int, random: Random, temperature: float = 0) -> State:
    """Return the last of the `improvements`."""
    *_, best = improvements(start, move, patience, random, temperature)
    return best
