"""Random walls that obey the rules, with far more clues than a puzzle needs."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from contextlib import suppress
from random import Random
from typing import NamedTuple

from ..model.board import Cell, ring_runs
from ..rules.program.selection import Purpose
from ..solver.engine import Literal, Model, OverBudget
from ..solver.facts import offer_facts
from ..solver.problem import Problem
from .clue_texts import OFFERING, clue_texts, text_of
from .questions import Oracle, Wall

_FREE_CLUES = Purpose(tools=("design", "free-clues"), changes=("clue", "clue_text", "clues"), reads=(("in_run", 3),))
_OFFERED_CLUES = OFFERING._replace(tools=("design", *OFFERING.tools))
_WISH_BUDGET = 2000
_MENDING_BUDGET = 200


class Design(NamedTuple):
    wall: Wall
    clues: dict[Cell, str]


class Designer(Oracle):
    def __init__(self, problem: Problem, twins: Mapping[Cell, Cell], random: Random) -> None:
        puzzle = problem.puzzle
        facts = "".join(f"twin({row},{col},{twin[0]},{twin[1]})." for (row, col), twin in twins.items())
        # Rules that read what a clue says must see it while the wall is drawn. That is slower, so only then.
        texts = clue_texts(problem.rules) if problem.rules.reads_clue_text else []
        facts += offer_facts(dict.fromkeys(puzzle.cells, texts))
        options = [f"--seed={random.randrange(2**31)}"]
        super().__init__(problem.ground(_OFFERED_CLUES if texts else _FREE_CLUES, facts, texts, options), puzzle)
        self._clue: dict[Cell, Literal] = self.solver.atoms("clue", 2)
        self._texts = self.solver.atoms("clue_text", 3)
        self._in_run = self.solver.atoms("in_run", 3)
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
        outside = [cell for cell in self.cells if cell not in area]
        fixed = self.colour({cell: cell in design.wall for cell in outside})
        fixed += [self._clue[cell] for cell in outside if cell in design.clues]
        return self._attempt([*fixed, self._clue[new_clue], *self._wishes], _MENDING_BUDGET)

    def _attempt(self, assumptions: list[Literal], budget: int = _WISH_BUDGET) -> Design | None:
        with suppress(OverBudget):
            return self._next(assumptions, budget)
        return None

    def _next(self, assumptions: list[Literal], budget: int | None) -> Design | None:
        for design in [self._read(model) for model in self.solver.models(1, assumptions, budget)]:
            placed = [literal if cell in design.clues else -literal for cell, literal in self._clue.items()]
            texts = [self._texts[*cell, text] for cell, text in design.clues.items() if self._texts]
            # Designs without clues all make the same puzzle.
            self.solver.rule_out([*(self.exactly(design.wall) if design.clues else ()), *placed, *texts])
            return design
        return None

    def _read(self, model: Model) -> Design:
        if self._texts:
            clues = {(row, col): text for row, col, text in sorted(model.true_among(self._texts))}
        else:
            in_run = model.true_among(self._in_run)
            rings = {
                cell: [int((*cell, i) in in_run) for i in range(1, 9)] for cell in sorted(model.true_among(self._clue))
            }
            clues = {cell: text_of(ring_runs(ring)) for cell, ring in rings.items()}
        return Design(model.true_among(self.black), clues)
