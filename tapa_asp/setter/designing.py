"""Random walls that obey the rules and the draft, with their clues."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from contextlib import suppress
from random import Random
from typing import NamedTuple

from ..model.board import SIDES, Cell, Extra, Spot, grown
from ..model.marks import location
from ..rules.program.selection import Purpose, has_rings_of_eight
from ..solver.engine import Literal, Model, OverBudget
from ..solver.facts import Offers, cell_facts
from ..solver.problem import Problem
from ..solver.questions import Oracle, Wall
from .brief import Brief
from .clue_texts import clue_texts
from .spelling import fitted, read_off

_OFFERED_CLUES = Purpose(tools=("design", "offers"), changes=("clue", "clue_text"))
_FREE_CLUES = Purpose(tools=("design", "offers", "free-clues"), changes=("clue", "clue_text", "clues"))
_WISH_BUDGET = 2000
_MENDING_BUDGET, _PIECE_BUDGET = 200, 500
# The later wishes are only about looks, and go together.
_WISHES_OF_NEED = 3
# Left to chance, walls come out denser than published ones.
_LEANING_WHITE = 0.35
_MOST_OUTSIDE_CLUES = 32

_Settled = Mapping[Cell, str | None]
"""Cells far from a change keep their clue, or their lack of one."""
_NOTHING: _Settled = {}


class Design(NamedTuple):
    wall: Wall
    clues: dict[Spot, str]
    """Those that the draft lacks."""


class _Drawn(NamedTuple):
    wall: Wall
    cells: frozenset[Cell]
    """Those with a new clue."""
    placed: dict[Spot, str]
    runs: frozenset[tuple[int, ...]]


def texts_matter(problem: Problem) -> bool:
    """Whether a clue cannot simply be read off its ring."""
    return problem.rules.reads_clue_text or bool(problem.puzzle.conventions.alphabet.signs)


class Designer(Oracle):
    def __init__(self, brief: Brief, random: Random, with_texts: bool, with_extras: bool = True) -> None:
        """`with_texts` lets the rules see what each clue says while the wall is drawn. That is thorough, and slow."""
        self._brief, self._random, self._with_texts = brief, random, with_texts
        problem, puzzle, rules = brief.problem, brief.draft, brief.problem.rules
        self.is_thorough = with_texts or not texts_matter(problem)
        """Whether it can give every design that there is."""
        self._twins = "".join(f"twin({row},{col},{twin[0]},{twin[1]})." for (row, col), twin in brief.twins.items())
        extras = _some_extras(brief, random) if with_extras else ()
        offers: dict[Spot, Collection[str]] = {spot: rules.placeables[spot.name] for spot in extras}
        offers.update(dict.fromkeys(brief.room if with_texts else (), clue_texts(problem)))
        runs = (
            () if with_texts or texts_matter(problem) else (("in_run", 3) if has_rings_of_eight(rules) else ("run", 4),)
        )
        purpose = _OFFERED_CLUES if with_texts else _FREE_CLUES._replace(reads=runs)
        facts = self._twins + _design_facts(brief, random)
        super().__init__(problem.ground(purpose, facts, offers, [f"--seed={random.randrange(2**31)}"]), puzzle)
        self._clue = {cell: x for cell, x in self.solver.atoms("clue", 2).items() if cell not in puzzle.clues}
        self._runs: dict[Cell, dict[tuple[int, ...], Literal]] = {cell: {} for cell in puzzle.cells}
        for key, literal in (item for signature in runs for item in self.solver.atoms(*signature).items()):
            self._runs[key[0], key[1]][key] = literal
        self._wishes = [literal for _, literal in sorted(self.solver.atoms("_wish", 1).items())]
        self._in_stock: Design | None = None
        self._fills_grid = self._wishes[0]
        for literal in self.assume(brief.marks):
            self.solver.rule_out([-literal])

    def as_drawn(self) -> Design | None:
        """With nothing shaded beyond the draft's marks, if they make a wall that fills the grid."""
        drawn = frozenset(
            part for part, holds in [*self._brief.marks.items(), *self._brief.draft.givens.items()] if holds
        )
        return self._attempt([self._fills_grid, *self.exactly(drawn)]) if drawn else None

    def is_overwhelmed(self) -> bool:
        """Whether the wishes of need are hard to meet. If an ideal design turns up, `fresh` gives it first."""
        self._in_stock = self._attempt(self._wishes, _WISH_BUDGET // 2)
        with suppress(OverBudget):
            if not self._in_stock:
                self.possible(self._wishes[:_WISHES_OF_NEED], _WISH_BUDGET)
            return False
        return True

    def rough(self) -> Design | None:
        """One that fills the grid, however few its clues."""
        return self._attempt([self._fills_grid])

    def modest(self) -> Design | None:
        """With as many of the first wishes as are quick to meet, and at least the first."""
        while self._wishes:
            if design := self._attempt(self._wishes, _PIECE_BUDGET if len(self._wishes) > 1 else _WISH_BUDGET):
                return design
            self._wishes = self._wishes[: min(len(self._wishes) - 1, _WISHES_OF_NEED)]
        return None

    def fresh(self) -> Design | None:
        """None if the rules allow no design that has not been given yet."""
        design, self._in_stock = self._in_stock or self._attempt(self._wishes), None
        if design:
            return design
        wishes, self._wishes, wall = self._wishes, [], None
        for wish in wishes:
            with suppress(OverBudget):
                # Without the first wish a wall may be a few cells in a corner, so that one gets more patience.
                if found := self.wall([*self._wishes, wish], _WISH_BUDGET * (1 if self._wishes else 10)):
                    self._wishes, wall = [*self._wishes, wish], found
        return self._next([*self._wishes, *self.exactly(wall)] if wall else [], None)

    def with_new_clue(self, design: Design, area: Collection[Cell], cell: Cell) -> Design | None:
        """Another design that has a clue in this cell, and differs only within the area."""
        clues = [x for other, x in self._clue.items() if other == cell or (other in design.clues and other not in area)]
        return self._redrawn(design, area, [*clues, *self._wishes])

    def with_clues_at(self, design: Design, area: Collection[Cell], spots: Collection[Spot]) -> Design | None:
        """Another design that has its clues in just these cells, and differs only within the area."""
        clues = [literal if cell in spots else -literal for cell, literal in self._clue.items()]
        clues += [-literal for (spot, _), literal in self.offered.items() if spot not in spots]
        return self._redrawn(design, area, [*clues, *self._wishes[:1]])

    def with_other_texts(self, design: Design, spots: Collection[Spot]) -> Design | None:
        """Another design in which only these clues may differ. Its wall may be quite another."""
        kept = [self.offered[clue] for clue in design.clues.items() if clue[0] not in spots]
        return self._attempt(kept, _MENDING_BUDGET)

    def never_within(self, design: Design) -> None:
        """Rule out this wall with these clues, or with only some of them."""
        others = [-literal for cell, literal in self._clue.items() if cell not in design.clues]
        self.solver.rule_out([*self.exactly(design.wall), *others])

    def _redrawn(self, design: Design, area: Collection[Cell], wanted: list[Literal]) -> Design | None:
        fixed = self.assume({part: part in design.wall for part in self.parts if location(part) not in area})
        touched = grown(area, 1)
        settled = {cell: design.clues.get(cell) for cell in self.cells if cell not in touched}
        return self._attempt([*fixed, *wanted], _MENDING_BUDGET, settled)

    def _attempt(
        self, assumptions: list[Literal], budget: int = _WISH_BUDGET, settled: _Settled = _NOTHING
    ) -> Design | None:
        with suppress(OverBudget):
            return self._next(assumptions, budget, settled)
        return None

    def _next(self, assumptions: list[Literal], budget: int | None, settled: _Settled = _NOTHING) -> Design | None:
        for drawn in [self._read(model) for model in self.solver.models(1, assumptions, budget)]:
            self._never_again(drawn)
            clues = self._spelt(drawn, settled)
            return None if clues is None else Design(drawn.wall, dict(sorted(clues.items())))
        return None

    def _read(self, model: Model) -> _Drawn:
        cells = model.true_among(self._clue)
        runs = model.true_among({key: literal for cell in cells for key, literal in self._runs[cell].items()})
        return _Drawn(model.true_among(self.literals), cells, dict(model.true_among(self.offered)), runs)

    def _never_again(self, drawn: _Drawn) -> None:
        same = [literal if cell in drawn.cells else -literal for cell, literal in self._clue.items()]
        same += [x if drawn.placed.get(spot) == text else -x for (spot, text), x in self.offered.items()]
        # The same clues make the same puzzle, whatever wall they were drawn with.
        is_spelt = self._with_texts or not drawn.cells
        self.solver.rule_out([*(() if is_spelt else self.exactly(drawn.wall)), *same])

    def _spelt(self, drawn: _Drawn, settled: _Settled) -> dict[Spot, str] | None:
        problem = self._brief.problem
        if self._with_texts:
            return drawn.placed
        if texts_matter(problem):
            texts = clue_texts(problem)
            offers: Offers = {
                c: [settled[c] or ""] if c in settled else texts for c in sorted(drawn.cells) if settled.get(c, True)
            }
            return fitted(problem, drawn.wall, offers, drawn.placed, self._twins, self._random)
        return drawn.placed | read_off(drawn.cells, drawn.runs, problem.puzzle.conventions.alphabet)


def _design_facts(brief: Brief, random: Random) -> str:
    draft = brief.draft
    leaning = (cell for cell in draft.cells if cell not in draft.givens and random.random() < _LEANING_WHITE)
    cells = {"room": brief.room, "place": brief.places or (), "themed": sorted(brief.themed), "leans_white": leaning}
    return "".join(cell_facts(name, found) for name, found in cells.items())


def _some_extras(brief: Brief, random: Random) -> list[Extra]:
    """Marks at every spot would give the whole answer away, and leave the clues nothing to do."""
    board, names = brief.draft.board, brief.problem.rules.placeables if brief.places is None else ()
    spots = [spot for name in names for spot in board.spots(name) if spot not in brief.theme]
    marks = [spot for spot in spots if spot.name not in SIDES]
    chosen = random.sample(marks, min(len(marks), max(board.rows + board.cols, len(marks) // 8)))
    outside = [spot for spot in spots if spot.name in SIDES]
    # A puzzle that leans on every line's outside clues takes the solver very long.
    most = max(board.rows + board.cols, _MOST_OUTSIDE_CLUES)
    return sorted([*chosen, *(random.sample(outside, most) if len(outside) > most else outside)])
