"""The attempts at a new puzzle: design a wall, make it the only solution, and erase clues."""

from collections.abc import Generator, Iterator
from itertools import chain, islice
from random import Random

from ...model.board import Cell
from ...rules.properties import Property
from ...rules.vocabulary import ABOUT_A_CLUE
from ...solver.clues.adding import is_large
from ...solver.clues.queries import can_add_as_clauses
from ...solver.grounding import OverBudget
from ...solver.incremental import AnswerSet
from ..clue_texts import are_read_off
from ..needless import needless_variants
from .designing import Designer, texts_matter
from .draft import Design, Draft
from .inventing import Inventor
from .local_search import LocalSearch
from .mending import mended
from .piecewise import PiecewiseDesigner, suits
from .polishing import tuned, with_question_marks
from .thinning import thinned, without_spare_clues

_QUICK_FAILURES, _ROUGH_FAILURES, _ALIKE, _TRIES_PER_LAYOUT = 2, 8, 2, 3
# Puzzles are made until one lacks nothing, or until they add up to so many cells. A rule may never be needed.
_CELLS_TRIED, _MOST_TRIES, _COST_OF_A_FAILURE = 1500, 60, 5
# Where one proof that a clue is needed takes more conflicts, many do, and another wall is quicker. It grows each time.
_SPARE_BUDGET = 10_000


