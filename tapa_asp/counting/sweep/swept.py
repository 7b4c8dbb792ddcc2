"""The answers that a finished sweep gives.

Questions about symmetry take further sweeps, in which the rules look at a turned copy of the solution.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from ...model.graphs import reached
from ...model.marks import Signature, Variable
from ...model.packed_solutions import BitLayout
from ...model.turns import Turn, turned
from ..turned_copies import moved_by
from .paths import Paths
from .plan import Plan, VariableMap, in_reading_order
from .sweeping import Sweep
from .walking import Walker, least_of_their_classes

if TYPE_CHECKING:
    from ...model.packed_solutions import Rows


class _Optimum(NamedTuple):
    """An optimum as the highest sum of some weights. For the fewest atoms, each atom weighs -1."""

    signature: Signature
    weight: int
    highest_sum: int


class _Solutions(NamedTuple):
    """The paths of a sweep, with the plan that says what their steps mean."""

    plan: Plan
    paths: Paths


class Swept:
    """All solutions of a question. If its sweep has not kept the paths, it can only count them."""

    def __init__(self, sweep: Sweep, fixed: Mapping[Variable, bool], memory: int) -> None:
        self.sweep = sweep
        self.symmetries: Sequence[Turn] = ()
        """If this is set to all symmetries, with the identity, then counts and lists have one solution of a class."""
        self._plan = sweep.plan
        self._memory = memory
        self._always_true = [variable for variable, holds in fixed.items() if holds]
        self._optimum: _Optimum | None = None

    @property
    def _paths(self) -> Paths:
        assert self.sweep.paths
        return self.sweep.paths

    def path_count(self) -> int:
        """Return the number of paths as they stand, whatever the symmetries are."""
        if self.sweep.total is not None:
            return self.sweep.total
        return self._paths.count()

    def keep_best(self, signature: Signature, *, wants_most: bool) -> int | None:
        """Keep only the solutions with the most or the fewest of these atoms, and return that number.

        The other answers are cached, so this must come before any of them but `path_count`.
        """
        weight = 1 if wants_most else -1
        highest_sum = self._paths.keep_highest(self._plan.weights(signature, [weight]))
        if highest_sum is None:
            return None
        self._optimum = _Optimum(signature, weight, highest_sum)
        return weight * highest_sum

    # Counts. By Burnside's lemma, the classes are as many as the solutions that a symmetry leaves unmoved, on average.

    @cached_property
    def _total(self) -> int:
        return self.path_count()

    def count(self) -> int:
        if not self.symmetries:
            return self._total
        unmoved = sum(solutions.paths.count() for solutions in self._unmoved_by_each_symmetry())
        return unmoved // len(self.symmetries)

    def count_by(self, signature: Signature) -> dict[int, int]:
        """Return the count for each number of these atoms, in ascending order."""
        if not self.symmetries:
            return self._paths.count_by(self._plan.weights(signature), self._memory)
        unmoved = Counter[int]()
        for plan, paths in self._unmoved_by_each_symmetry():
            unmoved.update(paths.count_by(plan.weights(signature), self._memory))
        return {number: count // len(self.symmetries) for number, count in sorted(unmoved.items())}

    @cached_property
    def shares(self) -> dict[Variable, int]:
        """Return for each answer variable the number of solutions in which it holds. A fixed false one is left out."""
        share_of_step = self._paths.shares()
        shares = dict.fromkeys(self._always_true, self._total)
        for variable, step in self._plan.variable_steps.items():
            shares[variable] = share_of_step[step]
        return shares

    # Symmetry.

    def is_symmetry(self, turn: Turn) -> bool:
        """Return whether the turn takes every solution to a solution."""
        # Unequal shares refute most turns without a further sweep.
        for variable, share in self.shares.items():
            if self.shares.get(turned(variable, turn), 0) != share:
                return False
        staying = self._solutions_also_when_turned(turn)
        count = staying.paths.count() if staying else 0
        return count == self._total

    def keeps_number(self, signature: Signature, turn: Turn) -> bool:
        """Return whether each solution has as many of these atoms as its copy under a turn that is a symmetry."""
        solutions = self._solutions_also_when_turned(turn)
        if solutions is None:
            return True
        # Turning on and on leads back to the start, so if one solution gains atoms, another loses some.
        greatest_loss = solutions.paths.keep_highest(solutions.plan.weights(signature, [1, -1]))
        return not greatest_loss

    @cached_property
    def _open_variables(self) -> list[Variable]:
        """Return those in which the solutions differ, in the order of the sweep."""
        return [variable for variable in self._plan.variable_steps if 0 < self.shares[variable] < self._total]

    def _solutions_also_when_turned(self, turn: Turn) -> _Solutions | None:
        straight_view = {variable: variable for variable in self._open_variables}
        turned_view = {variable: turned(variable, turn) for variable in self._open_variables}
        return self._solutions_in([straight_view, turned_view])

    def _unmoved_by_each_symmetry(self) -> Iterator[_Solutions]:
        """Yield the solutions that each symmetry leaves as they are: all variables of an orbit then have one value."""
        for turn in self.symmetries:
            view = {variable: _first_of_orbit(variable, turn) for variable in self._open_variables}
            if all(variable == first for variable, first in view.items()):
                yield _Solutions(self._plan, self._paths)
            elif solutions := self._solutions_in([view]):
                yield solutions

    def _solutions_in(self, views: Sequence[VariableMap]) -> _Solutions | None:
        """Sweep for what is a solution in each view. Return None if nothing reaches the optimum in each."""
        constraints = self._plan.constraints
        open_variables = set(self._open_variables)
        fixed = {}
        for variable in constraints.variables:
            if variable not in open_variables:
                fixed[variable] = self.shares.get(variable, 0) > 0
        plan = Plan(constraints, fixed, views)
        sweep = Sweep(plan, self._memory, keep_paths=True)
        sweep.finish()
        assert sweep.paths
        if self._optimum:
            # No view can do better than the optimum, so only this sum has the optimum in each.
            weights = plan.weights(self._optimum.signature, [self._optimum.weight] * len(views))
            if sweep.paths.keep_highest(weights) != self._optimum.highest_sum * len(views):
                return None
        return _Solutions(plan, sweep.paths)

    # Lists and samples.

    def all_rows(self, layout: BitLayout, batch_size: int) -> Iterator[Rows]:
        """Yield every solution once, in batches of about this size."""
        yield from self._one_of_each_class(self._walker(layout).all_rows(batch_size), layout)

    def random_rows(self, layout: BitLayout, batch_size: int, seed: int) -> Iterator[Rows]:
        """Yield fair draws without end, in batches of at most this size."""
        yield from self._one_of_each_class(self._walker(layout).random_rows(batch_size, seed), layout)

    def _walker(self, layout: BitLayout) -> Walker:
        # The step of a watched atom sets no bit. Nor does that of a mark that the search knows to be impossible.
        bits_of_step = [layout.row([])] * self._plan.length
        for variable, step in self._plan.variable_steps.items():
            if layout.has(variable):
                bits_of_step[step] = layout.row([variable])
        return Walker(self._paths, layout.row(self._always_true), bits_of_step)

    def _one_of_each_class(self, batches: Iterator[Rows], layout: BitLayout) -> Iterator[Rows]:
        # Rows are compared in the order of the sweep, so that a list starts with rows that are kept.
        comparisons = []
        for turn in self.symmetries:
            moved = moved_by(turn, self._open_variables)
            comparisons.append([(layout.of(variable), layout.of(image)) for variable, image in moved])
        for rows in batches:
            yield least_of_their_classes(rows, comparisons)


def _first_of_orbit(variable: Variable, turn: Turn) -> Variable:
    """Return the first of the variables that the turn takes this one to, when it is repeated."""
    orbit = reached([variable], lambda other: [turned(other, turn)])
    return min(orbit, key=in_reading_order)
