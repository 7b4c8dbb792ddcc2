"""The board: its cells, and which lie near which. What rules take to be neighbours is up to the rule files."""

from collections.abc import Collection, Iterable
from itertools import product
from typing import NamedTuple

from .errors import InputError
from .messages import Place
from .tilings import SQUARES, Tiling
from .tilings import Cell as Cell

LONGEST_SIDE = 100


class Board(NamedTuple):
    rows: int
    cols: int
    holes: frozenset[Cell] = frozenset()
    tiling: Tiling = SQUARES
    grids: int = 1
    """They stand side by side, and the column between two of them counts as holes."""

    def repeated(self, grids: int) -> "Board":
        if grids == 1:
            return self
        wide = Board(self.rows, (self.cols + 1) * grids - 1, self.holes, self.tiling, grids)
        gaps = product(range(1, self.rows + 1), range(self.cols + 1, wide.cols, self.cols + 1))
        return wide._replace(holes=frozenset([*gaps, *(copy for hole in self.holes for copy in wide.copies(hole))]))

    @property
    def grid_cols(self) -> int:
        return (self.cols + 1) // self.grids - 1

    def copies(self, cell: Cell) -> list[Cell]:
        """The same place in each grid."""
        stride = self.grid_cols + 1
        return [(cell[0], cell[1] % stride + stride * grid) for grid in range(self.grids)]

    def in_all_grids(self, cells: Collection[Cell]) -> Collection[Cell]:
        return cells if self.grids == 1 else {copy for cell in cells for copy in self.copies(cell)}

    @property
    def positions(self) -> list[Cell]:
        """Cells and holes, in reading order."""
        return list(product(range(1, self.rows + 1), range(1, self.cols + 1)))

    @property
    def cells(self) -> list[Cell]:
        return [cell for cell in self.positions if cell not in self.holes] if self.holes else self.positions

    def has(self, cell: Cell) -> bool:
        return 1 <= cell[0] <= self.rows and 1 <= cell[1] <= self.cols and cell not in self.holes

    def across_edges(self, cell: Cell) -> list[Cell]:
        """The position across each edge of its polygon. Like all that follow, it may lie off the board."""
        row, col = cell
        return [(row + down, col + across) for down, across in self.tiling.steps_across[row % 2, col % 2]]

    def around(self, cell: Cell) -> list[Cell]:
        """The cell, and all that it touches."""
        row, col = cell
        return [(row + down, col + across) for down, across in self.tiling.steps_around[row % 2, col % 2]]

    def grown(self, cells: Iterable[Cell], layers: int = 1) -> set[Cell]:
        found, steps = set(cells), self.tiling.steps_around
        rim = found
        for _ in range(layers):
            rim = {(r + down, c + across) for r, c in rim for down, across in steps[r % 2, c % 2]} - found
            found |= rim
        return found

    def distance(self, one: Cell, other: Cell) -> float:
        """In rows or in cell widths, whichever is more."""
        across = (one[1] - other[1]) * self.tiling.step + (other[0] % 2 - one[0] % 2) * self.tiling.stagger
        return max(abs(one[0] - other[0]), abs(across))

    def twins(self, symmetry: str) -> dict[Cell, Cell]:
        """The cells that a symmetry about the middle of the outline pairs. A twin may be a hole, or off the board."""
        if symmetry == "none" or not self.cells:
            return {}
        if self.grids > 1:
            pairs = self._replace(cols=self.grid_cols, grids=1).twins(symmetry).items()
            return {a: b for cell, twin in pairs for a, b in zip(self.copies(cell), self.copies(twin), strict=True)}
        across = {cell: self.tiling.middle(cell)[0] for cell in self.cells}
        rows, width = min(across)[0] + max(across)[0], min(across.values()) + max(across.values())
        twins = {}
        for (row, col), x in across.items():
            twin_row = rows - row if symmetry == "rotate" else row
            twins[row, col] = twin_row, int((width - x - self.tiling.shift(twin_row)) // self.tiling.step)
        return twins


def check_size(rows: int, cols: int, place: Place | None) -> None:
    if not (1 <= rows <= LONGEST_SIDE and 1 <= cols <= LONGEST_SIDE):
        reason = f"the grid is {rows}x{cols}. Sizes go from 1x1 to the limit of {LONGEST_SIDE}x{LONGEST_SIDE}."
        raise InputError(reason, place)


def cell_name(cell: Cell) -> str:
    return f"r{cell[0]}c{cell[1]}"


def cell_names(cells: Iterable[Cell]) -> list[str]:
    return [cell_name(cell) for cell in sorted(cells)]
