"""What a solver must find though it is no part of the answer: the true grid, and the cells of loose clues."""

from dataclasses import replace
from itertools import product

from .clues import ways_to_meet


def framed(grid, wall):
    """The cells outside the frame become holes."""
    rows, cols = map(int, grid.params["frame"].split("x"))
    shaded = wall.intersection(grid.cells)
    for top, left in product(range(1, grid.rows - rows + 2), range(1, grid.cols - cols + 2)):
        if shaded <= (inside := set(product(range(top, top + rows), range(left, left + cols)))):
            yield replace(grid.keeping(inside), holes=grid.holes | (set(grid.cells) - inside))


def with_grey_cells_filled(grid, wall):
    def fill(cells, texts, placed):
        if not cells and not texts:
            yield replace(grid, clues=grid.clues | placed)
        for text in sorted(set(texts)) if cells else ():
            rest = list(texts)
            rest.remove(text)
            if cells[0] in grid.holes:
                yield from fill(cells[1:], rest, placed)
            elif ways_to_meet(grid, wall, cells[0], text):
                yield from fill(cells[1:], rest, placed | {cells[0]: text})

    return fill(sorted(grid.layer("grey")), grid.words("to_place"), {}) if wall.isdisjoint(grid.layer("grey")) else ()


def cells_in_reach(grid, side, number):
    """Each cell of the line up to the first clue, with those before it."""
    line = [cell for cell in grid.board.line_from(side, number) if cell not in grid.holes]
    return [(cell, set(line[:at])) for at, cell in enumerate(line) if grid.clues.keys().isdisjoint(line[:at])]


def with_tokens_placed(grid, wall):
    def place(tokens, placed, passed):
        if not tokens:
            yield replace(grid, clues=dict(placed) | grid.clues, shared_cells=placed)
            return
        text, side, number = tokens[0]
        for cell, before in cells_in_reach(grid, side, number):
            is_free = cell not in wall and cell not in passed and before.isdisjoint(dict(placed))
            if is_free and ways_to_meet(grid, wall, cell, text):
                yield from place(tokens[1:], (*placed, (cell, text)), passed | before)

    return place(grid.outside, (), set())


UNKNOWNS = {"hidden-frame": framed, "place": with_grey_cells_filled, "easy-as": with_tokens_placed}


def completions(grid, wall, names=tuple(UNKNOWNS)):
    """The grid, with its unknowns settled in each way that the wall leaves open."""
    if grid.active.isdisjoint(names):
        return [grid]
    name, *others = (name for name in names if name in grid.active)
    return (done for settled in UNKNOWNS[name](grid, wall) for done in completions(settled, wall, others))
