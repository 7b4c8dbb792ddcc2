"""Draws random walls that obey the rules and the draft, with as many true clues as the rules allow.

The rules for that are in asp/tools/design.lp. Its *wishes* are soft constraints, the most important first. The first
says that the wall fills the grid, the second that no clue is 0, and the last two that every cell has clues near it.
"""

from collections.abc import Collection, Mapping, Sequence
from functools import partial
from random import Random
from typing import NamedTuple, TypeVar

from ...model.board import Cell
from ...model.items import SIDES, Extra, Item, Spot, clue, spots_of
from ...model.marks import cells_of, location
from ...rules.program.options import ConstraintMode, ProgramOptions
from ...solver.facts import cell_facts
from ...solver.ground.program import Literal
from ...solver.incremental import AnswerSet, IncrementalSolver
from ...solver.models import Model
from ..clue_texts import clue_texts
from ..true_clues import TrueAtom, with_true_items
from . import tuning
from .draft import Design, Draft
from .sharing import sharing_wishes
from .spelling import Spelling, fitted, looked_up, predicates_read, quick_spelling, read_off, texts_matter, true_of
from .wishes import Wishes, at_random, first_model, wishes_of_a_design

_CLUES_WITH_TEXTS = ProgramOptions(tools=("design", "candidates"), changes=("clue", "clue_text"))
FREE_CLUES = ProgramOptions(tools=("design", "candidates", "free-clues"), changes=("clue", "clue_text", "clues"))
# This level of the search is above those of design.lp.
_KEEPING = 4000

Key = TypeVar("Key")


class _Drawn(NamedTuple):
    """What one model says."""

    wall: AnswerSet
    clue_cells: frozenset[Cell]
    placed: frozenset[Item]
    """These are the items whose values the solver chose."""
    text_atoms: frozenset[TrueAtom]


class _Redrawing(NamedTuple):
    """A design, and the area in which it is to change."""

    design: Design
    area: Collection[Cell]


