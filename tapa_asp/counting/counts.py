"""The task behind `tapa count`: the number of solutions, their shares of each cell, and the counts of --by."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Generator, Iterator, Mapping
from dataclasses import replace
from typing import TYPE_CHECKING

from ..model.errors import Stopped
from ..model.events import Counted, Event, Found, TaskEvent, note, progress
from ..model.marks import Signature, Variable
from ..model.results import Result, Scope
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
    *,
    shares: bool = False,
    shows_progress: bool = False,
    stats: bool = False,
    scope: Scope = EVERY_SOLUTION,
    by: Signature | None = None,
    splitter: Splitter | None = None,
) -> Iterator[TaskEvent[Result]]:
    """Count the solutions in the scope. With `shows_progress`, a search reports its count as it grows, more slowly."""
    methods = yield from start(Question(problem, scope, by), splitter)
    counter = SolutionCounter(methods, limit, shows_progress=shows_progress and not shares and not splitter)
    wants_details = bool(shares or by)

    # Either step ends in one of three states: a brief search has settled the count (`counter.is_settled`), a sweep is
    # ready (`methods.swept`), or neither, and then a search must count to the end.
    if scope.rests_on_all:
        yield from narrow(methods)
    else:
        yield from methods.choose(counter.by_search, limit, PATIENCE, keep_paths=wants_details)
        if methods.obstacle == TOO_WIDE:
            yield methods.give_up_the_sweep()

    if methods.swept:
        try:
            yield from counter.from_the_sweep(methods.swept, by, with_shares=shares)
        except (TooWide, MemoryError):
            yield methods.give_up_the_sweep()

    # A sweep gives details only about all the solutions. Under a limit, they must be about those that were counted.
    has_details = methods.swept and counter.is_complete
    if wants_details and not has_details:
        methods.swept = None
        if by:
            yield from counter.search_by_number(by)
        if shares:
            yield from counter.search_for_shares()
    elif not methods.swept and not counter.is_settled:
        yield from counter.by_search(limit)

    if by and list(counter.by_number) == [0] and by != scope.ranked_by:
        yield note(f"{show(by)} is true in none of these solutions.")
    yield from end(methods, counter.count, is_complete=counter.is_complete, with_stats=stats)


class SolutionCounter:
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

    def from_the_sweep(self, swept: Swept, by: Signature | None, *, with_shares: bool) -> Iterator[TaskEvent[Result]]:
        """Report the count, and the details too unless the limit cuts it short."""
        if by:
            by_number = swept.count_by(by)
            total = sum(by_number.values())
        else:
            by_number = {}
            total = swept.count()
        self.count = min(total, self._limit) if self._limit else total
        self.is_complete = self.count == total
        yield self._methods.report_method("sweep")
        yield Counted(self.count)
        if not self.is_complete:
            return
        if by:
            self.by_number = by_number
            yield self._report_numbers(by_number)
        if with_shares:
            yield self._report_shares(swept.shares)

    def by_search(self, most: int | None) -> Generator[Event, None, bool]:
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
            yield Counted(max(self.count, search.found))
            raise
        self.is_complete = search.is_exhausted
        yield Counted(self.count)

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
            yield Counted(max(self.count, found))
            raise
        finally:
            progress.count = 0
        self.count = found
        self.is_complete = grounding.exhausted
        yield Counted(found)

    def search_by_number(self, signature: Signature) -> Iterator[TaskEvent[Result]]:
        """Count the solutions with each number of these atoms, in a search of their own."""
        search = self._methods.search
        yield from self._start_again()
        yield self._report_numbers({})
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
                yield Counted(self.count)
                yield self._report_numbers(dict(sorted(self.by_number.items())))
            if not narrowed.is_exhausted:
                return
        self.is_complete = True

    def search_for_shares(self) -> Iterator[TaskEvent[Result]]:
        """Count how many solutions shade each cell. If this is cut short, the shares are among those that it saw."""
        times_shown = Counter[int]()
        yield from self._start_again()
        try:
            yield from self._visit_each(self._limit, lambda model: times_shown.update(model.shown()))
        finally:
            yield self._report_shares({variable_of(symbol): times for symbol, times in times_shown.items()})

    def _start_again(self) -> Iterator[TaskEvent[Result]]:
        """Forget the count before a new search, so that it is of the same solutions as the details."""
        self.count = 0
        self.is_complete = False
        yield self._methods.report_method("search")
        yield Counted(0)

    def _report_numbers(self, by_number: Mapping[int, int]) -> Found[Result]:
        return self._methods.update_result(replace(self._methods.result, by=by_number))

    def _report_shares(self, shares: Mapping[Variable, int]) -> Found[Result]:
        board = self._methods.search.question.problem.puzzle.board
        rows = []
        for row in range(1, board.rows + 1):
            rows.append(tuple(shares.get((row, col), 0) for col in range(1, board.cols + 1)))
        return self._methods.update_result(replace(self._methods.result, shaded_in=tuple(rows)))
