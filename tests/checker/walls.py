"""Walls and loops, whatever the clues say."""

from functools import cache
from itertools import combinations

from .marks import cells_in, link, marks_in


def subsets(cells):
    return (frozenset(chosen) for size in range(len(cells) + 1) for chosen in combinations(cells, size))


def is_wall(grid, wall):
    cells = cells_in(wall)
    if not cells or not cells <= set(grid.cells):
        return False
    if not grid.has("like-loop"):
        return not grid.has_block(cells) and len(grid.areas(cells)) == 1
    joined = {cell: {near for near in grid.neighbours(cell) if link(cell, near) in wall} for cell in cells}
    reached = sorted(cells)[:1]
    for cell in reached:
        reached += joined.get(cell, set()).difference(reached)
    is_closed = set(reached) == cells and all(len(x) == 2 for x in joined.values())
    return is_closed and len(marks_in(wall, "link")) == len(cells)


def loops(board, path):
    """Those that start with this path, whose first cell is their lowest."""
    for near in board.neighbours[path[-1]]:
        if near == path[0] and len(path) > 2:
            yield frozenset([*path, *map(link, path, [*path[1:], near])])
        elif near > path[0] and near not in path:
            yield from loops(board, [*path, near])


@cache
def loops_on(board):
    found = {loop for cell in board.cells for loop in loops(board, [cell])}
    return sorted(found, key=lambda loop: sorted(map(str, loop)))


@cache
def walls_on(board):
    """A wall without one of its outermost cells is a wall too, so all of them grow from single cells."""
    blocks = {cell: [block for block in board.blocks if cell in block] for cell in board.cells}
    found, grown = [], {(frozenset(), cell) for cell in board.cells}
    while grown:
        larger = {wall | {cell}: cell for wall, cell in grown}
        walls = [wall for wall, cell in larger.items() if not any(map(wall.issuperset, blocks[cell]))]
        found += sorted(walls, key=sorted)
        grown = [(wall, near) for wall in walls for near in set().union(*map(board.neighbours.get, wall)) - wall]
    return found


def all_walls(grid):
    return loops_on(grid.board) if grid.has("like-loop") else walls_on(grid.board)
