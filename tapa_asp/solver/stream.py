"""Keeps grounded grids from one puzzle to the next.

A used grid has learnt things that steer its search. So only answers that no search can change are taken from it:
an only solution, or what all solutions share.
"""

from __future__ import annotations

from collections.abc import Hashable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from threading import Lock
from typing import NamedTuple

from .engine import OverBudget
from .facts import board_facts
from .grid import Grid
from .problem import Problem
from .questions import Trial
from .stamping import is_stamped, open_program

_OPTIONS = ("--eq=0", "--forget-on-step=varScores,signs,lemmaScores,lemmas")
# Grounding an open grid costs more than a whole puzzle, and most runs have just one of a size.
# A stamped puzzle gains less from it, so there it takes three times as many.
_PUZZLES_WITHOUT_A_GRID = 2
# Old clues leave a little behind, so a grid is renewed now and then.
_PUZZLES_PER_GRID = 200
# A larger puzzle, or one that needs more conflicts, is quicker in a program of its own.
_LARGEST = 36 * 36
KEPT_GRID_BUDGET = 2000
_MOST_KEPT, _MOST_CELLS_KEPT = 32, 5000


class _Kept(NamedTuple):
    grid: Grid | None
    uses: int


_kept: dict[Hashable, _Kept] = {}
_lock = Lock()


@contextmanager
def filled(problem: Problem) -> Iterator[Trial | None]:
    """None for the first puzzles of a kind, and where clues cannot be added later.

    A question that goes over its budget ends the block.
    """
    puzzle = problem.puzzle
    if puzzle.rows * puzzle.cols > _LARGEST or not (program := open_program(problem)):
        yield None
        return
    key = program, *board_facts(puzzle, problem.inputs.values)
    # While it is in use nobody else can take it, and after a failure it is not put back.
    with _lock:
        grid, uses = _kept.pop(key, _Kept(None, 0))
    is_due = uses >= _PUZZLES_WITHOUT_A_GRID * (3 if is_stamped(problem) else 1)
    if is_due and (not grid or uses % _PUZZLES_PER_GRID == 0):
        grid = Grid(problem.with_grid(replace(puzzle, givens={})), _OPTIONS)
    # clingo's remarks on the rules must come with each puzzle.
    if not grid or grid.solver.messages:
        yield None
    else:
        with suppress(OverBudget):
            yield Trial(grid, [*grid.refilled(puzzle.clues), *grid.assume(dict(puzzle.givens.items()))])
    _keep(key, _Kept(grid, uses + 1))


def forget() -> None:
    with _lock:
        _kept.clear()


def _keep(key: Hashable, entry: _Kept) -> None:
    with _lock:
        _kept[key] = entry
        while len(_kept) > _MOST_KEPT or sum(len(g.cells) for g, _ in _kept.values() if g) > _MOST_CELLS_KEPT:
            del _kept[next(iter(_kept))]
