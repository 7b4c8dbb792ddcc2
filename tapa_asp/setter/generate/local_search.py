"""Makes a design unique without more clues: it changes a few at a time, while the open cells get fewer."""

from collections.abc import Callable, Collection
from contextlib import suppress
from math import log
from random import Random

from ...model.board import Cell
from ...model.items import Item, Spot, clue
from ...model.marks import cells_of
from ...solver.clues.queries import queries_for
from ...solver.grounding import OverBudget
from ..clue_texts import are_read_off, clue_texts
from ..erasing import items_of
from .designing import Designer
from .draft import Design, Draft
from .mending import UNIQUENESS_BUDGET

# A change that opens N more cells is taken with the chance exp(-N / this), to get out of dead ends.
_TEMPERATURE = 1.0
# Changes without a new best, for each clue, after which a fresh start is the better bet.
_PATIENCE = 30
_ERASURES_COMPARED = 6


class LocalSearch:
    def __init__(self, designer: Designer, draft: Draft, random: Random) -> None:
        self._designer, self._draft, self._random = designer, draft, random
        cells = draft.room if draft.places and not are_read_off(draft.wishful) else ()
        candidates = [clue(cell, text) for text in clue_texts(draft.wishful) for cell in cells]
        self._queries = queries_for(draft.problem, sorted(candidates)) if candidates else None

    def in_its_places(self, design: Design) -> Design | None:
        return self._improved(design, self._with_other_texts)

    def with_fewer_clues(self, design: Design) -> Design | None:
        groups = self._draft.erasable_groups(design)
        starts: list[tuple[int, Design]] = []
        # Where the number of clues is part of a rule, they may have to go in pairs.
        for size in (1, 2):
            for _ in range(_ERASURES_COMPARED if len(groups) >= size and not starts else 0):
                gone = items_of(self._random.sample(groups, size))
                start = self._redrawn(design, {x.spot for x in design.items - gone}, [x.cell for x in gone], size)
                if start and (loose := self._loose(start, len(self._designer.variables))) is not None:
                    starts.append((len(loose), start))
        return self._improved(min(starts, key=lambda start: start[0])[1], self._with_a_move) if starts else None

    def _improved(self, design: Design, change: Callable[[Design, list[Cell]], Design | None]) -> Design | None:
        if (loose := self._loose(design, len(self._designer.variables))) is None:
            return None
        fewest, waited = len(loose), 0
        while loose and (waited := waited + 1) <= _PATIENCE * len(design.items):
            most = len(loose) - _TEMPERATURE * log(1 - self._random.random())
            if (changed := change(design, loose)) and (now := self._loose(changed, most)) is not None:
                design, loose = changed, now
                fewest, waited = (len(loose), 0) if len(loose) < fewest else (fewest, waited)
        return None if loose else design

    def _loose(self, design: Design, most: float) -> list[Cell] | None:
        """The cells that its clues leave open. None if they are too many."""
        solver, placed = (self._queries or self._draft.queries).placing(design.items)
        with suppress(OverBudget):
            parts = solver.open_variables(design.wall, most, placed, UNIQUENESS_BUDGET)
            return None if parts is None else sorted(cells_of(parts))
        return None

    def _near(self, design: Design, cell: Cell) -> list[Item]:
        """The items, with the nearest likely to come first."""
        distance, random = self._draft.board.distance, self._random
        return sorted(sorted(design.items), key=lambda item: distance(item.cell, cell) + 2 * random.expovariate(1))

    def _with_other_texts(self, design: Design, loose: list[Cell]) -> Design | None:
        first = self._near(design, self._random.choice(loose))[0]
        if not self._queries:
            return self._redrawn(design, set(design.by_spot), [first.cell], self._random.choice((1, 2, 2)))
        freed = {first, *self._near(design, first.cell)[: self._random.choice((0, 1, 2, 3))]}
        return self._designer.keeping(design.items - freed)

    def _with_a_move(self, design: Design, loose: list[Cell]) -> Design | None:
        draft, random = self._draft, self._random
        goal = random.choice(loose)
        item, spots = self._near(design, goal)[0], set(design.by_spot)
        centres = [item.cell]
        if not item.is_extra and random.random() < 0.6:
            old = draft.with_twin(item.cell)
            new = draft.with_twin(random.choice(draft.board.around(random.choice((item.cell, item.cell, goal)))))
            if len(new) <= len(old) and all(cell in draft.room for cell in (*old, *new)):
                spots, centres = spots.difference(old).union(new), [*old, *new]
        return self._redrawn(design, spots, centres, random.choice((1, 1, 2)))

    def _redrawn(self, design: Design, spots: Collection[Spot], centres: list[Cell], reach: int) -> Design | None:
        return self._designer.with_items_at(design, self._draft.board.grown(centres, reach), spots)
