"""A grid that is grounded without its clues. They are added later, each from its stencil, under switches."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from ..model.board import Cell, around
from .engine import Literal
from .problem import Problem
from .questions import Oracle
from .stamping import OPEN, Stamper


class Grid(Oracle):
    def __init__(self, problem: Problem, options: Sequence[str] = ()) -> None:
        """With the puzzle's givens, and none of its clues."""
        bare = problem.with_grid(replace(problem.puzzle, clues={}))
        super().__init__(bare.ground(OPEN, options=options), bare.puzzle)
        self._stamper = Stamper(bare, self.literals)
        self._may_start: dict[tuple[int, ...], Literal] = self.solver.atoms("_may_start", 2)
        self._not_there = {cell: -literal for cell, literal in self._may_start.items()}
        self._latest: Literal | None = None

    def switches(self, groups: Sequence[Mapping[Cell, str]]) -> list[Literal]:
        return self._stamper.switches(self.solver, groups)

    def refilled(self, clues: Mapping[Cell, str]) -> list[Literal]:
        """The assumptions for these clues. Those that this gave last are of no more use."""
        if self._latest:
            self.solver.rule_out([self._latest])
        (self._latest,) = self.switches([clues])
        return [self._latest, *self.starting_beside(self.anchor(clues.items()))]

    def anchor(self, clues: Iterable[tuple[Cell, str]]) -> Cell | None:
        """The clue that is surest to have the wall beside it."""
        stencils = self._stamper.stencils
        fewest, cell = max(((stencils[text].fewest_shaded, cell) for cell, text in clues), default=(0, None))
        return cell if fewest else None

    def starting_beside(self, anchor: Cell | None) -> list[Literal]:
        """Every question needs these assumptions."""
        near = {cell: self._may_start[cell] for cell in around(anchor) if cell in self._may_start} if anchor else None
        return list((self._not_there | near if near else self._may_start).values())
