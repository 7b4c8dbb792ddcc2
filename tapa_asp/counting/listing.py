"""Lists and samples, as tasks."""

from __future__ import annotations

from collections.abc import Generator, Iterator, Sequence
from itertools import islice
from random import Random
from typing import TYPE_CHECKING

from ..model.blocks import Block
from ..model.errors import InputError
from ..model.events import Event, Found
from ..model.marks import Signature
from ..model.results import Scope
from ..solver.decoding import LineDecoder
from ..solver.problem import Problem
from ..solver.solving import drawing, names_to_draw
from .choosing import BRIEF_SEARCH, Methods, Patience, can_load_arrays
from .narrowing import begin, end, narrow
from .question import EVERY_SOLUTION, Question
from .searching import Piece, Search, Splitter

if TYPE_CHECKING:
    from ..model.blocks import Rows

# Search goes on listing half of the time. What it has listed is remembered, so that the sweep can pass over it.
WHILE_LISTING = Patience(seconds=0.5, growth=1, most_searched=500_000, highest_cost=2**22)
# Without a sweep, a fair draw has to list every solution.
_MOST_LISTED = 2_000_000
_DRAWS_AT_ONCE = 2**13
# The characters of a block. Blocks that are on their way still come after a timeout, so a slow reader gets small ones.
_IN_BULK, _ONE_BY_ONE = 2**19, 2**15


def listing(
    problem: Problem,
    limit: int | None,
    scope: Scope = EVERY_SOLUTION,
    shown: Sequence[Signature] = (),
    stats: bool = False,
    in_bulk: bool = False,
    splitter: Splitter | None = None,
) -> Iterator[Event]:
    methods = yield from begin(Question(problem, scope, shown=shown), splitter)
    yield methods.search.columns
    yield from narrow(methods) if scope.rests_on_all else ()
    lister = Lister(methods.search, limit, _at_once(methods.search, in_bulk))
    if shown:
        methods.swept = None
    elif not scope.rests_on_all:
        yield from methods.choose(lister.remembering, limit, True, WHILE_LISTING)
    if methods.swept:
        yield Found(method="sweep")
        yield from lister.taking(methods.swept.rows(methods.search.columns, lister.at_once))
    elif splitter and not shown and can_load_arrays() and not (yield from lister.remembering(BRIEF_SEARCH)):
        events = splitter.run(problem, methods.search.pieces(), None, lister.at_once)
        yield from lister.taking(event.rows for _, event in events if isinstance(event, Block))
    else:
        yield from lister.searching(limit)
    yield from end(methods, lister.count, lister.is_complete, stats)


def piece(problem: Problem, which: Piece, limit: int | None, at_once: int) -> Iterator[Event]:
    """Of a search that is split. It is listed in blocks of so many, or with 0 only counted."""
    search = Search(Question(problem, which.scope, which.by), which.cut)
    if at_once and can_load_arrays():
        from .rows import searched_rows

        yield from (Block(search.columns, rows) for rows in searched_rows(search, search.solver.models(limit), at_once))
    else:
        try:
            search.count(limit)
        finally:
            yield Found(count=search.found)


def _at_once(search: Search, in_bulk: bool) -> int:
    columns = search.columns
    return max((_IN_BULK if in_bulk else _ONE_BY_ONE) // (columns.width + sum(map(len, columns.marks))), 1)


class Lister:
    """One search that can pause, and hand over to another source of the same solutions."""

    def __init__(self, search: Search, limit: int | None, at_once: int) -> None:
        self._search, self._limit, self.at_once = search, limit, at_once
        self._models = search.solver.models(limit)
        self._listed: list[str | Block] = []
        self.count, self.is_complete, self._is_over = 0, False, False

    def remembering(self, most: int) -> Generator[Event, None, bool]:
        for event in self.searching(most):
            self._listed += [event] if isinstance(event, str | Block) else []
            yield event
        return self._is_over

    def searching(self, most: int | None) -> Iterator[Event]:
        """Until so many are listed. The first come one by one, with no wait for NumPy."""
        if self._is_over:
            return
        search, question = self._search, self._search.question
        most = min(filter(None, (most, self._limit)), default=2**62)
        names = names_to_draw(question.problem, search.purpose, question.shown)
        atoms = {label: search.solver.atoms(*signature) for label, signature in names.items()}
        decode = LineDecoder(question.problem.puzzle).line
        singly = most if atoms or not can_load_arrays() else min(most, BRIEF_SEARCH)
        for model in islice(self._models, max(singly - self.count, 0)):
            self.count += 1
            yield from (drawing(label, self.count, model, atoms[label]) for label in atoms)
            yield decode(model)
        if singly <= self.count < most:
            from .rows import searched_rows

            for rows in searched_rows(search, islice(self._models, most - self.count), self.at_once):
                self.count += len(rows)
                yield Block(search.columns, rows)
        if self.count < most or self.count == self._limit:
            next(self._models, None)
            self._is_over, self.is_complete = True, search.solver.exhausted

    def taking(self, every_solution: Iterator[Rows]) -> Iterator[Event]:
        """Without those that are listed already."""
        from .rows import without

        self._models.close()
        columns = self._search.columns
        lines = columns.block(x for x in self._listed if isinstance(x, str))
        for rows in without(every_solution, [x.rows for x in (lines, *self._listed) if isinstance(x, Block)]):
            taken = rows[: self._limit - self.count] if self._limit else rows
            self.count += len(taken)
            yield from [Block(columns, taken)] if len(taken) else ()
            if len(taken) < len(rows):
                return
        self.is_complete = True


def sample(
    problem: Problem,
    size: int,
    seed: int | None,
    stats: bool = False,
    scope: Scope = EVERY_SOLUTION,
    in_bulk: bool = False,
) -> Iterator[Event]:
    seed = Random().randrange(10**9) if seed is None else seed
    yield Found(seed=seed, count=0)
    methods, random = (yield from begin(Question(problem, scope), None)), Random(seed)
    yield methods.search.columns
    yield from narrow(methods, must_repeat=True)
    yield Found(count=(count := _count_for_a_sample(methods)), method=methods.name)
    if swept := methods.swept:
        columns, step, left = methods.search.columns, _at_once(methods.search, in_bulk), size
        drawn = swept.rows(columns, min(size, _DRAWS_AT_ONCE), random.getrandbits(128))
        while left:
            left -= len(rows := next(drawn)[:left])
            yield from (Block(columns, rows[first : first + step]) for first in range(0, len(rows), step))
    elif count:
        yield from _listed_at(methods.search, [random.randrange(count) for _ in range(size)])
    yield from end(methods, count, True, stats)


def _count_for_a_sample(methods: Methods) -> int:
    if methods.swept:
        return methods.swept.count()
    if (count := methods.search.count(_MOST_LISTED + 1)) > _MOST_LISTED:
        raise InputError(
            f"cannot draw evenly: there are more than {_MOST_LISTED:,} solutions to list, and no sweep, "
            f"since {methods.obstacle}. `solve --limit` gives some solutions, but no fair ones."
        )
    return count


def _listed_at(search: Search, ranks: list[int]) -> Iterator[str]:
    """Any order of listing will do, as long as it has each solution once."""
    wanted, decode = set(ranks), LineDecoder(search.question.problem.puzzle).line
    # What earlier searches learned would change the order.
    models = enumerate(search.within(search.cut).solver.models(max(ranks) + 1))
    lines = {rank: decode(model) for rank, model in models if rank in wanted}
    return (lines[rank] for rank in ranks)
