"""A set of solutions as the paths through layers of states, and the sums over them."""

from collections.abc import Iterator
from math import isqrt
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ...solver.engine import raise_if_stopped
from .plan import TooWide, Weights

Layer = NDArray[np.int32]
"""For false and for true: the state that each state leads to."""
NOWHERE = -1
"""So an array of values for the states has one more, at its end."""
# Counts outgrow any machine word, so these hold Python's integers.
Counts = NDArray[np.object_]


def onward(counts: Counts, layer: Layer, states: int) -> Counts:
    """The ways to each of so many states after a layer."""
    after = np.zeros(states, object)
    for targets in layer:
        np.add.at(after, targets[targets != NOWHERE], counts[targets != NOWHERE])
    return after


class Paths:
    def __init__(self, layers: list[Layer], ends: int, is_empty: bool) -> None:
        self.layers, self._ends, self.start = layers, ends, NOWHERE if is_empty else 0

    def at_the_end(self, alive: object, dead: object, kind: type) -> NDArray[Any]:
        return np.array([alive] * self._ends + [dead], kind)

    def backwards(self) -> Iterator[tuple[int, Layer]]:
        for step in reversed(range(len(self.layers))):
            raise_if_stopped()
            yield step, self.layers[step]

    def count(self) -> int:
        endings = self.at_the_end(1, 0, object)
        for _, layer in self.backwards():
            endings = _before(endings, layer)
        return int(endings[self.start])

    def count_by(self, weights: Weights, memory: int) -> dict[int, int]:
        """One long integer holds a count for each sum, so that a shift adds a weight to all of them."""
        width, highest = self.count().bit_length() + 1, sum(map(max, weights.steps))
        if max((layer.size for layer in self.layers), default=0) * width * highest // 4 > memory:
            raise TooWide
        endings = self.at_the_end(1, 0, object)
        for step, layer in self.backwards():
            halves = zip(layer, weights.steps[step], strict=True)
            if_false, if_true = (
                endings[half] << weight * width if weight else endings[half] for half, weight in halves
            )
            endings = np.append(if_false + if_true, 0)
        counts = (int(endings[self.start]) >> number * width & (1 << width) - 1 for number in range(highest + 1))
        return {number: count for number, count in enumerate(counts, weights.base) if count}

    def keep_highest(self, weights: Weights) -> int | None:
        """Drops all paths but those with the highest sum, and returns that."""
        best = self.at_the_end(0, -np.inf, float)
        for step, layer in self.backwards():
            sums = best[layer] + np.array(weights.steps[step])[:, None]
            best = np.append(sums.max(axis=0), -np.inf)
            layer[sums < best[:-1]] = NOWHERE
        return weights.base + int(best[self.start]) if best[self.start] > -np.inf else None

    def shares(self) -> list[int]:
        """For each step, the paths that set its variable: the ways to each state, times the ways on from it."""
        # Only every so many steps keep their counts. The others are added up again.
        stride, endings, kept = isqrt(len(self.layers)) + 1, self.at_the_end(1, 0, object), list[Counts]()
        for step, layer in self.backwards():
            if (step + 1) % stride == 0 or not kept:
                kept.append(endings)
            endings = _before(endings, layer)
        shares, ways = [], np.full(1, int(self.start != NOWHERE), object)
        for first in range(0, len(self.layers), stride):
            layers, after = self.layers[first : first + stride], [kept.pop()]
            for layer in reversed(layers[1:]):
                after.append(_before(after[-1], layer))
            for layer in layers:
                raise_if_stopped()
                endings = after.pop()
                shares.append(int(ways.dot(endings[layer[1]])))
                ways = onward(ways, layer, len(endings) - 1)
        return shares


def _before(endings: Counts, layer: Layer) -> Counts:
    return np.append(endings[layer[0]] + endings[layer[1]], 0)
