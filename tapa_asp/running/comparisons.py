"""Makes the job that compares two sets of rules."""

import os
import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import replace
from itertools import product

from ..model.errors import InputError
from ..model.findings import Comparison, name_of
from ..model.puzzle import Origin, Puzzle
from ..reading.rule_resolution import Additions, RuleResolver
from ..reading.sources import read_source, the_one
from ..rules.files.catalog import Catalog, built_in_called
from .job import Job
from .rule_file_tasks import Compare

DEFAULT_TIMEOUT = 120
# Up to this side, a proof takes seconds.
_DEFAULT_LONGEST_SIDE = 5
# Beyond this side, grounding every clue in every cell takes too long.
_LONGEST_SIDE = 12
_ORIGIN = Origin("compare", line=0)


def rules_called(names: str | Iterable[str], params: Mapping[str, str]) -> Additions:
    """Return the rules of one side. A string may hold several variants or rule files, with commas between them."""
    if not isinstance(names, str):
        words = list(names)
    elif os.path.isfile(names):
        words = [names]
    else:
        words = [word.strip() for word in re.split("[,+]", names)]
    files = [word for word in words if word.lower().endswith(".lp") or os.sep in word]
    variants = [word for word in words if word not in files]
    return Additions(variants, files, params)


def read_board(source: str, index: int | None, *sides: Additions) -> Puzzle:
    """Read the puzzle that gives the board. It may name no variant, and be written for one of the sides."""
    for additions in sides:
        with suppress(InputError):
            return the_one(read_source(source, additions), source, index)
    return the_one(read_source(source, Additions()), source, index)


def comparison_job(
    first: Additions, second: Additions, size: tuple[int, int] | None, like: Puzzle | None, timeout: float | None
) -> Job[Comparison]:
    """Return the job that compares on the board of `like`, on one size, or else on each of the default sizes."""
    blanks = _blank_boards(size, like)
    _check_size(blanks[0])
    sides = (_with_built_ins(first, second), _with_built_ins(second, first))
    first_resolver, second_resolver = map(RuleResolver, sides)
    boards = [(first_resolver.bind(blank), second_resolver.bind(blank)) for blank in blanks]
    _check_same_board(*boards[0])
    # A verdict misleads unless it is known that a variant's name has led to a user's file.
    named = [board for side, board in zip(sides, boards[0], strict=True) if side.variants]
    notes = dict.fromkeys(note for board in named for note in board.origin.notes)
    subject = Puzzle(1, 1, {}, origin=_ORIGIN._replace(notes=tuple(notes)))
    return Job(Compare(boards, is_board_fixed=like is not None), subject, timeout)


def _with_built_ins(side: Additions, other: Additions) -> Additions:
    """Take a name for the built-in variant if it would lead to a file that only the other side names outright.

    Otherwise `compare line line.lp` would compare that file with itself, and call any edit the same.
    """
    catalog = Catalog(side.rules)
    files_of_other = set(map(os.path.realpath, other.rules)).difference(map(os.path.realpath, side.rules))
    variants = []
    rules = list(side.rules)
    for name in side.variants:
        found = catalog.find(name)
        original = built_in_called(name)
        if found and original and os.path.realpath(found) in files_of_other:
            rules.append(original)
        else:
            variants.append(name)
    return side._replace(variants=variants, rules=rules)


def _blank_boards(size: tuple[int, int] | None, like: Puzzle | None) -> list[Puzzle]:
    """Return the boards to compare on, the smallest first."""
    if like:
        if size and size != (like.rows, like.cols):
            raise InputError(f"the puzzle that gives the board is {like.rows}x{like.cols}. Leave out the size.")
        return [replace(like.without_answer().without_givens(), variants=(), clues={}, info={})]
    if size:
        return [Puzzle(size[0], size[1], {}, origin=_ORIGIN)]
    sides = range(1, _DEFAULT_LONGEST_SIDE + 1)
    boards = [Puzzle(rows, cols, {}, origin=_ORIGIN) for rows, cols in product(sides, sides)]
    return sorted(boards, key=lambda board: board.rows * board.cols)


def _check_size(board: Puzzle) -> None:
    if not (1 <= board.rows <= _LONGEST_SIDE and 1 <= board.cols <= _LONGEST_SIDE):
        limit = f"Sizes to compare on go from 1x1 to the limit of {_LONGEST_SIDE}x{_LONGEST_SIDE}."
        raise InputError(f"the grid is {board.rows}x{board.cols}. {limit}")


def _check_same_board(one: Puzzle, other: Puzzle) -> None:
    if _kind_of_board(one) != _kind_of_board(other):
        boards = [f"{name_of(puzzle)} has {_kind_of_board(puzzle)}" for puzzle in (one, other)]
        raise InputError(f"they are for different boards: {', and '.join(boards)}.")


def _kind_of_board(puzzle: Puzzle) -> str:
    if puzzle.grids == 1:
        return puzzle.tiling
    grids = f"{puzzle.grids} grids of {puzzle.tiling}"
    return f"{grids} with the same clues" if puzzle.conventions.shares_clues else grids
