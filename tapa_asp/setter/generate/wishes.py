"""Finds random models that meet as many *wishes* as is easy. A wish is a constraint that holds while it is assumed.

A search decides the cells in a random order at first. That gives the best walls, but it fails where the rules leave
few. The solver then searches in its own order, and mends what it has drawn so far for one wish after another.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from random import Random
from typing import TypeVar

from ...solver.ground.program import Literal
from ...solver.grounding import Grounding, OverBudget
from ...solver.models import Model
from . import tuning
from .draft import Draft

# While this #external of design.lp holds, the solver searches in its own order.
_SEARCHING = "_searching"
# clingo forgets these between two searches. Were it only the signs, those of each #heuristic would go for good.
_ALL = "signs,varScores"

Found = TypeVar("Found")


def at_random(random: Random) -> list[str]:
    """Return clingo's options for a grounding whose models are to be random.

    After a conflict the search takes up its earlier choices again, or it would have to draw a large grid in one go.
    """
    seed = random.randrange(2**31)
    return [f"--seed={seed}", "--heuristic=Domain", "--sign-def=rnd", "--save-progress=1", f"--forget-on-step={_ALL}"]


@contextmanager
def keeping_choices(grounding: Grounding) -> Iterator[None]:
    """Within this, each search starts from where the latest one ended, and not at random."""
    grounding.configure("solver", "forget_on_step", "no")
    yield
    grounding.configure("solver", "forget_on_step", _ALL)


def wishes_of_a_design(grounding: Grounding) -> list[Literal]:
    """Return the wishes of design.lp, the most important first."""
    return [atom for _, atom in sorted(grounding.atoms("_wish", 1).items())]


class Wishes:
    def __init__(self, grounding: Grounding, needs: Sequence[Literal], wants: Sequence[Literal], draft: Draft) -> None:
        """The `needs` are the wishes that it spoils most to give up. Both lists have the most important first."""
        self._grounding = grounding
        self._needs = needs
        self._draft = draft
        self.kept = [*needs, *wants]
        """These wishes have not been given up."""

    def drawn(self, read: Callable[[Model], Found]) -> Found | None:
        """Read a model that meets all wishes which are kept, if one is quickly drawn at random."""
        budget = tuning.BRIEF + len(self._draft.puzzle.cells) // 2
        found = first_model(self._grounding, read, self.kept, budget)
        if found is None and not self._grounding.exhausted:
            # Mostly just one spot is hard, and the rest of the wall can stay.
            with keeping_choices(self._grounding), self._in_own_order():
                found = first_model(self._grounding, read, self.kept, budget)
        return found

    def searched(self, read: Callable[[Model], Found]) -> Found | None:
        """Keep each wish that is quick to meet beside those before it. Read a model that meets them, if any does."""
        wishes = self.kept
        self.kept = []
        best = None
        with ExitStack() as stack:
            for wish in wishes:
                found = self._with(wish, read)
                if found is not None:
                    self.kept.append(wish)
                    best = found
                    stack.enter_context(keeping_choices(self._grounding))
                elif wish in self._needs and self._draft.is_first_try:
                    # It is better to widen the search than to do without this.
                    return None
        if best is None:
            with self._in_own_order():
                return first_model(self._grounding, read, [], None)
        return best

    @contextmanager
    def _in_own_order(self, holds: bool = True) -> Iterator[None]:
        self._grounding.assign(_SEARCHING, holds)
        yield
        self._grounding.assign(_SEARCHING, False)

    def _with(self, wish: Literal, read: Callable[[Model], Found]) -> Found | None:
        tries = [(True, tuning.USUAL // 2)]
        if wish in self._needs:
            tries = [(True, tuning.USUAL), (False, tuning.USUAL), (True, tuning.LONG), (False, tuning.LONG)]
        for in_own_order, budget in tries:
            with self._in_own_order(in_own_order):
                found = first_model(self._grounding, read, [*self.kept, wish], budget)
            if found is not None or self._grounding.exhausted:
                return found
        return None


def first_model(
    grounding: Grounding, read: Callable[[Model], Found], assumptions: Sequence[Literal], budget: int | None
) -> Found | None:
    """Read a model, unless there is none or the budget does not reach."""
    try:
        found = [read(model) for model in grounding.models(1, assumptions, budget)]
    except OverBudget:
        return None
    return found[0] if found else None
