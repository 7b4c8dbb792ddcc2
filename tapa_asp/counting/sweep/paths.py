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
from .long_counts import LongCounts, carried, long_counts, sum_of_products, total
from .plan import Weights

Layer = NDArray[np.int32]
"""A layer is one step. Its row 0 has the state that each state leads to if the step is false, and row 1 if true."""
NOWHERE = -1
"""A value that leads to no state leads here. As an index, this picks a further entry at the end of an array."""


def counts_after(layer: Layer, counts: LongCounts, new_states: int) -> LongCounts:
    """Return the number of paths to each state after the layer, given that to each state before it."""
    # The further column takes the paths that lead NOWHERE.
    after = np.zeros((len(counts), new_states + 1), np.uint64)
    for digits_after, digits in zip(after, counts.astype(np.uint64), strict=True):
        for targets in layer:
            np.add.at(digits_after, targets, digits)
    return carried(after[:, :NOWHERE])


def _endings_before(layer: Layer, endings: LongCounts) -> LongCounts:
    """Return the number of endings of each state before the layer, given that of each state after it."""
    before = np.zeros((len(endings), layer.shape[1] + 1), np.uint64)
    for targets in layer:
        before[:, :NOWHERE] += endings.take(targets, axis=1)
    return carried(before)


class Paths:
    """The layers of a finished sweep. Each path from the start through all of them is one solution."""

    def __init__(self, layers: list[Layer], final_states: int, *, is_empty: bool) -> None:
        self.layers = layers
        self.start = NOWHERE if is_empty else 0
        self._final_states = final_states

    def final_values(self, value: object, *, nowhere: object, dtype: type) -> NDArray[Any]:
        """Return an array with this value for each state after the last step, and with an entry for NOWHERE."""
        return np.array([value] * self._final_states + [nowhere], dtype)

    def _final_counts(self) -> LongCounts:
        return long_counts([1] * self._final_states + [0])

    def backwards(self) -> Iterator[tuple[int, Layer]]:
        """Yield each step with its layer, the last first."""
        for step in reversed(range(len(self.layers))):
            raise_if_stopped()
            yield step, self.layers[step]

    def count(self) -> int:
        endings = self._final_counts()
        for _, layer in self.backwards():
            endings = _endings_before(layer, endings)
        return total(endings[:, [self.start]])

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

        endings = self.final_values(1, nowhere=0, dtype=object)
        for step, layer in self.backwards():
            if_false = _shifted(endings[layer[0]], weights.steps[step].if_false * field_bits)
            if_true = _shifted(endings[layer[1]], weights.steps[step].if_true * field_bits)
            endings = np.append(if_false + if_true, 0)

        fields = int(endings[self.start])
        mask = (1 << field_bits) - 1
        counts = {}
        for weight_sum in range(highest_sum + 1):
            count = (fields >> (weight_sum * field_bits)) & mask
            if count:
                counts[weights.base + weight_sum] = count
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
        paths_so_far = long_counts([0 if self.start == NOWHERE else 1])
        for layer, endings in self._with_endings_after():
            raise_if_stopped()
            shares.append(sum_of_products(paths_so_far, endings.take(layer[1], axis=1)))
            paths_so_far = counts_after(layer, paths_so_far, endings.shape[1] - 1)
        return shares

    def _with_endings_after(self) -> Iterator[tuple[Layer, LongCounts]]:
        """Yield each layer from the first, with the number of endings of each state after it.

        Those numbers can only be found backwards, and would not all fit into memory. So a first pass keeps them at
        the end of each stretch of layers, and those within a stretch are added up again when it comes.
        """
        stretch_length = isqrt(len(self.layers)) + 1
        checkpoints: list[LongCounts] = []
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


def _shifted(counts: NDArray[np.object_], bits: int) -> NDArray[np.object_]:
    # Even a shift by nothing would copy each long integer.
    return counts << bits if bits else counts
