"""Small random puzzles of any built-in variants."""

from dataclasses import replace
from math import prod

from checker import EDGES, Grid, all_walls, skyscrapers_seen, wall_fits

SIZES = ((3, 4), (4, 3), (3, 3), (2, 5), (4, 4), (1, 5))


def random_grid(random, variants, most_clues=3, sizes=SIZES, most_holes=0):
    """Clues are mostly read off a wall that obeys the rules, so that most grids have solutions to compare."""
    grid = Grid(*random.choice(sizes), variants=tuple(variants))
    if most_holes:
        grid = replace(grid, holes=frozenset(random.sample(grid.cells, random.randint(1, most_holes))))
    if "balance" in variants and random.random() < 0.7:
        grid = replace(grid, params={"pivot": random.randint(1, 2 * grid.cols - 1) / 2})
    if "make-room" in variants:
        regions = {cell: random.choice("ab") for cell in grid.cells if random.random() < 0.9}
        grid = replace(
            grid,
            layers={"regions": regions},
            params={**grid.params, "shaded": 4 if "loop" in variants else random.randint(1, 3)},
        )
    for _ in range(200):
        wall = random.choice(all_walls(grid) or [frozenset()])
        free = [cell for cell in grid.cells if cell not in wall or {"transparent", "twilight"} & {*variants}]
        cells = random.sample(free, min(len(free), random.randint(0, most_clues)))
        candidate = replace(grid, clues={cell: random_clue(random, grid, wall, cell) for cell in cells})
        candidate = with_extras(random, candidate, wall)
        if wall_fits(candidate, wall):
            break
    cell = random.choice(grid.cells)
    if random.random() < 0.2:
        texts = ["+2", "*2", "?"] if "math" in variants else ["1", "2", "3", "11", "?", "0"]
        return replace(candidate, clues={**candidate.clues, cell: random.choice(texts)})
    if random.random() < 0.2 and cell not in candidate.clues:
        return replace(candidate, givens={cell: random.random() < 0.5})
    return candidate


def random_clue(random, grid, wall, cell):
    variants, runs = grid.variants, random.choice(grid.readings(wall, cell))

    def item(length):
        if length and random.random() < 0.2:
            return "?"
        if length and "cipher" in variants and random.random() < 0.7:
            return "ABCDEFGH"[length - 1]
        if length and "odd-even" in variants and random.random() < 0.7:
            return "EO"[length % 2]
        return str(abs(length + random.choice((-1, 1))) if "knapp-daneben" in variants else length)

    if "math" in variants:
        return random.choice([f"+{sum(runs)}", f"*{prod(runs)}", "?"])
    if "canal-view" in variants:
        return item(grid.in_view(wall, cell))
    return "".join(map(item, [*runs, random.randint(1, 8)] if "elimination" in variants else runs or [0]))


def with_extras(random, grid, wall):
    params, layers = dict(grid.params), dict(grid.layers)
    for side in random.sample(("top", "bottom", "left", "right"), 2) if "skyscrapers" in grid.variants else ():
        lines = range(1, (grid.rows if side in ("left", "right") else grid.cols) + 1)
        params[side] = " ".join(random.choice([".", str(skyscrapers_seen(grid, wall, side, n))]) for n in lines)
    for name, move in EDGES.items() if "borders" in grid.variants else ():
        cells = (cell for cell in grid.cells if grid.step(cell, move) and random.random() < 0.2)
        layers[name] = {cell: "x="[(cell in wall) == (grid.step(cell, move) in wall)] for cell in cells}
    return replace(grid, params=params, layers=layers)
