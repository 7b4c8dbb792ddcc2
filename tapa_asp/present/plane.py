"""Where the cells of a board lie in a picture, in pixels."""

from __future__ import annotations

from collections.abc import Iterable
from math import sqrt

from ..model.board import Board, Cell
from ..model.shapes import Point

CELL = 40
Pixel = tuple[float, float]

_HALF, _RADIUS = CELL / 2, CELL / sqrt(3)
# In the order of Board.across_edges: edge I runs from corner I to the next.
_SQUARE = ((-_HALF, -_HALF), (_HALF, -_HALF), (_HALF, _HALF), (-_HALF, _HALF))
_HEXAGON = (
    (0, -_RADIUS),
    (_HALF, -_RADIUS / 2),
    (_HALF, _RADIUS / 2),
    (0, _RADIUS),
    (-_HALF, _RADIUS / 2),
    (-_HALF, -_RADIUS / 2),
)


def shift(board: Board, row: float) -> float:
    """How far a row lies to the right, in cells. It changes evenly between rows."""
    return abs((row % 2) - 1) / 2 if board.hexagons else 0


class Plane:
    def __init__(self, board: Board) -> None:
        self.board = board
        self._corners = _HEXAGON if board.hexagons else _SQUARE
        self._pitch = 1.5 * _RADIUS if board.hexagons else CELL
        self._top = _RADIUS if board.hexagons else _HALF
        self.width = (board.cols + shift(board, min(board.rows, 2))) * CELL
        self.height = (board.rows - 1) * self._pitch + 2 * self._top

    def at(self, point: Point) -> Pixel:
        row, col = point
        return round((col - 0.5 + shift(self.board, row)) * CELL, 2), round(self._top + (row - 1) * self._pitch, 2)

    def corners(self, point: Point, scale: float = 1) -> list[Pixel]:
        x, y = self.at(point)
        return [(x + across * scale, y + down * scale) for across, down in self._corners]

    def areas(self, points: Iterable[Point], scale: float = 1) -> str:
        return "".join(path(self.corners(point, scale)) + "z" for point in points)

    def edge(self, cell: Cell, other: Cell) -> str:
        """Empty if the two do not touch."""
        neighbours, corners = self.board.across_edges(cell), self.corners(cell)
        if other not in neighbours:
            return ""
        index = neighbours.index(other)
        return path([corners[index], corners[(index + 1) % len(corners)]])

    def grid_and_frame(self) -> tuple[str, str]:
        board = self.board
        if not (board.holes or board.hexagons):
            lines = [f"M0 {row * CELL}h{self.width:g}" for row in range(1, board.rows)]
            lines += [f"M{col * CELL} 0v{self.height:g}" for col in range(1, board.cols)]
            return "".join(lines), f"M0 0H{self.width:g}V{self.height:g}H0Z"
        pairs = [(cell, near) for cell in board.cells for near in board.across_edges(cell)]
        inner = (self.edge(cell, near) for cell, near in pairs if board.has(near) and cell < near)
        return "".join(inner), "".join(self.edge(cell, near) for cell, near in pairs if not board.has(near))

    def enclosed_holes(self) -> list[Cell]:
        """These would look like white cells."""
        board = self.board
        left = set(board.holes)
        open_to_outside = [h for h in left if any(not board.has(n) and n not in left for n in board.across_edges(h))]
        left.difference_update(open_to_outside)
        for hole in open_to_outside:
            reached = left.intersection(board.across_edges(hole))
            left -= reached
            open_to_outside += reached
        return sorted(left)


def path(pixels: Iterable[Pixel]) -> str:
    return "M" + "L".join(f"{round(x, 2):g} {round(y, 2):g}" for x, y in pixels)
