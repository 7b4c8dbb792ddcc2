"""Streams of solutions as rows of bits. NumPy handles many at once, so that no Python runs for each solution."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from time import perf_counter
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from ..model.errors import Stopped
from ..solver.decoding import variable_of
from ..solver.models import Model, SymbolTable
from .searching import Search
from .sweep.hashing import hash_factors

if TYPE_CHECKING:
    from ..model.packed_solutions import Rows

# A batch grows only while it fills within this time, so that a slow search still shows what it finds.
_SECONDS_FOR_A_BATCH = 0.02
# A table of hashes is so sparse that few other rows share a slot with an unwanted one.
_SLOTS_FOR_A_ROW = 32
# For fewer rows than this the table is tiny, and can afford more bits of each hash.
_FEW_ROWS = 2**12
_FURTHER_BITS_FOR_FEW_ROWS = 8


def searched_rows(search: Search, models: Iterator[Model], largest_batch: int) -> Iterator[Rows]:
    """Yield the models of this search in batches, which grow while the search is quick."""
    reader = _ModelReader(search, largest_batch)
    size = 1
    while True:
        started = perf_counter()
        try:
            reader.table.fill(models, size)
        except Stopped:
            if reader.table.filled:
                yield reader.rows()
            raise
        is_quick = perf_counter() - started < _SECONDS_FOR_A_BATCH
        if reader.table.filled:
            yield reader.rows()
        if reader.table.filled < size:
            return
        size = min(2 * size, largest_batch) if is_quick else max(size // 2, 1)


class _ModelReader:
    """Turns the symbols that clingo shows into rows of bits.

    clingo writes the symbols of each model into a row of the table, and zeros pad that row.
    """

    def __init__(self, search: Search, most_models: int) -> None:
        self._layout = search.layout
        self._most_models = most_models
        symbols = sorted([*search.grounding.symbols("black", 2), *search.grounding.symbols("answer", 1)])
        self.table = SymbolTable(most_models, len(symbols) + 1)
        # The padding counts as a symbol too, which sets the spare bit of a row.
        self._spare_column = len(self._layout.white)
        self._sorted_symbols = np.array([0, *symbols], np.uint64)
        columns_of_symbols = [self._layout.of(variable_of(symbol)) for symbol in symbols]
        self._column_of = np.array([self._spare_column, *columns_of_symbols])

    def rows(self) -> Rows:
        """Return the models that are in the table."""
        whole_table = np.frombuffer(self.table.memory, np.uint64).reshape(self._most_models, -1)
        models = whole_table[: self.table.filled]
        longest = np.count_nonzero(models.any(axis=0))
        true_columns = self._column_of[np.searchsorted(self._sorted_symbols, models[:, :longest])]
        bits = np.zeros((len(models), 64 * self._layout.words), np.bool_)
        np.put_along_axis(bits, true_columns, True, axis=1)
        bits[:, self._spare_column] = False
        return self._layout.packed(bits)


def without(batches: Iterator[Rows], unwanted: Sequence[Rows]) -> Iterator[Rows]:
    """Yield the batches without the unwanted rows, each of which comes just once."""
    still_to_come = set[bytes]()
    for rows in unwanted:
        still_to_come.update(row.tobytes() for row in rows)
    hashes = _HashTable(unwanted, len(still_to_come))
    for rows in batches:
        found = []
        if still_to_come:
            found = [index for index in hashes.suspects(rows) if rows[index].tobytes() in still_to_come]
        if found:
            still_to_come.difference_update(rows[index].tobytes() for index in found)
            yield np.delete(rows, found, axis=0)
        else:
            yield rows


class _HashTable:
    """Picks out the few rows that may be among some known ones, so that only those need a closer look."""

    def __init__(self, known: Sequence[Rows], count: int) -> None:
        self._bits = (count * _SLOTS_FOR_A_ROW).bit_length()
        if count < _FEW_ROWS:
            self._bits += _FURTHER_BITS_FOR_FEW_ROWS
        self._factors = hash_factors(words=known[0].shape[1])
        self._is_taken = np.zeros(2**self._bits, np.bool_)
        for rows in known:
            self._is_taken[self._slots(rows)] = True

    def _slots(self, rows: Rows) -> NDArray[np.int64]:
        hashes: Rows = np.einsum("ij,j", rows, self._factors)
        highest_bits = hashes >> np.uint64(64 - self._bits)
        return highest_bits.view(np.int64)

    def suspects(self, rows: Rows) -> list[int]:
        """Return the indices of the rows that share a slot with a known one."""
        indices: list[int] = np.flatnonzero(self._is_taken[self._slots(rows)]).tolist()
        return indices
