"""These values say what is to be shown, whether in a terminal or in a picture."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Literal, NamedTuple

from ..model.board import Cell
from ..model.items import Spot
from ..model.marks import Mark, Variable
from ..model.puzzle import Puzzle, Solution
from ..model.shapes import Illustration
from .charts import Chart
from .windows import Window

Highlight = Literal["differs", "cited", "new", "wrong", "look", "supposed"]
"""In a hint, `look` is for the cells to look at, and `supposed` for those that a case decides."""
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
    chain: Mapping[Cell, Sequence[int]] = {}
    """The case of a hint has for some cells the numbers of the steps that decide them."""
    window: Window | None = None
    """With a window, only that part is drawn, and its rows and columns are numbered."""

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

    @property
    def is_cropped(self) -> bool:
        return self.window not in (None, Window.whole(self.puzzle.board))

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
    heading: str = ""
    cases: Sequence[Panel] = ()
    """These belong to it, as the cases of a hint's step do."""

    def with_cases(self) -> Iterator[Panel]:
        """Yield the panel, and then each of its cases with theirs."""
        yield self
        for case in self.cases:
            yield from case.with_cases()


class Section(NamedTuple):
    """This is all that is shown for one puzzle."""

    puzzle: Puzzle
    panels: Sequence[Panel]
    verdict: Sequence[str] = ()
    legend: str = ""
    """A page says this of the colours in its pictures."""

    def illustrated(self, illustrate: Illustrate) -> Section:
        return self._replace(panels=illustrated(self.panels, illustrate))


def highlighted(spots: Iterable[Spot], highlight: Highlight) -> dict[Spot, Highlight]:
    return dict.fromkeys(spots, highlight)


def illustrated(panels: Iterable[Panel], illustrate: Illustrate) -> list[Panel]:
    """Return the panels with what the rule files draw on their figures."""
    found = []
    for panel in panels:
        figure = panel.figure.illustrated(illustrate) if panel.figure else None
        found.append(panel._replace(figure=figure, cases=illustrated(panel.cases, illustrate)))
    return found
