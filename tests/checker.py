"""The rules in plain Python, from their printed wording. This shares nothing with the product."""

from dataclasses import dataclass, field, replace
from functools import cache
from itertools import combinations, count, groupby, permutations, product
from math import prod

ORIGINAL_VARIANTS = [
    *("line", "no-squares", "equal", "bw", "islands", "pata"),
    *("balance", "row", "1-n", "dissected", "diagonal-neighbors"),
]
VARIANTS = [*ORIGINAL_VARIANTS, "zero-question", "knapp-daneben", "toroidal", "make-room", "transparent", "cipher"]
NEW_VARIANTS = [
    *("hex", "like-loop", "canal-view", "loop", "odd-even", "elimination"),
    *("twilight", "patapa", "math", "skyscrapers", "borders"),
]
VARIANTS += NEW_VARIANTS
RING = [(-1, -1), (-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1)]
SIDES = [(0, 1), (1, 0), (0, -1), (-1, 0)]
# By the parity of the row: even rows lie half a cell to the right.
HEX_RINGS = [[(-1, left), (-1, left + 1), (0, 1), (1, left + 1), (1, left), (0, -1)] for left in (0, -1)]
EDGES = {"right_edge": (0, 1), "bottom_edge": (1, 0)}


@dataclass(frozen=True)
class Grid:
    """A wall is a set of cells. A loop has its links in that set too, as text."""

    rows: int
    cols: int
    clues: dict = field(default_factory=dict)
    variants: tuple = ()
    givens: dict = field(default_factory=dict)
    params: dict = field(default_factory=dict)
    layers: dict = field(default_factory=dict)
    holes: frozenset = frozenset()

    @classmethod
    def of(cls, p):
        return cls(p.rows, p.cols, p.clues, p.variants, p.givens, p.params, p.layers, p.holes)

    @property
    def cells(self):
        return [cell for cell in product(range(1, self.rows + 1), range(1, self.cols + 1)) if cell not in self.holes]

    def keeping(self, kept):
        clues = {cell: clue for cell, clue in self.clues.items() if cell in kept}
        return replace(self, clues=clues, givens={cell: dark for cell, dark in self.givens.items() if cell in kept})

    def table(self, tokens):
        tokens = dict.fromkeys(self.holes, "~") | tokens
        return "".join(
            " ".join(str(tokens.get((r, c), ".")) for c in range(1, self.cols + 1)) + "\n"
            for r in range(1, self.rows + 1)
        )

    def text(self):
        header = "".join(f"{key}: {value}\n" for key, value in self.params.items())
        givens = {cell: "#" if dark else "+" for cell, dark in self.givens.items()}
        layers = "".join(f"{name}:\n{self.table(layer)}" for name, layer in self.layers.items())
        size = f"{self.rows}x{self.cols}\n"
        return f"variant: {', '.join(self.variants)}\n{header}{size}{self.table(givens | self.clues)}{layers}"

    def step(self, cell, move):
        """The cell reached, or None off the board."""
        r, c = cell[0] + move[0], cell[1] + move[1]
        if "toroidal" in self.variants:
            r, c = (r - 1) % self.rows + 1, (c - 1) % self.cols + 1
        return (r, c) if 1 <= r <= self.rows and 1 <= c <= self.cols and (r, c) not in self.holes else None

    def ring(self, cell):
        return [self.step(cell, move) for move in (HEX_RINGS[cell[0] % 2] if "hex" in self.variants else RING)]

    def neighbours(self, cell):
        return set(self.ring(cell) if "hex" in self.variants else (self.step(cell, move) for move in SIDES)) - {None}

    def areas(self, cells):
        left, found = set(cells), []
        while left:
            area = [left.pop()]
            for cell in area:
                fresh = self.neighbours(cell) & left
                left -= fresh
                area += fresh
            found.append(set(area))
        return found

    def has_shape(self, cells, moves):
        return any(all(self.step(cell, move) in cells for move in moves) for cell in cells)

    def has_block(self, cells):
        if "hex" in self.variants:
            return any(
                self.neighbours(a) & self.neighbours(b) & cells for a in cells for b in self.neighbours(a) & cells
            )
        return self.has_shape(cells, [(0, 1), (1, 0), (1, 1)])

    def readings(self, wall, cell):
        """The runs of each colour that the clue may count."""
        white = "pata" in self.variants or ("twilight" in self.variants and cell in wall)
        return [self.runs(wall, cell, colour) for colour in ((False, True) if "patapa" in self.variants else (white,))]

    def runs(self, wall, cell, white=False):
        ring = self.ring(cell)
        size, counted = len(ring), [near is not None and (near in wall) != white for near in ring]
        goes_on = [counted[i] and counted[(i + 1) % size] for i in range(size)]
        if "like-loop" in self.variants:
            goes_on = [goes_on[i] and link(ring[i], ring[(i + 1) % size]) in wall for i in range(size)]
        if all(goes_on):
            return [size]
        starts = [i for i in range(size) if counted[i] and not goes_on[i - 1]]
        return sorted(next(n + 1 for n in range(size) if not goes_on[(i + n) % size]) for i in starts)

    def in_view(self, wall, cell):
        return sum(
            next(n for n in count() if (cell[0] + r * (n + 1), cell[1] + c * (n + 1)) not in wall) for r, c in SIDES
        )

    def line_from(self, side, number):
        across = side in ("left", "right")
        cells = [(number, n) if across else (n, number) for n in range(1, (self.cols if across else self.rows) + 1)]
        return cells if side in ("left", "top") else cells[::-1]


