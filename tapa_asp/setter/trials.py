"""Questions about a puzzle with clues erased or added, from one grounding wherever that is safe."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from ..model.board import Extra, Spot
from ..model.puzzle import Puzzle
from ..rules.files.vocabulary import OUTSIDE
from ..rules.program.selection import Purpose
from ..solver.engine import Literal
from ..solver.facts import Offers, value_of
from ..solver.problem import Problem
from ..solver.questions import MANY_QUESTIONS, Oracle

OFFERING = Purpose(tools=("offers",), changes=("clue",))


class Trial(NamedTuple):
    oracle: Oracle
    assumptions: list[Literal]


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
        if not problem.rules.must_ground_afresh:
            self.shared = Oracle(problem.ground(OFFERING, offers=offers, options=MANY_QUESTIONS), problem.puzzle)

    def placing(self, placed: Mapping[Spot, str]) -> Trial:
        """The puzzle with these of the offers, and nothing at the other spots on offer."""
        if not self.shared:
            puzzle = self._puzzle.edited({spot: placed.get(spot) for spot in self._offers})
            return Trial(Oracle(Problem(puzzle).ground(), puzzle), [])
        offered = self.shared.offered.items()
        return Trial(
            self.shared, [literal if placed.get(spot) == text else -literal for (spot, text), literal in offered]
        )
