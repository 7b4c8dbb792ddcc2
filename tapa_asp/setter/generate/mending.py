"""Adds clues to a design, and redraws its wall round them, until it has one solution."""

from contextlib import suppress
from random import Random

from ...model.board import Cell
from ...rules.shortcuts import Shortcut
from ...solver.engine import OverBudget
from .designing import Designer
from .draft import Design, Draft

UNIQUENESS_BUDGET = 2000


def mended(design: Design, designer: Designer, draft: Draft, random: Random) -> Design | list[Cell]:
    """Or else the cells that stay open."""
    best, fewest = design, draft.puzzle.cells
    for rounds_left in reversed(range(len(fewest))):
        trial = draft.trials.placing(design.items)
        with suppress(OverBudget):
            walls = trial.walls(2, UNIQUENESS_BUDGET)
            if walls == [design.wall]:
                return design
            if len(walls) < 2:
                break
            if draft.problem.allows(Shortcut.LOOSENING):
                designer.never_within(design)
            loose = trial.oracle.open_cells(trial.assumptions, UNIQUENESS_BUDGET)
            if len(loose) <= len(fewest):
                best, fewest = design, loose
        if not rounds_left or (redrawn := _with_new_clue(best, fewest, designer, draft, random)) is None:
            break
        design = redrawn
    return fewest


def _with_new_clue(
    design: Design, loose: list[Cell], designer: Designer, draft: Draft, random: Random
) -> Design | None:
    cells = sorted(
        draft.board.grown(draft.board.in_all_grids(loose)).intersection(draft.room).difference(design.by_spot)
    )
    for reach in (1, 1, 2, 2, 2, 3, 3, 4, 6) if cells else ():
        cell = random.choice(cells)
        if redrawn := designer.with_new_clue(design, draft.board.grown(draft.with_twin(cell), reach), cell):
            return redrawn
    return None
