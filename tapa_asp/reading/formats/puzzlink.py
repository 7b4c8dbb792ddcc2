"""Read and write puzz.link URLs, such as `https://puzz.link/p?tapa/5/4/.i3mbnga6k`.

The query has the genre, the numbers of columns and of rows, and a body that gives the cells row by row.
"""

import re
from typing import NamedTuple
from urllib.parse import unquote

from ...model.board import Cell, cell_name, check_size
from ...model.clues import Alphabet
from ...model.errors import InputError
from ...model.messages import Message, Place, quoted
from ...model.puzzle import Origin, Puzzle
from . import pzprv3
from .interface import Capacity, Context, Line, Written, names_of, read_side, variant_mark_warning, written_without
from .puzzlink_codes import DIGITS, clue_by_code, code_by_clue, code_lengths

# The letter g stands for one empty cell, h for two, and so on up to z.
_EMPTY_RUNS = DIGITS[DIGITS.index("g") :]
_PAGE_OPTIONS = re.compile(r"(?:[\w.-]+=[^&]*&)*")
_VARIANT_OPTION = re.compile(r"(^|&)variant=(?!0?(&|$))")
# These stick to a link that is copied from a sentence. A full stop is a clue too, unless the grid is full.
_PUNCTUATION = ")]}>,;:!='\"*/"
# This is enough for a whole pzprv3 file of the largest grid.
_LONGEST_LINK = 200_000
_TARGET = "a puzz.link URL"


class _Path(NamedTuple):
    """What stands between the slashes of a link."""

    genre: str
    is_marked_as_variant: bool
    size_and_body: list[str]


def read_link(link: str, line: Line, context: Context) -> Puzzle:
    """Return the puzzle of a link, with or without its address, that stands on this line."""
    place = context.place(line)
    if len(link) > _LONGEST_LINK:
        raise InputError(f"this link is longer than the limit of {_LONGEST_LINK:,} characters.", place)
    query = _query_of(link)
    has_variant_option = _VARIANT_OPTION.search(query) is not None
    path_text = _PAGE_OPTIONS.sub("", query, count=1)
    if re.match(r"(v:[^/]*/)?pzprv3", path_text):
        if has_variant_option and not path_text.startswith(pzprv3.VARIANT_MARK):
            path_text = f"{pzprv3.VARIANT_MARK}/{path_text}"
        return pzprv3.read_puzzle([Line(line.number, unquote(text)) for text in path_text.split("/")], context)

    path = _split_path(path_text)
    variants = pzprv3.variants_of(path.genre, place, context)
    rows, cols = _size(path, place)
    body_text = "/".join(path.size_and_body[2:])
    body_column = max(line.text.rfind(body_text), 0) + 1
    body = _BodyReader(rows, cols, path.genre, context.conventions(variants).alphabet)
    body.read(unquote(body_text), context.place(line, body_column))

    warnings = []
    if has_variant_option or path.is_marked_as_variant:
        warnings.append(variant_mark_warning(place))
    warnings += [Message(doubt, place) for doubt in body.doubts]
    origin = Origin(context.source, line=line.number, warnings=tuple(warnings))
    return Puzzle(rows, cols, body.clues, variants=names_of(variants), origin=origin)


def _query_of(link: str) -> str:
    has_no_address = re.match(r"\w+/", link)
    query = link if has_no_address else link.partition("?")[2] or link
    # Some programs escape the slashes of a link that they pass on.
    if "/" not in query or re.match(r"[^/]*%2[fF]", query):
        return unquote(query)
    return query


def _split_path(text: str) -> _Path:
    without_later_options = re.split("[&#?]", text)[0]
    genre_and_mode, *rest = without_later_options.split("/")
    genre = re.sub("_(edit|play)$", "", genre_and_mode.lower())
    is_marked = False
    if rest and unquote(rest[0]).startswith(pzprv3.VARIANT_MARK):
        is_marked = True
        rest.pop(0)
    has_flags = len(rest) > 2 and rest[0].isalpha()
    if has_flags:
        rest.pop(0)
        # Flags mean nothing in Tapa. In the other genres they add a rule.
        if genre != "tapa":
            is_marked = True
    return _Path(genre, is_marked, rest)


