"""A figure as the page gets it."""

from ..model.shapes import Illustration
from ..present.figure import Figure
from ..present.pictures import board_svg
from ..present.sketch import Sketch
from .cell_keys import Keys
from .crew import Frame
from .slips import as_texts


def picture_frame(figure: Figure) -> Frame:
    """The page shades joined cells as one, notes a mark unless the picture has its text, and sets the caption."""
    board, shapes = figure.puzzle.board, figure.illustration.shapes
    keys, joins, texts = Keys(board), list[list[str]](), dict[str, str]()
    for shape in (shape for shape in shapes if shape.kind in ("join", "text")):
        cells = [(int(row), int(col)) for row, col in shape.points]
        if tuple(cells) != shape.points or not all(map(board.has, cells)):
            continue
        if shape.kind == "join":
            joins.append(list(map(keys.key, cells)))
        else:
            texts[keys.key(cells[0])] = shape.value
    sketch = Sketch(figure._replace(illustration=Illustration([*shapes, *as_texts(figure.puzzle)])))
    return {
        "picture": board_svg(sketch),
        "shading": keys.shading(figure.shading, figure.marks),
        "drawn": {"joins": joins, "texts": texts, "caption": figure.illustration.caption},
    }
