"""Read and write the answer of a .TAPA text: its layer, with any loop drawn in it, and the line `answer-marks:`."""

import re
from dataclasses import replace
from typing import NamedTuple

from ...model.board import Board, Cell, cell_name
from ...model.errors import InputError
from ...model.given_marks import literal_of, read_literal
from ...model.marks import COMPASS, LINK, LINK_GLYPHS, Mark, link, links_among, terms_in
from ...model.messages import quoted
from ...model.phrases import listed
from ...model.puzzle import COLOUR_TOKENS, HOLE, Puzzle
from ...model.tilings import SQUARES
from .grid_text import GridReader, Table
from .interface import Context

_MARKS_KEY = "answer_marks"
_DIRECTIONS_BY_GLYPH = {glyph: directions for directions, glyph in LINK_GLYPHS.items()}


class WrittenMarks(NamedTuple):
    glyphs: dict[Cell, str]
    """The characters that draw the links in the answer layer."""
    listed: str
    """The value of `answer-marks:`, which has all other marks."""


def reader_for(puzzle: Puzzle, grid_reader: GridReader) -> GridReader:
    """Return a reader for the answer layer.

    A cell of a loop is a line-drawing character, or the points of the compass that its links leave by.
    """
    if LINK not in puzzle.conventions.answers:
        return grid_reader

    def read_cell(text: str) -> str | None:
        if text in _DIRECTIONS_BY_GLYPH:
            return text
        directions = "".join(sorted(text.lower(), key="nesw".find))
        return grid_reader.read_cell(text) or LINK_GLYPHS.get(directions)

    def complaint(text: str) -> str:
        return f"{grid_reader.complaint(text)} Draw a loop with signs such as ─ │ ┌, or ew ns se."

    return GridReader(grid_reader.context, read_cell, complaint)


def with_layer(puzzle: Puzzle, table: Table, context: Context) -> Puzzle:
    """Return the puzzle with the shading and the links of its answer layer."""
    answer = {}
    marks: dict[Mark, bool] = {}
    board = puzzle.board
    clues = puzzle.printed_clues
    for row, (line, tokens) in enumerate(table.rows, 1):
        for col, (text, column) in enumerate(tokens, 1):
            cell = (row, col)
            if text == "." or text == clues.get(cell) or (text == HOLE and cell in board.holes):
                continue
            linked_cells = [_neighbour(cell, direction) for direction in _DIRECTIONS_BY_GLYPH.get(text, "")]
            fault = _fault(board, cell, text, linked_cells)
            if fault:
                raise InputError(fault, context.place(line, column), line.text)
            answer[cell] = text != COLOUR_TOKENS[False]
            for other in linked_cells:
                marks[link(cell, other)] = True
    return replace(puzzle, answer=answer, answer_marks=marks)


def _neighbour(cell: Cell, direction: str) -> Cell:
    row, col = cell
    down, across = COMPASS[direction]
    return row + down, col + across


def _fault(board: Board, cell: Cell, text: str, linked_cells: list[Cell]) -> str | None:
    """Return why the token cannot stand in this cell of an answer, or None if it can."""
    if cell in board.holes:
        return f"{cell_name(cell)} is a hole. Expected {HOLE} or . in the answer."
    if not all(board.has(other) for other in linked_cells):
        return f"the line in {cell_name(cell)} leaves the board."
    if not linked_cells and text not in COLOUR_TOKENS.values():
        return f"the grid has no clue {quoted(text)} in {cell_name(cell)}. Expected #, + or . in an answer."
    return None


def with_listed_marks(puzzle: Puzzle) -> Puzzle:
    """Move the marks of a line such as `answer-marks: star(1,2) -star(1,3)` from the parameters to the answer.

    The first of these holds, and the second is ruled out.
    """
    signatures = puzzle.conventions.answers
    if not signatures or _MARKS_KEY not in puzzle.params:
        return puzzle
    marks = dict(puzzle.answer_marks)
    for literal in terms_in(puzzle.params[_MARKS_KEY]):
        mark, holds = read_literal(literal)
        if not _is_atom(mark) or mark.signature not in signatures:
            expected = listed((f"{name}/{arity}" for name, arity in signatures), joiner="or")
            reason = f"found {quoted(literal)} in the answer. Expected atoms of {expected}."
            raise InputError(reason, puzzle.origin.place(_MARKS_KEY))
        marks[mark] = holds
    params = {key: value for key, value in puzzle.params.items() if key != _MARKS_KEY}
    return replace(puzzle, params=params, answer_marks=marks)


def _is_atom(text: str) -> bool:
    if not re.fullmatch(r"[a-z]\w*(\(.+\))?", text):
        return False
    # If a bracket or a quote is left open, the next word becomes part of the term.
    return list(terms_in(f"{text} x")) == [text, "x"]


def written_marks(puzzle: Puzzle) -> WrittenMarks:
    """Return the marks of the answer as a file has them."""
    drawn = _drawable_links(puzzle)
    glyphs = {}
    for cell in {cell for ends in drawn for cell in ends}:
        directions = [direction for direction in COMPASS if link(cell, _neighbour(cell, direction)).cells in drawn]
        glyphs[cell] = LINK_GLYPHS["".join(directions)]
    literals = []
    for mark, holds in sorted(puzzle.answer_marks.items()):
        if mark.cells not in drawn:
            literals.append(literal_of(mark, holds))
    return WrittenMarks(glyphs, " ".join(literals))


def _drawable_links(puzzle: Puzzle) -> set[tuple[Cell, Cell]]:
    """Return the links that line-drawing characters can show, which are those between shaded squares side by side."""
    links = links_among(puzzle.answer_marks)
    board = puzzle.board
    if not puzzle.answer or board.tiling is not SQUARES:
        return set()
    drawable = set()
    for (first, second), holds in links.items():
        are_shaded = puzzle.answer.get(first) and puzzle.answer.get(second)
        if holds and are_shaded and first < second and second in board.across_edges(first):
            drawable.add((first, second))
    return drawable
