"""Read and write pzprv3, the file format of puzz.link.

A file has the line `pzprv3`, the genre, the numbers of rows and of columns, and then tables. The first table has the
clues, and in `tapa` the player's shading too. In `canal` a second table has the shading. In `tapaloop` two tables
have the links across and down, and a fourth has the pencil marks.
"""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ...model.board import Cell, cell_name, check_size
from ...model.clues import Alphabet
from ...model.errors import InputError
from ...model.marks import LINK, Mark, link
from ...model.messages import Place, quoted
from ...model.puzzle import COLOUR_TOKENS, Origin, Puzzle
from .interface import (
    SHADED_BY_TOKEN,
    Capacity,
    Context,
    Line,
    Named,
    PlacedToken,
    Written,
    attempt,
    cells_in,
    names_of,
    numbered_lines,
    read_side,
    shaded_by_links,
    variant_mark_warning,
    written_without,
)
from .puzzlink_codes import GENRES

VARIANT_MARK = "v:"
"""A setter puts this before a puzzle that has an extra rule."""

_FIRST_LINE = re.compile(r"pzprv3(\.[0-9]+)?")
# In a link, slashes stand for the line ends.
_START_OF_FILE = re.compile(r"\s*(v:[^\n/]*[\n/]\s*)?pzprv3(\.[0-9]+)?[^\S\n]*([\n/]|$)")
_AFTER_THE_TABLES = re.compile(r"\s*(info|history):")
_OUR_INFO_KEYS = {"author": "author", "source": "source", "hard": "difficulty", "comment": "comment"}
# The tables of links come in this order: those that go across, and those that go down.
_LINK_STEPS = ((0, 1), (1, 0))
_IS_DRAWN_BY_TOKEN = {"1": True, "-1": False}
# A circle says that the loop passes through the cell, and a cross that it does not.
_SHADED_BY_PENCIL_MARK = {"1": True, "2": False}
_UNMARKED = "0"

_Table = list[list[str]]


class Genre(NamedTuple):
    name: str
    variant: str | None
    """The variant that the genre stands for, or None for classic Tapa."""


def recognises(text: str) -> bool:
    return _START_OF_FILE.match(text) is not None


def variants_of(genre: str, place: Place, context: Context) -> Named:
    """Return the variant that a genre of puzz.link stands for, or refuse a genre that is not known."""
    if genre == "tapa":
        return []
    named = context.with_genre((), "puzzlink", genre) if genre in GENRES else None
    if named is None:
        raise InputError(f"this is another kind of puzzle, {quoted(genre)}. Expected 'tapa'.", place)
    return named


def genre_of(puzzle: Puzzle, target: str) -> Genre:
    """Return the genre of puzz.link to write the puzzle in."""
    for variant in puzzle.conventions.descriptions:
        name = variant.genres.get("puzzlink", "")
        if name in GENRES:
            return Genre(name, variant.name)
    if puzzle.conventions.alphabet.signs and puzzle.clues:
        reason = f"{target} cannot hold clues that are whole numbers. A Penpa+ link can."
        raise InputError(reason, puzzle.origin.place())
    return Genre("tapa", None)


def read(text: str, context: Context) -> Iterator[Puzzle | InputError]:
    """Yield the puzzle of each file in the text, which may hold several one after another."""
    file: list[Line] = []
    for line in _lines(text):
        starts_a_file = line.text.startswith(VARIANT_MARK) or _FIRST_LINE.fullmatch(line.text.strip())
        # A file with a variant mark has two such lines in a row.
        if starts_a_file and len(file) > 1:
            yield attempt(read_puzzle, file, context)
            file = []
        file.append(line)
    yield attempt(read_puzzle, file, context)


def _lines(text: str) -> Iterator[Line]:
    """Yield the lines, where a whole file on one line is split at its slashes."""
    for line in numbered_lines(text):
        if "/" in line.text and recognises(line.text):
            yield from (Line(line.number, piece) for piece in line.text.split("/"))
        else:
            yield line


