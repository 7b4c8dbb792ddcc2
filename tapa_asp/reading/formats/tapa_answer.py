"""The answer in a .TAPA text: its layer, with any loop drawn in it, and the line `answer-marks:`."""

import re
from dataclasses import replace

from ...model.board import Cell, cell_name
from ...model.errors import InputError
from ...model.marks import COMPASS, LINK, LINK_GLYPHS, Mark, link, links_among, terms_in
from ...model.messages import quoted
from ...model.puzzle import COLOUR_TOKENS, HOLE, Puzzle
from ...model.tilings import SQUARES
from ...model.words import listed
from .grid_text import GridReader, Table
from .interface import Context

_KEY = "answer_marks"
_WAYS = {glyph: ways for ways, glyph in LINK_GLYPHS.items()}


def reader_for(puzzle: Puzzle, usual: GridReader) -> GridReader:
    """A cell of a loop is a line-drawing character, or the points of the compass that its links leave by."""
    if LINK not in puzzle.conventions.answers:
        return usual

    def read_cell(text: str) -> str | None:
        ways = "".join(sorted(text.lower(), key="nesw".find))
        return text if text in _WAYS else usual.read_cell(text) or LINK_GLYPHS.get(ways)

    return GridReader(usual.context, read_cell, lambda text: f"{usual.complaint(text)} A loop is ─ │ ┌, or ew ns se.")


def with_layer(puzzle: Puzzle, table: Table, context: Context) -> Puzzle:
    answer, marks, board, clues = {}, dict[Mark, bool](), puzzle.board, puzzle.printed_clues
    for row, (line, tokens) in enumerate(table.rows, 1):
        for col, (text, column) in enumerate(tokens, 1):
            cell, fault = (row, col), None
            ends = [(row + COMPASS[way][0], col + COMPASS[way][1]) for way in _WAYS.get(text, "")]
            if text == "." or text == clues.get(cell) or (text == HOLE and cell in board.holes):
                continue
            if cell in board.holes:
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
    for atom in terms_in(puzzle.params[_KEY]):
        mark = Mark(atom.removeprefix("-"))
        is_atom = re.fullmatch(r"[a-z]\w*(\(.+\))?", mark) and [*terms_in(f"{mark} x")] == [mark, "x"]
        if not is_atom or mark.signature not in answers:
            expected = listed((f"{name}/{arity}" for name, arity in answers), joiner="or")
            reason = f"found {quoted(atom)} in the answer. Expected atoms of {expected}."
            raise InputError(reason, puzzle.origin.place(_KEY))
        marks[link(*mark.cells) if len(mark.cells) == 2 else mark] = mark == atom
    return replace(
        puzzle, params={key: value for key, value in puzzle.params.items() if key != _KEY}, answer_marks=marks
    )


def spelt(puzzle: Puzzle) -> tuple[dict[Cell, str], str]:
    """The characters that draw the links in the answer layer, and the list of all other marks."""
    shaded = {cell for cell, dark in (puzzle.answer or {}).items() if dark and puzzle.board.tiling is SQUARES}
    drawn = {
        ends
        for ends, holds in links_among(puzzle.answer_marks).items()
        if holds and shaded >= {*ends} and ends[0] < ends[1] and ends[1] in puzzle.board.across_edges(ends[0])
    }
    glyphs = {}
    for row, col in {cell for ends in drawn for cell in ends}:
        ways = (way for way, step in COMPASS.items() if link((row, col), (row + step[0], col + step[1])).cells in drawn)
        glyphs[row, col] = LINK_GLYPHS["".join(ways)]
    rest = ((mark, holds) for mark, holds in sorted(puzzle.answer_marks.items()) if mark.cells not in drawn)
    return glyphs, " ".join(mark if holds else f"-{mark}" for mark, holds in rest)
