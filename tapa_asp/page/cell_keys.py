"""The page's names for cells, which are keys such as "3,5".

On a board, several grids stand side by side with one empty column between them. On the page, each grid has a band of
columns to itself, so that no key changes with the size.
"""

import re
from collections.abc import Mapping, Sequence

from ..model.board import LONGEST_SIDE, Board, Cell
from ..model.errors import InputError
from ..model.items import Extra
from ..model.marks import Mark
from ..model.messages import quoted
from ..model.puzzle import COLOUR_TOKENS
from .json_values import JsonObject

BAND = 2 * LONGEST_SIDE
"""The number of columns that each grid has on the page. Stored keys depend on it."""


class Shading(JsonObject, forbid_unknown_fields=True):
    """A shading as the page holds it. A cell or a mark that is left out is open."""

    answer: dict[str, str]
    """For each cell, "#" if it is shaded and "+" if it is white."""
    marks: dict[str, bool]


def key_of(cell: Cell) -> str:
    row, col = cell
    return f"{row},{col}"


def cell_of(key: str) -> Cell:
    match = re.fullmatch("([0-9]{1,3}),([0-9]{1,3})", key)
    if not match:
        raise InputError(f"{quoted(key)} is no cell.")
    return int(match[1]), int(match[2])


class CellKeys:
    """Translates between a board's cells and the page's. With one grid they are the same."""

    def __init__(self, board: Board) -> None:
        self._board = board
        # On the board, each grid starts this many columns after the one before it.
        self._stride = board.grid_cols + 1

    def on_page(self, cell: Cell) -> Cell:
        """Return the page's cell for one of the board or of its margin."""
        row, col = cell
        grid = max(col - 1, 0) // self._stride
        grid = min(grid, self._board.grids - 1)
        return row, col + grid * (BAND - self._stride)

    def on_board(self, cell: Cell) -> Cell | None:
        """Return the board's cell for one of the page, or None if that is a hole or lies beyond the size."""
        row, col = cell
        grid, col_in_grid = divmod(col, BAND)
        found = (row, col_in_grid + grid * self._stride)
        if 0 < col_in_grid < self._stride and self._board.has(found):
            return found
        return None

    def key(self, cell: Cell) -> str:
        return key_of(self.on_page(cell))

    def line(self, spot: Extra) -> int:
        """Return the page's row or column that an outside clue looks along."""
        row, col = self.on_page((spot.row, spot.col))
        return Extra(row, col, spot.name).line

    def shading(self, colours: Mapping[Cell, bool], marks: Mapping[Mark, bool]) -> Shading:
        return Shading(
            answer={self.key(cell): COLOUR_TOKENS[shaded] for cell, shaded in colours.items()},
            marks={self.mark_on_page(mark): holds for mark, holds in marks.items()},
        )

    def entries_on_board(self, tokens: Mapping[str, str]) -> dict[Cell, str]:
        """Return those of the page's tokens that lie on the board, in the order of their cells."""
        entries = []
        for key, token in tokens.items():
            cell = self.on_board(cell_of(key))
            if cell and token:
                entries.append((cell, token))
        return dict(sorted(entries))

    def mark_on_page(self, mark: Mark) -> str:
        """Return a mark as the page writes it. One that does not start with cells of the board stays as it is."""
        if not all(map(self._board.has, mark.cells)):
            return str(mark)
        return _with_cells(mark, [self.on_page(cell) for cell in mark.cells])

    def mark_on_board(self, mark: Mark) -> Mark | None:
        """Return a mark of the page as the rules write it, or None if it does not start with cells of the board."""
        cells = []
        for page_cell in mark.cells:
            cell = self.on_board(page_cell)
            if not cell:
                return None
            cells.append(cell)
        return Mark(_with_cells(mark, cells))


def _with_cells(mark: Mark, cells: Sequence[Cell]) -> str:
    """Return the text of a mark with other cells as its first arguments."""
    before = ",".join(map(key_of, mark.cells))
    after = ",".join(map(key_of, cells))
    return mark.replace(f"({before}", f"({after}", 1)
