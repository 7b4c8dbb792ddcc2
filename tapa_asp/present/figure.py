"""A grid to draw, whatever the medium."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple

from ..model.board import Cell
from ..model.puzzle import Puzzle
from ..rules.files.rule_file import load_rule_file

Mark = Literal["differs", "cited", "new", "wrong"]


class Figure(NamedTuple):
    puzzle: Puzzle
    shading: Mapping[Cell, bool] = {}
    """A cell that is left out is open."""
    marks: Mapping[Cell, Mark] = {}
    labels: Mapping[Cell, str] = {}

    @property
    def colours(self) -> dict[Cell, bool]:
        return {**self.puzzle.givens, **self.shading}

    @property
    def is_whole(self) -> bool:
        """Then white needs no sign of its own."""
        return len(self.shading) == self.puzzle.rows * self.puzzle.cols


class Panel(NamedTuple):
    caption: Sequence[str]
    figure: Figure | None = None


class Section(NamedTuple):
    """All that is shown for one puzzle."""

    puzzle: Puzzle
    panels: Sequence[Panel]
    verdict: Sequence[str] = ()


def pivot_of(puzzle: Puzzle) -> float | None:
    """The columns left of the pivot, if an active rule file declares a parameter of that name."""
    for path in puzzle.rule_files:
        for parameter in load_rule_file(path).header.parameters:
            if parameter.name == "pivot":
                given = puzzle.params.get("pivot")
                value = parameter.checked(given, puzzle) if given else parameter.default_for(puzzle)
                return None if isinstance(value, str) else value
    return None
