"""Mends a design so that it also has just one opening, in the cell that the setter asked for.

An opening is a clue that decides a cell by itself on the empty grid. Most clues at the edge are openings, and so are
most clues beside another.
"""

from ...model.board import Cell
from ...model.items import Item
from ...rules.properties import Property
from .clue_network import ClueNetwork
from .draft import Design, Draft, Group
from .mending import Flawed, Mender

# A wrong opening, or the lack of the right one, is as bad as so many open cells.
_WEIGHT = 8


def wrong_openings(draft: Draft, network: ClueNetwork, items: frozenset[Item]) -> set[Cell]:
    """Return the cells of the other openings, and that of the break-in if it is none."""
    assert draft.options.break_in
    return network.openings(items) ^ {draft.options.break_in}


class BreakInMender(Mender):
    """After each move it leaves out the clues that would be openings. Those that must stay count as flaws."""

    def measured(self, design: Design | None, most: float) -> Flawed | None:
        if design is None:
            return None
        draft = self._draft
        network = ClueNetwork(draft, design)
        quiet = self._without_other_openings(design, network)
        if draft.problem.may_assume(Property.MONOTONE) or draft.queries.placing(quiet.items).allows(design.wall):
            design = quiet
        flaws = sorted(wrong_openings(draft, network, design.items)) * _WEIGHT
        flawed = super().measured(design, most - len(flaws)) if len(flaws) <= most else None
        return Flawed(design, flawed.cells + flaws) if flawed else None

    def _without_other_openings(self, design: Design, network: ClueNetwork) -> Design:
        """Take the clues one by one, each unless it adds a wrong opening."""
        draft = self._draft
        groups = draft.erasable_groups(design)
        kept = design.items.difference(*groups)
        wrong = wrong_openings(draft, network, kept)
        self._random.shuffle(groups)
        groups.sort(key=self._turn)
        for group in groups:
            wrong_with_it = wrong_openings(draft, network, kept.union(group))
            if wrong_with_it <= wrong:
                kept = kept.union(group)
                wrong = wrong_with_it
        return design.with_items(kept)

    def _turn(self, group: Group) -> int:
        """The clues beside the break-in come first, since they may be what makes it one. Then come the old clues."""
        break_in = self._draft.options.break_in
        if any(break_in in self._draft.board.around(item.cell) for item in group):
            return 0
        return 1 if group[0] in self._latest_items else 2
