"""Takes out the last spare clues one at a time. It is slower than thinning, but right under any rules.

Under some rules, to erase a clue does more than loosen. Another clue may then become spare, or the puzzle may be left
with one solution that is not the old one. And a clue that the solver can do without may still be needed by a person.
"""

from collections import deque
from collections.abc import Callable
from enum import Enum, auto

from ...model.items import Item
from ...solver.clues.queries import queries_for
from ...solver.grounding import OverBudget
from ...solver.incremental import AnswerSet
from .draft import Design, Draft, Group, ItemTest


class _Solutions(Enum):
    ONE = auto()
    NOT_ONE = auto()
    UNKNOWN = auto()


class Pruner:
    def __init__(self, draft: Draft, design: Design, budget: int | None) -> None:
        """The `budget` limits each search for another solution."""
        self._draft = draft
        self.design = design
        """This is what is left so far."""
        self.has_doubts = False
        """Some group has stayed only because the budget did not reach."""
        self._budget = budget
        self._all_items = design.items
        self._queries = queries_for(draft.problem, sorted(design.items))
        self._design_tests: dict[AnswerSet, ItemTest] = {}

    def prune(
        self, is_good: Callable[[Design], bool], proves_unique: bool = False, last: frozenset[Item] = frozenset()
    ) -> None:
        """Erase each group without which the design has one solution and `is_good`.

        If that test `proves_unique`, it also decides where the budget did not reach.
        """
        waiting = deque(sorted(self._draft.erasable_groups(self.design), key=lambda group: group[0] in last))
        # These have stayed for a reason that may not outlast the next erasure.
        for_now: list[Group] = []
        while waiting:
            group = waiting.popleft()
            solutions, smaller = self._without(group)
            if solutions == _Solutions.NOT_ONE:
                if not self._queries.is_monotone:
                    for_now.append(group)
            elif solutions == _Solutions.UNKNOWN and not proves_unique:
                self.has_doubts = True
            elif self._obeys_the_draft(smaller) and is_good(smaller):
                self.design = smaller
                waiting += for_now
                for_now = []
            else:
                for_now.append(group)

    def _without(self, group: Group) -> tuple[_Solutions, Design]:
        """Return how many solutions are left without a group, and the design that has the only one."""
        wall = self.design.wall
        rest = self.design.items.difference(group)
        same_wall = Design(wall, rest)
        try:
            if self._queries.is_monotone:
                has_other = self._queries.has_other_solution(rest, wall, group, self._budget)
                return _Solutions.NOT_ONE if has_other else _Solutions.ONE, same_wall
            walls = self._queries.close_to(wall, rest).solutions(2, self._budget)
            if len(walls) == 1:
                return _Solutions.ONE, Design(walls[0], rest)
            return _Solutions.NOT_ONE, same_wall
        except OverBudget:
            walls = [wall] if self._queries.is_monotone else self._queries.close_to(wall, rest).solutions(1)
            if walls:
                return _Solutions.UNKNOWN, Design(walls[0], rest)
            return _Solutions.NOT_ONE, same_wall

    def _obeys_the_draft(self, design: Design) -> bool:
        if design.wall not in self._design_tests:
            self._design_tests[design.wall] = self._draft.design_test(design.wall, self._all_items)
        return self._draft.agrees_with(design.wall) and self._design_tests[design.wall](design.items)
