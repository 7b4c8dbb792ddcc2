"""Read a board that consists of several grids side by side."""

from dataclasses import replace

from ....model.board import Board, cell_name
from ....model.errors import InputError
from ....model.messages import Place
from ....model.puzzle import Puzzle


def one_grid(board: Board, grids: int, place: Place) -> Board:
    """Return the first grid of a board that must be this many grids of one shape."""
    cols = (board.cols + 1) // grids - 1
    holes = frozenset((row, col) for row, col in board.holes if col <= cols)
    first = board._replace(cols=cols, holes=holes)
    if cols < 1 or first.repeated(grids)._replace(grids=1) != board:
        reason = f"the board is not {grids} grids of one shape. Expected them side by side, one column apart."
        raise InputError(reason, place)
    return first


def without_copies(puzzle: Puzzle, place: Place) -> Puzzle:
    """Keep only the clues of the first grid, if the rules say that all grids have the same."""
    if not puzzle.conventions.shares_clues:
        return puzzle
    board = puzzle.board
    for cell in sorted({*puzzle.clues, *puzzle.givens}):
        for copy in board.copies(cell):
            has_same_clue = puzzle.clues.get(copy) == puzzle.clues.get(cell)
            has_same_given = puzzle.givens.get(copy) == puzzle.givens.get(cell)
            if not (has_same_clue and has_same_given):
                reason = f"{cell_name(cell)} and {cell_name(copy)} differ. Expected the same clues in all grids."
                raise InputError(reason, place)
    clues = {(row, col): text for (row, col), text in puzzle.clues.items() if col <= puzzle.cols}
    return replace(puzzle, clues=clues)