class Designer:
    """One grounding from which designs are drawn. It gives none of them twice."""

    def __init__(
        self,
        draft: Draft,
        random: Random,
        spelling: Spelling | None = None,
        extras: Sequence[Extra] = (),
        piece: Collection[Cell] = (),
    ) -> None:
        """It may put items at the spots of the `extras`. If it draws only a `piece` of a grid, rule files are told."""
        self._draft = draft
        self._random = random
        problem = draft.narrowed
        self.spelling = spelling or quick_spelling(problem)
        self._texts = clue_texts(problem)
        read = predicates_read(self.spelling, problem)
        candidates = [spot.holding(value) for spot in extras for value in problem.rules.placeables[spot.name]]
        if self.spelling == Spelling.CHOSEN:
            candidates += [clue(cell, text) for cell in draft.room for text in self._texts]
            program_options = _CLUES_WITH_TEXTS
        elif self.spelling == Spelling.TRUE_ITEMS_LATER:
            program_options = FREE_CLUES._replace(constraints=ConstraintMode.NOT_OF_CLUE_TEXTS)
        else:
            program_options = with_true_items(FREE_CLUES._replace(reads=read), problem)
        facts = design_facts(draft, random) + cell_facts("in_piece", piece)
        self._grounding = problem.ground(program_options, facts, candidates, at_random(random))
        self.solver = IncrementalSolver(self._grounding, draft.puzzle, candidates)

        room = set(draft.room)
        self._has_clue = {cell: atom for cell, atom in self._grounding.atoms("clue", 2).items() if cell in room}
        self._text_atoms: dict[Cell, dict[TrueAtom, Literal]] = {cell: {} for cell in draft.puzzle.cells}
        for name, arity in read:
            for arguments, atom in self._grounding.atoms(name, arity).items():
                self._text_atoms[arguments[0], arguments[1]][arguments] = atom
        self._fills_grid, *wants = wishes_of_a_design(self._grounding)
        wants = [*sharing_wishes(self.solver, draft.board, random), *wants]
        self.wishes = Wishes(self._grounding, [self._fills_grid], wants, draft)
        for literal in self.solver.assume(draft.answer):
            self._grounding.rule_out([-literal])

    # New designs.

    def fresh(self) -> Design | None:
        """Return a design that meets as many wishes as it easily can, or None if all designs have been given."""
        for draw in (partial(self.wishes.drawn, self._read), self._searched):
            if drawn := draw():
                self._never_again(drawn)
                if design := self._design_of(drawn):
                    return design
        return None

    def _searched(self) -> _Drawn | None:
        """In its own order the solver leaves out many clues that would fit, so they are added afterwards."""
        drawn = self.wishes.searched(self._read)
        if drawn is None:
            return None
        clues = [self._has_clue[cell] for cell in sorted(drawn.clue_cells)]
        return self._drawn([*self.wishes.kept, *self.solver.exactly(drawn.wall), *clues], tuning.USUAL) or drawn

    def as_drawn(self) -> Design | None:
        """Return a design that shades just what the draft does, if that is a wall that fills the grid."""
        values = [*self._draft.answer.items(), *self._draft.puzzle.givens.items()]
        drawn = frozenset(variable for variable, holds in values if holds)
        if not drawn:
            return None
        return self._attempt([self._fills_grid, *self.solver.exactly(drawn)])

    def meeting(self, demands: list[Literal]) -> Design | None:
        """Return a design in which these literals hold, whatever the wishes are."""
        return self._attempt(demands)

    def on_wall(self, wall: AnswerSet) -> Design | None:
        return self._attempt(self.solver.exactly(wall))

    def for_a_piece(self) -> Design | None:
        """Return a design with as many of the first wishes as are quick to meet, and at least with the first."""
        wishes = self.wishes.kept
        for count in range(len(wishes), 0, -1):
            self.wishes.kept = wishes[:count]
            if design := self._attempt(self.wishes.kept, tuning.BRIEF if count > 1 else tuning.USUAL):
                return design
        return None

    def adopt(self, design: Design) -> None:
        """Prepare to change a design of another's making. It need only go on meeting the first wishes that it meets."""
        clues = _just(self._has_clue, design.by_spot)
        as_it_is = [*self.solver.exactly(design.wall), *clues]
        self.wishes.kept = [wish for wish in self.wishes.kept[:2] if self._drawn([wish, *as_it_is], tuning.USUAL)]

    # Changed designs.

    def with_new_clue(self, design: Design, area: Collection[Cell], cell: Cell) -> Design | None:
        """Return a design with a clue in this cell. Outside the area it differs only as far as the rules demand."""
        redrawing = _Redrawing(design, self._draft.board.in_all_grids(area))
        far_spots = design.by_spot.keys() - set(redrawing.area)
        far_clues = [atom for other, atom in self._has_clue.items() if other in far_spots]
        levels = dict.fromkeys(self._as_before(redrawing), _KEEPING)
        found = None
        # To keep the clues before the wall changes far more of it, so that is only for when several would be lost.
        for level_of_clues in (_KEEPING, _KEEPING + 1):
            switch = self._grounding.prefer(levels | dict.fromkeys(far_clues, level_of_clues))
            found = self._attempt([switch, self._has_clue[cell], *self.wishes.kept], tuning.BRIEF, redrawing)
            self._grounding.rule_out([switch])
            if found is None or len(found.items) >= len(design.items) - 1:
                break
        return found

    def with_clues_at(self, design: Design, area: Collection[Cell], spots: Collection[Spot]) -> Design | None:
        """Return a design that has clues at least at these spots, and differs only within the area."""
        redrawing = _Redrawing(design, self._draft.board.in_all_grids(area))
        assumptions = [atom for cell, atom in self._has_clue.items() if cell in spots]
        assumptions += self._as_before(redrawing)
        drawn = self._drawn([*assumptions, *self.wishes.kept], tuning.BRIEF)
        return self._design_of(drawn, redrawing) if drawn else None

    def with_items_at(self, design: Design, area: Collection[Cell], spots: Collection[Spot]) -> Design | None:
        """Return a design that has its items at just these spots, and differs only within the area."""
        redrawing = _Redrawing(design, self._draft.board.in_all_grids(area))
        assumptions = self._as_before(redrawing)
        assumptions += _just(self._has_clue, spots)
        assumptions += [-atom for item, atom in self.solver.placed.items() if item.spot not in spots]
        return self._attempt([*assumptions, *self.wishes.kept[:2]], tuning.BRIEF, redrawing)

    def never_within(self, design: Design) -> None:
        """Rule out this wall with these clues, or with only some of them."""
        spots = design.by_spot
        no_other_clue = [-atom for cell, atom in self._has_clue.items() if cell not in spots]
        self._grounding.rule_out([*self.solver.exactly(design.wall), *no_other_clue])

    def _as_before(self, redrawing: _Redrawing) -> list[Literal]:
        """Return the literals which say that nothing changes outside the area."""
        outside = (variable for variable in self.solver.variables if location(variable) not in redrawing.area)
        return self.solver.assume({variable: variable in redrawing.design.wall for variable in outside})

    # From a model to a design.

    def _attempt(
        self, assumptions: list[Literal], budget: int = tuning.USUAL, redrawing: _Redrawing | None = None
    ) -> Design | None:
        drawn = self._drawn(assumptions, budget)
        if drawn is None:
            return None
        self._never_again(drawn)
        return self._design_of(drawn, redrawing)

    def _drawn(self, assumptions: list[Literal], budget: int) -> _Drawn | None:
        return first_model(self._grounding, self._read, assumptions, budget)

    def _design_of(self, drawn: _Drawn, redrawing: _Redrawing | None = None) -> Design | None:
        clues = self._spelt(drawn, redrawing)
        return None if clues is None else Design(drawn.wall, drawn.placed.union(clues))

    def _read(self, model: Model) -> _Drawn:
        clue_cells = model.true_among(self._has_clue)
        text_atoms: dict[TrueAtom, Literal] = {}
        for cell in clue_cells:
            text_atoms.update(self._text_atoms[cell])
        wall = model.true_among(self.solver.literals)
        return _Drawn(wall, clue_cells, model.true_among(self.solver.placed), model.true_among(text_atoms))

    def _never_again(self, drawn: _Drawn) -> None:
        same = [*_just(self._has_clue, drawn.clue_cells), *_just(self.solver.placed, drawn.placed)]
        # The same texts make the same puzzle, whatever wall they were drawn with.
        if drawn.clue_cells and self.spelling != Spelling.CHOSEN:
            same += self.solver.exactly(drawn.wall)
        self._grounding.rule_out(same)

    def _spelt(self, drawn: _Drawn, redrawing: _Redrawing | None) -> Collection[Item] | None:
        """Return the clues that were drawn without a text, or None if the rules accept no texts for them."""
        draft = self._draft
        if self.spelling == Spelling.CHOSEN:
            return ()
        if self.spelling == Spelling.LOOKED_UP:
            return looked_up(draft.problem, drawn.wall, drawn.clue_cells)
        if self.spelling == Spelling.FITTED:
            candidates = self._texts_to_fit(drawn, redrawing)
        elif self.spelling == Spelling.TRUE_ITEMS_LATER:
            candidates = true_of(draft.problem.adding(drawn.placed), drawn.wall, drawn.clue_cells)
        else:
            candidates = read_off(self.spelling, drawn.clue_cells, drawn.text_atoms, draft.puzzle.conventions.alphabet)
            if not texts_matter(draft.with_design):
                return candidates
        return fitted(draft.narrowed.adding(drawn.placed), drawn.wall, candidates, draft_facts(draft), self._random)

    def _texts_to_fit(self, drawn: _Drawn, redrawing: _Redrawing | None) -> list[Item]:
        """Return every text for each clue cell. Far from a change, a cell keeps its clue, or its lack of one."""
        open_cells = set(drawn.clue_cells)
        kept = []
        if redrawing:
            changed = cells_of(drawn.wall ^ redrawing.design.wall)
            open_cells &= self._draft.board.grown({*redrawing.area, *changed})
            far_cells = drawn.clue_cells - open_cells
            kept = [item for spot, item in redrawing.design.by_spot.items() if spot in far_cells]
        return [*kept, *(clue(cell, text) for cell in sorted(open_cells) for text in self._texts)]


