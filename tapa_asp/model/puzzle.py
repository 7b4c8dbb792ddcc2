"""A puzzle, and a solution to one."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from .board import Board, Cell
from .clues import Alphabet
from .items import CLUE, GIVEN, SIDES, Extra, Item, clue, spots_of
from .marks import Mark, Part, Signature, cells_and_marks
from .messages import Message, Place, short_name
from .notebook import Pictured
from .tilings import HEXAGONS, SQUARES, TILINGS

INFO_KEYS = ("title", "author", "source", "date", "difficulty", "comment")
# These tell a book or the generator something. To rule files they are parameters and a layer like any other.
BOOK_KEYS, PLACES_LAYER = ("points", "key"), "places"
COLOUR_TOKENS = {True: "#", False: "+"}
HOLE = "~"

Value = int | float | str


class Origin(NamedTuple):
    """Where a puzzle came from, and what was said while reading it."""

    source: str = "<text>"
    position: int = 1
    line: int = 1
    key_places: Mapping[str, Place] = {}
    warnings: tuple[Message, ...] = ()
    notes: tuple[Message, ...] = ()
    one_of_many: bool = False

    def place(self, key: str = "") -> Place:
        return self.key_places.get(key) or Place(self.source, self.line)

    @property
    def label(self) -> str:
        return short_name(self.source) + (f" #{self.position}" if self.one_of_many else "")


class Description(NamedTuple):
    """A variant in words."""

    name: str
    title: str
    about: str
    genres: Mapping[str, str] = {}
    """What other programs call it, by the name of their format."""


class Conventions(NamedTuple):
    """What the active rule files declare about how a puzzle is written and shown."""

    alphabet: Alphabet = Alphabet()
    tiling: str = SQUARES.name
    answers: tuple[Signature, ...] = ()
    descriptions: tuple[Description, ...] = ()
    base_rules: str = ""
    """In words."""
    defaults: Mapping[str, Value] = {}
    """Of the parameters that the puzzle does not set."""

    def genres(self, format_name: str) -> list[str]:
        return [variant.genres[format_name] for variant in self.descriptions if format_name in variant.genres]


@dataclass(frozen=True)
class Puzzle(Pictured):
    """A grid with its clues, and the rules to solve it by. Get one from `load` or `parse`."""

    rows: int
    cols: int
    clues: Mapping[Cell, str]
    givens: Mapping[Cell, bool] = field(default_factory=dict)
    variants: tuple[str, ...] = ()
    params: Mapping[str, str] = field(default_factory=dict)
    layers: Mapping[str, Mapping[Cell, str]] = field(default_factory=dict)
    answer: Mapping[Cell, bool] | None = None
    info: Mapping[str, str] = field(default_factory=dict)
    rule_files: tuple[str, ...] = field(default=(), compare=False, repr=False)
    origin: Origin = field(default=Origin(), compare=False, repr=False)
    holes: frozenset[Cell] = frozenset()
    answer_marks: Mapping[Mark, bool] = field(default_factory=dict)
    conventions: Conventions = field(default=Conventions(), compare=False, repr=False)

    @property
    def title(self) -> str | None:
        return self.info.get("title")

    @property
    def hexagons(self) -> bool:
        return self.conventions.tiling == HEXAGONS.name

    @property
    def board(self) -> Board:
        return Board(self.rows, self.cols, self.holes, TILINGS[self.conventions.tiling])

    @property
    def cells(self) -> list[Cell]:
        return self.board.cells

    @property
    def grid(self) -> list[str]:
        """A string per row, in .TAPA tokens one space apart."""
        tokens = {**{cell: COLOUR_TOKENS[shaded] for cell, shaded in self.givens.items()}, **self.clues}
        return [" ".join(row) for row in self.table(tokens)]

    @property
    def outside(self) -> dict[Extra, str]:
        """The clues of each header line of a side that has a token for every row or column."""
        lines = ((spots_of(side, self.board), side_tokens(self.params[side])) for side in SIDES if side in self.params)
        pairs = (
            pair for spots, tokens in lines if len(spots) == len(tokens) for pair in zip(spots, tokens, strict=True)
        )
        return {spot: token for spot, token in pairs if token != "."}

    @property
    def items(self) -> list[Item]:
        """The clues and givens, the outside clues, and what the layers hold."""
        return [
            *(clue(cell, text) for cell, text in self.clues.items()),
            *(Item((cell,), GIVEN, COLOUR_TOKENS[shaded]) for cell, shaded in self.givens.items()),
            *(Item((cell,), name, text) for name, layer in self.layers.items() for cell, text in layer.items()),
            *(spot.holding(text) for spot, text in self.outside.items()),
        ]

    @property
    def answer_shading(self) -> dict[Cell, bool]:
        """The answer as a finished grid: open cells are white, and givens need not be repeated."""
        return {**dict.fromkeys(self.cells, False), **self.givens, **(self.answer or {})}

    @property
    def answer_parts(self) -> dict[Part, bool]:
        return dict([*(self.answer or {}).items(), *self.answer_marks.items()])

    def table(self, tokens: Mapping[Cell, str], default: str = ".", hole: str = HOLE) -> list[list[str]]:
        columns, shown = range(1, self.cols + 1), {**dict.fromkeys(self.holes, hole), **tokens}
        return [[shown.get((row, col), default) for col in columns] for row in range(1, self.rows + 1)]

    def without_answer(self) -> Puzzle:
        return replace(self, answer=None, answer_marks={})

    def with_answer(self, solution: Solution) -> Puzzle:
        answer = {cell: dark for cell, dark in solution.shading.items() if dark or cell not in self.clues}
        return replace(self, answer=answer, answer_marks=dict.fromkeys(map(Mark, solution.marks), True))

    def adding(self, items: Iterable[Item]) -> Puzzle:
        """Each takes the place of what stands at its spot."""
        return self._changed(sorted(items), is_placed=True)

    def without(self, items: Iterable[Item]) -> Puzzle:
        """With nothing at their spots."""
        return self._changed(items, is_placed=False)

    def edited(self, clues: Mapping[Cell, str | None]) -> Puzzle:
        """None empties a cell."""
        emptied = self.without(clue(cell, "") for cell in clues)
        return emptied.adding(clue(cell, text) for cell, text in clues.items() if text)

    def _changed(self, items: Iterable[Item], is_placed: bool) -> Puzzle:
        clues, givens, params = dict(self.clues), dict(self.givens), dict(self.params)
        layers, outside, sides = {name: dict(layer) for name, layer in self.layers.items()}, self.outside, set()
        for (cell, *_), kind, value in items:
            if kind in SIDES:
                sides.add(kind)
                outside[Extra(*cell, kind)] = value if is_placed else "."
                continue
            table = clues if kind in (CLUE, GIVEN) else layers.setdefault(kind, {})
            table.pop(cell, None)
            if table is clues:
                givens.pop(cell, None)
            if is_placed and kind == GIVEN:
                givens[cell] = value == COLOUR_TOKENS[True]
            elif is_placed:
                table[cell] = value
        params |= {side: " ".join(outside.get(s, ".") for s in spots_of(side, self.board)) for side in sorted(sides)}
        return replace(self, clues=clues, givens=givens, params=params, layers=layers)


@dataclass(frozen=True)
class Solution(Pictured):
    """A string per row, with `#` for shaded, `.` for white and `~` for a hole; and the marks of a larger answer."""

    puzzle: Puzzle = field(repr=False, compare=False)
    rows: tuple[str, ...]
    marks: tuple[Mark, ...] = ()

    @classmethod
    def from_line(cls, puzzle: Puzzle, line: str) -> Solution:
        shading, *marks = line.split("\n")
        return cls(puzzle, tuple(shading.split("/")), tuple(map(Mark, marks)))

    @classmethod
    def from_parts(cls, puzzle: Puzzle, parts: Collection[Part]) -> Solution:
        shaded, marks = cells_and_marks(parts)
        return cls(puzzle, tuple("".join(row) for row in puzzle.table(dict.fromkeys(shaded, "#"))), marks)

    @property
    def line(self) -> str:
        """As tasks report it. No mark holds a line end."""
        return "\n".join(("/".join(self.rows), *self.marks))

    @property
    def shading(self) -> dict[Cell, bool]:
        tokens = ((r, c, token) for r, row in enumerate(self.rows, 1) for c, token in enumerate(row, 1))
        return {(r, c): token == "#" for r, c, token in tokens if token != HOLE}

    @property
    def shaded(self) -> frozenset[Cell]:
        return frozenset(cell for cell, shaded in self.shading.items() if shaded)

    @property
    def parts(self) -> frozenset[Part]:
        return frozenset([*self.shaded, *map(Mark, self.marks)])

    def __str__(self) -> str:
        return self.line.replace("\n", " ")


def side_tokens(line: str) -> list[str]:
    """The tokens of a line such as `top: . 2 .`, typed or from a spreadsheet."""
    tokens = re.split(r" *[,;\t] *|\s+", line.strip())
    return ["." if token in ("", "-", "_", "·") else token for token in tokens]


def key_name(text: str) -> str:
    """`Max-Run` and `max run` are both `max_run`."""
    return re.sub(r"[\s-]+", "_", text.strip().lower())


def param_value(text: str) -> Value:
    """A number where the text is one that clingo can hold, with a decimal point or comma."""
    if re.fullmatch(r"[+-]?[0-9]{1,10}", text) and abs(int(text)) < 2**31:
        return int(text)
    if re.fullmatch(r"[+-]?[0-9]{0,9}[.,][0-9]{1,9}", text):
        number = float(text.replace(",", "."))
        return int(number) if number.is_integer() else number
    return text
