"""Write a puzzle as a Penpa+ link. A whole answer becomes its answer check, and a partial one needs edit mode."""

import json
from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from ....model.board import Cell
from ....model.errors import InputError
from ....model.marks import LINK, Mark, link
from ....model.messages import Message
from ....model.puzzle import Puzzle
from ....model.shapes import Illustration, Shape
from ..interface import Written
from . import header_texts, styles
from .answer_check import check_for
from .contents import OWN_TAB_MODES, LineNumber, OwnLine
from .drawing import Drawing, clue_entry, nearest_cell
from .lattices import Margins, Squares
from .layers import Layer, empty_layer
from .packing import pack, protect
from .points import Points, points_for, positions_with_margins
from .record import Record
from .remarks import some_cells
from .shapes import caption_lines, legible_shapes, margins_for, usual_shapes, with_room_for

_ADDRESS = "https://swaroopg92.github.io/penpa-edit/"
_VERSION = [3, 2, 3]

_LONG_CLUE = 6
"""Penpa+ squeezes a text to the width of its cell, so a clue of this many characters needs larger cells."""
_SCALE_FOR_LONG_CLUES = 1.5

_SHADING_TOOL = '["1","2","1"]~"combi"~["blpo",3]'
"""With this input mode a click shades a cell, and another click leaves a dot."""
_LOOP_TOOL = '["1","2","1"]~"combi"~["lineox",3]'


class _Sheet(NamedTuple):
    """This is a board on a lattice, with what there is room to draw on it and beside it."""

    points: Points
    margins: Margins
    shapes: Sequence[Shape]
    caption: list[str]
    has_all_shapes: bool = True


class _ProblemLayer(NamedTuple):
    layer: Layer
    drawing: Drawing
    record: Record


def write(puzzle: Puzzle, illustration: Illustration | None = None) -> Written:
    """Return the link. The illustration is what the rule files draw of the unsolved puzzle."""
    sheet = _largest_sheet(puzzle, illustration or Illustration(usual_shapes(puzzle)))
    problem = _problem_layer(puzzle, sheet)
    info = header_texts.shown_info(puzzle, problem.record.legible, problem.record.hidden_layers)
    own_line = _own_line(puzzle, sheet.points, info)
    check = check_for(puzzle, sheet.points)
    has_whole_answer = _has_whole_answer(puzzle)

    lines = _puzzle_lines(puzzle, sheet, problem, info)
    lines[LineNumber.CHECK_SETTINGS] = _compact(check.settings)
    if own_line:
        lines[LineNumber.OWN] = _compact(own_line)
    if puzzle.answer_variables and not has_whole_answer:
        mode = "edit"
        lines[LineNumber.INPUT_MODE] = "{}"
        lines[LineNumber.ANSWER] = _compact(_shading_layer(sheet.points, puzzle.answer or {}, puzzle.answer_marks))
    else:
        mode = "solve"
        lines[LineNumber.INPUT_MODE] = _LOOP_TOOL if LINK in puzzle.conventions.answers else _SHADING_TOOL

    text = f"{_ADDRESS}#m={mode}&p={_packed(lines)}"
    if has_whole_answer:
        text += f"&a={pack(_compact(check.lists))}"
    return Written(text + "\n", _warnings(puzzle, sheet, problem.drawing), _notes(puzzle, own_line))


def _has_whole_answer(puzzle: Puzzle) -> bool:
    answer = puzzle.answer or {}
    clues = puzzle.printed_clues
    return any(answer.values()) and all(cell in answer or cell in clues for cell in puzzle.cells)


def _largest_sheet(puzzle: Puzzle, illustration: Illustration) -> _Sheet:
    """Return a sheet with all that fits. The largest boards leave no room for a caption, or for shapes beside them."""
    board = puzzle.board
    shapes = illustration.shapes
    sheet = _sheet(puzzle, shapes, caption_lines(illustration.caption, board)) or _sheet(puzzle, shapes, [])
    if sheet is not None:
        return sheet
    needed = _all_of(legible_shapes(puzzle, shapes))
    fewer = [shape for shape in shapes if shape in needed or not any(margins_for(board, [shape]))]
    sheet = _sheet(puzzle, fewer, [])
    if sheet is None:
        raise InputError("Penpa+ cannot hold a board of this size.", puzzle.origin.place())
    return sheet._replace(has_all_shapes=False)