def read_puzzle(lines: list[Line], context: Context) -> Puzzle:
    """Return the puzzle in the lines of one file."""
    first = lines[0]
    warnings = []
    if first.text.strip().startswith(VARIANT_MARK):
        warnings.append(variant_mark_warning(context.place(first)))
        lines = lines[1:]
    lines = [line for line in lines if line.text.strip()]
    genre = "tapa"
    variants: Named = []
    if len(lines) > 1:
        genre = lines[1].text.strip().lower()
        variants = variants_of(genre, context.place(lines[1]), context)
    if len(lines) < 4:
        raise InputError("the file is cut short: it ends before the size of the grid.", context.place(first))
    _, _, rows_line, cols_line, *body = lines
    rows = read_side(rows_line.text.strip(), "rows", context.place(rows_line))
    cols = read_side(cols_line.text.strip(), "columns", context.place(cols_line))
    check_size(rows, cols, context.place(rows_line))

    alphabet = context.conventions(variants).alphabet
    tables = _TableReader(body, context)
    clues = {}
    answer = {}
    for token in tables.take(rows, cols):
        if token.text in SHADED_BY_TOKEN:
            answer[token.cell] = SHADED_BY_TOKEN[token.text]
        elif token.text != ".":
            clues[token.cell] = _read_clue(token, alphabet)
    marks = {}
    if genre == "tapaloop":
        marks = _read_links(tables, rows, cols)
        answer |= _read_shading(tables.take(rows, cols), _SHADED_BY_PENCIL_MARK)
    elif genre == "canal":
        answer |= _read_shading(tables.take(rows, cols), SHADED_BY_TOKEN)
    return Puzzle(
        rows,
        cols,
        clues,
        variants=names_of(variants),
        answer=(shaded_by_links(marks) | answer) or None,
        answer_marks=marks,
        info=_read_info(tables.rest),
        origin=Origin(context.source, line=first.number, warnings=tuple(warnings)),
    )


class _TableReader:
    """Takes one table after another off the lines of a file."""

    def __init__(self, lines: list[Line], context: Context) -> None:
        self.rest = lines
        self._context = context

    def take(self, rows: int, cols: int) -> list[PlacedToken]:
        """Return the tokens of the next table. There are none if the file's tables have ended."""
        if not self.rest or rows == 0 or cols == 0 or _AFTER_THE_TABLES.match(self.rest[0].text):
            return []
        lines = self.rest[:rows]
        self.rest = self.rest[rows:]
        return list(cells_in(lines, rows, cols, self._context, "table"))


def _read_clue(token: PlacedToken, alphabet: Alphabet) -> str:
    clue = alphabet.read(token.text.replace("-", "?"))
    # 13 would be thirteen here, and not the two items that it is in a .TAPA file.
    has_joined_items = not alphabet.signs and any(len(item) != 1 for item in token.text.split(","))
    if clue is None or has_joined_items:
        raise InputError(f"{alphabet.complaint(token.text)} In this format commas join the items.", token.place)
    return clue


def _read_links(tables: _TableReader, rows: int, cols: int) -> dict[Mark, bool]:
    marks = {}
    for down, across in _LINK_STEPS:
        for (row, col), text, _ in tables.take(rows - down, cols - across):
            if text in _IS_DRAWN_BY_TOKEN:
                marks[link((row, col), (row + down, col + across))] = _IS_DRAWN_BY_TOKEN[text]
    return marks


def _read_shading(tokens: list[PlacedToken], shaded_by_token: dict[str, bool]) -> dict[Cell, bool]:
    return {token.cell: shaded_by_token[token.text] for token in tokens if token.text in shaded_by_token}


def _read_info(lines: Sequence[Line]) -> dict[str, str]:
    """Return the author and the like. They are no part of the puzzle, so damage here is no error."""
    import json

    _, found, text = "\n".join(line.text for line in lines).partition("info:")
    if not found:
        return {}
    try:
        # A history of moves may follow the JSON.
        info, _ = json.JSONDecoder().raw_decode(text)
        metadata = info["metadata"]
        return {ours: str(metadata[theirs]) for theirs, ours in _OUR_INFO_KEYS.items() if metadata.get(theirs)}
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        return {}


