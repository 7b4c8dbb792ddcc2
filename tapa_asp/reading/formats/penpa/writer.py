"""A puzzle as a Penpa+ link to solve. A whole answer becomes its answer check; a partial one needs edit mode."""

import json
from collections.abc import Collection, Mapping, Sequence
from itertools import pairwise, product
from typing import Any, NamedTuple

from ....model.board import Cell, cell_names
from ....model.errors import InputError
from ....model.marks import LINK, Mark, link
from ....model.messages import Message
from ....model.puzzle import Puzzle
from ....model.shapes import Illustration, Shape
from ....model.words import listed
from ..interface import Written, shaded_by_links
from . import styles, words
from .drawing import Drawing, Layer, clue_entry, empty_layer
from .lattices import Squares
from .packing import pack, protect
from .points import Points, points_for
from .record import Record, frame_of
from .shapes import caption_lines, legible, margins_for, usual_shapes, with_room_for

# Penpa+ squeezes a text to the width of its cell, so long clues need larger cells.
_LONG_CLUE, _LARGER = 6, 1.5


class _Sheet(NamedTuple):
    points: Points
    margins: list[int]
    shapes: Sequence[Shape]
    caption: list[str]


def write(puzzle: Puzzle, illustration: Illustration | None = None) -> Written:
    sheet, doubts = _sheet(puzzle, illustration)
    points, answer, clues = sheet.points, puzzle.answer or {}, puzzle.printed_clues
    has_loop = LINK in puzzle.conventions.answers
    whole = any(answer.values()) and all(cell in answer or cell in clues for cell in puzzle.cells)
    editing = bool(puzzle.answer_parts) and not whole
    checked = _answer_check(puzzle, points)
    numbers = [int(points.number[cell]) for cell in puzzle.cells]
    problem, drawing, record = _problem(puzzle, sheet)
    info = words.shown_info(puzzle, record.legible, record.hidden)
    lines = [""] * styles.OWN_LINE
    lines[:8] = [
        ",".join([*_geometry(sheet, clues.values()), *words.header_fields(info)]),
        _compact(sheet.margins if isinstance(points.lattice, Squares) else [0]),
        "{}" if editing else f'["1","2","1"]~"combi"~["{"lineox" if has_loop else "blpo"}",3]',
        _compact(problem),
        _compact(_layer(points, answer, puzzle.answer_marks)) if editing else "",
        _compact([numbers[0], *(after - before for before, after in pairwise(numbers))]),
        '["Surface","Composite"]',
        _compact({"sol_loopline": True, "sol_surface": bool(checked[0])} if checked[1] else {"sol_surface": True}),
    ]
    if drawing.disc_colours:
        lines[13:16] = "1", _compact(empty_layer() | {"symbol": drawing.disc_colours}), _compact(empty_layer())
    # Without a genre tag, Penpa+ guesses a genre from the title.
    lines[10], lines[17] = "[3,2,3]", _compact(puzzle.conventions.genres("penpa") or ["tapa"])
    if own := _own_line(puzzle, points, info):
        lines.append(_compact(own))
    payload = pack(protect("\n".join(lines)))
    text = f"https://swaroopg92.github.io/penpa-edit/#m={'edit' if editing else 'solve'}&p={payload}"
    text += f"&a={pack(_compact([*checked, [], [], [], []]))}" if whole else ""
    if crowded := cell_names({(round(row), round(col)) for shape in drawing.unseen for row, col in shape.points}):
        doubts.append(f"Penpa+ has no room to show all that is drawn in {listed(crowded, 6)}.")
    return Written(text + "\n", [Message(x, puzzle.origin.place()) for x in doubts], _notes(puzzle, own, whole))


def _sheet(puzzle: Puzzle, illustration: Illustration | None) -> tuple[_Sheet, list[str]]:
    """The largest boards leave no room for a caption, or for what is drawn beside them."""
    board, (shapes, caption) = puzzle.board, illustration or Illustration(usual_shapes(puzzle))
    needed = set().union(*legible(puzzle, shapes).values())
    fewer = [shape for shape in shapes if shape in needed or not any(margins_for(board, [shape]))]
    for drawn, lines in ((shapes, caption_lines(caption, board)), (shapes, []), (fewer, [])) if puzzle.cells else ():
        margins = with_room_for(lines, margins_for(board, drawn), board)
        if points := points_for(board, margins):
            doubts = ["Penpa+ has no room to show what is drawn beside a board of this size."] * (drawn is fewer)
            return _Sheet(points, margins, drawn, lines), doubts
    raise InputError("Penpa+ cannot hold a board of this size.", puzzle.origin.place())


