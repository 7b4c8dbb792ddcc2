"""Lay cells out as lines of text, with what rule files draw between them and beside them."""

from collections.abc import Sequence
from itertools import groupby, pairwise
from math import floor
from typing import NamedTuple

from ..model.board import Board
from ..model.shapes import Shape
from ..model.tilings import TRIANGLES, Point
from .text_signs import cell_at, heading, sign_of
from .windows import Window

_RESET_COLOUR = "\x1b[0m"
_STROKES = ("border", "line", "band", "join", "path")
"""These kinds of shape run between cells, and all others stand at one place."""
_LEAST_STAGGERED_STEP = 4
_OUTSIDE_GAP = 2
"""What lies beside the grid stands this many characters further from it."""


class Field(NamedTuple):
    """This is the text of a cell, or one character of it."""

    text: str
    colour: str = ""
    """This is the escape sequence that sets the colours of a terminal."""


_BLANK = Field(" ")


class Canvas:
    """This is a sheet of characters, addressed by line `y` and column `x`."""

    def __init__(
        self, board: Board, rows: Sequence[Sequence[Field]], anchor: int, gap: int, window: Window | None = None
    ) -> None:
        """All fields have one width. `anchor` is where a field has its sign, and `gap` the least room between two.

        With a `window`, the fields are those of its cells, and its rows and columns are numbered.
        """
        self._board = board
        self._is_numbered = window is not None
        self._window = window or Window.whole(board)
        self._rows = rows
        self._anchor = anchor
        self._gap = gap
        self._field_width = len(rows[0][0].text)
        self._is_staggered = bool(board.tiling.stagger)
        self._has_triangles = board.tiling is TRIANGLES
        self._columns_per_cell = self._field_width + gap
        self._lines_per_cell = 1
        self._characters: dict[tuple[int, int], Field] = {}

    def lines(self, shapes: Sequence[Shape]) -> list[str]:
        """Return the grid as lines of text, with these shapes."""
        if not (shapes or self._is_numbered or self._is_staggered or self._has_triangles):
            return [_joined(row, " " * self._gap) for row in self._rows]
        shapes = [shape for shape in _with_paths_in_steps(shapes) if self._window.meets(shape.points, self._board)]
        self._make_room(shapes)
        self._write_cells()
        for shape in shapes:
            if shape.kind in _STROKES:
                self._draw_stroke(shape)
        for shape in shapes:
            if shape.kind not in _STROKES:
                self._write_sign(shape)
        if self._has_triangles:
            self._draw_slopes()
        if self._is_numbered:
            self._number_rows_and_columns()
        return self._as_lines()

    def _make_room(self, shapes: Sequence[Shape]) -> None:
        """Move the cells apart where something has to be drawn between them."""
        middles = [_middle(shape) for shape in shapes if shape.kind != "line" or self._is_slanted(shape)]
        is_between_columns = any(col % 1 and 1 <= row <= self._board.rows for row, col in middles)
        if self._has_triangles or is_between_columns:
            self._columns_per_cell = self._field_width + 1 + 2 * self._gap
        if self._is_staggered:
            # Every second row is shifted by half a cell, which must be a whole number of characters.
            if self._columns_per_cell % 2 == 1:
                self._columns_per_cell += 1
            else:
                self._columns_per_cell = max(self._columns_per_cell, _LEAST_STAGGERED_STEP)
        if any(row % 1 for row, _ in middles):
            self._lines_per_cell = 2

    def _is_slanted(self, line: Shape) -> bool:
        down, across = heading(*line.points)
        return down != 0 and (across != 0 or self._is_staggered)

    def _at(self, point: Point) -> tuple[int, int]:
        """Return the line and column of a point."""
        row, col = point
        step = self._columns_per_cell
        shift = self._board.tiling.shift(row)
        if col % 1 == 0.5 and not (self._is_staggered and row % 1):
            # The point lies in the middle of the room between two fields.
            x = (floor(col) - 1 + shift) * step + (self._field_width + step - 1) // 2
        else:
            x = (col - 1 + shift) * step + self._anchor
        if col > self._board.cols + 0.5:
            x += _OUTSIDE_GAP
        elif col < 0.5:
            x -= _OUTSIDE_GAP
        return round((row - 1) * self._lines_per_cell), round(x)

    def _write_cells(self) -> None:
        for row, fields in zip(self._window.rows, self._rows, strict=True):
            for col, field in zip(self._window.cols, fields, strict=True):
                y, x = self._at((row, col))
                self._write(y, x - self._anchor, field)

    def _write_sign(self, shape: Shape) -> None:
        """Write a sign that stands between cells or beside the grid. Those in a cell are part of its field."""
        text = sign_of(shape)
        point = shape.points[0]
        if not text or cell_at(point, self._board):
            return
        y, x = self._at(point)
        if point[1] < 1:
            # A text on the left ends at its point, so that it does not run into the grid.
            x -= len(text) - 1
        self._write(y, x, Field(text))

    def _draw_stroke(self, shape: Shape) -> None:
        (top, start), (bottom, end) = sorted(self._at(point) for point in shape.points)
        is_level = top == bottom
        if shape.kind == "border":
            self._draw_border(_middle(shape), is_upright=is_level)
        elif is_level:
            for x in range(start + 1, end):
                self._put(top, x, "═" if shape.kind == "join" else "─")
        else:
            if start < end:
                character = "\\"
            elif start > end:
                character = "/"
            else:
                character = "║" if shape.kind == "join" else "│"
            for y in range(top + 1, bottom):
                x = round(start + (end - start) * (y - top) / (bottom - top))
                self._put(y, x, character)

    def _draw_border(self, middle: Point, *, is_upright: bool) -> None:
        y, x = self._at(middle)
        if is_upright:
            self._put(y, x, "|")
            return
        if self._is_staggered:
            columns = range(x - 1, x + 1)
        else:
            field_start = x - self._anchor
            first = field_start
            if field_start > 0:
                # The border reaches back to meet that of the cell on its left.
                first -= (self._columns_per_cell - self._field_width) // 2
            columns = range(first, field_start + self._columns_per_cell - self._gap)
        for column in columns:
            self._put(y, column, "-")

    def _draw_slopes(self) -> None:
        """Draw the two sides of each triangle, which show the way that it points."""
        for row, col in filter(self._board.has, self._window.cells()):
            points_up = sum(down for _, down in self._board.tiling.outline((row, col))) > 0
            left, right = ("/", "\\") if points_up else ("\\", "/")
            self._put(*self._at((row, col - 0.5)), left)
            self._put(*self._at((row, col + 0.5)), right)

    def _number_rows_and_columns(self) -> None:
        """Name the rows to the left of all else, and the columns above all else."""
        rows, cols = self._window
        top = min(y for y, _ in self._characters)
        left = min(x for _, x in self._characters)
        width = len(f"r{rows[-1]} ")
        for row in rows:
            y, _ = self._at((row, cols[0]))
            self._write(y, left - width, Field(f"r{row}"))
        has_room_for_letters = len(f"c{cols[-1]} ") <= self._columns_per_cell
        for col in cols:
            _, x = self._at((rows[0], col))
            name = f"c{col}" if has_room_for_letters else str(col)
            self._write(top - 1, x - (len(name) - 1) // 2, Field(name))

    def _write(self, y: int, x: int, field: Field) -> None:
        """Write a text from this place on, over whatever stands there."""
        for column, character in enumerate(field.text, x):
            self._characters[y, column] = Field(character, field.colour)

    def _put(self, y: int, x: int, character: str) -> None:
        """Put a character where nothing stands yet. It takes the colour of that place."""
        present = self._characters.get((y, x), _BLANK)
        if present.text == " ":
            self._characters[y, x] = Field(character, present.colour)

    def _as_lines(self) -> list[str]:
        left = min(x for _, x in self._characters)
        last_column: dict[int, int] = {}
        for y, x in self._characters:
            last_column[y] = max(x, last_column.get(y, x))
        lines = []
        for y in range(min(last_column), max(last_column) + 1):
            columns = range(left, last_column.get(y, left) + 1)
            lines.append(_joined([self._characters.get((y, x), _BLANK) for x in columns], ""))
        return lines


def leaps(one: Point, other: Point) -> bool:
    """Tell whether a step of a path joins cells that do not touch."""
    return max(abs(one[0] - other[0]), abs(one[1] - other[1])) > 1


def _with_paths_in_steps(shapes: Sequence[Shape]) -> list[Shape]:
    """Cut each path into its steps. A leap is not drawn, and the text below the grid lists such a path."""
    found = []
    for shape in shapes:
        if shape.kind == "path":
            found += [shape._replace(points=step) for step in pairwise(shape.points) if not leaps(*step)]
        else:
            found.append(shape)
    return found


def _middle(shape: Shape) -> Point:
    """Return the point halfway along a shape. An arrow is a sign, which stands at its start."""
    if shape.kind == "arrow":
        return shape.points[0]
    first_row, first_col = shape.points[0]
    last_row, last_col = shape.points[-1]
    return (first_row + last_row) / 2, (first_col + last_col) / 2


def _joined(fields: Sequence[Field], gap: str) -> str:
    """Return a line of fields. Coloured ones have no gap between them, and set each colour once."""
    if not any(field.colour for field in fields):
        return gap.join(field.text for field in fields).rstrip()
    parts = []
    for colour, run in groupby(fields, lambda field: field.colour):
        parts.append(colour or _RESET_COLOUR)
        parts += [field.text for field in run]
    return "".join(parts) + _RESET_COLOUR
