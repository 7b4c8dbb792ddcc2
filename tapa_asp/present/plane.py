"""Work out where the cells of a board lie in a picture, in pixels, and write their outlines as SVG paths."""

from collections.abc import Collection, Iterable
from enum import IntEnum
from functools import lru_cache
from itertools import product

from ..model.board import Board, Cell
from ..model.graphs import groups
from ..model.tilings import SQUARES, TRIANGLES, Point, Position

CELL = 40
"""A square cell is this many pixels wide."""

Pixel = tuple[float, float]
"""This is a place in a picture, across and down."""

_SIGN_SCALE_IN_A_TRIANGLE = 0.85


class Tip(IntEnum):
    """This says which way a triangle points. Other cells, and places that are no cell, have no tip."""

    UP = -1
    NONE = 0
    DOWN = 1


_NOTE_OFFSETS = {Tip.NONE: (-17, 11.5), Tip.UP: (-21, 10), Tip.DOWN: (-21, -10)}
"""A note starts this far from the centre of its cell, in a corner on the left."""


class Plane:
    """This lays a board into a picture, with the top left of its outline at the origin."""

    def __init__(self, board: Board) -> None:
        self.board = board
        self._has_triangles = board.tiling is TRIANGLES
        # These cells reach furthest. The second row is among them since it may be shifted.
        outermost = product({1, min(board.rows, 2), board.rows}, {1, board.cols})
        corners = [corner for cell in outermost for corner in board.tiling.polygon(cell)]
        xs, ys = zip(*corners, strict=True)
        self._left = min(xs)
        self._top = min(ys)
        self.width, self.height = self._pixel((max(xs), max(ys)))
        self.sign_scale = _SIGN_SCALE_IN_A_TRIANGLE if self._has_triangles else 1
        """A clue can be this large, compared with one in a square."""

    def _pixel(self, position: Position) -> Pixel:
        x, y = position
        return round((x - self._left) * CELL, 2), round((y - self._top) * CELL, 2)

    def at(self, point: Point) -> Pixel:
        """Return the place of a point. That of a triangle lies halfway between its base and its tip."""
        return self._pixel(self.board.tiling.middle(point))

    def centre(self, point: Point) -> Pixel:
        """Return where a sign stands. In a triangle that is nearer to the base, but signs outside stay in line."""
        row, col = point
        if self._has_triangles and 1 <= row <= self.board.rows and 1 <= col <= self.board.cols:
            return self._pixel(self.board.tiling.centre(point))
        return self.at(point)

    def tip(self, point: Point) -> Tip:
        if not self._has_triangles:
            return Tip.NONE
        _, middle_y = self.at(point)
        _, centre_y = self.centre(point)
        if centre_y == middle_y:
            return Tip.NONE
        return Tip.UP if centre_y > middle_y else Tip.DOWN

    def note_start(self, point: Point) -> Pixel:
        """Return where a note starts, so that it keeps clear of a clue."""
        x, y = self.centre(point)
        across, down = _NOTE_OFFSETS[self.tip(point)]
        return x + across, y + down

    def corners(self, point: Point, scale: float = 1) -> list[Pixel]:
        """Return the corners of a cell at this point, shrunk towards its centre by the scale."""
        x, y = self.at(point)
        if scale != 1:
            _, centre_y = self.centre(point)
            y += (centre_y - y) * (1 - scale)
        size = scale * CELL
        return [(x + across * size, y + down * size) for across, down in self.board.tiling.outline(point)]

    def areas(self, points: Iterable[Point], scale: float = 1) -> str:
        """Return one path that fills the cells at these points."""
        return "".join(path(self.corners(point, scale)) + "z" for point in points)

    def edge(self, cell: Cell, other: Cell) -> str:
        """Return the path of the edge between two cells, which is empty if they share none."""
        neighbours = self.board.across_edges(cell)
        if other not in neighbours:
            return ""
        index = neighbours.index(other)
        corners = self.corners(cell)
        return path([corners[index], corners[(index + 1) % len(corners)]])

    def grid_and_outline(self, joined: Collection[tuple[Point, ...]] = ()) -> tuple[str, str]:
        """Return the path of the lines between cells, and that of the board's outline.

        No line runs between the cells of a joined pair, which has the earlier cell first.
        """
        board = self.board
        if board.tiling is SQUARES and not board.holes and not joined:
            # Whole lines make a much smaller file than single edges do.
            lines = [f"M0 {row * CELL}h{self.width:g}" for row in range(1, board.rows)]
            lines += [f"M{col * CELL} 0v{self.height:g}" for col in range(1, board.cols)]
            return "".join(lines), f"M0 0H{self.width:g}V{self.height:g}H0Z"
        inner_edges = []
        outer_edges = []
        for cell in board.cells:
            for neighbour in board.across_edges(cell):
                if not board.has(neighbour):
                    outer_edges.append(self.edge(cell, neighbour))
                elif cell < neighbour and (cell, neighbour) not in joined:
                    inner_edges.append(self.edge(cell, neighbour))
        return "".join(inner_edges), "".join(outer_edges)

    def enclosed_holes(self) -> list[Cell]:
        """Return the holes that cells surround, which would look like white cells if they were left blank."""
        board = self.board
        enclosed: list[Cell] = []
        for area in groups(sorted(board.holes), board.across_edges):
            neighbours = (neighbour for hole in area for neighbour in board.across_edges(hole))
            if all(board.has(neighbour) or neighbour in board.holes for neighbour in neighbours):
                enclosed += area
        return sorted(enclosed)


def path(pixels: Iterable[Pixel]) -> str:
    """Return the SVG path of straight lines through these places."""
    return "M" + "L".join(map(coordinates, pixels))


def coordinates(pixel: Pixel) -> str:
    """Return a place as an SVG path has it."""
    x, y = pixel
    return f"{_short(x)} {_short(y)}"


@lru_cache(maxsize=4096)
def _short(number: float) -> str:
    """Return a coordinate in few digits. It is cached, since a grid has few of them, and each many times."""
    # Adding 0 drops the sign of -0.
    return f"{round(number, 2) + 0:g}"
