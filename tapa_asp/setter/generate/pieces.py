"""Designs a wall piece by piece, where one for the whole grid is too hard to find or takes too few clues."""

from collections.abc import Collection
from functools import partial
from random import Random

from ...model.board import Cell
from ...model.marks import cells_of
from ...model.results import GeneratorOptions
from ...rules.properties import Property
from ...rules.shortcuts import Shortcuts, shortcuts_for
from ...solver.clues.adding import is_large
from ...solver.clues.queries import queries_for
from ...solver.grounding import OverBudget
from ..clue_texts import clue_texts
from ..windows import REACH, tiles, window
from . import tuning
from .designer import Designer, some_extras
from .draft import Design, Draft
from .mending import Flawed, Mender, with_open_cells
from .search import Turn, improved
from .spelling import Spelling, quick_spelling


def can_draw_in_pieces(draft: Draft) -> bool:
    """A piece holds no marks, and knows nothing of the options that are about the whole grid."""
    options = draft.options
    if draft.places is not None or draft.answer or options.design or options.break_in:
        return False
    if options.max_clues is not None or draft.board.grids > 1 or draft.puzzle.conventions.answers:
        return False
    return len(draft.room) > 2 * tuning.PIECE_SIDE**2


class PiecewiseDesigner:
    """Makes each piece a small draft of its own, in which all other cells are given."""

    def __init__(self, draft: Draft, random: Random) -> None:
        self._draft = draft
        self._board = draft.board
        self._random = random
        self._undrawn: set[Cell] = set()
        self._is_large = is_large(draft.puzzle)
        self._side = tuning.PIECE_SIDE_IF_LARGE if self._is_large else tuning.PIECE_SIDE

        problem = draft.problem
        has_few_texts = quick_spelling(problem) == Spelling.FITTED and len(clue_texts(problem)) <= tuning.FEW_TEXTS
        self._spelling = Spelling.CHOSEN if has_few_texts and not self._is_large else None
        self._classic: Shortcuts | None = None
        """A rule about a whole line holds a piece tight only while all else is fixed. So these rules judge it."""
        changes_no_rule = problem.rules.changes <= {"drawing", "bad_input"}
        only_forbids = changes_no_rule and problem.may_assume(Property.DERIVABLE_CLUES)
        if only_forbids and not problem.may_assume(Property.MONOTONE):
            self._classic = shortcuts_for(())

    def design(self, rough: Design | None = None) -> Design | None:
        """Return a design with one solution. It is redrawn from a rough one, or else from any wall without clues."""
        start = rough or self._any_wall()
        if start is None:
            return None
        design = self.made_unique(self._drawn(start, fills_grid=rough is not None))
        if design is None:
            return None
        # The piece with the twin of a draft's clue may have failed.
        own_cells = self._draft.puzzle.clues.keys()
        twins = {self._draft.twins.get(cell, cell) for cell in own_cells}
        return design if twins <= {*own_cells, *design.by_spot} else None

    def _any_wall(self) -> Design | None:
        try:
            walls = self._draft.problem.solver().solutions(1, budget=tuning.LONG)
        except OverBudget:
            return None
        return Design(walls[0], frozenset()) if walls else None

    # Drawing each piece once.

    def _drawn(self, design: Design, fills_grid: bool) -> Design:
        """Draw outwards from a shaded cell, so that each piece can join the wall."""
        draft = self._draft
        start_row, start_col = min(cells_of(design.wall))
        pieces = tiles(draft.puzzle, self._side)
        pieces.sort(key=lambda piece: min(abs(row - start_row) + abs(col - start_col) for row, col in piece))
        self._undrawn = set(draft.puzzle.cells)
        # Twins can be drawn together only once the wall reaches both.
        if not (draft.twins and fills_grid):
            for piece in pieces:
                design = self._with_piece(design, piece, "none")
            if draft.twins:
                design = design.with_items(())
        for piece in pieces:
            if draft.twins and min(piece) <= draft.twins[min(piece)]:
                design = self._with_piece(design, piece, draft.options.symmetry)
        if draft.problem.rules.placeables:
            design = self._redrawn(design, (), "none") or design
        return design

    def _with_piece(self, design: Design, piece: list[Cell], symmetry: str) -> Design:
        """If its neighbours leave it no room, more of them is redrawn with it."""
        self._undrawn -= self._board.grown(self._with_twins(piece, symmetry))
        for layers in (1, 2, 3):
            area = self._board.grown(piece, layers)
            if redrawn := self._redrawn(design, area, symmetry, self._classic):
                return redrawn
        return design

    # Mending.

    def made_unique(self, design: Design) -> Design | None:
        """Pieces are redrawn for as long as that helps. It takes the whole grid to mend what is tied to far cells."""
        draft = self._draft
        cells = draft.puzzle.cells
        flawed = with_open_cells(design, draft.queries, len(cells), tuning.LONG) or Flawed(design, cells)
        # A designer of the whole grid would be slow on a large one, and would draw outside clues and other extras anew.
        if self._is_large or draft.problem.rules.placeables:
            flawed = improved(flawed, self._redrawing_a_piece, tuning.MENDING_PATIENCE, self._random)
        else:
            flawed = improved(flawed, self._redrawing_a_piece, tuning.PIECE_PATIENCE, self._random)
            if flawed.cells:
                designer = Designer(draft, self._random, self._spelling, piece=draft.room)
                designer.adopt(flawed.design)
                flawed = Mender(designer, draft, self._random).mended(flawed)
        return None if flawed.cells else flawed.design

    def _redrawing_a_piece(self, flawed: Flawed, turn: Turn) -> Flawed | None:
        """This move draws the surroundings of some open cells anew."""
        draft = self._draft
        middle = self._random.choice(flawed.cells)
        nearest = sorted(flawed.cells, key=partial(self._board.distance, middle))[: self._side**2 // 3]
        layers = self._random.choice(tuning.LAYERS_REDRAWN)
        judge = self._classic if self._classic and turn.waited > 1 else draft.problem.shortcuts
        area = self._board.grown(nearest, layers)
        redrawn = self._redrawn(flawed.design, area, draft.options.symmetry, judge)
        return with_open_cells(redrawn, draft.queries, turn.worst, tuning.LONG) if redrawn else None

    # One piece.

    def _redrawn(
        self, design: Design, cells: Collection[Cell], symmetry: str, judge: Shortcuts | None = None
    ) -> Design | None:
        """Draw these cells anew, and mend them under the rules of the `judge`. With no cells, add the extras."""
        random = self._random
        area = self._with_twins(cells, symmetry)
        kept = frozenset(item for item in design.items if item.is_extra or item.cell not in area)
        problem = window(self._draft.problem.adding(kept), design.wall, area)
        piece = Draft(problem, GeneratorOptions(symmetry, finishes=True), self._themed_near(area))
        piece.is_first_try = self._draft.is_first_try
        extras = [] if cells else some_extras(piece, random)
        designer = Designer(piece, random, self._spelling, extras, piece.room)
        found = designer.for_a_piece()
        if found is None:
            return None
        if judge:
            mender = Mender(designer, piece, random, queries_for(problem.with_shortcuts(judge)))
            found = mender.mended(mender.flaws_of(found), tuning.PIECE_PATIENCE).design
        # The window has made holes of the cells that do not matter to it.
        far_wall = design.wall & problem.puzzle.holes
        return Design(found.wall | far_wall, kept | found.items)

    def _with_twins(self, cells: Collection[Cell], symmetry: str) -> set[Cell]:
        if symmetry == "none":
            return set(cells)
        return {twin for cell in cells for twin in self._draft.with_twin(cell)}

    def _themed_near(self, area: set[Cell]) -> set[Cell]:
        """Return the cells that may stay white while this area is drawn. A later piece can still fill the undrawn."""
        board = self._board
        edge = {(row, col) for row, col in self._undrawn if row in (1, board.rows) or col in (1, board.cols)}
        return self._draft.themed | edge | self._undrawn & board.grown(area, REACH)
