"""The places of a board as polygons, so that the page's scripts need to know no tiling."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import Any

from ..model.board import Board, Cell, cell_name
from ..model.items import EDGE_LAYERS, SIDES, Extra, spots_of
from ..model.tilings import Point
from ..present.plane import CELL, Plane
from .crew import Frame

CELLS, MARGIN = "cells", "margin"
_SHIFTS: Mapping[str, Point] = {CELLS: (0, 0), **{name: (r / 2, c / 2) for name, (r, c) in EDGE_LAYERS.items()}}


def board_key(board: Board) -> str:
    return f"{board.rows}x{board.cols} {board.tiling.name}"


def places_of(layer: str) -> str:
    return layer if layer in _SHIFTS else CELLS


@lru_cache(maxsize=4)
def geometry(board: Board) -> Frame:
    """A place is [row, col, x, y, shape, name], and one in the margin has its side and line too.

    A shape is a polygon round the middle of a place, with the steps to its neighbours.
    """
    plane, shapes = Plane(board), dict[tuple[Any, ...], int]()

    def place(cell: Cell, name: str, shift: Point = (0, 0)) -> list[Any]:
        steps = board.tiling.steps_across[cell[0] % 2, cell[1] % 2]
        shape = shapes.setdefault((tuple(board.tiling.outline(cell)), tuple(steps)), len(shapes))
        return [*cell, *plane.at((cell[0] + shift[0], cell[1] + shift[1])), shape, name]

    def names(kind: str) -> Iterable[tuple[Cell, str]]:
        return ((cell, cell_name(cell) if kind == CELLS else str(Extra(*cell, kind))) for cell in board.positions)

    places = {kind: [place(cell, name, shift) for cell, name in names(kind)] for kind, shift in _SHIFTS.items()}
    outside = (spot for side in SIDES for spot in spots_of(side, board))
    places[MARGIN] = [[*place(spot[:2], str(spot)), spot.name, spot.line] for spot in outside]
    scaled = [{"outline": [(x * CELL, y * CELL) for x, y in outline], "steps": steps} for outline, steps in shapes]
    return {"key": board_key(board), "shapes": scaled, "places": places}
