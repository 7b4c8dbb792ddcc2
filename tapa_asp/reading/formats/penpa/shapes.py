"""The shapes of a puzzle: which of them show an item as any Penpa+ link does, and the room that they take."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from math import ceil
from textwrap import wrap

from ....model.board import Board, Cell
from ....model.items import CORNER_LAYER, EDGE_LAYERS, SIDES, Item, spots_of
from ....model.puzzle import Puzzle
from ....model.shapes import Shape
from ....model.tilings import SQUARES, Point
from .problem import REGIONS, is_token

_LETTERS_A_CELL, _LEAST_CAPTION_WIDTH, _CAPTION_LINES = 3.6, 4, 8


def usual_shapes(puzzle: Puzzle) -> list[Shape]:
    """For a puzzle whose rule files cannot be asked."""
    shapes = [Shape("border", cells) for cells in _borders(puzzle.layers.get(REGIONS, {}), puzzle.board)]
    for item in (item for item in puzzle.items if item.is_extra and item.kind != REGIONS):
        is_text = item.kind in (*SIDES, *EDGE_LAYERS, CORNER_LAYER)
        shapes.append(Shape("text" if is_text else "note", (_point(item),), item.value))
    paths = (pair for paths in puzzle.paths.values() for pair in enumerate(paths, 1))
    return shapes + [Shape("path", (*path,), str(n)) for n, path in paths if all(map(puzzle.board.has, path))]


def legible(puzzle: Puzzle, shapes: Collection[Shape]) -> dict[str, set[Shape]]:
    """The sides and layers that can be read off these shapes, each with its own."""
    board, drawn, items = puzzle.board, set(shapes), puzzle.items
    found = {}
    for name in (*SIDES, *(EDGE_LAYERS if board.tiling is SQUARES else ())):
        if entries := [item for item in items if item.kind == name]:
            spots, spelling = set(spots_of(name, board)), puzzle.conventions.spelling(name)
            own = [drawn & {Shape(kind, (_point(x),), x.value) for kind in ("text", "clue")} for x in entries]
            if all(own) and all(item.spot in spots and is_token(item.value, spelling) for item in entries):
                found[name] = set().union(*own)
    if REGIONS in puzzle.layers:
        pairs = _borders(puzzle.layers[REGIONS], board)
        own = [drawn & {Shape("border", cells), Shape("border", cells[::-1])} for cells in pairs]
        found |= {REGIONS: set().union(*own)} if all(own) else {}
    return found


def caption_lines(caption: str, board: Board) -> list[str]:
    width = max(board.cols * board.tiling.step, _LEAST_CAPTION_WIDTH)
    lines = wrap(caption, int(width * _LETTERS_A_CELL))
    # The rules have all of a longer one.
    return lines if len(lines) <= _CAPTION_LINES else []


def margins_for(board: Board, shapes: Collection[Shape]) -> list[int]:
    """At the top, bottom, left and right, in cells. Borders and the like end on the frame."""
    points = [point for shape in shapes if shape.kind not in ("border", "join") for point in shape.points]
    rows, cols = zip((1, 1), (board.rows, board.cols), *points, strict=True)
    return [ceil(x) for x in (1 - min(rows), max(rows) - board.rows, 1 - min(cols), max(cols) - board.cols)]


def with_room_for(lines: Sequence[str], margins: Sequence[int], board: Board) -> list[int]:
    """For a caption, which has two lines to a row."""
    top, bottom, left, right = margins
    cols = ceil(max(map(len, lines), default=0) / _LETTERS_A_CELL / board.tiling.step)
    return [top, bottom + ceil(len(lines) / 2), left, max(right, cols - board.cols)]


def _point(item: Item) -> Point:
    down, across = (1, 1) if item.kind == CORNER_LAYER else EDGE_LAYERS.get(item.kind, (0, 0))
    return item.cell[0] + down / 2, item.cell[1] + across / 2


def _borders(regions: Mapping[Cell, str], board: Board) -> Iterator[tuple[Cell, Cell]]:
    pairs = ((cell, near) for cell in (board.cells if regions else ()) for near in board.across_edges(cell))
    return ((a, b) for a, b in pairs if a < b and board.has(b) and regions.get(a) != regions.get(b))
