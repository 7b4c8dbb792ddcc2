"""Lay out the pieces that a picture shows below its grid, such as the pentominoes that a wall is cut into."""

from collections.abc import Sequence

from ..model.shapes import Piece
from .plane import Pixel, path

# These lengths are in pixels.
_SQUARE = 13
_GAP = 12


class PieceRows:
    """The pieces stand side by side, in as many rows as they need."""

    def __init__(self, pieces: Sequence[Piece], corner: Pixel, room_across: float) -> None:
        """The `corner` is the top left of the room for them."""
        self.squares = ""
        """This is the SVG path of all their squares."""
        self.width = 0
        self.height = 0
        left, top = corner
        across = 0
        row_top = _GAP
        for piece in pieces:
            width = _SQUARE * (max(col for _, col in piece) + 1)
            height = _SQUARE * (max(row for row, _ in piece) + 1)
            if across > 0 and across + width > room_across:
                across = 0
                row_top = self.height + _GAP
            for row, col in piece:
                self.squares += _square(left + across + col * _SQUARE, top + row_top + row * _SQUARE)
            self.width = max(self.width, across + width)
            self.height = max(self.height, row_top + height)
            across += width + _GAP


def _square(left: float, top: float) -> str:
    right = left + _SQUARE
    bottom = top + _SQUARE
    return path([(left, top), (right, top), (right, bottom), (left, bottom)]) + "Z"
