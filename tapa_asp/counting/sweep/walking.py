"""Writes paths out as rows of bits: all of them, or a fair sample."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from ...solver.engine import raise_if_stopped
from .paths import NOWHERE, Paths

if TYPE_CHECKING:
    from ...model.blocks import Rows

_WORDS_OF_ENDINGS = 2**21
_WORDS_OF_BEGINNINGS = 2**12


class Walker:
    def __init__(self, paths: Paths, always: Rows, bits: Sequence[Rows]) -> None:
        """Each row starts as `always`, and gains the bits of each step that is true."""
        self._paths, self._always, self._bits = paths, always, bits
        is_alive = paths.at_the_end(True, False, np.bool_)
        for _, layer in paths.backwards():
            layer[~is_alive[layer]] = NOWHERE
            is_alive = np.append(layer.max(axis=0) != NOWHERE, False)
        self._is_empty = not is_alive[paths.start]

    def all(self, at_once: int) -> Iterator[Rows]:
        """False before true. Each beginning is put before all the endings of its state in one go."""
        cut, endings, sizes = self._endings(at_once)
        firsts = np.cumsum(sizes) - sizes
        for states, beginnings in self._beginnings(cut):
            ends = np.cumsum(sizes[states])
            bounds = np.flatnonzero(np.diff(ends // at_once)) + 1
            for some, rows in zip(np.split(states, bounds), np.split(beginnings, bounds), strict=True):
                raise_if_stopped()
                yield np.repeat(rows, sizes[some], axis=0) | endings.take(_spans(firsts[some], sizes[some]), axis=0)

    def _endings(self, most: int) -> tuple[int, Rows, NDArray[np.intp]]:
        """The earliest step from which they fit into memory, the endings of all its states, and how many each has."""
        sizes = self._paths.at_the_end(1, 0, np.intp)
        rows = np.zeros((len(sizes) - 1, len(self._always)), np.uint64)
        for step, layer in self._paths.backwards():
            targets = layer.T.ravel()
            each, before = sizes[targets], np.append(sizes[layer].sum(axis=0), 0)
            if before.max() > most or before.sum() * len(self._always) > _WORDS_OF_ENDINGS:
                return step + 1, rows, sizes
            rows = rows.take(_spans((np.cumsum(sizes) - sizes)[targets], each), axis=0)
            rows[np.repeat(np.arange(len(targets)) % 2 == 1, each)] |= self._bits[step]
            sizes = before
        return 0, rows, sizes

    def _beginnings(self, cut: int) -> Iterator[tuple[NDArray[np.int32], Rows]]:
        """Depth first, many at a time, each with the state that it leads to."""
        waiting = [] if self._is_empty else [(0, np.zeros(1, np.int32), self._always[None, :])]
        most = max(_WORDS_OF_BEGINNINGS // len(self._always), 1)
        while waiting:
            step, states, rows = waiting.pop()
            if len(states) > most:
                waiting += [(step, states[most:], rows[most:]), (step, states[:most], rows[:most])]
            elif step == cut:
                yield states, rows
            else:
                targets, rows = self._paths.layers[step][:, states].T.ravel(), np.repeat(rows, 2, axis=0)
                rows[1::2] |= self._bits[step]
                waiting.append((step + 1, targets[targets != NOWHERE], rows[targets != NOWHERE]))

    def drawn(self, seed: int, at_once: int) -> Iterator[Rows]:
        """Without end. Each step goes either way in proportion to the endings that lie there."""
        # As logarithms, since counts outgrow floats too.
        logs, chances = self._paths.at_the_end(0, -np.inf, float), []
        for _, layer in self._paths.backwards():
            if_true, logs = logs[layer[1]], np.append(np.logaddexp(logs[layer[0]], logs[layer[1]]), -np.inf)
            chances.append(np.exp(if_true - np.maximum(logs[:-1], 0)))
        random, steps = (
            np.random.default_rng(seed),
            list(zip(self._paths.layers, reversed(chances), self._bits, strict=True)),
        )
        while not self._is_empty:
            raise_if_stopped()
            states, words = np.zeros(at_once, np.intp), np.repeat(self._always[:, None], at_once, axis=1)
            for layer, chance, bits in steps:
                is_true = random.random(at_once) < chance.take(states)
                states = layer.take(states + is_true * layer.shape[1])
                for word in np.flatnonzero(bits):
                    words[word] |= is_true * bits[word]
            yield np.ascontiguousarray(words.T)


def _spans(firsts: NDArray[np.intp], sizes: NDArray[np.intp]) -> NDArray[np.intp]:
    """All numbers of these ranges, one after another."""
    offsets: NDArray[np.intp] = np.repeat(firsts - (np.cumsum(sizes) - sizes), sizes)
    return offsets + np.arange(len(offsets))


def leaders(rows: Rows, comparisons: Sequence[Sequence[tuple[int, int]]]) -> Rows:
    """The rows that read no higher than any of their turned copies. A turn is each column with that of its image."""
    for columns in comparisons:
        kept, tied, octets = np.ones(len(rows), np.bool_), np.arange(len(rows)), rows.view(np.uint8)
        for pair in columns:
            own, image = (octets[tied, column // 8] >> column % 8 & 1 for column in pair)
            kept[tied[own > image]] = False
            if not len(tied := tied[own == image]):
                break
        rows = rows.compress(kept, axis=0)
    return rows
