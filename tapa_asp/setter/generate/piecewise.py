"""Designs a wall piece by piece, where a random one for the whole grid is too hard to find."""

from collections import Counter
from collections.abc import Collection, Iterator
from contextlib import suppress
from functools import partial
from random import Random
from statistics import fmean

from ...model.board import Cell
from ...model.marks import cells_of
from ...model.results import GeneratorOptions
from ...rules.properties import Property
from ...rules.shortcuts import Shortcuts, shortcuts_for
from ...solver.clues.adding import is_large
from ...solver.clues.queries import queries_for
from ...solver.grounding import OverBudget
from ..clue_texts import are_read_off, clue_texts
from ..windows import REACH, tiles, window
from .designing import Designer, texts_matter
from .draft import Design, Draft
from .mending import Mended, mended

# Each piece grounds the whole grid once more, so a large grid gets large ones.
_SIDE, _SIDE_IF_LARGE = 6, 16
_BUDGET = 20_000
# So few texts fit only some rings, and a small piece is quick to draw with them.
_FEW_TEXTS = 16
# Rounds of mending without a new best, after which a fresh start is the better bet.
_PATIENCE = 25
# The same within a piece, and when it is first drawn.
_PIECE_PATIENCE, _FIRST_PATIENCE = 8, 3
_ROUNDS_PER_REACH = 4
_EVEN, _HOPELESS = 0.08, 0.9


def suits(draft: Draft) -> bool:
    """A window holds no marks, and knows nothing of places, of a design or of a limit on all clues."""
    is_plain = draft.places is None and draft.wishes.max_clues is None and not draft.answer
    is_plain = is_plain and not draft.wishes.design and draft.board.grids == 1
    return is_plain and not draft.puzzle.conventions.answers and len(draft.room) > 2 * _SIDE**2


def _is_small(draft: Draft) -> bool:
    return len(draft.puzzle.cells) <= (2 * _SIDE) ** 2


