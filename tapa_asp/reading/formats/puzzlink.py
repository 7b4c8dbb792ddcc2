"""puzz.link URLs."""

import re
from collections.abc import Iterator
from urllib.parse import unquote

from ...model.board import Cell, cell_name, check_size
from ...model.clues import Alphabet
from ...model.errors import InputError
from ...model.messages import Message, Place, quoted
from ...model.puzzle import Origin, Puzzle
from . import pzprv3
from .interface import Context, Line, Written, read_side, variant_mark_warning, written_without
from .puzzlink_codes import DIGITS, clue_by_code, code_by_clue, code_lengths

_EMPTY_RUNS = DIGITS[16:]
_PAGE_OPTIONS = re.compile(r"(?:[\w.-]+=[^&]*&)*")
# What sticks to a link that is copied from a sentence. A full stop is a clue too, unless the grid is full.
_PUNCTUATION = ")]}>,;:!='\"*/"
# Enough for a whole pzprv3 file of the largest grid.
_LONGEST_LINK = 200_000


def read_link(link: str, line: Line, context: Context) -> Puzzle:
    place = context.place(line)
    if len(link) > _LONGEST_LINK:
        raise InputError(f"this link is longer than the limit of {_LONGEST_LINK:,} characters.", place)
    query = link if re.match(r"\w+/", link) else link.partition("?")[2] or link
    if "/" not in query or re.match(r"[^/]*%2[fF]", query):
        query = unquote(query)
    options = _PAGE_OPTIONS.match(query)
    assert options
    path = query[options.end() :]
    is_variant = re.search(r"(^|&)variant=(?!0?(&|$))", query) is not None
    if re.match(r"(v:[^/]*/)?pzprv3", path):
        parts = [*(["v:"] if is_variant and not path.startswith("v:") else []), *path.split("/")]
        return pzprv3.read_puzzle([Line(line.number, unquote(part)) for part in parts], context)
    kind, *parts = re.split("[&#?]", path)[0].split("/")
    genre = re.sub("_(edit|play)$", "", kind)
    variants = pzprv3.variants_of(genre, place, context)
    if parts and unquote(parts[0]).startswith("v:"):
        is_variant = True
        parts.pop(0)
    if len(parts) > 2 and parts[0].isalpha():
        # Tapa has no flags. Those of the other genres add a rule.
        is_variant |= genre != "tapa"
        parts.pop(0)
    if len(parts) < 2 or not parts[1]:
        raise InputError("the link is cut short: it ends before the size of the grid.", place)
    cols, rows = read_side(parts[0], "columns", place), read_side(parts[1], "rows", place)
    check_size(rows, cols, place)
    body = _Body(rows, cols, genre, context.conventions(variants).alphabet)
    text = "/".join(parts[2:])
    body.read(unquote(text), place._replace(column=max(line.text.rfind(text), 0) + 1))
    warnings = [
        *([variant_mark_warning(place)] if is_variant else []),
        *(Message(doubt, place) for doubt in body.doubts),
    ]
    origin = Origin(context.source, line=line.number, warnings=tuple(warnings))
    return Puzzle(rows, cols, body.clues, variants=tuple(name for name, _ in variants), origin=origin)


class _Body:
    def __init__(self, rows: int, cols: int, genre: str, alphabet: Alphabet) -> None:
        self._rows, self._cols, self._genre, self._alphabet = rows, cols, genre, alphabet
        self.clues: dict[Cell, str] = {}
        self.doubts: list[str] = []

    def read(self, text: str, start: Place) -> None:
        cells, covered, at, lengths = self._rows * self._cols, 0, 0, code_lengths(self._genre)
        end, end_without_dots = len(text.rstrip(_PUNCTUATION)), len(text.rstrip(_PUNCTUATION + "."))
        while at < end and not (covered >= cells and at >= end_without_dots):
            code = text[at : min(at + lengths.get(text[at], 1), end)]
            if len(code) == 1 and code in _EMPTY_RUNS:
                covered += _EMPTY_RUNS.index(code) + 1
            else:
                clue = self._clue(code, covered >= cells, start._replace(column=start.column + at))
                self.clues[covered // self._cols + 1, covered % self._cols + 1] = clue
                covered += 1
            at += len(code)
        if rest := text[at:].strip("/"):
            self.doubts.append(f"{quoted(rest)} at the end of the link is no part of the puzzle, and is left out.")
        if at and covered < cells:
            self.doubts.append(
                f"the link covers {covered} of {cells} cells, so it may be cut short. The rest are empty."
            )

    def _clue(self, code: str, is_past_the_end: bool, place: Place) -> str:
        if len(code) < code_lengths(self._genre).get(code[0], 1):
            raise InputError(f"the link is cut short: it ends inside the clue code {code!r}.", place)
        if (text := (clue_by_code(self._genre) or {}).get(code)) is None:
            raise InputError(f"{code!r} is not a puzz.link code for a cell of {self._genre}.", place)
        if is_past_the_end:
            raise InputError(
                f"the clue code {code!r} lies past the last cell of a {self._rows}x{self._cols} grid.", place
            )
        return self._alphabet.checked(text, place)


def _codes(puzzle: Puzzle, genre: str) -> Iterator[str]:
    for cell in puzzle.board.positions:
        clue = puzzle.clues.get(cell)
        if clue is not None and clue not in code_by_clue(genre):
            reason = f"puzz.link has no code for the clue {clue} in {cell_name(cell)}."
            raise InputError(reason, puzzle.origin.place())
        yield " " if clue is None else code_by_clue(genre)[clue]


def write(puzzle: Puzzle) -> Written:
    genre, holds = pzprv3.genre_of(puzzle, "a puzz.link URL")
    body = re.sub(" {1,20}", lambda run: _EMPTY_RUNS[len(run[0]) - 1], "".join(_codes(puzzle, genre)))
    # Chat programs would drop a final dot.
    ending = "/" if body.endswith(".") else ""
    link = f"https://puzz.link/p?{genre}/{puzzle.cols}/{puzzle.rows}/{body}{ending}\n"
    return written_without(puzzle, link, "a puzz.link URL", holds)
