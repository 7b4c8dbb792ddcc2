"""The text that Penpa+ exports for GMPuzzles: header lines, columns and rows, the clues, and perhaps the answer."""

import re
from collections.abc import Iterator
from itertools import islice

from ...model.board import Cell, check_size
from ...model.errors import InputError
from ...model.marks import link
from ...model.messages import quoted
from ...model.puzzle import Origin, Puzzle
from .interface import MOST_LINES, Context, attempt, cells_in, numbered_lines, shaded_by_links, variant_mark_warning

_GENRES = {"tapa": None, "tapa-like loop": "tapalikeloop"}
_INFO_KEYS = {"author": "author", "theme": "title"}
_ONWARD = {"U": (-1, 0), "R": (0, 1), "D": (1, 0), "L": (0, -1)}


def recognises(text: str) -> bool:
    starts = ("Genre:", "Variation:", "Solving Times:", r"[0-9]+ +[0-9]+\s*$")
    return all(re.search(rf"(?m)^ *{start}", text[:4000]) for start in starts)


def read(text: str, context: Context) -> Iterator[Puzzle | InputError]:
    yield attempt(_read_puzzle, text, context)


def _read_puzzle(text: str, context: Context) -> Puzzle:
    lines = [line for line in islice(numbered_lines(text), MOST_LINES) if line.text.strip()]
    fields = {key.strip().lower(): value.strip() for key, _, value in (x.text.partition(":") for x in lines)}
    place, (first, *rest) = context.place(lines[0]), [line for line in lines if ":" not in line.text] or lines[-1:]
    if (genre := fields["genre"].lower()) not in _GENRES:
        raise InputError(f"this is another kind of puzzle, {quoted(fields['genre'])}. Expected 'Tapa'.", place)
    if not (size := re.fullmatch(r"\s*([0-9]{1,9})\s+([0-9]{1,9})\s*", first.text)):
        raise InputError("expected the number of columns and of rows, as in 5 4.", context.place(first), first.text)
    check_size(rows := int(size[2]), cols := int(size[1]), context.place(first))
    variants = ((tag := _GENRES[genre]) and context.with_genre((), "penpa", tag)) or ()
    alphabet, clues = context.conventions(variants).alphabet, dict[Cell, str]()
    # Either table may be missing. Only that of the clues has spaces.
    split = rows if len(rest) > rows or (rest and len(rest[0].text.split()) == cols) else 0
    for cell, token, at in cells_in(rest[:split], rows, cols, context, "grid") if split else ():
        clues |= {} if token == "." else {cell: alphabet.checked(token, at)}
    answer, marks = dict[Cell, bool](), {}
    for (row, col), token, at in cells_in(rest[split:], rows, cols, context, "answer", r"\S") if rest[split:] else ():
        if token not in (expected := [*_ONWARD, "."] if variants else ["X", "."]):
            raise InputError(f"found {quoted(token)} in the answer. Expected one of {' '.join(expected)}", at)
        answer |= {} if (row, col) in clues else {(row, col): token != "."}
        if step := _ONWARD.get(token):
            marks[link((row, col), (row + step[0], col + step[1]))] = True
    warnings = () if fields["variation"].lower() in ("", "standard") else (variant_mark_warning(place),)
    return Puzzle(
        rows,
        cols,
        clues,
        variants=tuple(name for name, _ in variants),
        answer=answer | shaded_by_links(marks) if any(answer.values()) else None,
        answer_marks=marks,
        info={ours: fields[key] for key, ours in _INFO_KEYS.items() if fields.get(key)},
        origin=Origin(context.source, warnings=warnings),
    )
