"""The text format of janko.at."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from ...model.board import Cell, check_size
from ...model.clues import Alphabet
from ...model.errors import InputError
from ...model.messages import Message, Place, quoted
from ...model.puzzle import Origin, Puzzle
from .interface import MOST_LINES, TOO_MANY_LINES, Context, Line, Named, attempt, cells_in, numbered_lines, read_side

_GRID_KEYS = ("problem", "solution")
_OTHER_SPELLINGS = {"celltext": "problem"}
_INFO_KEYS = {"title": "title", "author": "author", "source": "source", "date": "date", "info": "comment"}
_IN_WEB_PAGE = re.compile(r"<script[^<>]{0,200}application/x-janko[^<>]{0,200}>")


@dataclass
class _Block:
    first: Line
    values: dict[str, list[Line]] = field(default_factory=dict)
    grids: dict[str, list[Line]] = field(default_factory=dict)


def recognises(text: str) -> bool:
    start = text[: 2**18].lower()
    if "application/x-janko" in start:
        return True
    if not any(word in start for word in ("problem", "celltext", "begin")):
        return False
    words = {line.split()[0] for line in start.split("\n") if line.strip()}
    return len(words & {"begin", "puzzle", "size", "rows", "cols", "problem", "celltext"}) >= 2


def read(text: str, context: Context) -> Iterator[Puzzle | InputError]:
    if script := _IN_WEB_PAGE.search(text):
        text = "\n" * text.count("\n", 0, script.end()) + text[script.end() :].partition("</script")[0]
    for block in _blocks(text):
        yield attempt(_read_puzzle, block, context)


def _blocks(text: str) -> Iterator[_Block]:
    shared: dict[str, list[Line]] = {}
    block: _Block | None = None
    grid: list[Line] | None = None
    begun = False
    for line in numbered_lines(text):
        key, value = [*line.text.split(None, 1), "", ""][:2]
        key = _OTHER_SPELLINGS.get(key.lower(), key.lower())
        if not key or (line.text.rstrip().endswith(";") and key not in _INFO_KEYS):
            continue
        if not re.fullmatch("[a-z]{3,}", key):
            if grid is not None:
                grid.append(line)
                if len(grid) > MOST_LINES:
                    break
            continue
        grid = None
        # The site has files with a `begin` or an `end` missing.
        if block and (key in ("begin", "end") or ("problem" in block.grids and key in ("puzzle", "problem"))):
            if begun or block.grids:
                yield block
            else:
                shared = block.values
            block = None
        begun |= key == "begin"
        if key != "end":
            block = block or _Block(line, dict(shared))
            if key in _GRID_KEYS:
                grid = block.grids[key] = []
            else:
                earlier = block.values.get(key, []) if block.values.get(key) is not shared.get(key) else []
                block.values[key] = [*earlier[:20], Line(line.number, value.strip())]
    if block and (block.grids or "puzzle" in block.values):
        yield block


def _read_puzzle(block: _Block, context: Context) -> Puzzle:
    variants = _variants(block, context)
    conventions = context.conventions(variants)
    if "problem" not in block.grids:
        raise InputError("this puzzle has no 'problem' grid.", context.place(block.first))
    rows, cols = _side(block, "rows", context), _side(block, "cols", context)
    check_size(rows, cols, context.place(block.first))
    tokens = _cells(block, "problem", rows, cols, context)
    clues = {cell: _clue(text, place, conventions.alphabet) for cell, (text, place) in tokens.items() if text != "-"}
    answer, warnings = None, []
    if "solution" in block.grids:
        try:
            marks = _cells(block, "solution", rows, cols, context)
            shaded_clues = {cell for cell in clues if marks[cell][0] in ("x", "X") and conventions.descriptions}
            answer = {cell: _shaded(*mark) for cell, mark in marks.items() if cell not in clues or cell in shaded_clues}
        except InputError as error:
            warnings.append(Message(f"{error.reason} The solution is left out.", error.place))
    info = {ours: "; ".join(line.text for line in block.values.get(key, ())) for key, ours in _INFO_KEYS.items()}
    return Puzzle(
        rows,
        cols,
        clues,
        variants=tuple(name for name, _ in variants),
        answer=answer,
        info={key: value for key, value in info.items() if value},
        origin=Origin(context.source, line=block.first.number, warnings=tuple(warnings)),
    )


def _variants(block: _Block, context: Context) -> Named:
    if "puzzle" not in block.values:
        raise InputError("the kind of puzzle is not stated. Expected 'puzzle tapa'.", context.place(block.first))
    line = block.values["puzzle"][-1]
    kind, *words = re.split(r"[,\s]+", line.text)
    # A genre such as `tapa loop` has a word of the site's that means something else here.
    names = (context.variant_of("janko", f"tapa {word.lower()}") or word for word in words if word)
    named: Named | None = [(name, context.place(line)) for name in names]
    if kind.lower() != "tapa":
        named = context.with_genre(named or (), "janko", kind.lower())
    if named is None:
        raise InputError(f"this is another kind of puzzle, {quoted(kind)}. Expected 'tapa'.", context.place(line))
    return named


def _side(block: _Block, key: str, context: Context) -> int:
    lines = block.values.get(key, []) + block.values.get("size", [])
    if not lines:
        raise InputError(f"the size is missing. Expected 'size' or '{key}'.", context.place(block.first))
    line = max(lines)
    return read_side(line.text, key, context.place(line))


def _cells(block: _Block, key: str, rows: int, cols: int, context: Context) -> dict[Cell, tuple[str, Place]]:
    lines = block.grids[key]
    if len(lines) > MOST_LINES:
        raise InputError(f"{TOO_MANY_LINES} The rest of the file is not read.", context.place(lines[-1]))
    if not lines:
        raise InputError(f"the {key} has 0 rows. Expected {rows}.", context.place(block.first))
    return {cell: (text, place) for cell, text, place in cells_in(lines, rows, cols, context, key)}


def _clue(text: str, place: Place, alphabet: Alphabet) -> str:
    return alphabet.read(text if alphabet.signs else text.replace("9", "?")) or alphabet.checked(text, place)


def _shaded(text: str, place: Place) -> bool:
    if text not in ("x", "X", "-"):
        raise InputError(f"found {quoted(text)}; expected x or -.", place)
    return text != "-"
