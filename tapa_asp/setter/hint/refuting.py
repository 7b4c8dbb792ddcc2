"""What would go wrong without a deduction: its other reasons force some cells, and those break the last one."""

from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple

from ...model.board import Board, Cell
from ...model.items import Item
from ...model.marks import Variable, location
from ...solver.ground.program import Literal
from ...solver.grounding import OverBudget
from ..rule_switches import Switch, clues_of
from .subprograms import Subprogram

_BUDGET = 100
_VICTIMS_TRIED = 3
_MOST_CASES = 3


class Refutation(NamedTuple):
    part: Variable
    """Suppose that this were otherwise."""
    victim: Sequence[Switch] = ()
    """The clue or rule that would break. Empty if it was too hard to single one out."""
    cases: Sequence[Mapping[Variable, bool]] = ()
    """What the other reasons would force. Each case breaks the victim."""
    has_all_cases: bool = True


def in_sight_of(item: Item, board: Board) -> set[Cell]:
    """The cells that it is most likely about. That only steers the search."""
    if board.has(item.cell):
        return set(board.around(item.cell))
    return {cell for cell in board.cells if cell[0] == item.cell[0] or cell[1] == item.cell[1]}


class Refuter:
    def __init__(self, solver: Subprogram, supposed: Sequence[Literal], part: Variable, board: Board) -> None:
        """`supposed` gives the part its wrong value."""
        self._solver, self._supposed, self._part, self._board = solver, supposed, part, board
        self._open = {other: literal for other, literal in solver.literals.items() if other != part}

    def refutation(self, reasons: Sequence[Switch]) -> Refutation:
        part = self._part
        clues = sorted(clues_of(reasons), key=lambda item: -self._board.distance(item.cell, location(part)))
        # A pool, or a wall that is cut off, is easier to see than a clue that does not fit.
        victims = [[s] for s in reasons if not s.clue][-2:] + [[s for s in reasons if s.clue == c] for c in clues]
        found = []
        for victim in victims[:_VICTIMS_TRIED]:
            others = self._solver.on(switch for switch in reasons if switch not in victim)
            sight = {cell for item in clues_of(victim) or clues for cell in in_sight_of(item, self._board)}
            with suppress(OverBudget):
                if case := self._breaking(victim, self._forced(others, sight)):
                    return Refutation(part, victim, [case])
                found.append((victim, others))
        for victim, others in reversed(found):
            with suppress(OverBudget):
                if by_cases := self._by_cases(part, victim, others):
                    return by_cases
        return Refutation(part)

    def _example(self, assumptions: Sequence[Literal], among: Collection[Variable]) -> dict[Variable, bool] | None:
        literals = {part: self._open[part] for part in among}
        models = self._solver.grounding.models(1, [*self._supposed, *assumptions], _BUDGET)
        for holding in [model.true_among(literals) for model in models]:
            return {part: part in holding for part in literals}
        return None

    def _forced(self, others: list[Literal], sight: Collection[Cell]) -> dict[Variable, bool]:
        forced = self._example(others, [part for part in self._open if location(part) in sight]) or {}
        for part in list(forced):
            if part in forced and (
                other := self._example([*others, *self._solver.assume({part: not forced[part]})], forced)
            ):
                forced = {part: holds for part, holds in forced.items() if other[part] == holds}
        return forced

    def _breaking(self, victim: Sequence[Switch], parts: Mapping[Variable, bool]) -> dict[Variable, bool]:
        """As few of the parts as break the victim. None of them if they do not."""
        solver, fixed = self._solver, [*self._supposed, *self._solver.on(victim)]
        literals = {part: self._open[part] * (1 if holds else -1) for part, holds in parts.items()}
        if solver.possible([*fixed, *literals.values()], _BUDGET):
            return {}
        return {part: parts[part] for part in solver.minimal(literals, solver.core(literals, literals), fixed, _BUDGET)}

    def _by_cases(self, part: Variable, victim: Sequence[Switch], others: list[Literal]) -> Refutation | None:
        cases: list[Mapping[Variable, bool]] = []
        while example := self._example(others, self._open):
            if len(cases) == _MOST_CASES:
                return Refutation(part, victim, [min(cases, key=len)], has_all_cases=False)
            if not (case := self._breaking(victim, example)):
                return None
            cases.append(case)
            others = [*others, self._solver.grounding.forbid(self._solver.assume(case))]
        return Refutation(part, victim, cases) if cases else None
