"""The board: its cells, and which of them touch as they are drawn. The rule files decide what is a neighbour."""

from collections.abc import Collection, Iterable, Mapping
from itertools import product
from typing import NamedTuple

from .errors import InputError
from .messages import Place
from .tilings import SQUARES, Tiling
from .tilings import Cell as Cell

LONGEST_SIDE = 100


class Board(NamedTuple):
    """A rectangle of positions, each of which is a cell or a hole."""

    rows: int
    cols: int
    holes: frozenset[Cell] = frozenset()
    tiling: Tiling = SQUARES
    grids: int = 1
    """Several grids stand side by side as one wide board. The column between two of them consists of holes."""

    def repeated(self, grids: int) -> "Board":
        """Return a wide board that has this one so many times."""
        if grids == 1:
            return self
        stride = self.cols + 1
        wide = Board(self.rows, stride * grids - 1, self.holes, self.tiling, grids)
        gap_columns = range(stride, wide.cols, stride)
        holes = list(product(range(1, self.rows + 1), gap_columns))
        for hole in self.holes:
            holes += wide.copies(hole)
        return wide._replace(holes=frozenset(holes))

    @property
    def grid_cols(self) -> int:
        """The number of columns in one grid."""
        return (self.cols + 1) // self.grids - 1

    @property
    def first_grid(self) -> "Board":
        """The leftmost grid, as a board of its own."""
        return self._replace(cols=self.grid_cols, grids=1)

    def copies(self, cell: Cell) -> list[Cell]:
        """Return the cell that has the same place in each grid, from left to right."""
        row, col = cell
        stride = self.grid_cols + 1
        return [(row, col % stride + stride * grid) for grid in range(self.grids)]

    def in_all_grids(self, cells: Collection[Cell]) -> Collection[Cell]:
        """Return these cells with their copies in the other grids."""
        if self.grids == 1:
            return cells
        return {copy for cell in cells for copy in self.copies(cell)}

    def mapping_in_all_grids(self, mapping: Mapping[Cell, Cell]) -> dict[Cell, Cell]:
        """Extend a mapping between the cells of the first grid, so that it maps each other grid in the same way."""
        extended: dict[Cell, Cell] = {}
        for cell, image in mapping.items():
            extended.update(zip(self.copies(cell), self.copies(image), strict=True))
        return extended

    @property
    def positions(self) -> list[Cell]:
        """The cells and the holes, in reading order."""
        return list(product(range(1, self.rows + 1), range(1, self.cols + 1)))

    @property
    def cells(self) -> list[Cell]:
        """The positions that are not holes, in reading order."""
        if not self.holes:
            return self.positions
        return [cell for cell in self.positions if cell not in self.holes]

    def has(self, cell: Cell) -> bool:
        """Tell whether this position lies on the board and is not a hole."""
        return 1 <= cell[0] <= self.rows and 1 <= cell[1] <= self.cols and cell not in self.holes

    def across_edges(self, cell: Cell) -> list[Cell]:
        """Return the position across each edge of the cell. Some may be holes or lie off the board."""
        row, col = cell
        return [(row + down, col + across) for down, across in self.tiling.steps_across[row % 2, col % 2]]

    def around(self, cell: Cell) -> list[Cell]:
        """Return the cell and every position that it touches. Some may be holes or lie off the board."""
        row, col = cell
        return [(row + down, col + across) for down, across in self.tiling.steps_around[row % 2, col % 2]]

    def grown(self, cells: Iterable[Cell], layers: int = 1) -> set[Cell]:
        """Return the cells with so many layers of positions around them. Some may be holes or lie off the board."""
        steps = self.tiling.steps_around
        found = set(cells)
        rim = found
        for _ in range(layers):
            touched = {(row + down, col + across) for row, col in rim for down, across in steps[row % 2, col % 2]}
            rim = touched - found
            found |= rim
        return found

    def distance(self, one: Cell, other: Cell) -> float:
        """Return how far apart two cells are: in rows, or sideways in cell widths, whichever is more."""
        down = one[0] - other[0]
        stagger = (other[0] % 2 - one[0] % 2) * self.tiling.stagger
        across = (one[1] - other[1]) * self.tiling.step + stagger
        return max(abs(down), abs(across))

    def twins(self, symmetry: str) -> dict[Cell, Cell]:
        """Return where a symmetry about the middle of the board takes each cell.

        The symmetry is "none", "rotate" or "mirror". A twin may be a hole or lie off the board.
        """
        if symmetry == "none" or not self.cells:
            return {}
        if self.grids > 1:
            return self.mapping_in_all_grids(self.first_grid.twins(symmetry))
        x_of = {cell: self.tiling.middle(cell)[0] for cell in self.cells}
        rows = [row for row, _ in x_of]
        # Two opposite rows have the same sum as the first and the last. So it is with two opposite values of x.
        row_sum = min(rows) + max(rows)
        x_sum = min(x_of.values()) + max(x_of.values())
        twins = {}
        for (row, col), x in x_of.items():
            twin_row = row_sum - row if symmetry == "rotate" else row
            twin_x = x_sum - x
            twin_col = int((twin_x - self.tiling.shift(twin_row)) // self.tiling.step)
            twins[row, col] = (twin_row, twin_col)
        return twins


def check_size(rows: int, cols: int, place: Place | None) -> None:
    """Raise an InputError if a grid of this size is empty or too large."""
    if not (1 <= rows <= LONGEST_SIDE and 1 <= cols <= LONGEST_SIDE):
        reason = f"the grid is {rows}x{cols}. Sizes go from 1x1 to the limit of {LONGEST_SIDE}x{LONGEST_SIDE}."
        raise InputError(reason, place)


def cell_name(cell: Cell) -> str:
    """Return a name such as r2c3."""
    return f"r{cell[0]}c{cell[1]}"


def cell_names(cells: Iterable[Cell]) -> list[str]:
    """Return the names of the cells, in reading order."""
    return [cell_name(cell) for cell in sorted(cells)]
