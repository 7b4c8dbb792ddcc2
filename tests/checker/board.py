"""Cells, their neighbours and their rings."""

from dataclasses import dataclass
from functools import cache, cached_property
from itertools import product

RING = [(-1, -1), (-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1)]
SIDES = [(0, 1), (1, 0), (0, -1), (-1, 0)]
BLOCK = [(0, 0), (0, 1), (1, 1), (1, 0)]
# By the parity of the row: even rows lie half a cell to the right.
HEX_RINGS = [[(-1, left), (-1, left + 1), (0, 1), (1, left + 1), (1, left), (0, -1)] for left in (0, -1)]
# For a triangle that points up. The others are its mirror image.
TRIANGLE_RING = [(-1, -1), (-1, 0), (-1, 1), (0, 1), (0, 2), (1, 2), (1, 1), (1, 0), (1, -1), (1, -2), (0, -2), (0, -1)]
TRIANGLE_SIDES = [(0, 1), (1, 0), (0, -1)]
ROUND_THE_TIP = [(-1, -1), (-1, 0), (-1, 1), (0, 1), (0, 0), (0, -1)]
BOARD_VARIANTS = frozenset({"hex", "triangular", "toroidal"})


def as_it_points(cell, moves):
    return [(-r if sum(cell) % 2 else r, c) for r, c in moves]


@dataclass(frozen=True)
class Board:
    rows: int
    cols: int
    holes: frozenset
    variants: frozenset

    @cached_property
    def cells(self):
        return [cell for cell in product(range(1, self.rows + 1), range(1, self.cols + 1)) if cell not in self.holes]

    def step(self, cell, move):
        """The cell reached, or None off the board."""
        r, c = cell[0] + move[0], cell[1] + move[1]
        if "toroidal" in self.variants:
            r, c = (r - 1) % self.rows + 1, (c - 1) % self.cols + 1
        return (r, c) if 1 <= r <= self.rows and 1 <= c <= self.cols and (r, c) not in self.holes else None

    def _around(self, for_squares, for_triangles):
        def moves(cell):
            if "hex" in self.variants:
                return HEX_RINGS[cell[0] % 2]
            return as_it_points(cell, for_triangles) if "triangular" in self.variants else for_squares

        return {cell: [self.step(cell, move) for move in moves(cell)] for cell in self.cells}

    @cached_property
    def rings(self):
        return self._around(RING, TRIANGLE_RING)

    @cached_property
    def beyond_sides(self):
        """What lies across each side of a cell."""
        return self._around(SIDES, TRIANGLE_SIDES)

    @cached_property
    def neighbours(self):
        return {cell: set(beyond) - {None} for cell, beyond in self.beyond_sides.items()}

    @cached_property
    def blocks(self):
        """The cells round each corner, in order, where all of them are on the board."""
        if "hex" in self.variants:
            found = ((cell, *ring[at : at + 2]) for cell, ring in self.rings.items() for at in (2, 3))
        elif "triangular" in self.variants:
            found = ([self.step(cell, move) for move in ROUND_THE_TIP] for cell in self.cells if sum(cell) % 2 == 0)
        else:
            found = ([self.step(cell, move) for move in BLOCK] for cell in self.cells)
        return [block for block in found if None not in block]

    def areas(self, cells):
        left, found = set(cells), []
        while left:
            area = [left.pop()]
            for cell in area:
                fresh = self.neighbours[cell] & left
                left -= fresh
                area += fresh
            found.append(frozenset(area))
        return found

    def line_from(self, side, number):
        """With its holes."""
        across = side in ("left", "right")
        cells = [(number, n) if across else (n, number) for n in range(1, (self.cols if across else self.rows) + 1)]
        return cells if side in ("left", "top") else cells[::-1]


# Equal boards share their tables.
board_of = cache(Board)
