"""Rules about regions, and about what is drawn on the grid. They take what those of wall_rules.py do."""

import re
from itertools import combinations

from .board import BLOCK
from .grid import cells_by_word
from .shapes import pieces_on, touch

EDGES = {"right_edge": (0, 1), "bottom_edge": (1, 0)}
ARROWS = {"n": (-1, 0), "e": (0, 1), "s": (1, 0), "w": (0, -1)}


def one_colour_each(areas, wall):
    return all(area <= wall or not area & wall for area in areas.values())


def rooms_filled(grid, wall, white, runs):
    return all(len(region & wall) == int(grid.params.get("shaded", 5)) for region in grid.regions.values())


def groups_are_runs(grid, wall, white, runs):
    return all(
        runs[cell] == tuple(sorted(map(len, grid.areas(region & wall))))
        for region in grid.regions.values()
        for cell in region & set(runs)
    )


def one_tetromino_each(grid, wall, white, runs):
    pieces, letters = [region & wall for region in grid.regions.values()], pieces_on(grid.board, 4)
    return all(piece in letters for piece in pieces) and not any(
        letters[a] == letters[b] and touch(grid.board, a, b) for a, b in combinations(pieces, 2)
    )


def entered_groups(grid, wall, region):
    """The groups within other regions that the wall steps into from this one."""
    groups = (group for other in grid.regions.values() if other != region for group in grid.areas(other & wall))
    return [group for group in groups if touch(grid.board, region & wall, group)]


def numbers_remembered(grid, wall, white, runs):
    return all(
        len(group) == int(number)
        for cell, number in grid.layer("numbers").items()
        for region in grid.regions.values()
        if cell in region
        for group in entered_groups(grid, wall, region)
    )


def is_nanro(grid, wall, white, runs):
    shares = [region & wall for region in grid.regions.values()]
    return all(shares) and not any(len(a) == len(b) and touch(grid.board, a, b) for a, b in combinations(shares, 2))


def borders_fit(grid, wall, white, runs):
    marks = ((cell, move, mark) for name, move in EDGES.items() for cell, mark in grid.layer(name).items())
    return all(((cell in wall) == (grid.step(cell, move) in wall)) == (mark == "=") for cell, move, mark in marks)


def dead_ends(grid, wall):
    return {cell for cell in wall if len(grid.neighbours(cell) & wall) == 1}


def dead_ends_have_dots(grid, wall, white, runs):
    return dead_ends(grid, wall) <= {grid.step(cell, move) for cell in grid.layer("corners") for move in BLOCK}


def arrows_at(grid, wall, cell, star):
    (reached,) = (area for area in grid.areas(wall - {cell}) if star in area)
    return "".join(letter for letter, move in ARROWS.items() if grid.step(cell, move) in reached)


def arrows_lead_to_the_star(grid, wall, white, runs):
    marked = grid.layer("compass")
    (star,) = (cell for cell in marked if marked[cell] == "*")
    return wall >= marked.keys() and all(
        set(arrows_at(grid, wall, cell, star)) == set(marked[cell]) for cell in marked.keys() - {star}
    )


def thermometers_filled(grid, wall, white, runs):
    for path in grid.params.get("thermometer", "").split(";"):
        cells = [(int(row), int(col)) for row, col in re.findall(r"r(\d+)c(\d+)", path)]
        shaded = [cell for cell in cells if cell in wall]
        if shaded != cells[: len(shaded)]:
            return False
    return True


LAYER_RULES = {
    "thermometer": thermometers_filled,
    "make-room": rooms_filled,
    "borders": borders_fit,
    "ir-irregular": lambda grid, wall, white, runs: one_colour_each(grid.regions, wall),
    "irregular": lambda grid, wall, white, runs: one_colour_each(cells_by_word(grid.layer("merged")), wall),
    "regional": groups_are_runs,
    "lits-regions": one_tetromino_each,
    "memorized": numbers_remembered,
    "nanro": is_nanro,
    "dead-ends": dead_ends_have_dots,
    "compass": arrows_lead_to_the_star,
}
