"""Items: all that a setter places or erases, and that a result cites."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from .board import Board, Cell, cell_name

# Any other kind is the name of a side or a layer.
CLUE, GIVEN = "", "#"
SIDES = ("top", "bottom", "left", "right")
# Each layer of items on edges, with the step from a cell across its edge.
EDGE_LAYERS = {"right_edge": (0, 1), "bottom_edge": (1, 0)}
# Its entries lie on the bottom right corner of their cell.
CORNER_LAYER = "corners"


class Extra(NamedTuple):
    """The place of an item that is no cell's own: one outside the grid, or in a layer."""

    row: int
    col: int
    name: str
    """A side, with a row or column just off the grid, or a layer."""

    @property
    def line(self) -> int:
        """The row or column that an outside clue looks along."""
        return self.row if self.name in ("left", "right") else self.col

    def holding(self, value: str) -> Item:
        return Item((self[:2],), self.name, value)

    def __str__(self) -> str:
        return f"{self.name.replace('_', '-')} {self.line if self.name in SIDES else cell_name(self[:2])}"


Spot = Cell | Extra
"""A place for one item, as results name it."""


class Item(NamedTuple):
    cells: tuple[Cell, ...]
    kind: str
    value: str

    @property
    def cell(self) -> Cell:
        return self.cells[0]

    @property
    def is_extra(self) -> bool:
        return self.kind not in (CLUE, GIVEN)

    @property
    def spot(self) -> Spot:
        return Extra(*self.cells[0], self.kind) if self.is_extra else self.cells[0]

    def __str__(self) -> str:
        return f"{self.value} {'at' if self.is_extra else 'in'} {spot_name(self.spot)}"


def clue(cell: Cell, text: str) -> Item:
    return Item((cell,), CLUE, text)


def spots_of(kind: str, board: Board) -> list[Extra]:
    """Where an item of this side or layer can stand."""
    if kind in ("left", "right"):
        return [Extra(row, 0 if kind == "left" else board.cols + 1, kind) for row in range(1, board.rows + 1)]
    if kind in SIDES:
        return [Extra(0 if kind == "top" else board.rows + 1, col, kind) for col in range(1, board.cols + 1)]
    down, across = EDGE_LAYERS.get(kind, (0, 0))
    return [Extra(row, col, kind) for row, col in board.cells if board.has((row + down, col + across))]


def spot_name(spot: Spot) -> str:
    return str(spot) if isinstance(spot, Extra) else cell_name(spot)


def cells_and_extras(items: Iterable[Item]) -> tuple[tuple[Cell, ...], tuple[Extra, ...]]:
    spots = [item.spot for item in sorted(items)]
    return tuple(s for s in spots if not isinstance(s, Extra)), tuple(s for s in spots if isinstance(s, Extra))
