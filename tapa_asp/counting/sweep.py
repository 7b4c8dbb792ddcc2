"""Counts by visiting the open cells in order. Partial solutions that look alike from the rest of the grid merge."""

from collections.abc import Iterator, Mapping, Sequence
from math import isqrt

import numpy as np
from numpy.typing import NDArray

from ..model.board import Cell
from ..model.marks import Part
from ..solver.engine import raise_if_stopped
from .constraints import Constraints
from .diagrams import Track, compile_diagrams
from .frontier import Frontier, Moves
from .plan import Plan, TooWide

# Counts outgrow any machine word, so these hold Python's integers.
Counts = NDArray[np.object_]
# While a step is made, a state's row exists about so many times.
_COPIES = 14
_BYTES_FOR_A_COUNT = 80


class Sweep:
    def __init__(self, constraints: Constraints, plan: Plan, fixed: Mapping[Part, bool], memory: int) -> None:
        self._plan, self._memory = plan, memory * 2 // 3
        self._compiling = compile_diagrams(constraints, plan.cells, fixed, memory)
        self._moves: list[Moves] = []
        # For the way back, only every so many steps keep their counts. The others are added up again.
        self._stride = isqrt(len(plan.steps)) + 1
        self._kept: list[Counts] = []
        self._last_counts: Counts = np.ones(1, object)
        self._accepted = np.zeros(0, np.bool_)
        self.total = self.most_states = 0
        self.share_done = 0.0

    def run(self, remember: bool) -> Iterator[None]:
        """Yields between its steps. `remember` is needed for shares and samples."""
        diagrams = yield from self._compiling
        frontier = Frontier(self._plan, list(map(Track, diagrams)))
        counts, stored = np.full(1, int(all(diagram.satisfiable() for diagram in diagrams)), object), 0
        for number in range(len(self._plan.steps)):
            rows, width = frontier.states.shape
            if stored + rows * (_COPIES * width + (4 + remember * self._stride) * _BYTES_FOR_A_COUNT) > self._memory:
                raise TooWide
            moves = frontier.advance(number)
            if remember:
                self._moves.append(moves)
                stored += sum(array.nbytes for array in moves)
                if number % self._stride == 0:
                    self._kept.append(counts)
                    stored += rows * _BYTES_FOR_A_COUNT
            counts = _onward(counts, moves)
            self.most_states, self.share_done = max(self.most_states, len(counts)), (number + 1) / len(self._plan.steps)
            yield
        self._last_counts, self._accepted = counts, frontier.accepted()
        self.total = int(counts[self._accepted].sum())

    def _backwards(self) -> Iterator[tuple[Cell | None, Moves, Counts]]:
        """Each step from the last, with the counts before it."""
        for first in reversed(range(0, len(self._moves), self._stride)):
            numbers = range(first, min(first + self._stride, len(self._moves)))
            before = [self._kept[first // self._stride]]
            for number in numbers[:-1]:
                before.append(_onward(before[-1], self._moves[number]))
            for number in reversed(numbers):
                raise_if_stopped()
                yield self._plan.steps[number].cell, self._moves[number], before.pop()

    def shares(self) -> dict[Cell, int]:
        """For each open cell, the solutions that shade it: the ways to each move, times the ways on from it."""
        shares, endings = {}, self._accepted.astype(int).astype(object)
        for cell, moves, before in self._backwards():
            onward = np.repeat(endings, np.diff(moves.starts, append=len(moves.sources)))
            endings = np.zeros(len(before), object)
            shaded, white = moves.sources[moves.shaded], moves.sources[~moves.shaded]
            endings[shaded] = onward[moves.shaded]
            if cell:
                shares[cell] = int(before.dot(endings))
            endings[white] += onward[~moves.shaded]
        return shares

    def solutions_at(self, ranks: Sequence[int]) -> list[list[Cell]]:
        """The shaded open cells of the solutions with these numbers, from 0. Each number is a solution of its own."""
        final = np.flatnonzero(self._accepted)
        chosen, rest = _located(self._last_counts[final], np.array(ranks, object), np.zeros(len(ranks), np.int32))
        states, found = final[chosen].astype(np.int32), [list[Cell]() for _ in ranks]
        for cell, moves, before in self._backwards():
            chosen, rest = _located(before[moves.sources], rest, moves.starts[states])
            states = moves.sources[chosen]
            if cell:
                for index in np.flatnonzero(moves.shaded[chosen]).tolist():
                    found[index].append(cell)
        return found


def _onward(counts: Counts, moves: Moves) -> Counts:
    return np.add.reduceat(counts[moves.sources], moves.starts)


def _located(sizes: Counts, ranks: Counts, firsts: NDArray[np.int32]) -> tuple[NDArray[np.intp], Counts]:
    """Counting on from the first one, the range that each rank falls into, and its rank within that."""
    chosen, ranks = firsts.astype(np.intp), ranks.copy()
    while len(beyond := np.flatnonzero(ranks >= sizes[chosen])):
        ranks[beyond] -= sizes[chosen[beyond]]
        chosen[beyond] += 1
    return chosen, ranks
