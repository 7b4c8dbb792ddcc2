"""The board of a Penpa+ link: which point number is which cell, edge or corner."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from typing import NamedTuple

from ....model.board import Board, Cell, check_size
from ....model.errors import InputError
from ....model.messages import Place, quoted
from ....model.tilings import HEXAGONS, SQUARES

_SQUARE_GRIDS = ("square", "sudoku", "kakuro")
_GRID_NAMES = {"tri": "triangular", "iso": "isometric (cube)"}
# Penpa+ keeps two hidden cells on each side of a board of squares.
_HIDDEN = 4
LONGEST_HEXAGON_SIDE = 20


class Lattice(NamedTuple):
    """All points that Penpa+ numbers. The cells come first, row by row; each other kind has a range as long."""

    width: int
    height: int
    hexagons: bool

    @classmethod
    def of(cls, kind: str, nx: int, ny: int) -> Lattice:
        return cls(3 * nx + 1, 3 * nx + 1, True) if kind == "hex" else cls(nx + _HIDDEN, ny + _HIDDEN, False)

    @property
    def corners(self) -> int:
        """Places for small texts in a cell."""
        return 6 if self.hexagons else 4

    def edges(self, cell: int) -> list[tuple[int, int, str]]:
        """For each later neighbour of a cell: its number, their edge's middle, and the key of a border there."""
        width, size = self.width, self.width * self.height
        if not self.hexagons:
            corner = size + cell
            right, below = (cell + 1, 3 * size + cell, corner - width), (cell + width, 2 * size + cell, corner - 1)
            return [(other, middle, f"{end},{corner}") for other, middle, end in (right, below)]
        odd = cell // width % 2
        upper_right, lower_right = size + cell - width + odd, 2 * size + cell + 1
        bottom, lower_left = size + cell, 2 * size + cell
        return [
            (cell + 1, 5 * size + cell, f"{upper_right},{lower_right}"),
            (cell + width + odd, 4 * size + cell, f"{bottom},{lower_right}"),
            (cell + width + odd - 1, 3 * size + cell, f"{bottom},{lower_left}"),
        ]


class Edge(NamedTuple):
    cells: tuple[Cell, Cell]
    """The earlier one first."""
    middle: str
    border_key: str
    link_key: str


class Points:
    """A board on a lattice. Point numbers are strings, as in the link."""

    def __init__(self, lattice: Lattice, board: Board, positions: dict[int, Cell]) -> None:
        """`positions` includes holes and the margin."""
        self.lattice, self.board = lattice, board
        self.position = {str(number): cell for number, cell in positions.items()}
        self.number = {cell: str(number) for number, cell in positions.items()}
        self.cell = {number: cell for number, cell in self.position.items() if board.has(cell)}
        self.edges = [
            Edge((min(cell, near), max(cell, near)), str(middle), key, f"{number},{other}")
            for number, cell in self.cell.items()
            for other, middle, key in lattice.edges(int(number))
            if (near := self.cell.get(str(other)))
        ]

    def corner(self, cell: Cell, index: int) -> str:
        width, height, _ = self.lattice
        return str(self.lattice.corners * (width * height + int(self.number[cell])) + index)


def refuse_other_grids(kind: str, place: Place) -> None:
    if kind[:1].isdigit():
        raise InputError("this link has the first Penpa layout. Open it in Penpa+ and share it again.", place)
    if kind not in (*_SQUARE_GRIDS, "hex"):
        name = _GRID_NAMES.get(kind, quoted(kind))
        raise InputError(f"this Penpa+ puzzle is on a {name} grid. Only squares and hexagons can be read.", place)


def read_points(header: Sequence[str], cells: Collection[int], frame: Collection[int], place: Place) -> Points:
    """Squares lie as the screen shows them. `frame` has further points that the grid's rectangle must take in."""
    lattice = Lattice.of(header[0], int(header[1]), int(header[2]))
    turns, part_turn = (0, 0) if lattice.hexagons else divmod(int(float(header[4])) % 360, 90)
    if part_turn:
        raise InputError(f"this Penpa+ grid is turned by {header[4]} degrees. Expected quarter turns.", place)
    across, down = (-1 if flag == "-1" and not lattice.hexagons else 1 for flag in header[5:7])
    is_top_shifted = lattice.hexagons and min([*cells, *frame]) // lattice.width % 2

    def seen(number: int) -> Cell:
        row, col = divmod(number, lattice.width)
        for _ in range(turns):
            row, col = col, -row
        # Penpa+ shifts its odd rows, and we shift every second row of the grid.
        return row * down, col * across + (row % 2 if is_top_shifted else 0)

    rows, cols = zip(*map(seen, [*cells, *frame]), strict=True)
    top, left, height, width = min(rows), min(cols), max(rows) - min(rows) + 1, max(cols) - min(cols) + 1
    check_size(height, width, place)
    lines, columns = zip(*(divmod(number, lattice.width) for number in [*cells, *frame]), strict=True)
    nearby = (
        line * lattice.width + column
        for line in range(min(lines) - 1, max(lines) + 2)
        for column in range(max(min(columns) - 2, 0), min(max(columns) + 3, lattice.width))
    )
    positions = {number: (seen(number)[0] - top + 1, seen(number)[1] - left + 1) for number in nearby}
    holes = frozenset(Board(height, width).positions) - {positions[number] for number in cells}
    return Points(lattice, Board(height, width, holes, HEXAGONS if lattice.hexagons else SQUARES), positions)


def points_for(board: Board, margins: Sequence[int]) -> tuple[Points, int, int]:
    """With the two sizes that the link's header gives. The margins are at the top, bottom, left and right."""
    is_hex = board.tiling is HEXAGONS
    top, bottom, left, right = (0, 0, 0, 0) if is_hex else margins
    side = (max(board.rows, board.cols) + 5) // 3
    nx, ny = (side, side) if is_hex else (board.cols + left + right, board.rows + top + bottom)
    lattice = Lattice.of("hex" if is_hex else "square", nx, ny)
    around = ((row, col) for row in range(board.rows + 2) for col in range(board.cols + 2))
    return Points(lattice, board, {(r + top + 1) * lattice.width + c + left + 1: (r, c) for r, c in around}), nx, ny


def centre_point(points: Points, nx: int, ny: int) -> int:
    """The middle of the picture. On squares it is a cell, a corner or an edge."""
    board, (width, height, hexagons) = points.board, points.lattice
    if hexagons:
        return int(points.number[(board.rows + 1) // 2, (board.cols + 2) // 2])
    kind = {(1, 1): 0, (0, 0): 1, (0, 1): 2, (1, 0): 3}[ny % 2, nx % 2]
    return ((ny + 1) // 2 + 1) * width + (nx + 1) // 2 + 1 + kind * width * height