def _size(path: _Path, place: Place) -> tuple[int, int]:
    """Return the numbers of rows and of columns. The link has them the other way round."""
    if len(path.size_and_body) < 2 or not path.size_and_body[1]:
        raise InputError("the link is cut short: it ends before the size of the grid.", place)
    cols = read_side(path.size_and_body[0], "columns", place)
    rows = read_side(path.size_and_body[1], "rows", place)
    check_size(rows, cols, place)
    return rows, cols


class _BodyReader:
    """Decodes the body of a link into `clues`. `doubts` says if the body is too short or too long."""

    def __init__(self, rows: int, cols: int, genre: str, alphabet: Alphabet) -> None:
        self._rows = rows
        self._cols = cols
        self._genre = genre
        self._alphabet = alphabet
        self._code_lengths = code_lengths(genre)
        self._cells_covered = 0
        self.clues: dict[Cell, str] = {}
        self.doubts: list[str] = []

    @property
    def _is_full(self) -> bool:
        return self._cells_covered >= self._rows * self._cols

    def read(self, text: str, start: Place) -> None:
        codes = text.rstrip(_PUNCTUATION)
        end_without_dots = len(text.rstrip(_PUNCTUATION + "."))
        index = 0
        while index < len(codes):
            if index >= end_without_dots and self._is_full:
                break
            if codes[index] in _EMPTY_RUNS:
                self._cells_covered += _EMPTY_RUNS.index(codes[index]) + 1
                index += 1
            else:
                code = codes[index : index + self._code_lengths.get(codes[index], 1)]
                self._add_clue(code, start._replace(column=start.column + index))
                index += len(code)
        rest = text[index:].strip("/")
        if rest:
            self.doubts.append(f"{quoted(rest)} at the end of the link is no part of the puzzle, and is left out.")
        # A link with no body at all is an empty grid.
        if codes and not self._is_full:
            covered = f"{self._cells_covered} of {self._rows * self._cols}"
            self.doubts.append(f"the link covers {covered} cells, so it may be cut short. The rest are empty.")

    def _add_clue(self, code: str, place: Place) -> None:
        if len(code) < self._code_lengths.get(code[0], 1):
            raise InputError(f"the link is cut short: it ends inside the clue code {code!r}.", place)
        text = clue_by_code(self._genre).get(code)
        if text is None:
            raise InputError(f"{code!r} is not a puzz.link code for a cell of {self._genre}.", place)
        if self._is_full:
            reason = f"the clue code {code!r} lies past the last cell of a {self._rows}x{self._cols} grid."
            raise InputError(reason, place)
        rows_above, cols_before = divmod(self._cells_covered, self._cols)
        self.clues[rows_above + 1, cols_before + 1] = self._alphabet.checked(text, place)
        self._cells_covered += 1


def write(puzzle: Puzzle) -> Written:
    genre = pzprv3.genre_of(puzzle, _TARGET)
    body = _body(puzzle, genre.name)
    # Chat programs would drop a final dot.
    if body.endswith("."):
        body += "/"
    link = f"https://puzz.link/p?{genre.name}/{puzzle.cols}/{puzzle.rows}/{body}\n"
    return written_without(puzzle, link, _TARGET, Capacity(genre.variant))


def _body(puzzle: Puzzle, genre: str) -> str:
    known_codes = code_by_clue(genre)
    # A space stands for each empty cell, until the runs of them are replaced by letters.
    codes = []
    for cell in puzzle.board.positions:
        clue = puzzle.clues.get(cell)
        if clue is None:
            codes.append(" ")
        elif clue in known_codes:
            codes.append(known_codes[clue])
        else:
            raise InputError(f"puzz.link has no code for the clue {clue} in {cell_name(cell)}.", puzzle.origin.place())
    run_of_spaces = f" {{1,{len(_EMPTY_RUNS)}}}"
    return re.sub(run_of_spaces, lambda run: _EMPTY_RUNS[len(run[0]) - 1], "".join(codes))
