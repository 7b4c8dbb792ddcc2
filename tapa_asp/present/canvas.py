"""Lays cells out as lines of text, with what rule files draw between them and beside them."""

from collections.abc import Mapping, Sequence
from itertools import groupby, pairwise
from math import floor
from typing import NamedTuple

from ..model.board import Board, Cell
from ..model.marks import COMPASS, LINK_GLYPHS
from ..model.shapes import Shape
from ..model.tilings import TRIANGLES, Point
from ..model.words import printable

_RESET = "\x1b[0m"
_ARROWS = dict(zip(((r, c) for r in (-1, 0, 1) for c in (-1, 0, 1)), "↖↑↗←•→↙↓↘", strict=True))
_WAYS = {step: way for way, step in COMPASS.items()}
_RAISED = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")
_STROKES = ("border", "line", "join", "path")


class Field(NamedTuple):
    text: str
    colour: str = ""


def _heading(start: Point, end: Point) -> tuple[int, int]:
    return (end[0] > start[0]) - (end[0] < start[0]), (end[1] > start[1]) - (end[1] < start[1])


def _sign(shape: Shape) -> str | None:
    if shape.kind == "circle":
        return "●" if shape.value == "black" else "○"
    if shape.kind == "arrow":
        return _ARROWS[_heading(*shape.points)]
    if shape.kind == "note" and shape.value.isascii() and shape.value.isdigit():
        # Or it would read as a clue.
        return shape.value.translate(_RAISED)
    return printable(shape.value) if shape.kind in ("text", "note", "clue") else None


def _cell_at(point: Point, board: Board) -> Cell | None:
    cell = int(point[0]), int(point[1])
    return cell if cell == point and board.has(cell) else None


def line_signs(shapes: Sequence[Shape], board: Board) -> dict[Cell, str]:
    ways: dict[Cell, set[str]] = {}
    for shape in (shape for shape in shapes if shape.kind == "line"):
        for start, end in (shape.points, shape.points[::-1]):
            if cell := _cell_at(start, board):
                ways.setdefault(cell, set()).add("" if board.tiling.stagger else _WAYS.get(_heading(start, end), ""))
    return {cell: LINK_GLYPHS.get("".join(sorted(found, key="nesw".find)), "o") for cell, found in ways.items()}


def other_signs(shapes: Sequence[Shape], board: Board, clues: Mapping[Cell, str]) -> dict[Cell, str]:
    """A clue hides the other signs of its cell, but not a note. Arrows stand side by side."""
    signs, notes = dict(clues), {}
    for shape in shapes:
        if (sign := _sign(shape)) and (cell := _cell_at(shape.points[0], board)):
            if shape.kind == "note":
                notes[cell] = sign
            elif cell not in clues:
                signs[cell] = signs.get(cell, "") * (shape.kind == "arrow") + sign
    return signs | {cell: signs.get(cell, "") + note for cell, note in notes.items()}


def widest_outside(shapes: Sequence[Shape], board: Board) -> int:
    """Of the signs above and below the grid, which must not run together."""
    beyond = (shape for shape in shapes if not 0.5 <= shape.points[0][0] <= board.rows + 0.5)
    signs = [(shape.points[0], sign) for shape in beyond if (sign := _sign(shape))]
    points = {point for point, _ in signs}
    return max((len(sign) for (row, col), sign in signs if (row, col + 1) in points), default=0)


