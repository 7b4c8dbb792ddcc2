"""What becomes of a puzzle when clues are erased: spare clues, and the clues that clash."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence

from ..model.board import Spot, around
from ..model.marks import Part
from ..model.puzzle import Puzzle
from ..solver.engine import Literal
from ..solver.problem import Problem
from ..solver.questions import Wall, shrink
from .trials import Trial, Trials, erasable, without_givens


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
        self.is_local = bool(self._trials.grid)
        self._only_loosens = problem.rules.erasing_only_loosens or self.is_local
        self._near: list[Literal] = []
        self._other_than: dict[Wall, Literal] = {}

    def _trial(self, kept: Collection[Spot]) -> Trial:
        kept = set(kept)
        oracle, assumptions = self._trials.placing({spot: text for spot, text in self.clues.items() if spot in kept})
        givens = oracle.assume({cell: dark for cell, dark in self._givens.items() if cell in kept})
        # A failed search blames early assumptions first, and it is the erased clues that are not in doubt.
        return Trial(oracle, sorted([*assumptions, *givens], key=lambda literal: literal > 0))

    def rival(self, kept: Collection[Spot], wall: Wall, budget: int | None = None) -> Wall | None:
        """A solution other than this wall."""
        oracle, assumptions = self._trial(kept)
        if oracle is not self._trials.shared:
            return next((other for other in oracle.walls(2, assumptions, budget) if other != wall), None)
        if wall not in self._other_than:
            self._other_than[wall] = oracle.solver.forbid(oracle.exactly(wall))
        return oracle.wall([self._other_than[wall], *assumptions], budget)

    def rival_without(
        self, kept: Collection[Spot], erased: Sequence[Spot], wall: Wall, budget: int | None = None
    ) -> Wall | None:
        """For clues that have only this solution as long as the erased ones stand too."""
        if not (grid := self._trials.grid):
            return self.rival(kept, wall, budget)
        # A rival must break an erased clue, so the proof that there is none can stay near them.
        near: dict[Part, bool] = {
            cell: cell in wall for spot in erased for cell in around(spot) if cell in grid.literals
        }
        # The solver would keep the last switch on, from habit.
        self._near = [grid.solver.forbid(grid.assume(near)), *(-switch for switch in self._near[:1])]
        return grid.wall([*self._trial(kept).assumptions, *self._near], budget)

    def needed(self, kept: Collection[Spot]) -> set[Spot]:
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

    def allows(self, kept: Collection[Spot], wall: Wall) -> bool:
        """Whether a wall that solves the whole puzzle still does."""
        if self._only_loosens:
            return True
        oracle, assumptions = self._trial(kept)
        return oracle.possible([*assumptions, *oracle.exactly(wall)])

    def spare_clues(self, solution: Wall, most: int | None = None) -> list[Spot]:
        everything = {*self.clues, *self._givens}
        self.rival(everything, solution)
        needed = self.needed(everything)
        spare: list[Spot] = []
        for spot in sorted(self.clues):
            if len(spare) == most:
                break
            rest = everything - {spot}
            if not self.allows(rest, solution):
                # It may still be unique, with another solution.
                oracle, assumptions = self._trial(rest)
                spare += [spot] if len(oracle.walls(2, assumptions)) == 1 else []
            elif spot not in needed:
                spare.append(spot)
            elif self.rival_without(rest, [spot], solution) is None:
                spare.append(spot)
                # Otherwise that proof may be a local one, or rest on this clue's absence.
                needed &= self.needed(rest) if self._only_loosens and not self.is_local else needed
        return spare

    def clash(self) -> list[Spot]:
        """Clues and givens that have no solution by themselves, and have one if any is erased."""

        def smaller(kept: Sequence[Spot]) -> Sequence[Spot] | None:
            if self._is_possible(kept):
                return None
            # The proof holds whatever becomes of the clues outside it, so it holds when they are erased.
            return sorted(self.needed(kept))

        kept = list(smaller(sorted({*self.clues, *self._givens})) or ())
        while (fewer := shrink(kept, smaller)) != kept and not self._only_loosens:
            kept = fewer
        return fewer if self._only_loosens or self._is_possible(()) else []
