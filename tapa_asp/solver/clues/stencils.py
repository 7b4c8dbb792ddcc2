"""What the rules make of one clue, as nogoods: partial shadings of its ring that break it, in whichever cell it is.

clingo grounds the rules for each text once, and the ring and the nogoods are read off the ground program.
"""

from collections.abc import Collection, Iterable, Sequence
from functools import cache, reduce
from heapq import heappop, heappush
from operator import and_
from weakref import WeakKeyDictionary

from ...model.board import Cell
from ...model.puzzle import Puzzle
from ...rules.program.selection import Purpose
from ...rules.shortcuts import Shortcuts
from ..ground.tables import Tabulator, columns
from ..nogoods import Nogoods
from ..problem import Problem

_ONLY_CLUES = Purpose(reads=(("met", 2), ("ring", 5)), constraints="off", speed="none")

_Partial = tuple[int, ...]
"""Positions of the ring, from 1 for shaded and from -1 for white."""


class Stencil:
    def __init__(self, allowed: int, width: int) -> None:
        """`allowed` has a bit for each shading of a ring of so many positions."""
        self.allowed = allowed
        self.fewest_shaded = min((row.bit_count() for row in range(1 << width) if allowed >> row & 1), default=0)
        self._width, left = width, _shadings((), width) & ~allowed
        shortest = {partial: _shadings(partial, width) for partial in _within(left, width)}
        self._breaking: list[_Partial] = []
        # Greedily, the one that covers most of what is left. A count can only fall, so it is renewed only at the top.
        heap = sorted((-rows.bit_count(), number, partial) for number, (partial, rows) in enumerate(shortest.items()))
        while left:
            fewer, number, partial = heappop(heap)
            if (now := -(shortest[partial] & left).bit_count()) == fewer:
                self._breaking.append(partial)
                left &= ~shortest[partial]
            elif now:
                heappush(heap, (now, number, partial))
        self.nogoods = cache(self._nogoods)

    def _nogoods(self, never_shaded: tuple[int, ...], is_own_cell_white: bool) -> Nogoods:
        """Enough for a ring in which these positions are never shaded.

        They index a list with a switch at 0, each position's literal at its number, and then that of the clue's cell.
        """
        white = tuple(-position for position in never_shaded)
        left, found = _shadings(white, self._width), [(0, self._width + 1)] * is_own_cell_white
        breaking = []
        for partial in self._breaking:
            if (shadings := _shadings(partial, self._width)) & left:
                left &= ~shadings
                breaking.append((0, *(x for x in partial if x not in white)))
        return Nogoods([*found, *breaking])


class Stencils(dict[str, Stencil]):
    """By the text of the clue."""

    ring: Sequence[Cell] = ()
    """The steps from a clue to the cells that it is about."""

    def within_reach(self, cells: Iterable[Cell]) -> set[Cell]:
        """All that a clue in one of these cells is about, and all cells from which a clue is about one of them."""
        steps = {(0, 0), *self.ring, *((-down, -across) for down, across in self.ring)}
        return {(row + down, col + across) for row, col in cells for down, across in steps}

    def learn(self, problem: Problem, texts: Sequence[str]) -> None:
        """The clues stand side by side, each in a square of its own."""
        clues = {(2, 3 * index + 2): text for index, text in enumerate(texts)}
        strip = Puzzle(3, 3 * len(clues), clues, conventions=problem.puzzle.conventions)
        solver = problem.on(strip).ground(_ONLY_CLUES, records=True)
        black, met = solver.atoms("black", 2), solver.atoms("met", 2)
        self.ring = sorted({(row2 - row, col2 - col) for row, col, _, row2, col2 in solver.atoms("ring", 5)})
        bit = {literal: 1 << index for index, literal in enumerate(black.values())}
        tabulator = Tabulator(solver.ground, bit, {})
        for (row, col), text in clues.items():
            ring = [bit[black[row + down, col + across]] for down, across in self.ring]
            self[text] = Stencil(tabulator.truth(met[row, col], ring) if (row, col) in met else 0, len(ring))


_known: WeakKeyDictionary[Shortcuts, Stencils] = WeakKeyDictionary()


def stencils(problem: Problem, texts: Collection[str] = ()) -> Stencils:
    """For these texts at least. Only for rules that allow stencils."""
    known = _known.setdefault(problem.shortcuts, Stencils())
    if not known or known.keys() < known.keys() | texts:
        # One grounding for all the usual clues is quicker than one for each. Where one ? turns up, more will.
        alphabet = problem.puzzle.conventions.alphabet
        missing = {*texts} - known.keys()
        usual = alphabet.vague_texts if "?" in "".join(missing) and known else {"?", *alphabet.classic_texts}
        known.learn(problem, sorted({*missing, *usual} - known.keys()))
    return known


@cache
def _shadings(partial: _Partial, width: int) -> int:
    """A bit for each whole shading that agrees with it."""
    shaded = columns(width)
    return reduce(and_, (shaded[x - 1] if x > 0 else ~shaded[-x - 1] for x in partial), (1 << (1 << width)) - 1)


@cache
def _within(shadings: int, width: int) -> list[_Partial]:
    """The shortest partial shadings of the first positions that lead only to these whole ones."""
    if not shadings or not width:
        return [()] * shadings
    if_shaded, if_white = divmod(shadings, 1 << (1 << (width - 1)))
    either = _within(if_shaded & if_white, width - 1)
    halves = ((width, if_shaded), (-width, if_white))
    return [*either, *((*p, x) for x, half in halves for p in _within(half, width - 1) if p not in either)]
