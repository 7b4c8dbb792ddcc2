"""Counts solutions by the quicker method. A brief search comes first, and is all that most puzzles need."""

from __future__ import annotations

import os
from collections.abc import Generator, Iterator
from contextlib import suppress
from time import perf_counter
from typing import TYPE_CHECKING

from ..model.errors import Stopped
from ..model.events import Event, Found, Noted, progress
from ..model.marks import Part
from ..solver.engine import OverBudget
from ..solver.problem import Problem
from ..solver.questions import Oracle
from ..solver.solving import closing
from .limits import RuledOut, TooWide

if TYPE_CHECKING:
    from .sweep import Sweep

# Search lists so many in less time than the sweep needs to load.
BRIEF_SEARCH = 1000
# A sweep that has done this much work, a few seconds of it, pauses for a longer search.
_LONG_SWEEP, LONGER_SEARCH = 6_000_000, 50_000
_BUDGET_FOR_COMMON_CELLS = 20_000
# The libraries of the sweep reserve about so much as they load, and end the process if they cannot.
_MEMORY_TO_LOAD = 250 * 2**20
_HOPELESS_COST = 2**48


class Census:
    def __init__(self, problem: Problem, running: bool = False) -> None:
        """`running` reports the count while it grows, which is slower."""
        self.problem, self._running = problem, running
        self.solver = problem.ground()
        self.started = perf_counter()
        self.count, self.complete = 0, False
        self.sweep: Sweep | None = None
        """If that gave the count."""
        self.fixed: dict[Part, bool] = {}
        self.obstacle: str | None = None
        """Why no sweep did."""

    def take(self, limit: int | None, remember: bool = False, search_limit: int | None = None) -> Iterator[Event]:
        """Counts up to the limit. If it comes to a search, that ends at the search limit too."""
        yield Found(method="search")
        yield from self.search(BRIEF_SEARCH if limit is None or limit > LONGER_SEARCH else limit)
        if self.complete or self.count == limit:
            return
        try:
            self.sweep = yield from self._swept(remember)
        except RuledOut as reason:
            self.obstacle = str(reason)
        except (TooWide, MemoryError):
            self.obstacle = "the open part of the grid is too wide for it under these rules"
            yield Noted(f"the sweep gave up, since {self.obstacle}. Solutions are counted one by one instead.")
        finally:
            progress.stage = ""
        if self.sweep:
            self.count = min(self.sweep.total, limit or self.sweep.total)
            self.complete = self.count == self.sweep.total
            yield Found(count=self.count, method="sweep")
        elif not self.complete:
            yield from self.search(min(filter(None, (limit, search_limit)), default=None))

    def search(self, limit: int | None) -> Iterator[Event]:
        try:
            if self._running:
                found = 0
                for found, _ in enumerate(self.solver.models(limit), 1):
                    if found > self.count:
                        progress.count = found
            else:
                self.solver.count(limit)
                found = self.solver.models_found
        except Stopped:
            yield Found(count=max(self.count, self.solver.models_found))
            raise
        finally:
            progress.count = 0
        self.count, self.complete = found, self.solver.exhausted
        yield Found(count=found)

    def _swept(self, remember: bool) -> Generator[Event, None, Sweep | None]:
        """None if a search got there first."""
        from .constraints import Constraints
        from .plan import make_plan

        constraints = Constraints(self.problem)
        # On its own grounding, since these questions change the settings that make counting quick.
        with suppress(OverBudget):
            self.fixed = Oracle(self.problem.ground(), self.problem.puzzle).common(budget=_BUDGET_FOR_COMMON_CELLS)
        plan, memory = make_plan(constraints, self.fixed), progress.memory_limit - _MEMORY_TO_LOAD
        if plan.cost > _HOPELESS_COST or memory <= 0:
            raise TooWide
        # No step uses threads, and each would reserve memory.
        os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
        from .sweep import Sweep

        sweep, has_paused = Sweep(constraints, plan, self.fixed, memory), False
        for share in sweep.run(remember):
            progress.stage = f"sweeping, {share:.0%} done"
            if sweep.work > _LONG_SWEEP and share < 0.5 and not has_paused:
                has_paused = True
                yield from self.search(LONGER_SEARCH)
                if self.complete:
                    return None
        return sweep

    def closing(self, stats: bool) -> Iterator[Event]:
        more: dict[str, float | str] = {"method": "sweep" if self.sweep else "search"}
        if stats and self.sweep:
            more["states"] = self.sweep.most_states
        elif stats and (obstacle := self.obstacle or self._what_would_rule_it_out()):
            more["no_sweep"] = obstacle
        yield from closing(self.problem, self.solver, self.count, self.started if stats else None, more)
        yield Found(complete=self.complete)

    def _what_would_rule_it_out(self) -> str | None:
        from .constraints import Constraints

        try:
            Constraints(self.problem)
        except RuledOut as reason:
            return str(reason)
        return None
