"""A grid to draw, whatever the medium."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Literal, NamedTuple

from ..model.board import Cell
from ..model.items import Spot
from ..model.marks import Mark, Part
from ..model.puzzle import Puzzle, Solution
from ..model.shapes import Illustration
from .charts import Chart

Highlight = Literal["differs", "cited", "new", "wrong"]
Illustrate = Callable[[Puzzle, Mapping[Part, bool], bool], Illustration]
"""What the rule files draw, given what is known of the answer and whether that is all of it."""


class Figure(NamedTuple):
    puzzle: Puzzle
    shading: Mapping[Cell, bool] = {}
    """A cell that is left out is open."""
    highlights: Mapping[Spot, Highlight] = {}
    labels: Mapping[Cell, str] = {}
    marks: Mapping[Mark, bool] = {}
    illustration: Illustration = Illustration()
    heat: Mapping[Cell, float] = {}
    """For a heat map: the share of the solutions that shade each cell."""

    @classmethod
    def of(cls, solution: Solution) -> Figure:
        return cls(solution.puzzle, solution.shading, marks=dict.fromkeys(solution.marks, True))

    @property
    def colours(self) -> dict[Cell, bool]:
        return {**self.puzzle.givens, **self.shading}

    @property
    def is_whole(self) -> bool:
        """Then white needs no sign of its own."""
        return len(self.shading) == (board := self.puzzle.board).rows * board.cols - len(board.holes)

    def illustrated(self, illustrate: Illustrate) -> Figure:
        known: dict[Part, bool] = dict([*self.colours.items(), *self.marks.items()])
        return self._replace(illustration=illustrate(self.puzzle, known, self.is_whole))


class Panel(NamedTuple):
    caption: Sequence[str]
    figure: Figure | None = None
    chart: Chart | None = None
    """Only in pictures."""


class Section(NamedTuple):
    """All that is shown for one puzzle."""

    puzzle: Puzzle
    panels: Sequence[Panel]
    verdict: Sequence[str] = ()

    def illustrated(self, illustrate: Illustrate) -> Section:
        return self._replace(panels=illustrated(self.panels, illustrate))


def illustrated(panels: Iterable[Panel], illustrate: Illustrate) -> list[Panel]:
    return [panel._replace(figure=panel.figure and panel.figure.illustrated(illustrate)) for panel in panels]
