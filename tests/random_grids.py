"""Small random puzzles of any built-in variants."""

from dataclasses import replace
from functools import cache

from checker import Grid, all_solutions
from checker.marks import cells_in, with_labels
from checker.names import SEVERAL_GRIDS
from checker.runs import runs_of
from checker.several import both_grids
from checker.shapes import cuts, pieces_on
from checker.solutions import RULES, SHADED_CLUES, wall_fits
from checker.walls import all_walls
from random_clues import random_clue
from random_extras import some, with_extras, with_layers, with_params

SIZES = ((3, 4), (4, 3), (3, 3), (2, 5), (4, 4), (1, 5))
SAME_CLUES_TWICE = ("twopa", "tapa-and-pata")
# Without a clue these have too many solutions to list, or nothing that is their own.
NEED_A_CLUE = ("black-holes", "hungarian", "visionary", "rope", *SEVERAL_GRIDS)


def with_what_they_need(variants):
    """Add `like-loop` to `visit-all`, which is a rule about the loop."""
    if "visit-all" in variants:
        variants = ("like-loop", *variants)
    return tuple(dict.fromkeys(variants))


def random_grid(random, variants, most_clues=3, sizes=SIZES, most_holes=0):
    """Return a puzzle whose clues are mostly read off a wall that obeys the rules, so that most have solutions."""
    variants = with_what_they_need(variants)
    for _ in range(8):
        board = random_board(random, variants, sizes_for(variants, sizes), most_holes)
        walls = likely_walls(board)
        if walls:
            break
    walls = walls or all_walls(board) or [frozenset(board.cells)]
    clues = random.randint(0, most_clues)
    for attempt in range(200):
        wall = random.choice(walls)
        wall = random.choice(with_labels(board, wall) or [wall])
        grid = puzzle_for(random, board, wall, max(clues - attempt // 50, 0))
        if wall_fits(grid, wall) and (not grid.has(*SAME_CLUES_TWICE) or (grid.clues and all_solutions(grid))):
            break
    if grid.has("regional-match"):
        grid = with_second_grid(random, grid, wall)
    return disturbed(random, grid, walls)


def sizes_for(variants, sizes):
    if {"latin", "hungarian", "star"} & {*variants}:
        # No other grid that is small enough to search has stars, or a wall with the same number of cells in every line.
        return [(4, 4)]
    if "black-holes" in variants:
        sizes = [(rows, cols) for rows, cols in sizes if rows == cols] or [(3, 3)]
    if {*SAME_CLUES_TWICE} & {*variants}:
        # Their solutions are pairs of walls, and so run into millions.
        return [(rows, cols) for rows, cols in sizes if rows * cols <= 10] or [(3, 3)]
    return sizes


def random_board(random, variants, sizes, most_holes):
    grid = Grid(*random.choice(sizes), variants=variants)
    if most_holes:
        grid = replace(grid, holes=frozenset(some(random, grid.cells, 1, most_holes)))
    if grid.has("balance") and random.random() < 0.7:
        grid = with_params(grid, pivot=random.randint(1, 2 * grid.cols - 1) / 2)
    if grid.has("make-room"):
        grid = with_layers(grid, regions={cell: random.choice("ab") for cell in grid.cells if random.random() < 0.9})
        grid = with_params(grid, shaded=4 if grid.has("loop", "lits-regions") else random.randint(1, 3))
    if grid.has("latin"):
        grid = with_params(grid, letters=random.choice(["ABC", "TAP"]))
    if grid.has("hungarian"):
        grid = with_params(grid, digits=3)
    if grid.has("star"):
        grid = with_params(grid, stars=1)
    if grid.has("thermometer"):
        grid = with_params(grid, thermometer="; ".join(random_path(random, grid) for _ in range(2)))
    if grid.has("black-holes"):
        masses = ["2", "3", "2 3", "4 2"] if grid.rows > 3 else ["2", "3"]
        grid = with_params(grid, masses=random.choice(masses))
    return grid


def random_path(random, grid):
    """Return the names of a few cells. A thermometer's rule holds wherever they lie."""
    return " ".join(f"r{row}c{col}" for row, col in random.sample(sorted(grid.cells), min(len(grid.cells), 3)))


def likely_walls(grid):
    return _likely_walls(grid.rows, grid.cols, grid.holes, tuple(sorted(grid.active & {*SIEVES, *SHAPING})))


def obeying(name):
    return lambda grid, wall, white: RULES[name](grid, wall, white, {})


SHAPING = ("hex", "triangular", "toroidal", "like-loop")
# Few walls suit these variants, so chance alone would seldom find one.
SIEVES = {
    "latin": lambda grid, wall, white: with_labels(Grid(4, 4, {}, ("latin",), params={"letters": "ABC"}), wall),
    "hungarian": lambda grid, wall, white: with_labels(Grid(4, 4, {}, ("hungarian",), params={"digits": 3}), wall),
    "star": lambda grid, wall, white: with_labels(Grid(4, 4, {}, ("star",), params={"stars": 1}), wall),
    "black-holes": lambda grid, wall, white: len(wall) >= 2 * grid.rows - 1,
    "visit-all": lambda grid, wall, white: len(white) <= 4,
    "hidden-frame": lambda grid, wall, white: len({r for r, _ in wall}) * len({c for _, c in wall}) < len(grid.cells),
    "pentapa": lambda grid, wall, white: any(cuts(grid.board, wall, 5)),
    "pentopool": lambda grid, wall, white: white and pieces_on(grid.board, 5).keys() >= {*grid.areas(white)},
    **dict.fromkeys(("lits", "lits-regions", "lits-pieces"), obeying("lits")),
    **{name: obeying(name) for name in ("loop", "dissected", "1-n")},
}


@cache
def _likely_walls(rows, cols, holes, variants):
    grid = Grid(rows, cols, variants=variants, holes=holes)
    walls = all_walls(grid)
    cells = frozenset(grid.cells)
    for name in variants:
        if name in SIEVES:
            walls = [wall for wall in walls if SIEVES[name](grid, cells_in(wall), cells - wall)]
    return walls


def clue_cells(random, grid, wall, wanted):
    white = set(grid.cells) - wall
    if grid.has("visit-all"):
        return sorted(white)
    if grid.has("nurikabe"):
        areas = [sorted(area) for area in grid.areas(white)]
        return [random.choice([c for c in area if runs_of(grid, wall, c) == (len(area),)] or area) for area in areas]
    if grid.has(*NEED_A_CLUE):
        wanted = max(wanted, 1)
    return some(random, grid.cells if grid.has(*SHADED_CLUES) else white, wanted, wanted)


def puzzle_for(random, board, wall, clues):
    cells = clue_cells(random, board, wall, clues)
    grid = with_extras(random, replace(board, clues=dict.fromkeys(cells, "?")), wall)
    return replace(grid, clues={cell: random_clue(random, grid, wall, cell) for cell in cells})


def with_second_grid(random, grid, wall):
    blank = replace(both_grids(grid)[0], clues={}, ropes={})
    second = random.choice(sorted(all_solutions(blank), key=lambda wall: sorted(map(str, wall))) or [wall])
    clues = {cell: random_clue(random, blank, second, cell) for cell in clue_cells(random, blank, second, 1)}
    return with_layers(grid, grid_2=clues, match=dict.fromkeys(sorted(set(grid.cells) - (wall ^ second)), "="))


def disturbed(random, grid, walls):
    """Now and then, add a clue of some other wall, or a given."""
    taken = {*grid.layer("merged"), *grid.layer("grey"), *grid.layer("compass")}
    for cell in some(random, set(grid.cells) - taken, 1, 1):
        if random.random() < 0.15:
            other = random.choice(walls)
            other = random.choice(with_labels(grid, other) or [None])
            return replace(grid, clues=grid.clues | {cell: random_clue(random, grid, other, cell)}) if other else grid
        if random.random() < 0.2 and cell not in grid.clues:
            return replace(grid, givens={cell: random.random() < 0.5})
    return grid
