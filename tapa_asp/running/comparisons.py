"""The job that compares two sets of rules."""

import os
import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import replace
from itertools import product

from ..model.errors import InputError
from ..model.puzzle import Origin, Puzzle
from ..reading.binding import Additions, Binder
from ..reading.sources import read_source, the_one
from .job import Job
from .tasks import Compare

DEFAULT_TIMEOUT = 120
_USUAL_SIDE, _LONGEST_SIDE = 5, 12


def rules_called(names: str | Iterable[str], params: Mapping[str, str]) -> Additions:
    """Variants or rule files, with commas between them."""
    if isinstance(names, str):
        names = [names] if os.path.isfile(names) else [name.strip() for name in re.split("[,+]", names)]
    names = list(names)
    files = [name for name in names if name.lower().endswith(".lp") or os.sep in name]
    return Additions([name for name in names if name not in files], files, params)


def read_board(source: str, index: int | None, *sides: Additions) -> Puzzle:
    """The puzzle may name no variant, and be written for one of those that are compared."""
    for additions in sides:
        with suppress(InputError):
            return the_one(read_source(source, additions), source, index)
    return the_one(read_source(source, Additions()), source, index)


def comparison_job(
    first: Additions, second: Additions, size: tuple[int, int] | None, like: Puzzle | None, timeout: float | None
) -> Job:
    """The smallest board comes first."""
    if like and size and size != (like.rows, like.cols):
        raise InputError(f"the puzzle that gives the board is {like.rows}x{like.cols}. Leave out the size.")
    sizes = [size] if size else sorted(product(range(1, _USUAL_SIDE + 1), repeat=2), key=lambda x: (x[0] * x[1], x))
    origin = Origin("compare", line=0)
    blanks = [Puzzle(rows, cols, {}, origin=origin) for rows, cols in sizes]
    if like:
        blanks = [replace(like.without_answer(), variants=(), clues={}, givens={}, info={})]
    if not all(1 <= side <= _LONGEST_SIDE for side in (blanks[0].rows, blanks[0].cols)):
        limit = f"Sizes to compare on go from 1x1 to the limit of {_LONGEST_SIDE}x{_LONGEST_SIDE}."
        raise InputError(f"the grid is {blanks[0].rows}x{blanks[0].cols}. {limit}")
    binders = Binder(first), Binder(second)
    boards = [(binders[0].bind(blank), binders[1].bind(blank)) for blank in blanks]
    one, other = boards[0]
    if _board(one) != _board(other):
        first_name, second_name = (" + ".join(puzzle.variants) or "classic" for puzzle in (one, other))
        boards_had = f"{first_name} has {_board(one)}, and {second_name} has {_board(other)}"
        raise InputError(f"they are for different boards: {boards_had}.")
    return Job(Compare(boards), Puzzle(1, 1, {}, origin=origin), timeout)


def _board(puzzle: Puzzle) -> str:
    clues = " with the same clues" * puzzle.conventions.shares_clues
    return puzzle.tiling if puzzle.grids == 1 else f"{puzzle.grids} grids of {puzzle.tiling}{clues}"
