"""Supplies designs with one solution, and with far more clues than they need. It tries the quick ways first."""

from collections.abc import Generator, Iterator
from itertools import islice
from random import Random
from typing import NamedTuple

from ...model.board import Cell
from ...model.marks import Mark
from ...solver.clues.adding import is_large
from ...solver.grounding import OverBudget
from ...solver.incremental import AnswerSet
from ..clue_texts import are_read_off
from . import tuning
from .break_in import BreakInMender
from .designer import Designer, some_extras
from .draft import Design, Draft
from .inventing import Inventor
from .mending import Flawed, Mender
from .pieces import PiecewiseDesigner, can_draw_in_pieces
from .places import PlaceFiller
from .spelling import Spelling, quick_spelling, texts_matter


class Supplied(NamedTuple):
    """A design with one solution."""

    draft: Draft
    """This has the layout that was invented for it."""
    design: Design
    mender: Mender | None = None
    """This can go on changing the design."""


class Supply:
    def __init__(self, draft: Draft, random: Random) -> None:
        self._draft = draft
        self._random = random
        self.inventor = Inventor(draft, random)
        self.has_walls = False
        """Some wall has been found that obeys the rules."""
        self.stays_open: list[Cell] = []
        """These are the fewest cells that a failed design left open."""
        self.loose_marks: list[Mark] | None = None
        """If every design so far could be marked in two ways on the same shading, these marks differed in one."""

    def designs(self) -> Iterator[Supplied | None]:
        """Yield designs until all have been tried, and None for each attempt that fails."""
        if first_try := self._draft.first_try():
            yield from self._on_layouts(Inventor(first_try, self._random), first_try)
        yield from self._on_layouts(self.inventor, self._draft)

    def _on_layouts(self, inventor: Inventor, draft: Draft) -> Iterator[Supplied | None]:
        if not inventor.missing:
            yield from self._on_layout(draft)
            return
        latest = None
        for latest in inventor.layouts():
            yield from islice(self._on_layout(latest.draft, latest.wall), tuning.TRIES_PER_LAYOUT)
        if latest:
            yield from self._on_layout(latest.draft)

    def _on_layout(self, draft: Draft, wall: AnswerSet | None = None) -> Iterator[Supplied | None]:
        """A `wall` that was made with the layout is tried first."""
        if draft.options.finishes and (design := _as_it_stands(draft)):
            self.has_walls = True
            yield Supplied(draft, design)

        if are_read_off(draft.with_design) and not draft.needing_clues and not is_large(draft.puzzle):
            yield from self._spelt(draft, Spelling.TRUE_ITEMS_LATER, wall)

        if can_draw_in_pieces(draft) and not wall and _is_too_much_at_once(draft):
            yield from self._in_pieces(draft)

        for spelling in _ways_to_spell(draft):
            yield from self._spelt(draft, spelling, wall)
            wall = None

    def _spelt(self, draft: Draft, spelling: Spelling, wall: AnswerSet | None) -> Iterator[Supplied | None]:
        while (yield from self._of_designer(draft, self._designer(draft, spelling), wall)):
            wall = None

    def _designer(self, draft: Draft, spelling: Spelling) -> Designer:
        return Designer(draft, self._random, spelling, some_extras(draft, self._random))

    def _in_pieces(self, draft: Draft) -> Iterator[Supplied | None]:
        piecewise = PiecewiseDesigner(draft, self._random)
        failures = 0
        while failures < tuning.QUICK_FAILURES:
            if design := piecewise.design():
                failures = 0
                self.has_walls = True
                yield Supplied(draft, design)
            else:
                failures += 1
                yield None

    def _of_designer(
        self, draft: Draft, designer: Designer, wall: AnswerSet | None
    ) -> Generator[Supplied | None, None, bool]:
        """Return whether to go on with a new designer of the same kind."""
        mender = (BreakInMender if draft.options.break_in else Mender)(designer, draft, self._random)
        filler = PlaceFiller(designer, draft, mender) if draft.places else None
        first = designer.on_wall(wall) if wall else designer.as_drawn()
        made = 0
        failures = 0
        while design := first or designer.fresh():
            first = None
            self.has_walls = True
            flawed = mender.flaws_of(design)
            if filler:
                fullest = filler.fullest(design)
                flawed = Flawed(fullest, []) if fullest else flawed
            else:
                flawed = mender.mended(flawed if wall else self._improved_in_pieces(draft, flawed))
            if not flawed.cells:
                self.loose_marks = []
                yield Supplied(draft, flawed.design, mender)
                made += 1
                if made == tuning.WALLS_PER_DESIGNER and not _is_tiny(draft):
                    return True
                continue
            self._note_the_failure(draft, flawed)
            yield self._with_any_openings(draft, designer, design) if not made + failures else None
            failures += 1
            if designer.spelling in (Spelling.FITTED, Spelling.TRUE_ITEMS_LATER) and failures == tuning.QUICK_FAILURES:
                break
        return False

    def _note_the_failure(self, draft: Draft, flawed: Flawed) -> None:
        if not self.stays_open or len(flawed.cells) < len(self.stays_open):
            self.stays_open = flawed.cells
        if draft.puzzle.conventions.answers and self.loose_marks != []:
            self.loose_marks = _loose_marks(draft, flawed.design)

    def _improved_in_pieces(self, draft: Draft, flawed: Flawed) -> Flawed:
        """Where a wall takes few clues, it is quicker to redraw it in pieces than to add them one by one."""
        if not flawed.cells or not can_draw_in_pieces(draft):
            return flawed
        piecewise = PiecewiseDesigner(draft, self._random)
        design = None
        if flawed.badness > tuning.MOST_MENDED * len(draft.puzzle.cells):
            design = piecewise.design(flawed.design)
        elif is_large(draft.puzzle):
            design = piecewise.made_unique(flawed.design)
        return Flawed(design, []) if design else flawed

    def _with_any_openings(self, draft: Draft, designer: Designer, design: Design) -> Supplied | None:
        """A break-in may never be found. Then a puzzle without it is the nearest miss."""
        if not draft.options.break_in:
            return None
        mender = Mender(designer, draft, self._random)
        flawed = mender.mended(mender.flaws_of(design))
        return None if flawed.cells else Supplied(draft, flawed.design)