def _just(atoms: Mapping[Key, Literal], true: Collection[object]) -> list[Literal]:
    """Return the literals which say that just the atoms of these keys hold."""
    return [atom if key in true else -atom for key, atom in atoms.items()]


def draft_facts(draft: Draft) -> str:
    """Return the facts that hold in every search for a wall, a layout or the texts of clues."""
    facts = "".join(f"twin({row},{col},{twin[0]},{twin[1]})." for (row, col), twin in draft.twins.items())
    return facts + "first_try." if draft.is_first_try else facts


def design_facts(draft: Draft, random: Random) -> str:
    """Return the facts that design.lp reads."""
    open_cells = [cell for cell in draft.puzzle.cells if cell not in draft.puzzle.givens]
    leaning_white = [cell for cell in open_cells if random.random() < tuning.LEANING_WHITE]
    facts = draft_facts(draft)
    facts += cell_facts("room", draft.room)
    facts += cell_facts("place", draft.needing_clues)
    facts += cell_facts("themed", sorted(draft.themed))
    return facts + cell_facts("leans_white", leaning_white)


def some_extras(draft: Draft, random: Random) -> list[Extra]:
    """Choose spots for outside clues and entries of layers. Items at all spots would leave the clues idle."""
    if draft.places is not None:
        return []
    board = draft.board
    percents = {kind.name: kind.percent for file in draft.problem.rules.files for kind in file.header.placeables}
    inside: list[Extra] = []
    outside: list[Extra] = []
    for name in draft.problem.rules.placeables:
        spots = [spot for spot in spots_of(name, board) if spot not in draft.own_spots]
        left_out = len(spots) * (100 - percents[name]) // 100
        chosen = outside if name in SIDES else inside
        chosen += random.sample(spots, len(spots) - left_out)
    lines = board.rows + board.cols
    inside = random.sample(inside, min(len(inside), max(lines, len(inside) // 8)))
    outside = random.sample(outside, min(len(outside), max(lines, tuning.MOST_OUTSIDE_CLUES)))
    return sorted(inside + outside)
