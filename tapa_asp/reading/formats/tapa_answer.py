"""The answer in a .TAPA text: its layer, with any loop drawn in it, and the line `answer-marks:`."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import replace

from ...model.board import Cell, cell_name
from ...model.errors import InputError, quoted
from ...model.marks import LINK, LINK_GLYPHS, link, link_ends, links_among
from ...model.puzzle import COLOUR_TOKENS, HOLE, Puzzle
from ...model.words import listed
from .grid_text import GridReader, Table
from .interface import Context

_KEY = "answer_marks"
_STEPS = {"n": (-1, 0), "e": (0, 1), "s": (1, 0), "w": (0, -1)}
_WAYS = {glyph: ways for ways, glyph in LINK_GLYPHS.items()}
_TOKEN = re.compile(r'"(?:[^"\\]|\\.)*"|\S')


def reader_for(puzzle: Puzzle, usual: GridReader) -> GridReader:
    """A cell of a loop is a line-drawing character, or the points of the compass that its links leave by."""
    if LINK not in puzzle.conventions.answers:
        return usual

    def read_cell(text: str) -> str | None:
        ways = "".join(sorted(text.lower(), key="nesw".find))
        return text if text in _WAYS else usual.read_cell(text) or LINK_GLYPHS.get(ways)

    return GridReader(usual.context, read_cell, lambda text: f"{usual.complaint(text)} A loop is ─ │ ┌, or ew ns se.")


def with_layer(puzzle: Puzzle, table: Table, context: Context) -> Puzzle:
    answer, marks, board = {}, dict[str, bool](), puzzle.board
    for row, (line, tokens) in enumerate(table.rows, 1):
        for col, (text, column) in enumerate(tokens, 1):
            cell, fault = (row, col), None
            ends = [(row + _STEPS[way][0], col + _STEPS[way][1]) for way in _WAYS.get(text, "")]
            if text == "." or text == puzzle.clues.get(cell) or (text == HOLE and cell in puzzle.holes):
                continue
            if cell in puzzle.holes:
                fault = f"{cell_name(cell)} is a hole. Expected {HOLE} or . in the answer."
            elif not all(map(board.has, ends)):
                fault = f"the line in {cell_name(cell)} leaves the board."
            elif not ends and text not in COLOUR_TOKENS.values():
                fault = f"the grid has no clue {quoted(text)} in {cell_name(cell)}. Expected #, + or . in an answer."
            if fault:
                raise InputError(fault, context.place(line, column), line.text)
            answer[cell] = text != COLOUR_TOKENS[False]
            marks |= {link(cell, end): True for end in ends}
    return replace(puzzle, answer=answer, answer_marks=marks)


def with_listed_marks(puzzle: Puzzle) -> Puzzle:
    """`answer-marks: star(1,2) -star(1,3)`: the first holds, and the second is ruled out."""
    answers = puzzle.conventions.answers
    if not answers or _KEY not in puzzle.params:
        return puzzle
    marks = dict(puzzle.answer_marks)
    for atom, arity in _atoms(puzzle.params[_KEY]):
        mark = atom.removeprefix("-")
        if not re.fullmatch(r"[a-z]\w*(\(.+\))?", mark) or (mark.partition("(")[0], arity) not in answers:
            expected = listed((f"{name}/{arity}" for name, arity in answers), joiner="or")
            raise InputError(
                f"found {quoted(atom)} in the answer. Expected atoms of {expected}.", puzzle.origin.place(_KEY)
            )
        ends = link_ends(mark)
        marks[link(*ends) if ends else mark] = mark == atom
    return replace(
        puzzle, params={key: value for key, value in puzzle.params.items() if key != _KEY}, answer_marks=marks
    )


def _atoms(text: str) -> Iterator[tuple[str, int]]:
    """Each without spaces, and with the number of its arguments."""
    atom, arity, depth, end = "", 0, 0, 0
    for match in _TOKEN.finditer(text):
        token = match[0]
        if atom and depth == 0 and (token in ",;" or match.start() > end):
            yield atom, arity
            atom, arity = "", 0
        depth, end = depth + (token == "(") - (token == ")"), match.end()
        arity += depth == 1 and token in "(,"
        atom += "" if depth == 0 and token in ",;" else token
    if atom:
        yield atom, arity if depth == 0 else -1


def spelt(puzzle: Puzzle) -> tuple[dict[Cell, str], str]:
    """The characters that draw the links in the answer layer, and the list of all other marks."""
    shaded = {cell for cell, dark in (puzzle.answer or {}).items() if dark and not puzzle.hexagons}
    drawn = {
        ends
        for ends, holds in links_among(puzzle.answer_marks).items()
        if holds and shaded >= {*ends} and ends[0] < ends[1] and ends[1] in puzzle.board.across_edges(ends[0])
    }
    glyphs = {}
    for row, col in {cell for ends in drawn for cell in ends}:
        ways = (
            way
            for way, (down, across) in _STEPS.items()
            if tuple(sorted([(row, col), (row + down, col + across)])) in drawn
        )
        glyphs[row, col] = LINK_GLYPHS["".join(ways)]
    rest = ((mark, holds) for mark, holds in sorted(puzzle.answer_marks.items()) if link_ends(mark) not in drawn)
    return glyphs, " ".join(mark if holds else f"-{mark}" for mark, holds in rest)
