"""A puzzle, and a solution to one."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterable, Mapping
from dataclasses import KW_ONLY, dataclass, field, replace
from typing import NamedTuple, NewType

from .board import Board, Cell
from .clues import Alphabet
from .forms import Form
from .given_marks import GIVEN_MARKS, complaint, line_of, literal_of, read_literal
from .items import CLUE, GIVEN, SHADED, SIDES, WHITE, Extra, Item, clue, spots_of
from .marks import Mark, Signature, Variable, cells_and_marks, location, terms_in
from .messages import Message, Place, short_name
from .notebook import Pictured
from .tilings import SQUARES, TILINGS
from .tokens import Spelling, cell_called, path_words

# These header lines describe a puzzle, and do not change what it means.
INFO_KEYS = ("title", "author", "source", "date", "difficulty", "comment")
# These header lines are for booklets, and no rule sees them.
BOOK_KEYS = ("points", "key")
# This layer tells the generator where clues may go, and no rule sees it.
PLACES_LAYER = "places"
# These header lines name the rules and hold the answer, so they cannot be parameters.
STRUCTURE_KEYS = ("variant", "answer")
# No rule file may give one of these a meaning of its own.
RESERVED_NAMES = (*STRUCTURE_KEYS, *BOOK_KEYS, PLACES_LAYER, GIVEN_MARKS)

# This has the token of a given, by whether the cell is shaded.
COLOUR_TOKENS = {True: SHADED, False: WHITE}
HOLE = "~"
_EMPTY = "."
# On the line of a side, each of these says that a row or column has no clue.
_OTHER_EMPTY_TOKENS = ("", "-", "_", "·")
# The numbers of clingo have 32 bits.
_LARGEST_NUMBER = 2**31 - 1

Value = int | float | str
"""The value of a parameter."""

SolutionLine = NewType("SolutionLine", str)
"""A solution as `Solution.line` writes it. Tasks report this, since an object for each of millions would be slow."""


class Origin(NamedTuple):
    """Where a puzzle came from, and what was said while reading it."""

    source: str = "<text>"
    position: int = 1
    """Its number among the puzzles of the source."""
    line: int = 1
    key_places: Mapping[str, Place] = {}
    """Where each header line, layer, entry of a layer and path stands in the source."""
    warnings: tuple[Message, ...] = ()
    notes: tuple[Message, ...] = ()
    one_of_many: bool = False
    """Whether the source has other puzzles too."""
    has_played_answer: bool = False
    """Whether its answer is what a player had entered, which the source shows openly."""

    def place(self, key: str = "") -> Place:
        """Return where a header line or a layer stands, or else where the puzzle starts."""
        return self.key_places.get(key) or Place(self.source, self.line)

    def place_in(self, key: str, part: str) -> Place:
        """Return where a part of a layer or of a header line stands.

        The part is the name of a cell or the number of a path. The grid itself has the empty key.
        """
        return self.key_places.get(f"{key} {part}") or self.place(key)

    @property
    def label(self) -> str:
        """A name for the puzzle in messages, such as `book.tapa #3`."""
        name = short_name(self.source)
        return f"{name} #{self.position}" if self.one_of_many else name


class Description(NamedTuple):
    """A variant in words, from the header of its rule file."""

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
    """The predicates whose atoms are marks."""
    descriptions: tuple[Description, ...] = ()
    base_rules: str = ""
    """The rules of classic Tapa, in words."""
    defaults: Mapping[str, Value] = {}
    """The default of each parameter that the puzzle does not set."""
    forms: Mapping[str, Form] = {}
    """The form of each side, layer and parameter that has one declared."""
    paths: tuple[str, ...] = ()
    """The parameters that hold paths of cells."""
    grids: int = 1
    shares_clues: bool = False
    """Whether the clues of the first grid hold in all grids."""
    mark_words: Mapping[Signature, str] = {}
    """A template such as "{cell} holds {3}" for each kind of mark that has one."""

    def spelling(self, name: str) -> Spelling | None:
        """Return how the tokens of a side, layer or parameter are written, if a rule file declares that."""
        if name not in self.forms:
            return None
        return Spelling(self.forms[name], self.alphabet)

    @property
    def grid_layers(self) -> list[str]:
        """The names of the layers in which a file holds the grids after the first."""
        if self.shares_clues:
            return []
        return [f"grid_{number}" for number in range(2, self.grids + 1)]

    def genres(self, format_name: str) -> list[str]:
        """Return what this format calls the active variants, for those that it knows."""
        return [variant.genres[format_name] for variant in self.descriptions if format_name in variant.genres]


@dataclass(frozen=True)
class Puzzle(Pictured):
    """A grid with its clues, and the rules to solve it by. Get one from `load` or `parse`."""

    rows: int
    cols: int
    """The number of columns in one grid. With several grids, the `board` is wider."""
    clues: Mapping[Cell, str]
    _: KW_ONLY
    givens: Mapping[Cell, bool] = field(default_factory=dict)
    """The cells whose colour is given, each with whether it is shaded."""
    holes: frozenset[Cell] = frozenset()
    layers: Mapping[str, Mapping[Cell, str]] = field(default_factory=dict)
    variants: tuple[str, ...] = ()
    params: Mapping[str, str] = field(default_factory=dict)
    """The header lines that are not in `info`, such as parameters, paths and the clues of a side."""
    answer: Mapping[Cell, bool] | None = None
    """The shading that came with the puzzle. It may be unfinished or wrong."""
    answer_marks: Mapping[Mark, bool] = field(default_factory=dict)
    """The marks that came with the puzzle, each with whether it holds or is ruled out."""
    info: Mapping[str, str] = field(default_factory=dict)
    origin: Origin = field(default=Origin(), compare=False, repr=False)
    rule_files: tuple[str, ...] = field(default=(), compare=False, repr=False)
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
        """All of its grids, side by side."""
        one_grid = Board(self.rows, self.cols, self.holes, TILINGS[self.conventions.tiling])
        return one_grid.repeated(self.conventions.grids)

    @property
    def cells(self) -> list[Cell]:
        return self.board.cells

    @property
    def grid(self) -> list[str]:
        """The first grid as a .TAPA file has it: a string for each row, with a space between two tokens."""
        return [" ".join(row) for row in self.one_grid(self._tokens)]

    @property
    def _tokens(self) -> dict[Cell, str]:
        """The token of each cell that has a given or a clue."""
        tokens = {cell: COLOUR_TOKENS[is_shaded] for cell, is_shaded in self.givens.items()}
        tokens.update(self.clues)
        return tokens

    @property
    def written_layers(self) -> dict[str, Mapping[Cell, str]]:
        """The layers as a file has them, in which each grid after the first is a layer too."""
        layers: dict[str, Mapping[Cell, str]] = {}
        for grids_before, name in enumerate(self.conventions.grid_layers, 1):
            layers[name] = self._tokens_of_grid(grids_before)
        layers.update(self.layers)
        return layers

    def _tokens_of_grid(self, grids_before: int) -> dict[Cell, str]:
        """Return the tokens of one grid, with its columns counted from 1."""
        columns_before = grids_before * (self.cols + 1)
        tokens = {}
        for (row, board_col), token in self._tokens.items():
            col = board_col - columns_before
            if 1 <= col <= self.cols:
                tokens[row, col] = token
        return tokens

    @property
    def printed_clues(self) -> Mapping[Cell, str]:
        """The clues as a solver sees them. Clues that hold in all grids stand in each of them."""
        if not self.conventions.shares_clues:
            return self.clues
        board = self.board
        return {copy: text for cell, text in self.clues.items() for copy in board.copies(cell)}

    @property
    def clue_cells(self) -> list[Cell]:
        """The cells in which a setter may put a clue. If all grids have the same clues, only the first has them."""
        if self.conventions.shares_clues:
            return [(row, col) for row, col in self.cells if col <= self.cols]
        return self.cells

    @property
    def paths(self) -> dict[str, list[list[Cell]]]:
        """The paths that each parameter such as `rope` holds."""
        return {name: _paths_in(self.params[name]) for name in self.conventions.paths if name in self.params}

    @property
    def outside(self) -> dict[Extra, str]:
        """The outside clues. A side is left out unless its line has a token for every row or column."""
        clues = {}
        for side in SIDES:
            if side not in self.params:
                continue
            spots = spots_of(side, self.board)
            tokens = side_tokens(self.params[side])
            if len(spots) != len(tokens):
                continue
            for spot, token in zip(spots, tokens, strict=True):
                if token != _EMPTY:
                    clues[spot] = token
        return clues

    @property
    def given_marks(self) -> dict[Mark, bool]:
        """The marks of the line `given-marks:`, each with whether it holds. A word that is no mark is left out."""
        if GIVEN_MARKS not in self.params:
            return {}
        board = self.board
        literals = terms_in(self.params[GIVEN_MARKS])
        return dict(read_literal(text) for text in literals if not complaint(text, self.conventions.answers, board))

    @property
    def given_variables(self) -> dict[Variable, bool]:
        """The cells and marks that are given, each with whether it is shaded or holds."""
        return dict([*self.givens.items(), *self.given_marks.items()])

    @property
    def items(self) -> list[Item]:
        """The clues, the givens, the entries of the layers and the outside clues."""
        items = [clue(cell, text) for cell, text in self.clues.items()]
        items += [Item(cell, GIVEN, COLOUR_TOKENS[is_shaded]) for cell, is_shaded in self.givens.items()]
        items += [Item(location(mark), GIVEN, literal_of(mark, holds)) for mark, holds in self.given_marks.items()]
        for name, layer in self.layers.items():
            items += [Item(cell, name, text) for cell, text in layer.items()]
        items += [spot.holding(text) for spot, text in self.outside.items()]
        return items

    @property
    def has_answer(self) -> bool:
        return self.answer is not None or bool(self.answer_marks)

    @property
    def answer_shading(self) -> dict[Cell, bool]:
        """The answer as a finished grid. A cell that it leaves open has its given colour, or else is white."""
        shading = dict.fromkeys(self.cells, False)
        shading.update(self.givens)
        shading.update(self.answer or {})
        return shading

    @property
    def answer_variables(self) -> dict[Variable, bool]:
        """The cells and marks that the answer decides, each with whether it is shaded or holds."""
        shading = self.answer or {}
        return dict([*shading.items(), *self.answer_marks.items()])

    def table(self, tokens: Mapping[Cell, str], default: str = _EMPTY, hole: str = HOLE) -> list[list[str]]:
        """Lay the tokens out in the rows of the whole board. Other positions get `hole` or `default`."""
        board = self.board
        shown = dict.fromkeys(board.holes, hole)
        shown.update(tokens)
        columns = range(1, board.cols + 1)
        table = []
        for row in range(1, self.rows + 1):
            table.append([shown.get((row, col), default) for col in columns])
        return table

    def one_grid(self, tokens: Mapping[Cell, str]) -> list[list[str]]:
        """Lay the tokens out in the rows of the first grid."""
        return [row[: self.cols] for row in self.table(tokens)]

    def with_given_marks(self, marks: Mapping[Mark, bool]) -> Puzzle:
        params = {**self.params, GIVEN_MARKS: line_of(marks)}
        if not marks:
            del params[GIVEN_MARKS]
        return replace(self, params=params)

    def without_givens(self) -> Puzzle:
        return replace(self.with_given_marks({}), givens={})

    def without_answer(self) -> Puzzle:
        return replace(self, answer=None, answer_marks={})

    def with_answer(self, solution: Solution) -> Puzzle:
        """Return the puzzle with this solution as its answer. A clue's cell is part of that only if it is shaded."""
        clues = self.printed_clues
        answer = {cell: is_shaded for cell, is_shaded in solution.shading.items() if is_shaded or cell not in clues}
        marks = {Mark(mark): True for mark in solution.marks}
        return replace(self, answer=answer, answer_marks=marks)

    def adding(self, items: Iterable[Item]) -> Puzzle:
        """Return the puzzle with these items. Each replaces whatever stands at its spot."""
        editor = _Editor(self)
        for item in sorted(items):
            editor.place(item)
        return editor.result()

    def without(self, items: Iterable[Item]) -> Puzzle:
        """Return the puzzle with nothing at the spots of these items."""
        editor = _Editor(self)
        for item in items:
            editor.erase(item)
        return editor.result()

    def edited(self, clues: Mapping[Cell, str | None]) -> Puzzle:
        """Return the puzzle with these clues in their cells. None empties a cell."""
        emptied = self.without(clue(cell, "") for cell in clues)
        return emptied.adding(clue(cell, text) for cell, text in clues.items() if text)


