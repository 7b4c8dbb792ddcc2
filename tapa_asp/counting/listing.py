"""The tasks behind `tapa solve --all` and `--sample`."""

from __future__ import annotations

import sys
from collections.abc import Generator, Iterator, Sequence
from itertools import islice
from random import Random
from typing import TYPE_CHECKING

from ..model.errors import InputError
from ..model.events import Counted, Event, Found, TaskEvent
from ..model.marks import Signature
from ..model.packed_solutions import BitLayout, PackedSolutions
from ..model.puzzle import SolutionLine
from ..model.results import Result, Scope
from ..solver.decoding import LineDecoder
from ..solver.problem import Problem
from ..solver.solving import drawing, names_to_draw
from .choosing import BRIEF_SEARCH, Methods, Patience, can_load_arrays, lowest_limit
from .narrowing import narrow
from .question import EVERY_SOLUTION, Question
from .searching import Piece, Search, Splitter
from .start_and_end import end, start

if TYPE_CHECKING:
    from ..model.packed_solutions import Rows
    from .sweep.swept import Swept

# Search goes on listing half of the time. What it has listed is remembered, so that the sweep can pass over it.
WHILE_LISTING = Patience(seconds=0.5, growth=1, most_searched=500_000, highest_cost=2**22)
# Without a sweep, a fair sample has to list every solution.
_MOST_LISTED = 2_000_000
# So many draws go through the steps of the sweep together.
_DRAWS_AT_ONCE = 2**13
# A batch of solutions has about so many characters, if its reader takes it whole.
_CHARACTERS_IN_BULK = 2**19
# Batches that are on their way still come after a timeout, so a reader that takes one solution at a time gets less.
_CHARACTERS_ONE_BY_ONE = 2**15


def listing(
    problem: Problem,
    limit: int | None,
    scope: Scope = EVERY_SOLUTION,
    shown: Sequence[Signature] = (),
    stats: bool = False,
    in_bulk: bool = False,
    splitter: Splitter | None = None,
) -> Iterator[TaskEvent[Result]]:
    """List each solution in the scope once. Search starts the list, and a sweep or other processes may finish it."""
    methods = yield from start(Question(problem, scope, shown=shown), splitter)
    yield methods.search.layout
    if scope.rests_on_all:
        yield from narrow(methods)
    batch_size = _batch_size(methods.search.layout, in_bulk=in_bulk)
    lister = Lister(methods.search, limit, batch_size)

    if shown:
        # Only search knows which helpers are true in a solution.
        methods.swept = None
    elif not scope.rests_on_all:
        yield from methods.choose(lister.search_and_remember, limit, WHILE_LISTING, keep_paths=True)

    if methods.swept:
        yield methods.report_method("sweep")
        yield from lister.finish_from(methods.swept.all_rows(methods.search.layout, batch_size))
    elif splitter and not shown and can_load_arrays():
        is_over = yield from lister.search_and_remember(BRIEF_SEARCH)
        if not is_over:
            events = splitter.run(problem, methods.search.pieces(splitter), None, batch_size)
            yield from lister.finish_from(event.rows for _, event in events if isinstance(event, PackedSolutions))
    else:
        yield from lister.search(limit)
    yield from end(methods, lister.count, is_complete=lister.is_complete, with_stats=stats)


def piece(problem: Problem, which: Piece, limit: int | None, batch_size: int | None) -> Iterator[Event]:
    """Do one piece of a search that is split: list it in batches, or only count it if they have no size."""
    search = Search(Question(problem, which.scope, which.by), which.cut)
    if batch_size and can_load_arrays():
        from .rows import searched_rows

        for rows in searched_rows(search, search.grounding.models(limit), batch_size):
            yield PackedSolutions(search.layout, rows)
        return
    try:
        search.count(limit)
    finally:
        yield Counted(search.found)


