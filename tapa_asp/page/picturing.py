"""Pictures of the grid, as the page gets them."""

from typing import NamedTuple

from ..model.puzzle import Puzzle
from ..model.shapes import Illustration
from ..present.figure import Figure
from ..present.pictures import board_svg
from ..present.sketch import Sketch
from ..rules.files.rule_file import load_rule_file
from .cell_keys import CellKeys
from .replies import Drawn, Picture
from .typos import typos_as_texts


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
    shapes = [*figure.illustration.shapes, *typos_as_texts(figure.puzzle)]
    sketch = Sketch(figure._replace(illustration=Illustration(shapes, pieces=figure.illustration.pieces)))
    return Picture(board_svg(sketch), keys.shading(figure.shading, figure.marks), _drawn(figure, keys))


def _drawn(figure: Figure, keys: CellKeys) -> Drawn:
    drawn = Drawn(joins=[], texts={}, caption=figure.illustration.caption)
    for shape in figure.illustration.shapes:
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
