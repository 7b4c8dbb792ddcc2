"""Lay a board on a lattice, to know which point of a link is which of our cells, edges and corners."""

from collections.abc import Collection, Iterator
from itertools import product
from math import ceil, dist, floor
from typing import NamedTuple

from ....model.board import Board, Cell, check_size
from ....model.errors import InputError
from ....model.messages import Place, quoted
from ....model.tilings import HEXAGONS, SQUARES, TRIANGLES, Point, Position
from .contents import View
from .lattices import LATTICES, Lattice, Margins, line_key

_GRID_NAMES = {"iso": "isometric (cube)"}
_NOTE_OFFSETS = ((-0.25, -0.25), (0.25, -0.25), (-0.25, 0.25), (0.25, 0.25))
"""The note points of a square lie this far from its centre."""
_DISTANCE_DIGITS = 4
"""Distances are rounded, so that a tie does not depend on floating-point error."""


class Edge(NamedTuple):
    cells: tuple[Cell, Cell]
    """The earlier cell comes first."""
    middle: str
    border_key: str
    """This is the key of a line along the edge."""
    link_key: str
    """This is the key of a line across the edge, between the centres of its cells."""


class Points:
    """This is a board on a lattice. Point numbers that serve as keys are strings, as they are in the link."""

    def __init__(self, lattice: Lattice, board: Board, positions: dict[int, Cell]) -> None:
        """`positions` has the cells by their numbers, with the holes and the margin."""
        self.lattice = lattice
        self.board = board
        self._positions = positions
        self.number = {cell: str(number) for number, cell in positions.items()}
        self.cell = {str(number): cell for number, cell in positions.items() if board.has(cell)}
        """Only the cells of the board are here."""
        self.edges: list[Edge] = []
        """These are the edges between two cells of the board."""
        for cell in self.cell.values():
            for edge in self.edges_of(cell):
                earlier, later = edge.cells
                if earlier == cell and board.has(later):
                    self.edges.append(edge)

    @property
    def corners(self) -> list[int]:
        """Return the points of the top left and the bottom right position, which may be holes."""
        last = (self.board.rows, self.board.cols)
        return [int(self.number[1, 1]), int(self.number[last])]

    def edges_of(self, cell: Cell) -> Iterator[Edge]:
        """Yield the edges of a cell, with those to a hole or the margin."""
        number = int(self.number[cell])
        sides = self.lattice.sides(number)
        for side, next_side in zip(sides, [*sides[1:], sides[0]], strict=True):
            neighbour = self._positions.get(side.neighbour)
            if neighbour is None:
                continue
            yield Edge(
                cells=(min(cell, neighbour), max(cell, neighbour)),
                middle=str(side.middle),
                border_key=line_key(side.start, next_side.start),
                link_key=line_key(number, side.neighbour),
            )

    def at(self, point: Point) -> int:
        """Return the number of the nearest point that Penpa+ has. The board must not be turned."""
        row, col = point
        cell = (int(row), int(col))
        if cell == point:
            return int(self.number[cell])
        cells = list(product({floor(row), ceil(row)}, {floor(col), ceil(col)}))
        number, _ = self.nearest(self.board.tiling.middle(point), cells)
        return number

    def nearest(self, target: Position, cells: Collection[Cell]) -> tuple[int, Position]:
        """Return the number and position of that point of these cells which is nearest to the target."""

        def distance_then_number(candidate: tuple[int, Position]) -> tuple[float, int]:
            number, position = candidate
            return round(dist(position, target), _DISTANCE_DIGITS), number

        candidates = (candidate for cell in cells for candidate in self._points_of(cell))
        return min(candidates, key=distance_then_number)

    def _points_of(self, cell: Cell) -> Iterator[tuple[int, Position]]:
        number = int(self.number[cell])
        tiling = self.board.tiling
        x, y = tiling.centre(cell)
        yield number, (x, y)
        corners = tiling.polygon(cell)
        for side, start, end in zip(self.lattice.sides(number), corners, [*corners[1:], corners[0]], strict=True):
            yield side.start, start
            yield side.middle, ((start[0] + end[0]) / 2, (start[1] + end[1]) / 2)
        if tiling is SQUARES:
            for note_point, (across, down) in zip(self.lattice.note_points(number), _NOTE_OFFSETS, strict=True):
                yield note_point, (x + across, y + down)


