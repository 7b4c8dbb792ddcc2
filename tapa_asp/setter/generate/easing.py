"""Puts erased clues back where a hasty reasoner gets stuck. It takes any step that it finds, and soon gives up."""

from ...model.board import Cell
from ...model.items import Item
from ...model.results import Difficulty
from ...rules.vocabulary import ABOUT_A_CLUE
from ...solver.clues.queries import Queries, queries_for
from ..reasoning.chains import Chain
from ..reasoning.constraints import Reach
from ..reasoning.literals import Literals, both
from ..reasoning.reasoner import Reasoner
from ..reasoning.work import Limits
from . import tuning
from .clue_network import ClueNetwork
from .draft import Design, Draft, Group, ItemTest, is_zero
from .paths import Path


class Easer:
    """Serves the designs that have the wall of a `full` design, and some of its items."""

    def __init__(self, draft: Draft, full: Design, clues: ClueNetwork, is_allowed: ItemTest) -> None:
        self._draft = draft
        self._full = full
        self._clues = clues
        self._network = clues.network
        self._is_allowed = is_allowed
        rules = draft.problem.rules
        self._rules_read_clues = rules.uses_clues_indirectly or not rules.words_used.isdisjoint(ABOUT_A_CLUE)
        self._queries: Queries | None = None
        """Where a further clue may break a rule, these tell whether it does."""
        if self._rules_read_clues:
            self._queries = queries_for(draft.problem, sorted(full.items))

    def eased(self, design: Design, hardest: Difficulty, stuck: Path | None = None) -> Design:
        """Return the design with the clues that steps of this grade need. A path that is `stuck` gets one at least."""
        items = design.items
        reasoner = self._reasoner(items, self._network.literals(stuck.decided) if stuck else 0)
        if stuck and stuck.stuck_at:
            reasoner.focus = stuck.stuck_at
        else:
            _run(reasoner, hardest, put_back=0)
        while not reasoner.is_finished:
            group = self._most_helpful(reasoner, items)
            if group is None:
                return self._full
            items = items.union(group)
            reasoner = self._with_group(reasoner, items, group)
            _run(reasoner, hardest, len(items - design.items))
        return design.with_items(items)

    def _reasoner(self, items: frozenset[Item], decided: Literals) -> Reasoner:
        known = self._clues.known_at_first(items) | decided
        cites_candidates = self._draft.problem.rules.uses_clues_indirectly
        return Reasoner(self._network, known, self._clues.solution, self._draft.networks.meter, cites_candidates)

    def _with_group(self, reasoner: Reasoner, items: frozenset[Item], group: Group) -> Reasoner:
        """Return a reasoner that goes on with a further group."""
        if self._rules_read_clues:
            # What was found out about helpers may have rested on the lack of this clue.
            anew = self._reasoner(items, reasoner.known & self._network.visible)
            anew.focus = reasoner.focus
            return anew
        reasoner.known = self._leaving_open(reasoner.known, group)
        reasoner.learn(self._clues.brought_by(group))
        return reasoner

    def _most_helpful(self, reasoner: Reasoner, items: frozenset[Item]) -> Group | None:
        """Return an erased group near the place where the reasoner is stuck, from which much follows."""
        board = self._draft.board
        unsolved = self._network.cells(reasoner.missing & self._network.progress)
        beside_unsolved = board.grown(board.in_all_grids(unsolved))
        stuck_at: Cell = min(unsolved, key=lambda cell: board.distance(cell, reasoner.focus), default=reasoner.focus)
        sought_at = board.in_all_grids([stuck_at])

        def remoteness(group: Group) -> tuple[bool, bool, float]:
            is_idle = not any(item.is_extra or item.cell in beside_unsolved for item in group)
            gives_too_much = any(map(is_zero, group))
            distance = min(board.distance(item.cell, cell) for item in group for cell in sought_at)
            return is_idle, gives_too_much, distance

        erased = sorted(self._draft.groups(self._full.items - items), key=remoteness)
        for start in range(0, len(erased), tuning.CLUES_COMPARED):
            compared = erased[start : start + tuning.CLUES_COMPARED]
            compared.sort(key=lambda group: (remoteness(group)[:2], -self._gain(reasoner, group)))
            for group in compared:
                if self._may_have(items.union(group)):
                    return group
        return None

    def _gain(self, reasoner: Reasoner, group: Group) -> int:
        """Count the cells and marks that soon follow from a further group."""
        known = self._leaving_open(reasoner.known, group)
        chain = Chain(self._network, known, self._clues.brought_by(group), Reach.LOCAL)
        chain.follow(tuning.STEPS_AHEAD)
        followed: Literals = chain.known & ~known & self._network.progress
        return followed.bit_count()

    def _leaving_open(self, known: Literals, group: Group) -> Literals:
        """Return what is known, but not that this group is absent."""
        return known & ~both(self._network.placed(group))

    def _may_have(self, items: frozenset[Item]) -> bool:
        if self._queries and self._queries.placing(items).solutions(2) != [self._full.wall]:
            return False
        return self._is_allowed(items)


def _run(reasoner: Reasoner, hardest: Difficulty, put_back: int) -> None:
    """Take any step that is quick to find and not too hard. Where many clues are put back, it looks ever less far."""
    work = tuning.WORK_FOR_A_STEP[hardest] // min(1 + put_back, tuning.MOST_HASTE)
    # Then it does not seek an easier step than it needs.
    reasoner.grade = hardest
    for _ in reasoner.steps(hardest, Limits(per_reach=work, to_lower=work, to_shorten=0, for_nesting=0)):
        pass
