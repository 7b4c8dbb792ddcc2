"""The places of a board as polygons, so that the page's scripts need to know no tiling."""

from collections.abc import Sequence
from functools import lru_cache
from statistics import fmean

from ..model.board import Board, Cell, cell_name
from ..model.items import CORNER_LAYER, EDGE_LAYERS, SIDES, Extra, spots_of
from ..model.tilings import SQUARES, Point
from ..present.plane import CELL, Plane
from .cell_keys import BAND, CellKeys
from .json_values import JsonObject

# These name two groups of places. The other groups have the names of their layers.
CELLS = "cells"
MARGIN = "margin"

# The entries of these layers lie between cells. Each is shifted from its cell by so many rows and columns.
_SHIFTS: dict[str, Point] = {
    **{name: (down / 2, across / 2) for name, (down, across) in EDGE_LAYERS.items()},
    CORNER_LAYER: (0.5, 0.5),
}


class Polygon(JsonObject):
    """The outline of a place, round its centre, with the step to the neighbour across each edge."""

    outline: tuple[tuple[float, float], ...]
    steps: tuple[Cell, ...]


class BoardPlace(JsonObject, array_like=True):
    """A place that the cursor can be on. There are thousands, so each is an array in JSON."""

    row: int
    col: int
    x: float
    y: float
    shape: int
    """An index into the board's polygons."""
    name: str


class MarginPlace(BoardPlace):
    """The place of an outside clue."""

    side: str
    line: int


class Geometry(JsonObject):
    """A board as the scripts know it."""

    key: str
    band: int
    grids: int
    shapes: list[Polygon]
    places: dict[str, Sequence[BoardPlace]]


def board_key(board: Board) -> str:
    """Return a text that is the same for two boards if they have the same geometry."""
    return f"{board.grids} of {board.rows}x{board.grid_cols} {board.tiling.name}"


def places_of(layer: str) -> str:
    """Return the name of the group of places that a layer's entries lie on."""
    return layer if layer in _SHIFTS else CELLS


@lru_cache(maxsize=4)
def geometry_of(board: Board) -> Geometry:
    maker = _PlaceMaker(board)
    columns_between_grids = range(board.grid_cols + 1, board.cols, board.grid_cols + 1)
    cells = [(row, col) for row, col in board.positions if col not in columns_between_grids]

    places: dict[str, Sequence[BoardPlace]] = {CELLS: [maker.in_cell(cell) for cell in cells]}
    for layer in _SHIFTS:
        places[layer] = [maker.between_cells(cell, layer) for cell in cells]
    margin = []
    for side in SIDES:
        for extra in spots_of(side, board):
            if extra.col not in columns_between_grids:
                margin.append(maker.in_margin(extra))
    places[MARGIN] = margin
    return Geometry(key=board_key(board), band=BAND, grids=board.grids, shapes=maker.polygons, places=places)


class _PlaceMaker:
    """Makes the places of a board, and collects the few polygons that they share."""

    def __init__(self, board: Board) -> None:
        self.polygons: list[Polygon] = []
        self._tiling = board.tiling
        self._plane = Plane(board)
        self._keys = CellKeys(board)

    def in_cell(self, cell: Cell) -> BoardPlace:
        return self._place(cell, cell_name(cell), self._plane.corners(cell))

    def between_cells(self, cell: Cell, layer: str) -> BoardPlace:
        """Return a rectangle round an edge or a corner of the cell."""
        row, col = cell
        row_shift, col_shift = _SHIFTS[layer]
        x, y = self._plane.at((row + row_shift, col + col_shift))
        corners = []
        for across, down in SQUARES.outline(cell):
            corners.append((x + across * CELL * self._tiling.step, y + down * CELL * self._tiling.pitch))
        return self._place(cell, str(Extra(row, col, layer)), corners)

    def in_margin(self, extra: Extra) -> MarginPlace:
        cell = (extra.row, extra.col)
        place = self._place(cell, str(extra), self._plane.corners(cell))
        line = self._keys.line(extra)
        return MarginPlace(place.row, place.col, place.x, place.y, place.shape, place.name, extra.name, line)

    def _place(self, cell: Cell, name: str, corners: Sequence[tuple[float, float]]) -> BoardPlace:
        # Rounding keeps the reply small, and makes the outlines of like places equal.
        centre_x = round(fmean([x for x, _ in corners]), 2)
        centre_y = round(fmean([y for _, y in corners]), 2)
        outline = tuple((round(x - centre_x, 1), round(y - centre_y, 1)) for x, y in corners)
        parity = (cell[0] % 2, cell[1] % 2)
        polygon = Polygon(outline, tuple(self._tiling.steps_across[parity]))
        if polygon not in self.polygons:
            self.polygons.append(polygon)
        row, col = self._keys.on_page(cell)
        return BoardPlace(row, col, centre_x, centre_y, self.polygons.index(polygon), name)
