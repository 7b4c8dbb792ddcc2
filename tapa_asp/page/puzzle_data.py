"""A puzzle as the page holds it. It may have entries beyond its size, so that resizing loses nothing."""

import re
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from ..model.board import Board, Cell, check_size
from ..model.errors import InputError
from ..model.items import SIDES, spots_of
from ..model.marks import Mark
from ..model.messages import quoted
from ..model.puzzle import COLOUR_TOKENS, HOLE, INFO_KEYS, Origin, Puzzle, key_name
from ..reading.binding import Binder
from ..reading.formats.interface import shaded_by_links
from ..running.series import SEED_LEAD
from .fields import Fields

SOURCE = "the puzzle"
_COLOURS = {token: shaded for shaded, token in COLOUR_TOKENS.items()}


def key_of(cell: Cell) -> str:
    return f"{cell[0]},{cell[1]}"


def cell_of(key: str) -> Cell:
    if not (match := re.fullmatch("([0-9]{1,3}),([0-9]{1,3})", key)):
        raise InputError(f"{quoted(key)} is no cell.")
    return int(match[1]), int(match[2])


def _keyed(tokens: Mapping[Cell, str]) -> dict[str, str]:
    return {key_of(cell): token for cell, token in tokens.items()}


def colour_tokens(shading: Mapping[Cell, bool]) -> dict[str, str]:
    return _keyed({cell: COLOUR_TOKENS[shaded] for cell, shaded in shading.items()})


def with_origin_apart(info: Mapping[str, str]) -> dict[str, dict[str, str]]:
    """The origin is what the generator wrote: its seed and its grade. The page drops it once the grid is edited."""
    lines = info.get("comment", "").split("\n")
    if not (seeds := [line for line in lines if line.startswith(SEED_LEAD)]):
        return {"info": dict(info), "origin": {}}
    own = {**info, "difficulty": "", "comment": "\n".join(line for line in lines if line not in seeds)}
    origin = {"difficulty": info.get("difficulty", ""), "comment": "\n".join(seeds)}
    return {name: {key: x for key, x in part.items() if x} for name, part in (("info", own), ("origin", origin))}


def _info(data: Fields) -> dict[str, str]:
    own, origin = data.table("info", str), data.table("origin", str)
    info = own | origin | {"comment": "\n".join(part.get("comment", "") for part in (own, origin))}
    return {key: text.strip() for key, text in info.items() if key in INFO_KEYS and text.strip()}


def data_of(puzzle: Puzzle) -> dict[str, Any]:
    sides = {side: {str(s.line): x for s, x in puzzle.outside.items() if s.name == side} for side in SIDES}
    return {
        "rows": puzzle.rows,
        "cols": puzzle.cols,
        "grid": _keyed({**puzzle.clues, **dict.fromkeys(puzzle.holes, HOLE)}) | colour_tokens(puzzle.givens),
        "layers": {name: _keyed(layer) for name, layer in puzzle.layers.items() if layer},
        "outside": {side: clues for side, clues in sides.items() if clues},
        "answer": colour_tokens(puzzle.answer or {}),
        "marks": dict(puzzle.answer_marks),
        "variants": list(puzzle.variants),
        "params": {key: text for key, text in puzzle.params.items() if not sides.get(key)},
        **with_origin_apart(puzzle.info),
    }


def puzzle_of(data: Fields, binder: Binder, variants: list[str]) -> Puzzle:
    """Its clues are as typed, where they are no clues: see `misspelt`."""
    rows, cols = data.get("rows", 0), data.get("cols", 0)
    check_size(rows, cols, None)
    board, alphabet = Board(rows, cols), binder.conventions([(name, None) for name in variants]).alphabet
    grid = _cells(data, "grid", board)
    board = board._replace(holes=frozenset(c for c, x in grid.items() if x == HOLE and HOLE not in alphabet.symbols))
    params = {_name(key): text.strip() for key, text in data.table("params", str).items() if text.strip()}
    for side in SIDES:
        tokens = [data.part("outside").table(side, str).get(str(s.line), ".") for s in spots_of(side, board)]
        params |= {side: " ".join(tokens)} if set(tokens) != {"."} else {}
    layers = {_name(name): _cells(data.part("layers"), name, board) for name in data.part("layers").values}
    marks = {Mark(text): holds for text, holds in data.table("marks", bool).items()}
    marks = {mark: holds for mark, holds in marks.items() if len(mark.cells) < 2 or all(map(board.has, mark.cells))}
    answer = {cell: token == "#" for cell, token in _cells(data, "answer", board).items()} | shaded_by_links(marks)
    puzzle = Puzzle(
        rows,
        cols,
        {cell: alphabet.read(x) or x[:8] for cell, x in grid.items() if x not in _COLOURS and cell not in board.holes},
        givens={cell: _COLOURS[token] for cell, token in grid.items() if token in _COLOURS},
        variants=tuple(variants),
        params=params,
        layers={name: layer for name, layer in layers.items() if layer},
        answer=answer or None,
        info=_info(data),
        origin=Origin(SOURCE, line=0),
        holes=board.holes,
    )
    bound = binder.bind(puzzle)
    return replace(bound, answer_marks=marks if bound.conventions.answers else {})


def misspelt(puzzle: Puzzle) -> list[Cell]:
    alphabet = puzzle.conventions.alphabet
    return sorted(cell for cell, text in puzzle.clues.items() if alphabet.read(text) != text)


def _cells(fields: Fields, name: str, board: Board) -> dict[Cell, str]:
    tokens = ((cell_of(key), token) for key, token in fields.table(name, str).items())
    return dict(sorted((cell, token) for cell, token in tokens if token and board.has(cell)))


def _name(text: str) -> str:
    if not re.fullmatch(r"[^\W\d]\w{0,60}", name := key_name(text)) or name in (*INFO_KEYS, "variant", "answer"):
        raise InputError(f"{quoted(text)} cannot name a parameter or a layer.")
    return name
