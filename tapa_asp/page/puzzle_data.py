"""A puzzle as the page holds it, and the translation between that and a `Puzzle`."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from msgspec import field

from ..model.board import Board, Cell, check_size
from ..model.errors import InputError
from ..model.items import SIDES, spots_of
from ..model.marks import Mark
from ..model.messages import quoted
from ..model.puzzle import COLOUR_TOKENS, HOLE, INFO_KEYS, Conventions, Origin, Puzzle, key_name
from ..model.tokens import BETWEEN_PATHS, cell_called, path_words
from ..reading.formats.interface import shaded_by_links
from ..reading.rule_resolution import RuleResolver
from ..running.series import SEED_LEAD
from .cell_keys import CellKeys, key_of
from .json_values import JsonObject

SOURCE = "the puzzle"
"""The name that messages give the open puzzle, in place of a file's."""

_IS_SHADED = {token: shaded for shaded, token in COLOUR_TOKENS.items()}

# A misspelt clue is cut to this length. It is longer than any clue, so cutting never makes a typo valid.
_LONGEST_TYPO = 64

# In the list of a side's clues, this stands for a line that has none.
_NO_OUTSIDE_CLUE = "."

Tokens = dict[str, str]
"""The tokens of a grid or a layer by cell key, or those of a side by the number of their line."""


class PuzzleData(JsonObject, forbid_unknown_fields=True):
    """A puzzle as it is typed. It may have entries beyond its size, so that resizing loses nothing."""

    rows: int
    cols: int
    """The columns of one grid."""
    grid: Tokens
    """The clues, givens and holes of the first grid. As in a file, further grids are layers."""
    layers: dict[str, Tokens]
    outside: dict[str, Tokens]
    answer: Tokens
    marks: dict[str, bool]
    variants: list[str]
    params: dict[str, str]
    info: dict[str, str]
    origin: dict[str, str]
    """The info that the generator wrote, which is its seed and its grade. The page drops it once the grid is edited."""


class PartialPuzzle(PuzzleData, forbid_unknown_fields=False):
    """A puzzle in a request, which may leave out the fields that its question does not need."""

    rows: int = 0
    cols: int = 0
    grid: Tokens = field(default_factory=dict)
    layers: dict[str, Tokens] = field(default_factory=dict)
    outside: dict[str, Tokens] = field(default_factory=dict)
    answer: Tokens = field(default_factory=dict)
    marks: dict[str, bool] = field(default_factory=dict)
    variants: list[str] = field(default_factory=list)
    params: dict[str, str] = field(default_factory=dict)
    info: dict[str, str] = field(default_factory=dict)
    origin: dict[str, str] = field(default_factory=dict)


class SplitInfo(NamedTuple):
    """A puzzle's info, divided into what its setter wrote and what the generator wrote."""

    own: dict[str, str]
    origin: dict[str, str]


def split_info(info: Mapping[str, str]) -> SplitInfo:
    """Take the seed and the difficulty out of the info, if the comment says that the puzzle was generated."""
    lines = info.get("comment", "").split("\n")
    seed_lines = [line for line in lines if line.startswith(SEED_LEAD)]
    if not seed_lines:
        return SplitInfo(dict(info), {})
    own = dict(info)
    own["comment"] = "\n".join(line for line in lines if line not in seed_lines)
    origin = {"difficulty": own.pop("difficulty", ""), "comment": "\n".join(seed_lines)}
    return SplitInfo(_without_empty(own), _without_empty(origin))


def page_data(puzzle: Puzzle) -> PuzzleData:
    """Return a puzzle as the page holds it."""
    keys = CellKeys(puzzle.board)
    outside = _outside_tokens(puzzle, keys)
    shading = keys.shading(puzzle.answer or {}, puzzle.answer_marks)
    info = split_info(puzzle.info)
    return PuzzleData(
        rows=puzzle.rows,
        cols=puzzle.cols,
        grid=_first_grid(puzzle),
        layers={name: _by_key(layer) for name, layer in puzzle.written_layers.items() if layer},
        outside=outside,
        answer=shading.answer,
        marks=shading.marks,
        variants=list(puzzle.variants),
        params={name: text for name, text in puzzle.params.items() if name not in outside},
        info=info.own,
        origin=info.origin,
    )


def _first_grid(puzzle: Puzzle) -> Tokens:
    tokens = dict(puzzle.clues)
    for cell in puzzle.holes:
        tokens[cell] = HOLE
    for cell, shaded in puzzle.givens.items():
        tokens[cell] = COLOUR_TOKENS[shaded]
    return _by_key({cell: token for cell, token in tokens.items() if cell[1] <= puzzle.cols})


def _outside_tokens(puzzle: Puzzle, keys: CellKeys) -> dict[str, Tokens]:
    sides = {}
    for side in SIDES:
        tokens = {str(keys.line(spot)): token for spot, token in puzzle.outside.items() if spot.name == side}
        if tokens:
            sides[side] = tokens
    return sides


def _by_key(tokens: Mapping[Cell, str]) -> Tokens:
    return {key_of(cell): token for cell, token in tokens.items()}


