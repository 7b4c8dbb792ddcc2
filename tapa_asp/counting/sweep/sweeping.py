"""Takes the variables in order. Partial solutions that look alike from the rest of the grid merge."""

from collections.abc import Iterator
from math import isqrt

import numpy as np

from ...solver.engine import raise_if_stopped
from .diagrams import Track, compile_diagrams
from .frontier import Frontier
from .paths import Layer, Paths, onward
from .plan import Plan, TooWide

# While a step is made, a state's row exists about so many times.
_COPIES = 14
_BYTES_FOR_A_COUNT = 80


class Sweep:
    def __init__(self, plan: Plan, memory: int) -> None:
        self.plan, self._memory = plan, memory
        self.paths: Paths | None = None
        self.total: int | None = None
        """It gives either this or the paths."""
        self.most_states, self.share_done = 0, 0.0

    def run(self, remember: bool) -> Iterator[None]:
        """Yields between its steps."""
        diagrams = yield from compile_diagrams(self.plan, self._memory)
        frontier, layers, stored = Frontier(self.plan, list(map(Track, diagrams))), list[Layer](), 0
        is_empty = not all(x.satisfiable() for x in diagrams) or any(x.loose_pieces > 1 for x in self.plan.outlines)
        counts = np.full(1, int(not is_empty), object)
        # Sums over the paths hold the counts of several steps at once.
        counts_held = 4 + remember * 2 * isqrt(self.plan.length)
        for step in range(self.plan.length):
            raise_if_stopped()
            rows, width = frontier.states.shape
            if stored + rows * (_COPIES * width + counts_held * _BYTES_FOR_A_COUNT) > self._memory * 2 // 3:
                raise TooWide
            layer = frontier.advance(step)
            if remember:
                layers.append(layer)
                # A sample keeps a chance for each state too.
                stored += 2 * layer.nbytes
            else:
                counts = onward(counts, layer, len(frontier.states))
            self.most_states = max(self.most_states, len(frontier.states))
            self.share_done = (step + 1) / self.plan.length
            yield
        if remember:
            self.paths = Paths(layers, len(frontier.states), is_empty)
        else:
            self.total = int(counts.sum())