def lattice_type(kind: str, place: Place) -> type[Lattice]:
    """Return the lattice for the kind of grid that a link's header names, or refuse the link."""
    if kind[:1].isdigit():
        raise InputError("this link is from an early version of Penpa. Open it in Penpa+ and share it again.", place)
    if kind not in LATTICES:
        name = _GRID_NAMES.get(kind, quoted(kind))
        reason = f"this Penpa+ puzzle is on a {name} grid. Only squares, hexagons and triangles can be read."
        raise InputError(reason, place)
    return LATTICES[kind]


class _Orientation(NamedTuple):
    """This says how the lines and columns of a lattice become our rows and columns."""

    quarter_turns: int = 0
    is_mirrored_across: bool = False
    is_mirrored_down: bool = False
    shifts_odd_lines: bool = False
    """Penpa+ shifts its odd lines of hexagons and we shift every second row, which differs if the first line is odd."""

    def apply(self, row: int, col: int) -> Cell:
        for _ in range(self.quarter_turns):
            turned_row = col
            col = -row
            row = turned_row
        if self.shifts_odd_lines:
            col += row % 2
        if self.is_mirrored_across:
            col = -col
        if self.is_mirrored_down:
            row = -row
        return row, col


def _orientation(lattice: Lattice, view: View, first_line: int, place: Place) -> _Orientation:
    """Squares are read as the screen shows them, and other cells as if the view were not turned."""
    if lattice.tiling is not SQUARES:
        return _Orientation(shifts_odd_lines=lattice.tiling is HEXAGONS and first_line % 2 == 1)
    quarter_turns, rest = divmod(int(float(view.angle)) % 360, 90)
    if rest:
        raise InputError(f"this Penpa+ grid is turned by {view.angle} degrees. Expected quarter turns.", place)
    return _Orientation(quarter_turns, view.is_mirrored_across, view.is_mirrored_down)


def read_points(lattice: Lattice, view: View, cells: list[int], corners: Collection[int], place: Place) -> Points:
    """Return the board that has these cells. Its rectangle also takes in the points in `corners`."""
    places = [lattice.place(number) for number in [*cells, *corners]]
    lines, columns = zip(*places, strict=True)
    orientation = _orientation(lattice, view, min(lines), place)

    rows, cols = zip(*(orientation.apply(line, column) for line, column in places), strict=True)
    top = min(rows)
    left = min(cols)
    if lattice.tiling is TRIANGLES and (top + left) % 2 == 1:
        # Our first triangle points up.
        left -= 1
    height = max(rows) - top + 1
    width = max(cols) - left + 1
    check_size(height, width, place)

    # The positions reach a little past the board, where outside clues stand.
    positions = {}
    for line in range(min(lines) - 1, max(lines) + 2):
        for column in range(min(columns) - 2, max(columns) + 3):
            if lattice.has(line, column):
                row, col = orientation.apply(line, column)
                positions[lattice.number(line, column)] = (row - top + 1, col - left + 1)
    holes = frozenset(Board(height, width).positions) - {positions[number] for number in cells}
    return Points(lattice, Board(height, width, holes, lattice.tiling), positions)


def positions_with_margins(board: Board, margins: Margins) -> list[Cell]:
    """Return the positions of a board and of the margins round it."""
    rows = range(1 - margins.top, board.rows + margins.bottom + 1)
    cols = range(1 - margins.left, board.cols + margins.right + 1)
    return list(product(rows, cols))


def points_for(board: Board, margins: Margins) -> Points | None:
    """Lay a board on a lattice with these margins. Return None if Penpa+ has no grid that large."""
    kind = next(kind for kind in LATTICES.values() if kind.tiling is board.tiling)
    lattice, line, column = kind.holding(board, margins)
    if max(lattice.nx, lattice.ny) > lattice.longest:
        return None
    positions = {}
    for row, col in positions_with_margins(board, margins.at_least_one()):
        positions[lattice.number(row + line, col + column)] = (row, col)
    return Points(lattice, board, positions)
