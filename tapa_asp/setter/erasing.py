"""Finds the items that a puzzle can do without, and those that clash.

The plain way to learn whether a puzzle needs an item is to erase it and search for
another solution. Cores save most of those searches. When a search finds no other solution, clingo names the items that
its proof used. The proof holds without all the others, so they can be erased with no search of their own.

Under most rules, to erase an item keeps every solution: the rules are monotone. Under the others the solution itself
may be lost, so the code here asks that too.
"""

from collections.abc import Callable, Collection, Sequence
from contextlib import suppress
from math import inf
from typing import NamedTuple

from ..model.items import GIVEN, Item
from ..model.reports import Fault
from ..solver.clues.queries import Queries, queries_for
from ..solver.grounding import OverBudget
from ..solver.incremental import AnswerSet, shrink
from ..solver.problem import Problem
from .rule_switches import SwitchedRules

# A clash is shrunk by blocks down to this size, and then item by item.
_SMALLEST_BLOCK = 16
# A block stays if the proof without it takes more conflicts.
_CONFLICTS_PER_BLOCK = 300

Groups = Sequence[tuple[Item, ...]]
"""The items of each group stay or go together, as those of a symmetric pair do."""

Budgets = Sequence[int | None]
"""For each round of erasing, this has the conflicts that one search may take. None is no limit."""


class Erased(NamedTuple):
    items: frozenset[Item]
    has_doubts: bool
    """Some group has stayed only because no budget reached to tell whether it is needed."""


def items_of(groups: Groups) -> set[Item]:
    return {item for group in groups for item in group}


class Eraser:
    """Asks what becomes of a puzzle with one solution when some of these items are erased."""

    def __init__(self, problem: Problem, items: Collection[Item]) -> None:
        self.items = frozenset(items)
        self.may_go: Callable[[Collection[Item]], bool] = lambda _: True
        """A caller may replace this, to say which sets of items `erase` may take away."""
        self.most_postponed = inf
        """A caller may lower this. `erase` then makes no further round for more groups."""
        self.queries = queries_for(problem, sorted(items))
        # In a window, some cells of the caller's solution have become holes.
        self._holes = problem.puzzle.holes

    def spare(self, solution: AnswerSet) -> list[Item]:
        """Return each item without which the puzzle still has just one solution. That may be another than this."""
        solution -= self._holes
        queries = self.queries
        in_proof = self._items_in_proof(solution)
        spare = []
        for item in sorted(self.items):
            rest = self.items - {item}
            if item not in in_proof and self._still_solves(solution, rest):
                # The proof that there is no other solution did without this item.
                spare.append(item)
            elif not queries.is_monotone:
                # Erasing may trade this solution for another, so they must be counted.
                if len(queries.placing(rest).solutions(2)) == 1:
                    spare.append(item)
            elif not queries.has_other_solution(rest, solution, [item]):
                # The first proof used this item, but a new search has found a proof without it.
                spare.append(item)
                # A later item is spare if either proof does without it, unless the new one is local.
                if not queries.is_local:
                    in_proof &= queries.blamed(rest)
        return spare

    def erase(self, order: Groups, solution: AnswerSet, budgets: Budgets) -> Erased:
        """Erase each group in turn if the solution stays the only one, and return all that was erased.

        A group whose search runs over its budget waits for the next round. Others have gone by then, so another
        solution is easier to find. After the last round the group stays.
        """
        solution -= self._holes
        # If the solution survives the loss of every second group, it probably survives any. So ask only at the end.
        if self._still_solves(solution, self.items - items_of(order[::2])):
            erased = self._in_rounds(order, solution, budgets, checks_each_step=False)
            if self._still_solves(solution, self.items - erased.items):
                return erased
        return self._in_rounds(order, solution, budgets, checks_each_step=True)

    def _in_rounds(self, order: Groups, solution: AnswerSet, budgets: Budgets, *, checks_each_step: bool) -> Erased:
        """Go through all rounds. With `checks_each_step`, a group stays if the solution needs it."""
        queries = self.queries
        kept = self.items
        in_proof = self._items_in_proof(solution)
        waiting = order
        for budget in budgets:
            postponed = []
            for group in waiting:
                rest = kept.difference(group)
                if not self.may_go(self.items - rest):
                    continue
                if checks_each_step and not self._still_solves(solution, rest):
                    continue
                if in_proof.isdisjoint(group):
                    kept = rest
                    continue
                try:
                    is_needed = queries.has_other_solution(rest, solution, group, budget)
                except OverBudget:
                    postponed.append(group)
                    continue
                if is_needed:
                    continue
                kept = rest
                if queries.is_local:
                    # A local proof builds on the earlier ones, so their items stay in it.
                    in_proof |= queries.blamed(rest)
                else:
                    in_proof = queries.blamed(rest)
            waiting = postponed
            if len(waiting) > self.most_postponed:
                break
        return Erased(self.items - kept, has_doubts=bool(waiting))

    def _still_solves(self, solution: AnswerSet, kept: Collection[Item]) -> bool:
        """Tell whether a solution of the whole puzzle is also one with just the `kept` items."""
        return self.queries.is_monotone or self.queries.placing(kept).allows(solution)

    def _items_in_proof(self, solution: AnswerSet) -> set[Item]:
        """Prove that there is no other solution, and return the items that the proof used."""
        if self.queries.has_other_solution(self.items, solution):
            # That happens in a window, if too much was erased elsewhere. With no proof, each item needs a search.
            return set(self.items)
        return self.queries.blamed(self.items)


def clashing_items(problem: Problem) -> list[Item]:
    """Return clues and givens that have no solution by themselves, but have one if any of them is erased.

    The problem must have no solution. The list is empty if it has none even without any item.
    """
    items = _erasable_items(problem)
    queries = queries_for(problem.lenient, items)

    def clash_among(kept: Sequence[Item]) -> list[Item] | None:
        if queries.placing(kept).allows():
            return None
        # The proof holds whatever becomes of the items outside it, so it holds when they are erased.
        return sorted(queries.blamed(kept))

    clash = _without_idle_blocks(clash_among(items) or [], queries)
    smaller = shrink(clash, clash_among)
    if queries.is_monotone:
        return smaller
    # Under these rules an item that was needed may become spare when another goes, so one pass is not enough.
    while smaller != clash:
        clash = smaller
        smaller = shrink(clash, clash_among)
    return clash if queries.placing(()).allows() else []


def _without_idle_blocks(clash: list[Item], queries: Queries) -> list[Item]:
    """Try to drop halves of a long clash, then quarters, and so on.

    clingo's core may hold every assumption before the one that fails. To drop those one by one takes a query for each.
    """
    size = len(clash) // 2
    while size >= _SMALLEST_BLOCK:
        blocks = [set(clash[start : start + size]) for start in range(0, len(clash), size)]
        for block in blocks:
            kept = [item for item in clash if item not in block]
            with suppress(OverBudget):
                if len(kept) < len(clash) and not queries.placing(kept).solutions(1, _CONFLICTS_PER_BLOCK):
                    clash = sorted(queries.blamed(kept))
        size = min(size, len(clash)) // 2
    return clash


def clashing_rules(problem: Problem, items: Collection[Item]) -> tuple[Fault, ...]:
    """Return the rules that leave no solution when the puzzle has just these clashing items."""
    others = [item for item in _erasable_items(problem) if item not in items]
    return SwitchedRules(problem.without(others)).clashing_rules()


def _erasable_items(problem: Problem) -> list[Item]:
    givens = [item for item in problem.puzzle.items if item.kind == GIVEN]
    return sorted([*problem.clues, *givens])
