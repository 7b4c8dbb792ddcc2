"""What the rules make of one clue, as the partial shadings that it refuses. That is the same in every cell.

clingo grounds the rules for each text once, and the stencil is read off the ground program.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from functools import cache, reduce
from operator import and_, itemgetter
from weakref import WeakKeyDictionary

from ..model.board import around, ring_patterns, ring_runs
from ..model.puzzle import Puzzle
from ..rules.program.program import Program, build_program
from ..rules.program.selection import Contents, Purpose
from .local_rules import Tabulator, columns
from .problem import Problem
from .recording import Literal, Recording

RING = [offset for offset in around((0, 0)) if offset != (0, 0)]
_ONLY_CLUES = Purpose(reads=(("met", 2),), constraints="off", speed="none")
_STRIP = Contents(has_givens=False, has_holes=False, has_number=True, is_large_and_covered=False)
_EVERY_SHADING = (1 << (1 << len(RING))) - 1

Picker = Callable[[Sequence[Literal]], Sequence[Literal]]
_Partial = tuple[int, ...]
"""Positions of RING, from 1 for shaded and from -1 for white."""


class Stencil:
    def __init__(self, allowed: int) -> None:
        """`allowed` has a bit for each shading of the ring."""
        self.fewest_shaded = min((row.bit_count() for row in range(1 << len(RING)) if allowed >> row & 1), default=0)
        left = _EVERY_SHADING & ~allowed
        shortest = _within(left, len(RING))
        self._refusals: list[_Partial] = []
        while left:
            self._refusals.append(max(shortest, key=lambda partial: (_shadings(partial) & left).bit_count()))
            left &= ~_shadings(self._refusals[-1])
        self._pickers: dict[tuple[int, ...], list[Picker]] = {}

    def pickers(self, white: tuple[int, ...]) -> list[Picker]:
        """Enough refusals for a ring in which these positions are never shaded.

        Each picks its literals out of a list that has a switch at 0, and each position's literal at its index.
        """
        if white not in self._pickers:
            left, pickers = _shadings(tuple(-position for position in white)), list[Picker]()
            for refusal in self._refusals:
                if _shadings(refusal) & left:
                    left &= ~_shadings(refusal)
                    pickers.append(itemgetter(0, *([x for x in refusal if -x not in white] or [0])))
            self._pickers[white] = pickers
        return self._pickers[white]


_known: WeakKeyDictionary[Program, dict[str, Stencil]] = WeakKeyDictionary()


def stencils(problem: Problem, texts: Iterable[str]) -> dict[str, Stencil]:
    """For these texts at least. Only for rules whose program `has_local_clues`."""
    known = _known.setdefault(build_program(problem.rules, _ONLY_CLUES, _STRIP), {})
    if new := set(texts) - known.keys():
        # One grounding for all the usual clues is quicker than one for each.
        usual = {"".join(map(str, ring_runs(pattern))) or "0" for pattern in ring_patterns()} - known.keys()
        alphabet = problem.puzzle.conventions.alphabet
        known.update(_grounded(problem, sorted({*new, *(text for text in usual if alphabet.read(text) == text)})))
    return known


def _grounded(problem: Problem, texts: Sequence[str]) -> Iterable[tuple[str, Stencil]]:
    """The clues stand side by side, each in a square of its own."""
    clues = {(2, 3 * index + 2): text for index, text in enumerate(texts)}
    strip = Puzzle(3, 3 * len(clues), clues, conventions=problem.puzzle.conventions)
    ground = Recording()
    solver = problem.with_grid(strip).ground(_ONLY_CLUES, record=ground)
    black, met = solver.atoms("black", 2), solver.atoms("met", 2)
    bit = {literal: 1 << index for index, literal in enumerate(black.values())}
    tabulator = Tabulator(ground.rules, bit, {})
    for (row, col), text in clues.items():
        ring = [bit[black[row + down, col + across]] for down, across in RING]
        yield text, Stencil(tabulator.truth(met[row, col], ring) if (row, col) in met else 0)


@cache
def _shadings(partial: _Partial) -> int:
    """A bit for each whole shading that agrees with it."""
    shaded = columns(len(RING))
    return reduce(and_, (shaded[x - 1] if x > 0 else ~shaded[-x - 1] for x in partial), _EVERY_SHADING)


@cache
def _within(shadings: int, width: int) -> list[_Partial]:
    """The shortest partial shadings of the first positions that lead only to these whole ones."""
    if not shadings or not width:
        return [()] * shadings
    if_shaded, if_white = divmod(shadings, 1 << (1 << (width - 1)))
    either = _within(if_shaded & if_white, width - 1)
    halves = ((width, if_shaded), (-width, if_white))
    return [*either, *((*p, x) for x, half in halves for p in _within(half, width - 1) if p not in either)]
