"""A puzzle, and its text."""

from dataclasses import dataclass, field, replace
from functools import cached_property

from .board import BOARD_VARIANTS, board_of

OUTSIDE = ("top", "bottom", "left", "right")


@dataclass(frozen=True)
class Grid:
    rows: int
    cols: int
    clues: dict = field(default_factory=dict)
    variants: tuple = ()
    givens: dict = field(default_factory=dict)
    params: dict = field(default_factory=dict)
    layers: dict = field(default_factory=dict)
    holes: frozenset = frozenset()
    ropes: dict = field(default_factory=dict)
    """For a clue, the rest of its path."""
    shared_cells: tuple = ()
    """Further clues for cells that have one, as (cell, text)."""

    @classmethod
    def of(cls, p):
        """From a puzzle of the product's API."""
        clues, givens = ({cell: x for cell, x in found.items() if cell[1] <= p.cols} for found in (p.clues, p.givens))
        params = {key: value for key, value in p.params.items() if key != "rope"}
        ropes = {start: tuple(rest) for start, *rest in p.paths.get("rope", ())}
        return cls(p.rows, p.cols, clues, p.variants, givens, params, p.written_layers, p.holes, ropes)

    @cached_property
    def board(self):
        return board_of(self.rows, self.cols, frozenset(self.holes), BOARD_VARIANTS.intersection(self.variants))

    @cached_property
    def active(self):
        return frozenset(self.variants)

    @property
    def cells(self):
        return self.board.cells

    @cached_property
    def outside(self):
        """Each token with its side and the number of its line."""
        lines = ((side, enumerate(self.words(side), 1)) for side in OUTSIDE)
        return [(token, side, number) for side, tokens in lines for number, token in tokens if token != "."]

    @cached_property
    def regions(self):
        return cells_by_word(self.layer("regions"))

    def has(self, *variants):
        return not self.active.isdisjoint(variants)

    def words(self, key):
        return str(self.params.get(key, "")).split()

    def layer(self, name):
        return self.layers.get(name, {})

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
        paths = (" ".join(f"r{r}c{c}" for r, c in (cell, *rest)) for cell, rest in self.ropes.items())
        lines = [("variant", ", ".join(self.variants)), *self.params.items(), *(("rope", path) for path in paths)]
        header = "".join(f"{key.replace('_', '-')}: {value}\n" for key, value in lines)
        givens = {cell: "#" if dark else "+" for cell, dark in self.givens.items()}
        layers = "".join(f"{name.replace('_', '-')}:\n{self.table(layer)}" for name, layer in self.layers.items())
        return f"{header}{self.rows}x{self.cols}\n{self.table(givens | self.clues)}{layers}"

    def step(self, cell, move):
        return self.board.step(cell, move)

    def neighbours(self, cell):
        return self.board.neighbours[cell]

    def areas(self, cells):
        return self.board.areas(cells)

    def has_shape(self, cells, moves):
        return any(all(self.step(cell, move) in cells for move in moves) for cell in cells)

    def has_block(self, cells):
        return any(map(set(cells).issuperset, self.board.blocks))


def cells_by_word(layer):
    return {word: frozenset(cell for cell in layer if layer[cell] == word) for word in sorted({*layer.values()})}


def clues_and_givens(tokens):
    givens = {cell: token == "#" for cell, token in tokens.items() if token in ("#", "+")}
    return {cell: token for cell, token in tokens.items() if cell not in givens}, givens
