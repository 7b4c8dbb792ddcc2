"""puzz.link URLs."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import cache
from itertools import product
from urllib.parse import unquote

from ...model.board import Cell, cell_name
from ...model.clues import normalise
from ...model.errors import InputError, Place, located, quoted
from ...model.puzzle import Origin, Puzzle, check_size
from . import pzprv3
from .interface import Context, Line, Written, read_side, variant_mark_warning, written_without

_DIGITS = "0123456789abcdefghijklmnopqrstuvwxyz"
_EMPTY_RUNS = _DIGITS[16:]
_PAGE_OPTIONS = re.compile(r"(?:[\w.-]+=[^&]*&)*")


@cache
def _clue_by_code() -> dict[str, str]:
    """Two-character codes count up from `a0` through all pairs, triples and quadruples of items."""
    codes = {digit: digit for digit in "012345678"} | {".": "?", "9": "1111"}
    spellings = (*product("?12345", repeat=2), *product("?123", repeat=3), *product("?1", repeat=4))
    for number, items in enumerate(spellings, 360):
        codes[_DIGITS[number // 36] + _DIGITS[number % 36]] = "".join(items)
    return codes


@cache
def _code_by_clue() -> dict[str, str]:
    return {clue: code for code, clue in reversed(_clue_by_code().items())}


def read_link(link: str, line: Line, context: Context) -> Puzzle:
    place = context.place(line)
    query = link.partition("?")[2] if "?" in link else link
    if "/" not in query or re.match(r"[^/]*%2[fF]", query):
        query = unquote(query)
    options = _PAGE_OPTIONS.match(query)
    assert options
    path = query[options.end() :]
    if re.match(r"(v:[^/]*/)?pzprv3", path):
        return pzprv3.read_puzzle([Line(line.number, unquote(part)) for part in path.split("/")], context)
    kind, *parts = re.split("[&#]", path)[0].split("/")
    if not re.fullmatch(r"tapa(_edit|_play)?", kind):
        name = quoted(re.sub("_(edit|play)$", "", kind))
        raise InputError(f"this is a link to another kind of puzzle, {name}. Expected 'tapa'.", place)
    warnings = []
    if parts and unquote(parts[0]).startswith("v:"):
        warnings.append(variant_mark_warning(place))
        parts.pop(0)
    if len(parts) > 2 and parts[0].isalpha():
        parts.pop(0)
    if len(parts) < 2 or not parts[1]:
        raise InputError("the link is cut short: it ends before the size of the grid.", place)
    cols, rows = read_side(parts[0], "columns", place), read_side(parts[1], "rows", place)
    check_size(rows, cols, place)
    body = "/".join(parts[2:]).removesuffix("/")
    clues, covered = _read_body(body, rows, cols, place._replace(column=max(line.text.rfind(body), 0) + 1))
    if body and covered < rows * cols:
        reason = f"the link covers {covered} of {rows * cols} cells, so it may be cut short. The rest are empty."
        warnings.append(located(reason, place))
    return Puzzle(rows, cols, clues, origin=Origin(context.source, line=line.number, warnings=tuple(warnings)))


def _read_body(body: str, rows: int, cols: int, start: Place) -> tuple[dict[Cell, str], int]:
    clues, covered = {}, 0
    for match in re.finditer(r"[a-f].?|.", body):
        code, place = match[0], start._replace(column=start.column + match.start())
        if len(code) == 1 and code in _EMPTY_RUNS:
            covered += _EMPTY_RUNS.index(code) + 1
        elif code in set("abcdef"):
            raise InputError(f"the link is cut short: it ends inside the clue code {code!r}.", place)
        elif code not in _clue_by_code():
            raise InputError(f"{code!r} is not a puzz.link code for a Tapa cell.", place)
        elif covered >= rows * cols:
            raise InputError(f"the clue code {code!r} lies past the last cell of a {rows}x{cols} grid.", place)
        else:
            clues[covered // cols + 1, covered % cols + 1] = normalise(_clue_by_code()[code])
            covered += 1
    return clues, covered


def _codes(puzzle: Puzzle) -> Iterator[str]:
    for cell in puzzle.cells:
        clue = puzzle.clues.get(cell)
        if clue is not None and clue not in _code_by_clue():
            reason = f"puzz.link has no code for the clue {clue} in {cell_name(cell)}."
            raise InputError(reason, puzzle.origin.place())
        yield " " if clue is None else _code_by_clue()[clue]


def write(puzzle: Puzzle) -> Written:
    body = re.sub(" {1,20}", lambda run: _EMPTY_RUNS[len(run[0]) - 1], "".join(_codes(puzzle)))
    # Chat programs would drop a final dot.
    ending = "/" if body.endswith(".") else ""
    link = f"https://puzz.link/p?tapa/{puzzle.cols}/{puzzle.rows}/{body}{ending}\n"
    return written_without(puzzle, link, "a puzz.link URL", ())
