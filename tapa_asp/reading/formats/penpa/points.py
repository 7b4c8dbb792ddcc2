"""The board of a Penpa+ link: which point number is which cell, edge or corner."""

from collections.abc import Collection, Iterator, Sequence
from itertools import product
from math import ceil, dist, floor
from typing import NamedTuple

from ....model.board import Board, Cell, check_size
from ....model.errors import InputError
from ....model.messages import Place, quoted
from ....model.tilings import HEXAGONS, SQUARES, TRIANGLES, Point, Position
from .lattices import LATTICES, Lattice

_GRID_NAMES = {"iso": "isometric (cube)"}
_QUARTERS = ((-0.25, -0.25), (0.25, -0.25), (-0.25, 0.25), (0.25, 0.25))


class Edge(NamedTuple):
    cells: tuple[Cell, Cell]
    """The earlier one first."""
    middle: str
    border_key: str
    link_key: str


def line_key(one: int, other: int) -> str:
    return f"{min(one, other)},{max(one, other)}"


class Points:
    """A board on a lattice. Point numbers are strings, as in the link."""

    def __init__(self, lattice: Lattice, board: Board, positions: dict[int, Cell]) -> None:
        """`positions` includes holes and the margin."""
        self.lattice, self.board, self._positions = lattice, board, positions
        self.number = {cell: str(number) for number, cell in positions.items()}
        self.cell = {str(number): cell for number, cell in positions.items() if board.has(cell)}
        edges = (edge for cell in self.cell.values() for edge in self.edges_of(cell) if edge.cells[0] == cell)
        self.edges = [edge for edge in edges if board.has(edge.cells[1])]

    def edges_of(self, cell: Cell) -> Iterator[Edge]:
        """Also those to a hole or the margin."""
        number = int(self.number[cell])
        sides = self.lattice.sides(number)
        for (start, middle, other), following in zip(sides, [*sides[1:], sides[0]], strict=True):
            if near := self._positions.get(other):
                cells = (cell, near) if cell < near else (near, cell)
                yield Edge(cells, str(middle), line_key(start, following.start), line_key(number, other))

    def at(self, point: Point) -> int:
        """The nearest that Penpa+ has, on a board that is not turned."""
        if (cell := (int(point[0]), int(point[1]))) == point:
            return int(self.number[cell])
        rows, cols = ({floor(x), ceil(x)} for x in point)
        return self.nearest(self.board.tiling.middle(point), list(product(rows, cols)))[0]

    def nearest(self, position: Position, cells: Collection[Cell]) -> tuple[int, Position]:
        """Among the points of these cells."""
        found = (pair for cell in cells for pair in self._points_of(cell))
        return min(found, key=lambda pair: (round(dist(pair[1], position), 4), pair[0]))

    def _points_of(self, cell: Cell) -> Iterator[tuple[int, Position]]:
        number, tiling = int(self.number[cell]), self.board.tiling
        (x, y), corners = tiling.centre(cell), tiling.polygon(cell)
        yield number, (x, y)
        for side, start, end in zip(self.lattice.sides(number), corners, [*corners[1:], corners[0]], strict=True):
            yield side.start, start
            yield side.middle, ((start[0] + end[0]) / 2, (start[1] + end[1]) / 2)
        if tiling is SQUARES:
            yield from zip(self.lattice.nooks(number), ((x + dx, y + dy) for dx, dy in _QUARTERS), strict=True)


def refuse_other_grids(kind: str, place: Place) -> None:
    if kind[:1].isdigit():
        raise InputError("this link has the first Penpa layout. Open it in Penpa+ and share it again.", place)
    if kind not in LATTICES:
        name = _GRID_NAMES.get(kind, quoted(kind))
        reason = f"this Penpa+ puzzle is on a {name} grid. Only squares, hexagons and triangles can be read."
        raise InputError(reason, place)


def read_points(header: Sequence[str], cells: Collection[int], frame: Collection[int], place: Place) -> Points:
    """Squares lie as the screen shows them. `frame` has further points that the grid's rectangle must take in."""
    lattice = LATTICES[header[0]].of(int(header[1]), int(header[2]))
    tiling, places = lattice.tiling, [lattice.place(number) for number in [*cells, *frame]]
    turns, part_turn = divmod(int(float(header[4])) % 360, 90) if tiling is SQUARES else (0, 0)
    if part_turn:
        raise InputError(f"this Penpa+ grid is turned by {header[4]} degrees. Expected quarter turns.", place)
    across, down = (-1 if flag == "-1" and tiling is SQUARES else 1 for flag in header[5:7])
    is_top_shifted = tiling is HEXAGONS and min(places)[0] % 2

    def seen(row: int, col: int) -> Cell:
        for _ in range(turns):
            row, col = col, -row
        # Penpa+ shifts its odd rows, and we shift every second row of the grid.
        return row * down, col * across + (row % 2 if is_top_shifted else 0)

    rows, cols = zip(*(seen(*where) for where in places), strict=True)
    # Our first triangle points up.
    top, left = min(rows), min(cols) - ((min(rows) + min(cols)) % 2 if tiling is TRIANGLES else 0)
    height, width = max(rows) - top + 1, max(cols) - left + 1
    check_size(height, width, place)
    lines, columns = zip(*places, strict=True)
    nearby = product(range(min(lines) - 1, max(lines) + 2), range(min(columns) - 2, max(columns) + 3))
    shown = {lattice.number(*where): seen(*where) for where in nearby if lattice.has(*where)}
    positions = {number: (row - top + 1, col - left + 1) for number, (row, col) in shown.items()}
    holes = frozenset(Board(height, width).positions) - {positions[number] for number in cells}
    return Points(lattice, Board(height, width, holes, tiling), positions)


def points_for(board: Board, margins: Sequence[int]) -> Points | None:
    """The margins are at the top, bottom, left and right. None if Penpa+ has no grid that large."""
    kind = next(kind for kind in LATTICES.values() if kind.tiling is board.tiling)
    lattice, line, column = kind.holding(board, margins)
    if max(lattice.nx, lattice.ny) > lattice.longest:
        return None
    top, bottom, left, right = (max(margin, 1) for margin in margins)
    around = product(range(1 - top, board.rows + bottom + 1), range(1 - left, board.cols + right + 1))
    return Points(lattice, board, {lattice.number(row + line, col + column): (row, col) for row, col in around})
