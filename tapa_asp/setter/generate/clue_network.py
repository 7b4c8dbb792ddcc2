"""One network of the reasoner that serves any choice among a design's items."""

from collections.abc import Collection
from functools import cached_property

from ...model.board import Cell
from ...model.items import CLUE, Item
from ...model.marks import Variable
from ...rules.properties import Property
from ..reasoning.constraints import BROKEN, Constraint
from ..reasoning.literals import Literals
from .draft import Design, Draft


class ClueNetwork:
    """It guides the choice of clues. A verdict on a finished puzzle comes from paths.py, which asks `hint` itself."""

    def __init__(self, draft: Draft, design: Design) -> None:
        self._draft = draft
        problem = draft.problem.with_puzzle(draft.puzzle.without_givens().adding(design.items))
        can_leave_open = not problem.shortcuts.properties.reason_against(Property.OPEN_CLUES)
        candidates = sorted(design.items) if can_leave_open else []
        self.network = draft.networks.of(problem, candidates)
        self.solution = self.network.literals(
            {variable: variable in design.wall for variable in self.network.variables}
        )
        self._of_the_draft = self.network.literals(draft.problem.known_at_first)

    def known_at_first(self, items: Collection[Item]) -> Literals:
        """Return what a solver knows before the first step, if the puzzle has just these new items."""
        return self._of_the_draft | self.network.only_placed(items) | self.brought_by(items)

    def brought_by(self, items: Collection[Item]) -> Literals:
        """Return the literals which say that these items are placed, and that the cells of the clues are white."""
        white: dict[Variable, bool] = {}
        if self._draft.problem.rules.keeps_clues_white:
            white = {cell: False for item in items if item.kind == CLUE for cell in self._printed_at(item.cell)}
        return self.network.placed(items) | self.network.literals(white)

    def openings(self, items: Collection[Item]) -> set[Cell]:
        """Return the cells whose clue decides something by itself on the empty grid, with just these new items."""
        known = self.known_at_first(items)
        cells = {item.cell for item in (*self._draft.problem.clues, *items)}
        return {cell for cell in cells if self._decides(cell, known)}

    def _decides(self, clue_cell: Cell, known: Literals) -> bool:
        for cell in self._printed_at(clue_cell):
            for constraint in self._constraints_at.get(cell, ()):
                decided = constraint.look(known)
                if decided == BROKEN or decided & self.network.progress:
                    return True
        return False

    def _printed_at(self, cell: Cell) -> list[Cell]:
        return self._draft.board.copies(cell) if self._draft.puzzle.conventions.shares_clues else [cell]

    @cached_property
    def _constraints_at(self) -> dict[Cell, list[Constraint]]:
        found: dict[Cell, list[Constraint]] = {}
        for constraint in self.network.constraints:
            if constraint.source.clue:
                found.setdefault(constraint.source.clue.cell, []).append(constraint)
        return found
