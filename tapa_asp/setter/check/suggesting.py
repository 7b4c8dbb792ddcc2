"""A clue that would narrow down a puzzle with several solutions."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from itertools import islice

from ...model.board import Cell
from ...model.items import Item, clue
from ...model.marks import Variable, cells_of
from ...model.reports import Suggestion
from ...solver.clues.open_grid import Query
from ...solver.clues.queries import queries_for
from ...solver.grounding import OverBudget
from ...solver.incremental import AnswerSet
from ...solver.problem import Problem
from ..clue_texts import are_read_off, clue_texts
from ..true_clues import TrueClues

_CELLS_TRIED, _TRUE_CLUES_TRIED = 10, 20
# Once a clue that narrows is in hand, the search for one that settles ends after so many trials.
_TRIALS = 80
_BUDGET = 300
_MOST_COUNTED = 200


def suggest(problem: Problem, common: Mapping[Variable, bool], walls: Sequence[AnswerSet]) -> Suggestion | None:
    """A clue that leaves fewer solutions, and if possible just one."""
    candidates = _candidates(problem, _promising_cells(problem, common, walls))
    queries = queries_for(problem, candidates)

    def narrows(query: Query) -> bool:
        solver, added = query
        if queries.is_monotone:
            return not all(map(query.allows, walls))
        # Here a new clue may let in solutions as well, so compare: by their number, or else by the cells they fix.
        before, after = (len(x.solutions(_MOST_COUNTED, _BUDGET)) for x in (queries.placing(()), query))
        return after < before or (before == _MOST_COUNTED and len(solver.common(added, _BUDGET)) > len(common) + 1)

    best = None
    for number, item in enumerate(candidates):
        with suppress(OverBudget):
            found = len((query := queries.placing([item])).solutions(2, _BUDGET))
            if found == 1:
                return Suggestion(item.cell, item.value, settles=True)
            if found and not best and narrows(query):
                best = Suggestion(item.cell, item.value, settles=False)
        if best and number >= _TRIALS:
            break
    return best


def _candidates(problem: Problem, cells: Sequence[Cell]) -> list[Item]:
    if not are_read_off(problem):
        texts = sorted(clue_texts(problem), key=lambda text: text == "0")
        return [clue(cell, text) for cell in cells for text in texts]
    true, found = TrueClues(problem, cells), list[Item]()
    for cell in cells:
        with suppress(OverBudget):
            found += (clue(cell, text) for text in islice(true.texts(cell, [cell], 10 * _BUDGET), _TRUE_CLUES_TRIED))
    return list(dict.fromkeys(found))


def _promising_cells(problem: Problem, common: Mapping[Variable, bool], walls: Sequence[AnswerSet]) -> list[Cell]:
    """Free cells that can be white, with as many open cells round them as possible."""
    puzzle, differing = problem.puzzle, cells_of(walls[0] ^ walls[1])
    open_cells, around = {cell for cell in puzzle.cells if cell not in common}, puzzle.board.around

    def promise(cell: Cell) -> tuple[bool, int]:
        tells_apart = not differing.isdisjoint(around(cell)) and not all(cell in wall for wall in walls)
        return tells_apart, len(open_cells.intersection(around(cell)))

    free = [cell for cell in puzzle.clue_cells if cell not in puzzle.clues and cell not in puzzle.givens]
    may_be_shaded = not problem.rules.keeps_clues_white
    return sorted((c for c in free if may_be_shaded or not common.get(c)), key=promise, reverse=True)[:_CELLS_TRIED]
