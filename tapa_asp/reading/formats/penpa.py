"""Penpa+ URLs."""

from __future__ import annotations

import json
import re
from collections.abc import Iterable, Mapping
from itertools import pairwise
from typing import Any
from urllib.parse import unquote

from ...model.board import Cell, cell_name, cell_names
from ...model.clues import Alphabet
from ...model.errors import InputError, Place, located, quoted
from ...model.puzzle import Origin, Puzzle
from ...model.words import listed
from .interface import Context, Line, Written, written_without
from .penpa_board import centre_point, point, read_board, refuse_other_grids
from .penpa_packing import expand, pack, protect, unpack

_CELL_PIXELS = 38
_SHADED_STYLES, _GREEN = (1, 3, 4, 8), 2
_WHITE_DOT = [8, "ox_B", 2]
_TAPA_MODE, _OTHER_MODES = "4", {"2": "an arrow", "7": "candidates"}
_DRAWINGS = ("numberS", "symbol", "line", "lineE", "freeline", "freelineE", "wall", "cage", "deletelineE")
_DRAWING_LISTS = ("thermo", "arrows", "direction", "squareframe", "polygon", "killercages", "nobulbthermo")
_TAGS_OF_NO_GENRE = ("classic", "puzzlehunt", "noconflict", "non-alphanumeric")
_INFO_FIELDS = {15: ("title", "Title: "), 16: ("author", "Author: "), 17: ("source", ""), 18: ("comment", "")}
_ESCAPES = {",": "%2C", "\n": "%2D", "&": "%2E", "=": "%2F"}

Layer = Mapping[str, Any]


def unescape(link: str) -> str:
    return link if "?" in link else unquote(link)


def read_link(link: str, line: Line, context: Context) -> Puzzle:
    place = context.place(line)
    fields = dict(re.findall(r"(?:^|[#?&])([a-z])=([^&#]*)", link))
    lines = expand(unpack(fields.get("p", ""), place)).split("\n", 20)
    refuse_other_grids(lines[0].split(",")[0], place)
    try:
        return _Reading(lines, place, context.alphabet(())).puzzle(fields.get("a"))
    except (ValueError, LookupError, TypeError, AttributeError, ArithmeticError, RecursionError):
        raise InputError("this Penpa+ link is damaged: what it holds is not a Penpa+ puzzle.", place) from None


class _Reading:
    def __init__(self, lines: list[str], place: Place, alphabet: Alphabet) -> None:
        self.lines, self.place, self.alphabet = lines, place, alphabet
        self.header = lines[0].split(",")
        self.board = read_board(self.header, json.loads(lines[5]), place)
        self.warnings: list[str] = []

    def puzzle(self, answer_check: str | None) -> Puzzle:
        self._refuse_other_genres()
        problem = json.loads(self.lines[3])
        clues = self._clues(problem)
        givens = self._marks(problem, clues)
        self._warn_of_drawings(problem, {*clues, *givens})
        answer = self._marks(json.loads(self.lines[4] or "{}"), clues)
        if shaded := answer_check and self._checked_answer(answer_check):
            shaded |= {cell for cell, given in givens.items() if given}
            answer = {cell: cell in shaded for cell in self.board.values() if cell not in clues}
        rows, cols = max(self.board.values())
        origin = Origin(self.place.source, line=self.place.line, warnings=tuple(self.warnings))
        return Puzzle(rows, cols, clues, givens, answer=answer or None, info=self._info(), origin=origin)

    def _warn(self, reason: str) -> None:
        self.warnings.append(located(reason, self.place))

    def _refuse_other_genres(self) -> None:
        tags = [str(tag) for tag in json.loads(self.lines[17] or "[]")] if len(self.lines) > 17 else []
        tags = [tag for tag in tags if tag not in _TAGS_OF_NO_GENRE]
        if tags and not any(re.search("tapa(?!.*loop)|pata", tag.lower()) for tag in tags):
            reason = f"this link is tagged as another kind of puzzle, {quoted(tags[0])}. Expected 'tapa'."
            raise InputError(reason, self.place)

    def _clues(self, problem: Layer) -> dict[Cell, str]:
        clues, outside = {}, 0
        for number, (content, _, mode, *_) in problem.get("number", {}).items():
            text = "".join(str(content).split())
            if not text:
                continue
            if number not in self.board:
                outside += 1
                continue
            name = cell_name(self.board[number])
            if str(mode) in _OTHER_MODES:
                raise InputError(f"{name} holds {_OTHER_MODES[str(mode)]}. Expected a Tapa clue.", self.place)
            clue = self.alphabet.read(text)
            if clue is None:
                raise InputError(f"in {name}, {self.alphabet.complaint(text)}", self.place)
            clues[self.board[number]] = clue
        if outside:
            self._warn(f"numbers outside the cells are left out ({outside}). They may belong to a variant.")
        return clues

    def _marks(self, layer: Layer, clues: Mapping[Cell, str]) -> dict[Cell, bool]:
        marks = {number: False for number, shape in layer.get("symbol", {}).items() if shape[:2] == _WHITE_DOT[:2]}
        for number, style in layer.get("surface", {}).items():
            if style in _SHADED_STYLES or style == _GREEN:
                marks[number] = style != _GREEN
        cells = {self.board[number]: shaded for number, shaded in marks.items() if number in self.board}
        return {cell: shaded for cell, shaded in cells.items() if cell not in clues}

    def _warn_of_drawings(self, problem: Layer, understood: set[Cell]) -> None:
        def unread(key: str) -> list[str]:
            return [number for number in problem.get(key, {}) if self.board.get(number) not in understood]

        if coloured := cell_names(self.board[number] for number in unread("surface") if number in self.board):
            self._warn(f"the colour of {listed(coloured, 6)} is left out. It may belong to a variant.")
        drawn = [key for key in (*_DRAWINGS, *_DRAWING_LISTS) if problem.get(key)]
        if all(shape[:2] == _WHITE_DOT[:2] for shape in problem.get("symbol", {}).values()):
            drawn = [key for key in drawn if key != "symbol"]
        if drawn:
            self._warn(f"drawings on the grid are left out ({listed(drawn)}). They may belong to a variant.")

    def _checked_answer(self, packed: str) -> set[Cell]:
        try:
            lists = json.loads(unpack(packed, self.place))
        except InputError:
            self._warn("the answer check of this link is cut short or damaged, and is left out.")
            return set()
        position = 0
        if self.header[20:21] == ["true"]:
            choices = [key for key, wanted in json.loads(self.lines[16]).items() if wanted]
            if "sol_or_surface" not in choices:
                return set()
            position = choices.index("sol_or_surface")
        entries = (entry if isinstance(entry, list) else [entry, 1] for entry in lists[position])
        numbers = (str(number) for number, style in entries if style in _SHADED_STYLES)
        return {self.board[number] for number in numbers if number in self.board}

    def _info(self) -> dict[str, str]:
        info = {}
        for position, (key, prefix) in _INFO_FIELDS.items():
            text = "".join(self.header[position : position + 1]).removeprefix(prefix.strip())
            for plain, escaped in _ESCAPES.items():
                if key == "comment" or plain == ",":
                    text = text.replace(escaped, plain)
            if text.strip():
                info[key] = text.strip()
        return info


