"""Random walls that obey the rules, with far more clues than a puzzle needs."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from contextlib import suppress
from random import Random
from typing import NamedTuple

from ..model.board import SIDES, Cell, Extra, Spot, ring_runs
from ..model.marks import location
from ..rules.program.selection import Purpose, has_rings_of_eight
from ..solver.engine import Literal, Model, OverBudget
from ..solver.problem import Problem
from ..solver.questions import Oracle, Wall
from .clue_texts import clue_texts, text_of

_OFFERED_CLUES = Purpose(tools=("design", "offers"), changes=("clue", "clue_text"))
_FREE_CLUES = Purpose(tools=("design", "offers", "free-clues"), changes=("clue", "clue_text", "clues"))
_WISH_BUDGET = 2000
_MENDING_BUDGET = 200


class Design(NamedTuple):
    wall: Wall
    clues: dict[Spot, str]


class Designer(Oracle):
    def __init__(self, problem: Problem, twins: Mapping[Cell, Cell], random: Random) -> None:
        puzzle, rules = problem.puzzle, problem.rules
        self._alphabet = puzzle.conventions.alphabet
        facts = "".join(f"twin({row},{col},{twin[0]},{twin[1]})." for (row, col), twin in twins.items())
        offers: dict[Spot, Collection[str]] = {
            spot: rules.placeables[spot.name] for spot in _some_extras(problem, random)
        }
        # Rules that read what a clue says must see it while the wall is drawn. That is slower, so only then.
        self._offers_clues = rules.reads_clue_text or bool(self._alphabet.signs)
        offers.update(dict.fromkeys(puzzle.cells if self._offers_clues else (), clue_texts(problem)))
        runs = ("in_run", 3) if has_rings_of_eight(rules) else ("run", 4)
        purpose = _OFFERED_CLUES if self._offers_clues else _FREE_CLUES._replace(reads=(runs,))
        super().__init__(problem.ground(purpose, facts, offers, [f"--seed={random.randrange(2**31)}"]), puzzle)
        self._clue: dict[Cell, Literal] = self.solver.atoms("clue", 2)
        self._runs = {} if self._offers_clues else self.solver.atoms(*runs)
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
        return self._attempt([*fixed, self._clue[new_clue], *self._wishes], _MENDING_BUDGET)

    def _attempt(self, assumptions: list[Literal], budget: int = _WISH_BUDGET) -> Design | None:
        with suppress(OverBudget):
            return self._next(assumptions, budget)
        return None

    def _next(self, assumptions: list[Literal], budget: int | None) -> Design | None:
        for wall, cells, placed, runs in [self._read(model) for model in self.solver.models(1, assumptions, budget)]:
            same = [literal if cell in cells else -literal for cell, literal in self._clue.items()]
            same += [x if key in placed else -x for key, x in self.offered.items() if key in placed or len(key[0]) > 2]
            # Designs without clues all make the same puzzle.
            self.solver.rule_out([*(self.exactly(wall) if cells or placed else ()), *same])
            return Design(wall, dict(sorted([*placed, *self._spelt(cells, runs).items()])))
        return None

    def _read(
        self, model: Model
    ) -> tuple[Wall, frozenset[Cell], frozenset[tuple[Spot, str]], frozenset[tuple[int, ...]]]:
        cells = model.true_among(self._clue)
        runs = {key: literal for key, literal in self._runs.items() if key[:2] in cells}
        return model.true_among(self.literals), cells, model.true_among(self.offered), model.true_among(runs)

    def _spelt(self, cells: Collection[Cell], runs: Collection[tuple[int, ...]]) -> dict[Cell, str]:
        """Free clues, read off their rings. One that the alphabet cannot spell is left out."""
        found: dict[Cell, dict[int, int]] = {cell: {} for cell in (() if self._offers_clues else cells)}
        for row, col, position, *length in runs:
            found[row, col][position] = length[0] if length else 0
        texts = {}
        for cell, ring in found.items():
            lengths = sorted(filter(None, ring.values())) or ring_runs([int(i in ring) for i in range(1, 9)])
            if max(lengths, default=0) <= 9 and self._alphabet.read(text := text_of(lengths)) == text:
                texts[cell] = text
        return texts


def _some_extras(problem: Problem, random: Random) -> list[Extra]:
    """Marks at every spot would give the whole answer away, and leave the clues nothing to do."""
    board = problem.puzzle.board
    spots = [spot for name in problem.rules.placeables for spot in board.spots(name)]
    marks = [spot for spot in spots if spot.name not in SIDES]
    chosen = random.sample(marks, min(len(marks), max(board.rows + board.cols, len(marks) // 8)))
    return sorted([*chosen, *(spot for spot in spots if spot.name in SIDES)])
