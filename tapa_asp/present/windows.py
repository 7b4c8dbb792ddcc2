"""A window is the part of a grid that a figure shows. A step on a large grid concerns only a few rows and columns."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator
from itertools import product
from typing import NamedTuple

from ..model.board import Board, Cell
from ..model.tilings import Point

_MOST_LINES_SHOWN_WHOLE = 12
_LEAST_LINES = 6


class Window(NamedTuple):
    rows: range
    cols: range

    @classmethod
    def whole(cls, board: Board) -> Window:
        return cls(range(1, board.rows + 1), range(1, board.cols + 1))

    @classmethod
    def around(cls, points: Collection[Point], board: Board) -> Window:
        """Return a window that has these points and their neighbours. A small board is shown whole."""
        if not points:
            return cls.whole(board)
        rows = _lines_around([row for row, _ in points], board.rows)
        cols = _lines_around([col for _, col in points], board.cols)
        return cls(rows, cols)

    def cells(self, margin: int = 0) -> Iterator[Cell]:
        """Yield its places, with those of so many further rows and columns on each side."""
        rows = range(self.rows.start - margin, self.rows.stop + margin)
        cols = range(self.cols.start - margin, self.cols.stop + margin)
        return product(rows, cols)

    def meets(self, points: Iterable[Point], board: Board, margin: float = 0.5) -> bool:
        """Tell whether a shape through these points may show. What is beside the board goes with the nearest cells."""
        rows, cols = zip(*points, strict=True)
        return _overlap(rows, self.rows, board.rows, margin) and _overlap(cols, self.cols, board.cols, margin)


def _lines_around(numbers: Collection[float], line_count: int) -> range:
    """Return the rows, or the columns, to show round those with these numbers."""
    if line_count <= _MOST_LINES_SHOWN_WHOLE:
        return range(1, line_count + 1)
    first = max(int(min(numbers)) - 1, 1)
    last = min(int(max(numbers)) + 1, line_count)
    while last - first + 1 < _LEAST_LINES:
        first = max(first - 1, 1)
        last = min(last + 1, line_count)
    return range(first, last + 1)


def _overlap(numbers: Collection[float], lines: range, line_count: int, margin: float) -> bool:
    is_before = lines[0] > 1 and max(numbers) < lines[0] - margin
    is_after = lines[-1] < line_count and min(numbers) > lines[-1] + margin
    return not (is_before or is_after)
