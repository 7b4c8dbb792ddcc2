"""Random layers, ropes, parameters and outside tokens. Each function adds what suits the wall, as far as it can."""

from dataclasses import replace

from checker.board import BLOCK
from checker.grid import OUTSIDE
from checker.layer_rules import EDGES, arrows_at, dead_ends, entered_groups
from checker.marks import cells_in
from checker.outside import TOKENS, true_tokens
from checker.shapes import cuts, lits_cuts, pieces_on
from checker.unknowns import cells_in_reach
from random_clues import random_clue

WORDS = "abcdefghijklmnopqrstuvwxyz"


def with_params(grid, **params):
    return replace(grid, params=grid.params | params)


def with_layers(grid, **layers):
    return replace(grid, layers=grid.layers | layers)


def some(random, things, least, most):
    """Return a random few of the things, or all of them if there are too few."""
    return random.sample(sorted(things), min(len(things), random.randint(least, most)))


def grown(random, grid, seeds, steps, joins=lambda cell, near: True):
    """Return a layer with a word for each seed, whose area spreads to a neighbour in each step."""
    layer = {cell: word for seed, word in zip(seeds, WORDS, strict=False) for cell in sorted(seed)}
    for _ in range(steps):
        moves = [(a, b) for a in layer for b in sorted(grid.neighbours(a)) if b not in layer and joins(a, b)]
        if moves:
            cell, near = random.choice(moves)
            layer[near] = layer[cell]
    return layer


def regions(random, grid, wall):
    """Add two or three regions. Now and then a few cells are in none, or a region is in two pieces."""
    if "regions" in grid.layers:
        return grid
    seeds = [{cell} for cell in some(random, cells_in(wall) if grid.has("nanro") else grid.cells, 2, 3)]
    layer = grown(random, grid, seeds, len(grid.cells) - random.choice((0, 0, 5)))
    return with_layers(grid, regions=layer | dict.fromkeys(some(random, grid.cells, 0, 1), "a"))


def regions_of_one_colour(random, grid, wall):
    seeds = [{cell} for cell in some(random, grid.cells, 4, 8)]
    return with_layers(grid, regions=grown(random, grid, seeds, 6, lambda a, b: (a in wall) == (b in wall)))


def regions_round_tetrominoes(random, grid, wall):
    seeds = [piece for piece, _ in next(lits_cuts(grid.board, cells_in(wall)), [(cells_in(wall), "")])]
    return with_layers(grid, regions=grown(random, grid, seeds, len(grid.cells) - len(wall) - random.randint(0, 2)))


def numbers(random, grid, wall):
    grid = regions(random, grid, wall)
    layer = {}
    for word in some(random, grid.regions, 1, 2):
        sizes = [len(group) for group in entered_groups(grid, wall, grid.regions[word])]
        layer[random.choice(sorted(grid.regions[word]))] = str(random.choice(sizes or [1, 2]))
    return with_layers(grid, numbers=layer)


def merged_cells(random, grid, wall):
    seeds = [{cell} for cell in some(random, set(grid.cells) - set(grid.clues), 1, 3)]
    layer = grown(random, grid, seeds, 4, lambda a, b: (a in wall) == (b in wall) and b not in grid.clues)
    return with_layers(grid, merged=layer)


def edge_marks(random, grid, wall):
    for name, move in EDGES.items():
        layer = {}
        for cell in grid.cells:
            neighbour = grid.step(cell, move)
            if neighbour and random.random() < 0.2:
                layer[cell] = "=" if (cell in wall) == (neighbour in wall) else "x"
        grid = with_layers(grid, **{name: layer})
    return grid


def dots(random, grid, wall):
    ends = sorted(dead_ends(grid, cells_in(wall))) + some(random, grid.cells, 1, 2)
    corners = ([grid.step(cell, (-r, -c)) for r, c in BLOCK] for cell in ends)
    return with_layers(grid, corners={random.choice([*filter(None, cells)]): "o" for cells in corners})


def star_and_arrows(random, grid, wall):
    cells = cells_in(wall)
    star, *others = some(random, cells - set(grid.clues) or cells, 2, 3)
    return with_layers(grid, compass={star: "*"} | {cell: arrows_at(grid, cells, cell, star) or "n" for cell in others})


def ropes(random, grid, wall):
    found = {}
    for start in some(random, grid.clues, 1, 2):
        path = [start]
        for _ in range(random.randint(2, 7)):
            onward = sorted(grid.neighbours(path[-1]).difference(path))
            if onward:
                path.append(random.choice(onward))
            if len(path) > 4 and path[1] in grid.neighbours(path[-1]) and random.random() < 0.8:
                path.append(path[1])
                break
        if len(path) > 1:
            found[start] = tuple(path[1:])
    return replace(grid, ropes=found)


def frame(random, grid, wall):
    spans = [max(line) - min(line) + 1 for line in zip(*cells_in(wall), strict=True)]
    rows, cols = (random.randint(n, max(n, side - 1)) for n, side in zip(spans, (grid.rows, grid.cols), strict=True))
    return with_params(grid, frame=f"{rows}x{cols}")


def sizes(random, grid, wall):
    return with_params(grid, sizes=" ".join(str(len(area)) for area in grid.areas(set(grid.cells) - wall)) or "1")


def pieces_of_the_wall(random, grid, wall):
    cut = random.choice(list(cuts(grid.board, cells_in(wall), 5)) or [[((), "L")]])
    return with_params(grid, pieces=" ".join(letter for _, letter in cut))


def pieces_of_the_white(random, grid, wall):
    letters = (pieces_on(grid.board, 5).get(area, "L") for area in grid.areas(set(grid.cells) - wall))
    return with_params(grid, pieces=" ".join(letters) or "L")


def grey_cells(random, grid, wall):
    free = set(grid.cells) - set(grid.clues) - set(grid.layer("merged"))
    cells = some(random, (free - wall) or free, 1, 3)
    if not cells:
        return grid
    texts = " ".join(random_clue(random, grid, wall, cell) for cell in cells)
    return with_params(with_layers(grid, grey=dict.fromkeys(cells, "*")), to_place=texts)


def outside_tokens(random, grid, wall):
    def tokens(side, number):
        if not grid.has("easy-as"):
            return true_tokens(grid, wall, side, number)
        cells = (cell for cell, _ in cells_in_reach(grid, side, number) if cell not in wall)
        return [random_clue(random, grid, wall, cell) for cell in cells]

    for side in random.sample(OUTSIDE, 2):
        lines = grid.rows if side in ("left", "right") else grid.cols
        chosen = []
        for number in range(1, lines + 1):
            true_token = random.choice(tokens(side, number) or ".")
            chosen.append(random.choice([".", true_token]))
        grid = with_params(grid, **{side: " ".join(chosen)})
    return grid


# They are added in this order, since the later ones read the earlier.
EXTRAS = {
    "lits-regions": regions_round_tetrominoes,
    "ir-irregular": regions_of_one_colour,
    "regional": regions,
    "nanro": regions,
    "memorized": numbers,
    "irregular": merged_cells,
    "rope": ropes,
    "hidden-frame": frame,
    "borders": edge_marks,
    "dead-ends": dots,
    "compass": star_and_arrows,
    "island-sizes": sizes,
    "pentapa": pieces_of_the_wall,
    "pentopool": pieces_of_the_white,
    "place": grey_cells,
    **dict.fromkeys([*TOKENS, "easy-as"], outside_tokens),
}


def with_extras(random, grid, wall):
    for name, add in EXTRAS.items():
        if name in grid.active:
            grid = add(random, grid, wall)
    return grid
