"""Suggests a clue for a puzzle with several solutions.

It picks a few cells near which the solutions differ, and tries each candidate clue in them. The first clue that leaves
just one solution settles the puzzle. Failing that, the first clue that leaves fewer solutions narrows it down.
"""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from itertools import islice

from ...model.board import Cell
from ...model.items import Item, clue
from ...model.marks import Variable, cells_of
from ...model.reports import Suggestion
from ...solver.clues.open_grid import Query
from ...solver.clues.queries import Queries, queries_for
from ...solver.grounding import OverBudget
from ...solver.incremental import AnswerSet
from ...solver.problem import Problem
from ..clue_texts import are_read_off, clue_texts
from ..true_clues import TrueClues

# A suggestion is only an extra of the report, so all of these keep it quick.
_MOST_CELLS = 10
_MOST_TRUE_CLUES_PER_CELL = 20
_CONFLICTS_PER_QUERY = 300
_CONFLICTS_PER_TRUE_CLUE = 3000
# Once a clue that narrows is in hand, the search for one that settles ends after so many candidates.
_ENOUGH_CANDIDATES = 80
# Where the numbers of solutions are compared, the count stops here.
_MOST_COUNTED = 200


def suggest(problem: Problem, common: Mapping[Variable, bool], solutions: Sequence[AnswerSet]) -> Suggestion | None:
    """Return a clue that leaves fewer solutions, and if possible just one. Return None if none is found.

    `solutions` are two or more of the puzzle's solutions, and `common` has the values that all of them share.
    """
    candidates = _candidates(problem, _promising_cells(problem, common, solutions))
    queries = queries_for(problem, candidates)
    narrowing = None
    for number, item in enumerate(candidates):
        with suppress(OverBudget):
            query = queries.placing([item])
            count = len(query.solutions(2, _CONFLICTS_PER_QUERY))
            if count == 1:
                return Suggestion(item.cell, item.value, settles=True)
            if count > 1 and narrowing is None and _narrows(query, queries, common, solutions):
                narrowing = Suggestion(item.cell, item.value, settles=False)
        if narrowing and number >= _ENOUGH_CANDIDATES:
            break
    return narrowing


def _narrows(query: Query, queries: Queries, common: Mapping[Variable, bool], solutions: Sequence[AnswerSet]) -> bool:
    """Tell whether the clue that `query` places leaves fewer solutions than the puzzle has."""
    if queries.is_monotone:
        return not all(query.allows(solution) for solution in solutions)
    # Under these rules a new clue may let solutions in as well, so it is not enough that it rules one out.
    before = len(queries.placing(()).solutions(_MOST_COUNTED, _CONFLICTS_PER_QUERY))
    after = len(query.solutions(_MOST_COUNTED, _CONFLICTS_PER_QUERY))
    if after < before:
        return True
    if before < _MOST_COUNTED:
        return False
    # There are too many to count. The clue helps if it fixes more than its own cell.
    common_after = query.solver.common(query.assumptions, _CONFLICTS_PER_QUERY)
    return len(common_after) > len(common) + 1


def _candidates(problem: Problem, cells: Sequence[Cell]) -> list[Item]:
    """Return the clues to try in these cells, in the order to try them."""
    if are_read_off(problem):
        return _true_candidates(problem, cells)
    # A 0 is the dullest clue, so it comes last in each cell.
    texts = sorted(clue_texts(problem), key=lambda text: text == "0")
    return [clue(cell, text) for cell in cells for text in texts]


def _true_candidates(problem: Problem, cells: Sequence[Cell]) -> list[Item]:
    """Return some clues for each cell that are true in a solution."""
    true_clues = TrueClues(problem, cells)
    candidates = []
    for cell in cells:
        texts = true_clues.texts(cell, [cell], _CONFLICTS_PER_TRUE_CLUE)
        with suppress(OverBudget):
            for text in islice(texts, _MOST_TRUE_CLUES_PER_CELL):
                candidates.append(clue(cell, text))
    return list(dict.fromkeys(candidates))


def _promising_cells(problem: Problem, common: Mapping[Variable, bool], solutions: Sequence[AnswerSet]) -> list[Cell]:
    """Return the best cells for a new clue.

    First come those where a clue can tell two solutions apart, and among equals those with most open cells round them.
    """
    puzzle = problem.puzzle
    differing = cells_of(solutions[0] ^ solutions[1])
    open_cells = {cell for cell in puzzle.cells if cell not in common}

    def promise(cell: Cell) -> tuple[bool, int]:
        around = puzzle.board.around(cell)
        is_ever_white = any(cell not in solution for solution in solutions)
        tells_apart = is_ever_white and not differing.isdisjoint(around)
        return tells_apart, len(open_cells.intersection(around))

    cells = [cell for cell in puzzle.clue_cells if cell not in puzzle.clues and cell not in puzzle.givens]
    if problem.rules.keeps_clues_white:
        always_shaded = {variable for variable, holds in common.items() if holds}
        cells = [cell for cell in cells if cell not in always_shaded]
    return sorted(cells, key=promise, reverse=True)[:_MOST_CELLS]