def _notes(puzzle: Puzzle, own: Mapping[str, Any], whole: bool) -> list[str]:
    notes = []
    if "," in puzzle.info.get("source", ""):
        notes.append("Penpa+ has no way to write a comma in the source, so it shows %2C there.")
    if "marks" in own:
        notes.append(
            f"Penpa+ {'checks' if whole else 'shows'} only the shading of the answer, and lines between neighbours."
        )
    return notes


def _compact(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))


def _geometry(sheet: _Sheet, clues: Collection[str]) -> list[str]:
    lattice, board, (top, bottom, left, right) = sheet.points.lattice, sheet.points.board, sheet.margins
    pixels = round(lattice.pixels * (_LARGER if any(len(clue) >= _LONG_CLUE for clue in clues) else 1))
    if isinstance(lattice, Squares):
        centre, spans = lattice.centre, [float(lattice.nx), float(lattice.ny)]
    else:
        cells = list(product(range(1 - top, board.rows + bottom + 1), range(1 - left, board.cols + right + 1)))
        xs, ys = zip(*(corner for cell in cells for corner in board.tiling.polygon(cell)), strict=True)
        centre, at = sheet.points.nearest(((min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2), cells)
        spans = [2 * max(x - min(ends), max(ends) - x) / lattice.unit for x, ends in zip(at, (xs, ys), strict=True)]
    canvas = (round(pixels * (span + 1)) for span in spans)
    return list(map(str, (lattice.kind, lattice.nx, lattice.ny, pixels, 0, 1, 1, *canvas, centre, centre, 0, 0, 0, 0)))


def _layer(points: Points, colours: Mapping[Cell, bool], marks: Mapping[Mark, bool]) -> Layer:
    layer = empty_layer()
    layer["surface"] = {points.number[cell]: 1 for cell, shaded in colours.items() if shaded}
    layer["symbol"] = {points.number[cell]: styles.WHITE_DOT for cell, shaded in colours.items() if not shaded}
    for edge in points.edges if marks else ():
        if (drawn := marks.get(link(*edge.cells))) is not None:
            layer["line"] |= {edge.link_key: styles.LOOP_LINE} if drawn else {edge.middle: styles.CROSS}
    return layer


def _problem(puzzle: Puzzle, sheet: _Sheet) -> tuple[Layer, Drawing, Record]:
    points, alphabet = sheet.points, puzzle.conventions.alphabet
    layer = _layer(points, puzzle.givens, {})
    layer["number"] = {points.number[cell]: clue_entry(clue, alphabet) for cell, clue in puzzle.printed_clues.items()}
    drawing, names = Drawing(layer, points, alphabet, puzzle.givens), legible(puzzle, sheet.shapes)
    drawing.add(to_be_read := set().union(*names.values()))
    drawn = drawing.add(set(sheet.shapes) - to_be_read)
    if sheet.caption:
        drawing.add_caption(sheet.caption, (puzzle.rows + margins_for(points.board, sheet.shapes)[1] + 1, 1))
    record = Record.of(puzzle, points, names, drawn)
    if puzzle.variants or puzzle.params or puzzle.layers:
        record.put_into(layer)
    return layer, drawing, record


def _answer_check(puzzle: Puzzle, points: Points) -> tuple[list[str], list[str]]:
    """The shading and the lines. Penpa+ compares them as text, so they are sorted as text too."""
    shaded = {cell for cell, dark in (puzzle.answer or {}).items() if dark}
    lines = [f"{edge.link_key},1" for edge in points.edges if puzzle.answer_marks.get(link(*edge.cells))]
    if lines and shaded == shaded_by_links(puzzle.answer_marks).keys():
        shaded = set()
    return sorted(points.number[cell] for cell in shaded if not puzzle.givens.get(cell)), sorted(lines)


def _own_line(puzzle: Puzzle, points: Points, shown: Mapping[str, str]) -> dict[str, Any]:
    own: dict[str, Any] = {}
    if shown != puzzle.info or shown.keys() - {*words.INFO_KEYS} or puzzle.params:
        own |= {"info": puzzle.info, "params": puzzle.params}
    if puzzle.holes:
        own["frame"] = frame_of(points)
    drawable = {edge.cells for edge in points.edges}
    if marks := {mark: holds for mark, holds in puzzle.answer_marks.items() if mark.cells not in drawable}:
        own["marks"] = marks
    return own