class _Editor:
    """Changes a copy of the items of a puzzle, and then makes a new puzzle of them."""

    def __init__(self, puzzle: Puzzle) -> None:
        self._puzzle = puzzle
        self._clues = dict(puzzle.clues)
        self._givens = dict(puzzle.givens)
        self._given_marks = puzzle.given_marks
        self._layers = {name: dict(layer) for name, layer in puzzle.layers.items()}
        self._outside = puzzle.outside
        self._changed_sides: set[str] = set()

    def erase(self, item: Item) -> None:
        """Empty the spot of the item. A side or a layer that the puzzle lacks is added, empty."""
        cell, kind, value = item
        if item.is_given_mark:
            mark, _ = read_literal(value)
            self._given_marks.pop(mark, None)
        elif kind in (CLUE, GIVEN):
            self._clues.pop(cell, None)
            self._givens.pop(cell, None)
        elif kind in SIDES:
            self._outside.pop(Extra(*cell, kind), None)
            self._changed_sides.add(kind)
        else:
            layer = self._layers.setdefault(kind, {})
            layer.pop(cell, None)

    def place(self, item: Item) -> None:
        """Put the item in place of whatever stands at its spot."""
        self.erase(item)
        cell, kind, value = item
        if kind == CLUE:
            self._clues[cell] = value
        elif item.is_given_mark:
            mark, holds = read_literal(value)
            self._given_marks[mark] = holds
        elif kind == GIVEN:
            self._givens[cell] = value == COLOUR_TOKENS[True]
        elif kind in SIDES:
            self._outside[Extra(*cell, kind)] = value
        else:
            self._layers[kind][cell] = value

    def result(self) -> Puzzle:
        params = dict(self._puzzle.params)
        for side in sorted(self._changed_sides):
            tokens = [self._outside.get(spot, _EMPTY) for spot in spots_of(side, self._puzzle.board)]
            params[side] = " ".join(tokens)
        puzzle = replace(self._puzzle, clues=self._clues, givens=self._givens, params=params, layers=self._layers)
        # An unchanged line stays as it was typed, with any word in it that is still to be refused.
        if self._given_marks == puzzle.given_marks:
            return puzzle
        return puzzle.with_given_marks(self._given_marks)


