"""`options`: the clues that fit a cell, or a cell and its twin."""

from collections.abc import Iterator
from itertools import product

from ..model.board import Cell, cell_name
from ..model.errors import InputError
from ..model.events import Added, Event, Found
from ..model.items import clue
from ..model.reports import Option
from ..solver.clues.queries import queries_for
from ..solver.problem import Problem
from ..solver.solving import first_look
from .clue_texts import are_read_off, clue_texts
from .true_clues import TrueClues


def options(problem: Problem, cell: Cell, symmetry: str = "none") -> Iterator[Event]:
    puzzle, texts = problem.puzzle, clue_texts(problem)
    if cell in puzzle.cells and puzzle.conventions.shares_clues:
        cell = puzzle.board.copies(cell)[0]
    if cell not in puzzle.cells:
        where = "a hole" if cell in puzzle.board.holes else f"outside the {puzzle.rows}x{puzzle.cols} grid"
        raise InputError(f"{cell_name(cell)} is {where}. Expected a cell.")
    twin = puzzle.board.twins(symmetry).get(cell, cell)
    if twin not in puzzle.cells:
        raise InputError(f"{cell_name(cell)} has no twin under this symmetry, since that place is no cell.")
    yield Found(cell=cell, twin=None if twin == cell else twin)
    yield from first_look(problem)
    places = list(dict.fromkeys((cell, twin)))
    true = TrueClues(problem, places) if are_read_off(problem) else None
    candidates = [[clue(x, text) for text in (sorted(set(true.texts(x, places))) if true else texts)] for x in places]
    queries = queries_for(problem, [item for items in candidates for item in items])
    for items in product(*candidates):
        if walls := (query := queries.placing(items)).solutions(2):
            problem.adding(items).refuse_faults()
            is_unique, (own, *other) = len(walls) == 1, (item.value for item in items)
            forced = puzzle.cells if is_unique else query.solver.common(query.assumptions).keys() & puzzle.cells
            yield Added("options", Option(own, "unique" if is_unique else "multiple", len(forced), *other))
