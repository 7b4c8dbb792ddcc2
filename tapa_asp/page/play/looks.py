"""Draws each state that a player can give a cell, since a file to play has no solver to ask what the rules draw.

Nothing here sees the solution.
"""

from collections.abc import Iterator, Mapping, Sequence
from itertools import product
from typing import NamedTuple

from ...booklet.entries import Run
from ...model.board import Cell
from ...model.marks import Mark, Variable
from ...model.reports import Survey
from ...model.shapes import Illustration, Shape
from ...present.figure import Figure
from ...present.pictures import board_svg
from ...present.sketch import Sketch
from ...running.job import Job
from ...running.rule_file_tasks import IllustrateEach
from ..cell_keys import CellKeys
from .data import Look
from .results import result_of

# Cells that are this far apart are asked about together. The cells between them stay open, so that the rules draw
# only what follows from one cell.
_SPACING = 3


class _State(NamedTuple):
    """This is what the cells of a look hold."""

    is_dark: bool
    marks: Mapping[Cell, Mark] = {}
    links: Sequence[Mark] = ()


class _Probe(NamedTuple):
    """This is an answer in which some cells are in a state."""

    cells: set[Cell]
    known: dict[Variable, bool]


def looks_of(blank: Figure, survey: Survey, run: Run) -> list[Look]:
    """Return the looks of a puzzle. `blank` is its illustrated figure with no answer, and `survey` has its marks."""
    puzzle = blank.puzzle
    marks_by_cell: dict[Cell, list[Mark]] = {cell: [] for cell in puzzle.cells}
    for mark in survey.marks:
        if len(mark.cells) == 1 and mark.cells[0] in marks_by_cell:
            marks_by_cell[mark.cells[0]].append(mark)

    states = list(_states(marks_by_cell, survey))
    probes_by_state = [list(_probes(state, marks_by_cell)) for state in states]
    answers = [probe.known for probes in probes_by_state for probe in probes]
    illustrations = iter(result_of(Job(IllustrateEach(answers), puzzle), run).illustrations)

    usual_shapes = set(blank.illustration.shapes)
    looks = []
    for state, probes in zip(states, probes_by_state, strict=True):
        shapes = []
        for probe in probes:
            new_shapes = [shape for shape in next(illustrations).shapes if shape not in usual_shapes]
            shapes += [shape for shape in new_shapes if _home_of(shape) in probe.cells]
        looks.append(_look(state, shapes, blank))
    return looks


def _states(marks_by_cell: Mapping[Cell, Sequence[Mark]], survey: Survey) -> Iterator[_State]:
    """Yield the shaded state, that on a link, and then those with the first mark of each cell, the second and so on."""
    yield _State(is_dark=True)
    links = [mark for mark in survey.marks if len(mark.cells) == 2]
    if links:
        yield _State(is_dark=True, links=links)
    for position in range(max(map(len, marks_by_cell.values()))):
        chosen = {cell: marks[position] for cell, marks in marks_by_cell.items() if position < len(marks)}
        yield _State(is_dark=True, marks=chosen)
        on_white = {cell: mark for cell, mark in chosen.items() if mark.signature not in survey.shaded_marks}
        if on_white:
            yield _State(is_dark=False, marks=on_white)


def _probes(state: _State, marks_by_cell: Mapping[Cell, Sequence[Mark]]) -> Iterator[_Probe]:
    """Yield answers that between them put each cell in the state once."""
    if state.links:
        ends = {cell for link in state.links for cell in link.cells}
        yield _Probe(ends, dict.fromkeys(state.links, True))
        return
    for offset in product(range(_SPACING), repeat=2):
        cells = {(row, col) for row, col in state.marks or marks_by_cell if (row % _SPACING, col % _SPACING) == offset}
        known: dict[Variable, bool] = {}
        for cell in sorted(cells):
            known[cell] = state.is_dark
            for mark in marks_by_cell[cell]:
                known[mark] = mark == state.marks.get(cell)
        yield _Probe(cells, known)


def _home_of(shape: Shape) -> Cell | None:
    """Return the cell in whose middle a shape starts, if the shape does not leave it."""
    row, col = shape.points[0]
    if (row, col) != (int(row), int(col)):
        return None
    if any(max(abs(row - other_row), abs(col - other_col)) > 0.5 for other_row, other_col in shape.points):
        return None
    return int(row), int(col)


def _look(state: _State, shapes: Sequence[Shape], blank: Figure) -> Look:
    puzzle = blank.puzzle
    shading = {**dict.fromkeys(puzzle.cells, state.is_dark), **puzzle.givens}
    illustration = Illustration([*blank.illustration.shapes, *shapes])
    figure = blank._replace(shading=shading, illustration=illustration)
    drawn_cells = set(map(_home_of, shapes))
    keys = CellKeys(puzzle.board)
    drawn_marks = [keys.mark_on_page(mark) for cell, mark in state.marks.items() if cell in drawn_cells]
    return Look(board_svg(Sketch(figure)), state.is_dark, is_linked=bool(state.links), marks=drawn_marks)
