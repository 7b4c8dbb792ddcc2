"""pzprv3, the file format of puzz.link."""

from __future__ import annotations

import re
from collections.abc import Iterator

from ...model.board import cell_name
from ...model.clues import Alphabet
from ...model.errors import InputError, quoted
from ...model.puzzle import MARKS, Origin, Puzzle, check_size
from .interface import (
    Context,
    Line,
    Written,
    attempt,
    numbered_lines,
    read_side,
    variant_mark_warning,
    written_without,
)

_START = re.compile(r"pzprv3(\.[0-9]+)?")
_METADATA = {"author": "author", "source": "source", "hard": "difficulty", "comment": "comment"}


def recognises(text: str) -> bool:
    return re.match(r"\s*(v:[^\n/]*[\n/]\s*)?pzprv3(\.[0-9]+)?[^\S\n]*([\n/]|$)", text) is not None


def read(text: str, context: Context) -> Iterator[Puzzle | InputError]:
    file: list[Line] = []
    for line in numbered_lines(text):
        for part in line.text.split("/") if "/" in line.text and recognises(line.text) else [line.text]:
            starts = part.startswith("v:") or _START.fullmatch(part.strip())
            if starts and len(file) > 1:
                yield attempt(read_puzzle, file, context)
                file = []
            file.append(Line(line.number, part))
    yield attempt(read_puzzle, file, context)


def read_puzzle(lines: list[Line], context: Context) -> Puzzle:
    first = lines[0]
    marked = first.text.strip().startswith("v:")
    lines = [line for line in lines[1 if marked else 0 :] if line.text.strip()]
    if len(lines) > 1 and lines[1].text.strip() != "tapa":
        reason = f"this is another kind of puzzle, {quoted(lines[1].text.strip())}. Expected 'tapa'."
        raise InputError(reason, context.place(lines[1]))
    if len(lines) < 4:
        raise InputError("the file is cut short: it ends before the size of the grid.", context.place(first))
    rows = read_side(lines[2].text.strip(), "rows", context.place(lines[2]))
    cols = read_side(lines[3].text.strip(), "columns", context.place(lines[3]))
    check_size(rows, cols, context.place(lines[2]))
    grid = lines[4 : 4 + rows]
    if 0 < len(grid) < rows:
        raise InputError(f"the file is cut short: it has {len(grid)} of {rows} rows.", context.place(grid[-1]))
    alphabet = context.alphabet(())
    clues, answer = {}, {}
    for row, line in enumerate(grid, 1):
        if (found := len(line.text.split())) != cols:
            raise InputError(f"this row has {found} cells. Expected {cols}.", context.place(line), line.text)
        for col, token in enumerate(re.finditer(r"\S+", line.text), 1):
            if token[0] in MARKS.values():
                answer[row, col] = token[0] == "#"
            elif token[0] != ".":
                clues[row, col] = _read_clue(token, line, alphabet, context)
    warnings = (variant_mark_warning(context.place(first)),) if marked else ()
    origin = Origin(context.source, line=first.number, warnings=warnings)
    return Puzzle(rows, cols, clues, answer=answer or None, info=_read_info(lines[4 + rows :]), origin=origin)


def _read_clue(token: re.Match[str], line: Line, alphabet: Alphabet, context: Context) -> str:
    one_by_one = all(len(item) == 1 for item in token[0].split(","))
    clue = alphabet.read(token[0].replace("-", "?")) if one_by_one else None
    if clue is None:
        reason = f"{alphabet.complaint(token[0])} In this format commas join the items."
        raise InputError(reason, context.place(line, token.start() + 1), line.text)
    return clue


def _read_info(lines: list[Line]) -> dict[str, str]:
    """Author and the like. They are no part of the puzzle, so damage here is no error."""
    import json

    _, found, text = "\n".join(line.text for line in lines).partition("info:")
    try:
        metadata = json.JSONDecoder().raw_decode(text)[0]["metadata"] if found else {}
        return {ours: str(metadata[theirs]) for theirs, ours in _METADATA.items() if metadata.get(theirs)}
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        return {}


def write(puzzle: Puzzle) -> Written:
    import json

    tokens = {cell: MARKS[shaded] for cell, shaded in (puzzle.answer or {}).items()}
    for cell, clue in puzzle.clues.items():
        if Alphabet().read(clue) is None:
            reason = f"pzprv3 cannot hold the clue {clue} in {cell_name(cell)}."
            raise InputError(reason, puzzle.origin.place())
        if tokens.get(cell) == "#":
            raise InputError(f"pzprv3 cannot hold the shaded clue in {cell_name(cell)}.", puzzle.origin.place())
        tokens[cell] = ",".join(clue).replace("?", "-")
    lines = ["pzprv3", "tapa", str(puzzle.rows), str(puzzle.cols)]
    lines += [" ".join(row) + " " for row in puzzle.table(tokens)]
    if metadata := {theirs: puzzle.info[ours] for theirs, ours in _METADATA.items() if ours in puzzle.info}:
        # puzz.link takes every plain slash for a line end.
        lines += ["", "info:" + json.dumps({"metadata": metadata}).replace("/", "\\u002f")]
    return written_without(puzzle, "\n".join(lines) + "\n", "pzprv3", ("answer", *_METADATA.values()))
