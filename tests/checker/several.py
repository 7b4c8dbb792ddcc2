"""Two grids side by side."""

from collections import defaultdict
from dataclasses import replace
from itertools import product

from .grid import clues_and_givens
from .marks import cells_in, moved
from .names import SEVERAL_GRIDS
from .runs import path_of


def both_grids(grid):
    first = replace(grid, variants=tuple(name for name in grid.variants if name not in SEVERAL_GRIDS))
    if grid.has("regional-match"):
        clues, givens = clues_and_givens(grid.layer("grid_2"))
        return first, replace(first, clues=clues, givens=givens)
    return first, replace(first, variants=(*first.variants, "pata")) if grid.has("tapa-and-pata") else first


def side_by_side(grid, first, second):
    return first | moved(second, grid.cols + 1)


def both_walls(grid, wall):
    def column(part):
        return int(part.split(",")[1]) if isinstance(part, str) else part[1]

    first = frozenset(part for part in wall if column(part) <= grid.cols + 1)
    return first, moved(wall - first, -grid.cols - 1)


def go_together(grid, first, second):
    differing = cells_in(first ^ second)
    if grid.has("regional-match"):
        return differing == set(grid.cells).difference(grid.layer("match"))
    if grid.has("twopa"):
        # Without a clue, nothing keeps the two from being equal.
        in_order = not differing or min(differing) in first
        return in_order and all(differing.intersection(path_of(grid, cell)) for cell in grid.clues)
    return True


def candidate_pairs(grid, firsts, seconds):
    if not grid.has("regional-match"):
        return product(firsts, seconds)
    # One shading settles the other, which saves trying millions of pairs.
    unlike, by_shading = frozenset(grid.cells).difference(grid.layer("match")), defaultdict(list)
    for second in seconds:
        by_shading[cells_in(second)].append(second)
    return [(first, second) for first in firsts for second in by_shading[cells_in(first) ^ unlike]]
