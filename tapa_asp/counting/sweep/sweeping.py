"""The loop of a sweep, which takes the states through one step after another within a limit on memory."""

from collections.abc import Generator, Iterator
from contextlib import suppress
from math import isqrt

from ...solver.stopping import raise_if_stopped
from .diagrams import DiagramCursor, compile_diagrams
from .errors import TooWide
from .frontier import Frontier, States
from .long_counts import bytes_for_a_count, long_counts, total
from .paths import Layer, Paths, counts_after
from .plan import Plan

# The diagrams may have one node for so many bytes, which leaves most of the memory to the states.
_BYTES_FOR_A_NODE = 400
# OxiDD reserves the room for all nodes at its start, so a high memory limit must not raise that without end.
_MOST_NODES = 2**22
# The diagrams of most rules fit into so many nodes, which take a fraction of a second to fill.
_NODES_AT_FIRST = 2**19
# While a step is made, the row of a state exists about so many times.
_COPIES_OF_A_STATE = 14
# While a step is made, a state has about so many counts, where one that is being added up stands for two.
_COUNTS_OF_A_STATE = 12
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
        self.has_large_diagrams = False
        self.most_states = 0
        self.share_done = 0.0

    def run(self) -> Iterator[None]:
        """Do the sweep. This yields between its steps, so that the caller can pause it."""
        cursors = yield from self._compile()
        frontier = Frontier(self.plan.areas, cursors)
        has_unmet_demand = not all(cursor.can_be_met for cursor in cursors)
        has_split_area = any(area.isolated_pieces > 1 for area in self.plan.areas)
        is_empty = has_unmet_demand or has_split_area

        counts = long_counts([0 if is_empty else 1])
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
            self.total = total(counts)

    def _compile(self) -> Generator[None, None, list[DiagramCursor]]:
        """Compile the diagrams in little room first, so that the caller learns early if they are large."""
        most_nodes = min(self._memory // _BYTES_FOR_A_NODE, _MOST_NODES)
        if most_nodes > _NODES_AT_FIRST:
            with suppress(TooWide):
                return (yield from compile_diagrams(self.plan, _NODES_AT_FIRST))
            self.has_large_diagrams = True
            yield
        return (yield from compile_diagrams(self.plan, most_nodes))

    def finish(self) -> None:
        """Do the sweep without a pause."""
        for _ in self.run():
            pass

    def _bytes_for_a_step(self, states: States) -> int:
        counts = _COUNTS_OF_A_STATE
        if self._keeps_paths:
            # `Paths.shares` holds the counts of so many steps at once.
            counts += 2 * isqrt(self.plan.length)
        # Each step at most doubles a count.
        bytes_for_counts = counts * bytes_for_a_count(bits=self.plan.length)
        return _COPIES_OF_A_STATE * states.nbytes + len(states) * bytes_for_counts
