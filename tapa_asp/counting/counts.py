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
from .counter import BRIEF_SEARCH, LONGER_SEARCH, Counting

if TYPE_CHECKING:
    from .sweep import Sweep

# Without a sweep, a fair draw has to list every solution.
_MOST_LISTED = 2_000_000
_DRAWS_AT_ONCE = 10_000


def count(
    problem: Problem, limit: int | None, shares: bool = False, running: bool = False, stats: bool = False
) -> Iterator[Event]:
    counting = Counting(problem, running and not shares)
    yield from problem.new_warnings()
    yield from counting.take(limit, remember=shares, search_limit=BRIEF_SEARCH if shares else None)
    if shares and counting.sweep and counting.complete:
        always = dict.fromkeys(_shaded(counting.fixed), counting.count)
        yield Found(shaded_in=_in_rows(problem.puzzle, dict([*always.items(), *counting.sweep.shares().items()])))
    elif shares:
        yield from _shares_by_search(counting, limit)
    yield from counting.closing(stats)


def _shares_by_search(counting: Counting, limit: int | None) -> Iterator[Event]:
    """If it is cut short, the shares are among the solutions that were counted."""
    symbols = Counter[int]()

    def shares() -> Found:
        return Found(shaded_in=_in_rows(counting.problem.puzzle, {part_of(x): times for x, times in symbols.items()}))

    try:
        yield from counting.search_again(limit, lambda model: symbols.update(model.shown()))
    except Stopped:
        yield shares()
        raise
    yield shares()


def _shaded(parts: Mapping[Part, bool]) -> list[Part]:
    return [part for part, holds in parts.items() if holds]


def _in_rows(puzzle: Puzzle, shares: Mapping[Part, int]) -> tuple[tuple[int, ...], ...]:
    return tuple(
        tuple(shares.get((r, c), 0) for c in range(1, puzzle.board.cols + 1)) for r in range(1, puzzle.rows + 1)
    )


def sample(problem: Problem, size: int, seed: int | None, stats: bool = False) -> Iterator[Event]:
    """Each draw is the solution with a random number, so all are equally likely."""
    seed = Random().randrange(10**9) if seed is None else seed
    # The two methods number the solutions differently. For a seed to repeat, the clock must not choose between them.
    counting, random = Counting(problem, pauses_once=True), Random(seed)
    yield from problem.new_warnings()
    yield Found(seed=seed)
    yield from counting.take(None, remember=True, search_limit=_MOST_LISTED)
    if not counting.complete:
        raise InputError(
            f"cannot draw evenly: there are more than {_MOST_LISTED:,} solutions to list, and no sweep, "
            f"since {counting.obstacle}. `solve --limit` gives some solutions, but no fair ones."
        )
    if counting.count:
        ranks = (random.randrange(counting.count) for _ in range(size))
        if counting.sweep and counting.count > LONGER_SEARCH:
            yield from _swept_at(counting, counting.sweep, ranks)
        else:
            yield from _listed_at(counting, list(ranks))
    yield from counting.closing(stats)


def _swept_at(counting: Counting, sweep: Sweep, ranks: Iterator[int]) -> Iterator[str]:
    always, puzzle = _shaded(counting.fixed), counting.problem.puzzle
    while batch := list(islice(ranks, _DRAWS_AT_ONCE)):
        yield from (Solution.from_parts(puzzle, [*always, *cells]).line for cells in sweep.solutions_at(batch))


def _listed_at(counting: Counting, ranks: list[int]) -> Iterator[str]:
    """Any order of listing will do, as long as it has each solution once."""
    wanted, decode = set(ranks), LineDecoder(counting.problem.puzzle).line
    # What earlier searches learned would change the order.
    models = enumerate(counting.problem.ground().models(max(ranks) + 1))
    lines = {rank: decode(model) for rank, model in models if rank in wanted}
    return (lines[rank] for rank in ranks)
