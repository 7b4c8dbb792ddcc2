"""Adds clues to a design, and redraws its wall round them, until it has one solution."""

from __future__ import annotations

from contextlib import suppress
from random import Random

from ..model.board import Cell, grown
from ..model.marks import cells_of
from ..solver.engine import OverBudget
from .brief import Brief
from .designing import Design, Designer

UNIQUENESS_BUDGET = 2000


def mended(design: Design, designer: Designer, brief: Brief, random: Random) -> Design | list[Cell]:
    """Or else the cells that stay open."""
    best, fewest = design, brief.draft.cells
    for rounds_left in reversed(range(len(fewest))):
        oracle, placed = brief.trial(design.clues)
        with suppress(OverBudget):
            walls = oracle.walls(2, placed, UNIQUENESS_BUDGET)
            if walls == [design.wall]:
                return design
            if len(walls) < 2:
                break
            if brief.problem.rules.erasing_only_loosens:
                designer.never_within(design)
            loose = sorted(cells_of(set(oracle.parts) - oracle.common(placed, UNIQUENESS_BUDGET).keys()))
            if len(loose) <= len(fewest):
                best, fewest = design, loose
        if not rounds_left or (redrawn := _with_new_clue(best, fewest, designer, brief, random)) is None:
            break
        design = redrawn
    return fewest


def _with_new_clue(
    design: Design, loose: list[Cell], designer: Designer, brief: Brief, random: Random
) -> Design | None:
    cells = sorted(grown(loose, 1) & (set(brief.room) - set(design.clues)))
    for reach in (1, 1, 2, 2, 2, 3, 3, 4, 6) if cells else ():
        cell = random.choice(cells)
        area = grown(brief.with_twin(cell), reach)
        if redrawn := designer.with_new_clue(design, area, cell):
            return redrawn
    return None
