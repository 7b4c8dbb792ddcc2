"""Lays cells out as lines of text, with what rule files draw between them and beside them."""

from collections.abc import Sequence
from itertools import groupby
from math import floor
from typing import NamedTuple

from ..model.board import Board, Cell
from ..model.marks import COMPASS, LINK_GLYPHS
from ..model.shapes import Shape
from ..model.tilings import Point
from ..model.words import printable

_RESET = "\x1b[0m"
_ARROWS = dict(zip(((r, c) for r in (-1, 0, 1) for c in (-1, 0, 1)), "↖↑↗←•→↙↓↘", strict=True))
_WAYS = {step: way for way, step in COMPASS.items()}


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
    return printable(shape.value) if shape.kind in ("text", "note") else None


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


def other_signs(shapes: Sequence[Shape], board: Board) -> dict[Cell, str]:
    return {cell: sign for shape in shapes if (sign := _sign(shape)) and (cell := _cell_at(shape.points[0], board))}


class Canvas:
    def __init__(self, board: Board, rows: Sequence[Sequence[Field]], anchor: int, gap: int) -> None:
        """`anchor` is where a field has its first sign, and `gap` the least room between fields."""
        self._board, self._rows, self._anchor, self._gap = board, rows, anchor, gap
        self._field, self._is_staggered = len(rows[0][0].text), bool(board.tiling.stagger)
        self._step, self._pitch = self._field + gap, 1
        self._signs: dict[tuple[int, int], Field] = {}

    def lines(self, shapes: Sequence[Shape]) -> list[str]:
        if not (shapes or self._is_staggered):
            return [_line(row, " " * self._gap) for row in self._rows]
        self._make_room(shapes)
        for row, fields in enumerate(self._rows, 1):
            for col, field in enumerate(fields, 1):
                y, x = self._at((row, col))
                self._signs |= {
                    (y, x - self._anchor + i): field._replace(text=sign) for i, sign in enumerate(field.text)
                }
        for shape in sorted(shapes, key=lambda shape: shape.kind not in ("border", "line")):
            if shape.kind in ("border", "line"):
                self._stroke(shape)
            elif (text := _sign(shape)) and not _cell_at(shape.points[0], self._board):
                y, x = self._at(shape.points[0])
                start = x - len(text) + 1 if shape.points[0][1] < 1 else x
                self._signs |= {(y, start + i): Field(sign) for i, sign in enumerate(text)}
        left = min(x for _, x in self._signs)
        ys = [y for y, _ in self._signs]
        ends = dict(sorted(self._signs.keys()))
        return [
            _line([self._signs.get((y, x), Field(" ")) for x in range(left, ends.get(y, left) + 1)], "")
            for y in range(min(ys), max(ys) + 1)
        ]

    def _make_room(self, shapes: Sequence[Shape]) -> None:
        between = [_middle(shape) for shape in shapes if shape.kind != "line" or self._is_slanted(shape)]
        if any(col % 1 and 1 <= row <= self._board.rows for row, col in between):
            self._step = self._field + 1 + 2 * self._gap
        self._step += self._is_staggered and (self._step % 2 or 2 * (self._step < 4))
        self._pitch = 2 if any(row % 1 for row, _ in between) else 1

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
                self._put(y, between, "─")
        else:
            for between in range(top + 1, bottom):
                x = round(start + (end - start) * (between - top) / (bottom - top))
                self._put(between, x, "│" if start == end else "\\" if start < end else "/")

    def _put(self, y: int, x: int, sign: str) -> None:
        """Only where nothing stands yet."""
        if (field := self._signs.get((y, x), Field(" "))).text == " ":
            self._signs[y, x] = field._replace(text=sign)


def _middle(shape: Shape) -> Point:
    (row, col), (last_row, last_col) = shape.points[0], shape.points[0 if shape.kind == "arrow" else -1]
    return (row + last_row) / 2, (col + last_col) / 2


def _line(fields: Sequence[Field], gap: str) -> str:
    if not any(field.colour for field in fields):
        return gap.join(field.text for field in fields).rstrip()
    runs = groupby(fields, lambda field: field.colour)
    return "".join((colour or _RESET) + "".join(field.text for field in run) for colour, run in runs) + _RESET
