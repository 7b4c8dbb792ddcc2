"""The task behind `tapa count`: the number of solutions, their shares of each cell, and the counts of --by."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Generator, Iterator, Mapping
from typing import TYPE_CHECKING

from ..model.errors import Stopped
from ..model.events import Event, Found, note, progress
from ..model.marks import Signature, Variable
from ..model.results import Scope
from ..rules.vocabulary import show
from ..solver.decoding import variable_of
from ..solver.models import Model
from ..solver.problem import Problem
from .choosing import TOO_WIDE, Methods, Patience, lowest_limit
from .narrowing import narrow
from .question import EVERY_SOLUTION, Question
from .searching import Splitter
from .start_and_end import end, start
from .sweep.errors import TooWide

if TYPE_CHECKING:
    from .sweep.swept import Swept

PATIENCE = Patience()


def count(
    problem: Problem,
    limit: int | None,
    shares: bool = False,
    running: bool = False,
    stats: bool = False,
    scope: Scope = EVERY_SOLUTION,
    by: Signature | None = None,
    splitter: Splitter | None = None,
) -> Iterator[Event]:
    """Count the solutions in the scope. With `running`, a search reports its count while it grows, which is slower."""
    methods = yield from start(Question(problem, scope, by), splitter)
    counting = Counting(methods, limit, shows_progress=running and not shares and not splitter)
    wants_details = bool(shares or by)

    if scope.rests_on_all:
        yield from narrow(methods)
    else:
        yield from methods.choose(counting.search, limit, PATIENCE, keep_paths=wants_details)
        if methods.obstacle == TOO_WIDE:
            yield methods.give_up_the_sweep()

    if methods.swept:
        try:
            yield from counting.from_the_sweep(methods.swept, by, with_shares=shares)
        except (TooWide, MemoryError):
            yield methods.give_up_the_sweep()

    # A sweep gives details only about all the solutions. Under a limit, they must be about those that were counted.
    has_details = methods.swept and counting.is_complete
    if wants_details and not has_details:
        methods.swept = None
        if by:
            yield from counting.search_by_number(by)
        if shares:
            yield from counting.search_for_shares()
    elif not methods.swept and not counting.is_settled:
        yield from counting.search(limit)

    if by and list(counting.by_number) == [0] and by != scope.ranked_by:
        yield note(f"{show(by)} is true in none of these solutions.")
    yield from end(methods, counting.count, is_complete=counting.is_complete, with_stats=stats)


class Counting:
    """The count so far, and the ways to get it. Each way reports what it has found, even if it is stopped."""

    def __init__(self, methods: Methods, limit: int | None, *, shows_progress: bool) -> None:
        self._methods = methods
        self._limit = limit
        self._shows_progress = shows_progress
        self.count = 0
        self.is_complete = False
        self.by_number: dict[int, int] = {}
        """For each number of the atoms that --by names, this has the count of the solutions with so many."""

    @property
    def is_settled(self) -> bool:
        return self.is_complete or self.count == self._limit

    def from_the_sweep(self, swept: Swept, by: Signature | None, *, with_shares: bool) -> Iterator[Event]:
        """Report the count, and the details too unless the limit cuts it short."""
        if by:
            by_number = swept.count_by(by)
            total = sum(by_number.values())
        else:
            by_number = {}
            total = swept.count()
        self.count = min(total, self._limit) if self._limit else total
        self.is_complete = self.count == total
        yield Found(count=self.count, method="sweep")
        if not self.is_complete:
            return
        if by:
            self.by_number = by_number
            yield Found(by=by_number)
        if with_shares:
            yield self._shares_event(swept.shares)

    def search(self, most: int | None) -> Generator[Event, None, bool]:
        """Count up to so many solutions from the start, and return whether that settles the question."""
        limit = lowest_limit(most, self._limit)
        if self._shows_progress:
            yield from self._visit_each(limit)
        else:
            yield from self._count_within_clingo(limit)
        return self.is_settled

    def _count_within_clingo(self, limit: int | None) -> Iterator[Event]:
        search = self._methods.search
        try:
            self.count = search.count(limit)
        except Stopped:
            yield Found(count=max(self.count, search.found))
            raise
        self.is_complete = search.is_exhausted
        yield Found(count=self.count)

    def _visit_each(self, limit: int | None, visit: Callable[[Model], None] | None = None) -> Iterator[Event]:
        grounding = self._methods.search.grounding
        found = 0
        try:
            for model in grounding.models(limit):
                found += 1
                if visit:
                    visit(model)
                # An earlier search may have got further, and the count that is shown must not fall.
                if found > self.count:
                    progress.count = found
        except Stopped:
            yield Found(count=max(self.count, found))
            raise
        finally:
            progress.count = 0
        self.count = found
        self.is_complete = grounding.exhausted
        yield Found(count=found)

    def search_by_number(self, signature: Signature) -> Iterator[Event]:
        """Count the solutions with each number of these atoms, in a search of their own."""
        search = self._methods.search
        self._forget_the_count()
        yield Found(method="search", count=0, by={})
        for number in search.numbers(signature):
            if self.count == self._limit:
                return
            numbers = {**search.cut.numbers, signature: number}
            narrowed = search.within(search.cut._replace(numbers=numbers))
            still_wanted = self._limit - self.count if self._limit else None
            try:
                narrowed.count(still_wanted)
            finally:
                if narrowed.found:
                    self.by_number[number] = narrowed.found
                self.count += narrowed.found
                yield Found(count=self.count, by=dict(sorted(self.by_number.items())))
            if not narrowed.is_exhausted:
                return
        self.is_complete = True

    def search_for_shares(self) -> Iterator[Event]:
        """Count how many solutions shade each cell. If this is cut short, the shares are among those that it saw."""
        times_shown = Counter[int]()
        self._forget_the_count()
        yield Found(method="search", count=0)
        try:
            yield from self._visit_each(self._limit, lambda model: times_shown.update(model.shown()))
        finally:
            yield self._shares_event({variable_of(symbol): times for symbol, times in times_shown.items()})

    def _forget_the_count(self) -> None:
        """Start again, so that the count is of the same solutions as the details."""
        self.count = 0
        self.is_complete = False

    def _shares_event(self, shares: Mapping[Variable, int]) -> Found:
        board = self._methods.search.question.problem.puzzle.board
        rows = []
        for row in range(1, board.rows + 1):
            rows.append(tuple(shares.get((row, col), 0) for col in range(1, board.cols + 1)))
        return Found(shaded_in=tuple(rows))
