"""The turns and mirrorings that map a board onto itself."""

import re
from collections.abc import Iterator, Mapping
from math import cos, pi, sin

from .board import Board, Cell
from .marks import LINK, Mark, Part, link

Turn = Mapping[Cell, Cell]
"""Where each cell goes."""

# Squares turn by three of these steps, and hexagons and triangles by two.
_STEPS_ROUND = 12
# In cell widths. Triangles are drawn not quite regular.
_CLOSE = 0.2


def turns_of(board: Board) -> list[Turn]:
    """The identity first. On a single line some move the cells alike. Several grids all turn the same way."""
    one = board._replace(cols=board.grid_cols, grids=1)
    return [
        {a: b for cell, image in turn.items() for a, b in zip(board.copies(cell), board.copies(image), strict=True)}
        for turn in _turns(one)
    ]


def _turns(board: Board) -> Iterator[Turn]:
    tiling, cells = board.tiling, board.cells
    centres = {cell: complex(*tiling.centre(cell)) for cell in cells}
    middle = sum(centres.values()) / max(len(cells), 1)

    def moved(cell: Cell, is_mirrored: bool, rotation: complex) -> Cell | None:
        offsets = (centres[cell] - middle, complex(*tiling.polygon(cell)[0]) - middle)
        centre, corner = (middle + (x.conjugate() if is_mirrored else x) * rotation for x in offsets)
        row = round(centre.imag / tiling.pitch)
        image = row, round((centre.real - tiling.shift(row)) / tiling.step)
        is_close = image in centres and abs(centres[image] - centre) < _CLOSE
        return image if is_close and any(abs(complex(*x) - corner) < _CLOSE for x in tiling.polygon(image)) else None

    for is_mirrored in (False, True) if cells else (False,):
        for angle in (2 * pi * step / _STEPS_ROUND for step in range(_STEPS_ROUND if cells else 1)):
            images = ((cell, moved(cell, is_mirrored, complex(cos(angle), sin(angle)))) for cell in cells)
            if len(turn := {cell: image for cell, image in images if image}) == len(cells):
                yield turn


def turned(part: Part, turn: Turn) -> Part:
    """A mark goes with the cell that it starts with, and a link with both of its cells."""
    if not isinstance(part, Mark):
        return turn[part]
    if not all(cell in turn for cell in part.cells):
        return part
    images = [turn[cell] for cell in part.cells]
    if part.signature != LINK or len(images) == 1:
        return Mark(re.sub(r"(?<=\()[0-9]+,[0-9]+", "{},{}".format(*images[0]), part, count=1))
    if part == link(*part.cells):
        return link(*images)
    return Mark("link({},{},{},{})".format(*max(images), *min(images)))
