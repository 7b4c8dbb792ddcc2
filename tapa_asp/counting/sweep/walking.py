"""The paths of a sweep written out as rows of bits: all of them, or a fair sample."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ...solver.stopping import raise_if_stopped
from .paths import NOWHERE, Paths

if TYPE_CHECKING:
    from ...model.packed_solutions import Rows

# The table of endings may have so many words, which is 16 MiB.
_WORDS_OF_ENDINGS = 2**21
# Beginnings go through a step in batches of so many words. One batch may wait at each step.
_WORDS_OF_BEGINNINGS = 2**12

Numbers = NDArray[np.intp]


class _Endings(NamedTuple):
    """All ways to go on from one step to the end."""

    step: int
    rows: Rows
    """The endings of the first state come first here, then those of the second, and so on."""
    counts: Numbers
    """Each state has so many endings."""


class _Beginnings(NamedTuple):
    """Some ways to go from the start up to one step."""

    step: int
    rows: Rows
    states: NDArray[np.int32]
    """Each row leads to this state."""

    def sliced(self, which: slice) -> _Beginnings:
        return _Beginnings(self.step, self.rows[which], self.states[which])


class Walker:
    """Writes paths as rows. A row starts with the fixed bits, and gains the bits of each step that is true."""

    def __init__(self, paths: Paths, fixed_bits: Rows, bits_of_step: Sequence[Rows]) -> None:
        self._paths = paths
        self._fixed_bits = fixed_bits
        self._bits_of_step = bits_of_step
        self._words = len(fixed_bits)
        self._has_path = _cut_dead_ends(paths)

    def all_rows(self, batch_size: int) -> Iterator[Rows]:
        """Yield every path, with false before true, in batches of about this size.

        The endings from some step on are worked out once. Each beginning is then joined with all endings of its state.
        """
        endings = self._endings(batch_size)
        first_ending_of = _starts(endings.counts)
        for beginnings in self._beginnings(endings.step):
            paths_so_far = np.cumsum(endings.counts[beginnings.states])
            batch_starts = np.flatnonzero(np.diff(paths_so_far // batch_size)) + 1
            batches = zip(
                np.split(beginnings.states, batch_starts), np.split(beginnings.rows, batch_starts), strict=True
            )
            for states, rows in batches:
                raise_if_stopped()
                counts = endings.counts[states]
                which_endings = _ranges(first_ending_of[states], counts)
                yield np.repeat(rows, counts, axis=0) | endings.rows.take(which_endings, axis=0)

    def _endings(self, batch_size: int) -> _Endings:
        """Return the endings from the earliest step at which all fit into memory, and each state's into a batch."""
        counts = self._paths.final_values(1, nowhere=0, dtype=np.intp)
        final_states = len(counts) - 1
        rows = np.zeros((final_states, self._words), np.uint64)
        for step, layer in self._paths.backwards():
            counts_before = np.append(counts[layer].sum(axis=0), 0)
            if counts_before.max() > batch_size or counts_before.sum() * self._words > _WORDS_OF_ENDINGS:
                return _Endings(step + 1, rows, counts)
            # These are the targets of the first state for false and for true, then those of the second, and so on.
            targets = layer.T.ravel()
            target_counts = counts[targets]
            is_true = np.arange(len(targets)) % 2 == 1
            rows = rows.take(_ranges(_starts(counts)[targets], target_counts), axis=0)
            rows[np.repeat(is_true, target_counts)] |= self._bits_of_step[step]
            counts = counts_before
        return _Endings(0, rows, counts)

    def _beginnings(self, last_step: int) -> Iterator[_Beginnings]:
        """Yield all beginnings up to this step. They are found depth first, but many at a time."""
        if not self._has_path:
            return
        most = max(_WORDS_OF_BEGINNINGS // self._words, 1)
        waiting = [_Beginnings(0, self._fixed_bits[None, :], np.zeros(1, np.int32))]
        while waiting:
            beginnings = waiting.pop()
            if len(beginnings.states) > most:
                waiting.append(beginnings.sliced(slice(most, None)))
                waiting.append(beginnings.sliced(slice(most)))
            elif beginnings.step == last_step:
                yield beginnings
            else:
                waiting.append(self._one_step_longer(beginnings))

    def _one_step_longer(self, beginnings: _Beginnings) -> _Beginnings:
        step = beginnings.step
        # Each row is doubled, and the second copy takes the value true.
        targets = self._paths.layers[step][:, beginnings.states].T.ravel()
        rows = np.repeat(beginnings.rows, 2, axis=0)
        rows[1::2] |= self._bits_of_step[step]
        goes_on = targets != NOWHERE
        return _Beginnings(step + 1, rows[goes_on], targets[goes_on])

    def random_rows(self, batch_size: int, seed: int) -> Iterator[Rows]:
        """Yield batches of fair draws without end. Each step goes either way in proportion to the endings there."""
        if not self._has_path:
            return
        chances = self._chances_of_true()
        random = np.random.default_rng(seed)
        while True:
            raise_if_stopped()
            states = np.zeros(batch_size, np.intp)
            # Each draw is a column here, so that a step changes one contiguous row.
            words = np.repeat(self._fixed_bits[:, None], batch_size, axis=1)
            for layer, chance, bits in zip(self._paths.layers, chances, self._bits_of_step, strict=True):
                # A value is 0 or 1, and picks the row of the layer. Products are quicker here than masks.
                values = random.random(batch_size) < chance.take(states)
                states = layer.take(values * layer.shape[1] + states)
                for word in np.flatnonzero(bits):
                    words[word] |= values * bits[word]
            yield np.ascontiguousarray(words.T)

    def _chances_of_true(self) -> list[NDArray[np.float64]]:
        """Return, for each step and each state before it, the share of its endings in which the step is true."""
        # Counts outgrow floats too, so these are their logarithms.
        log_endings = self._paths.final_values(0, nowhere=-np.inf, dtype=float)
        chances = []
        for _, layer in self._paths.backwards():
            log_if_true = log_endings[layer[1]]
            log_total = np.logaddexp(log_endings[layer[0]], log_if_true)
            # A state without endings is treated as having one, which avoids a division by zero.
            chances.append(np.exp(log_if_true - np.maximum(log_total, 0)))
            log_endings = np.append(log_total, -np.inf)
        chances.reverse()
        return chances


def _cut_dead_ends(paths: Paths) -> bool:
    """Make the layers lead only to states that have an ending, and return whether the start has one."""
    has_ending = paths.final_values(True, nowhere=False, dtype=np.bool_)
    for _, layer in paths.backwards():
        layer[~has_ending[layer]] = NOWHERE
        has_ending = np.append(layer.max(axis=0) != NOWHERE, False)
    return bool(has_ending[paths.start])


def _starts(sizes: Numbers) -> Numbers:
    """Return where each of some ranges starts, if they have these sizes and follow each other from 0."""
    starts: Numbers = np.cumsum(sizes) - sizes
    return starts


def _ranges(firsts: Numbers, sizes: Numbers) -> Numbers:
    """Return all numbers of the ranges that have these first numbers and sizes, one range after another."""
    offsets: Numbers = np.repeat(firsts - _starts(sizes), sizes)
    return offsets + np.arange(len(offsets))


def least_of_their_classes(rows: Rows, comparisons: Sequence[Sequence[tuple[int, int]]]) -> Rows:
    """Return the rows that read no higher than any of their turned copies.

    A comparison stands for one turn. It has each column that the turn moves, with the column of its image.
    """
    for pairs in comparisons:
        row_bytes = rows.view(np.uint8)
        is_kept = np.ones(len(rows), np.bool_)
        undecided = np.arange(len(rows))
        for column, image_column in pairs:
            own = _bits_in(row_bytes, undecided, column)
            image = _bits_in(row_bytes, undecided, image_column)
            is_kept[undecided[own > image]] = False
            undecided = undecided[own == image]
            if len(undecided) == 0:
                break
        rows = rows.compress(is_kept, axis=0)
    return rows


def _bits_in(row_bytes: NDArray[np.uint8], which_rows: Numbers, column: int) -> NDArray[np.uint8]:
    byte, bit = divmod(column, 8)
    bits: NDArray[np.uint8] = (row_bytes[which_rows, byte] >> bit) & 1
    return bits
