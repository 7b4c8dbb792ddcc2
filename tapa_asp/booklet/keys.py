"""What a booklet shows of its answer keys: the arrows at their rows and columns, and how to read them."""

from collections.abc import Iterable, Sequence

from ..model.answer_keys import KeyLine
from ..model.board import Board
from ..model.shapes import Shape
from ..present.figure import Figure
from .lessons import Lesson

# These are measured in rows or columns. The middle of the first is at 1.
_GRID_EDGE = 0.5
_TIP = 0.2
_LENGTH = 0.55
# An arrow keeps this far from whatever the rules draw beside the grid, such as outside clues.
_CLEARANCE = 0.5

_ONLY_ROWS = "Write a key for each row with an arrow, from the top, with commas between them. Read a row from the left."
_ROWS_AND_COLUMNS = (
    "Write a key for each line with an arrow, with commas between them: first the rows from the top, and then the "
    "columns from the left. Read a row from the left, and a column from the top."
)


def usual_key_rule(keys: Sequence[tuple[Board, Sequence[KeyLine]]], lessons: Sequence[Lesson]) -> str | None:
    """Return how a solver writes the answer keys, or None if there are none. Some variants may be exceptions."""
    if not any(lines for _, lines in keys):
        return None
    boards_with_columns = [board for board, lines in keys if any(line.is_column for line in lines)]

    sentences = [_ROWS_AND_COLUMNS if boards_with_columns else _ONLY_ROWS]
    if any(board.tiling.stagger for board in boards_with_columns):
        sentences.append("A column of hexagons zigzags: it has the cells below its arrow and half a cell to the right.")
    if any(lines and board.grids > 1 for board, lines in keys):
        sentences.append("A row runs through all grids of its puzzle.")
    exception = ", unless its variant says otherwise" if any(lesson.key_rule for lesson in lessons) else ""
    sentences.append(f"The key of a line is the lengths of its shaded runs{exception}.")
    sentences.append("For a length of 10 or more write its last digit, and for a line with nothing to write, 0.")
    return " ".join(sentences)


def with_key_arrows(figure: Figure, lines: Sequence[KeyLine]) -> Figure:
    """Return an illustrated figure with an arrow at each line of its answer key."""
    shapes = figure.illustration.shapes
    arrows = key_arrows(figure.puzzle.board, lines, shapes)
    return figure._replace(illustration=figure.illustration._replace(shapes=[*shapes, *arrows]))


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