def _without_empty(texts: Mapping[str, str]) -> dict[str, str]:
    return {name: text for name, text in texts.items() if text}


def puzzle_of(data: PuzzleData, resolver: RuleResolver, variants: Sequence[str]) -> Puzzle:
    """Return the puzzle that the page holds, under these variants and without what lies beyond its size.

    A misspelt clue stays as it was typed, so that it can be drawn. `typos.py` finds those.
    """
    check_size(data.rows, data.cols, None)
    conventions = resolver.conventions([(name, None) for name in variants])
    tokens = CellKeys(Board(data.rows, data.cols)).entries_on_board(data.grid)
    holes = _holes(tokens, conventions)
    one_grid = Board(data.rows, data.cols, holes)
    board = one_grid.repeated(conventions.grids)

    layers = {}
    for name, layer in data.layers.items():
        layers[_checked_name(name)] = CellKeys(one_grid).entries_on_board(layer)
    for grid_index, name in enumerate(conventions.grid_layers, 1):
        for cell, token in layers.pop(name, {}).items():
            tokens[board.copies(cell)[grid_index]] = token

    clues = {}
    givens = {}
    for cell, token in tokens.items():
        if token in _IS_SHADED:
            givens[cell] = _IS_SHADED[token]
        elif cell not in holes:
            clues[cell] = conventions.alphabet.read(token) or token[:_LONGEST_TYPO]

    marks = _marks(data, board, conventions)
    answer = _answer(data, board, marks)
    puzzle = Puzzle(
        data.rows,
        data.cols,
        clues,
        givens=givens,
        variants=tuple(variants),
        params=_params(data, board, conventions),
        layers={name: layer for name, layer in layers.items() if layer},
        answer=answer or None,
        info=_joined_info(data),
        origin=Origin(SOURCE, line=0),
        holes=holes,
    )
    declared_marks = {mark: holds for mark, holds in marks.items() if mark.signature in conventions.answers}
    return replace(resolver.bind(puzzle), answer_marks=declared_marks)


def _holes(tokens: Mapping[Cell, str], conventions: Conventions) -> frozenset[Cell]:
    """Return the holes. There are none if the rules use the sign of a hole in their clues."""
    if HOLE in conventions.alphabet.symbols:
        return frozenset()
    return frozenset(cell for cell, token in tokens.items() if token == HOLE)


def _answer(data: PuzzleData, board: Board, marks: Mapping[Mark, bool]) -> dict[Cell, bool]:
    tokens = CellKeys(board).entries_on_board(data.answer)
    answer = {cell: _IS_SHADED.get(token, False) for cell, token in tokens.items()}
    answer.update(shaded_by_links(marks))
    return answer


def _marks(data: PuzzleData, board: Board, conventions: Conventions) -> dict[Mark, bool]:
    """Return the marks, without those in cells beyond the size.

    The numbers that a mark starts with need not be a cell, so it is left out only if they surely are.
    """
    keys = CellKeys(board)
    marks = {}
    for text, holds in data.marks.items():
        mark = Mark(text)
        mark_on_board = keys.mark_on_board(mark)
        is_link = len(mark.cells) == 2
        names_a_cell = "{cell}" in conventions.mark_words.get(mark.signature, "")
        if mark_on_board:
            marks[mark_on_board] = holds
        elif not is_link and not names_a_cell:
            marks[mark] = holds
    return marks


def _params(data: PuzzleData, board: Board, conventions: Conventions) -> dict[str, str]:
    """Return the parameters. As in a file, the outside clues of each side are one of them."""
    params = {_checked_name(name): text.strip() for name, text in data.params.items()}
    for name in conventions.paths:
        if name in params:
            paths = [" ".join(path) for path in path_words(params[name]) if not _goes_beyond(path, board)]
            params[name] = BETWEEN_PATHS.join(paths)
    keys = CellKeys(board)
    for side in SIDES:
        by_line = data.outside.get(side, {})
        tokens = [by_line.get(str(keys.line(spot)), _NO_OUTSIDE_CLUE) for spot in spots_of(side, board)]
        if set(tokens) != {_NO_OUTSIDE_CLUE}:
            params[side] = " ".join(tokens)
    return _without_empty(params)


def _goes_beyond(path: Sequence[str], board: Board) -> bool:
    """Say whether a path leaves the size. It is then hidden whole, since a piece would mean something else."""
    cells = filter(None, map(cell_called, path))
    return any(row > board.rows or col > board.cols for row, col in cells)


def _joined_info(data: PuzzleData) -> dict[str, str]:
    """Undo `split_info`."""
    info = data.info | data.origin
    info["comment"] = data.info.get("comment", "") + "\n" + data.origin.get("comment", "")
    return _without_empty({key: text.strip() for key, text in info.items() if key in INFO_KEYS})


def _checked_name(text: str) -> str:
    """Return the name of a parameter or a layer, or raise an InputError if a file could not hold it."""
    name = key_name(text)
    is_reserved = name in (*INFO_KEYS, "variant", "answer")
    if is_reserved or not re.fullmatch(r"[^\W\d]\w{0,60}", name):
        raise InputError(f"{quoted(text)} cannot name a parameter or a layer.")
    return name
