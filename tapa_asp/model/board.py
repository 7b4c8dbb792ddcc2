"""Cells, and the runs in a ring of 8."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import cache
from itertools import product

Cell = tuple[int, int]
"""Row and column, from 1 at the top left."""


def cell_name(cell: Cell) -> str:
    return f"r{cell[0]}c{cell[1]}"


def cell_names(cells: Iterable[Cell]) -> list[str]:
    return [cell_name(cell) for cell in sorted(cells)]


def distance(one: Cell, other: Cell) -> int:
    """In king's moves."""
    return max(abs(one[0] - other[0]), abs(one[1] - other[1]))


def around(cell: Cell, reach: int = 1) -> list[Cell]:
    """The square of positions within this distance, the cell included. Some may lie off the grid."""
    steps = range(-reach, reach + 1)
    return [(cell[0] + down, cell[1] + across) for down in steps for across in steps]


def ring_runs(pattern: Sequence[int]) -> list[int]:
    """The lengths of the runs of ones in a ring, ascending."""
    text = "".join(map(str, pattern))
    gap = max(text.find("0"), 0)
    return sorted(len(run) for run in (text[gap:] + text[:gap]).split("0") if run)


@cache
def ring_patterns() -> list[tuple[int, ...]]:
    """The 36 ring patterns that differ by more than a turn."""
    return [p for p in product((0, 1), repeat=8) if all(p <= p[turn:] + p[:turn] for turn in range(1, 8))]
