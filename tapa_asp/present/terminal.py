"""Grids as text: with colour for a terminal, or plain for a pipe."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import pairwise, starmap
from typing import Literal

from ..model.board import Cell, cell_name
from ..model.puzzle import Puzzle
from ..model.tilings import TRIANGLES
from ..model.words import printable
from .canvas import Canvas, Field, leaps, line_signs, other_signs, widest_outside
from .figure import Figure, Panel

Style = Literal["plain", "blocks", "colour"]

_BRACKETS = {"differs": "()", "cited": "<>", "new": "[]", "wrong": "!!", None: "  "}
# Background colours, on a white cell and on a shaded one.
_COLOURS = {
    None: (255, 238),
    "differs": (222, 130),
    "cited": (153, 25),
    "new": (157, 28),
    "wrong": (217, 124),
}
_FILLS = {"grey": 250, "red": 217, "orange": 216, "yellow": 229, "green": 157, "blue": 153, "purple": 183}


def draw_panels(panels: Iterable[Panel], style: Style) -> str:
    blocks = ([*map(printable, p.caption), *([draw(p.figure, style)] if p.figure else [])] for p in panels)
    return "".join("\n".join(block) + "\n\n" for block in blocks)


def draw(figure: Figure, style: Style) -> str:
    puzzle, colours, (shapes, caption) = figure.puzzle, figure.colours, figure.illustration
    board = puzzle.board
    fills = {shape.points[0]: shape.value for shape in shapes if shape.kind == "fill"}
    # In plain text, a line runs up to the # of a shaded cell.
    lines = line_signs(shapes, puzzle.board).items()
    texts = {cell: sign for cell, sign in lines if style != "plain" or not colours.get(cell) or cell in fills}
    clues = puzzle.printed_clues
    texts |= {**other_signs(shapes, board, clues), **figure.labels}
    texts = {cell: printable(text) for cell, text in texts.items()}
    # A fill hides the shading, but only where something else is there to see.
    hidden = {cell for cell in colours if fills.get(cell, "black") != "black" and (cell in texts or style == "colour")}
    if style == "plain":
        # Without colour, a text hides the shading under it.
        texts = {cell: f"#{text}" if colours.get(cell) and cell not in hidden else text for cell, text in texts.items()}
    if figure.heat:
        texts |= {cell: f"{clues[cell]}:{text}" if cell in clues else text for cell, text in figure.labels.items()}
        texts = {cell: text if style == "plain" else f"{text} " for cell, text in texts.items()}
    width = max([1 if style == "plain" else 2, *map(len, texts.values())])
    is_pointed, alphabet = board.tiling is TRIANGLES, puzzle.conventions.alphabet
    # Only plain text has room between cells, and words would run together.
    width += style != "plain" and width > 2 and not is_pointed and bool(alphabet.form or alphabet.has_two_lists)
    width = max(width, widest_outside(shapes, board) + (style != "plain")) if shapes else width
    pad = str.center if is_pointed else str.ljust
    white = "." if figure.is_whole else "+"

    def paint(cell: Cell) -> Field:
        shaded, highlight = colours.get(cell), figure.highlights.get(cell)
        text = texts.get(cell, "#" if shaded else "." if shaded is None else white)
        if fills and style != "colour" and text == "." and fills.get(cell) == "grey":
            text = "░"
        if cell in board.holes:
            text = "~" if style == "plain" else ""
        shaded = (shaded or fills.get(cell) == "black") and cell not in hidden
        if style == "colour":
            text = texts.get(cell, "" if shaded or cell in hidden else "·" if text == "." else text)
            ink = 231 if shaded else 16 if cell in texts else 246
            paper = _COLOURS[highlight][bool(shaded)] if highlight or shaded else _FILLS.get(fills.get(cell, ""), 255)
            if (share := figure.heat.get(cell)) is not None:
                ink, paper = 231 if share > 0.6 else 16, 255 - round(17 * share)
            return Field(text.center(max(width, 3)), "" if cell in board.holes else f"\x1b[38;5;{ink};48;5;{paper}m")
        if style == "blocks" and shaded and not figure.heat:
            text = pad(texts.get(cell, ""), width, "█")
        if figure.highlights:
            return Field(pad(f"{_BRACKETS[highlight][0]}{text}{_BRACKETS[highlight][1]}", width + 2))
        return Field(pad(text, width))

    rows = [[paint((row, col)) for col in range(1, board.cols + 1)] for row in range(1, puzzle.rows + 1)]
    anchor = (max(width, 3) - 1) // 2 if style == "colour" else int(bool(figure.highlights))
    gap = int(style == "plain" and not figure.highlights)
    below = [*(_tangled_paths(puzzle) if shapes else ()), *([printable(caption)] if caption else [])]
    return "\n".join([*Canvas(board, rows, anchor, gap).lines(shapes), *below])


def _tangled_paths(puzzle: Puzzle) -> Iterator[str]:
    """Those that cannot be followed in the grid, since they meet each other or a second clue, or leap."""
    paths = [(name, cells) for name, paths in puzzle.paths.items() for cells in paths]
    visits = Counter(cell for _, cells in paths for cell in cells)
    visits.update(cell for _, cells in paths for cell in cells[1:] if cell in puzzle.clues)
    for name, cells in paths:
        if any(visits[cell] > 1 for cell in cells) or any(starmap(leaps, pairwise(cells))):
            yield f"{name.replace('_', '-')}: {' '.join(map(cell_name, cells))}"
