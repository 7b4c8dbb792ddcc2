"""pzprv3, the file format of puzz.link."""

import re
from collections.abc import Iterator, Sequence

from ...model.board import Cell, cell_name, check_size
from ...model.clues import Alphabet
from ...model.errors import InputError
from ...model.marks import LINK, link
from ...model.messages import Place, quoted
from ...model.puzzle import COLOUR_TOKENS, Origin, Puzzle
from .interface import (
    Context,
    Line,
    Named,
    Written,
    attempt,
    cells_in,
    numbered_lines,
    read_side,
    shaded_by_links,
    variant_mark_warning,
    written_without,
)
from .puzzlink_codes import clue_by_code

_START = re.compile(r"pzprv3(\.[0-9]+)?")
_METADATA = {"author": "author", "source": "source", "hard": "difficulty", "comment": "comment"}
_LINK_TOKENS = {"1": True, "-1": False}
# A circle says that the loop passes through the cell, and a cross that it does not.
_PENCIL_MARKS = {"1": True, "2": False}


def recognises(text: str) -> bool:
    return re.match(r"\s*(v:[^\n/]*[\n/]\s*)?pzprv3(\.[0-9]+)?[^\S\n]*([\n/]|$)", text) is not None


def variants_of(genre: str, place: Place, context: Context) -> Named:
    named = [] if genre == "tapa" else clue_by_code(genre) and context.with_genre((), "puzzlink", genre)
    if not isinstance(named, list | tuple):
        raise InputError(f"this is another kind of puzzle, {quoted(genre)}. Expected 'tapa'.", place)
    return named


def genre_of(puzzle: Puzzle, target: str) -> tuple[str, list[str]]:
    """The genre to write, and the variant that it holds, if any."""
    for variant in puzzle.conventions.descriptions:
        if clue_by_code(genre := variant.genres.get("puzzlink", "")):
            return genre, [f"variant {variant.name}"]
    if puzzle.conventions.alphabet.signs and puzzle.clues:
        raise InputError(
            f"{target} cannot hold clues that are whole numbers. A Penpa+ link can.", puzzle.origin.place()
        )
    return "tapa", []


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
    genre = lines[1].text.strip() if len(lines) > 1 else "tapa"
    variants = variants_of(genre, context.place(lines[1] if len(lines) > 1 else first), context)
    if len(lines) < 4:
        raise InputError("the file is cut short: it ends before the size of the grid.", context.place(first))
    rows = read_side(lines[2].text.strip(), "rows", context.place(lines[2]))
    cols = read_side(lines[3].text.strip(), "columns", context.place(lines[3]))
    check_size(rows, cols, context.place(lines[2]))
    alphabet, rest = context.conventions(variants).alphabet, lines[4:]
    clues, answer, marks = {}, {}, {}
    for cell, token, place in _block(rest, rows, cols, context):
        if token in COLOUR_TOKENS.values():
            answer[cell] = token == "#"
        elif token != ".":
            clues[cell] = _read_clue(token, place, alphabet)
    if genre == "tapaloop":
        for step, size in (((0, 1), (rows, cols - 1)), ((1, 0), (rows - 1, cols))):
            for (row, col), token, _ in _block(rest, *size, context):
                if token in _LINK_TOKENS:
                    marks[link((row, col), (row + step[0], col + step[1]))] = _LINK_TOKENS[token]
    colours = _PENCIL_MARKS if genre == "tapaloop" else {token: shaded for shaded, token in COLOUR_TOKENS.items()}
    tokens = _block(rest, rows, cols, context) if genre != "tapa" else ()
    answer |= {cell: colours[token] for cell, token, _ in tokens if token in colours}
    warnings = (variant_mark_warning(context.place(first)),) if marked else ()
    return Puzzle(
        rows,
        cols,
        clues,
        variants=tuple(name for name, _ in variants),
        answer=(shaded_by_links(marks) | answer) or None,
        answer_marks=marks,
        info=_read_info(rest),
        origin=Origin(context.source, line=first.number, warnings=warnings),
    )


def _block(rest: list[Line], rows: int, cols: int, context: Context) -> list[tuple[Cell, str, Place]]:
    """Takes the next table off the lines. A file may end before any of them."""
    if not (rest and rows and cols) or re.match(r"\s*(info|history):", rest[0].text):
        return []
    lines, rest[:rows] = rest[:rows], []
    return list(cells_in(lines, rows, cols, context, "table"))


def _read_clue(token: str, place: Place, alphabet: Alphabet) -> str:
    one_by_one = alphabet.signs or all(len(item) == 1 for item in token.split(","))
    if (clue := alphabet.read(token.replace("-", "?")) if one_by_one else None) is None:
        raise InputError(f"{alphabet.complaint(token)} In this format commas join the items.", place)
    return clue


def _read_info(lines: Sequence[Line]) -> dict[str, str]:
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

    genre, holds = genre_of(puzzle, "pzprv3")
    colours = {cell: COLOUR_TOKENS[shaded] for cell, shaded in (puzzle.answer or {}).items()}
    alphabet, clues = puzzle.conventions.alphabet if genre == "canal" else Alphabet(), {}
    for cell, clue in puzzle.clues.items():
        if alphabet.read(clue) is None:
            raise InputError(f"pzprv3 cannot hold the clue {clue} in {cell_name(cell)}.", puzzle.origin.place())
        if colours.get(cell) == "#":
            raise InputError(f"pzprv3 cannot hold the shaded clue in {cell_name(cell)}.", puzzle.origin.place())
        clues[cell] = ",".join(map(str, alphabet.items(clue))).replace("?", "-")
    if genre == "tapaloop":
        tables = [puzzle.table(clues), *_link_tables(puzzle), puzzle.table(_pencil_marks(puzzle), "0")]
    else:
        tables = [puzzle.table(clues), puzzle.table(colours)] if genre == "canal" else [puzzle.table(colours | clues)]
    lines = ["pzprv3", genre, str(puzzle.rows), str(puzzle.cols), *(" ".join(row) + " " for t in tables for row in t)]
    if metadata := {theirs: puzzle.info[ours] for theirs, ours in _METADATA.items() if ours in puzzle.info}:
        # puzz.link takes every plain slash for a line end.
        lines += ["", "info:" + json.dumps({"metadata": metadata}).replace("/", "\\u002f")]
    is_whole = genre == "tapaloop" and {LINK} >= {*puzzle.conventions.answers}
    holds += ["answer"] if is_whole or not puzzle.conventions.answers else []
    return written_without(puzzle, "\n".join(lines) + "\n", "pzprv3", (*holds, *_METADATA.values()))


def _pencil_marks(puzzle: Puzzle) -> dict[Cell, str]:
    """For what the lines do not say. A finished loop needs none."""
    answer, on_lines = puzzle.answer or {}, shaded_by_links(puzzle.answer_marks)
    is_finished = on_lines and all(answer.get(c, c not in puzzle.clues) == (c in on_lines) for c in puzzle.cells)
    return {} if is_finished else {c: "1" if dark else "2" for c, dark in answer.items() if dark != on_lines.get(c)}


def _link_tables(puzzle: Puzzle) -> Iterator[list[list[str]]]:
    tokens = {True: "1", False: "-1", None: "0"}
    for down, across in ((0, 1), (1, 0)):
        rows, cols = range(1, puzzle.rows + 1 - down), range(1, puzzle.cols + 1 - across)
        yield [[tokens[puzzle.answer_marks.get(link((r, c), (r + down, c + across)))] for c in cols] for r in rows]
