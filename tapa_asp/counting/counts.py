"""Counts, shares and samples, as tasks."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import islice
from random import Random
from typing import TYPE_CHECKING

from ..model.errors import InputError, Stopped
from ..model.events import Event, Found
from ..model.marks import Part
from ..model.puzzle import Puzzle, Solution
from ..solver.decoding import LineDecoder, part_of
from ..solver.problem import Problem
from .census import BRIEF_SEARCH, LONGER_SEARCH, Census

if TYPE_CHECKING:
    from .sweep import Sweep

# Without a sweep, a fair draw has to list every solution.
_MOST_LISTED = 2_000_000
_DRAWS_AT_ONCE = 10_000


def count(problem: Problem, limit: int | None, running: bool, stats: bool) -> Iterator[Event]:
    census = Census(problem, running)
    yield from problem.new_warnings()
    yield from census.take(limit)
    yield from census.closing(stats)


def count_with_shares(problem: Problem, limit: int | None, stats: bool) -> Iterator[Event]:
    census = Census(problem)
    yield from problem.new_warnings()
    yield from census.take(limit, remember=True, search_limit=BRIEF_SEARCH)
    if census.sweep and census.complete:
        shares = dict.fromkeys(_shaded(census.fixed), census.count)
        shares.update(census.sweep.shares().items())
        yield Found(shaded_in=_in_rows(problem.puzzle, shares))
    else:
        yield from _shares_by_search(census, limit)
    yield from census.closing(stats)


def _shares_by_search(census: Census, limit: int | None) -> Iterator[Event]:
    """If it is cut short, the shares are among the solutions that were counted."""
    symbols = Counter[int]()

    def shares() -> Found:
        return Found(shaded_in=_in_rows(census.problem.puzzle, {part_of(x): times for x, times in symbols.items()}))

    try:
        yield from census.search_again(limit, lambda model: symbols.update(model.shown()))
    except Stopped:
        yield shares()
        raise
    yield shares()


def _shaded(parts: Mapping[Part, bool]) -> list[Part]:
    return [part for part, holds in parts.items() if holds]


def _in_rows(puzzle: Puzzle, shares: Mapping[Part, int]) -> tuple[tuple[int, ...], ...]:
    return tuple(tuple(shares.get((r, c), 0) for c in range(1, puzzle.cols + 1)) for r in range(1, puzzle.rows + 1))


def sample(problem: Problem, size: int, seed: int, stats: bool) -> Iterator[Event]:
    """Each draw is the solution with a random number, so all are equally likely."""
    # The two methods number the solutions differently. For a seed to repeat, the clock must not choose between them.
    census, random = Census(problem, pauses_once=True), Random(seed)
    yield from problem.new_warnings()
    yield Found(seed=seed)
    yield from census.take(None, remember=True, search_limit=_MOST_LISTED)
    if not census.complete:
        raise InputError(
            f"cannot draw evenly: there are more than {_MOST_LISTED:,} solutions to list, and no sweep, "
            f"since {census.obstacle}. `solve --limit` gives some solutions, but no fair ones."
        )
    if census.count:
        ranks = (random.randrange(census.count) for _ in range(size))
        if census.sweep and census.count > LONGER_SEARCH:
            yield from _swept_at(census, census.sweep, ranks)
        else:
            yield from _listed_at(census, list(ranks))
    yield from census.closing(stats)


def _swept_at(census: Census, sweep: Sweep, ranks: Iterator[int]) -> Iterator[str]:
    always, puzzle = _shaded(census.fixed), census.problem.puzzle
    while batch := list(islice(ranks, _DRAWS_AT_ONCE)):
        yield from (Solution.from_parts(puzzle, [*always, *cells]).line for cells in sweep.solutions_at(batch))


def _listed_at(census: Census, ranks: list[int]) -> Iterator[str]:
    """Any order of listing will do, as long as it has each solution once."""
    wanted, decode = set(ranks), LineDecoder(census.problem.puzzle).line
    # What earlier searches learned would change the order.
    models = enumerate(census.problem.ground().models(max(ranks) + 1))
    lines = {rank: decode(model) for rank, model in models if rank in wanted}
    return (lines[rank] for rank in ranks)
