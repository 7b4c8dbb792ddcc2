"""Rules about the wall and the white areas. Each takes the grid, the shaded and white cells, and each clue's runs."""

from .board import RING
from .runs import in_view
from .shapes import congruent, cuts, lits_cuts, pieces_on


def exists(things):
    return any(True for _ in things)


def balanced(grid, wall, white, runs):
    pivot = float(grid.params.get("pivot", grid.cols / 2))
    return sum(c <= pivot for _, c in wall) == sum(c - 1 >= pivot for _, c in wall)


def islands_fit(grid, wall, white, runs):
    return all(
        len(area & set(grid.clues)) == 1 and len(area) in runs[cell]
        for area in grid.areas(white)
        for cell in area & set(grid.clues)
    )


def is_nurikabe(grid, wall, white, runs):
    return all([runs[cell] for cell in area & set(grid.clues)] == [(len(area),)] for area in grid.areas(white))


def rows_add_up(grid, wall, white, runs):
    return all(
        sum(r == row for r, _ in wall) == sum(sum(runs[cell]) for cell in grid.clues if cell[0] == row)
        for row, _ in grid.clues
    )


def no_four(grid, wall, white, runs):
    across = grid.cols > 3 and grid.has_shape(wall, [(0, 1), (0, 2), (0, 3)])
    return not across and not (grid.rows > 3 and grid.has_shape(wall, [(1, 0), (2, 0), (3, 0)]))


def lines_differ(grid, wall, white, runs):
    """A row or column of holes is none."""
    lines = [{cell[axis] for cell in grid.cells} for axis in (0, 1)]
    return all(len({sum(cell[axis] == n for cell in wall) for n in lines[axis]}) == len(lines[axis]) for axis in (0, 1))


def no_checkerboard(grid, wall, white, runs):
    return not any((a in wall) == (c in wall) != (b in wall) == (d in wall) for a, b, c, d in grid.board.blocks)


def white_gets_out(grid, wall, white, runs):
    return all(any(None in grid.board.beyond_sides[cell] for cell in area) for area in grid.areas(white))


def sizes_listed(grid, wall, white, runs):
    return sorted(map(len, grid.areas(white))) == sorted(map(int, grid.words("sizes")))


def made_of_the_pieces(grid, wall, white, runs):
    pieces = grid.words("pieces")

    def is_left(cut, piece, letter):
        return [name for _, name in cut].count(letter) < pieces.count(letter)

    return len(wall) == 5 * len(pieces) and exists(cuts(grid.board, wall, 5, is_left))


def white_is_the_pieces(grid, wall, white, runs):
    return sorted(pieces_on(grid.board, 5).get(area, "") for area in grid.areas(white)) == sorted(grid.words("pieces"))


WALL_RULES = {
    "line": no_four,
    "no-squares": lambda grid, wall, white, runs: not grid.has_block(white),
    "equal": lambda grid, wall, white, runs: len(wall) == len(white - set(grid.clues)),
    "bw": lambda grid, wall, white, runs: len(grid.areas(white)) <= 1 and not grid.has_block(white),
    "islands": islands_fit,
    "balance": balanced,
    "row": rows_add_up,
    "1-n": lines_differ,
    "dissected": lambda grid, wall, white, runs: congruent(wall, white),
    "diagonal-neighbors": lambda grid, wall, white, runs: all(
        any(grid.step(cell, move) in wall for move in RING[::2]) for cell in wall
    ),
    "loop": lambda grid, wall, white, runs: all(len(grid.neighbours(cell) & wall) == 2 for cell in wall),
    "unique-clues": lambda grid, wall, white, runs: len(set(runs.values())) == len(runs),
    "winds": lambda grid, wall, white, runs: all(in_view(wall, cell) in runs[cell] for cell in runs),
    "cave": white_gets_out,
    "rundweg": white_gets_out,
    "pointless": no_checkerboard,
    "nurikabe": is_nurikabe,
    "island-sizes": sizes_listed,
    "trimino": lambda grid, wall, white, runs: exists(cuts(grid.board, wall, 3)),
    "lits": lambda grid, wall, white, runs: exists(lits_cuts(grid.board, wall)),
    "pentapa": made_of_the_pieces,
    "pentopool": white_is_the_pieces,
    "visit-all": lambda grid, wall, white, runs: white <= set(grid.clues),
}