class Attempts:
    def __init__(self, draft: Draft, inventor: Inventor, random: Random) -> None:
        self.draft, self._inventor, self._wishes, self._random = draft, inventor, draft.wishes, random
        """With the layout that is being tried, and in the end with that of the best design."""
        self.has_walls, self.invents = False, bool(inventor.missing)
        self._start = draft
        self._wall_at_hand: AnswerSet | None = None
        self.stays_open: list[Cell] = []

    def best(self) -> Design | None:
        best, patience = None, min(2 + _CELLS_TRIED // len(self.draft.puzzle.cells), _MOST_TRIES)
        for design in self.designs():
            if design and (self._wishes.fewest_clues or not (lacks := len(self.lacks(design)))):
                return design
            if design and (not best or lacks < best[0]):
                best = lacks, design, self.draft
            if best and (patience := patience - (1 if design else _COST_OF_A_FAILURE)) <= 0:
                break
        self.draft = best[2] if best else self.draft
        return best and best[1]

    def with_most(self, clues: int) -> "Attempts":
        draft = self._start.with_most(clues)
        return Attempts(draft, Inventor(draft, self._random), self._random)

    def lacks(self, design: Design) -> list[str]:
        needless = needless_variants(self.draft.problem.adding(design.items), design.wall)
        is_too_plain = self._wishes.question_marks and not any("?" in item.value for item in design.items)
        return [*(f"needs the variant {name}" for name in needless), *["has a new ? clue"] * is_too_plain]

    def designs(self) -> Iterator[Design | None]:
        """None for an attempt that fails."""
        has_layout = not self._inventor.missing
        for draft, wall in self._inventor.layouts() if self._inventor.missing else ():
            self.draft, has_layout = draft, True
            yield from islice(self._attempts_on_layout(wall), _TRIES_PER_LAYOUT)
        yield from self._attempts_on_layout() if has_layout else ()

    def _attempts_on_layout(self, wall: AnswerSet | None = None) -> Iterator[Design | None]:
        draft, self._wall_at_hand = self.draft, wall
        if self._wishes.finishes and (design := _as_it_stands(draft)):
            self.has_walls = True
            if polished := self._polished(design, design):
                yield polished
                return
        first, is_hard = None, is_large(draft.puzzle) or draft.problem.rules.uses_clues_indirectly
        if suits(draft) and not wall and (is_hard or (first := Designer(draft, self._random, False)).is_overwhelmed()):
            yield from self._piecewise_attempts(first)
            first = None
        # Where texts matter, designs are tried the quick way first, which can miss some.
        quick, is_listed = (
            draft.places is None and not draft.problem.rules.shares_clues,
            not are_read_off(draft.wishful),
        )
        for with_texts in (
            [False] * quick + [True] * (not quick or texts_matter(draft.wishful)) if is_listed else [False]
        ):
            while (yield from self._attempts_of(first or Designer(draft, self._random, with_texts))):
                first = None
            first = None

    def _piecewise_attempts(self, designer: Designer | None) -> Iterator[Design | None]:
        piecewise, failures, rough, budget = PiecewiseDesigner(self.draft, self._random), 0, None, _SPARE_BUDGET
        # Much depends on the rough design, so another is a better bet than the whole grid.
        while failures < (_ROUGH_FAILURES if rough else _QUICK_FAILURES):
            if designer and (failures or not rough):
                rough = piecewise.most_even(designer.rough())
            full = piecewise.design(rough)
            failures, self.has_walls = (0, True) if full else (failures + 1, self.has_walls)
            try:
                design = full and self._polished(thinned(full, self.draft, self._random), full, budget)
            except OverBudget:
                design, budget = None, 3 * budget
            yield design

    def _attempts_of(self, designer: Designer) -> Generator[Design | None, None, bool]:
        """Returns whether to go on with a new designer, since the walls of one are somewhat alike."""
        search, failures, made = LocalSearch(designer, self.draft, self._random), 0, 0
        wall, self._wall_at_hand = self._wall_at_hand, None
        for fresh in chain(
            filter(None, [designer.on_wall(wall) if wall else designer.as_drawn()]), iter(designer.fresh, None)
        ):
            self.has_walls = True
            full = search.in_its_places(fresh) if self.draft.places is not None else self._mended(fresh, designer)
            for design in self._ever_sparser(full, search):
                made += design is not None
                yield design
            failures += not (full or designer.is_thorough)
            if made >= _ALIKE or failures == _QUICK_FAILURES:
                return made >= _ALIKE
        return False

    def _mended(self, design: Design, designer: Designer) -> Design | None:
        design, loose = mended(design, designer, self.draft, self._random, self.draft.queries)
        self.stays_open = min(filter(None, (self.stays_open, loose)), key=len, default=[])
        return None if loose else design

    def _ever_sparser(self, full: Design | None, search: LocalSearch) -> Iterator[Design | None]:
        """A puzzle with fewer clues leans more on its rules."""
        while full:
            design = thinned(full, self.draft, self._random)
            if not self.draft.excess(design.items):
                yield self._polished(design, full)
                # Unless the rules count clues, thinning has done what can be done, and a fresh wall is quicker.
                if self._wishes.difficulty or not self.draft.problem.rules.words_used & ABOUT_A_CLUE:
                    return
            full = search.with_fewer_clues(design)
        yield None

    def _polished(self, design: Design, full: Design, budget: int | None = None) -> Design | None:
        draft, wishes = self.draft, self._wishes
        if wishes.question_marks:
            design = with_question_marks(design, draft, self._random)
        # Even where each clue only forbids, a ? may forbid what its number allowed.
        is_thin = draft.problem.may_assume(Property.MONOTONE) or (
            can_add_as_clauses(draft.problem, full.items) and not wishes.question_marks
        )
        if wishes.wants_no_spare_clue and not (wishes.finishes or is_thin):
            design = without_spare_clues(design, draft, budget)
        found = tuned(design, full, draft, wishes.difficulty) if wishes.difficulty else design
        is_wished = found and not draft.excess(found.items) and draft.judge(found.wall, found.items)(found.items)
        return found if is_wished else None


def _as_it_stands(draft: Draft) -> Design | None:
    clues = draft.puzzle.clues
    if (draft.places is not None and draft.room) or any(draft.twins.get(cell, cell) not in clues for cell in clues):
        return None
    walls = draft.problem.solver().solutions(2)
    agrees = len(walls) == 1 and all((part in walls[0]) == holds for part, holds in draft.answer.items())
    return Design(walls[0], frozenset()) if agrees else None
