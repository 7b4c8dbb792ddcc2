"""What a clue looks at."""

from itertools import count
from math import atan2

from .board import SIDES
from .marks import labels, link


def path_of(grid, cell):
    """The positions in order. None, as off the board, ends a run; without one the path is closed."""
    path = grid.board.rings[cell]
    if rope := grid.ropes.get(cell):
        path = rope[:-1] if len(rope) > 1 and rope[0] == rope[-1] else [*rope, None]
    if "irregular" not in grid.active:
        return path
    large = [grid.layer("merged").get(near, near) for near in path]
    return [near for at, near in enumerate(path) if large[at] != large[at - 1]] or path[:1]


def colours_counted(grid, wall, cell):
    """Each that the clue may count, with True for white."""
    if "patapa" in grid.active:
        return [False, True]
    return ["pata" in grid.active or ("twilight" in grid.active and cell in wall)]


def stretches(grid, wall, cell, white=False, pieces=None):
    """The cells of each run, clockwise. With `pieces`, a run also ends where their letter changes."""
    path, is_loop, found = path_of(grid, cell), "like-loop" in grid.active, []

    def goes_on(one, other):
        return (not is_loop or link(one, other) in wall) and (not pieces or pieces.get(one) == pieces.get(other))

    counted = [near is not None and (near in wall) != white for near in path]
    for at, near in enumerate(path):
        if counted[at] and at and counted[at - 1] and goes_on(path[at - 1], near):
            found[-1].append(near)
        elif counted[at]:
            found.append([near])
    if len(found) > 1 and counted[0] and counted[-1] and goes_on(path[-1], path[0]):
        found[0] = found.pop() + found[0]
    return found


def runs_of(grid, wall, cell, white=False):
    return tuple(sorted(map(len, stretches(grid, wall, cell, white))))


def values_of(grid, wall, cell, white=False):
    """What the items stand for: lengths, weights, words or parts of pieces."""
    if "latin" in grid.active:
        letters = labels(wall, "letter")
        found = ("".join(letters.get(near, "-") for near in run) for run in stretches(grid, wall, cell, white))
    elif "lits-pieces" in grid.active:
        pieces = labels(wall, "piece")
        found = (f"{len(run)}{pieces.get(run[0], '-')}" for run in stretches(grid, wall, cell, white, pieces))
    elif "black-holes" in grid.active:
        masses = labels(wall, "mass")
        found = (sum(int(masses.get(near, 1)) for near in run) for run in stretches(grid, wall, cell, white))
    elif "hungarian" in grid.active:
        digits = labels(wall, "digit")
        found = (sum(int(digits.get(near, 0)) for near in run) for run in stretches(grid, wall, cell, white))
    else:
        return runs_of(grid, wall, cell, white)
    return tuple(sorted(found))


def outer_runs(wall, cell):
    """The runs in the 16 cells at distance two."""
    moves = [(down, across) for down in range(-2, 3) for across in range(-2, 3) if 2 in (abs(down), abs(across))]
    moves.sort(key=lambda move: atan2(*move))
    ring = "".join("#" if (cell[0] + down, cell[1] + across) in wall else " " for down, across in moves)
    before, _, after = ring.partition(" ")
    return tuple(sorted(map(len, (after + before).split())))


def in_view(wall, cell):
    return sum(next(n for n in count() if (cell[0] + r * (n + 1), cell[1] + c * (n + 1)) not in wall) for r, c in SIDES)


def count_of_shaded_clue(grid, wall, cell):
    if "cave" in grid.active:
        return in_view(wall, cell) + 1
    return sum(near not in wall for near in grid.board.beyond_sides[cell])
