"""Adds clues to a design, and redraws its wall round them, until it has one solution."""

from contextlib import suppress
from random import Random
from typing import NamedTuple

from ...model.board import Cell
from ...rules.properties import Property
from ...solver.clues.queries import Queries
from ...solver.grounding import OverBudget
from .designing import Designer
from .draft import Design, Draft

UNIQUENESS_BUDGET = 2000
_CELLS_PER_TRY = 50


class Mended(NamedTuple):
    design: Design
    loose: list[Cell]
    """The cells that stay open."""


def mended(
    design: Design, designer: Designer, draft: Draft, random: Random, queries: Queries, patience: int | None = None
) -> Mended:
    """The best that it came to. It gives up after `patience` rounds without a new best."""
    best, waited = Mended(design, draft.puzzle.cells), 0
    # The larger the grid, the more is lost by a fresh start.
    tries = 1 if patience else max(len(draft.puzzle.cells) // _CELLS_PER_TRY, 1)
    for rounds_left in reversed(range(len(draft.puzzle.cells))):
        query, waited = queries.placing(design.items), waited + 1
        with suppress(OverBudget):
            walls = query.solutions(2, UNIQUENESS_BUDGET)
            if walls == [design.wall]:
                return Mended(design, [])
            if len(walls) < 2:
                break
            if draft.problem.may_assume(Property.MONOTONE):
                designer.never_within(design)
            if loose := query.solver.open_cells(design.wall, len(best.loose), query.assumptions, UNIQUENESS_BUDGET):
                best, waited = Mended(design, loose), waited if len(loose) == len(best.loose) else 0
        attempts = (_with_new_clue(*best, designer, draft, random) for _ in range(tries))
        if not rounds_left or waited == patience or not (redrawn := next(filter(None, attempts), None)):
            break
        design = redrawn
    return best


def _with_new_clue(
    design: Design, loose: list[Cell], designer: Designer, draft: Draft, random: Random
) -> Design | None:
    cells = sorted(
        draft.board.grown(draft.board.in_all_grids(loose)).intersection(draft.room).difference(design.by_spot)
    )
    for reach in (1, 1, 2, 2, 3, 4) if cells else ():
        cell = random.choice(cells)
        area = draft.board.grown(draft.with_twin(cell), reach)
        if redrawn := designer.with_new_clue(design, area, cell):
            return redrawn
    return None