def _sheet(puzzle: Puzzle, shapes: Sequence[Shape], caption: list[str]) -> _Sheet | None:
    """Return a sheet with these shapes and this caption, or None if Penpa+ cannot hold it."""
    board = puzzle.board
    if not board.cells:
        return None
    margins = with_room_for(caption, margins_for(board, shapes), board)
    points = points_for(board, margins)
    if points is None:
        return None
    return _Sheet(points, margins, shapes, caption)


def _all_of(shapes_by_name: Mapping[str, set[Shape]]) -> set[Shape]:
    return {shape for shapes in shapes_by_name.values() for shape in shapes}


def _problem_layer(puzzle: Puzzle, sheet: _Sheet) -> _ProblemLayer:
    points = sheet.points
    alphabet = puzzle.conventions.alphabet
    layer = _shading_layer(points, puzzle.givens, {})
    for cell, clue in puzzle.printed_clues.items():
        layer["number"][points.number[cell]] = clue_entry(clue, alphabet)

    # The shapes that will be read back come first, so that no other shape takes their place.
    legible = legible_shapes(puzzle, sheet.shapes)
    to_be_read = _all_of(legible)
    drawing = Drawing(layer, points, alphabet, puzzle.givens)
    drawing.add(to_be_read)
    only_shown = drawing.add(set(sheet.shapes) - to_be_read)
    if sheet.caption:
        last_row = puzzle.rows + margins_for(points.board, sheet.shapes).bottom
        drawing.add_caption(sheet.caption, (last_row + 1, 1))

    record = Record.of(puzzle, points, legible, only_shown)
    if puzzle.variants or puzzle.params or puzzle.layers:
        record.put_into(layer)
    return _ProblemLayer(layer, drawing, record)


def _shading_layer(points: Points, shading: Mapping[Cell, bool], marks: Mapping[Mark, bool]) -> Layer:
    """Return a layer with shaded cells, a dot in each white one, and lines and crosses between neighbours."""
    layer = empty_layer()
    for cell, is_shaded in shading.items():
        if is_shaded:
            layer["surface"][points.number[cell]] = styles.DARK_GREY
        else:
            layer["symbol"][points.number[cell]] = styles.WHITE_DOT
    if not marks:
        return layer
    for edge in points.edges:
        mark = link(*edge.cells)
        if marks.get(mark):
            layer["line"][edge.link_key] = styles.GREEN_LINE
        elif mark in marks:
            layer["line"][edge.middle] = styles.CROSS
    return layer


def _puzzle_lines(
    puzzle: Puzzle, sheet: _Sheet, problem: _ProblemLayer, info: Mapping[str, str]
) -> dict[LineNumber, str]:
    """Return those lines of the link that do not depend on the answer."""
    points = sheet.points
    cells = [int(points.number[cell]) for cell in puzzle.cells]
    differences = [after - before for before, after in pairwise(cells)]
    lines = {
        LineNumber.HEADER: ",".join([*_geometry_fields(puzzle, sheet), *header_texts.header_fields(info)]),
        LineNumber.MARGINS: _compact(sheet.margins if isinstance(points.lattice, Squares) else [0]),
        LineNumber.PROBLEM: _compact(problem.layer),
        LineNumber.CELLS: _compact([cells[0], *differences]),
        LineNumber.TAB_MODES: OWN_TAB_MODES,
        LineNumber.VERSION: _compact(_VERSION),
        # Without a genre tag, Penpa+ guesses a genre from the title.
        LineNumber.TAGS: _compact(puzzle.conventions.genres("penpa") or [styles.TAPA_TAG]),
    }
    if problem.drawing.disc_colours:
        lines[LineNumber.CUSTOM_COLOURS_ON] = "1"
        lines[LineNumber.PROBLEM_COLOURS] = _compact({**empty_layer(), "symbol": problem.drawing.disc_colours})
        lines[LineNumber.ANSWER_COLOURS] = _compact(empty_layer())
    return lines


