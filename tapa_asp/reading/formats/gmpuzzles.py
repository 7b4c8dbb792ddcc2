"""Read the text that Penpa+ exports for GMPuzzles: header lines, the size, the clues, and perhaps the answer."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import islice

from ...model.board import check_size
from ...model.errors import InputError
from ...model.marks import link
from ...model.messages import Place, quoted
from ...model.puzzle import Origin, Puzzle
from .interface import (
    MOST_LINES,
    Context,
    Line,
    Named,
    PlacedToken,
    attempt,
    cells_in,
    names_of,
    numbered_lines,
    shaded_by_links,
    variant_mark_warning,
)

_REQUIRED_LINES = ("Genre:", "Variation:", "Solving Times:", r"[0-9]+ +[0-9]+\s*$")
# Those lines are looked for in so many characters at the start of a text.
_START_OF_TEXT = 4000
_PENPA_TAG_BY_GENRE = {"tapa-like loop": "tapalikeloop"}
_OUR_INFO_KEYS = {"author": "author", "theme": "title"}
# Each cell of a loop names the direction in which the loop goes on.
_STEP_BY_LETTER = {"U": (-1, 0), "R": (0, 1), "D": (1, 0), "L": (0, -1)}


def recognises(text: str) -> bool:
    return all(re.search(rf"(?m)^ *{start}", text[:_START_OF_TEXT]) for start in _REQUIRED_LINES)


def read(text: str, context: Context) -> Iterator[Puzzle | InputError]:
    yield attempt(_read_puzzle, text, context)


def _read_puzzle(text: str, context: Context) -> Puzzle:
    lines = [line for line in islice(numbered_lines(text), MOST_LINES) if line.text.strip()]
    place = context.place(lines[0])
    fields = {}
    for line in lines:
        key, _, value = line.text.partition(":")
        fields[key.strip().lower()] = value.strip()
    variants = _variants(fields["genre"], place, context)

    body = [line for line in lines if ":" not in line.text]
    rows, cols = _size(body[0] if body else lines[-1], context)
    clue_lines, answer_lines = _split_tables(body[1:], rows, cols)
    alphabet = context.conventions(variants).alphabet
    clues = {}
    if clue_lines:
        for token in cells_in(clue_lines, rows, cols, context, "grid"):
            if token.text != ".":
                clues[token.cell] = alphabet.checked(token.text, token.place)

    is_standard = fields["variation"].lower() in ("", "standard")
    puzzle = Puzzle(
        rows,
        cols,
        clues,
        variants=names_of(variants),
        info={ours: fields[theirs] for theirs, ours in _OUR_INFO_KEYS.items() if fields.get(theirs)},
        origin=Origin(context.source, warnings=() if is_standard else (variant_mark_warning(place),)),
    )
    if not answer_lines:
        return puzzle
    return _with_answer(puzzle, cells_in(answer_lines, rows, cols, context, "answer", r"\S"), is_loop=bool(variants))


def _variants(genre: str, place: Place, context: Context) -> Named:
    if genre.lower() == "tapa":
        return ()
    tag = _PENPA_TAG_BY_GENRE.get(genre.lower())
    if tag is None:
        raise InputError(f"this is another kind of puzzle, {quoted(genre)}. Expected 'Tapa'.", place)
    return context.with_genre((), "penpa", tag) or ()


def _size(line: Line, context: Context) -> tuple[int, int]:
    """Return the numbers of rows and of columns. The line has them the other way round."""
    size = re.fullmatch(r"\s*(?P<cols>[0-9]{1,9})\s+(?P<rows>[0-9]{1,9})\s*", line.text)
    if not size:
        raise InputError("expected the number of columns and of rows, as in 5 4.", context.place(line), line.text)
    rows = int(size["rows"])
    cols = int(size["cols"])
    check_size(rows, cols, context.place(line))
    return rows, cols


def _split_tables(lines: list[Line], rows: int, cols: int) -> tuple[list[Line], list[Line]]:
    """Return the lines of the clues and those of the answer. Either may be missing, and only the clues have spaces."""
    has_both = len(lines) > rows
    starts_with_clues = bool(lines) and len(lines[0].text.split()) == cols
    if has_both or starts_with_clues:
        return lines[:rows], lines[rows:]
    return [], lines


def _with_answer(puzzle: Puzzle, tokens: Iterable[PlacedToken], *, is_loop: bool) -> Puzzle:
    expected = [*_STEP_BY_LETTER, "."] if is_loop else ["X", "."]
    answer = {}
    marks = {}
    for cell, text, place in tokens:
        if text not in expected:
            raise InputError(f"found {quoted(text)} in the answer. Expected one of {' '.join(expected)}", place)
        if cell not in puzzle.clues:
            answer[cell] = text != "."
        if text in _STEP_BY_LETTER:
            row, col = cell
            down, across = _STEP_BY_LETTER[text]
            marks[link(cell, (row + down, col + across))] = True
    # Penpa+ exports a table of dots for a puzzle that has no answer.
    if not any(answer.values()):
        return replace(puzzle, answer_marks=marks)
    return replace(puzzle, answer=answer | shaded_by_links(marks), answer_marks=marks)
