"""Answers that are more than a shading: which marks a wall may have."""

import re
from functools import cache
from itertools import permutations, product

from .shapes import lits_cuts, pieces_on

MARKS = {"like-loop": "link", "latin": "letter", "black-holes": "mass", "lits-pieces": "piece"}


def link(one, other):
    return "link({},{},{},{})".format(*min(one, other), *max(one, other))


def label(name, cell, value):
    return f"{name}({cell[0]},{cell[1]},{value})" if name == "mass" else f'{name}({cell[0]},{cell[1]},"{value}")'


def cells_in(wall):
    return frozenset(part for part in wall if not isinstance(part, str))


def marks_in(wall, name):
    return [part for part in wall if isinstance(part, str) and part.startswith(f"{name}(")]


@cache
def cell_and_value(mark):
    row, col, value = re.fullmatch(r'\w+\((\d+),(\d+),"?(\w+)"?\)', mark).groups()
    return (int(row), int(col)), value


def labels(wall, name):
    return dict(map(cell_and_value, marks_in(wall, name)))


def moved(wall, columns):
    def move(part):
        if not isinstance(part, str):
            return part[0], part[1] + columns
        return re.sub(r"(\d+),(\d+)", lambda cell: f"{cell[1]},{int(cell[2]) + columns}", part)

    return frozenset(map(move, wall))


def symbols(grid, name):
    return list("".join(grid.words("letters"))) if name == "letter" else grid.words("masses")


def labels_fit(grid, wall, name):
    found, cells = labels(wall, name), cells_in(wall)
    if len(found) != len(marks_in(wall, name)) or not (found.keys() <= cells if name == "mass" else {*found} == cells):
        return False
    if name == "piece":
        # Equal pieces share no edge, so each group of one letter is a piece.
        groups = ((area, x) for x in {*found.values()} for area in grid.areas(c for c in found if found[c] == x))
        return all(pieces_on(grid.board, 4).get(area) == letter for area, letter in groups)
    return all(
        sorted(value for cell, value in found.items() if cell[axis] == n) == sorted(symbols(grid, name))
        for axis, size in enumerate((grid.rows, grid.cols))
        for n in range(1, size + 1)
    )


def marks_fit(grid, wall):
    """Whether links form a loop is asked with the wall."""
    names = [name for variant, name in MARKS.items() if grid.has(variant)]
    known = len(cells_in(wall)) + sum(len(marks_in(wall, name)) for name in names)
    return known == len(wall) and all(labels_fit(grid, wall, name) for name in names if name != "link")


@cache
def one_in_each_line(side):
    return [frozenset(enumerate(columns, 1)) for columns in permutations(range(1, side + 1))]


def labellings(grid, cells, name):
    if name == "piece":
        cuts = lits_cuts(grid.board, cells)
        return [{label(name, cell, letter) for piece, letter in cut for cell in piece} for cut in cuts]
    values = symbols(grid, name)
    if name == "letter" and len(cells) != len(values) * grid.rows:
        return []
    return [
        {label(name, cell, value) for value, places in zip(values, chosen, strict=True) for cell in places}
        for chosen in permutations(filter(cells.issuperset, one_in_each_line(grid.rows)), len(values))
        if len(frozenset().union(*chosen)) == len(values) * grid.rows
    ]


def with_labels(grid, wall):
    """The wall with each set of letters, masses or pieces that it may have."""
    names = [name for variant, name in MARKS.items() if name != "link" and variant in grid.active]
    return [wall.union(*chosen) for chosen in product(*(labellings(grid, cells_in(wall), name) for name in names))]