def write(puzzle: Puzzle) -> Written:
    genre = genre_of(puzzle, "pzprv3")
    lines = ["pzprv3", genre.name, str(puzzle.rows), str(puzzle.cols)]
    for table in _tables(puzzle, genre.name):
        lines += [" ".join(row) + " " for row in table]
    lines += _info_lines(puzzle)
    possible_marks = {LINK} if genre.name == "tapaloop" else set()
    holds_answer = possible_marks.issuperset(puzzle.conventions.answers)
    capacity = Capacity(genre.variant, holds_answer, _OUR_INFO_KEYS.values())
    return written_without(puzzle, "\n".join(lines) + "\n", "pzprv3", capacity)


def _tables(puzzle: Puzzle, genre: str) -> list[_Table]:
    clues = _written_clues(puzzle, genre)
    if genre == "tapaloop":
        return [puzzle.table(clues), *_link_tables(puzzle), puzzle.table(_pencil_marks(puzzle), _UNMARKED)]
    colours = {cell: COLOUR_TOKENS[shaded] for cell, shaded in (puzzle.answer or {}).items()}
    if genre == "canal":
        return [puzzle.table(clues), puzzle.table(colours)]
    return [puzzle.table(colours | clues)]


def _written_clues(puzzle: Puzzle, genre: str) -> dict[Cell, str]:
    alphabet = puzzle.conventions.alphabet if genre == "canal" else Alphabet()
    answer = puzzle.answer or {}
    tokens = {}
    for cell, clue in puzzle.clues.items():
        if alphabet.read(clue) is None:
            raise InputError(f"pzprv3 cannot hold the clue {clue} in {cell_name(cell)}.", puzzle.origin.place())
        if answer.get(cell):
            raise InputError(f"pzprv3 cannot hold the shaded clue in {cell_name(cell)}.", puzzle.origin.place())
        tokens[cell] = ",".join(map(str, alphabet.items(clue))).replace("?", "-")
    return tokens


def _link_tables(puzzle: Puzzle) -> Iterator[_Table]:
    token_by_state = {is_drawn: token for token, is_drawn in _IS_DRAWN_BY_TOKEN.items()}

    def token_between(first: Cell, second: Cell) -> str:
        is_drawn = puzzle.answer_marks.get(link(first, second))
        return _UNMARKED if is_drawn is None else token_by_state[is_drawn]

    for down, across in _LINK_STEPS:
        table = []
        for row in range(1, puzzle.rows + 1 - down):
            cols = range(1, puzzle.cols + 1 - across)
            table.append([token_between((row, col), (row + down, col + across)) for col in cols])
        yield table


def _pencil_marks(puzzle: Puzzle) -> dict[Cell, str]:
    """Return a mark for each cell of the answer whose colour the lines do not show. A finished loop needs none."""
    answer = puzzle.answer or {}
    on_lines = shaded_by_links(puzzle.answer_marks)
    white_cells = {cell for cell in puzzle.cells if answer.get(cell) is False}
    white_cells.update(cell for cell in puzzle.clues if cell not in answer)
    if on_lines and white_cells == set(puzzle.cells) - on_lines.keys():
        return {}
    mark_by_colour = {shaded: mark for mark, shaded in _SHADED_BY_PENCIL_MARK.items()}
    return {cell: mark_by_colour[shaded] for cell, shaded in answer.items() if shaded != on_lines.get(cell)}


def _info_lines(puzzle: Puzzle) -> list[str]:
    import json

    metadata = {theirs: puzzle.info[ours] for theirs, ours in _OUR_INFO_KEYS.items() if ours in puzzle.info}
    if not metadata:
        return []
    # puzz.link takes every plain slash for a line end.
    return ["", "info:" + json.dumps({"metadata": metadata}).replace("/", "\\u002f")]
