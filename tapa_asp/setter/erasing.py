"""What becomes of a puzzle when items are erased: the spare ones, and those that clash."""

from collections.abc import Callable, Collection, Sequence
from functools import partial

from ..model.items import GIVEN, Item
from ..model.reports import Fault
from ..solver.clues.queries import queries_for
from ..solver.grounding import OverBudget
from ..solver.incremental import AnswerSet, shrink
from ..solver.problem import Problem
from .rule_switches import SwitchedRules

Groups = Sequence[tuple[Item, ...]]
"""Items that stay or go together."""
Budgets = Sequence[int | None]


def items_of(groups: Groups) -> set[Item]:
    return {item for group in groups for item in group}


class Eraser:
    """Stands for the puzzle with any of these items erased."""

    def __init__(self, problem: Problem, items: Collection[Item]) -> None:
        self.items = frozenset(items)
        self.may_go: Callable[[Collection[Item]], bool] = lambda _: True
        """Whether a design lets these be erased."""
        self.queries = queries_for(problem, sorted(items))
        self._holes = problem.puzzle.holes
        """A window may lack some cells of the wall."""

    def _allows(self, kept: Collection[Item], wall: AnswerSet) -> bool:
        """Whether a wall that solves the whole puzzle still does."""
        return self.queries.is_monotone or self.queries.placing(kept).allows(wall)

    def _needed(self, wall: AnswerSet) -> set[Item]:
        """Any other item can go without letting a rival in. A window has one already if others erased too much."""
        return set(self.items) if self.queries.has_other_solution(self.items, wall) else self.queries.blamed(self.items)

    def erased(self, order: Groups, wall: AnswerSet, budgets: Budgets, insists: bool) -> frozenset[Item]:
        """Each group in turn goes, if the wall stays the only solution.

        A hard question waits for the next round and budget. Others have gone by then, so a rival is easier to find.
        After the last round its group stays, or OverBudget is raised if the caller `insists`.
        """
        wall -= self._holes
        # Under most rules the wall stays a solution. If a sample bears that out, it is asked only at the end.
        is_hopeful = self._allows(self.items - items_of(order[::2]), wall)
        keep = partial(self._kept, order, wall, budgets, insists)
        if not (is_hopeful and self._allows(kept := keep(is_careful=False), wall)):
            kept = keep(is_careful=True)
        return self.items - kept

    def _kept(
        self, order: Groups, wall: AnswerSet, budgets: Budgets, insists: bool, is_careful: bool
    ) -> frozenset[Item]:
        queries, kept, needed = self.queries, self.items, self._needed(wall)
        for budget in budgets:
            turns, order = order, []
            for group in turns:
                rest = kept.difference(group)
                if not self.may_go(self.items - rest) or (is_careful and not self._allows(rest, wall)):
                    continue
                try:
                    if needed.isdisjoint(group):
                        kept = rest
                    elif not queries.has_other_solution(rest, wall, group, budget):
                        kept, needed = rest, (needed if queries.is_local else set()) | queries.blamed(rest)
                except OverBudget:
                    if insists and budget == budgets[-1]:
                        raise
                    order.append(group)
        return kept

    def spare(self, solution: AnswerSet) -> list[Item]:
        """Those without which there is still just one solution, which may be another."""
        solution -= self._holes
        queries, needed, spare = self.queries, self._needed(solution), list[Item]()
        for item in sorted(self.items):
            rest = self.items - {item}
            if item not in needed and self._allows(rest, solution):
                spare.append(item)
            elif not queries.is_monotone:
                spare += [item] if len(queries.placing(rest).solutions(2)) == 1 else []
            elif not queries.has_other_solution(rest, solution, [item]):
                spare.append(item)
                needed = needed if queries.is_local else needed & queries.blamed(rest)
        return spare


def clashing_items(problem: Problem) -> list[Item]:
    """Clues and givens that have no solution by themselves, and have one if any is erased."""
    queries = queries_for(problem.lenient, items := _erasable(problem))

    def smaller(kept: Sequence[Item]) -> Sequence[Item] | None:
        # The proof holds whatever becomes of the items outside it, so it holds when they are erased.
        return None if queries.placing(kept).allows() else sorted(queries.blamed(kept))

    kept = list(smaller(items) or ())
    while (fewer := shrink(kept, smaller)) != kept and not queries.is_monotone:
        kept = fewer
    return fewer if queries.is_monotone or queries.placing(()).allows() else []


def clashing_rules(problem: Problem, items: Collection[Item]) -> tuple[Fault, ...]:
    return SwitchedRules(problem.without([x for x in _erasable(problem) if x not in items])).clashing_rules()


def _erasable(problem: Problem) -> list[Item]:
    return sorted([*problem.clues, *(item for item in problem.puzzle.items if item.kind == GIVEN)])
