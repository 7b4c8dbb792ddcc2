"""Lay out what guides the reader through the picture of a hint: its frame, its rulers, and the numbers of a chain."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import product
from math import ceil, floor
from typing import NamedTuple

from ..model.board import Cell
from .plane import Pixel, Plane, Tip
from .windows import Window

# These lengths are in pixels.
RULER_WIDTH = 22
RULER_HEIGHT = 16
_ROW_NUMBER_OFFSET = 12
_COLUMN_NUMBER_OFFSET = 10
"""The middle of a number lies this far from the picture."""
_BADGE_HEIGHT = 15
_BADGE_DIGIT_WIDTH = 6
_BADGE_OFFSETS: Mapping[Tip, Pixel] = {Tip.NONE: (11, -11), Tip.UP: (0, -15), Tip.DOWN: (0, 15)}
"""A badge stands this far from the centre of its cell, clear of a dot, a line or a note."""


class Bounds(NamedTuple):
    left: int
    top: int
    right: int
    bottom: int


class RulerMark(NamedTuple):
    """This is the number of a row or a column, with its middle."""

    x: float
    y: float
    number: int


class Badge(NamedTuple):
    """This is the numbers of the steps of a chain that decide a cell, in a box with this middle."""

    x: float
    y: float
    width: float
    height: float
    text: str


def cut_to(window: Window, whole: Bounds, plane: Plane) -> Bounds:
    """Return the part of a picture that a window shows. At the edge of the board, it has what is drawn beside that."""
    rows, cols = window
    # The second row is among the outermost since it may be shifted.
    outermost = product({*rows[:2], rows[-1]}, {cols[0], cols[-1]})
    xs, ys = zip(*(corner for cell in outermost for corner in plane.corners(cell)), strict=True)
    return Bounds(
        left=whole.left if cols[0] == 1 else floor(min(xs)),
        top=whole.top if rows[0] == 1 else floor(min(ys)),
        right=whole.right if cols[-1] == plane.board.cols else ceil(max(xs)),
        bottom=whole.bottom if rows[-1] == plane.board.rows else ceil(max(ys)),
    )


def ruler_marks(window: Window, bounds: Bounds, plane: Plane) -> Iterator[RulerMark]:
    """Yield the numbers of the rows on the left, and those of the columns above the first row."""
    for row in window.rows:
        _, y = plane.at((row, window.cols[0]))
        yield RulerMark(bounds.left - _ROW_NUMBER_OFFSET, round(y), row)
    for col in window.cols:
        x, _ = plane.at((window.rows[0], col))
        yield RulerMark(round(x), bounds.top - _COLUMN_NUMBER_OFFSET, col)


def badge(cell: Cell, numbers: Sequence[int], plane: Plane) -> Badge:
    x, y = plane.centre(cell)
    across, down = _BADGE_OFFSETS[plane.tip(cell)]
    text = ",".join(map(str, numbers))
    wider_by = _BADGE_DIGIT_WIDTH * (len(text) - 1)
    # In a corner, it grows into its own cell.
    shift = wider_by / 2 if across else 0
    return Badge(round(x + across - shift, 1), round(y + down, 1), _BADGE_HEIGHT + wider_by, _BADGE_HEIGHT, text)
