"""A puzzle, and a solution to one."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import product
from typing import NamedTuple

from .board import Cell
from .errors import InputError, Place, short_name

LONGEST_SIDE = 100
INFO_KEYS = ("title", "author", "source", "date", "difficulty", "comment")
MARKS = {True: "#", False: "+"}

Value = int | float | str


class Origin(NamedTuple):
    """Where a puzzle came from, and what was said while reading it."""

    source: str = "<text>"
    position: int = 1
    line: int = 1
    key_places: Mapping[str, Place] = {}
    warnings: tuple[str, ...] = ()
    notes: tuple[str, ...] = ()
    one_of_many: bool = False

    def place(self, key: str = "") -> Place:
        return self.key_places.get(key) or Place(self.source, self.line)

    @property
    def label(self) -> str:
        return short_name(self.source) + (f" #{self.position}" if self.one_of_many else "")


@dataclass(frozen=True)
class Puzzle:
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

    @property
    def title(self) -> str | None:
        return self.info.get("title")

    @property
    def cells(self) -> list[Cell]:
        return list(product(range(1, self.rows + 1), range(1, self.cols + 1)))

    @property
    def grid(self) -> list[str]:
        """A string per row, in .TAPA tokens one space apart."""
        tokens = {**{cell: MARKS[shaded] for cell, shaded in self.givens.items()}, **self.clues}
        return [" ".join(row) for row in self.table(tokens)]

    @property
    def answer_shading(self) -> dict[Cell, bool]:
        """The answer as a finished grid: open cells are white, and givens need not be repeated."""
        return {**dict.fromkeys(self.cells, False), **self.givens, **(self.answer or {})}

    def table(self, tokens: Mapping[Cell, str], default: str = ".") -> list[list[str]]:
        columns = range(1, self.cols + 1)
        return [[tokens.get((row, col), default) for col in columns] for row in range(1, self.rows + 1)]

    def _repr_svg_(self) -> str:
        from ..present.pictures import notebook_svg

        return notebook_svg(self)


@dataclass(frozen=True)
class Solution:
    """One shading: a string per row, with `#` for shaded and `.` for white."""

    puzzle: Puzzle = field(repr=False, compare=False)
    rows: tuple[str, ...]

    @classmethod
    def from_line(cls, puzzle: Puzzle, line: str) -> Solution:
        return cls(puzzle, tuple(line.split("/")))

    @classmethod
    def from_shaded(cls, puzzle: Puzzle, shaded: frozenset[Cell]) -> Solution:
        return cls(puzzle, tuple("".join(row) for row in puzzle.table(dict.fromkeys(shaded, "#"))))

    @property
    def shading(self) -> dict[Cell, bool]:
        return {(r, c): mark == "#" for r, row in enumerate(self.rows, 1) for c, mark in enumerate(row, 1)}

    @property
    def shaded(self) -> frozenset[Cell]:
        return frozenset(cell for cell, shaded in self.shading.items() if shaded)

    def __str__(self) -> str:
        return "/".join(self.rows)

    def _repr_svg_(self) -> str:
        from ..present.pictures import notebook_svg

        return notebook_svg(self)


def check_size(rows: int, cols: int, place: Place | None) -> None:
    if not (1 <= rows <= LONGEST_SIDE and 1 <= cols <= LONGEST_SIDE):
        raise InputError(
            f"the grid is {rows}x{cols}. Sizes go from 1x1 to the limit of {LONGEST_SIDE}x{LONGEST_SIDE}.",
            place,
        )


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
