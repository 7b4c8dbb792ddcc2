"""The page's names for cells. Each grid has a band of columns to itself, so that no key changes with the size."""

import re
from collections.abc import Mapping
from typing import TypeVar

from ..model.board import LONGEST_SIDE, Board, Cell
from ..model.errors import InputError
from ..model.items import Extra
from ..model.marks import Mark
from ..model.messages import quoted
from ..model.puzzle import COLOUR_TOKENS

T = TypeVar("T")

BAND = 2 * LONGEST_SIDE


def key_of(cell: Cell) -> str:
    return f"{cell[0]},{cell[1]}"


def cell_of(key: str) -> Cell:
    if not (match := re.fullmatch("([0-9]{1,3}),([0-9]{1,3})", key)):
        raise InputError(f"{quoted(key)} is no cell.")
    return int(match[1]), int(match[2])


class Keys:
    """Between a board's cells and the page's. With one grid they are the same."""

    def __init__(self, board: Board) -> None:
        self._board, self._stride = board, board.grid_cols + 1

    def on_page(self, cell: Cell) -> Cell:
        grid = min(max(cell[1] - 1, 0) // self._stride, self._board.grids - 1)
        return cell[0], cell[1] + grid * (BAND - self._stride)

    def on_board(self, cell: Cell) -> Cell | None:
        """None beyond the size, and in a hole."""
        grid, col = divmod(cell[1], BAND)
        found = cell[0], col + grid * self._stride
        return found if 0 < col < self._stride and self._board.has(found) else None

    def key(self, cell: Cell) -> str:
        return key_of(self.on_page(cell))

    def line(self, spot: Extra) -> int:
        return Extra(*self.on_page(spot[:2]), spot.name).line

    def shading(self, colours: Mapping[Cell, bool], marks: Mapping[Mark, bool]) -> dict[str, dict[str, object]]:
        return {
            "answer": {self.key(cell): COLOUR_TOKENS[shaded] for cell, shaded in colours.items()},
            "marks": {self.mark_on_page(mark): holds for mark, holds in marks.items()},
        }

    def cells(self, table: Mapping[str, T]) -> dict[Cell, T]:
        """Those entries of the page's that are on the board."""
        found = ((self.on_board(cell_of(key)), value) for key, value in table.items())
        return dict(sorted((cell, value) for cell, value in found if cell and value))

    def mark_on_page(self, mark: Mark) -> Mark:
        return _moved(mark, list(map(self.on_page, mark.cells))) if all(map(self._board.has, mark.cells)) else mark

    def mark_on_board(self, mark: Mark) -> Mark | None:
        cells = list(filter(None, map(self.on_board, mark.cells)))
        return _moved(mark, cells) if len(cells) == len(mark.cells) else None


def _moved(mark: Mark, cells: list[Cell]) -> Mark:
    before, after = (",".join(map(key_of, each)) for each in (mark.cells, cells))
    return Mark(mark.replace(f"({before}", f"({after}", 1))
