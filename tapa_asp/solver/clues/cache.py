"""Keeps groundings of empty grids from one puzzle to the next, since grounding is most of a solve.

A grounding that has been searched has learnt things that steer its next search. So only answers that no search can
change are taken from it: an only solution, or what all solutions share.
"""

from collections.abc import Hashable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import cache
from threading import Lock
from typing import NamedTuple

from ...model.puzzle import Puzzle
from ...rules.shortcuts import Shortcut, Shortcuts
from ..facts import board_facts
from ..ground.program import Literal
from ..grounding import OverBudget
from ..incremental import IncrementalSolver
from ..problem import Problem
from .adding import ClueAdder, is_solved_with_clauses
from .open_grid import WITHOUT_CLUES, OpenGrid, Query

_CLINGO_OPTIONS = (
    "--eq=1",
    "--forget-on-step=varScores,signs,lemmaScores,lemmas",
    # These suit many short searches, and each saves a few percent.
    "--sign-def=pos",
    "--strengthen=local",
    "--init-watches=first",
)
# An empty grid costs more to ground than a whole puzzle, and most runs have just one puzzle of a size.
_PUZZLES_BEFORE_CACHING = 2
# A large puzzle gets its clues as clauses anyway, so it gains less.
_LARGE_PUZZLES_BEFORE_CACHING = 6
# Old clues leave a little behind, so a grid is grounded anew after so many puzzles.
_PUZZLES_PER_GRID = 200
# A puzzle with more cells, or one that needs more conflicts, is quicker in a grounding of its own.
_MOST_CELLS = 36 * 36
CACHE_BUDGET = 2000
# These two bound the memory of the cache.
_MOST_ENTRIES = 32
_MOST_CELLS_KEPT = 5000
# A puzzle is padded with white cells up to one of these sides. That costs little, and a grid for each size much.
_PADDED_SIDES = (10, 14, 18, 24, 36)

_Size = tuple[int, int]


class _CachedGrid(OpenGrid):
    """An empty grid, in whose top left corner a puzzle may lie."""

    def __init__(self, problem: Problem, size: _Size) -> None:
        rows, cols = size
        empty = problem.with_puzzle(replace(problem.puzzle.without_givens(), rows=rows, cols=cols, clues={}))
        solver = IncrementalSolver(empty.ground(WITHOUT_CLUES, clingo_options=_CLINGO_OPTIONS), empty.puzzle)
        super().__init__(solver, ClueAdder(empty, solver.literals))
        self._padding_is_white: dict[_Size, list[Literal]] = {}

    def query_for(self, puzzle: Puzzle) -> Query:
        size = (puzzle.rows, puzzle.cols)
        if size not in self._padding_is_white:
            padding = [(row, col) for row, col in self.solver.cells if row > puzzle.rows or col > puzzle.cols]
            self._padding_is_white[size] = self.solver.assume(dict.fromkeys(padding, False))
        givens = self.solver.assume(puzzle.given_variables)
        return self.query(puzzle.clues, [*self._padding_is_white[size], *givens])


class _Key(NamedTuple):
    shortcuts: Shortcuts
    board: Hashable
    """This is the padded size, or else all facts of the board."""


class _Entry(NamedTuple):
    grid: _CachedGrid | None = None
    uses: int = 0


# The entry that was used longest ago comes first.
_entries: dict[_Key, _Entry] = {}
_lock = Lock()


@contextmanager
def cached_query(problem: Problem) -> Iterator[Query | None]:
    """Give a query for the puzzle on a cached grid, which may have further white cells.

    Give None for the first puzzles of a kind, and where clues cannot be added as clauses. A search that goes over its
    budget ends the `with` block quietly.
    """
    puzzle = problem.puzzle
    if puzzle.rows * puzzle.cols > _MOST_CELLS or not problem.allows(Shortcut.CLUE_CLAUSES):
        yield None
        return
    size = (puzzle.rows, puzzle.cols)
    is_padded = max(size) <= _PADDED_SIDES[-1] and not puzzle.holes and problem.allows(Shortcut.PADDING)
    if is_padded:
        size = _padded(*size)
    key = _Key(problem.shortcuts, size if is_padded else tuple(board_facts(puzzle, problem.inputs.values)))

    # While a grid is in use no other thread can take it, and after a failure it is not put back.
    with _lock:
        grid, uses = _entries.pop(key, _Entry())
        puzzles_seen = uses
        if is_padded and grid is None:
            puzzles_seen += sum(entry.uses for other, entry in _entries.items() if other.shortcuts is key.shortcuts)
    enough = _LARGE_PUZZLES_BEFORE_CACHING if is_solved_with_clauses(problem) else _PUZZLES_BEFORE_CACHING
    needs_grounding = puzzles_seen >= enough and (grid is None or uses % _PUZZLES_PER_GRID == 0)
    if needs_grounding:
        grid = _CachedGrid(problem, size)

    # clingo's remarks on the rules must come with each puzzle, so such rules are grounded each time.
    if grid is None or grid.solver.grounding.messages:
        yield None
    else:
        with suppress(OverBudget):
            yield grid.query_for(puzzle)

    with _lock:
        _entries[key] = _Entry(grid, uses + 1)
        while len(_entries) > _MOST_ENTRIES or (needs_grounding and _cells_kept() > _MOST_CELLS_KEPT):
            del _entries[next(iter(_entries))]


def forget() -> None:
    """Empty the cache."""
    with _lock:
        _entries.clear()


@cache
def _padded(rows: int, cols: int) -> _Size:
    """Return the padded size, which is square unless the puzzle is narrow."""
    padded_rows = next(side for side in _PADDED_SIDES if side >= rows)
    padded_cols = next(side for side in _PADDED_SIDES if side >= cols)
    longer = max(padded_rows, padded_cols)
    if 2 * min(padded_rows, padded_cols) > longer:
        return longer, longer
    return padded_rows, padded_cols


def _cells_kept() -> int:
    return sum(len(entry.grid.solver.cells) for entry in _entries.values() if entry.grid)
