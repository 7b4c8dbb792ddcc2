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
from ..model.puzzle import COLOUR_TOKENS, HOLE, INFO_KEYS, Conventions, Origin, Puzzle, key_name
from ..model.tokens import BETWEEN_PATHS, cell_called, path_words
from ..reading.binding import Binder
from ..reading.formats.interface import shaded_by_links
from ..running.series import SEED_LEAD
from .cell_keys import Keys, key_of
from .fields import Fields

SOURCE = "the puzzle"
_COLOURS = {token: shaded for shaded, token in COLOUR_TOKENS.items()}
# Longer than any clue, so that what is cut to it is none.
_LONGEST_SLIP = 64


def _keyed(tokens: Mapping[Cell, str]) -> dict[str, str]:
    return {key_of(cell): token for cell, token in tokens.items()}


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
    """As in a file, the grids after the first are layers."""
    keys = Keys(puzzle.board)
    sides = {side: {str(keys.line(s)): x for s, x in puzzle.outside.items() if s.name == side} for side in SIDES}
    givens = {cell: COLOUR_TOKENS[shaded] for cell, shaded in puzzle.givens.items()}
    grid = {**puzzle.clues, **dict.fromkeys(puzzle.holes, HOLE), **givens}
    return {
        "rows": puzzle.rows,
        "cols": puzzle.cols,
        "grid": _keyed({cell: token for cell, token in grid.items() if cell[1] <= puzzle.cols}),
        "layers": {name: _keyed(layer) for name, layer in puzzle.written_layers.items() if layer},
        "outside": {side: clues for side, clues in sides.items() if clues},
        **keys.shading(puzzle.answer or {}, puzzle.answer_marks),
        "variants": list(puzzle.variants),
        "params": {key: text for key, text in puzzle.params.items() if not sides.get(key)},
        **with_origin_apart(puzzle.info),
    }


def puzzle_of(data: Fields, binder: Binder, variants: list[str]) -> Puzzle:
    """Its clues are as typed, where they are no clues: see `slips.py`."""
    rows, cols = data.get("rows", 0), data.get("cols", 0)
    check_size(rows, cols, None)
    conventions = binder.conventions([(name, None) for name in variants])
    alphabet, grid = conventions.alphabet, Keys(Board(rows, cols)).cells(data.table("grid", str))
    holes = frozenset(cell for cell, x in grid.items() if x == HOLE and HOLE not in alphabet.symbols)
    board, one_grid = Board(rows, cols, holes).repeated(conventions.grids), Keys(Board(rows, cols, holes))
    layers = {_name(x): one_grid.cells(data.part("layers").table(x, str)) for x in data.part("layers").values}
    for number, name in enumerate(conventions.grid_layers, 1):
        grid |= {board.copies(cell)[number]: token for cell, token in layers.pop(name, {}).items()}
    marks = _marks(data, board, conventions)
    answer = {cell: token == "#" for cell, token in Keys(board).cells(data.table("answer", str)).items()}
    puzzle = Puzzle(
        rows,
        cols,
        {c: alphabet.read(x) or x[:_LONGEST_SLIP] for c, x in grid.items() if x not in _COLOURS and c not in holes},
        givens={cell: _COLOURS[token] for cell, token in grid.items() if token in _COLOURS},
        variants=tuple(variants),
        params=_params(data, board, conventions),
        layers={name: layer for name, layer in layers.items() if layer},
        answer=answer | shaded_by_links(marks) or None,
        info=_info(data),
        origin=Origin(SOURCE, line=0),
        holes=holes,
    )
    return replace(binder.bind(puzzle), answer_marks={x: marks[x] for x in marks if x.signature in conventions.answers})


def _params(data: Fields, board: Board, conventions: Conventions) -> dict[str, str]:
    params, keys = {_name(key): text.strip() for key, text in data.table("params", str).items()}, Keys(board)
    for name in params.keys() & conventions.paths:
        paths = (words for words in path_words(params[name]) if not _is_beyond(words, board))
        params[name] = BETWEEN_PATHS.join(map(" ".join, paths))
    for side in SIDES:
        table = data.part("outside").table(side, str)
        tokens = [table.get(str(keys.line(spot)), ".") for spot in spots_of(side, board)]
        params |= {side: " ".join(tokens)} if set(tokens) != {"."} else {}
    return {key: text for key, text in params.items() if text}


def _is_beyond(path: list[str], board: Board) -> bool:
    """A path is hidden whole, since a part of it would say something else."""
    return any(row > board.rows or col > board.cols for row, col in filter(None, map(cell_called, path)))


def _marks(data: Fields, board: Board, conventions: Conventions) -> dict[Mark, bool]:
    """The numbers that a mark starts with need not be a cell. If they surely are, it is hidden with that cell."""
    keys, marks = Keys(board), {}
    for text, holds in data.table("marks", bool).items():
        mark = Mark(text)
        is_in_cells = len(mark.cells) == 2 or "{cell}" in conventions.mark_words.get(mark.signature, "")
        if (placed := keys.mark_on_board(mark)) or not is_in_cells:
            marks[placed or mark] = holds
    return marks


def _name(text: str) -> str:
    if not re.fullmatch(r"[^\W\d]\w{0,60}", name := key_name(text)) or name in (*INFO_KEYS, "variant", "answer"):
        raise InputError(f"{quoted(text)} cannot name a parameter or a layer.")
    return name
