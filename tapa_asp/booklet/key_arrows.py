"""The arrows that point at the rows and columns of an answer key."""

from collections.abc import Iterable, Sequence

from ..model.answer_keys import KeyLine
from ..model.board import Board
from ..model.shapes import Shape

# These are measured in rows or columns. The middle of the first is at 1.
_GRID_EDGE = 0.5
_TIP = 0.3
_LENGTH = 0.55
# An arrow keeps this far from whatever the rules draw beside the grid, such as outside clues.
_CLEARANCE = 0.5


def key_arrows(board: Board, lines: Sequence[KeyLine], other_shapes: Sequence[Shape]) -> list[Shape]:
    """Return arrows that point at rows from the left and at columns from above, clear of the other shapes."""
    points = [point for shape in other_shapes for point in shape.points]
    tip_row = _tip_before(row for row, _ in points)
    tip_col = _tip_before(col for _, col in points)
    # Where rows are staggered, a point moves sideways with its row. This undoes that, so that arrows stand in line.
    shift = board.tiling.shift
    arrows = []
    for line in lines:
        if line.is_column:
            tail_row = tip_row - _LENGTH
            tail = (tail_row, line.number - shift(tail_row))
            tip = (tip_row, line.number - shift(tip_row))
        else:
            tail = (line.number, tip_col - shift(line.number) - _LENGTH)
            tip = (line.number, tip_col - shift(line.number))
        arrows.append(Shape("arrow", (tail, tip)))
    return arrows


def _tip_before(coordinates: Iterable[float]) -> float:
    """Return the row or column for the tip of an arrow, which lies before the grid and before all of these."""
    outside = [coordinate - _CLEARANCE for coordinate in coordinates if coordinate < _GRID_EDGE]
    return min([_TIP, *outside])
