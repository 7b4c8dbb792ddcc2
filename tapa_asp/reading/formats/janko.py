"""Read the text format of janko.at. Each line starts with a keyword, and a grid follows `problem` and `solution`."""

import re
from collections.abc import Iterator, Mapping

from ...model.board import Cell, check_size
from ...model.clues import Alphabet
from ...model.errors import InputError
from ...model.messages import Message, quoted
from ...model.puzzle import Conventions, Origin, Puzzle
from .interface import (
    MOST_LINES,
    TOO_MANY_LINES,
    Context,
    Line,
    Named,
    PlacedToken,
    attempt,
    cells_in,
    names_of,
    numbered_lines,
    read_side,
)

_GRID_KEYWORDS = ("problem", "solution")
_TELLING_KEYWORDS = frozenset(("begin", "puzzle", "size", "rows", "cols", "problem", "celltext"))
_KEYWORD = re.compile("[a-z]{3,}")
_SYNONYMS = {"celltext": "problem"}
_OUR_INFO_KEYS = {"title": "title", "author": "author", "source": "source", "date": "date", "info": "comment"}
_SCRIPT_IN_WEB_PAGE = re.compile(r"<script[^<>]{0,200}application/x-janko[^<>]{0,200}>")
# In a saved web page, the puzzle may come after so many characters.
_START_OF_TEXT = 2**18
# This bounds the work for a text that repeats one keyword without end.
_MOST_REPEATS = 20
_SHADED_TOKENS = ("x", "X")
_EMPTY_TOKEN = "-"


class _Record:
    """The lines of one puzzle, by their keyword."""

    def __init__(self, first: Line, shared_values: Mapping[str, list[Line]]) -> None:
        """The shared values stand above the first puzzle of a file, and hold for all unless a puzzle has its own."""
        self.first = first
        self.values = dict(shared_values)
        self.grids: dict[str, list[Line]] = {}
        self._own_keywords: set[str] = set()

    def add_value(self, keyword: str, value: Line) -> None:
        earlier = self.values[keyword] if keyword in self._own_keywords else []
        self.values[keyword] = [*earlier[:_MOST_REPEATS], value]
        self._own_keywords.add(keyword)

    def ends_at(self, keyword: str) -> bool:
        # The site has files with a `begin` or an `end` missing.
        starts_another = "problem" in self.grids and keyword in ("puzzle", "problem")
        return keyword in ("begin", "end") or starts_another


def recognises(text: str) -> bool:
    start = text[:_START_OF_TEXT].lower()
    if "application/x-janko" in start:
        return True
    # This quick test spares most other texts from being split.
    if not any(word in start for word in ("problem", "celltext", "begin")):
        return False
    first_words = {line.split()[0] for line in start.split("\n") if line.strip()}
    return len(first_words & _TELLING_KEYWORDS) >= 2


def read(text: str, context: Context) -> Iterator[Puzzle | InputError]:
    script = _SCRIPT_IN_WEB_PAGE.search(text)
    if script:
        # Blank lines take the place of the page above the script, so that line numbers stay right.
        lines_above = text.count("\n", 0, script.end())
        text = "\n" * lines_above + text[script.end() :].partition("</script")[0]
    for record in _records(text):
        yield attempt(_read_puzzle, record, context)


def _keyword_lines(text: str) -> Iterator[tuple[str | None, Line]]:
    """Yield each keyword with the rest of its line. A row of a grid is yielded whole, with None."""
    for line in numbered_lines(text):
        words = line.text.split(maxsplit=1)
        if not words:
            continue
        keyword = words[0].lower()
        keyword = _SYNONYMS.get(keyword, keyword)
        is_list_of_moves = line.text.rstrip().endswith(";") and keyword not in _OUR_INFO_KEYS
        if is_list_of_moves:
            continue
        if _KEYWORD.fullmatch(keyword):
            value = words[1].strip() if len(words) > 1 else ""
            yield keyword, Line(line.number, value)
        else:
            yield None, line


def _records(text: str) -> Iterator[_Record]:
    shared_values: dict[str, list[Line]] = {}
    record: _Record | None = None
    open_grid: list[Line] | None = None
    has_begun = False
    for keyword, line in _keyword_lines(text):
        if keyword is None:
            if open_grid is not None:
                open_grid.append(line)
                if len(open_grid) > MOST_LINES:
                    break
            continue
        open_grid = None
        if record and record.ends_at(keyword):
            if has_begun or record.grids:
                yield record
            else:
                shared_values = record.values
            record = None
        if keyword == "end":
            continue
        if keyword == "begin":
            has_begun = True
        if record is None:
            record = _Record(line, shared_values)
        if keyword in _GRID_KEYWORDS:
            open_grid = []
            record.grids[keyword] = open_grid
        else:
            record.add_value(keyword, line)
    if record and (record.grids or "puzzle" in record.values):
        yield record


