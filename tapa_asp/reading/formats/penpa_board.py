"""The board of a Penpa+ link: which point number is which cell."""

from __future__ import annotations

from itertools import accumulate

from ...model.board import Cell
from ...model.errors import InputError, Place, quoted
from ...model.puzzle import check_size

_SQUARE_GRIDS = ("square", "sudoku", "kakuro")
_GRID_NAMES = {"hex": "hexagonal", "tri": "triangular", "iso": "isometric (cube)"}
# Penpa+ keeps two hidden cells on each side of the board.
_HIDDEN = 4


def point(cell: Cell, cols: int) -> int:
    return (cell[0] + 1) * (cols + _HIDDEN) + cell[1] + 1


def centre_point(rows: int, cols: int) -> int:
    """The middle of the board, which is a cell, a corner or an edge; each kind has its own range of numbers."""
    kind = {(1, 1): 0, (0, 0): 1, (0, 1): 2, (1, 0): 3}[rows % 2, cols % 2]
    return point(((rows + 1) // 2, (cols + 1) // 2), cols) + kind * (rows + _HIDDEN) * (cols + _HIDDEN)


def refuse_other_grids(kind: str, place: Place) -> None:
    if kind[:1].isdigit():
        raise InputError("this link has the first Penpa layout. Open it in Penpa+ and share it again.", place)
    if kind not in _SQUARE_GRIDS:
        name = _GRID_NAMES.get(kind, quoted(kind))
        raise InputError(f"this Penpa+ puzzle is on a {name} grid. Only square grids can be read.", place)


def read_board(header: list[str], steps: list[int], place: Place) -> dict[str, Cell]:
    """Each point of the board as the cell that it is on the screen."""
    if len(steps) > 10**5:
        check_size(int(header[2]), int(header[1]), place)
    spots = {str(number): divmod(number, int(header[1]) + _HIDDEN) for number in accumulate(steps)}
    turns, part_turn = divmod(int(float(header[4])) % 360, 90)
    if part_turn:
        raise InputError(f"this Penpa+ grid is turned by {header[4]} degrees. Expected quarter turns.", place)
    for _ in range(turns):
        spots = {number: (col, -row) for number, (row, col) in spots.items()}
    across, down = (-1 if flag == "-1" else 1 for flag in header[5:7])
    spots = {number: (row * down, col * across) for number, (row, col) in spots.items()}
    top, left = min(row for row, _ in spots.values()), min(col for _, col in spots.values())
    board = {number: (row - top + 1, col - left + 1) for number, (row, col) in spots.items()}
    rows, cols = max(row for row, _ in board.values()), max(col for _, col in board.values())
    check_size(rows, cols, place)
    if len(board) != rows * cols:
        raise InputError("this Penpa+ board is not a full rectangle: cells were added or removed.", place)
    return board
