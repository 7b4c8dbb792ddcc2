"""Work out which of a puzzle's shapes can be read back as its items, and how much room the shapes take."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from math import ceil
from textwrap import wrap

from ....model.board import Board, Cell
from ....model.items import CORNER_LAYER, EDGE_LAYERS, SIDES, Item, spots_of
from ....model.puzzle import Puzzle
from ....model.shapes import Shape
from ....model.tilings import SQUARES, Point
from .lattices import Margins
from .problem import REGIONS, is_token

_LETTERS_PER_CELL = 3.6
_CAPTION_LINES_PER_ROW = 2
_LEAST_CAPTION_WIDTH = 4
"""A caption may be this many cells wide, even below a narrower board."""
_MOST_CAPTION_LINES = 8
"""A longer caption is not drawn. The link's rules have all of it."""


def usual_shapes(puzzle: Puzzle) -> list[Shape]:
    """Return plain shapes for the extras and paths of a puzzle whose rule files cannot be asked to draw it."""
    board = puzzle.board
    shapes = [Shape("border", cells) for cells in _borders(puzzle.layers.get(REGIONS, {}), board)]
    for item in puzzle.items:
        if item.kind in (*SIDES, *EDGE_LAYERS, CORNER_LAYER):
            shapes.append(Shape("text", (_point(item),), item.value))
        elif item.is_extra and item.kind != REGIONS:
            shapes.append(Shape("note", (_point(item),), item.value))
    for paths in puzzle.paths.values():
        for number, path in enumerate(paths, 1):
            if all(board.has(cell) for cell in path):
                shapes.append(Shape("path", tuple(path), str(number)))
    return shapes


def legible_shapes(puzzle: Puzzle, shapes: Collection[Shape]) -> dict[str, set[Shape]]:
    """Return the sides and layers that can be read off these shapes, each with the shapes that show it."""
    drawn = set(shapes)
    names = list(SIDES)
    if puzzle.board.tiling is SQUARES:
        names += EDGE_LAYERS
    legible = {}
    for name in names:
        texts = _texts_showing(name, puzzle, drawn)
        if texts:
            legible[name] = texts
    if REGIONS in puzzle.layers:
        borders = _borders_showing(puzzle.layers[REGIONS], puzzle.board, drawn)
        if borders is not None:
            legible[REGIONS] = borders
    return legible


def _texts_showing(name: str, puzzle: Puzzle, drawn: set[Shape]) -> set[Shape] | None:
    """Return the texts that show the items of a side or layer, or None if an item cannot be read off them."""
    spots = set(spots_of(name, puzzle.board))
    spelling = puzzle.conventions.spelling(name)
    found = set()
    for item in puzzle.items:
        if item.kind != name:
            continue
        points = (_point(item),)
        texts = drawn & {Shape("text", points, item.value), Shape("clue", points, item.value)}
        if not texts or item.spot not in spots or not is_token(item.value, spelling):
            return None
        found.update(texts)
    return found


def _borders_showing(regions: Mapping[Cell, str], board: Board, drawn: set[Shape]) -> set[Shape] | None:
    """Return the borders that show these regions, or None if one of them is not drawn."""
    found = set()
    for cell, neighbour in _borders(regions, board):
        borders = drawn & {Shape("border", (cell, neighbour)), Shape("border", (neighbour, cell))}
        if not borders:
            return None
        found.update(borders)
    return found


def caption_lines(caption: str, board: Board) -> list[str]:
    """Return the caption wrapped to the width of the board, or no lines if it is too long."""
    width = max(board.cols * board.tiling.step, _LEAST_CAPTION_WIDTH)
    lines = wrap(caption, int(width * _LETTERS_PER_CELL))
    if len(lines) > _MOST_CAPTION_LINES:
        return []
    return lines


def margins_for(board: Board, shapes: Collection[Shape]) -> Margins:
    """Return the margins that these shapes reach into."""
    points: list[Point] = [(1, 1), (board.rows, board.cols)]
    for shape in shapes:
        # A shape between two cells takes no room outside the board, even if one of the cells lies there.
        if shape.kind not in ("border", "join"):
            points += shape.points
    rows, cols = zip(*points, strict=True)
    return Margins(
        top=ceil(1 - min(rows)),
        bottom=ceil(max(rows) - board.rows),
        left=ceil(1 - min(cols)),
        right=ceil(max(cols) - board.cols),
    )


def with_room_for(caption: Sequence[str], margins: Margins, board: Board) -> Margins:
    """Return the margins with room for these lines below everything else."""
    letters = max((len(line) for line in caption), default=0)
    cols = ceil(letters / _LETTERS_PER_CELL / board.tiling.step)
    rows = ceil(len(caption) / _CAPTION_LINES_PER_ROW)
    return margins._replace(bottom=margins.bottom + rows, right=max(margins.right, cols - board.cols))


def _point(item: Item) -> Point:
    """Return where an item is drawn: in its cell, or on an edge or a corner of it."""
    row, col = item.cell
    if item.kind == CORNER_LAYER:
        return row + 0.5, col + 0.5
    down, across = EDGE_LAYERS.get(item.kind, (0, 0))
    return row + down / 2, col + across / 2


def _borders(regions: Mapping[Cell, str], board: Board) -> Iterator[tuple[Cell, Cell]]:
    """Yield each pair of neighbours that lie in different regions."""
    if not regions:
        return
    for cell in board.cells:
        for neighbour in board.across_edges(cell):
            if cell < neighbour and board.has(neighbour) and regions.get(cell) != regions.get(neighbour):
                yield cell, neighbour
