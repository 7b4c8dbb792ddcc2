"""What is half typed or half drawn. It must not keep the rest of the puzzle from being drawn."""

from dataclasses import replace

from ..model.board import Cell
from ..model.items import SIDES, Item, Spot
from ..model.puzzle import Puzzle
from ..model.shapes import Shape
from ..model.tokens import BETWEEN_PATHS, cell_called, path_words


def misspelt(puzzle: Puzzle) -> list[Cell]:
    alphabet = puzzle.conventions.alphabet
    return sorted(cell for cell, text in puzzle.clues.items() if alphabet.read(text) != text)


def _misformed(puzzle: Puzzle) -> list[Item]:
    spelling = puzzle.conventions.spelling
    items = puzzle.items if puzzle.conventions.forms else []
    return [item for item in items if (found := spelling(item.kind)) and not found.read(item.value)]


def slipped_spots(puzzle: Puzzle) -> list[Spot]:
    return [*misspelt(puzzle), *(item.spot for item in _misformed(puzzle))]


def as_texts(puzzle: Puzzle) -> list[Shape]:
    """The entries that the rules cannot draw."""
    return [Shape("text" if item.kind in SIDES else "note", item.cells, item.value) for item in _misformed(puzzle)]


def without_slips(puzzle: Puzzle) -> Puzzle:
    puzzle = puzzle.edited(dict.fromkeys(misspelt(puzzle))).without(_misformed(puzzle))
    conventions, board, params = puzzle.conventions, puzzle.board, dict(puzzle.params)
    for name, text in puzzle.params.items():
        if name in conventions.paths:
            whole = (x for x in path_words(text) if x[1:] and all(board.has(cell_called(w) or (0, 0)) for w in x))
            params[name] = BETWEEN_PATHS.join(map(" ".join, whole))
        elif (
            name not in SIDES and (found := conventions.spelling(name)) and not all(map(found.read, found.words(text)))
        ):
            del params[name]
    return replace(puzzle, params=params)
