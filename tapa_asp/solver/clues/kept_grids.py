"""Keeps grounded grids from one puzzle to the next.

A used grid has learnt things that steer its search. So only answers that no search can change are taken from it:
an only solution, or what all solutions share.
"""

from collections.abc import Hashable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from threading import Lock
from typing import NamedTuple

from ...rules.shortcuts import Shortcut
from ..engine import OverBudget
from ..facts import board_facts
from ..problem import Problem
from .stamping import is_stamped
from .trials import Stamped, Trial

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
    grid: Stamped | None
    uses: int


_kept: dict[Hashable, _Kept] = {}
_lock = Lock()


@contextmanager
def filled(problem: Problem) -> Iterator[Trial | None]:
    """None for the first puzzles of a kind, and where clues cannot be added later.

    A question that goes over its budget ends the block.
    """
    puzzle = problem.puzzle
    if puzzle.rows * puzzle.cols > _LARGEST or not problem.allows(Shortcut.KEPT_GRIDS):
        yield None
        return
    key = problem.shortcuts, *board_facts(puzzle, problem.inputs.values)
    # While it is in use nobody else can take it, and after a failure it is not put back.
    with _lock:
        grid, uses = _kept.pop(key, _Kept(None, 0))
    is_due = uses >= _PUZZLES_WITHOUT_A_GRID * (3 if is_stamped(problem) else 1)
    if is_due and (not grid or uses % _PUZZLES_PER_GRID == 0):
        grid = Stamped(problem.on(replace(puzzle, clues={}, givens={})), options=_OPTIONS)
    # clingo's remarks on the rules must come with each puzzle.
    if not grid or grid.oracle.solver.messages:
        yield None
    else:
        with suppress(OverBudget):
            yield grid.placing(puzzle.items)
    with _lock:
        _kept[key] = _Kept(grid, uses + 1)
        while len(_kept) > _MOST_KEPT or sum(len(g.oracle.cells) for g, _ in _kept.values() if g) > _MOST_CELLS_KEPT:
            del _kept[next(iter(_kept))]


def forget() -> None:
    with _lock:
        _kept.clear()
