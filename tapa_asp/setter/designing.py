"""Random walls that obey the rules, with far more clues than a puzzle needs."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from contextlib import suppress
from random import Random
from typing import NamedTuple

from ..model.board import SIDES, Cell, Extra, Spot, around
from ..model.marks import location
from ..rules.program.selection import Purpose, has_rings_of_eight
from ..solver.engine import Literal, Model, OverBudget
from ..solver.facts import Offers
from ..solver.problem import Problem
from ..solver.questions import Oracle, Wall
from .clue_texts import clue_texts
from .spelling import fitted, read_off

_OFFERED_CLUES = Purpose(tools=("design", "offers"), changes=("clue", "clue_text"))
_FREE_CLUES = Purpose(tools=("design", "offers", "free-clues"), changes=("clue", "clue_text", "clues"))
_WISH_BUDGET = 2000
_MENDING_BUDGET = 200

_Settled = Mapping[Cell, str | None]
"""Cells far from a change keep their clue, or their lack of one."""
_NOTHING: _Settled = {}


class Design(NamedTuple):
    wall: Wall
    clues: dict[Spot, str]


class _Draft(NamedTuple):
    wall: Wall
    cells: frozenset[Cell]
    """Those with a clue."""
    placed: dict[Spot, str]
    runs: frozenset[tuple[int, ...]]


def texts_matter(problem: Problem) -> bool:
    """Whether a clue cannot simply be read off its ring."""
    return problem.rules.reads_clue_text or bool(problem.puzzle.conventions.alphabet.signs)


class Designer(Oracle):
    def __init__(self, problem: Problem, twins: Mapping[Cell, Cell], random: Random, with_texts: bool) -> None:
        """`with_texts` lets the rules see what each clue says while the wall is drawn. That is thorough, and slow."""
        self._problem, self._random, self._with_texts = problem, random, with_texts
        puzzle, rules = problem.puzzle, problem.rules
        self._twins = "".join(f"twin({row},{col},{twin[0]},{twin[1]})." for (row, col), twin in twins.items())
        offers: dict[Spot, Collection[str]] = {s: rules.placeables[s.name] for s in _some_extras(problem, random)}
        offers.update(dict.fromkeys(puzzle.cells if with_texts else (), clue_texts(problem)))
        runs = () if texts_matter(problem) else (("in_run", 3) if has_rings_of_eight(rules) else ("run", 4),)
        purpose = _OFFERED_CLUES if with_texts else _FREE_CLUES._replace(reads=runs)
        super().__init__(problem.ground(purpose, self._twins, offers, [f"--seed={random.randrange(2**31)}"]), puzzle)
        self._clue: dict[Cell, Literal] = self.solver.atoms("clue", 2)
        self._runs = {key: literal for signature in runs for key, literal in self.solver.atoms(*signature).items()}
        self._wishes = [literal for _, literal in sorted(self.solver.atoms("_wish", 1).items())]

    def fresh(self) -> Design | None:
        """None if the rules allow no design that has not been given yet."""
        if design := self._attempt(self._wishes):
            return design
        wishes, self._wishes, wall = self._wishes, [], None
        for wish in wishes:
            with suppress(OverBudget):
                # Without the first wish a wall may be a few cells in a corner, so that one gets more patience.
                if found := self.wall([*self._wishes, wish], _WISH_BUDGET * (1 if self._wishes else 10)):
                    self._wishes, wall = [*self._wishes, wish], found
        return self._next([*self._wishes, *self.exactly(wall)] if wall else [], None)

    def redrawn(self, design: Design, area: Collection[Cell], new_clue: Cell) -> Design | None:
        """Another design that has this clue, and differs only within the area."""
        fixed = self.assume({part: part in design.wall for part in self.parts if location(part) not in area})
        fixed += [self._clue[cell] for cell in self.cells if cell in design.clues and cell not in area]
        touched = {near for cell in area for near in around(cell)}
        settled = {cell: design.clues.get(cell) for cell in self.cells if cell not in touched}
        return self._attempt([*fixed, self._clue[new_clue], *self._wishes], _MENDING_BUDGET, settled)

    def _attempt(
        self, assumptions: list[Literal], budget: int = _WISH_BUDGET, settled: _Settled = _NOTHING
    ) -> Design | None:
        with suppress(OverBudget):
            return self._next(assumptions, budget, settled)
        return None

    def _next(self, assumptions: list[Literal], budget: int | None, settled: _Settled = _NOTHING) -> Design | None:
        for draft in [self._read(model) for model in self.solver.models(1, assumptions, budget)]:
            self._never_again(draft)
            clues = self._spelt(draft, settled)
            return None if clues is None else Design(draft.wall, dict(sorted(clues.items())))
        return None

    def _read(self, model: Model) -> _Draft:
        cells = model.true_among(self._clue)
        runs = model.true_among({key: literal for key, literal in self._runs.items() if key[:2] in cells})
        return _Draft(model.true_among(self.literals), cells, dict(model.true_among(self.offered)), runs)

    def _never_again(self, draft: _Draft) -> None:
        same = [literal if cell in draft.cells else -literal for cell, literal in self._clue.items()]
        same += [x if draft.placed.get(spot) == text else -x for (spot, text), x in self.offered.items()]
        # Designs without clues all make the same puzzle.
        self.solver.rule_out([*(self.exactly(draft.wall) if draft.cells or draft.placed else ()), *same])

    def _spelt(self, draft: _Draft, settled: _Settled) -> dict[Spot, str] | None:
        if self._with_texts:
            return draft.placed
        if texts_matter(self._problem):
            texts = clue_texts(self._problem)
            offers: Offers = {
                c: [settled[c] or ""] if c in settled else texts for c in sorted(draft.cells) if settled.get(c, True)
            }
            return fitted(self._problem, draft.wall, offers, draft.placed, self._twins, self._random)
        return draft.placed | read_off(draft.cells, draft.runs, self._problem.puzzle.conventions.alphabet)


def _some_extras(problem: Problem, random: Random) -> list[Extra]:
    """Marks at every spot would give the whole answer away, and leave the clues nothing to do."""
    board = problem.puzzle.board
    spots = [spot for name in problem.rules.placeables for spot in board.spots(name)]
    marks = [spot for spot in spots if spot.name not in SIDES]
    chosen = random.sample(marks, min(len(marks), max(board.rows + board.cols, len(marks) // 8)))
    return sorted([*chosen, *(spot for spot in spots if spot.name in SIDES)])
