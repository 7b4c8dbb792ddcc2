"""The clues that fit a cell, or a cell and its twin, as a task."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import product

from ..model.board import Cell, cell_name
from ..model.errors import InputError
from ..model.events import Event, Found
from ..model.results import Option
from ..solver.problem import Problem
from .clue_texts import clue_texts
from .first_look import FirstLook
from .symmetry import twins_of
from .trials import Trials


def options(problem: Problem, cell: Cell, symmetry: str) -> Iterator[Event]:
    puzzle, texts = problem.puzzle, clue_texts(problem)
    if cell not in puzzle.cells:
        where = "a hole" if cell in puzzle.holes else f"outside the {puzzle.rows}x{puzzle.cols} grid"
        raise InputError(f"{cell_name(cell)} is {where}. Expected a cell.")
    twin = twins_of(puzzle, symmetry).get(cell, cell)
    if twin not in puzzle.cells:
        raise InputError(f"{cell_name(cell)} has no twin under this symmetry, since that place is no cell.")
    cells = list(dict.fromkeys((cell, twin)))
    yield Found(cell=cell, twin=None if twin == cell else twin)
    yield from FirstLook(problem).events()
    trials = Trials(Problem(puzzle.edited(dict.fromkeys(cells))), dict.fromkeys(cells, texts))
    for clues in product(texts, repeat=len(cells)):
        oracle, placed = trials.placing(dict(zip(cells, clues, strict=True)))
        if walls := oracle.walls(2, placed):
            is_unique = len(walls) == 1
            forced = puzzle.cells if is_unique else oracle.common(placed).keys() & puzzle.cells
            yield Option(clues[0], "unique" if is_unique else "multiple", len(forced), *clues[1:])