def link(one, other):
    return "link({},{},{},{})".format(*min(one, other), *max(one, other))


def cells_in(wall):
    return {part for part in wall if not isinstance(part, str)}


def lengths_for(item, alone, variants, letters):
    if item == "?":
        return range(0 if alone and "zero-question" in variants else 1, 9)
    if item.isalpha():
        return range(1 + (item == "E"), 9, 2) if "odd-even" in variants else [letters[item]]
    return [int(item) - 1, int(item) + 1] if "knapp-daneben" in variants else [int(item)]


def clue_fits(grid, wall, cell, runs, letters):
    clue = grid.clues[cell]
    if "canal-view" in grid.variants:
        return clue in ("?", str(grid.in_view(wall, cell)))
    if "math" in grid.variants:
        return len(runs) > 1 and clue in ("?", f"+{sum(runs)}", f"*{prod(runs)}")
    for items in combinations(clue, len(clue) - ("elimination" in grid.variants)):
        readings = product(*(lengths_for(item, len(clue) == 1, grid.variants, letters) for item in items))
        if any(sorted(length for length in reading if length) == runs for reading in readings):
            return True
    return False


def ways_to_meet_the_clues(grid, wall):
    """Each as the runs of every clue."""
    names = sorted(
        {item for clue in grid.clues.values() for item in clue if item.isalpha() and "cipher" in grid.variants}
    )
    for chosen in product(*(grid.readings(wall, cell) for cell in grid.clues)):
        runs = dict(zip(grid.clues, chosen, strict=True))
        for values in permutations(sorted({length for found in chosen for length in found}), len(names)):
            if all(clue_fits(grid, wall, cell, runs[cell], dict(zip(names, values, strict=True))) for cell in runs):
                yield runs
                break


def clues_hold(grid, wall):
    return any(True for _ in ways_to_meet_the_clues(grid, wall))


def shape(cells):
    top, left = min(r for r, _ in cells), min(c for _, c in cells)
    return {(r - top, c - left) for r, c in cells}


def congruent(one, other):
    motions = product((1, -1), (1, -1), (1, -1))
    return len(one) == len(other) and any(
        shape([(r * a, c * b)[::swap] for r, c in one]) == shape(other) for a, b, swap in motions
    )


def balanced(grid, wall, white, runs):
    pivot = float(grid.params.get("pivot", grid.cols / 2))
    return sum(c <= pivot for _, c in wall) == sum(c - 1 >= pivot for _, c in wall)


def islands_fit(grid, wall, white, runs):
    return all(
        len(area & set(grid.clues)) == 1 and len(area) in runs[cell]
        for area in grid.areas(white)
        for cell in area & set(grid.clues)
    )


def rows_add_up(grid, wall, white, runs):
    return all(
        sum(r == row for r, _ in wall) == sum(sum(runs[cell]) for cell in grid.clues if cell[0] == row)
        for row, _ in grid.clues
    )