@dataclass(frozen=True)
class Solution(Pictured):
    """One way to shade a puzzle, with the marks that hold if its rules have any."""

    puzzle: Puzzle = field(repr=False, compare=False)
    rows: tuple[str, ...]
    """A string for each row, with `#` for a shaded cell, `.` for a white one and `~` for a hole."""
    marks: tuple[Mark, ...] = ()

    @classmethod
    def from_line(cls, puzzle: Puzzle, line: str) -> Solution:
        """Read what the property `line` writes."""
        shading, *marks = line.split("\n")
        return cls(puzzle, tuple(shading.split("/")), tuple(map(Mark, marks)))

    @classmethod
    def from_variables(cls, puzzle: Puzzle, variables: Collection[Variable]) -> Solution:
        """Return the solution in which just these cells are shaded and just these marks hold."""
        shaded, marks = cells_and_marks(variables)
        table = puzzle.table(dict.fromkeys(shaded, "#"))
        return cls(puzzle, tuple("".join(row) for row in table), marks)

    @property
    def line(self) -> SolutionLine:
        """The solution as one string, in which tasks report it.

        It has the rows with `/` between them. Each mark follows after a line end, which no mark can contain.
        """
        shading = "/".join(self.rows)
        return SolutionLine("\n".join((shading, *self.marks)))

    @property
    def shading(self) -> dict[Cell, bool]:
        """Every cell, with whether it is shaded."""
        shading = {}
        for row, tokens in enumerate(self.rows, 1):
            for col, token in enumerate(tokens, 1):
                if token != HOLE:
                    shading[row, col] = token == "#"
        return shading

    @property
    def shaded(self) -> frozenset[Cell]:
        return frozenset(cell for cell, is_shaded in self.shading.items() if is_shaded)

    @property
    def variables(self) -> frozenset[Variable]:
        """The shaded cells and the marks."""
        return frozenset([*self.shaded, *map(Mark, self.marks)])

    def __str__(self) -> str:
        return self.line.replace("\n", " ")


