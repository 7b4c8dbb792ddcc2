"""These values say what is to be shown, whether in a terminal or in a picture."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Literal, NamedTuple

from ..model.board import Cell
from ..model.items import Spot
from ..model.marks import Mark, Variable
from ..model.puzzle import Puzzle, Solution
from ..model.shapes import Illustration
from .charts import Chart

Highlight = Literal["differs", "cited", "new", "wrong"]
Illustrate = Callable[[Puzzle, Mapping[Variable, bool], bool], Illustration]
"""This returns what the rule files draw, given what is known of the answer and whether that is all of it."""


class Figure(NamedTuple):
    """This is one grid: a puzzle with as much of an answer as is known, and what is drawn over it."""

    puzzle: Puzzle
    shading: Mapping[Cell, bool] = {}
    """A cell that is left out is open."""
    highlights: Mapping[Spot, Highlight] = {}
    labels: Mapping[Cell, str] = {}
    """These are the texts of `--show`, or the numbers of a heat map."""
    marks: Mapping[Mark, bool] = {}
    illustration: Illustration = Illustration()
    heat: Mapping[Cell, float] = {}
    """A heat map has for each cell the share of the solutions that shade it."""

    @classmethod
    def of(cls, solution: Solution) -> Figure:
        return cls(solution.puzzle, solution.shading, marks=dict.fromkeys(solution.marks, True))

    @property
    def colours(self) -> dict[Cell, bool]:
        """Return whether each known cell is shaded, with the givens."""
        return {**self.puzzle.givens, **self.shading}

    @property
    def is_whole(self) -> bool:
        """Tell whether no cell is open, in which case a white cell needs no sign of its own."""
        board = self.puzzle.board
        return len(self.shading) == board.rows * board.cols - len(board.holes)

    def illustrated(self, illustrate: Illustrate) -> Figure:
        """Return the figure with what the rule files draw on it."""
        known: dict[Variable, bool] = dict(self.colours.items())
        known.update(self.marks.items())
        return self._replace(illustration=illustrate(self.puzzle, known, self.is_whole))


class Panel(NamedTuple):
    """This is a caption with a grid or a chart, or with neither."""

    caption: Sequence[str]
    figure: Figure | None = None
    chart: Chart | None = None
    """Only pictures show it."""


class Section(NamedTuple):
    """This is all that is shown for one puzzle."""

    puzzle: Puzzle
    panels: Sequence[Panel]
    verdict: Sequence[str] = ()

    def illustrated(self, illustrate: Illustrate) -> Section:
        return self._replace(panels=illustrated(self.panels, illustrate))


def illustrated(panels: Iterable[Panel], illustrate: Illustrate) -> list[Panel]:
    """Return the panels with what the rule files draw on their figures."""
    found = []
    for panel in panels:
        if panel.figure:
            found.append(panel._replace(figure=panel.figure.illustrated(illustrate)))
        else:
            found.append(panel)
    return found