class PiecewiseDesigner:
    def __init__(self, draft: Draft, random: Random) -> None:
        self._draft, self._board, self._random = draft, draft.board, random
        self._undrawn: set[Cell] = set()
        self._luck = Counter[int]()
        self._side = _SIDE_IF_LARGE if is_large(draft.puzzle) else _SIDE
        rules, may_assume = draft.problem.rules, draft.problem.may_assume
        only_forbids = may_assume(Property.DERIVABLE_CLUES) and not rules.changes - {"drawing", "bad_input"}
        # A rule about a whole line holds a piece tight only while all else is fixed, so the classic rules judge it.
        has_few_clues = only_forbids and not (may_assume(Property.MONOTONE) or _is_small(draft))
        self._classic = shortcuts_for(()) if has_few_clues else None
        self._with_texts = (
            self._side == _SIDE
            and not are_read_off(draft.problem)
            and texts_matter(draft.problem)
            and len(clue_texts(draft.problem)) <= _FEW_TEXTS
        )

    def most_even(self, rough: Iterator[Design]) -> Design | None:
        """Under a rule that counts, a piece that is redrawn stays about as dark as it was. Half shaded is best."""
        pieces, tried = tiles(self._draft.puzzle, self._side), dict[Design, float]()
        for design in rough:
            tried[design] = fmean(abs(len(design.wall.intersection(piece)) / len(piece) - 0.5) for piece in pieces)
            if tried[design] <= _EVEN or _is_small(self._draft):
                break
        return min(tried, key=tried.__getitem__, default=None)

    def design(self, rough: Design | None) -> Design | None:
        """With one solution. It is redrawn from a rough design, or else from any wall without clues."""
        draft = self._draft
        with suppress(OverBudget):
            if rough:
                design = self._unique(self._drawn(rough, fills_grid=True))
            elif walls := draft.problem.solver().solutions(1, budget=_BUDGET):
                design = self._unique(self._drawn(Design(walls[0], frozenset()), fills_grid=False))
            else:
                return None
            # The piece with the twin of a draft's clue may have failed.
            twins = {draft.twins.get(cell, cell) for cell in draft.puzzle.clues}
            if design and twins <= {*draft.puzzle.clues, *design.by_spot}:
                return design
        return None

    def _drawn(self, design: Design, fills_grid: bool) -> Design:
        """Outwards from a shaded cell, so that each piece can join the wall."""
        draft, (row, col) = self._draft, min(cells_of(design.wall))
        pieces = sorted(tiles(draft.puzzle, self._side), key=lambda p: min(abs(r - row) + abs(c - col) for r, c in p))
        self._undrawn = set(draft.puzzle.cells)
        # Twins can be drawn together only once the wall reaches both.
        if not (draft.twins and fills_grid):
            for piece in pieces:
                design = self._with_piece(design, piece, "none")
        if draft.twins:
            design = design if fills_grid else Design(design.wall, frozenset())
            for piece in (piece for piece in pieces if min(piece) <= draft.twins[min(piece)]):
                design = self._with_piece(design, piece, draft.wishes.symmetry)
        if draft.problem.rules.placeables:
            design = self._redrawn(design, (), "none") or design
        return design

    def _with_piece(self, design: Design, piece: list[Cell], symmetry: str) -> Design:
        """If its neighbours leave it no room, more of them is redrawn with it."""
        self._undrawn -= self._board.grown(self._with_twins(piece, symmetry))
        areas = (self._board.grown(piece, reach) for reach in (1, 2, 3))
        attempts = (self._redrawn(design, area, symmetry, self._classic, _FIRST_PATIENCE) for area in areas)
        return next(filter(None, attempts), design)

    def _unique(self, design: Design) -> Design | None:
        """Pieces are redrawn for as long as that helps. It takes the whole grid to mend what is tied to far cells."""
        draft, everywhere = self._draft, self._draft.puzzle.cells
        loose = everywhere if (found := self._loose(design, len(everywhere))) is None else found
        # A designer of the whole grid would be slow on a large one, and would draw outside clues and other extras anew.
        if is_large(draft.puzzle) or draft.problem.rules.placeables:
            design, loose = self._by_pieces(design, loose, _PATIENCE)
            return None if loose else design
        # With nearly all cells open, or too hard to find, a fresh start is quicker.
        if len(loose) > _HOPELESS * len(everywhere):
            return None
        design, loose = self._by_pieces(design, loose, _ROUNDS_PER_REACH - 1)
        if loose:
            designer = Designer(draft, self._random, self._with_texts, with_extras=False, is_piece=True)
            design, loose = mended(design, designer.without_wishes(), draft, self._random, draft.queries, _PATIENCE)
        return None if loose else design

    def _by_pieces(self, design: Design, loose: list[Cell], patience: int) -> Mended:
        waited = 0
        while loose and (waited := waited + 1) <= patience:
            nearest = sorted(loose, key=partial(self._board.distance, self._random.choice(loose)))[: self._side**2 // 3]
            area = self._board.grown(nearest, self._random.choice((1, 2, 2)) + min(waited // _ROUNDS_PER_REACH, 2))
            judge = self._classic if self._classic and waited > 1 else self._draft.problem.shortcuts
            redrawn = self._redrawn(design, area, self._draft.wishes.symmetry, judge, _PIECE_PATIENCE)
            if redrawn and (now := self._loose(redrawn, len(loose))) is not None:
                design, loose, waited = redrawn, now, waited if len(now) == len(loose) else 0
        return Mended(design, loose)

    def _loose(self, design: Design, most: int) -> list[Cell] | None:
        """None if they are too many, or hard to find."""
        query = self._draft.queries.placing(design.items)
        with suppress(OverBudget):
            is_unique = query.solutions(2, _BUDGET) == [design.wall]
            return [] if is_unique else query.solver.open_cells(design.wall, most, query.assumptions, _BUDGET) or None
        return None

    def _redrawn(
        self, design: Design, cells: Collection[Cell], symmetry: str, judge: Shortcuts | None = None, patience: int = 0
    ) -> Design | None:
        """Without any cells, it gets its outside clues and other items. It is mended under the rules of the judge."""
        area = self._with_twins(cells, symmetry)
        kept = frozenset(item for item in design.items if item.is_extra or item.cell not in area)
        piece = window(self._draft.problem.adding(kept), design.wall, area)
        draft = Draft(piece, GeneratorOptions(symmetry, finishes=True), self._themed_near(area))
        designer = Designer(draft, self._random, self._with_texts, with_extras=not cells, is_piece=True)
        found = designer.modest(self._luck)
        if found and judge:
            found = mended(
                found, designer, draft, self._random, queries_for(piece.with_shortcuts(judge)), patience
            ).design
        return found and Design(found.wall | (design.wall & piece.puzzle.holes), kept | found.items)

    def _with_twins(self, cells: Collection[Cell], symmetry: str) -> set[Cell]:
        twins = self._draft.twins if symmetry != "none" else {}
        return {*cells, *(twins[cell] for cell in cells if cell in twins)}

    def _themed_near(self, area: set[Cell]) -> set[Cell]:
        """A later piece can still fill what is not drawn yet."""
        edge = {(r, c) for r, c in self._undrawn if r in (1, self._board.rows) or c in (1, self._board.cols)}
        return self._draft.themed | (self._undrawn & (edge | self._board.grown(area, REACH)))
