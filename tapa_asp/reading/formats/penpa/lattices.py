"""Penpa+ gives a number to each cell, corner and edge of a grid. A lattice works those numbers out."""

import re
from abc import ABC, abstractmethod
from typing import NamedTuple, Self

from ....model.board import LONGEST_SIDE, Board
from ....model.tilings import HEXAGONS, SQUARES, TRIANGLES, Tiling


class Side(NamedTuple):
    """These are the points of one side of a cell."""

    start: int
    middle: int
    neighbour: int
    """This is the cell across the side."""


class Margins(NamedTuple):
    """This is the room round a board, in cells."""

    top: int
    bottom: int
    left: int
    right: int

    def at_least_one(self) -> "Margins":
        return Margins(*(max(margin, 1) for margin in self))


def line_key(one: int, other: int) -> str:
    """Return the key under which a layer keeps the line between two points."""
    return f"{min(one, other)},{max(one, other)}"


class Lattice(ABC):
    """Each kind of point has a range of `size` numbers of its own, which run line by line, `width` to a line."""

    kind: str
    """This is what the header of a link calls the grid."""
    tiling: Tiling
    longest = 20
    """Penpa+ allows no higher value of nx or ny."""
    pixels = 38
    """This is the usual size of a cell on the screen."""
    unit = 1.0
    """This is what Penpa+ calls the size of a cell, in our cell widths."""

    def __init__(self, nx: int, ny: int, width: int, height: int) -> None:
        self.nx = nx
        self.ny = ny
        self.width = width
        self.size = width * height

    @classmethod
    @abstractmethod
    def of(cls, nx: int, ny: int) -> Self:
        """Return the lattice that has these two sizes in a link's header."""

    @classmethod
    @abstractmethod
    def holding(cls, board: Board, margins: Margins) -> tuple[Self, int, int]:
        """Return a lattice with room for the board and its margins, and the line and column of r0c0 in it."""

    @abstractmethod
    def sides(self, cell: int) -> list[Side]:
        """Return the sides of a cell, in the order of our tiling's polygon."""

    @abstractmethod
    def note_points(self, cell: int) -> list[int]:
        """Return the points inside the corners of a cell, where small texts stand."""

    def has(self, line: int, column: int) -> bool:
        """Tell whether this place has a number, and does not wrap round into another line."""
        return 0 <= column < self.width

    def place(self, cell: int) -> tuple[int, int]:
        """Return the line and column of a cell."""
        return divmod(cell, self.width)

    def number(self, line: int, column: int) -> int:
        """Return the number of the cell at this place."""
        return line * self.width + column

    def split_line(self, key: str) -> list[str]:
        """Return the keys of the single steps that a line consists of. Penpa+ splits only lines on squares."""
        return [key]


