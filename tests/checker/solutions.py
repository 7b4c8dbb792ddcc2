"""All rules together."""

from .clues import ways_to_meet_the_clues
from .layer_rules import LAYER_RULES
from .marks import cells_in, marks_fit, with_labels
from .names import SEVERAL_GRIDS
from .outside import OUTSIDE_RULES
from .several import both_grids, both_walls, candidate_pairs, go_together, side_by_side
from .unknowns import completions
from .wall_rules import WALL_RULES
from .walls import all_walls, is_wall

RULES = WALL_RULES | LAYER_RULES | OUTSIDE_RULES
SHADED_CLUES = ("transparent", "twilight", "cave", "rundweg")


def colours_fit(grid, wall):
    if not wall.isdisjoint(grid.clues) and not grid.has(*SHADED_CLUES):
        return False
    return all((cell in wall) == dark for cell, dark in grid.givens.items())


def rules_hold(grid, wall):
    for settled in completions(grid, wall):
        for runs in ways_to_meet_the_clues(settled, wall):
            cells = cells_in(wall)
            white = frozenset(settled.cells) - cells
            if all(RULES[name](settled, cells, white, runs) for name in grid.variants if name in RULES):
                return True
    return False


def wall_fits(grid, wall):
    """For one grid, and a wall and marks that are sound in themselves."""
    return colours_fit(grid, wall) and rules_hold(grid, wall)


def is_solution(grid, wall):
    wall = frozenset(wall)
    if grid.has(*SEVERAL_GRIDS):
        walls = both_walls(grid, wall)
        return all(map(is_solution, both_grids(grid), walls)) and go_together(grid, *walls)
    return is_wall(grid, wall) and marks_fit(grid, wall) and wall_fits(grid, wall)


def all_solutions(grid):
    if grid.has(*SEVERAL_GRIDS):
        pairs = candidate_pairs(grid, *map(all_solutions, both_grids(grid)))
        return {side_by_side(grid, *walls) for walls in pairs if go_together(grid, *walls)}
    walls = (wall for wall in all_walls(grid) if colours_fit(grid, wall))
    return {answer for wall in walls for answer in with_labels(grid, wall) if rules_hold(grid, answer)}
