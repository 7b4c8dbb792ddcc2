"""A set of solutions as the paths through layers of states, and the sums over those paths.

An ending of a state is a path from it to the end. Most sums go backwards through the layers, with an array that has
one value for each state, about its endings.
"""

from collections.abc import Iterator
from math import isqrt
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ...solver.stopping import raise_if_stopped
from .errors import TooWide
from .plan import Weights

Layer = NDArray[np.int32]
"""A layer is one step. Its row 0 has the state that each state leads to if the step is false, and row 1 if true."""
NOWHERE = -1
"""A value that leads to no state leads here. As an index, this picks a further entry at the end of an array."""
Counts = NDArray[np.object_]
"""Counts outgrow any machine word, so these arrays hold Python's integers."""


def counts_after(layer: Layer, counts: Counts, new_states: int) -> Counts:
    """Return the number of paths to each state after the layer, given that to each state before it."""
    after = np.zeros(new_states, object)
    for targets in layer:
        goes_on = targets != NOWHERE
        np.add.at(after, targets[goes_on], counts[goes_on])
    return after


def _endings_before(layer: Layer, endings: Counts) -> Counts:
    """Return the number of endings of each state before the layer, given that of each state after it."""
    return np.append(endings[layer[0]] + endings[layer[1]], 0)


class Paths:
    """The layers of a finished sweep. Each path from the start through all of them is one solution."""

    def __init__(self, layers: list[Layer], final_states: int, *, is_empty: bool) -> None:
        self.layers = layers
        self.start = NOWHERE if is_empty else 0
        self._final_states = final_states

    def final_values(self, value: object, *, nowhere: object, dtype: type) -> NDArray[Any]:
        """Return an array with this value for each state after the last step, and with an entry for NOWHERE."""
        return np.array([value] * self._final_states + [nowhere], dtype)

    def _final_counts(self) -> Counts:
        return self.final_values(1, nowhere=0, dtype=object)

    def backwards(self) -> Iterator[tuple[int, Layer]]:
        """Yield each step with its layer, the last first."""
        for step in reversed(range(len(self.layers))):
            raise_if_stopped()
            yield step, self.layers[step]

    def count(self) -> int:
        endings = self._final_counts()
        for _, layer in self.backwards():
            endings = _endings_before(layer, endings)
        return int(endings[self.start])

    def count_by(self, weights: Weights, memory: int) -> dict[int, int]:
        """Return the number of paths that have each sum of the weights.

        One long integer holds all counts of a state, in a field of bits for each sum. So a shift by one field adds 1
        to the sums of all its endings.
        """
        field_bits = self.count().bit_length() + 1
        highest_sum = sum(max(step) for step in weights.steps)
        widest_layer = max((layer.size for layer in self.layers), default=0)
        # The integers of a layer and their shifted copies exist at the same time.
        bytes_needed = 2 * widest_layer * field_bits * highest_sum // 8
        if bytes_needed > memory:
            raise TooWide

        endings = self._final_counts()
        for step, layer in self.backwards():
            if_false = _shifted(endings[layer[0]], weights.steps[step].if_false * field_bits)
            if_true = _shifted(endings[layer[1]], weights.steps[step].if_true * field_bits)
            endings = np.append(if_false + if_true, 0)

        fields = int(endings[self.start])
        mask = (1 << field_bits) - 1
        counts = {}
        for total in range(highest_sum + 1):
            count = (fields >> (total * field_bits)) & mask
            if count:
                counts[weights.base + total] = count
        return counts

    def keep_highest(self, weights: Weights) -> int | None:
        """Drop all paths but those with the highest sum of the weights. Return that sum, or None without any path."""
        highest = self.final_values(0, nowhere=-np.inf, dtype=float)
        for step, layer in self.backwards():
            sums = highest[layer] + np.array(weights.steps[step])[:, None]
            highest_of_state = sums.max(axis=0)
            layer[sums < highest_of_state] = NOWHERE
            highest = np.append(highest_of_state, -np.inf)
        if highest[self.start] == -np.inf:
            return None
        return weights.base + int(highest[self.start])

    def shares(self) -> list[int]:
        """Return for each step the number of paths on which it is true.

        For one state, that is the paths to it times the endings of the state that true leads to.
        """
        shares = []
        paths_so_far = np.full(1, 0 if self.start == NOWHERE else 1, object)
        for layer, endings in self._with_endings_after():
            raise_if_stopped()
            shares.append(int(paths_so_far.dot(endings[layer[1]])))
            paths_so_far = counts_after(layer, paths_so_far, len(endings) - 1)
        return shares

    def _with_endings_after(self) -> Iterator[tuple[Layer, Counts]]:
        """Yield each layer from the first, with the number of endings of each state after it.

        Those numbers can only be found backwards, and would not all fit into memory. So a first pass keeps them at
        the end of each stretch of layers, and those within a stretch are added up again when it comes.
        """
        stretch_length = isqrt(len(self.layers)) + 1
        checkpoints: list[Counts] = []
        endings = self._final_counts()
        for step, layer in self.backwards():
            ends_a_stretch = (step + 1) % stretch_length == 0 or step == len(self.layers) - 1
            if ends_a_stretch:
                checkpoints.append(endings)
            endings = _endings_before(layer, endings)

        for first in range(0, len(self.layers), stretch_length):
            stretch = self.layers[first : first + stretch_length]
            stack = [checkpoints.pop()]
            for layer in reversed(stretch[1:]):
                stack.append(_endings_before(layer, stack[-1]))
            for layer in stretch:
                yield layer, stack.pop()


def _shifted(counts: Counts, bits: int) -> Counts:
    # Even a shift by nothing would copy each long integer.
    return counts << bits if bits else counts
