"""Pictures of the grid, as the page gets them."""

from collections.abc import Iterator
from typing import NamedTuple

from ..model.items import SIDES
from ..model.puzzle import Puzzle
from ..model.shapes import Illustration
from ..present.figure import Figure
from ..present.pictures import board_svg
from ..present.plane import Plane
from ..present.sketch import Sketch
from ..rules.files.rule_file import load_rule_file
from .cell_keys import CellKeys
from .replies import Drawn, Picture, ShiftedSign
from .typos import typos_as_shapes


class DrawingAttempt(NamedTuple):
    """Rule files to draw a puzzle with."""

    paths: tuple[str, ...]
    has_own_files: bool = False
    """Whether some of them are the user's."""


def rule_files_that_draw(puzzle: Puzzle) -> list[DrawingAttempt]:
    """Return the sets of rule files to try in turn: all that may draw, only the shipped ones, and none."""
    shipped = []
    drawing = []
    for path in puzzle.rule_files:
        files = load_rule_file(path).with_includes()
        if files[0].shipped:
            shipped.append(path)
            drawing.append(path)
        elif any(file.draws for file in files):
            drawing.append(path)
    attempts = []
    if drawing != shipped:
        attempts.append(DrawingAttempt(tuple(drawing), has_own_files=True))
    if shipped:
        attempts.append(DrawingAttempt(tuple(shipped)))
    attempts.append(DrawingAttempt(()))
    return attempts


def picture_of(figure: Figure) -> Picture:
    """Draw an illustrated figure. Entries with typos are shown as they were typed."""
    keys = CellKeys(figure.puzzle.board)
    shapes = [*figure.illustration.shapes, *typos_as_shapes(figure.puzzle)]
    sketch = Sketch(figure._replace(illustration=Illustration(shapes, pieces=figure.illustration.pieces)))
    return Picture(board_svg(sketch), keys.shading(figure.shading, figure.marks), drawn_on(figure, keys))


def drawn_on(figure: Figure, keys: CellKeys) -> Drawn:
    illustration = figure.illustration
    caption = illustration.caption_beside_pieces if illustration.pieces else illustration.caption
    drawn = Drawn(joins=[], texts={}, signs=list(_shifted_signs(figure, keys)), caption=caption)
    for shape in illustration.shapes:
        if shape.kind not in ("join", "text"):
            continue
        cells = tuple((int(row), int(col)) for row, col in shape.points)
        is_on_cells = cells == shape.points and all(map(figure.puzzle.board.has, cells))
        if not is_on_cells:
            continue
        if shape.kind == "join":
            drawn.joins.append([keys.key(cell) for cell in cells])
        else:
            drawn.texts[keys.key(cells[0])] = shape.value
    return drawn


def _shifted_signs(figure: Figure, keys: CellKeys) -> Iterator[ShiftedSign]:
    """Yield the outside clues of each side on which they are all drawn half a line further on, or all further back."""
    written = {shape.points[0] for shape in figure.illustration.shapes if shape.kind in ("text", "clue")}
    plane = Plane(figure.puzzle.board)
    for side in SIDES:
        cells = [(spot.row, spot.col) for spot in figure.puzzle.outside if spot.name == side]
        shifts = [(0.5, 0.0), (-0.5, 0.0)] if side in ("left", "right") else [(0.0, 0.5), (0.0, -0.5)]
        for down, across in shifts:
            points = {(row, col): (row + down, col + across) for row, col in cells}
            if written.issuperset(points.values()):
                yield from (ShiftedSign(keys.key(cell), plane.centre(point)) for cell, point in points.items())
                break
