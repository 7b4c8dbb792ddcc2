"""Answers from sweeps. Symmetry takes further ones, in which the rules look at a turned copy of the solution."""

from __future__ import annotations

from collections import Counter, deque
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from ...model.blocks import Columns
from ...model.graphs import reached
from ...model.marks import Part, Signature
from ...model.turns import Turn, turned
from .paths import Paths
from .plan import Plan, View, in_reading_order
from .sweeping import Sweep
from .walking import Walker, leaders

if TYPE_CHECKING:
    from ...model.blocks import Rows


class Swept:
    def __init__(self, sweep: Sweep, fixed: Mapping[Part, bool], memory: int) -> None:
        """Of a sweep that has run. Without its paths, it can only count."""
        self.sweep, self._plan, self._memory = sweep, sweep.plan, memory
        self._always = [part for part, holds in fixed.items() if holds]
        self._best: tuple[Signature, int, int] | None = None
        """The predicate, 1 for most or -1 for fewest, and that times the optimum."""
        self.turns: Sequence[Turn] = ()
        """If it is to give one solution of each class: the whole group."""

    @property
    def _paths(self) -> Paths:
        assert self.sweep.paths
        return self.sweep.paths

    @property
    def size(self) -> int:
        """The number of paths as they stand."""
        return self._paths.count() if self.sweep.total is None else self.sweep.total

    def keep_best(self, signature: Signature, wants_most: bool) -> int | None:
        """It comes before any other question but the size."""
        sign = 1 if wants_most else -1
        if (highest := self._paths.keep_highest(self._plan.weights(signature, [sign]))) is None:
            return None
        self._best = signature, sign, highest
        return sign * highest

    @cached_property
    def _total(self) -> int:
        return self.size

    @cached_property
    def shares(self) -> dict[Part, int]:
        """For each part, the solutions that have it."""
        shares = self._paths.shares()
        return dict.fromkeys(self._always, self._total) | {part: shares[x] for part, x in self._plan.parts.items()}

    @cached_property
    def _open(self) -> list[Part]:
        """In the order of the sweep."""
        return [part for part in self._plan.parts if 0 < self.shares[part] < self._total]

    def _in_views(self, views: Sequence[View]) -> tuple[Plan, Paths | None]:
        """What is a solution in each view, and one of the best in each. None if nothing is."""
        loose, constraints = set(self._open), self._plan.constraints
        fixed = {part: bool(self.shares.get(part)) for part in constraints.parts if part not in loose}
        sweep = Sweep(plan := Plan(constraints, fixed, views), self._memory)
        deque(sweep.run(remember=True), 0)
        if self._best and sweep.paths:
            signature, sign, highest = self._best
            if sweep.paths.keep_highest(plan.weights(signature, [sign] * len(views))) != highest * len(views):
                return plan, None
        return plan, sweep.paths

    def _with_turned_copy(self, turn: Turn) -> tuple[Plan, Paths | None]:
        return self._in_views([{part: part for part in self._open}, {part: turned(part, turn) for part in self._open}])

    def is_symmetry(self, turn: Turn) -> bool:
        if any(self.shares.get(turned(part, turn), 0) != share for part, share in self.shares.items()):
            return False
        _, paths = self._with_turned_copy(turn)
        return not self._total or (paths is not None and paths.count() == self._total)

    def keeps_number(self, signature: Signature, turn: Turn) -> bool:
        plan, paths = self._with_turned_copy(turn)
        return not (paths and paths.keep_highest(plan.weights(signature, [1, -1])))

    def _unmoved(self) -> Iterator[tuple[Plan, Paths]]:
        """For each turn, the solutions that it leaves as they are. The classes are the mean of those (Burnside)."""
        for turn in self.turns:
            view = {part: min(_orbit(part, turn), key=in_reading_order) for part in self._open}
            is_identity = all(part == first for part, first in view.items())
            plan, paths = (self._plan, self._paths) if is_identity else self._in_views([view])
            yield from [(plan, paths)] if paths else ()

    def count(self) -> int:
        return sum(paths.count() for _, paths in self._unmoved()) // len(self.turns) if self.turns else self._total

    def count_by(self, signature: Signature) -> dict[int, int]:
        counts = Counter[int]()
        for plan, paths in self._unmoved() if self.turns else [(self._plan, self._paths)]:
            counts.update(paths.count_by(plan.weights(signature), self._memory))
        return {number: count // max(len(self.turns), 1) for number, count in sorted(counts.items())}

    def rows(self, columns: Columns, at_once: int, seed: int | None = None) -> Iterator[Rows]:
        """All solutions, or with a seed an endless fair sample."""
        known = {step: part for part, step in self._plan.parts.items() if columns.has(part)}
        bits = [columns.row([known[step]] if step in known else []) for step in range(self._plan.length)]
        walker = Walker(self._paths, columns.row(self._always), bits)
        # In the order of the sweep, so that a list starts with leaders and not with a long way to them.
        moved = ([(part, image) for part in self._open if (image := turned(part, x)) != part] for x in self.turns)
        comparisons = [[(columns.of(part), columns.of(image)) for part, image in pairs] for pairs in moved]
        for rows in walker.all(at_once) if seed is None else walker.drawn(seed, at_once):
            yield leaders(rows, comparisons)


def _orbit(part: Part, turn: Turn) -> list[Part]:
    return reached([part], lambda other: [turned(other, turn)])
