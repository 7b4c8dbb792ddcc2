"""Counts and shares, as a task."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Generator, Iterator, Mapping

from ..model.errors import Stopped
from ..model.events import Event, Found, note, progress
from ..model.marks import Part, Signature
from ..model.puzzle import Puzzle
from ..model.results import Scope
from ..rules.vocabulary import show
from ..solver.decoding import part_of
from ..solver.engine import Model
from ..solver.problem import Problem
from .choosing import TOO_WIDE, Methods, Patience
from .narrowing import begin, end, give_up_the_sweep, narrow
from .question import EVERY_SOLUTION, Question
from .searching import Splitter
from .sweep.plan import TooWide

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
    """`running` reports the count while it grows, which is slower."""
    methods = yield from begin(Question(problem, scope, by), splitter)
    counting = Counting(methods, limit, running and not (shares or splitter))
    if scope.rests_on_all:
        yield from narrow(methods)
    else:
        yield from methods.choose(counting.search, limit, bool(shares or by), PATIENCE)
        yield from [give_up_the_sweep(methods)] if methods.obstacle == TOO_WIDE else ()
    try:
        yield from counting.from_the_sweep(shares, by)
    except (TooWide, MemoryError):
        yield give_up_the_sweep(methods)
    if (shares or by) and not (methods.swept and counting.is_complete):
        methods.swept = None
        yield from counting.by_search(by) if by else ()
        yield from counting.shares_by_search() if shares else ()
    elif not (methods.swept or counting.is_settled):
        yield from counting.search(limit)
    if by and list(counting.by) == [0] and by != scope.ranked_by:
        yield note(f"{show(by)} is true in none of these solutions.")
    yield from end(methods, counting.count, counting.is_complete, stats)


class Counting:
    def __init__(self, methods: Methods, limit: int | None, running: bool = False) -> None:
        self._methods, self._limit, self._running = methods, limit, running
        self.count, self.is_complete = 0, False
        self.by: dict[int, int] = {}

    @property
    def is_settled(self) -> bool:
        return self.is_complete or self.count == self._limit

    def from_the_sweep(self, shares: bool, by: Signature | None) -> Iterator[Event]:
        if swept := self._methods.swept:
            spread = swept.count_by(by) if by else {}
            total = sum(spread.values()) if by else swept.count()
            self.count = min(total, self._limit or total)
            self.is_complete = self.count == total
            yield Found(count=self.count, method="sweep")
            if by and self.is_complete:
                self.by = spread
                yield Found(by=spread)
            if shares and self.is_complete:
                yield self._in_rows(swept.shares)

    def search(self, most: int | None, visit: Callable[[Model], None] | None = None) -> Generator[Event, None, bool]:
        search, limit, found = self._methods.search, min(filter(None, (most, self._limit)), default=None), 0
        try:
            if self._running or visit:
                for found, model in enumerate(search.solver.models(limit), 1):
                    if visit:
                        visit(model)
                    if found > self.count:
                        progress.count = found
                self.count, self.is_complete = found, search.solver.exhausted
            else:
                self.count, self.is_complete = search.count(limit), search.is_exhausted
        except Stopped:
            yield Found(count=max(self.count, found if self._running or visit else search.found))
            raise
        finally:
            progress.count = 0
        yield Found(count=self.count)
        return self.is_settled

    def _afresh(self) -> Found:
        """So that the count is of the solutions that were visited."""
        self.count, self.is_complete = 0, False
        return Found(method="search", count=0)

    def by_search(self, signature: Signature) -> Iterator[Event]:
        """One number after another."""
        search = self._methods.search
        yield self._afresh() | Found(by={})
        for number in search.numbers(signature):
            if self.count == self._limit:
                return
            some = search.within(search.cut._replace(numbers={**search.cut.numbers, signature: number}))
            try:
                some.count(self._limit and self._limit - self.count)
            finally:
                self.by |= {number: some.found} if some.found else {}
                self.count += some.found
                yield Found(count=self.count, by=dict(sorted(self.by.items())))
            if not some.is_exhausted:
                return
        self.is_complete = True

    def shares_by_search(self) -> Iterator[Event]:
        """If it is cut short, the shares are among the solutions that were counted."""
        symbols = Counter[int]()
        yield self._afresh()
        try:
            yield from self.search(None, lambda model: symbols.update(model.shown()))
        finally:
            yield self._in_rows({part_of(symbol): times for symbol, times in symbols.items()})

    def _in_rows(self, shares: Mapping[Part, int]) -> Found:
        puzzle: Puzzle = self._methods.search.question.problem.puzzle
        rows, cols = range(1, puzzle.rows + 1), range(1, puzzle.board.cols + 1)
        return Found(shaded_in=tuple(tuple(shares.get((row, col), 0) for col in cols) for row in rows))
