"""Chooses between search and sweep. A brief search comes first, and is all that most puzzles need."""

from __future__ import annotations

import os
from collections.abc import Callable, Generator, Iterator
from math import inf
from time import perf_counter
from typing import TYPE_CHECKING, NamedTuple

from ..model.events import Event, Found, progress
from ..rules.shortcuts import Shortcut
from ..solver.solving import statistics
from .searching import Search
from .sweep.constraints import Constraints, RuledOut
from .sweep.plan import Plan, TooWide

if TYPE_CHECKING:
    from .sweep.swept import Swept

# Search lists so many in less time than the sweep needs to load.
BRIEF_SEARCH = 1000
LONGER_SEARCH = 50_000
# The libraries of the sweep reserve about so much as they load, and end the process if they cannot.
_MEMORY_TO_LOAD = 250 * 2**20
TOO_WIDE = "the open part of the grid is too wide for these rules and this memory limit"

Probe = Callable[[int], Generator[Event, None, bool]]
"""Searches for up to so many solutions in all, and returns whether that has settled the question."""


class Patience(NamedTuple):
    """Search may be the quicker after all, so a long sweep pauses for it."""

    seconds: float = 2.0
    """Until the first pause."""
    growth: float = 4
    """Of the time from pause to pause, and of the searches."""
    pauses: float = inf
    most_searched: float = inf
    """Beyond this, the sweep is given up."""
    highest_cost: float = 2**48
    """A sweep that is estimated to cost more is not begun."""


def can_load_arrays() -> bool:
    # No step uses threads, and each would reserve memory.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    return progress.memory_limit > _MEMORY_TO_LOAD


class Methods:
    def __init__(self, search: Search) -> None:
        self.search, self._first, self._started = search, search, perf_counter()
        self.swept: Swept | None = None
        self.obstacle: str | None = None
        """Why there is no sweep."""

    @property
    def name(self) -> str:
        return "sweep" if self.swept else "search"

    def choose(self, probe: Probe, limit: int | None, remember: bool, patience: Patience) -> Iterator[Event]:
        """Afterwards the probe has settled it, or there is a sweep or an obstacle."""
        yield Found(method="search")
        if (yield from probe(BRIEF_SEARCH if limit is None or limit > LONGER_SEARCH else limit)):
            return
        try:
            self.swept = yield from self._sweep(probe, remember, patience)
        except RuledOut as reason:
            self.obstacle = str(reason)
        except (TooWide, MemoryError):
            self.obstacle = TOO_WIDE
        finally:
            progress.stage = ""

    def _sweep(self, probe: Probe, remember: bool, patience: Patience) -> Generator[Event, None, Swept | None]:
        """None if a search got there first."""
        constraints = Constraints(self.search.question)
        plan = Plan(constraints, fixed := self.search.common())
        if plan.cost > patience.highest_cost or not can_load_arrays():
            raise TooWide
        from .sweep.sweeping import Sweep
        from .sweep.swept import Swept

        sweep = Sweep(plan, memory := progress.memory_limit - _MEMORY_TO_LOAD)
        pause_at, pauses, searched = perf_counter() + patience.seconds, 0, LONGER_SEARCH
        for _ in sweep.run(remember):
            progress.stage = f"sweeping, {sweep.share_done:.0%} done"
            if perf_counter() > pause_at and sweep.share_done < 0.5 and pauses < patience.pauses:
                if searched > patience.most_searched:
                    raise TooWide
                if (yield from probe(searched)):
                    return None
                waited = (perf_counter() - self._started) * (patience.growth - 1)
                pause_at, pauses = perf_counter() + max(waited, patience.seconds), pauses + 1
                searched = max(int(searched * patience.growth), searched + LONGER_SEARCH)
        return Swept(sweep, fixed, memory)

    def stats(self) -> Found:
        question = self.search.question
        solver = self.search.solver if self.search.solver.questions else self._first.solver
        figures = statistics(question.problem, solver, self._started)
        figures["method"] = self.name
        figures |= {"states": self.swept.sweep.most_states} if self.swept else {}
        try:
            if not (self.swept or self.obstacle):
                Constraints(question)
        except RuledOut as reason:
            self.obstacle = str(reason)
        if self.obstacle:
            figures["no_sweep"], figures["shortcuts"][Shortcut.SWEEP] = self.obstacle, f"off: {self.obstacle}"
        return Found(stats=figures)
