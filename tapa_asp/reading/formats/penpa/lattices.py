"""How Penpa+ numbers the cells, corners and edges of each kind of grid."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import NamedTuple, Self

from ....model.board import LONGEST_SIDE, Board
from ....model.tilings import HEXAGONS, SQUARES, TRIANGLES, Tiling


class Side(NamedTuple):
    """Of a cell."""

    start: int
    middle: int
    neighbour: int


class Lattice(ABC):
    """Each kind of point has a range of numbers of its own, row by row."""

    kind: str
    tiling: Tiling
    longest = 20
    pixels = 38
    unit = 1.0
    """What Penpa+ calls the size of a cell, in our cell widths."""

    def __init__(self, nx: int, ny: int, width: int, height: int) -> None:
        self.nx, self.ny, self.width, self.size = nx, ny, width, width * height

    @classmethod
    @abstractmethod
    def of(cls, nx: int, ny: int) -> Self:
        """From the two sizes in a link's header."""

    @classmethod
    @abstractmethod
    def holding(cls, board: Board, margins: Sequence[int]) -> tuple[Self, int, int]:
        """With the line and the column of r0c0. The margins are at the top, bottom, left and right."""

    @abstractmethod
    def sides(self, cell: int) -> list[Side]:
        """In the order of our tiling's polygon."""

    @abstractmethod
    def nooks(self, cell: int) -> list[int]:
        """Places for small texts."""

    def has(self, line: int, column: int) -> bool:
        return 0 <= column < self.width

    def place(self, cell: int) -> tuple[int, int]:
        return divmod(cell, self.width)

    def number(self, line: int, column: int) -> int:
        return line * self.width + column


class Squares(Lattice):
    kind, tiling, longest = "square", SQUARES, LONGEST_SIDE

    @classmethod
    def of(cls, nx: int, ny: int) -> Self:
        # Two hidden cells lie on each side.
        return cls(nx, ny, nx + 4, ny + 4)

    @classmethod
    def holding(cls, board: Board, margins: Sequence[int]) -> tuple[Self, int, int]:
        top, bottom, left, right = margins
        return cls.of(board.cols + left + right, board.rows + top + bottom), top + 1, left + 1

    def sides(self, cell: int) -> list[Side]:
        width, corner, bottom, right = self.width, self.size + cell, 2 * self.size + cell, 3 * self.size + cell
        return [
            Side(corner - width - 1, bottom - width, cell - width),
            Side(corner - width, right, cell + 1),
            Side(corner, bottom, cell + width),
            Side(corner - 1, right - 1, cell - 1),
        ]

    def nooks(self, cell: int) -> list[int]:
        """Top left, top right, bottom left, bottom right."""
        return [4 * (self.size + cell) + index for index in range(4)]

    @property
    def centre(self) -> int:
        """A cell, a corner or an edge."""
        kind = {(1, 1): 0, (0, 0): 1, (0, 1): 2, (1, 0): 3}[self.ny % 2, self.nx % 2]
        return self.number((self.ny + 1) // 2 + 1, (self.nx + 1) // 2 + 1) + kind * self.size


class Hexagons(Lattice):
    kind, tiling = "hex", HEXAGONS

    @classmethod
    def of(cls, nx: int, ny: int) -> Self:
        return cls(nx, ny, 3 * nx + 1, 3 * nx + 1)

    @classmethod
    def holding(cls, board: Board, margins: Sequence[int]) -> tuple[Self, int, int]:
        top, bottom, left, right = (max(margin, 1) for margin in margins)
        # Penpa+ shifts its odd lines, so our first row needs an even one.
        line = top | 1
        side = (max(line + board.rows + bottom, left + board.cols + right) + 3) // 3
        return cls.of(side, side), line, left

    def sides(self, cell: int) -> list[Side]:
        size, odd = self.size, cell // self.width % 2
        above, below = cell - self.width + odd, cell + self.width + odd
        return [
            Side(2 * size + above, 3 * size + above, above),
            Side(size + above, 5 * size + cell, cell + 1),
            Side(2 * size + cell + 1, 4 * size + cell, below),
            Side(size + cell, 3 * size + cell, below - 1),
            Side(2 * size + cell, 5 * size + cell - 1, cell - 1),
            Side(size + above - 1, 4 * size + above - 1, above - 1),
        ]

    def nooks(self, cell: int) -> list[int]:
        return [6 * (self.size + cell) + index for index in range(6)]


class Triangles(Lattice):
    """The corners come first. Below each lies a triangle that points up, and left of that one that points down."""

    kind, tiling, pixels, unit = "tri", TRIANGLES, 66, 2 * TRIANGLES.step

    @classmethod
    def of(cls, nx: int, ny: int) -> Self:
        return cls(nx, ny, nx * 4 // 3 + 4, nx * 4 // 3 + 4)

    @classmethod
    def holding(cls, board: Board, margins: Sequence[int]) -> tuple[Self, int, int]:
        top, bottom, left, right = (max(margin, 1) for margin in margins)
        column = left + 2 + (top + left) % 2
        width = max(top + board.rows + bottom + 2, (column + board.cols + right + 5) // 2)
        side = max((3 * (width - 4) + 3) // 4, 2)
        return cls.of(side, side), top, column

    def has(self, line: int, column: int) -> bool:
        return 0 <= line < self.width and 0 <= column < 2 * self.width - 1

    def place(self, cell: int) -> tuple[int, int]:
        kind, corner = divmod(cell, self.size)
        line, index = divmod(corner, self.width)
        return line, 2 * index + line % 2 - {1: 0, 2: 1}[kind]

    def number(self, line: int, column: int) -> int:
        down = (line + column) % 2
        return (1 + down) * self.size + line * self.width + (column - line % 2 + down) // 2

    def sides(self, cell: int) -> list[Side]:
        size, corner = self.size, cell % self.size
        below = corner + self.width + corner // self.width % 2
        if cell < 2 * size:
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

    def nooks(self, cell: int) -> list[int]:
        """Six of them lie round each corner."""
        turns = (3, 0, 1) if cell < 2 * self.size else (5, 4, 2)
        return [12 * self.size + 6 * side.start + turn for side, turn in zip(self.sides(cell), turns, strict=True)]


LATTICES: dict[str, type[Lattice]] = {
    **{"square": Squares, "sudoku": Squares, "kakuro": Squares},
    **{"hex": Hexagons, "tri": Triangles},
}
