"""Tries every way to place so many clues. That is how a puzzle is proved to have the fewest."""

from collections.abc import Iterator, Sequence
from itertools import combinations, combinations_with_replacement, islice, product
from random import Random

from ...model.clues import Alphabet, normalise
from ...model.items import Extra, Item, Spot, clue, spots_of
from ...rules.program.options import ProgramOptions
from ...rules.shortcuts import Shortcut
from ...solver.clues.clauses import clause_table
from ...solver.clues.queries import can_add_as_clauses, queries_for
from ...solver.facts import cell_facts
from ...solver.grounding import OverBudget
from ...solver.incremental import AnswerSet, IncrementalSolver
from ...solver.ring_patterns import fitting_texts
from ...solver.stopping import raise_if_stopped
from ...solver.symbols import arguments_of
from ..clue_texts import clue_texts
from ..true_clues import has_true_items
from . import tuning
from .designer import FREE_CLUES
from .draft import Design, Draft
from .spelling import texts_matter

_MOST_TEXTS = 2500
_MOST_CANDIDATES = 12_000
_SHOWING_PLACED = ProgramOptions(tools=("candidates",), changes=("clue",), shown=("placed", 2))
_HOOKS_OF_MEANING = ("clues", "means", "means_alone")
# So many placings are passed over in the time of one query.
_PASSED_FOR_A_QUERY = 200


class ExhaustiveSearch:
    def __init__(self, draft: Draft, random: Random) -> None:
        self._draft = draft
        problem = draft.problem
        useful = _useful_clues(draft)
        self.is_complete = useful is not None and not problem.rules.placeables
        """It tries every item that could help. Otherwise it tries those that the generator writes."""
        candidates = _everywhere(clue_texts(problem), draft) if useful is None else useful
        for name, values in problem.rules.placeables.items():
            spots = [spot for spot in spots_of(name, draft.board) if spot not in draft.own_spots]
            candidates += [spot.holding(value) for spot in spots for value in values]

        # Few clues do best if they shut the wall into a corner.
        corner = draft.puzzle.cells[0]
        candidates.sort(key=lambda item: (draft.board.distance(corner, item.cell), "?" in item.value, random.random()))
        self._candidates_at: dict[Spot, list[Item]] = {}
        for item in candidates:
            self._candidates_at.setdefault(item.spot, []).append(item)
        self._queries = queries_for(problem, sorted(candidates))
        self._passed = 0
        self._walls_seen: set[AnswerSet] = set()
        self._met_by = dict.fromkeys(candidates, 0)
        """If each clue is only a condition on its ring, this has a bit for each wall seen so far that meets it."""

    def with_so_many(self, count: int) -> Iterator[Design | None]:
        """Yield the puzzles with so many new items. In between, yield None about once for each query."""
        for spots in self._sets_of_spots(count):
            yield from self._passing(1)
            if self._is_symmetric(spots):
                yield from self._filling(spots, ())

    def _sets_of_spots(self, count: int) -> Iterator[tuple[Spot, ...]]:
        """Yield all sets among the first few spots before any with a later one."""
        if count == 0:
            yield ()
            return
        spots = list(self._candidates_at)
        for index, last in enumerate(spots):
            for earlier in combinations(spots[:index], count - 1):
                yield (*earlier, last)

    def _is_symmetric(self, spots: Sequence[Spot]) -> bool:
        cells = {spot for spot in spots if not isinstance(spot, Extra)} | self._draft.puzzle.clues.keys()
        return all(self._draft.twins.get(cell, cell) in cells for cell in cells)

    def _passing(self, placings: int) -> Iterator[None]:
        """Count placings that need no query, so that a turn ends even if all are like that."""
        raise_if_stopped()
        queries, self._passed = divmod(self._passed + placings, _PASSED_FOR_A_QUERY)
        for _ in range(queries):
            yield None

    def _filling(self, spots: Sequence[Spot], items: tuple[Item, ...]) -> Iterator[Design | None]:
        """Try each way to add an item at each of these spots."""
        if not spots:
            walls = self._solved(items)
            is_a_puzzle = len(walls) == 1 and self._obeys_the_draft(walls[0], items)
            yield Design(walls[0], frozenset(items)) if is_a_puzzle else None
            return
        if self._queries.is_local and items and not self._walls_meeting(items):
            yield None
            if not self._solved(items):
                return
        first, *rest = spots
        yield from self._passing(len(self._candidates_at[first]))
        for item in self._candidates_at[first]:
            if rest or self._walls_meeting((*items, item)).bit_count() < 2:
                yield from self._filling(rest, (*items, item))

    def _walls_meeting(self, items: Sequence[Item]) -> int:
        """Return a bit for each wall seen so far that meets all these clues."""
        walls = self._met_by[items[0]]
        for item in items[1:]:
            walls &= self._met_by[item]
        return walls

    def _solved(self, items: Sequence[Item]) -> list[AnswerSet]:
        walls = self._queries.placing(items).solutions(2)
        if self._queries.is_local:
            for wall in walls:
                if wall not in self._walls_seen:
                    self._remember(wall)
        return walls

    def _remember(self, wall: AnswerSet) -> None:
        problem = self._draft.problem
        table = clause_table(problem)
        bit = 1 << len(self._walls_seen)
        self._walls_seen.add(wall)
        for (row, col, *_), candidates in self._candidates_at.items():
            if (row, col) in wall and problem.rules.keeps_clues_white:
                continue
            ring = [(row + down, col + across) for down, across in table.ring]
            shading = sum(1 << position for position, cell in enumerate(ring) if cell in wall)
            for item in candidates:
                if table[item.value].allowed >> shading & 1:
                    self._met_by[item] |= bit

    def _obeys_the_draft(self, wall: AnswerSet, items: Sequence[Item]) -> bool:
        return self._draft.agrees_with(wall) and self._draft.design_test(wall, items)(items)


