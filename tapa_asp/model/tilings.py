"""The shapes that cells may have. Which cells touch is worked out from their polygons."""

from collections.abc import Sequence
from functools import cached_property
from itertools import product
from math import sqrt

Cell = tuple[int, int]
"""A row and a column, each counted from 1 at the top left."""

Point = tuple[float, float]
"""A row and a column, which may have fractions or lie off the grid. Whole numbers are the middle of a cell."""

Position = tuple[float, float]
"""A distance across and a distance down, in cell widths."""

# Every tiling repeats after two rows and two columns, so these four cells stand for all.
_PARITIES = list(product((0, 1), (0, 1)))
# No cell touches one that is further away. A triangle touches those two columns from it.
_NEARBY_STEPS = list(product(range(-1, 2), range(-2, 3)))
# Corners are rounded, so that those of two cells that meet compare as equal.
_DECIMALS = 6


class Tiling:
    """A way to cover the plane with cells in rows and columns."""

    def __init__(
        self, name: str, outlines: Sequence[Sequence[Position]], step: float = 1, pitch: float = 1, stagger: float = 0
    ) -> None:
        """An outline lists the corners of a cell clockwise, as seen from its middle.

        If there are two outlines, they alternate like the colours of a chessboard.
        """
        self.name = name
        self._outlines = outlines
        self.step = step
        """The distance between two columns."""
        self.pitch = pitch
        """The distance between two rows."""
        self.stagger = stagger
        """How far the rows 2, 4 and so on lie to the right of the others."""

    def shift(self, row: float) -> float:
        """Return how far this row lies to the right. Between two rows, the shift changes evenly."""
        return abs(row % 2 - 1) * self.stagger

    def middle(self, point: Point) -> Position:
        """Return where a point lies in the plane. For a cell, that is the middle of the box around it."""
        row, col = point
        return col * self.step + self.shift(row), row * self.pitch

    def centre(self, point: Point) -> Position:
        """Return where a text at this point stands. In a triangle, that is nearer to the base than the middle is."""
        x, y = self.middle(point)
        row, col = point
        is_cell = row % 1 == 0 and col % 1 == 0
        if is_cell:
            corners = self.outline(point)
            y += round(sum(down for _, down in corners) / len(corners), _DECIMALS)
        return x, y

    def outline(self, point: Point) -> Sequence[Position]:
        """Return the corners of the cell at this point, as seen from its middle."""
        row, col = point
        return self._outlines[int(row + col) % len(self._outlines)]

    def polygon(self, cell: Cell) -> list[Position]:
        """Return where the corners of a cell lie in the plane."""
        x, y = self.middle(cell)
        return [(round(x + across, _DECIMALS), round(y + down, _DECIMALS)) for across, down in self.outline(cell)]

    def _steps_to_cells_with(self, cell: Cell, corners: set[Position], at_least: int) -> list[Cell]:
        """Return the steps from a cell to each cell that has at least so many of these corners."""
        row, col = cell
        steps = []
        for down, across in _NEARBY_STEPS:
            shared = corners.intersection(self.polygon((row + down, col + across)))
            if len(shared) >= at_least:
                steps.append((down, across))
        return steps

    @cached_property
    def steps_around(self) -> dict[Cell, list[Cell]]:
        """The steps from a cell to itself and to all that it touches, in reading order, by (row % 2, col % 2)."""
        return {cell: self._steps_to_cells_with(cell, set(self.polygon(cell)), at_least=1) for cell in _PARITIES}

    @cached_property
    def steps_across(self) -> dict[Cell, list[Cell]]:
        """The step across each edge of a cell, by (row % 2, col % 2). An edge has the index of its first corner."""
        return {cell: self._steps_across_edges(cell) for cell in _PARITIES}

    def _steps_across_edges(self, cell: Cell) -> list[Cell]:
        corners = self.polygon(cell)
        next_corners = [*corners[1:], corners[0]]
        steps = []
        for edge in zip(corners, next_corners, strict=True):
            to_both_sides = self._steps_to_cells_with(cell, set(edge), at_least=2)
            steps += [step for step in to_both_sides if step != (0, 0)]
        return steps


SQUARES = Tiling("squares", [[(-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5)]])

# A hexagon of width 1 has its top corner this far above its middle.
_TIP = 1 / sqrt(3)
_HEXAGON = [(0, -_TIP), (0.5, -_TIP / 2), (0.5, _TIP / 2), (0, _TIP), (-0.5, _TIP / 2), (-0.5, -_TIP / 2)]
HEXAGONS = Tiling("hexagons", [_HEXAGON], pitch=1.5 * _TIP, stagger=0.5)

# The side of a triangle is one and a half cell widths, which leaves room for a clue.
_HALF_SIDE = 0.75
_HALF_HEIGHT = 0.65
_POINTING_UP = [(0, -_HALF_HEIGHT), (_HALF_SIDE, _HALF_HEIGHT), (-_HALF_SIDE, _HALF_HEIGHT)]
_POINTING_DOWN = [(-_HALF_SIDE, -_HALF_HEIGHT), (_HALF_SIDE, -_HALF_HEIGHT), (0, _HALF_HEIGHT)]
TRIANGLES = Tiling("triangles", [_POINTING_UP, _POINTING_DOWN], step=_HALF_SIDE, pitch=2 * _HALF_HEIGHT)

TILINGS = {tiling.name: tiling for tiling in (SQUARES, HEXAGONS, TRIANGLES)}