class Canvas:
    def __init__(self, board: Board, rows: Sequence[Sequence[Field]], anchor: int, gap: int) -> None:
        """`anchor` is where a field has its first sign, and `gap` the least room between fields."""
        self._board, self._rows, self._anchor, self._gap = board, rows, anchor, gap
        self._field, self._is_staggered = len(rows[0][0].text), bool(board.tiling.stagger)
        self._is_pointed = board.tiling is TRIANGLES
        self._step, self._pitch = self._field + gap, 1
        self._signs: dict[tuple[int, int], Field] = {}

    def lines(self, shapes: Sequence[Shape]) -> list[str]:
        if not (shapes or self._is_staggered or self._is_pointed):
            return [_line(row, " " * self._gap) for row in self._rows]
        shapes = [step for shape in shapes for step in _steps(shape)]
        self._make_room(shapes)
        for row, fields in enumerate(self._rows, 1):
            for col, field in enumerate(fields, 1):
                y, x = self._at((row, col))
                self._signs |= {
                    (y, x - self._anchor + i): field._replace(text=sign) for i, sign in enumerate(field.text)
                }
        for shape in sorted(shapes, key=lambda shape: shape.kind not in _STROKES):
            if shape.kind in _STROKES:
                self._stroke(shape)
            elif (text := _sign(shape)) and not _cell_at(shape.points[0], self._board):
                y, x = self._at(shape.points[0])
                start = x - len(text) + 1 if shape.points[0][1] < 1 else x
                self._signs |= {(y, start + i): Field(sign) for i, sign in enumerate(text)}
        if self._is_pointed:
            self._add_slopes()
        left = min(x for _, x in self._signs)
        ys = [y for y, _ in self._signs]
        ends = dict(sorted(self._signs.keys()))
        return [
            _line([self._signs.get((y, x), Field(" ")) for x in range(left, ends.get(y, left) + 1)], "")
            for y in range(min(ys), max(ys) + 1)
        ]

    def _make_room(self, shapes: Sequence[Shape]) -> None:
        between = [_middle(shape) for shape in shapes if shape.kind != "line" or self._is_slanted(shape)]
        if self._is_pointed or any(col % 1 and 1 <= row <= self._board.rows for row, col in between):
            self._step = self._field + 1 + 2 * self._gap
        self._step += self._is_staggered and (self._step % 2 or 2 * (self._step < 4))
        self._pitch = 2 if any(row % 1 for row, _ in between) else 1

    def _add_slopes(self) -> None:
        """The two sides of each triangle, which show the way that it points."""
        for row, col in self._board.cells:
            points_up = sum(down for _, down in self._board.tiling.outline((row, col))) > 0
            for side, sign in zip((-0.5, 0.5), "/\\" if points_up else "\\/", strict=True):
                self._put(*self._at((row, col + side)), sign)

    def _is_slanted(self, shape: Shape) -> bool:
        down, across = _heading(*shape.points)
        return bool(down and (across or self._is_staggered))

    def _at(self, point: Point) -> tuple[int, int]:
        row, col = point
        x = (col - 1 + self._board.tiling.shift(row)) * self._step + self._anchor
        if col % 1 == 0.5 and not (self._is_staggered and row % 1):
            x = (floor(col) - 1 + self._board.tiling.shift(row)) * self._step + (self._field + self._step - 1) // 2
        # What lies beside the grid stands apart from it.
        x += 2 * ((col > self._board.cols + 0.5) - (col < 0.5))
        return round((row - 1) * self._pitch), round(x)

    def _stroke(self, shape: Shape) -> None:
        (top, start), (bottom, end) = sorted(map(self._at, shape.points))
        y, x = self._at(_middle(shape))
        if shape.kind == "border" and top == bottom:
            self._put(y, x, "|")
        elif shape.kind == "border":
            before = (self._step - self._field) // 2 * (x > self._anchor)
            reach = (
                range(-1, 1)
                if self._is_staggered
                else range(-self._anchor - before, self._step - self._anchor - self._gap)
            )
            for offset in reach:
                self._put(y, x + offset, "-")
        elif top == bottom:
            for between in range(start + 1, end):
                self._put(y, between, "═" if shape.kind == "join" else "─")
        else:
            for between in range(top + 1, bottom):
                x = round(start + (end - start) * (between - top) / (bottom - top))
                self._put(between, x, "│║"[shape.kind == "join"] if start == end else "\\" if start < end else "/")

    def _put(self, y: int, x: int, sign: str) -> None:
        """Only where nothing stands yet."""
        if (field := self._signs.get((y, x), Field(" "))).text == " ":
            self._signs[y, x] = field._replace(text=sign)


def _steps(shape: Shape) -> list[Shape]:
    """A path is drawn from cell to cell. The caption has one that leaps."""
    if shape.kind != "path":
        return [shape]
    return [shape._replace(points=pair) for pair in pairwise(shape.points) if not leaps(*pair)]


def leaps(one: Point, other: Point) -> bool:
    return max(abs(one[0] - other[0]), abs(one[1] - other[1])) > 1


def _middle(shape: Shape) -> Point:
    (row, col), (last_row, last_col) = shape.points[0], shape.points[0 if shape.kind == "arrow" else -1]
    return (row + last_row) / 2, (col + last_col) / 2


def _line(fields: Sequence[Field], gap: str) -> str:
    if not any(field.colour for field in fields):
        return gap.join(field.text for field in fields).rstrip()
    runs = groupby(fields, lambda field: field.colour)
    return "".join((colour or _RESET) + "".join(field.text for field in run) for colour, run in runs) + _RESET
