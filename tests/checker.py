"""The rules in plain Python, from their printed wording. This shares nothing with the product."""

from dataclasses import dataclass, field, replace
from functools import cache
from itertools import combinations, permutations, product

ORIGINAL_VARIANTS = [
    *("line", "no-squares", "equal", "bw", "islands", "pata"),
    *("balance", "row", "1-n", "dissected", "diagonal-neighbors"),
]
VARIANTS = [*ORIGINAL_VARIANTS, "zero-question", "knapp-daneben", "toroidal", "make-room", "transparent", "cipher"]
RING = [(-1, -1), (-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1)]
SIDES = [(0, 1), (1, 0), (0, -1), (-1, 0)]


@dataclass(frozen=True)
class Grid:
    rows: int
    cols: int
    clues: dict = field(default_factory=dict)
    variants: tuple = ()
    givens: dict = field(default_factory=dict)
    params: dict = field(default_factory=dict)
    regions: dict = field(default_factory=dict)

    @classmethod
    def of(cls, puzzle):
        regions = puzzle.layers.get("regions", {})
        return cls(puzzle.rows, puzzle.cols, puzzle.clues, puzzle.variants, puzzle.givens, puzzle.params, regions)

    @property
    def cells(self):
        return [(r, c) for r in range(1, self.rows + 1) for c in range(1, self.cols + 1)]

    def keeping(self, kept):
        clues = {cell: clue for cell, clue in self.clues.items() if cell in kept}
        return replace(self, clues=clues, givens={cell: dark for cell, dark in self.givens.items() if cell in kept})

    def table(self, tokens):
        return "".join(
            " ".join(str(tokens.get((r, c), ".")) for c in range(1, self.cols + 1)) + "\n"
            for r in range(1, self.rows + 1)
        )

    def text(self):
        header = "".join(f"{key}: {value}\n" for key, value in self.params.items())
        givens = {cell: "#" if dark else "+" for cell, dark in self.givens.items()}
        layer = f"regions:\n{self.table(self.regions)}" if self.regions else ""
        size = f"{self.rows}x{self.cols}\n"
        return f"variant: {', '.join(self.variants)}\n{header}{size}{self.table(givens | self.clues)}{layer}"

    def step(self, cell, move):
        """The cell reached, or None off the grid."""
        r, c = cell[0] + move[0], cell[1] + move[1]
        if "toroidal" in self.variants:
            return (r - 1) % self.rows + 1, (c - 1) % self.cols + 1
        return (r, c) if 1 <= r <= self.rows and 1 <= c <= self.cols else None

    def areas(self, cells):
        left, found = set(cells), []
        while left:
            area = [left.pop()]
            for cell in area:
                fresh = {self.step(cell, move) for move in SIDES} & left
                left -= fresh
                area += fresh
            found.append(set(area))
        return found

    def has_shape(self, cells, moves):
        return any(all(self.step(cell, move) in cells for move in moves) for cell in cells)

    def has_block(self, cells):
        return self.has_shape(cells, [(0, 1), (1, 0), (1, 1)])

    def runs(self, wall, cell):
        ring = [self.step(cell, move) for move in RING]
        counted = [near is not None and (near in wall) != ("pata" in self.variants) for near in ring]
        if all(counted):
            return [8]
        starts = [i for i in range(8) if counted[i] and not counted[i - 1]]
        return sorted(next(n for n in range(1, 9) if not counted[(i + n) % 8]) for i in starts)


def lengths_for(item, alone, variants, letters):
    if item == "?":
        return range(0 if alone and "zero-question" in variants else 1, 9)
    if item.isalpha():
        return [letters[item]]
    return [int(item) - 1, int(item) + 1] if "knapp-daneben" in variants else [int(item)]


