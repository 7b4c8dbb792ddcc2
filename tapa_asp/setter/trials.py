"""Questions about a puzzle with clues erased or added, from one grounding wherever that is safe."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace

from ..model.board import Cell, Extra, Spot
from ..model.puzzle import Puzzle
from ..rules.files.vocabulary import OUTSIDE
from ..rules.program.selection import Purpose
from ..solver.engine import Literal
from ..solver.facts import Offers, value_of
from ..solver.grid import Grid
from ..solver.problem import Problem
from ..solver.questions import MANY_QUESTIONS, Oracle, Trial
from ..solver.stamping import open_program

OFFERING = Purpose(tools=("offers",), changes=("clue",))


def erasable(problem: Problem) -> dict[Spot, str]:
    """The clues, and the outside clues and marks that the rules treat as clues."""
    puzzle, rules = problem.puzzle, problem.rules
    sides = puzzle.outside if OUTSIDE in rules.shared else {}
    return {
        spot: str(value_of(text)) if isinstance(spot, Extra) else text
        for spot, text in puzzle.printed.items()
        if not isinstance(spot, Extra)
        or spot in sides
        or (spot.name in rules.placeables and spot[:2] not in puzzle.holes)
    }


def without_givens(puzzle: Puzzle) -> Puzzle:
    return replace(puzzle, givens={})


class Trials:
    def __init__(self, problem: Problem, offers: Offers) -> None:
        self._puzzle, self._offers = problem.puzzle, offers
        self.shared: Oracle | None = None
        """The one grounding, if there is one."""
        self.grid: Grid | None = None
        """The same, if a clue is just a condition on its ring."""
        self.anchor: Cell | None = None
        """The clue at which the latest trial starts its wall. A proof rests on it too."""
        self._starts: dict[Cell | None, Literal] = {}
        self._fixed = {cell: text for cell, text in self._puzzle.clues.items() if cell not in offers}
        in_cells = [(spot, text) for spot, texts in offers.items() if not isinstance(spot, Extra) for text in texts]
        if not any(isinstance(spot, Extra) for spot in offers) and open_program(problem):
            self.shared = self.grid = Grid(problem, MANY_QUESTIONS)
            always, *switches = self.grid.switches([self._fixed, *({cell: text} for cell, text in in_cells)])
            self.grid.solver.rule_out([-always])
            self.grid.offered = dict(zip(in_cells, switches, strict=True))
        elif not problem.rules.must_ground_afresh:
            self.shared = Oracle(problem.ground(OFFERING, offers=offers, options=MANY_QUESTIONS), problem.puzzle)

    def placing(self, placed: Mapping[Spot, str]) -> Trial:
        """The puzzle with these of the offers, and nothing at the other spots on offer."""
        if not self.shared:
            puzzle = self._puzzle.edited({spot: placed.get(spot) for spot in self._offers})
            return Trial(Oracle(Problem(puzzle).ground(), puzzle), [])
        offered = self.shared.offered.items()
        assumptions = [literal if placed.get(spot) == text else -literal for (spot, text), literal in offered]
        return Trial(self.shared, [*self._start(self.grid, placed), *assumptions] if self.grid else assumptions)

    def _start(self, grid: Grid, placed: Mapping[Spot, str]) -> list[Literal]:
        text = self.anchor and (self._fixed.get(self.anchor) or placed.get(self.anchor))
        if not (self.anchor and text and grid.anchor([(self.anchor, text)])):
            self.anchor = grid.anchor([*self._fixed.items(), *((s[:2], x) for s, x in placed.items())])
        if self.anchor not in self._starts:
            self._starts[self.anchor] = grid.solver.demand(grid.starting_beside(self.anchor))
        return [switch if anchor == self.anchor else -switch for anchor, switch in self._starts.items()]
