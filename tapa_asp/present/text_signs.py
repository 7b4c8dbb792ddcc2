"""Choose the characters that stand for shapes in a grid of text."""

from collections.abc import Collection, Mapping, Sequence

from ..model.board import Board, Cell
from ..model.marks import COMPASS, LINK_GLYPHS
from ..model.phrases import printable
from ..model.shapes import Shape
from ..model.tilings import Point

_ARROWS = {
    (-1, -1): "↖",
    (-1, 0): "↑",
    (-1, 1): "↗",
    (0, -1): "←",
    (0, 0): "•",
    (0, 1): "→",
    (1, -1): "↙",
    (1, 0): "↓",
    (1, 1): "↘",
}
_COMPASS_POINTS = {step: point for point, step in COMPASS.items()}
_RAISED_DIGITS = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")
_OTHER_JUNCTION = "o"
"""This stands in a cell whose lines no box-drawing character shows."""
_NO_CLUE = "="
"""This stands before a text that would read as a clue, unless the text has a disc to stand there."""


def heading(start: Point, end: Point) -> tuple[int, int]:
    """Return the way from one point to another, as -1, 0 or 1 for down and for across."""
    return _direction(end[0] - start[0]), _direction(end[1] - start[1])


def _direction(distance: float) -> int:
    if distance == 0:
        return 0
    return 1 if distance > 0 else -1


def sign_of(shape: Shape) -> str | None:
    """Return the text for a shape that stands at one place, or None for a line or a fill."""
    if shape.kind in ("circle", "bulb"):
        return "●" if shape.value == "black" else "○"
    if shape.kind == "arrow":
        return _ARROWS[heading(*shape.points)]
    if shape.kind == "note" and shape.value.isascii() and shape.value.isdigit():
        # Plain digits would read as a clue.
        return shape.value.translate(_RAISED_DIGITS)
    if shape.kind in ("text", "note", "clue"):
        return printable(shape.value)
    return None


def cell_at(point: Point, board: Board) -> Cell | None:
    """Return the cell of the board whose middle is this point, if there is one."""
    cell = (int(point[0]), int(point[1]))
    if cell == point and board.has(cell):
        return cell
    return None


def line_signs(shapes: Sequence[Shape], board: Board) -> dict[Cell, str]:
    """Return a character for each cell that lines leave, which shows their directions."""
    exits: dict[Cell, set[str]] = {}
    for shape in shapes:
        if shape.kind != "line":
            continue
        one, other = shape.points
        for start, end in ((one, other), (other, one)):
            cell = cell_at(start, board)
            if cell is None:
                continue
            compass_points = exits.setdefault(cell, set())
            # Lines between staggered rows run in no direction of the compass.
            if not board.tiling.stagger:
                compass_points.add(_COMPASS_POINTS.get(heading(start, end), ""))
    signs = {}
    for cell, compass_points in exits.items():
        clockwise = "".join(point for point in "nesw" if point in compass_points)
        signs[cell] = LINK_GLYPHS.get(clockwise, _OTHER_JUNCTION)
    return signs


def other_signs(
    shapes: Sequence[Shape], board: Board, clues: Mapping[Cell, str], unlike_clues: Collection[Cell]
) -> dict[Cell, str]:
    """Return the text of each cell with a clue or a sign. A clue hides the other signs of its cell, but not a note.

    The shading of the cells `unlike_clues` already shows that a text there is no clue.
    """
    discs = {shape.points[0]: sign_of(shape) or "" for shape in shapes if shape.kind == "circle"}
    first_symbols_of_clues = {*"0123456789?", *(clue[:1] for clue in clues.values())}
    signs = dict(clues)
    notes = {}
    for shape in shapes:
        sign = sign_of(shape)
        if not sign:
            continue
        cell = cell_at(shape.points[0], board)
        if cell is None:
            continue
        if shape.kind == "note":
            notes[cell] = sign
        elif cell in clues:
            continue
        elif shape.kind == "arrow":
            # Several arrows stand side by side.
            signs[cell] = signs.get(cell, "") + sign
        elif shape.kind == "text" and sign[0] in first_symbols_of_clues and cell not in unlike_clues:
            signs[cell] = discs.get(cell, _NO_CLUE) + sign
        else:
            signs[cell] = sign
    for cell, note in notes.items():
        signs[cell] = signs.get(cell, "") + note
    return signs


def widest_outside(shapes: Sequence[Shape], board: Board) -> int:
    """Return the width of the widest sign above or below the grid that could run into the one on its right."""
    widths: dict[Point, int] = {}
    for shape in shapes:
        point = shape.points[0]
        if 0.5 <= point[0] <= board.rows + 0.5:
            continue
        sign = sign_of(shape)
        if sign:
            widths[point] = max(len(sign), widths.get(point, 0))
    return max((width for (row, col), width in widths.items() if (row, col + 1) in widths), default=0)
