"""How a question about all solutions begins and ends, and the parts of its scope that rest on all of them."""

from __future__ import annotations

from collections.abc import Generator, Iterator, Sequence
from typing import TYPE_CHECKING

from ..model.errors import InputError, Stopped
from ..model.events import Event, Found, note, progress
from ..model.graphs import reached
from ..model.marks import Signature
from ..model.turns import Turn, turns_of
from ..rules.vocabulary import SHADING, show
from ..solver.solving import no_solution_notes
from .choosing import LONGER_SEARCH, TOO_WIDE, Methods, Patience
from .question import Question
from .searching import Search, Splitter
from .sweep.plan import TooWide

if TYPE_CHECKING:
    from .sweep.swept import Swept


def begin(question: Question, splitter: Splitter | None) -> Generator[Event, None, Methods]:
    yield Found(scope=question.scope, counted_by=question.by)
    search = Search(question, splitter=splitter)
    yield from question.problem.new_warnings()
    yield from question.remarks(search.solver)
    if (by := question.by) and not question.is_settled(by) and not search.keeps_number(by, _turns(search)[0]):
        reason = f"--by {show(by)} has no one number for a solution, since it rests on a free choice."
        raise InputError(f"{reason} To tell such choices apart, make them part of the answer with '%@ answer:'.")
    return Methods(search)


def end(methods: Methods, count: int, is_complete: bool, stats: bool) -> Iterator[Event]:
    search = methods.search
    yield from [methods.stats()] if stats else ()
    yield from () if count else no_solution_notes(search.question.problem, search.solver)
    yield Found(complete=is_complete, method=methods.name)


def give_up_the_sweep(methods: Methods) -> Event:
    methods.swept, methods.obstacle = None, TOO_WIDE
    return note(f"the sweep gave up, since {TOO_WIDE}. Solutions are counted one by one instead.")


def narrow(methods: Methods, must_repeat: bool = False) -> Iterator[Event]:
    """Chooses the method, and leaves it with just the solutions that are in the scope.

    The two methods number the solutions differently. So for a seed to repeat, the clock must not choose between them.
    """
    first = methods.search

    def are_few(limit: int) -> Generator[Event, None, bool]:
        yield from ()
        return first.count(limit) < limit

    yield from methods.choose(are_few, None, True, Patience(pauses=1) if must_repeat else Patience())
    if must_repeat and methods.swept and methods.swept.size <= LONGER_SEARCH:
        methods.swept = None
    try:
        if methods.swept:
            yield from _narrowed(methods)
            return
    except (TooWide, MemoryError):
        methods.search, methods.obstacle = first, TOO_WIDE
    yield from [give_up_the_sweep(methods)] if methods.obstacle == TOO_WIDE else ()
    yield from _narrowed(methods)


def _narrowed(methods: Methods) -> Iterator[Event]:
    """The search is narrowed in either case, since some questions need one after all."""
    question, swept = methods.search.question, methods.swept
    if signature := question.scope.ranked_by:
        wants_most = bool(question.scope.most)
        optimum = swept.keep_best(signature, wants_most) if swept else (yield from _best(methods.search, signature))
        if optimum is not None:
            yield Found(optimum=optimum)
            methods.search = methods.search.within(methods.search.cut._replace(numbers={signature: optimum}))
    if question.scope.up_to_symmetry:
        progress.stage = "trying symmetries"
        group = _group(swept or methods.search, _turns(methods.search), question.by)
        progress.stage = ""
        yield Found(symmetries=len(group))
        methods.search = methods.search.within(methods.search.cut._replace(leading=group[1:]))
        if swept:
            swept.turns = group


def _best(search: Search, signature: Signature) -> Generator[Event, None, int | None]:
    best = None
    try:
        for best in search.ever_better(signature, bool(search.question.scope.most)):
            progress.stage = f"the best so far has {best}"
    except Stopped:
        if best is not None:
            yield note(f"the best solution so far has {best} of {show(signature)}, but there may be a better one.")
        raise
    progress.stage = ""
    return best


def _turns(search: Search) -> list[Turn]:
    return turns_of(search.question.problem.puzzle.board)


def _group(solutions: Search | Swept, turns: Sequence[Turn], by: Signature | None) -> list[Turn]:
    """What follows from the symmetries that are known needs no proof."""
    generators, known = list[Turn](), {tuple(turns[0].values())}
    for turn in turns:
        if tuple(turn.values()) not in known and solutions.is_symmetry(turn):
            if by and by not in SHADING and not solutions.keeps_number(by, turn):
                reason = f"--by {show(by)} cannot go with --up-to-symmetry here"
                raise InputError(f"{reason}: a solution and its turned copy differ in their number of these atoms.")
            generators.append(turn)
            known = set(reached(known, lambda cells: (tuple(x[cell] for cell in cells) for x in generators)))
    return [turn for turn in turns if tuple(turn.values()) in known]
