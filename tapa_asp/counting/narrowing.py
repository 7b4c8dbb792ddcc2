"""--most, --fewest and --up-to-symmetry. They rest on all the solutions, so they come before any answer."""

from __future__ import annotations

from collections.abc import Generator, Iterator, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from ..model.board import Cell
from ..model.errors import InputError, Stopped
from ..model.events import Event, TaskEvent, note, progress
from ..model.graphs import reached
from ..model.marks import Signature
from ..model.results import Result
from ..model.turns import Turn, turns_of
from ..rules.vocabulary import SHADING, show
from .choosing import LONGER_SEARCH, TOO_WIDE, Methods, Patience
from .searching import Search
from .sweep.errors import TooWide

if TYPE_CHECKING:
    from .sweep.swept import Swept

_Images = tuple[Cell, ...]
"""A turn can be put into a set in this form: as the image of each cell, in the order of the cells."""


def narrow(methods: Methods, *, must_repeat: bool = False) -> Iterator[TaskEvent[Result]]:
    """Choose the method, and leave it with just the solutions that are in the scope.

    The two methods number the solutions differently. So if a seed must repeat its sample, the number of solutions
    chooses between them, and the clock does not.
    """
    whole_search = methods.search

    def has_few_solutions(limit: int) -> Generator[Event, None, bool]:
        # A probe is a generator, but this one has nothing to report.
        yield from ()
        return whole_search.count(limit) < limit

    patience = Patience(pauses=1) if must_repeat else Patience()
    yield from methods.choose(has_few_solutions, None, patience, keep_paths=True)
    if must_repeat and methods.swept and methods.swept.path_count() <= LONGER_SEARCH:
        methods.swept = None
    if methods.swept:
        try:
            yield from _apply_scope(methods)
            return
        except (TooWide, MemoryError):
            methods.search = whole_search
            methods.obstacle = TOO_WIDE
    if methods.obstacle == TOO_WIDE:
        yield methods.give_up_the_sweep()
    yield from _apply_scope(methods)


def _apply_scope(methods: Methods) -> Iterator[TaskEvent[Result]]:
    """Narrow the sweep, if there is one, and the search too, since some questions need a search after all."""
    scope = methods.search.question.scope
    if scope.ranked_by:
        yield from _keep_the_best(methods, scope.ranked_by, wants_most=bool(scope.most))
    if scope.up_to_symmetry:
        yield from _keep_one_of_each_class(methods)


def _keep_the_best(methods: Methods, signature: Signature, *, wants_most: bool) -> Iterator[TaskEvent[Result]]:
    search = methods.search
    if methods.swept:
        optimum = methods.swept.keep_best(signature, wants_most=wants_most)
    else:
        optimum = yield from _optimum_by_search(search, signature, wants_most=wants_most)
    if optimum is not None:
        yield methods.update_result(replace(methods.result, optimum=optimum))
        methods.search = search.within(search.cut._replace(numbers={signature: optimum}))


def _optimum_by_search(search: Search, signature: Signature, *, wants_most: bool) -> Generator[Event, None, int | None]:
    """Return the best number of these atoms, or None if there is no solution."""
    best = None
    try:
        for best in search.ever_better(signature, wants_most=wants_most):
            progress.stage = f"the best so far has {best}"
    except Stopped:
        if best is not None:
            yield note(f"the best solution so far has {best} of {show(signature)}, but there may be a better one.")
        raise
    progress.stage = ""
    return best


def _keep_one_of_each_class(methods: Methods) -> Iterator[TaskEvent[Result]]:
    search = methods.search
    turns = turns_of(search.question.problem.puzzle.board)
    progress.stage = "trying symmetries"
    symmetries = _symmetries_among(turns, methods.swept or search, search.question.by)
    progress.stage = ""
    yield methods.update_result(replace(methods.result, symmetries=len(symmetries)))
    # The first is the identity, which rules no solution out.
    methods.search = search.within(search.cut._replace(symmetries=symmetries[1:]))
    if methods.swept:
        methods.swept.symmetries = symmetries


def _symmetries_among(turns: Sequence[Turn], solutions: Search | Swept, by: Signature | None) -> list[Turn]:
    """Return the turns that map the solutions onto themselves. The first turn is the identity.

    Two symmetries in a row make another one, which needs no proof.
    """
    proved: list[Turn] = []
    known = {_images(turns[0])}
    for turn in turns:
        if _images(turn) in known or not solutions.is_symmetry(turn):
            continue
        if by and by not in SHADING and not solutions.keeps_number(by, turn):
            reason = f"--by {show(by)} cannot go with --up-to-symmetry here"
            raise InputError(f"{reason}: a solution and its turned copy differ in their number of these atoms.")
        proved.append(turn)
        known = set(reached(known, lambda images: _turned_further(images, proved)))
    return [turn for turn in turns if _images(turn) in known]


def _images(turn: Turn) -> _Images:
    return tuple(turn.values())


def _turned_further(images: _Images, turns: Sequence[Turn]) -> Iterator[_Images]:
    for turn in turns:
        yield tuple(turn[cell] for cell in images)