# The clues that must be tried for a proof.


def _useful_clues(draft: Draft) -> list[Item] | None:
    """Of all clues that can be written, return those that a puzzle with the fewest may need, or None if in doubt."""
    problem = draft.problem
    alphabet = draft.puzzle.conventions.alphabet
    texts = _every_text(alphabet)
    if texts is None:
        return None
    if can_add_as_clauses(problem, ()):
        return _everywhere(_strictest_texts(texts, draft), draft)
    if _are_read_off_as_usual(draft):
        return _everywhere(sorted(alphabet.classic_texts), draft)
    has_usual_rings = "clues/general" in problem.shortcuts.optimisations.fast_forms
    if has_usual_rings and problem.rules.changes.isdisjoint(_HOOKS_OF_MEANING):
        return _everywhere(fitting_texts(texts, alphabet), draft)
    return _possible_clues(_everywhere(texts, draft), draft)


def _everywhere(texts: Sequence[str], draft: Draft) -> list[Item]:
    return [clue(cell, text) for cell, text in product(draft.room, texts)]


def _every_text(alphabet: Alphabet) -> list[str] | None:
    """Return None if there are too many, or no end of them."""
    if not alphabet.is_terse:
        return None
    items = sorted(set(f"12345678?{alphabet.symbols}"))
    texts = {"0"}
    for length in range(1, alphabet.most_items + 1):
        lists = islice(combinations_with_replacement(items, length), _MOST_TEXTS)
        texts.update(normalise("".join(one)) for one in lists)
    return sorted(texts) if len(texts) < _MOST_TEXTS else None


def _strictest_texts(texts: Sequence[str], draft: Draft) -> list[str]:
    """A clue such as ? adds nothing if a stricter one can always take its place. But a design may ask for it."""
    table = clause_table(draft.problem, texts)
    usual = clue_texts(draft.problem)
    unusual = [text for text in texts if text not in usual and table[text].allowed]
    kept = usual + unusual
    if draft.options.design:
        return kept
    for text in reversed(unusual):
        allowed = table[text].allowed
        by_stricter = 0
        for other in kept:
            if other != text and not table[other].allowed & ~allowed:
                by_stricter |= table[other].allowed
        if by_stricter == allowed:
            kept.remove(text)
    return kept


def _are_read_off_as_usual(draft: Draft) -> bool:
    """Then any clue can be replaced by the classic one for its ring, which lets no other solution in."""
    problem = draft.problem
    if texts_matter(draft.with_design) or has_true_items(problem) or "joined" in problem.rules.changes:
        return False
    rings = problem.ground(FREE_CLUES._replace(reads=(("ring_length", 3),)), cell_facts("room", draft.room))
    return all(length in range(9) for *_, length in rings.atoms("ring_length", 3))


def _possible_clues(candidates: Sequence[Item], draft: Draft) -> list[Item] | None:
    """Return the candidates that stand in some puzzle with a solution, or None if that is too hard to find out."""
    if len(candidates) > _MOST_CANDIDATES or not draft.problem.allows(Shortcut.CANDIDATE_CLUES):
        return None
    solver = IncrementalSolver(draft.problem.ground(_SHOWING_PLACED, candidates=candidates), draft.puzzle)
    try:
        symbols = solver.consequences("brave", (), tuning.LONG)
    except OverBudget:
        return None
    return sorted(clue(*arguments_of(symbol)) for symbol in symbols)
