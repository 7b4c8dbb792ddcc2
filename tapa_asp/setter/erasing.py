"""What becomes of a puzzle when clues are erased: spare clues, and the clues that clash."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from functools import partial

from ..model.board import Spot, grown
from ..model.puzzle import Puzzle
from ..solver.engine import Literal, OverBudget
from ..solver.problem import Problem
from ..solver.questions import Oracle, Trial, Wall, shrink
from .trials import Trials, erasable, without_givens

Groups = Sequence[tuple[Spot, ...]]
"""Clues that stay or go together."""


def keeping(problem: Problem, kept: Collection[Spot]) -> Puzzle:
    """The puzzle with every other clue and given erased."""
    spots = [*erasable(problem), *problem.puzzle.givens]
    return problem.puzzle.edited({spot: None for spot in spots if spot not in kept})


class Eraser:
    """Stands for the puzzle with any of its clues and givens erased."""

    def __init__(self, problem: Problem, only: Mapping[Spot, str] | None = None) -> None:
        """With `only`, just those clues can be erased, and no given."""
        self.clues = erasable(problem) if only is None else only
        self._givens = problem.puzzle.givens if only is None else {}
        fixed = Problem(without_givens(problem.puzzle)) if self._givens else problem
        self._trials = Trials(fixed, {spot: [text] for spot, text in self.clues.items()})
        self._is_local = bool(self._trials.grid)
        """Whether each clue is only a condition on its ring."""
        self._only_loosens = problem.rules.erasing_only_loosens or self._is_local
        self._switch: Literal | None = None
        self._near: dict[Wall, dict[Spot, Literal]] = {}
        self._other_than: dict[Wall, Literal] = {}

    def _trial(self, kept: Collection[Spot]) -> Trial:
        kept = set(kept)
        oracle, assumptions = self._trials.placing({spot: text for spot, text in self.clues.items() if spot in kept})
        givens = oracle.assume({cell: dark for cell, dark in self._givens.items() if cell in kept})
        # A failed search blames early assumptions first, and it is the erased clues that are not in doubt.
        return Trial(oracle, sorted([*assumptions, *givens], key=lambda literal: literal > 0))

    def has_rival(
        self, kept: Collection[Spot], wall: Wall, erased: Collection[Spot] = (), budget: int | None = None
    ) -> bool:
        """A solution other than this wall. If any are `erased`, there was none while they stood."""
        oracle, assumptions = self._trial(kept)
        if oracle is not self._trials.shared:
            return any(other != wall for other in oracle.walls(2, assumptions, budget))
        return oracle.possible([*assumptions, *self._differing(oracle, wall, erased)], budget)

    def _differing(self, oracle: Oracle, wall: Wall, erased: Collection[Spot]) -> list[Literal]:
        # A rival must break an erased clue, so the proof that there is none can stay near them.
        def near(spots: Collection[Spot], switch: Literal) -> list[list[Literal]]:
            return [[switch, *oracle.assume({cell: cell in wall for cell in sorted(grown(spots, 1))})]]

        if self._is_local and len(erased) == 1:
            # Each addition to the program costs as much as a question, so these are made at one go.
            if wall not in self._near:
                switches = oracle.solver.guards(partial(near, [spot]) for spot in self.clues)
                self._near[wall] = dict(zip(self.clues, switches, strict=True))
            switch = self._near[wall][min(erased)]
        elif self._is_local and erased:
            (switch,) = oracle.solver.guards([partial(near, erased)])
        else:
            switch = self._other_than[wall] = self._other_than.get(wall) or oracle.solver.forbid(oracle.exactly(wall))
        # The solver would keep the last switch on, from habit.
        stale, self._switch = self._switch, switch
        return [switch, -stale] if stale and stale != switch else [switch]

    def _needed(self, kept: Collection[Spot]) -> set[Spot]:
        """After a question about these found no solution: those whose erasure could let one in."""
        if not (oracle := self._trials.shared):
            return set(kept)
        core = set(oracle.solver.core)
        literals = {spot: [oracle.offered[spot, text]] for spot, text in self.clues.items()}
        literals.update((cell, oracle.assume({cell: dark})) for cell, dark in self._givens.items())
        return {spot for spot in kept if spot == self._trials.anchor or not core.isdisjoint(literals[spot])}

    def _is_possible(self, kept: Collection[Spot]) -> bool:
        oracle, assumptions = self._trial(kept)
        return oracle.possible(assumptions)

    def _allows(self, kept: Collection[Spot], wall: Wall) -> bool:
        """Whether a wall that solves the whole puzzle still does."""
        if self._only_loosens:
            return True
        oracle, assumptions = self._trial(kept)
        return oracle.possible([*assumptions, *oracle.exactly(wall)])

    def sifted(self, order: Groups, wall: Wall, budget: int | None) -> set[Spot]:
        """What is left once each group in turn is erased, if the wall stays the only solution."""
        # Under most rules the wall stays a solution. If a sample bears that out, it is asked only at the end.
        if self._allows(self.clues.keys() - {spot for group in order[::2] for spot in group}, wall):
            kept = self._sifted(order, wall, budget, is_careful=False)
            if self._allows(kept, wall):
                return kept
        return self._sifted(order, wall, budget, is_careful=True)

    def _sifted(self, order: Groups, wall: Wall, budget: int | None, is_careful: bool) -> set[Spot]:
        kept = set(self.clues)
        self.has_rival(kept, wall)
        needed = self._needed(kept)
        for group in order:
            rest = kept.difference(group)
            if is_careful and not self._allows(rest, wall):
                continue
            with suppress(OverBudget):
                if needed.isdisjoint(group):
                    kept = rest
                elif not self.has_rival(rest, wall, group, budget):
                    # A local proof rests on the earlier ones.
                    kept, needed = rest, (needed if self._is_local else set()) | self._needed(rest)
        return kept

    def spare_clues(self, solution: Wall, most: int | None = None) -> list[Spot]:
        everything = {*self.clues, *self._givens}
        self.has_rival(everything, solution)
        needed = self._needed(everything)
        spare: list[Spot] = []
        for spot in sorted(self.clues):
            if len(spare) == most:
                break
            rest = everything - {spot}
            if spot not in needed and self._allows(rest, solution):
                spare.append(spot)
            elif not self._only_loosens:
                # It may still be unique, with another solution.
                oracle, assumptions = self._trial(rest)
                spare += [spot] if len(oracle.walls(2, assumptions)) == 1 else []
            elif not self.has_rival(rest, solution, [spot]):
                spare.append(spot)
                # A local proof rests on the earlier ones.
                if not self._is_local:
                    needed &= self._needed(rest)
        return spare

    def clash(self) -> list[Spot]:
        """Clues and givens that have no solution by themselves, and have one if any is erased."""

        def smaller(kept: Sequence[Spot]) -> Sequence[Spot] | None:
            if self._is_possible(kept):
                return None
            # The proof holds whatever becomes of the clues outside it, so it holds when they are erased.
            return sorted(self._needed(kept))

        kept = list(smaller(sorted({*self.clues, *self._givens})) or ())
        while (fewer := shrink(kept, smaller)) != kept and not self._only_loosens:
            kept = fewer
        return fewer if self._only_loosens or self._is_possible(()) else []