class _Canvas(NamedTuple):
    """This is the part of a lattice that Penpa+ shows. Its lengths are in what Penpa+ calls the size of a cell."""

    centre: int
    width: float
    height: float


def _canvas(sheet: _Sheet) -> _Canvas:
    lattice = sheet.points.lattice
    if isinstance(lattice, Squares):
        return _Canvas(lattice.centre, lattice.nx, lattice.ny)
    board = sheet.points.board
    cells = positions_with_margins(board, sheet.margins)
    corners = [corner for cell in cells for corner in board.tiling.polygon(cell)]
    xs, ys = zip(*corners, strict=True)
    middle = ((min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2)
    # The centre must be a point of the lattice, so the canvas reaches further on one side than it needs to.
    centre, (x, y) = sheet.points.nearest(middle, cells)
    width = 2 * max(x - min(xs), max(xs) - x)
    height = 2 * max(y - min(ys), max(ys) - y)
    return _Canvas(centre, width / lattice.unit, height / lattice.unit)


def _geometry_fields(puzzle: Puzzle, sheet: _Sheet) -> list[str]:
    """Return the fields of the header that come before the title."""
    lattice = sheet.points.lattice
    pixels = lattice.pixels
    if any(len(clue) >= _LONG_CLUE for clue in puzzle.printed_clues.values()):
        pixels = round(pixels * _SCALE_FOR_LONG_CLUES)
    canvas = _canvas(sheet)
    grid = (lattice.kind, lattice.nx, lattice.ny, pixels)
    angle_and_mirrors = (0, 1, 1)
    canvas_pixels = (round(pixels * (canvas.width + 1)), round(pixels * (canvas.height + 1)))
    centres = (canvas.centre, canvas.centre)
    sudoku_flags = (0, 0, 0, 0)
    return [str(field) for field in (*grid, *angle_and_mirrors, *canvas_pixels, *centres, *sudoku_flags)]


def _own_line(puzzle: Puzzle, points: Points, shown_info: Mapping[str, str]) -> OwnLine:
    """Return what the other lines do not say exactly. It is empty for a plain puzzle."""
    own_line: OwnLine = {}
    if shown_info != puzzle.info or shown_info.keys() - header_texts.INFO_KEYS or puzzle.params:
        own_line["info"] = dict(puzzle.info)
        own_line["params"] = dict(puzzle.params)
    if puzzle.holes:
        own_line["frame"] = points.corners
    neighbours = {edge.cells for edge in points.edges}
    marks = {str(mark): holds for mark, holds in puzzle.answer_marks.items() if mark.cells not in neighbours}
    if marks:
        own_line["marks"] = marks
    return own_line


def _packed(lines: Mapping[LineNumber, str]) -> str:
    """Return the value of the field `p=`. The lines that we have no use for are empty."""
    all_lines = [""] * LineNumber.OWN
    if LineNumber.OWN in lines:
        all_lines.append("")
    for number, line in lines.items():
        all_lines[number] = line
    return pack(protect("\n".join(all_lines)))


def _compact(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))


def _warnings(puzzle: Puzzle, sheet: _Sheet, drawing: Drawing) -> list[Message]:
    reasons = []
    if not sheet.has_all_shapes:
        reasons.append("Penpa+ has no room to show what is drawn beside a board of this size.")
    crowded = {nearest_cell(point) for shape in drawing.crowded_out for point in shape.points}
    if crowded:
        reasons.append(f"Penpa+ has no room to show all that is drawn in {some_cells(crowded)}.")
    return [Message(reason, puzzle.origin.place()) for reason in reasons]


def _notes(puzzle: Puzzle, own_line: OwnLine) -> list[str]:
    notes = []
    if "," in puzzle.info.get("source", ""):
        notes.append("Penpa+ has no way to write a comma in the source, so it shows %2C there.")
    if "marks" in own_line:
        verb = "checks" if _has_whole_answer(puzzle) else "shows"
        notes.append(f"Penpa+ {verb} only the shading of the answer, and lines between neighbours.")
    return notes
