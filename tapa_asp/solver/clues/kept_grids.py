"""Keeps grounded grids from one puzzle to the next.

A used grid has learnt things that steer its search. So only answers that no search can change are taken from it:
an only solution, or what all solutions share.
"""

from collections.abc import Hashable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import cache
from threading import Lock
from typing import NamedTuple

from ...model.board import Cell
from ...model.puzzle import Puzzle
from ...rules.shortcuts import Shortcut
from ...rules.vocabulary import TALLY
from ..engine import OverBudget
from ..facts import board_facts
from ..ground.program import Literal
from ..oracle import Oracle
from ..problem import Problem
from .stamping import Stamper, is_stamped
from .tallies import Tallier, tallied_texts
from .trials import OPEN, OpenGrid, Trial

_OPTIONS = ("--eq=1", "--forget-on-step=varScores,signs,lemmaScores,lemmas")
# Grounding an open grid costs more than a whole puzzle, and most runs have just one of a size.
# A stamped puzzle gains less from it, so there it takes three times as many.
_PUZZLES_WITHOUT_A_GRID = 2
# Old clues leave a little behind, so a grid is renewed now and then.
_PUZZLES_PER_GRID = 200
# A larger puzzle, or one that needs more conflicts, is quicker in a program of its own.
_LARGEST, _LONGEST_TALLIED = 36 * 36, 18
KEPT_GRID_BUDGET = 2000
_MOST_KEPT, _MOST_CELLS_KEPT = 32, 5000
# A smaller puzzle lies in a corner of the next frame. The spare cells cost little, and a grid of its own much.
_FRAME_SIDES = (7, 10, 14, 18, 24, 36)


class _Grid(OpenGrid):
    def __init__(self, problem: Problem) -> None:
        is_tallied = problem.allows(Shortcut.TALLIES)
        purpose, facts = (OPEN._replace(reads=(TALLY,)), tallied_texts(problem)) if is_tallied else (OPEN, "")
        oracle = Oracle(problem.ground(purpose, facts, options=_OPTIONS), problem.puzzle)
        self._tallier = Tallier(oracle.solver, oracle.literals) if is_tallied else None
        super().__init__(oracle, self._tallier or Stamper(problem, oracle.literals))
        self._margins: dict[Cell, list[Literal]] = {}

    def holding(self, puzzle: Puzzle) -> Trial | None:
        if self._tallier and not all(map(self._tallier.wanted.__contains__, puzzle.clues.values())):
            return None
        if (size := (puzzle.rows, puzzle.cols)) not in self._margins:
            spare = [(row, col) for row, col in self.oracle.cells if row > puzzle.rows or col > puzzle.cols]
            self._margins[size] = self.oracle.assume(dict.fromkeys(spare, False))
        givens = self.oracle.assume(dict([*puzzle.givens.items()])) if puzzle.givens else ()
        return self.filled(puzzle.clues, [*self._margins[size], *givens])


class _Kept(NamedTuple):
    grid: _Grid | None
    uses: int


_kept: dict[tuple[Hashable, ...], _Kept] = {}
_lock = Lock()


@cache
def _frame(rows: int, cols: int) -> Cell:
    """Square, unless the puzzle is narrow."""
    short, long = (next(x for x in _FRAME_SIDES if x >= side) for side in sorted((rows, cols)))
    return (long, long) if 2 * short > long else (short, long) if rows < cols else (long, short)


@contextmanager
def filled(problem: Problem) -> Iterator[Trial | None]:
    """None for the first puzzles of a kind, and where clues cannot be added later. It may have further, white cells.

    A question that goes over its budget ends the block.
    """
    puzzle, size = problem.puzzle, (problem.puzzle.rows, problem.puzzle.cols)
    is_too_long = max(size) > _LONGEST_TALLIED and problem.allows(Shortcut.TALLIES)
    if puzzle.rows * puzzle.cols > _LARGEST or is_too_long or not problem.allows(Shortcut.KEPT_GRIDS):
        yield None
        return
    is_framed = max(size) <= _FRAME_SIDES[-1] and not puzzle.holes and problem.allows(Shortcut.FRAMES)
    size = _frame(*size) if is_framed else size
    key = problem.shortcuts, *(size if is_framed else board_facts(puzzle, problem.inputs.values))
    # While it is in use nobody else can take it, and after a failure it is not put back.
    with _lock:
        grid, uses = _kept.pop(key, _Kept(None, 0))
        alike = sum(x.uses for other, x in _kept.items() if other[0] is key[0]) if is_framed and not grid else 0
    is_due = uses + alike >= _PUZZLES_WITHOUT_A_GRID * (3 if is_stamped(problem) else 1)
    if is_new := is_due and (not grid or uses % _PUZZLES_PER_GRID == 0):
        grid = _Grid(problem.on(replace(puzzle, rows=size[0], cols=size[1], clues={}, givens={})))
    # clingo's remarks on the rules must come with each puzzle.
    if not grid or grid.oracle.solver.messages:
        yield None
    else:
        with suppress(OverBudget):
            yield grid.holding(puzzle)
    with _lock:
        _kept[key] = _Kept(grid, uses + 1)
        while len(_kept) > _MOST_KEPT or (is_new and _cells_kept() > _MOST_CELLS_KEPT):
            del _kept[next(iter(_kept))]


def _cells_kept() -> int:
    return sum(len(grid.oracle.cells) for grid, _ in _kept.values() if grid)


def forget() -> None:
    with _lock:
        _kept.clear()
