"""A puzzle as a Penpa+ link to solve. A whole answer becomes its answer check; a partial one needs edit mode."""

import json
from collections.abc import Mapping
from itertools import pairwise
from typing import Any

from ....model.board import LONGEST_SIDE, Cell
from ....model.errors import InputError
from ....model.items import EDGE_LAYERS, SIDES
from ....model.marks import LINK, Mark, link
from ....model.messages import Message
from ....model.puzzle import Puzzle
from ..interface import Written, shaded_by_links
from . import styles, words
from .packing import pack, protect
from .points import LONGEST_HEXAGON_SIDE, Points, centre_point, points_for

_CELL_PIXELS = 38

Layer = dict[str, Any]


def write(puzzle: Puzzle) -> Written:
    margins = [int(any(spot.name == side for spot in puzzle.outside)) for side in SIDES]
    points, nx, ny = points_for(puzzle.board, margins)
    if max(nx, ny) > (LONGEST_HEXAGON_SIDE if points.lattice.hexagons else LONGEST_SIDE) or not puzzle.cells:
        raise InputError("Penpa+ cannot hold a board of this size.", puzzle.origin.place())
    answer, has_loop = puzzle.answer or {}, LINK in puzzle.conventions.answers
    whole = any(answer.values()) and all(cell in answer or cell in puzzle.clues for cell in puzzle.cells)
    editing = bool(puzzle.answer_parts) and not whole
    checked = _answer_check(puzzle, points)
    numbers = [int(points.number[cell]) for cell in puzzle.cells]
    info = words.shown_info(puzzle)
    lines = [""] * styles.OWN_LINE
    lines[:8] = [
        ",".join([*_geometry(points, nx, ny, any(margins)), *words.header_fields(info)]),
        _compact([0] if points.lattice.hexagons else margins),
        "{}" if editing else f'["1","2","1"]~"combi"~["{"lineox" if has_loop else "blpo"}",3]',
        _compact(_problem(puzzle, points)),
        _compact(_layer(points, answer, puzzle.answer_marks)) if editing else "",
        _compact([numbers[0], *(after - before for before, after in pairwise(numbers))]),
        '["Surface","Composite"]',
        _compact({"sol_loopline": True, "sol_surface": bool(checked[0])} if checked[1] else {"sol_surface": True}),
    ]
    # Without a genre tag, Penpa+ guesses a genre from the title.
    lines[10], lines[17] = "[3,2,3]", _compact(puzzle.conventions.genres("penpa") or ["tapa"])
    if own := _own_line(puzzle, points, info):
        lines.append(_compact(own))
    payload = pack(protect("\n".join(lines)))
    text = f"https://swaroopg92.github.io/penpa-edit/#m={'edit' if editing else 'solve'}&p={payload}"
    text += f"&a={pack(_compact([*checked, [], [], [], []]))}" if whole else ""
    names = _other_layers(puzzle)[points.lattice.corners :]
    unseen = [Message(f"Penpa+ has no room to show the layer {name}.", puzzle.origin.place()) for name in names]
    return Written(text + "\n", unseen, _notes(puzzle, own, whole))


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


def _geometry(points: Points, nx: int, ny: int, has_margin: bool) -> list[str]:
    board, centre = points.board, centre_point(points, nx, ny)
    room = 2 + 2 * has_margin
    width, height = (board.cols + room + 1, board.rows * 0.87 + room) if points.lattice.hexagons else (nx + 1, ny + 1)
    canvas = (round(_CELL_PIXELS * side) for side in (width, height))
    kind = "hex" if points.lattice.hexagons else "square"
    return list(map(str, (kind, nx, ny, _CELL_PIXELS, 0, 1, 1, *canvas, centre, centre, 0, 0, 0, 0)))


def _layer(points: Points, colours: Mapping[Cell, bool], marks: Mapping[Mark, bool]) -> Layer:
    layer: Layer = {key: {} for key in styles.DRAWINGS} | {key: [] for key in styles.DRAWING_LISTS}
    layer["number"] = {}
    layer["surface"] = {points.number[cell]: 1 for cell, shaded in colours.items() if shaded}
    layer["symbol"] = {points.number[cell]: styles.WHITE_DOT for cell, shaded in colours.items() if not shaded}
    for edge in points.edges:
        if (drawn := marks.get(link(*edge.cells))) is not None:
            layer["line"] |= {edge.link_key: styles.LOOP_LINE} if drawn else {edge.middle: styles.CROSS}
    return layer


def _problem(puzzle: Puzzle, points: Points) -> Layer:
    layer = _layer(points, puzzle.givens, {})
    for cell, clue in puzzle.clues.items():
        in_items = len(clue) <= 4 and not puzzle.conventions.alphabet.signs
        layer["number"][points.number[cell]] = [clue, 1, styles.TAPA_MODE if in_items else _mode_for(clue)]
    for spot, text in puzzle.outside.items():
        layer["number"][points.number[spot[:2]]] = [text, 1, _mode_for(text)]
    regions = puzzle.layers.get("regions", {})
    names = {step: name for name, step in EDGE_LAYERS.items()}
    for edge in points.edges:
        one, other = edge.cells
        if regions.get(one) != regions.get(other):
            layer["lineE"][edge.border_key] = styles.BOLD_BORDERS[0]
        if mark := puzzle.layers.get(names.get((other[0] - one[0], other[1] - one[1]), ""), {}).get(one):
            # This style has a white circle behind it, which hides the grid line.
            layer["number"][edge.middle] = [mark, 5, styles.MIDDLE_MODE]
    for corner, name in enumerate(_other_layers(puzzle)[: points.lattice.corners]):
        layer["numberS"] |= {points.corner(cell, corner): [f" {x}", 1] for cell, x in puzzle.layers[name].items()}
    return layer


def _other_layers(puzzle: Puzzle) -> list[str]:
    return [name for name in puzzle.layers if name != "regions" and name not in EDGE_LAYERS]


def _mode_for(text: str) -> str:
    return styles.NORMAL_MODE if len(text) <= 2 else styles.MIDDLE_MODE if len(text) == 3 else styles.SMALL_MODE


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
    if puzzle.layers:
        own["layers"] = {name: [[*cell, text] for cell, text in layer.items()] for name, layer in puzzle.layers.items()}
    if puzzle.holes:
        own["frame"] = [int(points.number[corner]) for corner in ((1, 1), (puzzle.rows, puzzle.cols))]
    drawable = {edge.cells for edge in points.edges}
    if marks := {mark: holds for mark, holds in puzzle.answer_marks.items() if mark.cells not in drawable}:
        own["marks"] = marks
    return own
