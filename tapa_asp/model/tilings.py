"""The shapes that cells may have. Neighbours follow from the polygons, so a new tiling is one more entry."""

from collections.abc import Sequence
from functools import cached_property
from itertools import product
from math import sqrt

Cell = tuple[int, int]
"""Row and column, from 1 at the top left."""

Point = tuple[float, float]
"""Row and column. Whole numbers are the middle of a cell, and may lie off the grid."""

Position = tuple[float, float]
"""Across and down, in cell widths."""

_PARITIES = list(product((0, 1), (0, 1)))


class Tiling:
    def __init__(
        self, name: str, outlines: Sequence[Sequence[Position]], step: float = 1, pitch: float = 1, stagger: float = 0
    ) -> None:
        """The outlines run clockwise round the middle of a cell, and take turns like the colours of a chessboard.

        Columns lie `step` apart and rows `pitch`. Rows 2, 4, ... lie `stagger` to the right.
        """
        self.name, self._outlines, self.step, self.pitch, self.stagger = name, outlines, step, pitch, stagger

    def shift(self, row: float) -> float:
        """It changes evenly between rows."""
        return abs(row % 2 - 1) * self.stagger

    def middle(self, point: Point) -> Position:
        return point[1] * self.step + self.shift(point[0]), point[0] * self.pitch

    def centre(self, point: Point) -> Position:
        """Where a text stands. In a triangle that is nearer to the base than the middle is."""
        (x, y), corners = self.middle(point), self.outline(point)
        is_cell = point[0] % 1 == point[1] % 1 == 0
        return x, y + is_cell * round(sum(down for _, down in corners) / len(corners), 6)

    def outline(self, point: Point) -> Sequence[Position]:
        return self._outlines[int(point[0] + point[1]) % len(self._outlines)]

    def polygon(self, cell: Cell) -> list[Position]:
        x, y = self.middle(cell)
        return [(round(x + across, 6), round(y + down, 6)) for across, down in self.outline(cell)]

    def _sharing(self, cell: Cell, corners: Sequence[Position], least: int) -> list[Cell]:
        """The steps to the positions that have so many of these corners."""
        steps = product(range(-1, 2), range(-2, 3))
        return [s for s in steps if len({*corners} & {*self.polygon((cell[0] + s[0], cell[1] + s[1]))}) >= least]

    @cached_property
    def steps_around(self) -> dict[Cell, list[Cell]]:
        """By the parities of a cell's row and column: to itself and to all that it touches, in reading order."""
        return {cell: self._sharing(cell, self.polygon(cell), 1) for cell in _PARITIES}

    @cached_property
    def steps_across(self) -> dict[Cell, list[Cell]]:
        """The same, over each edge. Edge I runs from corner I to the next."""
        found = {}
        for cell in _PARITIES:
            corners = self.polygon(cell)
            edges = zip(corners, [*corners[1:], corners[0]], strict=True)
            found[cell] = [step for edge in edges for step in self._sharing(cell, edge, 2) if step != (0, 0)]
        return found


_TIP = 1 / sqrt(3)
SQUARES = Tiling("squares", [[(-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5)]])
HEXAGONS = Tiling(
    "hexagons",
    [[(0, -_TIP), (0.5, -_TIP / 2), (0.5, _TIP / 2), (0, _TIP), (-0.5, _TIP / 2), (-0.5, -_TIP / 2)]],
    pitch=1.5 * _TIP,
    stagger=0.5,
)
# Sides of one and a half cells leave room for a clue.
_HALF_SIDE, _HALF_HEIGHT = 0.75, 0.65
TRIANGLES = Tiling(
    "triangles",
    [
        [(0, -_HALF_HEIGHT), (_HALF_SIDE, _HALF_HEIGHT), (-_HALF_SIDE, _HALF_HEIGHT)],
        [(-_HALF_SIDE, -_HALF_HEIGHT), (_HALF_SIDE, -_HALF_HEIGHT), (0, _HALF_HEIGHT)],
    ],
    step=_HALF_SIDE,
    pitch=2 * _HALF_HEIGHT,
)
TILINGS = {tiling.name: tiling for tiling in (SQUARES, HEXAGONS, TRIANGLES)}