class Squares(Lattice):
    """The ranges are the cells, their bottom right corners, their bottom edges, their right edges, and the notes."""

    kind = "square"
    tiling = SQUARES
    longest = LONGEST_SIDE

    @classmethod
    def of(cls, nx: int, ny: int) -> Self:
        # Two hidden cells lie on each side.
        return cls(nx, ny, nx + 4, ny + 4)

    @classmethod
    def holding(cls, board: Board, margins: Margins) -> tuple[Self, int, int]:
        nx = margins.left + board.cols + margins.right
        ny = margins.top + board.rows + margins.bottom
        return cls.of(nx, ny), margins.top + 1, margins.left + 1

    def sides(self, cell: int) -> list[Side]:
        width = self.width
        corner = self.size + cell
        bottom = 2 * self.size + cell
        right = 3 * self.size + cell
        return [
            Side(corner - width - 1, bottom - width, cell - width),
            Side(corner - width, right, cell + 1),
            Side(corner, bottom, cell + width),
            Side(corner - 1, right - 1, cell - 1),
        ]

    def note_points(self, cell: int) -> list[int]:
        """Return those at the top left, top right, bottom left and bottom right."""
        first = 4 * (self.size + cell)
        return list(range(first, first + 4))

    def split_line(self, key: str) -> list[str]:
        if not re.fullmatch(r"[0-9]+,[0-9]+", key):
            return [key]
        start, end = sorted(int(point) for point in key.split(","))
        if start // self.size != end // self.size:
            # The ends are points of different kinds, such as a cell and an edge.
            return [key]
        if start // self.width == end // self.width:
            step = 1
        elif start % self.width == end % self.width:
            step = self.width
        else:
            return [key]
        starts = range(start, end, step)
        if len(starts) > self.longest:
            return [key]
        return [line_key(point, point + step) for point in starts]

    @property
    def centre(self) -> int:
        """Return the point in the middle of the grid, which is a cell, a corner or an edge."""
        cell = self.number((self.ny + 1) // 2 + 1, (self.nx + 1) // 2 + 1)
        has_middle_row = self.ny % 2 == 1
        has_middle_column = self.nx % 2 == 1
        if has_middle_row and has_middle_column:
            return cell
        if has_middle_column:
            return 2 * self.size + cell
        if has_middle_row:
            return 3 * self.size + cell
        return self.size + cell


class Hexagons(Lattice):
    """The ranges are the cells, two of corners, the south-west, south-east and east edges, and the notes."""

    kind = "hex"
    tiling = HEXAGONS

    @classmethod
    def of(cls, nx: int, ny: int) -> Self:
        return cls(nx, ny, 3 * nx + 1, 3 * nx + 1)

    @classmethod
    def holding(cls, board: Board, margins: Margins) -> tuple[Self, int, int]:
        margins = margins.at_least_one()
        line = margins.top
        if line % 2 == 0:
            # Penpa+ shifts its odd lines, so our first row needs an even one.
            line += 1
        height = line + board.rows + margins.bottom
        width = margins.left + board.cols + margins.right
        side = max(height, width) // 3 + 1
        return cls.of(side, side), line, margins.left

    def sides(self, cell: int) -> list[Side]:
        size = self.size
        shift = cell // self.width % 2
        above_right = cell - self.width + shift
        above_left = above_right - 1
        below_right = cell + self.width + shift
        below_left = below_right - 1
        return [
            Side(2 * size + above_right, 3 * size + above_right, above_right),
            Side(size + above_right, 5 * size + cell, cell + 1),
            Side(2 * size + cell + 1, 4 * size + cell, below_right),
            Side(size + cell, 3 * size + cell, below_left),
            Side(2 * size + cell, 5 * size + cell - 1, cell - 1),
            Side(size + above_left, 4 * size + above_left, above_left),
        ]

    def note_points(self, cell: int) -> list[int]:
        first = 6 * (self.size + cell)
        return list(range(first, first + 6))


class Triangles(Lattice):
    """The ranges are the corners, the triangles that point up, those that point down, and three of edges.

    Below each corner lies a triangle that points up, and left of that one that points down.
    """

    kind = "tri"
    tiling = TRIANGLES
    pixels = 66
    unit = 2 * TRIANGLES.step

    @classmethod
    def of(cls, nx: int, ny: int) -> Self:
        width = nx * 4 // 3 + 4
        return cls(nx, ny, width, width)

    @classmethod
    def holding(cls, board: Board, margins: Margins) -> tuple[Self, int, int]:
        margins = margins.at_least_one()
        # Our first triangle points up, so its line and column must add up to an even number.
        column = margins.left + 2 + (margins.top + margins.left) % 2
        lines_needed = margins.top + board.rows + margins.bottom + 2
        corners_needed = (column + board.cols + margins.right + 5) // 2
        width = max(lines_needed, corners_needed)
        # This is the least side for which `of` gives that width.
        side = max((3 * (width - 4) + 3) // 4, 2)
        return cls.of(side, side), margins.top, column

    def has(self, line: int, column: int) -> bool:
        return 0 <= line < self.width and 0 <= column < 2 * self.width - 1

    def place(self, cell: int) -> tuple[int, int]:
        if not self.size <= cell < 3 * self.size:
            raise ValueError(f"the point {cell} is not a triangle")
        line, index = divmod(cell % self.size, self.width)
        column = 2 * index + line % 2
        if self._points_up(cell):
            return line, column
        return line, column - 1

    def number(self, line: int, column: int) -> int:
        if (line + column) % 2 == 0:
            return self.size + line * self.width + (column - line % 2) // 2
        # A triangle that points down has the corner of the one on its right.
        return self.size + self.number(line, column + 1)

    def sides(self, cell: int) -> list[Side]:
        size = self.size
        corner = cell % size
        below = corner + self.width + corner // self.width % 2
        if self._points_up(cell):
            return [
                Side(corner, 4 * size + corner, 2 * size + corner + 1),
                Side(below, 5 * size + below - 1, 2 * size + below),
                Side(below - 1, 3 * size + corner, 2 * size + corner),
            ]
        return [
            Side(corner - 1, 5 * size + corner - 1, size + below - 2 * self.width - 1),
            Side(corner, 3 * size + corner, size + corner),
            Side(below - 1, 4 * size + corner - 1, size + corner - 1),
        ]

    def note_points(self, cell: int) -> list[int]:
        # Six of these points lie round each corner, and one of the six is inside the cell.
        indexes = (3, 0, 1) if self._points_up(cell) else (5, 4, 2)
        return [12 * self.size + 6 * side.start + index for side, index in zip(self.sides(cell), indexes, strict=True)]

    def _points_up(self, cell: int) -> bool:
        return cell < 2 * self.size


LATTICES: dict[str, type[Lattice]] = {
    "square": Squares,
    "sudoku": Squares,
    "kakuro": Squares,
    "hex": Hexagons,
    "tri": Triangles,
}
