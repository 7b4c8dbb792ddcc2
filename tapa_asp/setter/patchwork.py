"""Designs a wall piece by piece, where a random one for the whole grid is too hard to find."""

from __future__ import annotations

from collections.abc import Collection
from contextlib import suppress
from functools import partial
from random import Random

from ..model.board import Cell, Extra, distance, grown
from ..model.marks import cells_of
from ..model.results import Wishes
from ..solver.engine import OverBudget
from ..solver.problem import Problem
from ..solver.questions import Oracle
from .brief import Brief
from .clue_texts import clue_texts
from .designing import Design, Designer, texts_matter
from .mending import mended
from .windows import is_large, tiles, window

# Each piece grounds the whole grid once more, so a large grid gets large ones.
_SIDE, _SIDE_IF_LARGE = 6, 16
_BUDGET = 20_000
# How far from a cell the wishes of tools/design.lp look, apart from those about the edge.
_WISH_REACH = 5
# So few texts fit only some rings, and a small piece is quick to draw with them.
_FEW_TEXTS = 16
# Rounds of mending without a new best, after which a fresh start is the better bet.
_PATIENCE = 25


def suits(brief: Brief) -> bool:
    """A window holds no marks, and knows nothing of places or of a limit on all clues."""
    is_plain = brief.places is None and brief.wishes.max_clues is None and not brief.marks
    return is_plain and not brief.draft.conventions.answers and len(brief.room) > 2 * _SIDE**2


class Patchwork:
    def __init__(self, brief: Brief, random: Random) -> None:
        self._brief, self._random = brief, random
        self._undrawn: set[Cell] = set()
        self._side = _SIDE_IF_LARGE if is_large(brief.draft) else _SIDE
        self._with_texts = (
            self._side == _SIDE and texts_matter(brief.problem) and len(clue_texts(brief.problem)) <= _FEW_TEXTS
        )

    def design(self, rough: Design | None) -> Design | None:
        """With one solution. It is redrawn from a rough design, or else from any wall without clues."""
        brief = self._brief
        with suppress(OverBudget):
            if rough:
                design = self._unique(self._drawn(rough, fills_grid=True))
            elif wall := Oracle(brief.problem.ground(), brief.draft).wall(budget=_BUDGET):
                design = self._unique(self._drawn(Design(wall, {}), fills_grid=False))
            else:
                return None
            # The piece with the twin of a draft's clue may have failed.
            twins = {brief.twins.get(cell, cell) for cell in brief.draft.clues}
            if design and twins <= {*brief.draft.clues, *design.clues}:
                return design
        return None

    def _drawn(self, design: Design, fills_grid: bool) -> Design:
        """Outwards from a shaded cell, so that each piece can join the wall."""
        brief, (row, col) = self._brief, min(cells_of(design.wall))
        pieces = sorted(tiles(brief.draft, self._side), key=lambda p: min(abs(r - row) + abs(c - col) for r, c in p))
        self._undrawn = set(brief.draft.cells)
        # Twins can be drawn together only once the wall reaches both.
        if not (brief.twins and fills_grid):
            for piece in pieces:
                design = self._with_piece(design, piece, "none")
        if brief.twins:
            design = design if fills_grid else Design(design.wall, {})
            for piece in (piece for piece in pieces if min(piece) <= brief.twins[min(piece)]):
                design = self._with_piece(design, piece, brief.wishes.symmetry)
        if brief.problem.rules.placeables:
            design = self._redrawn(design, (), "none") or design
        return design

    def _with_piece(self, design: Design, piece: list[Cell], symmetry: str) -> Design:
        """If its neighbours leave it no room, more of them is redrawn with it."""
        self._undrawn -= grown(self._with_twins(piece, symmetry), 1)
        attempts = (self._redrawn(design, grown(piece, reach), symmetry) for reach in (1, 2, 3))
        return next(filter(None, attempts), design)

    def _unique(self, design: Design) -> Design | None:
        loose, waited = self._loose(design), 0
        while loose and (waited := waited + 1) <= _PATIENCE:
            nearest = sorted(loose, key=partial(distance, self._random.choice(loose)))[: self._side**2 // 3]
            area = grown(nearest, self._random.choice((1, 2, 2)))
            redrawn = self._redrawn(design, area, self._brief.wishes.symmetry, mends=True)
            if redrawn and len(now := self._loose(redrawn)) <= len(loose):
                design, loose, waited = redrawn, now, waited if len(now) == len(loose) else 0
        return None if loose else design

    def _loose(self, design: Design) -> list[Cell]:
        oracle, placed = self._brief.trial(design.clues)
        if oracle.walls(2, placed, _BUDGET) == [design.wall]:
            return []
        return sorted(cells_of(set(oracle.parts) - oracle.common(placed, _BUDGET).keys()))

    def _redrawn(self, design: Design, cells: Collection[Cell], symmetry: str, mends: bool = False) -> Design | None:
        """Without any cells, it gets its outside clues and marks."""
        area = self._with_twins(cells, symmetry)
        kept = {spot: text for spot, text in design.clues.items() if isinstance(spot, Extra) or spot not in area}
        puzzle = window(Problem(self._brief.written(kept)), design.wall, area)
        brief = Brief(Problem(puzzle), Wishes(symmetry, finishes=True), self._themed_near(area))
        designer = Designer(brief, self._random, self._with_texts, with_extras=not cells)
        found = designer.modest()
        if found and mends and isinstance(better := mended(found, designer, brief, self._random), Design):
            found = better
        return found and Design(found.wall, kept | found.clues)

    def _with_twins(self, cells: Collection[Cell], symmetry: str) -> set[Cell]:
        twins = self._brief.twins if symmetry != "none" else {}
        return {*cells, *(twins[cell] for cell in cells if cell in twins)}

    def _themed_near(self, area: set[Cell]) -> set[Cell]:
        """A later piece can still fill what is not drawn yet."""
        draft = self._brief.draft
        edge = {(row, col) for row, col in draft.cells if row in (1, draft.rows) or col in (1, draft.cols)}
        return self._brief.themed | (self._undrawn & (edge | grown(area, _WISH_REACH)))