def _read_puzzle(record: _Record, context: Context) -> Puzzle:
    variants = _variants(record, context)
    conventions = context.conventions(variants)
    if "problem" not in record.grids:
        raise InputError("this puzzle has no 'problem' grid.", context.place(record.first))
    rows = _side(record, "rows", context)
    cols = _side(record, "cols", context)
    check_size(rows, cols, context.place(record.first))
    clues = {}
    for token in _tokens(record, "problem", rows, cols, context):
        if token.text != _EMPTY_TOKEN:
            clues[token.cell] = _clue(token, conventions.alphabet)
    answer = None
    warnings = []
    if "solution" in record.grids:
        try:
            answer = _answer(_tokens(record, "solution", rows, cols, context), clues, conventions)
        except InputError as error:
            warnings.append(Message(f"{error.reason} The solution is left out.", error.place))
    return Puzzle(
        rows,
        cols,
        clues,
        variants=names_of(variants),
        answer=answer,
        info=_info(record),
        origin=Origin(context.source, line=record.first.number, warnings=tuple(warnings)),
    )


def _variants(record: _Record, context: Context) -> Named:
    """Return the variants of a line such as `puzzle tapa, islands`."""
    if "puzzle" not in record.values:
        raise InputError("the kind of puzzle is not stated. Expected 'puzzle tapa'.", context.place(record.first))
    line = record.values["puzzle"][-1]
    place = context.place(line)
    kind, *words = re.split(r"[,\s]+", line.text)
    named = []
    for word in filter(None, words):
        # In a genre such as `tapa loop`, the site's word means something else here.
        name = context.variant_of("janko", f"tapa {word.lower()}") or word
        named.append((name, place))
    if kind.lower() == "tapa":
        return named
    with_kind = context.with_genre(named, "janko", kind.lower())
    if with_kind is None:
        raise InputError(f"this is another kind of puzzle, {quoted(kind)}. Expected 'tapa'.", place)
    return with_kind


def _side(record: _Record, keyword: str, context: Context) -> int:
    """Return the number of rows or of columns. `size` gives both, and the last line that gives one counts."""
    lines = record.values.get(keyword, []) + record.values.get("size", [])
    if not lines:
        raise InputError(f"the size is missing. Expected 'size' or '{keyword}'.", context.place(record.first))
    last = max(lines, key=lambda line: line.number)
    return read_side(last.text, keyword, context.place(last))


def _tokens(record: _Record, keyword: str, rows: int, cols: int, context: Context) -> list[PlacedToken]:
    lines = record.grids[keyword]
    if len(lines) > MOST_LINES:
        raise InputError(f"{TOO_MANY_LINES} The rest of the file is not read.", context.place(lines[-1]))
    if not lines:
        raise InputError(f"the {keyword} has 0 rows. Expected {rows}.", context.place(record.first))
    return list(cells_in(lines, rows, cols, context, keyword))


def _clue(token: PlacedToken, alphabet: Alphabet) -> str:
    # The site writes 9 for ?, except where a clue is one whole number.
    text = token.text if alphabet.signs else token.text.replace("9", "?")
    return alphabet.read(text) or alphabet.checked(token.text, token.place)


def _answer(tokens: list[PlacedToken], clues: Mapping[Cell, str], conventions: Conventions) -> dict[Cell, bool]:
    answer = {}
    for cell, text, place in tokens:
        is_shaded = text in _SHADED_TOKENS
        if cell in clues:
            # Only in a variant may a clue be shaded.
            if is_shaded and conventions.descriptions:
                answer[cell] = True
        elif is_shaded or text == _EMPTY_TOKEN:
            answer[cell] = is_shaded
        else:
            raise InputError(f"found {quoted(text)}; expected x or -.", place)
    return answer


def _info(record: _Record) -> dict[str, str]:
    info = {}
    for theirs, ours in _OUR_INFO_KEYS.items():
        text = "; ".join(line.text for line in record.values.get(theirs, ()))
        if text:
            info[ours] = text
    return info