def _batch_size(layout: BitLayout, *, in_bulk: bool) -> int:
    """Return how many solutions go to the reader together."""
    characters = _CHARACTERS_IN_BULK if in_bulk else _CHARACTERS_ONE_BY_ONE
    longest_solution = layout.width + sum(len(mark) for mark in layout.marks)
    return max(characters // longest_solution, 1)


class Lister:
    """One search that can pause, and can hand over to another source of the same solutions."""

    def __init__(self, search: Search, limit: int | None, batch_size: int) -> None:
        self._search = search
        self._limit = limit
        self._batch_size = batch_size
        self._models = search.grounding.models(limit)
        self._remembered_lines: list[str] = []
        self._remembered_rows: list[Rows] = []
        self._is_over = False
        self.count = 0
        self.is_complete = False

    def search_and_remember(self, most: int) -> Generator[Event, None, bool]:
        """Search on, and keep what is listed for `finish_from`. Return whether the list is over."""
        for event in self.search(most):
            if isinstance(event, str):
                self._remembered_lines.append(event)
            elif isinstance(event, PackedSolutions):
                self._remembered_rows.append(event.rows)
            yield event
        return self._is_over

    def search(self, most: int | None) -> Iterator[Event]:
        """Search on until so many solutions are listed in all. The first come as lines, with no wait for NumPy."""
        if self._is_over:
            return
        wanted = lowest_limit(most, self._limit) or sys.maxsize
        can_use_batches = not self._search.question.shown and can_load_arrays()
        wanted_as_lines = min(wanted, BRIEF_SEARCH) if can_use_batches else wanted
        yield from self._list_lines(wanted_as_lines)
        if wanted_as_lines <= self.count < wanted:
            yield from self._list_batches(wanted)
        if self.count < wanted or self.count == self._limit:
            # The grounding knows whether it has found all only once its search has ended.
            next(self._models, None)
            self._is_over = True
            self.is_complete = self._search.grounding.exhausted

    def _list_lines(self, wanted: int) -> Iterator[Event]:
        question = self._search.question
        names = names_to_draw(question.problem, self._search.program_options, question.shown)
        shown_atoms = {label: self._search.grounding.atoms(*signature) for label, signature in names.items()}
        decode = LineDecoder(question.problem.puzzle).line
        for model in islice(self._models, max(wanted - self.count, 0)):
            self.count += 1
            for label, atoms in shown_atoms.items():
                yield drawing(label, self.count, model, atoms)
            yield SolutionLine(decode(model))

    def _list_batches(self, wanted: int) -> Iterator[Event]:
        from .rows import searched_rows

        models = islice(self._models, wanted - self.count)
        for rows in searched_rows(self._search, models, self._batch_size):
            self.count += len(rows)
            yield PackedSolutions(self._search.layout, rows)

    def finish_from(self, every_solution: Iterator[Rows]) -> Iterator[Event]:
        """End the search, and list those of these solutions that it has not listed."""
        from .rows import without

        self._models.close()
        layout = self._search.layout
        listed = [layout.pack(self._remembered_lines).rows, *self._remembered_rows]
        for rows in without(every_solution, listed):
            taken = rows[: self._limit - self.count] if self._limit else rows
            self.count += len(taken)
            if len(taken) > 0:
                yield PackedSolutions(layout, taken)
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
) -> Iterator[TaskEvent[Result]]:
    """Draw so many solutions independently, each with the same chance."""
    if seed is None:
        seed = Random().randrange(10**9)
    yield Found(Result(problem.puzzle, seed=seed))
    yield Counted(0)
    methods = yield from start(Question(problem, scope), None, seed)
    layout = methods.search.layout
    yield layout
    yield from narrow(methods, must_repeat=True)
    count = _count_for_a_sample(methods)
    yield methods.report_method(methods.name)
    yield Counted(count)

    random = Random(seed)
    if methods.swept:
        yield from _draw_from_the_sweep(methods.swept, layout, size, random, in_bulk=in_bulk)
    elif count:
        ranks = [random.randrange(count) for _ in range(size)]
        yield from _solutions_at(ranks, methods.search)
    yield from end(methods, count, is_complete=True, with_stats=stats)


def _count_for_a_sample(methods: Methods) -> int:
    if methods.swept:
        return methods.swept.count()
    count = methods.search.count(_MOST_LISTED + 1)
    if count > _MOST_LISTED:
        raise InputError(
            f"cannot pick a fair sample: there are more than {_MOST_LISTED:,} solutions, and they can only be counted "
            f"one by one, since {methods.obstacle}. `solve --limit` gives some solutions, but not at random."
        )
    return count


def _draw_from_the_sweep(
    swept: Swept, layout: BitLayout, size: int, random: Random, *, in_bulk: bool
) -> Iterator[PackedSolutions]:
    batch_size = _batch_size(layout, in_bulk=in_bulk)
    draws = swept.random_rows(layout, min(size, _DRAWS_AT_ONCE), random.getrandbits(128))
    missing = size
    while missing:
        rows = next(draws)[:missing]
        missing -= len(rows)
        for first in range(0, len(rows), batch_size):
            yield PackedSolutions(layout, rows[first : first + batch_size])


def _solutions_at(ranks: list[int], search: Search) -> list[SolutionLine]:
    """Return the solutions that come at these places, from 0, when search lists them all."""
    wanted = set(ranks)
    decode = LineDecoder(search.question.problem.puzzle).line
    # What earlier searches have learned would change the order, so this one starts afresh.
    models = search.afresh().grounding.models(max(ranks) + 1)
    lines = {rank: decode(model) for rank, model in enumerate(models) if rank in wanted}
    return [SolutionLine(lines[rank]) for rank in ranks]
