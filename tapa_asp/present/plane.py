"""Where the cells of a board lie in a picture, in pixels."""

from collections.abc import Collection, Iterable
from functools import lru_cache
from itertools import product

from ..model.board import Board, Cell
from ..model.graphs import groups
from ..model.tilings import SQUARES, TRIANGLES, Point, Position

CELL = 40
Pixel = tuple[float, float]


class Plane:
    def __init__(self, board: Board) -> None:
        self.board = board
        rim = product({1, min(board.rows, 2), board.rows}, {1, board.cols})
        xs, ys = zip(*(corner for cell in rim for corner in board.tiling.polygon(cell)), strict=True)
        self._left, self._top = min(xs), min(ys)
        self.width, self.height = self._pixel((max(xs), max(ys)))
        self.room = 0.85 if board.tiling is TRIANGLES else 1
        """How large a clue can be, beside one in a square."""

    def _pixel(self, position: Position) -> Pixel:
        return round((position[0] - self._left) * CELL, 2), round((position[1] - self._top) * CELL, 2)

    def at(self, point: Point) -> Pixel:
        return self._pixel(self.board.tiling.middle(point))

    def centre(self, point: Point) -> Pixel:
        """Where a sign stands. Those beside the grid stay in line."""
        is_moved = self.room != 1 and 1 <= point[0] <= self.board.rows and 1 <= point[1] <= self.board.cols
        return self._pixel(self.board.tiling.centre(point)) if is_moved else self.at(point)

    def tip(self, point: Point) -> int:
        """-1 for a triangle that points up, 1 for one that points down, and else 0."""
        lift = self.at(point)[1] - self.centre(point)[1] if self.room != 1 else 0
        return (lift > 0) - (lift < 0)

    def nook(self, point: Point) -> Pixel:
        """Where a note starts, clear of a clue."""
        x, y = self.centre(point)
        return (x - 21, y - 10 * tip) if (tip := self.tip(point)) else (x - 17, y + 11.5)

    def corners(self, point: Point, scale: float = 1) -> list[Pixel]:
        (x, y), size = self.at(point), scale * CELL
        y += (self.centre(point)[1] - y) * (1 - scale) if scale != 1 else 0
        return [(x + across * size, y + down * size) for across, down in self.board.tiling.outline(point)]

    def areas(self, points: Iterable[Point], scale: float = 1) -> str:
        return "".join(path(self.corners(point, scale)) + "z" for point in points)

    def edge(self, cell: Cell, other: Cell) -> str:
        """Empty if the two do not touch."""
        neighbours, corners = self.board.across_edges(cell), self.corners(cell)
        if other not in neighbours:
            return ""
        index = neighbours.index(other)
        return path([corners[index], corners[(index + 1) % len(corners)]])

    def grid_and_frame(self, joined: Collection[tuple[Point, ...]] = ()) -> tuple[str, str]:
        """No line runs between the cells of a joined pair, which has the earlier one first."""
        board = self.board
        if board.tiling is SQUARES and not (board.holes or joined):
            lines = [f"M0 {row * CELL}h{self.width:g}" for row in range(1, board.rows)]
            lines += [f"M{col * CELL} 0v{self.height:g}" for col in range(1, board.cols)]
            return "".join(lines), f"M0 0H{self.width:g}V{self.height:g}H0Z"
        pairs = [(cell, near) for cell in board.cells for near in board.across_edges(cell)]
        inner = (self.edge(a, b) for a, b in pairs if board.has(b) and a < b and (a, b) not in joined)
        return "".join(inner), "".join(self.edge(cell, near) for cell, near in pairs if not board.has(near))

    def enclosed_holes(self) -> list[Cell]:
        """These would look like white cells."""
        board = self.board
        areas = groups(sorted(board.holes), board.across_edges)
        closed = (x for x in areas if all(board.has(n) or n in board.holes for h in x for n in board.across_edges(h)))
        return sorted(hole for area in closed for hole in area)


def path(pixels: Iterable[Pixel]) -> str:
    return "M" + "L".join(f"{_short(x)} {_short(y)}" for x, y in pixels)


@lru_cache(maxsize=4096)
def _short(number: float) -> str:
    """A grid has few coordinates, and each many times. Adding 0 drops the sign of -0."""
    return f"{round(number, 2) + 0:g}"
