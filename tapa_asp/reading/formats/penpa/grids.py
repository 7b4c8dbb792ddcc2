"""A board that is several grids side by side."""

from dataclasses import replace

from ....model.board import Board, cell_name
from ....model.errors import InputError
from ....model.messages import Place
from ....model.puzzle import Puzzle


def one_grid(board: Board, grids: int, place: Place) -> Board:
    cols = (board.cols + 1) // grids - 1
    first = board._replace(cols=cols, holes=frozenset(cell for cell in board.holes if cell[1] <= cols))
    if cols < 1 or first.repeated(grids)._replace(grids=1) != board:
        reason = f"the board is not {grids} grids of one shape. Expected them side by side, one column apart."
        raise InputError(reason, place)
    return first


def without_copies(puzzle: Puzzle, place: Place) -> Puzzle:
    """Where all grids have the same clues, the puzzle holds them once."""
    if not puzzle.conventions.shares_clues:
        return puzzle
    board, clues, givens = puzzle.board, puzzle.clues, puzzle.givens
    for cell in sorted({*clues, *givens}):
        for copy in board.copies(cell):
            if (clues.get(copy), givens.get(copy)) != (clues.get(cell), givens.get(cell)):
                reason = f"{cell_name(cell)} and {cell_name(copy)} differ. Expected the same clues in all grids."
                raise InputError(reason, place)
    return replace(puzzle, clues={cell: text for cell, text in clues.items() if cell[1] <= puzzle.cols})
