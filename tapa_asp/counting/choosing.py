"""The choice between search and sweep. A brief search comes first, and is all that most puzzles need."""

from __future__ import annotations

import os
from collections.abc import Callable, Generator, Iterator
from dataclasses import replace
from math import inf
from time import perf_counter
from typing import TYPE_CHECKING, NamedTuple

from ..model.events import Event, Found, TaskEvent, note, progress
from ..model.results import Method, Result, Statistics
from ..rules.shortcuts import Shortcut
from ..solver.solving import statistics
from .searching import Search
from .sweep.constraints import Constraints
from .sweep.errors import RuledOut, TooWide
from .sweep.plan import Plan

if TYPE_CHECKING:
    from .sweep.sweeping import Sweep
    from .sweep.swept import Swept

# Search finds so many solutions in less time than the libraries of the sweep need to load.
BRIEF_SEARCH = 1000
# Up to this limit, a search is quick enough that no sweep is tried.
LONGER_SEARCH = 50_000
# The libraries of the sweep reserve about so much as they load, and end the process if they cannot.
_MEMORY_TO_LOAD = 250 * 2**20
# A sweep that has got this far is likely to end before a search would, so it pauses no more.
_NEARLY_DONE = 0.5
TOO_WIDE = "the open part of the grid is too wide for these rules and this memory limit"

Probe = Callable[[int], Generator[Event, None, bool]]
"""A probe searches for up to so many solutions in all, and returns whether that has settled the question."""


class Patience(NamedTuple):
    """How a long sweep takes turns with a search, which may be the quicker after all."""

    seconds: float = 2.0
    """The sweep runs for at least so long before each pause, unless its diagrams turn out to be large."""
    growth: float = 4
    """The time spent and the length of the search grow by this factor from pause to pause."""
    pauses: float = inf
    """The sweep pauses at most so often."""
    most_searched: float = inf
    """The sweep is given up when a pause would search for more solutions than this."""
    highest_cost: float = 2**48
    """A sweep that is estimated to cost more is not begun."""


def can_load_arrays() -> bool:
    """Return whether the memory limit leaves room for NumPy and the other libraries of the sweep."""
    # No step uses threads, and each thread would reserve memory.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    return progress.memory_limit > _MEMORY_TO_LOAD


def lowest_limit(*limits: int | None) -> int | None:
    """Return the strictest of these limits, where None is no limit."""
    return min((limit for limit in limits if limit), default=None)


class Methods:
    """The two methods for one question: its search, and its sweep if there is one.

    `choose` yields events, so it leaves its decision in the attributes `swept` and `obstacle`.
    """

    def __init__(self, search: Search, result: Result) -> None:
        self.search = search
        self.result = result
        """This is the result that was last reported."""
        self.swept: Swept | None = None
        """This is the finished sweep, from which the answer is to be taken. Without it, the search gives the answer."""
        self.obstacle: str | None = None
        """This says why there is no sweep."""
        self._first_search = search
        self._started = perf_counter()

    @property
    def name(self) -> Method:
        return "sweep" if self.swept else "search"

    def update_result(self, result: Result) -> Found[Result]:
        """Keep a newer result, and return the event that reports it."""
        self.result = result
        return Found(result)

    def report_method(self, method: Method) -> Found[Result]:
        return self.update_result(replace(self.result, method=method))

    def choose(
        self, probe: Probe, limit: int | None, patience: Patience, *, keep_paths: bool
    ) -> Iterator[TaskEvent[Result]]:
        """Run until the probe has settled the question, or there is a finished sweep, or an obstacle to one.

        A sweep that does not keep its paths needs less memory, but can only give the count.
        """
        yield self.report_method("search")
        first_limit = limit if limit is not None and limit <= LONGER_SEARCH else BRIEF_SEARCH
        is_settled = yield from probe(first_limit)
        if is_settled:
            return
        try:
            self.swept = yield from self._sweep(probe, patience, keep_paths=keep_paths)
        except RuledOut as reason:
            self.obstacle = str(reason)
        except (TooWide, MemoryError):
            self.obstacle = TOO_WIDE
        finally:
            progress.stage = ""

    def _sweep(self, probe: Probe, patience: Patience, *, keep_paths: bool) -> Generator[Event, None, Swept | None]:
        """Return the finished sweep, or None if the probe has settled the question first."""
        constraints = Constraints(self.search.question)
        fixed = self.search.common()
        plan = Plan(constraints, fixed)
        if plan.cost > patience.highest_cost or not can_load_arrays():
            raise TooWide
        # These load NumPy and OxiDD.
        from .sweep.sweeping import Sweep
        from .sweep.swept import Swept

        memory = progress.memory_limit - _MEMORY_TO_LOAD
        sweep = Sweep(plan, memory, keep_paths=keep_paths)
        is_finished = yield from self._run_with_pauses(sweep, probe, patience)
        return Swept(sweep, fixed, memory) if is_finished else None

    def _run_with_pauses(self, sweep: Sweep, probe: Probe, patience: Patience) -> Generator[Event, None, bool]:
        """Let the sweep and ever longer searches take turns. Return whether the sweep has finished first."""
        next_pause = perf_counter() + patience.seconds
        pauses = 0
        search_limit = LONGER_SEARCH
        for _ in sweep.run():
            progress.stage = f"sweeping, {sweep.share_done:.0%} done"
            may_pause = sweep.share_done < _NEARLY_DONE and pauses < patience.pauses
            # One operation on large diagrams can take many seconds, and nothing can pause it.
            is_due = perf_counter() > next_pause or (sweep.has_large_diagrams and not pauses)
            if not (may_pause and is_due):
                continue
            if search_limit > patience.most_searched:
                raise TooWide
            is_settled = yield from probe(search_limit)
            if is_settled:
                return False
            seconds_spent = perf_counter() - self._started
            next_pause = perf_counter() + max(seconds_spent * (patience.growth - 1), patience.seconds)
            pauses += 1
            search_limit = max(int(search_limit * patience.growth), search_limit + LONGER_SEARCH)
        return True

    def give_up_the_sweep(self) -> Event:
        """Leave the question to search because the sweep is too wide, and return a note that says so."""
        self.swept = None
        self.obstacle = TOO_WIDE
        return note(f"solutions are counted one by one, which is slow, since {TOO_WIDE}.")

    def statistics(self) -> Statistics:
        """Return the figures for --stats."""
        # A narrowed search may never have run, and then has no figures.
        search = self.search if self.search.grounding.searches else self._first_search
        figures = statistics(self.search.question.problem, search.grounding, self._started)
        figures["method"] = self.name
        if self.swept:
            figures["states"] = self.swept.sweep.most_states
        elif not self.obstacle:
            self.obstacle = _obstacle_in_the_rules(self.search)
        if self.obstacle:
            figures["no_sweep"] = self.obstacle
            figures["shortcuts"][Shortcut.SWEEP] = f"off: {self.obstacle}"
        return figures


def _obstacle_in_the_rules(search: Search) -> str | None:
    """Return what would have ruled a sweep out, for a question that search has settled before one was tried."""
    try:
        Constraints(search.question)
    except RuledOut as reason:
        return str(reason)
    return None