def clues_hold(grid, wall):
    names = sorted({item for clue in grid.clues.values() for item in clue if item.isalpha()})
    runs = {cell: grid.runs(wall, cell) for cell in grid.clues}

    def fits(clue, found, letters):
        readings = product(*(lengths_for(item, len(clue) == 1, grid.variants, letters) for item in clue))
        return any(sorted(length for length in reading if length) == found for reading in readings)

    lengths = sorted({length for found in runs.values() for length in found})
    return any(
        all(fits(clue, runs[cell], dict(zip(names, values, strict=True))) for cell, clue in grid.clues.items())
        for values in permutations(lengths, len(names))
    )


def shape(cells):
    top, left = min(r for r, _ in cells), min(c for _, c in cells)
    return {(r - top, c - left) for r, c in cells}


def congruent(one, other):
    motions = product((1, -1), (1, -1), (1, -1))
    return len(one) == len(other) and any(
        shape([(r * a, c * b)[::swap] for r, c in one]) == shape(other) for a, b, swap in motions
    )


def all_differ(wall, axis, size):
    return len({sum(cell[axis] == line for cell in wall) for line in range(1, size + 1)}) == size


def balanced(grid, wall, white):
    pivot = float(grid.params.get("pivot", grid.cols / 2))
    return sum(c <= pivot for _, c in wall) == sum(c - 1 >= pivot for _, c in wall)


def islands_fit(grid, wall, white):
    return all(
        len(area & set(grid.clues)) == 1 and len(area) in grid.runs(wall, cell)
        for area in grid.areas(white)
        for cell in area & set(grid.clues)
    )


def rows_add_up(grid, wall, white):
    return all(
        sum(r == row for r, _ in wall) == sum(sum(grid.runs(wall, cell)) for cell in grid.clues if cell[0] == row)
        for row, _ in grid.clues
    )


def no_four(grid, wall, white):
    across = grid.cols > 3 and grid.has_shape(wall, [(0, 1), (0, 2), (0, 3)])
    return not across and not (grid.rows > 3 and grid.has_shape(wall, [(1, 0), (2, 0), (3, 0)]))


def rooms_filled(grid, wall, white):
    wanted = int(grid.params.get("shaded", 5))
    return all(sum(grid.regions.get(cell) == name for cell in wall) == wanted for name in set(grid.regions.values()))


EXTRA_RULES = {
    "line": no_four,
    "no-squares": lambda grid, wall, white: not grid.has_block(white),
    "equal": lambda grid, wall, white: len(wall) == len(white - set(grid.clues)),
    "bw": lambda grid, wall, white: len(grid.areas(white)) <= 1 and not grid.has_block(white),
    "islands": islands_fit,
    "balance": balanced,
    "row": rows_add_up,
    "1-n": lambda grid, wall, white: all_differ(wall, 0, grid.rows) and all_differ(wall, 1, grid.cols),
    "dissected": lambda grid, wall, white: congruent(wall, white),
    "diagonal-neighbors": lambda grid, wall, white: all(
        any(grid.step(cell, move) in wall for move in RING[::2]) for cell in wall
    ),
    "make-room": rooms_filled,
}


def is_wall(grid, wall):
    return not grid.has_block(wall) and len(grid.areas(wall)) == 1


def wall_fits(grid, wall):
    if "transparent" not in grid.variants and wall & set(grid.clues):
        return False
    if any((cell in wall) != dark for cell, dark in grid.givens.items()) or not clues_hold(grid, wall):
        return False
    white = set(grid.cells) - wall
    return all(EXTRA_RULES[name](grid, wall, white) for name in grid.variants if name in EXTRA_RULES)


def is_solution(grid, wall):
    return is_wall(grid, wall) and wall_fits(grid, wall)


def subsets(cells):
    return (frozenset(chosen) for size in range(len(cells) + 1) for chosen in combinations(cells, size))


@cache
def all_walls(rows, cols, toroidal):
    grid = Grid(rows, cols, variants=("toroidal",) * toroidal)
    return [wall for wall in subsets(grid.cells) if is_wall(grid, wall)]


def all_solutions(grid):
    return {wall for wall in all_walls(grid.rows, grid.cols, "toroidal" in grid.variants) if wall_fits(grid, wall)}
