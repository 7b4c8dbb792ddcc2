"""The cells that a symmetry pairs."""

from __future__ import annotations

from ..model.board import Cell
from ..model.puzzle import Puzzle


def twins_of(puzzle: Puzzle, symmetry: str) -> dict[Cell, Cell]:
    """About the middle of the outline. A twin may be a hole, or off the board."""
    if symmetry == "none":
        return {}
    # In half cells from the left, since every other row of hexagons is shifted.
    across = {(row, col): 2 * col + (puzzle.hexagons and row % 2 == 0) for row, col in puzzle.cells}
    rows, width = min(across)[0] + max(across)[0], min(across.values()) + max(across.values())
    twins = {}
    for (row, col), x in across.items():
        twin_row = rows - row if symmetry == "rotate" else row
        twins[row, col] = twin_row, (width - x - (puzzle.hexagons and twin_row % 2 == 0)) // 2
    return twins
