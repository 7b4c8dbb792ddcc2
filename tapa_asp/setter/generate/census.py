"""Tries every way to place so many clues. That is how a puzzle is proved to have the fewest."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import reduce
from itertools import combinations, combinations_with_replacement, islice, product
from operator import and_, or_
from random import Random

from ...model.clues import Alphabet, normalise
from ...model.items import Item, Spot, clue, spots_of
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
from .designing import FREE_CLUES, texts_matter
from .draft import Design, Draft

_MOST_TEXTS, _MOST_OFFERS = 2500, 12_000
_PLACED = ProgramOptions(tools=("candidates",), changes=("clue",), shown=("placed", 2))
_BUDGET = 20_000
_MEANING = ("clues", "means", "means_alone")
# So many placings are passed over in the time of one question.
_PASSED_FOR_A_QUESTION = 200


class Census:
    def __init__(self, draft: Draft, random: Random) -> None:
        self._draft, problem = draft, draft.problem
        usable = _usable_clues(draft)
        self.is_complete = usable is not None and not problem.rules.placeables
        """Whether it has every item that could help. Otherwise it has those that the generator writes."""
        candidates = (
            [clue(cell, text) for cell in draft.room for text in clue_texts(problem)] if usable is None else usable
        )
        for name, values in problem.rules.placeables.items():
            candidates += [
                x.holding(value) for x in spots_of(name, draft.board) if x not in draft.theme for value in values
            ]
        self._offers: dict[Spot, list[Item]] = {}
        # Few clues do best if they shut the wall into a corner.
        corner = draft.puzzle.cells[0]
        for item in sorted(
            candidates, key=lambda x: (draft.board.distance(corner, x.cell), "?" in x.value, random.random())
        ):
            self._offers.setdefault(item.spot, []).append(item)
        self.spots, self._passed = list(self._offers), 0
        self._queries = queries_for(problem, sorted(candidates))
        self._walls: dict[AnswerSet, None] = {}
        self._met_by = dict.fromkeys(candidates, 0)
        """Where each clue is only a condition on its ring: a bit for each of those walls that meets it."""

    def of_size(self, size: int) -> Iterator[Design | None]:
        """The puzzles with so many new items. In between it yields None, about once for each question."""
        draft, spots = self._draft, self.spots
        sets = ((*rest, last) for n, last in enumerate(spots) for rest in combinations(spots[:n], size - 1))
        for chosen in sets if size else [()]:
            taken = {*chosen, *draft.puzzle.clues}
            yield from self._passing(1)
            if all(draft.twins.get((spot[0], spot[1]), spot) in taken for spot in taken if len(spot) == 2):
                yield from self._filling(chosen, ())

    def _passing(self, placings: int) -> Iterator[None]:
        raise_if_stopped()
        questions, self._passed = divmod(self._passed + placings, _PASSED_FOR_A_QUESTION)
        return iter([None] * questions)

    def _filling(self, spots: Sequence[Spot], items: tuple[Item, ...]) -> Iterator[Design | None]:
        if not spots:
            walls = self._solved(items)
            yield Design(walls[0], frozenset(items)) if len(walls) == 1 and self._is_wished(walls[0], items) else None
            return
        if self._queries.is_local and items and not self._known(items):
            yield None
            if not self._solved(items):
                return
        yield from self._passing(len(self._offers[spots[0]]))
        for item in self._offers[spots[0]]:
            if len(spots) > 1 or self._known((*items, item)).bit_count() < 2:
                yield from self._filling(spots[1:], (*items, item))

    def _known(self, items: Sequence[Item]) -> int:
        return reduce(and_, map(self._met_by.__getitem__, items))

    def _solved(self, items: Sequence[Item]) -> list[AnswerSet]:
        walls = self._queries.placing(items).solutions(2)
        for wall in walls if self._queries.is_local else ():
            if wall not in self._walls:
                self._remember(wall)
        return walls

    def _remember(self, wall: AnswerSet) -> None:
        problem, bit = self._draft.problem, 1 << len(self._walls)
        known, self._walls[wall] = clause_table(problem), None
        for (row, col, *_), candidates in self._offers.items():
            if (row, col) not in wall or not problem.rules.keeps_clues_white:
                ring = sum(1 << n for n, (down, across) in enumerate(known.ring) if (row + down, col + across) in wall)
                for item in candidates:
                    if known[item.value].allowed >> ring & 1:
                        self._met_by[item] |= bit

    def _is_wished(self, wall: AnswerSet, items: Sequence[Item]) -> bool:
        draft = self._draft
        return all((part in wall) == holds for part, holds in draft.answer.items()) and draft.judge(wall, items)(items)


def _every_text(alphabet: Alphabet) -> list[str] | None:
    """None if there are too many, or no end of them."""
    items = sorted(set(f"12345678?{alphabet.symbols}"))
    lists = (x for size in range(1, alphabet.most_items + 1) for x in combinations_with_replacement(items, size))
    texts = sorted({"0", *(normalise("".join(x)) for x in islice(lists, _MOST_TEXTS))})
    return texts if alphabet.is_terse and len(texts) < _MOST_TEXTS else None


def _are_read_off_as_usual(draft: Draft) -> bool:
    """Then any clue can be replaced by the classic one for its ring, which lets no rival in."""
    problem = draft.problem
    if texts_matter(draft.wishful) or has_true_items(problem) or "joined" in problem.rules.changes:
        return False
    rings = problem.ground(FREE_CLUES._replace(reads=(("ring_length", 3),)), cell_facts("room", draft.room))
    return all(length in range(9) for *_, length in rings.atoms("ring_length", 3))


def _usable_clues(draft: Draft) -> list[Item] | None:
    """Of all that can be written, those that a puzzle with the fewest may need. None if that cannot be told."""
    problem, alphabet = draft.problem, draft.puzzle.conventions.alphabet
    if (texts := _every_text(alphabet)) is None:
        return None
    if can_add_as_clauses(problem, ()):
        known, usual = clause_table(problem, texts), clue_texts(problem)
        useful = usual + [x for x in texts if x not in usual and known[x].allowed]
        # A clue such as ? adds nothing if a stricter one can always take its place. But a design may ask for it.
        for text in () if draft.wishes.design else useful[: len(usual) - 1 : -1]:
            allowed = known[text].allowed
            stricter = (known[x].allowed for x in useful if x != text and not known[x].allowed & ~allowed)
            useful = [x for x in useful if x != text] if reduce(or_, stricter, 0) == allowed else useful
        return [clue(cell, text) for cell, text in product(draft.room, useful)]
    if _are_read_off_as_usual(draft):
        return [clue(cell, text) for cell, text in product(draft.room, sorted(alphabet.classic_texts))]
    if "clues/general" in problem.shortcuts.optimisations.fast_forms and problem.rules.changes.isdisjoint(_MEANING):
        return [clue(cell, text) for cell, text in product(draft.room, fitting_texts(texts, alphabet))]
    candidates = [clue(cell, text) for cell, text in product(draft.room, texts)]
    if len(candidates) <= _MOST_OFFERS and problem.allows(Shortcut.CANDIDATE_CLUES):
        with suppress(OverBudget):
            symbols = IncrementalSolver(problem.ground(_PLACED, candidates=candidates), draft.puzzle).consequences(
                "brave", (), _BUDGET
            )
            return sorted(clue(*arguments_of(symbol)) for symbol in symbols)
    return None
