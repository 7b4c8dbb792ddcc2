"""The board, the names of its places, and the runs in a ring of 8."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import cache
from itertools import product
from typing import NamedTuple

from .errors import InputError, Place

LONGEST_SIDE = 100
SIDES = ("top", "bottom", "left", "right")
# Each layer of marks on edges, with the step from a cell across its edge.
EDGE_LAYERS = {"right_edge": (0, 1), "bottom_edge": (1, 0)}

Cell = tuple[int, int]
"""Row and column, from 1 at the top left."""


class Extra(NamedTuple):
    """The place of a clue that is no cell's own: one outside the grid, or a mark in a layer."""

    row: int
    col: int
    name: str
    """A side, with a row or column just off the grid, or a layer."""

    @property
    def line(self) -> int:
        """The row or column that an outside clue looks along."""
        return self.row if self.name in ("left", "right") else self.col

    def __str__(self) -> str:
        return f"{self.name.replace('_', '-')} {self.line if self.name in SIDES else cell_name(self)}"


Spot = Cell | Extra
"""Where something stands that a setter may place or erase."""


class Board(NamedTuple):
    rows: int
    cols: int
    holes: frozenset[Cell] = frozenset()
    hexagons: bool = False
    """Then rows 2, 4, ... lie half a cell to the right."""

    @property
    def positions(self) -> list[Cell]:
        """Cells and holes, in reading order."""
        return list(product(range(1, self.rows + 1), range(1, self.cols + 1)))

    @property
    def cells(self) -> list[Cell]:
        return [cell for cell in self.positions if cell not in self.holes] if self.holes else self.positions

    @property
    def block_name(self) -> str:
        return "corner of three cells" if self.hexagons else "2x2 block"

    def has(self, cell: Cell) -> bool:
        return 1 <= cell[0] <= self.rows and 1 <= cell[1] <= self.cols and cell not in self.holes

    def across_edges(self, cell: Cell) -> list[Cell]:
        """The position across each edge of a cell, clockwise from its top corner or its top left one."""
        row, col = cell
        if not self.hexagons:
            return [(row - 1, col), (row, col + 1), (row + 1, col), (row, col - 1)]
        left = col - row % 2
        east, west = (row, col + 1), (row, col - 1)
        return [(row - 1, left + 1), east, (row + 1, left + 1), (row + 1, left), west, (row - 1, left)]

    def outside(self, side: str) -> list[Extra]:
        if side in ("left", "right"):
            return [Extra(row, 0 if side == "left" else self.cols + 1, side) for row in range(1, self.rows + 1)]
        return [Extra(0 if side == "top" else self.rows + 1, col, side) for col in range(1, self.cols + 1)]

    def spots(self, name: str) -> list[Extra]:
        """Where a clue of this side, or a mark of this layer, can stand."""
        if name in SIDES:
            return self.outside(name)
        down, across = EDGE_LAYERS.get(name, (0, 0))
        return [Extra(row, col, name) for row, col in self.cells if self.has((row + down, col + across))]


def check_size(rows: int, cols: int, place: Place | None) -> None:
    if not (1 <= rows <= LONGEST_SIDE and 1 <= cols <= LONGEST_SIDE):
        raise InputError(
            f"the grid is {rows}x{cols}. Sizes go from 1x1 to the limit of {LONGEST_SIDE}x{LONGEST_SIDE}.",
            place,
        )


def cell_name(cell: Spot) -> str:
    return f"r{cell[0]}c{cell[1]}"


def spot_name(spot: Spot) -> str:
    return str(spot) if isinstance(spot, Extra) else cell_name(spot)


def whereabouts(spot: Spot) -> str:
    return f"{'at' if isinstance(spot, Extra) else 'in'} {spot_name(spot)}"


def cell_names(cells: Iterable[Cell]) -> list[str]:
    return [cell_name(cell) for cell in sorted(cells)]


def cells_and_extras(spots: Iterable[Spot]) -> tuple[tuple[Cell, ...], tuple[Extra, ...]]:
    ordered = sorted(spots)
    return tuple(s for s in ordered if not isinstance(s, Extra)), tuple(s for s in ordered if isinstance(s, Extra))


def distance(one: Spot, other: Spot) -> int:
    """In king's moves."""
    return max(abs(one[0] - other[0]), abs(one[1] - other[1]))


def around(cell: Spot, reach: int = 1) -> list[Cell]:
    """The square of positions within this distance, the cell included. Some may lie off the grid."""
    steps = range(-reach, reach + 1)
    return [(cell[0] + down, cell[1] + across) for down in steps for across in steps]


def grown(spots: Iterable[Spot], reach: int) -> set[Cell]:
    cells = {spot[:2] for spot in spots}
    steps = range(-reach, reach + 1)
    cells = {(row + down, col) for row, col in cells for down in steps}
    return {(row, col + across) for row, col in cells for across in steps}


def ring_runs(pattern: Sequence[int]) -> list[int]:
    """The lengths of the runs of ones in a ring, ascending."""
    text = "".join(map(str, pattern))
    gap = max(text.find("0"), 0)
    return sorted(len(run) for run in (text[gap:] + text[:gap]).split("0") if run)


@cache
def ring_patterns() -> list[tuple[int, ...]]:
    """The 36 ring patterns that differ by more than a turn."""
    return [p for p in product((0, 1), repeat=8) if all(p <= p[turn:] + p[:turn] for turn in range(1, 8))]
