"""Makes a design unique without more clues: it changes a few at a time, while the open cells get fewer."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from math import log
from random import Random

from ..model.board import Cell, Extra, Spot, around, distance, grown
from ..model.marks import cells_of
from ..solver.engine import OverBudget
from .brief import Brief
from .clue_texts import clue_texts
from .designing import Design, Designer
from .mending import UNIQUENESS_BUDGET
from .trials import Trials

# A change that opens N more cells is taken with the chance exp(-N / this), to get out of dead ends.
_TEMPERATURE = 1.0
# Changes without a new best, for each clue, after which a fresh start is the better bet.
_PATIENCE = 30
_ERASURES_COMPARED = 6

_Change = Callable[[Design, list[Cell]], Design | None]


class Climber:
    def __init__(self, designer: Designer, brief: Brief, random: Random) -> None:
        self._designer, self._brief, self._random = designer, brief, random
        self._room = set(brief.room)
        offers: dict[Spot, list[str]] = dict.fromkeys(brief.room, clue_texts(brief.problem))
        self._trials = Trials(brief.problem, offers) if brief.places else None

    def in_its_places(self, design: Design) -> Design | None:
        return self._climbed(design, self._with_other_texts)

    def with_fewer_clues(self, design: Design) -> Design | None:
        groups, random = self._brief.erasable_groups(design.clues), self._random
        starts: list[tuple[int, Design]] = []
        # Where the number of clues is part of a rule, they may have to go in pairs.
        for size in (1, 2):
            for _ in range(_ERASURES_COMPARED if len(groups) >= size and not starts else 0):
                gone = [spot for group in random.sample(groups, size) for spot in group]
                start = self._redrawn(design, design.clues.keys() - gone, gone, size)
                if start and (loose := self._loose(start, len(self._designer.parts))) is not None:
                    starts.append((len(loose), start))
        return self._climbed(min(starts, key=lambda start: start[0])[1], self._with_a_move) if starts else None

    def _climbed(self, design: Design, change: _Change) -> Design | None:
        if (loose := self._loose(design, len(self._designer.parts))) is None:
            return None
        fewest, waited = len(loose), 0
        while loose and (waited := waited + 1) <= _PATIENCE * len(design.clues):
            most = len(loose) - _TEMPERATURE * log(1 - self._random.random())
            if (changed := change(design, loose)) and (now := self._loose(changed, most)) is not None:
                design, loose = changed, now
                fewest, waited = (len(loose), 0) if len(loose) < fewest else (fewest, waited)
        return None if loose else design

    def _loose(self, design: Design, most: float) -> list[Cell] | None:
        """The cells that its clues leave open. None if they are too many."""
        oracle, placed = (self._trials.placing if self._trials else self._brief.trial)(design.clues)
        with suppress(OverBudget):
            parts = oracle.open_parts(design.wall, most, placed, UNIQUENESS_BUDGET)
            return None if parts is None else sorted(cells_of(parts))
        return None

    def _near(self, design: Design, spot: Spot) -> list[Spot]:
        """The clues, with the nearest likely to come first."""
        return sorted(design.clues, key=lambda clue: distance(clue, spot) + 2 * self._random.expovariate(1))

    def _with_other_texts(self, design: Design, loose: list[Cell]) -> Design | None:
        first = self._near(design, self._random.choice(loose))[0]
        freed = {first, *self._near(design, first)[: self._random.choice((0, 1, 2, 3))]}
        return self._designer.with_other_texts(design, freed)

    def _with_a_move(self, design: Design, loose: list[Cell]) -> Design | None:
        brief, random = self._brief, self._random
        goal = random.choice(loose)
        clue, spots = self._near(design, goal)[0], set(design.clues)
        centres = [clue]
        if not isinstance(clue, Extra) and random.random() < 0.6:
            old, new = brief.with_twin(clue), brief.with_twin(random.choice(around(random.choice((clue, clue, goal)))))
            if len(new) <= len(old) and self._room.issuperset([*old, *new]):
                spots, centres = spots.difference(old).union(new), [*old, *new]
        return self._redrawn(design, spots, centres, random.choice((1, 1, 2)))

    def _redrawn(self, design: Design, spots: set[Spot], centres: list[Spot], reach: int) -> Design | None:
        return self._designer.with_clues_at(design, grown(centres, reach), spots)
