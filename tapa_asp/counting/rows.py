"""Streams of solutions as rows of bits, with no Python for each solution."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from time import perf_counter
from typing import TYPE_CHECKING

import numpy as np

from ..model.errors import Stopped
from ..solver.decoding import part_of
from ..solver.engine import Model, SymbolTable
from .searching import Search

if TYPE_CHECKING:
    from ..model.blocks import Rows

# A block grows only while it fills within this time, so that a slow search still shows what it finds.
_SECONDS_FOR_A_BLOCK = 0.02
_SLOTS_FOR_A_ROW = 32


def searched_rows(search: Search, models: Iterator[Model], at_once: int) -> Iterator[Rows]:
    columns = search.columns
    symbols = sorted([*search.solver.symbols("black", 2), *search.solver.symbols("answer", 1)])
    table, known = SymbolTable(at_once, len(symbols) + 1), np.array([0, *symbols], np.uint64)
    # The zeros that pad a row go to its spare bit.
    column_of = np.array([spare := len(columns.white), *(columns.of(part_of(symbol)) for symbol in symbols)])

    def taken() -> Iterator[Rows]:
        found = np.frombuffer(table.memory, np.uint64).reshape(at_once, -1)[: table.filled]
        found = found[:, : np.count_nonzero(found.any(axis=0))]
        bits = np.zeros((table.filled, 64 * columns.words), np.bool_)
        np.put_along_axis(bits, column_of[np.searchsorted(known, found)], True, axis=1)
        bits[:, spare] = False
        yield from [columns.packed(bits)] if table.filled else ()

    size = 1
    while True:
        started = perf_counter()
        try:
            table.fill(models, size)
        except Stopped:
            yield from taken()
            raise
        is_quick, is_over = perf_counter() - started < _SECONDS_FOR_A_BLOCK, table.filled < size
        yield from taken()
        if is_over:
            return
        size = min(2 * size, at_once) if is_quick else max(size // 2, 1)


def without(blocks: Iterator[Rows], unwanted: Sequence[Rows]) -> Iterator[Rows]:
    """Each of those comes just once. A table of hashes picks the few rows that need a closer look."""
    left = {row.tobytes() for rows in unwanted for row in rows}
    width = (len(left) * _SLOTS_FOR_A_ROW).bit_length() + 8 * (len(left) < 2**12)
    mixers = np.random.default_rng(0).integers(2**63, size=unwanted[0].shape[1], dtype=np.uint64) * 2 + 1

    def slots(rows: Rows) -> Rows:
        hashes: Rows = np.einsum("ij,j", rows, mixers)
        return hashes >> np.uint64(64 - width)

    is_suspect = np.zeros(2**width, np.bool_)
    for rows in unwanted:
        is_suspect[slots(rows)] = True
    for rows in blocks:
        suspects = np.flatnonzero(is_suspect[slots(rows).view(np.int64)]).tolist() if left else []
        found = [index for index in suspects if rows[index].tobytes() in left]
        left.difference_update(rows[index].tobytes() for index in found)
        yield np.delete(rows, found, axis=0) if found else rows
