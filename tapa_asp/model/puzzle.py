"""A puzzle, and a solution to one."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from .board import Board, Cell
from .clues import Alphabet
from .forms import Form
from .items import CLUE, GIVEN, SIDES, Extra, Item, clue, spots_of
from .marks import Mark, Part, Signature, cells_and_marks
from .messages import Message, Place, short_name
from .notebook import Pictured
from .tilings import SQUARES, TILINGS
from .tokens import Spelling, cell_called, path_words

INFO_KEYS = ("title", "author", "source", "date", "difficulty", "comment")
# These tell a book or the generator something, and no rule sees them.
BOOK_KEYS = ("points", "key")
PLACES_LAYER = "places"
# No rule file may give one of these a meaning of its own.
RESERVED_NAMES = ("variant", "answer", *BOOK_KEYS, PLACES_LAYER)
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

    def place_in(self, key: str, part: str) -> Place:
        """Of a cell in a layer, or of the path that has this number. The grid has no key."""
        return self.key_places.get(f"{key} {part}") or self.place(key)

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
    forms: Mapping[str, Form] = {}
    """Of the sides, layers and parameters that declare one."""
    paths: tuple[str, ...] = ()
    """The parameters that hold paths of cells."""
    grids: int = 1
    shares_clues: bool = False
    """Whether the clues of the first grid hold in all."""
    mark_words: Mapping[Signature, str] = {}

    def spelling(self, name: str) -> Spelling | None:
        return Spelling(self.forms[name], self.alphabet) if name in self.forms else None

    @property
    def grid_layers(self) -> list[str]:
        """In a file, the grids after the first are layers."""
        return [] if self.shares_clues else [f"grid_{number}" for number in range(2, self.grids + 1)]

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
    def tiling(self) -> str:
        return self.conventions.tiling

    @property
    def grids(self) -> int:
        return self.conventions.grids

    @property
    def board(self) -> Board:
        return Board(self.rows, self.cols, self.holes, TILINGS[self.conventions.tiling]).repeated(
            self.conventions.grids
        )

    @property
    def cells(self) -> list[Cell]:
        return self.board.cells

    @property
    def grid(self) -> list[str]:
        """A string per row, in .TAPA tokens one space apart."""
        return [" ".join(row) for row in self.one_grid(self._tokens)]

    @property
    def _tokens(self) -> dict[Cell, str]:
        return {**{cell: COLOUR_TOKENS[shaded] for cell, shaded in self.givens.items()}, **self.clues}

    @property
    def written_layers(self) -> dict[str, Mapping[Cell, str]]:
        """The layers as a file has them, with the further grids."""
        tokens, shifts = self._tokens.items(), enumerate(self.conventions.grid_layers, 1)
        grids = {name: {(r, c - n * (self.cols + 1)): text for (r, c), text in tokens} for n, name in shifts}
        return {
            **{name: {c: x for c, x in grid.items() if 1 <= c[1] <= self.cols} for name, grid in grids.items()},
            **self.layers,
        }

    @property
    def printed_clues(self) -> Mapping[Cell, str]:
        """With their copies, where all grids have the same."""
        if not self.conventions.shares_clues:
            return self.clues
        board = self.board
        return {copy: text for cell, text in self.clues.items() for copy in board.copies(cell)}

    @property
    def clue_cells(self) -> list[Cell]:
        """Those in which a setter may put a clue."""
        return [cell for cell in self.cells if cell[1] <= self.cols] if self.conventions.shares_clues else self.cells

    @property
    def paths(self) -> dict[str, list[list[Cell]]]:
        """By their name, such as `rope`."""
        words = {name: path_words(self.params[name]) for name in self.conventions.paths if name in self.params}
        return {name: [[*filter(None, map(cell_called, path))] for path in paths] for name, paths in words.items()}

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
    def has_answer(self) -> bool:
        return self.answer is not None or bool(self.answer_marks)

    @property
    def answer_shading(self) -> dict[Cell, bool]:
        """The answer as a finished grid: open cells are white, and givens need not be repeated."""
        return {**dict.fromkeys(self.cells, False), **self.givens, **(self.answer or {})}

    @property
    def answer_parts(self) -> dict[Part, bool]:
        return dict([*(self.answer or {}).items(), *self.answer_marks.items()])

    def table(self, tokens: Mapping[Cell, str], default: str = ".", hole: str = HOLE) -> list[list[str]]:
        """Of the whole board."""
        board = self.board
        columns, shown = range(1, board.cols + 1), {**dict.fromkeys(board.holes, hole), **tokens}
        return [[shown.get((row, col), default) for col in columns] for row in range(1, self.rows + 1)]

    def one_grid(self, tokens: Mapping[Cell, str]) -> list[list[str]]:
        return [row[: self.cols] for row in self.table(tokens)]

    def without_answer(self) -> Puzzle:
        return replace(self, answer=None, answer_marks={})

    def with_answer(self, solution: Solution) -> Puzzle:
        clues = self.printed_clues
        answer = {cell: dark for cell, dark in solution.shading.items() if dark or cell not in clues}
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


def without_empty(puzzle: Puzzle, names: Iterable[str]) -> Puzzle:
    """Without those of the named sides and layers that hold no item."""
    empty = set(names) - {item.kind for item in puzzle.items}
    return replace(
        puzzle,
        params={key: value for key, value in puzzle.params.items() if key not in empty},
        layers={name: layer for name, layer in puzzle.layers.items() if name not in empty},
    )