def _is_too_much_at_once(draft: Draft) -> bool:
    """Where the rules ask what a clue has round it, they must be grounded for every cell that may get one."""
    problem = draft.problem
    if problem.rules.placeables:
        return True
    return is_large(draft.puzzle) if texts_matter(problem) else problem.rules.uses_clues_indirectly


def _is_tiny(draft: Draft) -> bool:
    """A tiny grid keeps its designer, which can then tell when all designs have been tried."""
    return len(draft.puzzle.cells) <= tuning.TINY


def _ways_to_spell(draft: Draft) -> list[Spelling]:
    """Return the spelling of each kind of designer in turn."""
    problem = draft.with_design
    quick = quick_spelling(draft.narrowed)
    if are_read_off(problem):
        return [quick]
    if draft.places is not None or problem.rules.shares_clues:
        return [Spelling.CHOSEN]
    return [quick, Spelling.CHOSEN] if texts_matter(problem) else [quick]


def _loose_marks(draft: Draft, design: Design) -> list[Mark]:
    """Return the marks in which a second solution with the same shading differs, if one is easily found."""
    query = draft.queries.placing(design.items)
    shading = query.solver.assume({cell: cell in design.wall for cell in draft.puzzle.cells})
    try:
        walls = query.solver.solutions(2, [*query.assumptions, *shading], tuning.USUAL)
    except OverBudget:
        return []
    differing = walls[0] ^ walls[-1] if walls else ()
    return sorted(mark for mark in differing if isinstance(mark, Mark))


def _as_it_stands(draft: Draft) -> Design | None:
    """Return the design without any new item, if the draft is a finished puzzle."""
    clues = draft.puzzle.clues
    if any(twin not in clues for cell in draft.needing_clues for twin in draft.with_twin(cell)):
        return None
    walls = draft.problem.solver().solutions(2)
    if len(walls) == 1 and draft.agrees_with(walls[0]):
        return Design(walls[0], frozenset())
    return None
