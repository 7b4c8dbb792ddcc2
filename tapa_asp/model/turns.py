"""A turn is a rotation or a reflection that maps a board onto itself."""

import re
from collections.abc import Iterator, Mapping
from math import cos, pi, sin

from .board import Board, Cell
from .marks import LINK, Mark, Variable, link, link_from

Turn = Mapping[Cell, Cell]
"""The cell that each cell goes to."""

# Squares turn by three twelfths of a circle, and hexagons and triangles by two.
_STEPS_IN_A_CIRCLE = 12
# Two points this many cell widths apart count as one, since triangles are not drawn quite regular.
_TOLERANCE = 0.2


def turns_of(board: Board) -> list[Turn]:
    """Return the turns of the board, starting with the one that moves nothing.

    Two of them may be the same mapping: a board of one row looks alike when rotated and when mirrored.
    If there are several grids, each turns about its own middle, and all turn the same way.
    """
    if not board.cells:
        return [{}]
    return [board.mapping_in_all_grids(turn) for turn in _Geometry(board.first_grid).turns()]


class _Geometry:
    """The cells of one grid as points of the complex plane, in which a rotation is a multiplication."""

    def __init__(self, grid: Board) -> None:
        self._tiling = grid.tiling
        self._centres = {cell: complex(*grid.tiling.centre(cell)) for cell in grid.cells}
        self._middle = sum(self._centres.values()) / len(self._centres)

    def turns(self) -> Iterator[Turn]:
        """Try every angle, with and without a reflection, and yield those turns that fit."""
        for is_mirrored in (False, True):
            for step in range(_STEPS_IN_A_CIRCLE):
                angle = 2 * pi * step / _STEPS_IN_A_CIRCLE
                turn = self._turn(complex(cos(angle), sin(angle)), is_mirrored)
                if turn is not None:
                    yield turn

    def _turn(self, rotation: complex, is_mirrored: bool) -> Turn | None:
        """Return where each cell goes, or None if one of them does not land on a cell."""

        def moved(point: complex) -> complex:
            offset = point - self._middle
            if is_mirrored:
                offset = offset.conjugate()
            return self._middle + offset * rotation

        turn = {}
        for cell, centre in self._centres.items():
            corner = self._corners(cell)[0]
            image = self._cell_with(moved(centre), moved(corner))
            if image is None:
                return None
            turn[cell] = image
        return turn

    def _cell_with(self, centre: complex, corner: complex) -> Cell | None:
        """Return the cell that has this centre and this corner, if there is one."""
        row = round(centre.imag / self._tiling.pitch)
        col = round((centre.real - self._tiling.shift(row)) / self._tiling.step)
        cell = (row, col)
        if cell not in self._centres or not _is_close(self._centres[cell], centre):
            return None
        if not any(_is_close(own_corner, corner) for own_corner in self._corners(cell)):
            return None
        return cell

    def _corners(self, cell: Cell) -> list[complex]:
        return [complex(x, y) for x, y in self._tiling.polygon(cell)]


def _is_close(one: complex, other: complex) -> bool:
    return abs(one - other) < _TOLERANCE


def turned(part: Variable, turn: Turn) -> Variable:
    """Return where a turn takes a cell or a mark. A mark that is not on the board stays as it is."""
    if not isinstance(part, Mark):
        return turn[part]
    if not all(cell in turn for cell in part.cells):
        return part
    images = [turn[cell] for cell in part.cells]
    if part.signature != LINK or len(images) == 1:
        row, col = images[0]
        return Mark(re.sub(r"(?<=\()[0-9]+,[0-9]+", f"{row},{col}", part, count=1))
    if part == link(*part.cells):
        return link(*images)
    # This link names its later cell first, so its image must too.
    return link_from(max(images), min(images))
