"""Turns a clue into clauses over its ring, which then serve in any cell.

clingo grounds the rules once for each text of a clue. The shadings that meet it are read off the ground program, and
the others are covered by a few nogoods. A set of shadings of a ring is an integer, with a bit for each shading.
"""

from collections.abc import Collection, Iterable, Sequence
from functools import cache, cached_property
from heapq import heappop, heappush
from weakref import WeakKeyDictionary

from ...model.board import Cell
from ...model.puzzle import Puzzle
from ...rules.program.options import ConstraintMode, ProgramOptions, SpeedRules
from ...rules.shortcuts import Shortcuts
from ..ground.tables import column_of, columns
from ..nogoods import Nogoods
from ..problem import Problem

_ONLY_CLUES = ProgramOptions(reads=(("met", 2), ("ring", 5)), constraints=ConstraintMode.DROPPED, speed=SpeedRules.NONE)

_PartialShading = tuple[int, ...]
"""Positions of the ring, counted from 1. A shaded one is positive, and a white one negative."""


class ClueClauses:
    """The nogoods of one text of a clue: partial shadings of its ring that break it."""

    def __init__(self, allowed: int, ring_size: int) -> None:
        """`allowed` is the set of shadings that meet the clue."""
        self.allowed = allowed
        self._ring_size = ring_size
        shadings = (shading for shading in range(1 << ring_size) if allowed >> shading & 1)
        self.fewest_shaded = min((shading.bit_count() for shading in shadings), default=0)
        self.nogoods = cache(self._nogoods)

    @cached_property
    def _breaking(self) -> list[_PartialShading]:
        """These are worked out only when a puzzle has the clue, since many texts of a table never turn up."""
        return _cover(_completions((), self._ring_size) & ~self.allowed, self._ring_size)

    def _nogoods(self, never_shaded: tuple[int, ...], forbids_own_cell: bool) -> Nogoods:
        """Return the nogoods that are needed where these positions cannot be shaded, as beyond the edge.

        They index a list that has a switch at 0, each position of the ring at its number, and then the clue's own cell.
        A negative index stands for the opposite of that position, so the list ends with the opposites in reverse.
        """
        switch = 0
        own_cell = self._ring_size + 1
        found: list[tuple[int, ...]] = []
        if forbids_own_cell:
            found.append((switch, own_cell))
        white = tuple(-position for position in never_shaded)
        uncovered = _completions(white, self._ring_size)
        for partial in self._breaking:
            covered = _completions(partial, self._ring_size)
            if covered & uncovered:
                uncovered &= ~covered
                found.append((switch, *(position for position in partial if position not in white)))
        return Nogoods(found)


class ClauseTable(dict[str, ClueClauses]):
    """The clauses of each text of a clue, under one rule set."""

    ring: Sequence[Cell] = ()
    """These are the steps from a clue to the cells that it is about."""

    def within_reach(self, cells: Iterable[Cell]) -> set[Cell]:
        """Return all that a clue in one of these cells is about, and each cell whose clue is about one of them."""
        steps = {(0, 0), *self.ring, *((-down, -across) for down, across in self.ring)}
        return {(row + down, col + across) for row, col in cells for down, across in steps}

    def learn(self, problem: Problem, texts: Sequence[str]) -> None:
        """Ground these clues side by side, each in the middle of a 3x3 square of its own."""
        clues = {(2, 3 * index + 2): text for index, text in enumerate(texts)}
        strip = Puzzle(3, 3 * len(clues), clues, conventions=problem.puzzle.conventions)
        grounding = problem.with_puzzle(strip).ground(_ONLY_CLUES, records=True)
        black = grounding.atoms("black", 2)
        met = grounding.atoms("met", 2)
        self.ring = sorted({(row2 - row, col2 - col) for row, col, _, row2, col2 in grounding.atoms("ring", 5)})
        for (row, col), text in clues.items():
            ring = [black[row + down, col + across] for down, across in self.ring]
            allowed = column_of(met[row, col], grounding.recorded, ring) if (row, col) in met else 0
            self[text] = ClueClauses(allowed, len(ring))


_tables: WeakKeyDictionary[Shortcuts, ClauseTable] = WeakKeyDictionary()


def clause_table(problem: Problem, texts: Collection[str] = ()) -> ClauseTable:
    """Return a table that has at least these texts. The rules must allow the shortcut CLUE_CLAUSES."""
    table = _tables.setdefault(problem.shortcuts, ClauseTable())
    missing = set(texts) - table.keys()
    if missing or not table:
        # One grounding for all the usual clues is quicker than one for each. Where one ? turns up, more will.
        alphabet = problem.puzzle.conventions.alphabet
        wants_vague_clues = bool(table) and any("?" in text for text in missing)
        usual = alphabet.vague_texts if wants_vague_clues else {"?", *alphabet.classic_texts}
        table.learn(problem, sorted({*missing, *usual} - table.keys()))
    return table


def _cover(shadings: int, ring_size: int) -> list[_PartialShading]:
    """Return a few partial shadings whose completions are just this set. Each in turn covers most of what is left."""
    completions = {partial: _completions(partial, ring_size) for partial in _shortest_within(shadings, ring_size)}
    # A gain can only fall, so it is worked out again only when it comes to the top. The heap has its negative.
    heap = sorted(
        (-covered.bit_count(), order, partial) for order, (partial, covered) in enumerate(completions.items())
    )
    chosen = []
    uncovered = shadings
    while uncovered:
        negative_gain, order, partial = heappop(heap)
        gain = (completions[partial] & uncovered).bit_count()
        if gain == -negative_gain:
            chosen.append(partial)
            uncovered &= ~completions[partial]
        elif gain:
            heappush(heap, (-gain, order, partial))
    return chosen


@cache
def _completions(partial: _PartialShading, ring_size: int) -> int:
    """Return the set of whole shadings that agree with a partial one."""
    where_shaded = columns(ring_size)
    found = (1 << (1 << ring_size)) - 1
    for position in partial:
        shaded = where_shaded[abs(position) - 1]
        found &= shaded if position > 0 else ~shaded
    return found


@cache
def _shortest_within(shadings: int, size: int) -> list[_PartialShading]:
    """Return the shortest partial shadings of so many positions whose completions all lie in this set."""
    if not shadings:
        return []
    if not size:
        return [()]
    # The upper half of the bits are the shadings in which the last position is shaded.
    if_shaded, if_white = divmod(shadings, 1 << (1 << (size - 1)))
    either_way = _shortest_within(if_shaded & if_white, size - 1)
    found = list(either_way)
    shorter = set(either_way)
    for last, half in ((size, if_shaded), (-size, if_white)):
        found += [(*partial, last) for partial in _shortest_within(half, size - 1) if partial not in shorter]
    return found
