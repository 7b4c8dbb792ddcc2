"""Mends a design so that it also has just one opening, in the cell that the setter asked for.

An opening is a clue that decides a cell by itself on the empty grid. Most clues at the edge are openings, and so are
most clues beside another.
"""

from collections.abc import Collection, Sequence
from functools import cached_property
from itertools import product

from ...model.board import Cell
from ...model.items import Item
from ...rules.properties import Property
from ...solver.clues.clauses import clause_table
from ...solver.clues.queries import can_add_as_clauses
from . import tuning
from .clue_network import ClueNetwork
from .draft import Design, Draft, Group
from .mending import Flawed, Mender


class Rings:
    """Finds the openings with no grounding, where each clue is only a condition on the shading of its ring.

    It guides the mending, which looks at hundreds of designs. The verdict on a puzzle comes from its network.
    """

    def __init__(self, draft: Draft) -> None:
        self._draft = draft
        self._known = draft.problem.known_at_first
        self._answers: dict[tuple[str, tuple[bool | None, ...]], bool] = {}

    def openings(self, items: Collection[Item]) -> set[Cell]:
        draft = self._draft
        texts = {item.cell: item.value for item in (*draft.problem.clues, *items)}
        known = dict(self._known)
        if draft.problem.rules.keeps_clues_white:
            known.update(dict.fromkeys(texts, False))
        moves = clause_table(draft.problem).ring
        found = set()
        for (row, col), text in texts.items():
            ring = [(row + down, col + across) for down, across in moves]
            colours = tuple(known.get(cell) if draft.board.has(cell) else False for cell in ring)
            if (text, colours) not in self._answers:
                self._answers[text, colours] = self._decides(text, colours)
            if self._answers[text, colours]:
                found.add((row, col))
        return found

    def _decides(self, text: str, colours: Sequence[bool | None]) -> bool:
        """Tell whether all ways to meet a clue agree on a cell of its ring whose colour is None."""
        allowed = clause_table(self._draft.problem, [text])[text].allowed
        choices = [(False, True) if colour is None else (colour,) for colour in colours]
        ways = []
        for way in product(*choices):
            shading = sum(is_shaded << position for position, is_shaded in enumerate(way))
            if allowed >> shading & 1:
                ways.append(way)
        open_positions = [position for position, colour in enumerate(colours) if colour is None]
        return any(len({way[position] for way in ways}) < 2 for position in open_positions)


def wrong_openings(draft: Draft, network: ClueNetwork | Rings, items: frozenset[Item]) -> set[Cell]:
    """Return the cells of the other openings, and that of the break-in if it is none."""
    assert draft.options.break_in
    return network.openings(items) ^ {draft.options.break_in}


class BreakInMender(Mender):
    """After each move it leaves out the clues that would be openings. Those that must stay count as flaws."""

    @cached_property
    def _rings(self) -> Rings:
        return Rings(self._draft)

    def measured(self, design: Design | None, most: float) -> Flawed | None:
        if design is None:
            return None
        draft = self._draft
        network = self._rings if can_add_as_clauses(draft.problem, design.items) else ClueNetwork(draft, design)
        quiet = self._without_other_openings(design, network)
        if draft.problem.may_assume(Property.MONOTONE) or draft.queries.placing(quiet.items).allows(design.wall):
            design = quiet
        flaws = sorted(wrong_openings(draft, network, design.items)) * tuning.WEIGHT_OF_AN_OPENING
        flawed = super().measured(design, most - len(flaws)) if len(flaws) <= most else None
        return Flawed(design, flawed.cells + flaws) if flawed else None

    def _without_other_openings(self, design: Design, network: ClueNetwork | Rings) -> Design:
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
