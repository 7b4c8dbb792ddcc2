"""Answers that are more than a shading: which marks a wall may have."""

import re
from functools import cache
from itertools import combinations, permutations, product

from .shapes import lits_cuts, pieces_on

MARKS = {
    "like-loop": "link",
    "latin": "letter",
    "black-holes": "mass",
    "lits-pieces": "piece",
    "hungarian": "digit",
    "star": "star",
}


def link(one, other):
    return "link({},{},{},{})".format(*min(one, other), *max(one, other))


def label(name, cell, value):
    term = value if name in ("mass", "digit") else f'"{value}"'
    return f"{name}({cell[0]},{cell[1]},{term})"


def star(cell):
    return f"star({cell[0]},{cell[1]})"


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
    if name == "digit":
        return [str(digit) for digit in range(1, int(grid.params.get("digits", 4)) + 1)]
    return list("".join(grid.words("letters"))) if name == "letter" else grid.words("masses")


def stars_per_line(grid):
    return int(grid.params.get("stars", 2))


def stars_fit(grid, stars):
    if any(abs(a[0] - b[0]) <= 1 and abs(a[1] - b[1]) <= 1 for a, b in combinations(stars, 2)):
        return False
    lines = {(axis, cell[axis]) for cell in grid.cells for axis in (0, 1)}
    return all(sum(cell[axis] == n for cell in stars) == stars_per_line(grid) for axis, n in lines)


def star_placings(grid, cells):
    rows = sorted({row for row, _ in grid.cells})
    choices = [combinations(sorted(cell for cell in cells if cell[0] == row), stars_per_line(grid)) for row in rows]
    placings = ([cell for in_row in chosen for cell in in_row] for chosen in product(*choices))
    return [set(map(star, stars)) for stars in placings if stars_fit(grid, stars)]


def labels_fit(grid, wall, name):
    if name == "star":
        stars = [cell for cell in cells_in(wall) if star(cell) in wall]
        return len(stars) == len(marks_in(wall, name)) and stars_fit(grid, stars)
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
    if name == "star":
        return star_placings(grid, cells)
    if name == "piece":
        cuts = lits_cuts(grid.board, cells)
        return [{label(name, cell, letter) for piece, letter in cut for cell in piece} for cut in cuts]
    values = symbols(grid, name)
    if name in ("letter", "digit") and len(cells) != len(values) * grid.rows:
        return []
    return [
        {label(name, cell, value) for value, places in zip(values, chosen, strict=True) for cell in places}
        for chosen in permutations(filter(cells.issuperset, one_in_each_line(grid.rows)), len(values))
        if len(frozenset().union(*chosen)) == len(values) * grid.rows
    ]


def with_labels(grid, wall):
    """The wall with each set of letters, masses, pieces, digits or stars that it may have."""
    names = [name for variant, name in MARKS.items() if name != "link" and variant in grid.active]
    return [wall.union(*chosen) for chosen in product(*(labellings(grid, cells_in(wall), name) for name in names))]
