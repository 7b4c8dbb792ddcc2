"""Changes a design until its wall is the only solution. Each way to do so is a move for the search loop."""

from collections.abc import Collection
from random import Random
from typing import NamedTuple

from ...model.board import Cell
from ...model.items import Item, Spot
from ...rules.properties import Property
from ...solver.clues.queries import Queries
from ...solver.grounding import OverBudget
from ..erasing import items_of
from . import tuning
from .designer import Designer
from .draft import Design, Draft
from .search import Turn, improved


class Flawed(NamedTuple):
    """A design, and the cells at which it needs work. Mostly those are the cells that its clues leave open."""

    design: Design
    cells: list[Cell]

    @property
    def badness(self) -> int:
        return len(self.cells)


def with_open_cells(design: Design, queries: Queries, most: float, budget: int = tuning.USUAL) -> Flawed | None:
    """Find the cells that a design leaves open. Return None if they are more than `most`, or hard to find."""
    query = queries.placing(design.items)
    try:
        walls = query.solutions(2, budget)
        if len(walls) < 2:
            return Flawed(design, []) if walls == [design.wall] else None
        cells = query.solver.open_cells(design.wall, int(most), query.assumptions, budget)
    except OverBudget:
        return None
    return Flawed(design, cells) if cells else None


class Mender:
    """Mends the designs of one designer."""

    def __init__(self, designer: Designer, draft: Draft, random: Random, queries: Queries | None = None) -> None:
        """The `queries` say which cells are open, if other rules than the draft's are to judge that."""
        self._designer = designer
        self._draft = draft
        self._random = random
        self._cell_count = len(draft.puzzle.cells)
        self._queries = queries or draft.queries
        self._latest_items: frozenset[Item] = frozenset()
        """These are the items of the design to which the latest move has added a clue."""

    def flaws_of(self, design: Design) -> Flawed:
        return self.measured(design, self._cell_count) or Flawed(design, self._draft.puzzle.cells)

    def mended(self, start: Flawed, patience: int = tuning.MENDING_PATIENCE) -> Flawed:
        """Return the best that comes of adding clues."""
        # A tiny grid has few moves to try.
        patience = min(patience, 1 + self._cell_count // 2)
        return improved(start, self._adding_clues, patience, self._random)

    def with_fewer_clues(self, design: Design) -> Design | None:
        """Drop a clue of a design with one solution, and shift the others until it has one again."""
        # Where the number of clues is part of a rule, they may have to go in pairs.
        starts = self._without_some_groups(design, 1) or self._without_some_groups(design, 2)
        if not starts:
            return None
        start = min(starts, key=lambda flawed: flawed.badness)
        patience = tuning.PATIENCE_PER_CLUE * len(start.design.items)
        best = improved(start, self._shifting_a_clue, patience, self._random, tuning.TEMPERATURE)
        return None if best.cells else best.design

    def measured(self, design: Design | None, most: float) -> Flawed | None:
        """Return the design with its flaws, or None if they are more than `most`."""
        return with_open_cells(design, self._queries, most) if design else None

    def _without_some_groups(self, design: Design, count: int) -> list[Flawed]:
        """Try a few times to drop so many groups, with the wall redrawn round them."""
        groups = self._draft.erasable_groups(design)
        if len(groups) < count:
            return []
        found = []
        for _ in range(tuning.ERASURES_COMPARED):
            gone = items_of(self._random.sample(groups, count))
            spots = {item.spot for item in design.items - gone}
            redrawn = self._redrawn(design, spots, [item.cell for item in gone], layers=count)
            if flawed := self.measured(redrawn, self._cell_count):
                found.append(flawed)
        return found

    # The moves.

    def _adding_clues(self, flawed: Flawed, turn: Turn) -> Flawed | None:
        """Put new clues beside the flaws, and redraw the wall round them."""
        draft = self._draft
        design = flawed.design
        self._latest_items = design.items
        if turn.waited == 1 and draft.problem.may_assume(Property.MONOTONE) and not draft.options.break_in:
            self._designer.never_within(design)
        near = draft.board.grown(draft.board.in_all_grids(flawed.cells))
        free = sorted(near.intersection(draft.room).difference(design.by_spot))
        if not free:
            return None
        # To measure costs more than to add a clue, so a design with many flaws gets several at once.
        count = 1 + flawed.badness // tuning.FLAWS_PER_NEW_CLUE
        is_stuck = turn.waited > 1
        richer = self._with_more_clues(design, free, count, may_drop=is_stuck) or self._with_far_changes(design, free)
        return self.measured(richer, turn.worst)

    def _with_more_clues(self, design: Design, free: list[Cell], count: int, may_drop: bool) -> Design | None:
        """Add up to so many clues in the free cells. The others stay, unless it `may_drop` the nearest to make room."""
        draft = self._draft
        found: list[Design] = []
        for layers in tuning.LAYERS_REDRAWN * count:
            cell = self._random.choice(free)
            dropped = self._by_nearness(design, cell)[: self._random.randrange(3)] if may_drop else []
            kept = design.by_spot.keys() - {twin for item in dropped for twin in draft.with_twin(item.cell)}
            area = draft.board.grown(draft.with_twin(cell), layers)
            if redrawn := self._designer.with_clues_at(design, area, {cell, *kept}):
                design = redrawn
                found.append(design)
                if len(found) == count:
                    break
        return design if found else None

    def _with_far_changes(self, design: Design, free: list[Cell]) -> Design | None:
        """Add one clue, where a rule may tie its surroundings to cells far away."""
        for layers in (1, 2):
            cell = self._random.choice(free)
            area = self._draft.board.grown(self._draft.with_twin(cell), layers)
            if redrawn := self._designer.with_new_clue(design, area, cell):
                return redrawn
        return None

    def _shifting_a_clue(self, flawed: Flawed, turn: Turn) -> Flawed | None:
        """Redraw the wall round a clue near a flaw. Mostly the clue moves too, by a step or right to the flaw."""
        draft = self._draft
        random = self._random
        design = flawed.design
        flaw = random.choice(flawed.cells)
        item = self._by_nearness(design, flaw)[0]
        spots = set(design.by_spot)
        centres = [item.cell]
        if not item.is_extra and random.random() < tuning.SHIFTING:
            goal = random.choice((item.cell, item.cell, flaw))
            old = draft.with_twin(item.cell)
            new = draft.with_twin(random.choice(draft.board.around(goal)))
            if len(new) <= len(old) and all(cell in draft.room for cell in (*old, *new)):
                spots = spots.difference(old).union(new)
                centres = [*old, *new]
        return self.measured(self._redrawn(design, spots, centres, random.choice((1, 1, 2))), turn.worst)

    def _by_nearness(self, design: Design, cell: Cell) -> list[Item]:
        """Return the items in a random order, in which those near the cell are likely to come first."""
        distance = self._draft.board.distance
        blurred = {item: distance(item.cell, cell) + 2 * self._random.expovariate(1) for item in sorted(design.items)}
        return sorted(blurred, key=blurred.__getitem__)

    def _redrawn(self, design: Design, spots: Collection[Spot], centres: list[Cell], layers: int) -> Design | None:
        return self._designer.with_items_at(design, self._draft.board.grown(centres, layers), spots)