def _paths_in(text: str) -> list[list[Cell]]:
    """Return the cells of each path in the value of a parameter. A word that names no cell is left out."""
    paths = []
    for words in path_words(text):
        cells = [cell_called(word) for word in words]
        paths.append([cell for cell in cells if cell])
    return paths


def side_tokens(line: str) -> list[str]:
    """Return the tokens in the value of a line such as `top: . 2 .`, whether typed or pasted from a spreadsheet."""
    tokens = re.split(r" *[,;\t] *|\s+", line.strip())
    return [_EMPTY if token in _OTHER_EMPTY_TOKENS else token for token in tokens]


def key_name(text: str) -> str:
    """Return the normal spelling of the key of a header line. `Max-Run` and `max run` are both `max_run`."""
    return re.sub(r"[\s-]+", "_", text.strip().lower())


def is_plain_name(key: str) -> bool:
    """Tell whether a key can stand in a rule without quotes, as `max_run` can."""
    return bool(re.fullmatch("[a-z][a-z0-9_]*", key))


def is_declarable(key: str) -> bool:
    """Tell whether a rule file may declare a side, a layer or a path with this key."""
    return is_plain_name(key) and key not in RESERVED_NAMES


def param_value(text: str) -> Value:
    """Return the number that the text stands for, or else the text. A fraction may have a point or a comma."""
    if re.fullmatch(r"[+-]?[0-9]{1,10}", text) and abs(int(text)) <= _LARGEST_NUMBER:
        return int(text)
    if re.fullmatch(r"[+-]?[0-9]{0,9}[.,][0-9]{1,9}", text):
        number = float(text.replace(",", "."))
        return int(number) if number.is_integer() else number
    return text


def without_empty(puzzle: Puzzle, names: Iterable[str]) -> Puzzle:
    """Return the puzzle without those of the named sides and layers that hold no item."""
    empty = set(names) - {item.kind for item in puzzle.items}
    return replace(
        puzzle,
        params={key: value for key, value in puzzle.params.items() if key not in empty},
        layers={name: layer for name, layer in puzzle.layers.items() if name not in empty},
    )
