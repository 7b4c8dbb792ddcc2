"""The loop of a sweep, which takes the states through one step after another within a limit on memory."""

from collections.abc import Iterator
from math import isqrt

import numpy as np

from ...solver.stopping import raise_if_stopped
from .diagrams import DiagramCursor, compile_diagrams
from .errors import TooWide
from .frontier import Frontier, States
from .paths import Layer, Paths, counts_after
from .plan import Plan

# While a step is made, the row of a state exists about so many times.
_COPIES_OF_A_STATE = 14
# While a step is made, a state has about so many counts.
_COUNTS_OF_A_STATE = 4
# A count is one of Python's long integers.
_BYTES_FOR_A_COUNT = 80
# The rest of the memory is left to the diagrams, and for errors in these estimates.
_SHARE_OF_MEMORY = 2 / 3


class Sweep:
    """One run through the steps of a plan. It ends with the paths if it keeps those, and else with only their total."""

    def __init__(self, plan: Plan, memory: int, *, keep_paths: bool) -> None:
        self.plan = plan
        self._memory = memory
        self._keeps_paths = keep_paths
        self.paths: Paths | None = None
        self.total: int | None = None
        self.most_states = 0
        self.share_done = 0.0

    def run(self) -> Iterator[None]:
        """Do the sweep. This yields between its steps, so that the caller can pause it."""
        diagrams = yield from compile_diagrams(self.plan, self._memory)
        frontier = Frontier(self.plan.areas, [DiagramCursor(diagram) for diagram in diagrams])
        has_unmet_demand = not all(diagram.satisfiable() for diagram in diagrams)
        has_split_area = any(area.isolated_pieces > 1 for area in self.plan.areas)
        is_empty = has_unmet_demand or has_split_area

        counts = np.full(1, 0 if is_empty else 1, object)
        layers: list[Layer] = []
        bytes_kept = 0
        for step in range(self.plan.length):
            raise_if_stopped()
            if bytes_kept + self._bytes_for_a_step(frontier.states) > self._memory * _SHARE_OF_MEMORY:
                raise TooWide
            layer = frontier.advance(step)
            if self._keeps_paths:
                layers.append(layer)
                # A sample needs as much again, for a chance at each state.
                bytes_kept += 2 * layer.nbytes
            else:
                counts = counts_after(layer, counts, len(frontier.states))
            self.most_states = max(self.most_states, len(frontier.states))
            self.share_done = (step + 1) / self.plan.length
            yield

        if self._keeps_paths:
            self.paths = Paths(layers, len(frontier.states), is_empty=is_empty)
        else:
            self.total = int(counts.sum())

    def finish(self) -> None:
        """Do the sweep without a pause."""
        for _ in self.run():
            pass

    def _bytes_for_a_step(self, states: States) -> int:
        counts = _COUNTS_OF_A_STATE
        if self._keeps_paths:
            # `Paths.shares` holds the counts of so many steps at once.
            counts += 2 * isqrt(self.plan.length)
        return _COPIES_OF_A_STATE * states.nbytes + len(states) * counts * _BYTES_FOR_A_COUNT
