"""An item is anything that a setter places or erases: a clue, a given, an outside clue, or an entry of a layer."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from .board import Board, Cell, cell_name
from .given_marks import read_literal
from .marks import Variable

# These are the two kinds of item that occupy a cell. Any other kind is the name of a side or of a layer.
CLUE = ""
GIVEN = "#"

# A given has one of these values, unless it is a mark.
SHADED = "#"
WHITE = "+"

SIDES = ("top", "bottom", "left", "right")
# The entries of these layers lie on an edge of their cell. Each has the step that crosses that edge.
EDGE_LAYERS = {"right_edge": (0, 1), "bottom_edge": (1, 0)}
# The entries of this layer lie on the bottom right corner of their cell.
CORNER_LAYER = "corners"


class Extra(NamedTuple):
    """The place of an outside clue, or of an entry of a layer."""

    row: int
    col: int
    name: str
    """The name of a layer or of a side. For a side, the row or the column lies just off the grid."""

    @property
    def line(self) -> int:
        """The row or column that an outside clue looks along."""
        return self.row if self.name in ("left", "right") else self.col

    def holding(self, value: str) -> Item:
        """Return the item that has this value at this place."""
        return Item((self.row, self.col), self.name, value)

    def __str__(self) -> str:
        name = self.name.replace("_", "-")
        if self.name in SIDES:
            return f"{name} {self.line}"
        return f"{name} {cell_name((self.row, self.col))}"


Spot = Cell | Extra
"""A place that can hold one item. For a clue or a given, that is its cell."""


class Item(NamedTuple):
    """A clue, a given, an outside clue, or an entry of a layer."""

    cell: Cell
    """For an outside clue, this lies just off the grid."""
    kind: str
    """`CLUE`, `GIVEN`, or the name of a side or of a layer."""
    value: str
    """The token, as a .TAPA file has it."""

    @property
    def is_extra(self) -> bool:
        """Whether it is an outside clue or an entry of a layer."""
        return self.kind not in (CLUE, GIVEN)

    @property
    def is_given_mark(self) -> bool:
        """Whether it is a given such as `star(1,2)`. A cell may have several of those, beside a clue or a colour."""
        return self.kind == GIVEN and self.value not in (SHADED, WHITE)

    @property
    def given(self) -> tuple[Variable, bool]:
        """For a given, this is the cell or the mark, and whether it is shaded or holds."""
        if self.is_given_mark:
            return read_literal(self.value)
        return self.cell, self.value == SHADED

    @property
    def spot(self) -> Spot:
        if self.is_extra:
            return Extra(*self.cell, self.kind)
        return self.cell

    def __str__(self) -> str:
        preposition = "at" if self.is_extra else "in"
        return f"{self.value} {preposition} {spot_name(self.spot)}"


def clue(cell: Cell, text: str) -> Item:
    """Return the item for a clue in a cell."""
    return Item(cell, CLUE, text)


def spots_of(kind: str, board: Board) -> list[Extra]:
    """Return every place where an item of this side or layer can stand."""
    if kind in ("left", "right"):
        outside_col = 0 if kind == "left" else board.cols + 1
        return [Extra(row, outside_col, kind) for row in range(1, board.rows + 1)]
    if kind in ("top", "bottom"):
        outside_row = 0 if kind == "top" else board.rows + 1
        return [Extra(outside_row, col, kind) for col in range(1, board.cols + 1)]
    if kind in EDGE_LAYERS:
        down, across = EDGE_LAYERS[kind]
        return [Extra(row, col, kind) for row, col in board.cells if board.has((row + down, col + across))]
    return [Extra(row, col, kind) for row, col in board.cells]


def spot_name(spot: Spot) -> str:
    """Return a name such as `r2c3`, `top 4` or `grey r2c3`."""
    return str(spot) if isinstance(spot, Extra) else cell_name(spot)


def cells_and_extras(items: Iterable[Item]) -> tuple[tuple[Cell, ...], tuple[Extra, ...]]:
    """Return the cells of the clues and givens, and the places of the other items, both in reading order."""
    spots = dict.fromkeys(item.spot for item in sorted(items))
    cells = tuple(spot for spot in spots if not isinstance(spot, Extra))
    extras = tuple(spot for spot in spots if isinstance(spot, Extra))
    return cells, extras