def write(puzzle: Puzzle) -> Written:
    """A link to solve. A whole answer becomes its answer check; a partial one needs a link in edit mode."""
    for cell, clue in puzzle.clues.items():
        if len(clue) > 4:
            reason = f"Penpa+ cannot hold the clue {clue} in {cell_name(cell)}: it has room for four items."
            raise InputError(reason, puzzle.origin.place())
    answer = puzzle.answer or {}
    whole = any(answer.values()) and all(cell in answer or cell in puzzle.clues for cell in puzzle.cells)
    editing = bool(answer) and not whole
    points = [point(cell, puzzle.cols) for cell in puzzle.cells]
    lines = [""] * 19
    lines[:8] = [
        _header(puzzle),
        "[0,0,0,0]",
        "{}" if editing else '["1","2","1"]~"combi"~["blpo",3]',
        _layer(puzzle, puzzle.clues, puzzle.givens),
        _layer(puzzle, {}, answer) if editing else "",
        _compact([points[0], *(after - before for before, after in pairwise(points))]),
        '["Surface","Composite"]',
        '{"sol_surface":true}',
    ]
    # Without the genre tag, Penpa+ guesses a genre from the title.
    lines[10], lines[17] = "[3,2,3]", '["tapa"]'
    payload = pack(protect("\n".join(lines)))
    link = f"https://swaroopg92.github.io/penpa-edit/#m={'edit' if editing else 'solve'}&p={payload}"
    if whole:
        link += "&a=" + _answer_check(puzzle, (cell for cell, shaded in answer.items() if shaded))
    holds = ("givens", "answer", *(key for key, _ in _INFO_FIELDS.values()))
    return written_without(puzzle, link + "\n", "a Penpa+ link", holds)


def _compact(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))


def _header(puzzle: Puzzle) -> str:
    centre = centre_point(puzzle.rows, puzzle.cols)
    canvas = (_CELL_PIXELS * (side + 1) for side in (puzzle.cols, puzzle.rows))
    fields = ["square", puzzle.cols, puzzle.rows, _CELL_PIXELS, 0, 1, 1, *canvas, centre, centre, 0, 0, 0, 0]
    for key, prefix in _INFO_FIELDS.values():
        text = puzzle.info.get(key, "")
        for plain, escaped in _ESCAPES.items():
            if key == "comment" or plain == ",":
                text = text.replace(plain, escaped)
        fields.append(prefix + re.sub("[\r\n]", " ", text))
    return ",".join(map(str, fields))


def _layer(puzzle: Puzzle, clues: Mapping[Cell, str], marks: Mapping[Cell, bool]) -> str:
    layer: dict[str, object] = {key: {} for key in _DRAWINGS} | {key: [] for key in _DRAWING_LISTS}
    layer["number"] = {point(cell, puzzle.cols): [clue, 1, _TAPA_MODE] for cell, clue in clues.items()}
    layer["surface"] = {point(cell, puzzle.cols): 1 for cell, shaded in marks.items() if shaded}
    layer["symbol"] = {point(cell, puzzle.cols): _WHITE_DOT for cell, shaded in marks.items() if not shaded}
    return _compact(layer)


def _answer_check(puzzle: Puzzle, shaded: Iterable[Cell]) -> str:
    # Penpa+ compares this as text, so the points are sorted as text too.
    numbers = sorted(str(point(cell, puzzle.cols)) for cell in shaded if not puzzle.givens.get(cell))
    return pack(_compact([numbers, [], [], [], [], []]))
