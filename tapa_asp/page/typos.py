"""Finds what is half typed or half drawn in a puzzle, so that the rest of the puzzle can still be drawn."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from ..model.board import Board, Cell
from ..model.items import SIDES, Item, Spot
from ..model.puzzle import Puzzle
from ..model.shapes import Shape
from ..model.tokens import BETWEEN_PATHS, cell_called, path_words


def misspelt_clues(puzzle: Puzzle) -> list[Cell]:
    """Return the cells whose text is no clue under the puzzle's rules."""
    alphabet = puzzle.conventions.alphabet
    return sorted(cell for cell, text in puzzle.clues.items() if alphabet.read(text) != text)


def spots_with_typos(puzzle: Puzzle) -> list[Spot]:
    entry_spots = [item.spot for item in _misspelt_entries(puzzle)]
    return [*misspelt_clues(puzzle), *entry_spots]


def typos_as_shapes(puzzle: Puzzle) -> list[Shape]:
    """Return the misspelt entries as plain texts, and the broken paths as plain lines. The rules cannot draw them."""
    shapes = []
    for name in puzzle.conventions.paths:
        for path in path_words(puzzle.params.get(name, "")):
            if not _is_drawable(path, puzzle.board):
                cells = filter(None, map(cell_called, path))
                shapes += [Shape("line", step) for step in pairwise(cells)]
    for item in _misspelt_entries(puzzle):
        if item.kind in SIDES:
            shapes.append(Shape("text", (item.cell,), item.value))
        else:
            shapes.append(Shape("note", (item.cell,), item.value))
    return shapes


def without_typos(puzzle: Puzzle) -> Puzzle:
    """Return the puzzle without its misspelt clues, entries and parameters, and without its unfinished paths."""
    entries = _misspelt_entries(puzzle)
    puzzle = puzzle.edited(dict.fromkeys(misspelt_clues(puzzle))).without(entries)
    params = {}
    for name, text in puzzle.params.items():
        if name in puzzle.conventions.paths:
            paths = [" ".join(path) for path in path_words(text) if _is_drawable(path, puzzle.board)]
            params[name] = BETWEEN_PATHS.join(paths)
        elif name in SIDES or _is_well_spelt(puzzle, name):
            params[name] = text
    return replace(puzzle, params=params).with_given_marks(puzzle.given_marks)


def _misspelt_entries(puzzle: Puzzle) -> list[Item]:
    """Return the entries of sides and layers that do not have the spelling that a rule file declares."""
    if not puzzle.conventions.forms:
        return []
    misspelt = []
    for item in puzzle.items:
        spelling = puzzle.conventions.spelling(item.kind)
        if spelling and not spelling.read(item.value):
            misspelt.append(item)
    return misspelt


def _is_well_spelt(puzzle: Puzzle, parameter: str) -> bool:
    spelling = puzzle.conventions.spelling(parameter)
    if not spelling:
        return True
    return all(spelling.read(word) for word in spelling.words(puzzle.params[parameter]))


def _is_drawable(path: Sequence[str], board: Board) -> bool:
    """Say whether a path has at least two words, and each names a cell of the board."""
    cells = [cell_called(word) for word in path]
    return len(cells) >= 2 and all(cell and board.has(cell) for cell in cells)
