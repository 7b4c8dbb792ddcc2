"""Counts solutions by the quicker method. A brief search comes first, and is all that most puzzles need."""

from __future__ import annotations

import os
from collections.abc import Callable, Generator, Iterator
from contextlib import suppress
from math import inf
from time import perf_counter
from typing import TYPE_CHECKING

from ..model.errors import Stopped
from ..model.events import Event, Found, note, progress
from ..model.marks import Part
from ..rules.shortcuts import Shortcut
from ..solver.engine import Model, OverBudget, raise_if_stopped
from ..solver.problem import Problem
from ..solver.solving import no_solution_notes, statistics
from .constraints import Constraints, RuledOut
from .plan import TooWide, make_plan

if TYPE_CHECKING:
    from .sweep import Sweep

# Search lists so many in less time than the sweep needs to load.
BRIEF_SEARCH = 1000
# Search may be the quicker after all. So a long sweep pauses for one, and then ever more rarely for longer ones.
_SECONDS_TO_A_PAUSE, LONGER_SEARCH, _PAUSE_GROWTH = 2.0, 50_000, 4
_BUDGET_FOR_COMMON_CELLS = 20_000
# The libraries of the sweep reserve about so much as they load, and end the process if they cannot.
_MEMORY_TO_LOAD = 250 * 2**20
_HOPELESS_COST = 2**48


class Counting:
    def __init__(self, problem: Problem, running: bool = False, pauses_once: bool = False) -> None:
        """`running` reports the count while it grows, which is slower."""
        self.problem, self._running, self._pauses_once = problem, running, pauses_once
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
            self.sweep = yield from self._swept(remember, limit)
        except RuledOut as reason:
            self.obstacle = str(reason)
        except (TooWide, MemoryError):
            self.obstacle = "the open part of the grid is too wide for these rules and this memory limit"
            yield note(f"the sweep gave up, since {self.obstacle}. Solutions are counted one by one instead.")
        finally:
            progress.stage = ""
        if self.sweep:
            self.count = min(self.sweep.total, limit or self.sweep.total)
            self.complete = self.count == self.sweep.total
            yield Found(count=self.count, method="sweep")
        elif not self.complete and self.count != limit:
            yield from self.search(min(filter(None, (limit, search_limit)), default=None))

    def search_again(self, limit: int | None, visit: Callable[[Model], None]) -> Iterator[Event]:
        """Forgets what was counted, so that the count is of the models that were visited."""
        self.sweep, self.count = None, 0
        yield Found(method="search", count=0)
        yield from self.search(limit, visit)

    def search(self, limit: int | None, visit: Callable[[Model], None] | None = None) -> Iterator[Event]:
        found = 0
        try:
            if self._running or visit:
                for found, model in enumerate(self.solver.models(limit), 1):
                    if visit:
                        visit(model)
                    if found > self.count:
                        progress.count = found
            else:
                self.solver.count(limit)
                found = self.solver.models_found
        except Stopped:
            yield Found(count=max(self.count, found if visit else self.solver.models_found))
            raise
        finally:
            progress.count = 0
        self.count, self.complete = found, self.solver.exhausted
        yield Found(count=found)

    def _swept(self, remember: bool, limit: int | None) -> Generator[Event, None, Sweep | None]:
        """None if a search got there first."""
        constraints = Constraints(self.problem)
        # On its own grounding, since these questions change the settings that make counting quick.
        with suppress(OverBudget):
            self.fixed = self.problem.oracle().common(budget=_BUDGET_FOR_COMMON_CELLS)
        plan, memory = make_plan(constraints, self.fixed), progress.memory_limit - _MEMORY_TO_LOAD
        if plan.cost > _HOPELESS_COST or memory <= 0:
            raise TooWide
        # No step uses threads, and each would reserve memory.
        os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
        from .sweep import Sweep

        sweep = Sweep(constraints, plan, self.fixed, memory)
        pause_at, searched = perf_counter() + _SECONDS_TO_A_PAUSE, LONGER_SEARCH
        for _ in sweep.run(remember):
            raise_if_stopped()
            progress.stage = f"sweeping, {sweep.share_done:.0%} done"
            if perf_counter() > pause_at and sweep.share_done < 0.5:
                yield from self.search(min(searched, limit or searched))
                if self.complete or self.count == limit:
                    return None
                pause_at = inf if self._pauses_once else self.started + (perf_counter() - self.started) * _PAUSE_GROWTH
                searched *= _PAUSE_GROWTH
        return sweep

    def closing(self, stats: bool) -> Iterator[Event]:
        if stats:
            figures = statistics(self.problem, self.solver, self.started)
            figures |= {"method": "sweep", "states": self.sweep.most_states} if self.sweep else {"method": "search"}
            try:
                if not (self.sweep or self.obstacle):
                    Constraints(self.problem)
            except RuledOut as reason:
                self.obstacle = str(reason)
            if self.obstacle:
                figures["no_sweep"], figures["shortcuts"][Shortcut.SWEEP] = self.obstacle, f"off: {self.obstacle}"
            yield Found(stats=figures)
        yield from () if self.count else no_solution_notes(self.problem, self.solver)
        yield Found(complete=self.complete)