def no_four(grid, wall, white, runs):
    across = grid.cols > 3 and grid.has_shape(wall, [(0, 1), (0, 2), (0, 3)])
    return not across and not (grid.rows > 3 and grid.has_shape(wall, [(1, 0), (2, 0), (3, 0)]))


def rooms_filled(grid, wall, white, runs):
    wanted, regions = int(grid.params.get("shaded", 5)), grid.layers["regions"]
    return all(sum(regions.get(cell) == name for cell in wall) == wanted for name in set(regions.values()))


def skyscrapers_seen(grid, wall, side, number):
    lengths = [len(list(cells)) for dark, cells in groupby(grid.line_from(side, number), wall.__contains__) if dark]
    return sum(length > max(lengths[:at], default=0) for at, length in enumerate(lengths))


def skyscrapers_fit(grid, wall, white, runs):
    return all(
        token in (".", str(skyscrapers_seen(grid, wall, side, number)))
        for side in ("top", "bottom", "left", "right")
        for number, token in enumerate(grid.params.get(side, "").split(), 1)
    )


def borders_fit(grid, wall, white, runs):
    marks = ((cell, move, mark) for name, move in EDGES.items() for cell, mark in grid.layers.get(name, {}).items())
    return all(((cell in wall) == (grid.step(cell, move) in wall)) == (mark == "=") for cell, move, mark in marks)


def lines_differ(grid, wall, white, runs):
    """A row or column of holes is none."""
    lines = [{cell[axis] for cell in grid.cells} for axis in (0, 1)]
    return all(len({sum(cell[axis] == n for cell in wall) for n in lines[axis]}) == len(lines[axis]) for axis in (0, 1))


EXTRA_RULES = {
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
    "make-room": rooms_filled,
    "loop": lambda grid, wall, white, runs: all(len(grid.neighbours(cell) & wall) == 2 for cell in wall),
    "skyscrapers": skyscrapers_fit,
    "borders": borders_fit,
}


def is_wall(grid, wall):
    cells = cells_in(wall)
    if "like-loop" not in grid.variants:
        return cells == wall and not grid.has_block(cells) and len(grid.areas(cells)) == 1
    joined = {cell: {near for near in grid.neighbours(cell) if link(cell, near) in wall} for cell in cells}
    reached = sorted(cells)[:1]
    for cell in reached:
        reached += joined.get(cell, set()).difference(reached)
    return set(reached) == cells != set() and all(len(x) == 2 for x in joined.values()) and len(wall) == 2 * len(cells)


def wall_fits(grid, wall):
    cells = cells_in(wall)
    if not {"transparent", "twilight"} & set(grid.variants) and cells & set(grid.clues):
        return False
    if any((cell in wall) != dark for cell, dark in grid.givens.items()):
        return False
    rules = [EXTRA_RULES[name] for name in grid.variants if name in EXTRA_RULES]
    white = set(grid.cells) - cells
    return any(all(rule(grid, cells, white, runs) for rule in rules) for runs in ways_to_meet_the_clues(grid, wall))


def is_solution(grid, wall):
    return is_wall(grid, wall) and wall_fits(grid, wall)


def subsets(cells):
    return (frozenset(chosen) for size in range(len(cells) + 1) for chosen in combinations(cells, size))


def loops(grid, path):
    """Those that start with this path, whose first cell is their lowest."""
    for near in grid.neighbours(path[-1]):
        if near == path[0] and len(path) > 2:
            yield frozenset([*path, *map(link, path, [*path[1:], near])])
        elif near > path[0] and near not in path:
            yield from loops(grid, [*path, near])


@cache
def _all_walls(rows, cols, holes, variants):
    grid = Grid(rows, cols, variants=variants, holes=holes)
    if "like-loop" in variants:
        return sorted(
            {loop for cell in grid.cells for loop in loops(grid, [cell])}, key=lambda loop: sorted(map(str, loop))
        )
    if holes:
        cells = set(grid.cells)
        return [wall for wall in _all_walls(rows, cols, frozenset(), variants) if wall <= cells]
    return [wall for wall in subsets(grid.cells) if is_wall(grid, wall)]


def all_walls(grid):
    return _all_walls(
        grid.rows, grid.cols, grid.holes, tuple(sorted({"toroidal", "hex", "like-loop"} & {*grid.variants}))
    )


def all_solutions(grid):
    return {wall for wall in all_walls(grid) if wall_fits(grid, wall)}
