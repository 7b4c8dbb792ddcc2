"""The places of a board as polygons, so that the page's scripts need to know no tiling."""

from collections.abc import Mapping
from functools import lru_cache
from statistics import fmean
from typing import Any

from ..model.board import Board, Cell, cell_name
from ..model.items import CORNER_LAYER, EDGE_LAYERS, SIDES, Extra, spots_of
from ..model.tilings import SQUARES, Point
from ..present.plane import CELL, Plane
from .cell_keys import BAND, Keys
from .crew import Frame

CELLS, MARGIN = "cells", "margin"
_SHIFTS: Mapping[str, Point] = {
    **{name: (down / 2, across / 2) for name, (down, across) in EDGE_LAYERS.items()},
    CORNER_LAYER: (0.5, 0.5),
}


def board_key(board: Board) -> str:
    return f"{board.grids} of {board.rows}x{board.grid_cols} {board.tiling.name}"


def places_of(layer: str) -> str:
    return layer if layer in _SHIFTS else CELLS


@lru_cache(maxsize=4)
def geometry(board: Board) -> Frame:
    """A place is [row, col, x, y, shape, name], and one in the margin has its side and line too.

    A shape is a polygon round the centre of a place, with the steps to its neighbours.
    """
    plane, keys, tiling, shapes = Plane(board), Keys(board), board.tiling, dict[tuple[Any, ...], int]()
    gaps = range(board.grid_cols + 1, board.cols, board.grid_cols + 1)

    def place(cell: Cell, name: str, corners: list[tuple[float, float]]) -> list[Any]:
        x, y = (round(fmean(values), 2) for values in zip(*corners, strict=True))
        outline = tuple((round(across - x, 1), round(down - y, 1)) for across, down in corners)
        shape = shapes.setdefault((outline, tuple(tiling.steps_across[cell[0] % 2, cell[1] % 2])), len(shapes))
        return [*keys.on_page(cell), x, y, shape, name]

    def between(cell: Cell, layer: str) -> list[Any]:
        x, y = plane.at((cell[0] + _SHIFTS[layer][0], cell[1] + _SHIFTS[layer][1]))
        box = [
            (x + across * CELL * tiling.step, y + down * CELL * tiling.pitch) for across, down in SQUARES.outline(cell)
        ]
        return place(cell, str(Extra(*cell, layer)), box)

    cells = [cell for cell in board.positions if cell[1] not in gaps]
    outside = (spot for side in SIDES for spot in spots_of(side, board) if spot.col not in gaps)
    places = {
        CELLS: [place(cell, cell_name(cell), plane.corners(cell)) for cell in cells],
        **{layer: [between(cell, layer) for cell in cells] for layer in _SHIFTS},
        MARGIN: [[*place(x[:2], str(x), plane.corners(x[:2])), x.name, keys.line(x)] for x in outside],
    }
    described = [{"outline": outline, "steps": steps} for outline, steps in shapes]
    return {"key": board_key(board), "band": BAND, "grids": board.grids, "shapes": described, "places": places}
