"""Turns and mirrorings, in exact coordinates of the corners of the cells."""

import re
from fractions import Fraction

HEXAGON = [(0, -2), (1, -1), (1, 1), (0, 2), (-1, 1), (-1, -1)]


def corners(cell, tiling):
    """Off the squares, x counts half widths, and y is to be multiplied by the root of 3."""
    r, c = cell
    if tiling == "hexagons":
        return [(2 * c + 1 - r % 2 + x, r + Fraction(y, 3)) for x, y in HEXAGON]
    if tiling == "triangles":
        tip, base = (r, r + 1) if (r + c) % 2 == 0 else (r + 1, r)
        return [(c, tip), (c - 1, base), (c + 1, base)]
    return [(c + x, r + y) for x in (0, 1) for y in (0, 1)]


def rotated(x, y, tiling):
    return (-y, x) if tiling == "squares" else (Fraction(x - 3 * y, 2), Fraction(x + y, 2))


def board_turns(cells, tiling):
    def placed(shapes):
        left, top = min(point for shape in shapes for point in shape)
        return [frozenset((x - left, y - top) for x, y in shape) for shape in shapes]

    shapes = [corners(cell, tiling) for cell in cells]
    cell_at, turns = dict(zip(placed(shapes), cells, strict=True)), []
    for _ in range(2):
        for _ in range(4 if tiling == "squares" else 6):
            if set(images := placed(shapes)) == cell_at.keys():
                turns.append(dict(zip(cells, map(cell_at.get, images), strict=True)))
            shapes = [[rotated(*point, tiling) for point in shape] for shape in shapes]
        shapes = [[(-x, y) for x, y in shape] for shape in shapes]
    return turns


def turned_wall(wall, turn):
    def turned(part):
        if not isinstance(part, str):
            return turn[part]
        if link := re.fullmatch(r"link\((\d+),(\d+),(\d+),(\d+)\)", part):
            a, b, c, d = map(int, link.groups())
            return "link({},{},{},{})".format(*min(turn[a, b], turn[c, d]), *max(turn[a, b], turn[c, d]))
        cell = re.fullmatch(r"(\w+)\((\d+),(\d+)(.*)", part)
        image = cell and turn.get((int(cell[2]), int(cell[3])))
        return f"{cell[1]}({image[0]},{image[1]}{cell[4]}" if image else part

    return frozenset(map(turned, wall))


def classes_of(walls, puzzle):
    """The number of symmetries of this set, and its classes."""
    first = [cell for cell in puzzle.cells if cell[1] <= puzzle.cols]
    shifts = [grid * (puzzle.cols + 1) for grid in range(puzzle.grids)]
    turns = [
        {(r, c + shift): (r2, c2 + shift) for (r, c), (r2, c2) in turn.items() for shift in shifts}
        for turn in (board_turns(first, puzzle.tiling) if first else [{}])
    ]
    group = [turn for turn in turns if all(turned_wall(wall, turn) in walls for wall in walls)]
    return len(group), {frozenset(turned_wall(wall, turn) for turn in group) for wall in walls}
