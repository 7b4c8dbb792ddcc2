"""Erases from a design with one solution the items that the solver can do without."""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from random import Random
from typing import NamedTuple

from ...model.items import Item
from ...model.marks import Variable, cells_of
from ...rules.properties import Property
from ...solver.clues.clauses import clause_table
from ...solver.clues.queries import can_add_as_clauses
from ...solver.grounding import OverBudget
from ...solver.solving import solver_for_solutions
from .. import windows
from ..erasing import Budgets, Eraser, items_of
from . import tuning
from .draft import Design, Draft, Group, ItemTest, is_zero
from .judging import wants_reasoning


class Thinned(NamedTuple):
    design: Design
    is_minimal: bool
    """Each group that is left was shown to be needed, and the erasing of the others cannot have changed that."""
    has_doubts: bool
    """Some group has stayed only because the solver would have had to search long."""


class Thinner:
    """Erases group after group, each if no other solution turns up."""

    def __init__(self, draft: Draft, design: Design, is_allowed: ItemTest, budgets: Budgets, random: Random) -> None:
        self._draft = draft
        self._design = design
        self._problem = draft.problem.adding(design.items)
        self._is_allowed = is_allowed
        self._budgets = budgets
        self._random = random
        self._groups = draft.erasable_groups(design)
        self._are_clauses = can_add_as_clauses(self._problem, design.items)
        self._erased: set[Item] = set()
        self._has_doubts = False

    def thinned(self, last: Collection[Item] = ()) -> Thinned:
        """The items that are to go `last` mostly stay."""
        order = self._order(last)
        is_monotone = self._problem.may_assume(Property.MONOTONE)
        has_own_test = bool(self._draft.options.design or self._draft.options.break_in)
        if windows.has_windows(self._problem) and not has_own_test:
            self._erase_in_windows(order)
        elif is_monotone and len(order) <= tuning.FEW_CLUES and self._wants_few_clues:
            self._erase([order, self._order(last)])
        elif self._are_clauses:
            self._erase([order])
        else:
            for start in range(0, len(order), tuning.BATCH):
                self._erase([order[start : start + tuning.BATCH]])
        is_minimal = (is_monotone or self._are_clauses) and not self._has_doubts and not has_own_test
        return Thinned(self._design.with_items(self._design.items - self._erased), is_minimal, self._has_doubts)

    @property
    def _wants_few_clues(self) -> bool:
        options = self._draft.options
        return options.minimal or options.fewest_clues or options.max_clues is not None

    def _order(self, last: Collection[Item]) -> list[Group]:
        return sorted(self._groups, key=lambda group: (group[0] in last, self._turn(group)))

    def _turn(self, group: Group) -> float:
        """A 0 gives too much away, so those go first. Other items than clues go last: they are the variant's point."""
        turn = self._random.random()
        item = group[0]
        if item.is_extra:
            return turn + 1
        if any(map(is_zero, group)):
            turn -= 2
        ring = [cell for cell in self._draft.board.around(item.cell) if cell != item.cell]
        shaded = len(self._design.wall.intersection(ring))
        return turn + tuning.ERASED_LATER_BY_SHADED_CELLS.get(shaded, 0)

    def _erase(self, orders: Sequence[Sequence[Group]], margin: int = 0) -> None:
        """Erase in the best of several orders of the same groups. With a `margin`, look only in a window round them."""
        items = items_of(orders[0])
        if not items:
            return
        wall = self._design.wall
        rest = self._problem.without(self._erased)
        eraser = windows.eraser_near(rest, wall, items, margin) if margin else Eraser(rest, items)
        standing = self._design.items - self._erased
        eraser.may_go = lambda gone: self._is_allowed(standing.difference(gone))
        if wants_reasoning(self._draft.options) and not self._wants_few_clues:
            eraser.most_postponed = tuning.FEW_DOUBTS
        best = max((eraser.erase(order, wall, self._budgets) for order in orders), key=lambda one: len(one.items))
        self._erased |= best.items
        self._has_doubts |= best.has_doubts

    # Large grids.

    def _erase_in_windows(self, order: list[Group]) -> None:
        """Erase tile by tile. Where that erased too much, put the clues back, and try them in a wider window."""
        self._erase_at_once(order[: int(len(order) * tuning.FIRST_SHARE)])
        # If that erased nothing, clues say little, and other solutions reach further.
        margins = dict.fromkeys(order, windows.MARGIN if self._erased else 2 * windows.MARGIN)
        restored = order
        while restored:
            standing = {group: margin for group, margin in margins.items() if group[0] not in self._erased}
            for margin, batch in self._batches(standing):
                # A restored clue may rule out the other solution for which a clue near it was kept.
                restored_cells = {item.cell for item in items_of(restored) - self._erased}
                near = self._draft.board.grown((item.cell for item in items_of(batch)), margin + 1)
                if not near.isdisjoint(restored_cells):
                    self._erase([batch], margin)
            erased = [group for group in order if group[0] in self._erased]
            restored = self._beside(self._some_open_variables(), erased)
            for group in restored:
                margins[group] *= 2
            self._erased -= items_of(restored)

    def _batches(self, margins: Mapping[Group, int]) -> list[tuple[int, list[Group]]]:
        """Return the groups that share a window, each with the margin of that window.

        Restored clues share one, since their other solution may cut the wall in one place and join it in another.
        """
        usual = min(margins.values(), default=0)
        tile_of = {}
        for number, tile in enumerate(windows.tiles(self._problem.puzzle, windows.TILE_SIDE)):
            tile_of.update(dict.fromkeys(tile, number))
        batches = defaultdict[tuple[int, int], list[Group]](list)
        for group, margin in margins.items():
            tile_number = tile_of[group[0].cell] if margin == usual else 0
            batches[margin, tile_number].append(group)
        return [(margin, batch) for (margin, _), batch in sorted(batches.items(), reverse=True)]

    def _erase_at_once(self, groups: Sequence[Group]) -> None:
        """Of all the clues that fit a wall, few in the first share are needed, unless clues say little."""
        solver = solver_for_solutions(self._problem.without(items_of(groups)))
        with suppress(OverBudget):
            most = tuning.MOST_OPEN * len(solver.variables)
            variables = solver.open_variables(self._design.wall, most, budget=tuning.USUAL)
            if variables is not None:
                self._erased = items_of(groups) - items_of(self._beside(variables, groups))

    def _beside(self, variables: Collection[Variable], groups: Sequence[Group]) -> list[Group]:
        """Return the groups that could rule out a solution which differs from the wall only in these variables."""
        near = clause_table(self._problem).within_reach(cells_of(variables))
        return [group for group in groups if any(item.cell in near for item in group)]

    def _some_open_variables(self) -> set[Variable]:
        """Return none only if the wall is the only solution. With few clues, it can take very long to find them all."""
        wall = self._design.wall
        solver = solver_for_solutions(self._problem.without(self._erased))
        found: set[Variable] = set()
        while True:
            pinned = solver.assume({variable: variable in wall for variable in solver.variables if variable in found})
            others = set(solver.solutions(2, pinned)) - {wall}
            if not others:
                return found
            for other in others:
                found |= other ^ wall
