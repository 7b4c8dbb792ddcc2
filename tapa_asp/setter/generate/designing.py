"""Random walls that obey the rules and the draft, with their clues."""

from collections import Counter
from collections.abc import Collection, Iterator
from contextlib import suppress
from random import Random
from typing import NamedTuple, Self

from ...model.board import Cell
from ...model.items import SIDES, Extra, Item, Spot, clue, spots_of
from ...model.marks import cells_of, location
from ...rules.program.options import ProgramOptions
from ...rules.properties import Property
from ...rules.vocabulary import TRUE_ITEMS
from ...solver.facts import cell_facts
from ...solver.ground.program import Literal
from ...solver.grounding import OverBudget
from ...solver.incremental import AnswerSet, IncrementalSolver
from ...solver.models import Model
from ...solver.problem import Problem
from ..clue_texts import are_read_off, clue_texts
from ..true_clues import has_true_items, with_true_items
from .draft import Design, Draft
from .spelling import fitted, read_off, read_off_true

_OFFERED_CLUES = ProgramOptions(tools=("design", "candidates"), changes=("clue", "clue_text"))
FREE_CLUES = ProgramOptions(tools=("design", "candidates", "free-clues"), changes=("clue", "clue_text", "clues"))
SEARCHING = "_searching"
_WISH_BUDGET, _REFINDING_BUDGET = 2000, 20_000
_MENDING_BUDGET, _PIECE_BUDGET = 200, 500
# The later wishes are only about looks, and go together.
_WISHES_OF_NEED = 3
# Left to chance, walls come out denser than published ones.
_LEANING_WHITE = 0.35
_MOST_OUTSIDE_CLUES, _ROUGH_TRIES = 32, 4
# After two failures in a row, so many pieces go without those wishes.
_FAILURE = 6
# A level of the search above those of tools/design.lp.
_KEEPING = 4


class _Earlier(NamedTuple):
    design: Design
    area: Collection[Cell]
    """What is redrawn of it."""


class _Drawn(NamedTuple):
    wall: AnswerSet
    cells: frozenset[Cell]
    """Those with a new clue."""
    placed: frozenset[Item]
    runs: frozenset[tuple[int, ...]]


def texts_matter(problem: Problem) -> bool:
    return not problem.may_assume(Property.DERIVABLE_CLUES)


class Designer(IncrementalSolver):
    def __init__(
        self, draft: Draft, random: Random, with_texts: bool, with_extras: bool = True, is_piece: bool = False
    ) -> None:
        """`with_texts` lets the rules see what each clue says while the wall is drawn. That is thorough, and slow."""
        self._draft, self._random, self._with_texts = draft, random, with_texts
        problem, puzzle = draft.narrowed, draft.puzzle
        self._reads_true_items = has_true_items(problem) and not with_texts
        self._reads_true_items &= are_read_off(problem) or not texts_matter(problem)
        self.is_thorough = with_texts or self._reads_true_items or not texts_matter(problem)
        """Whether it can give every design that there is."""
        self._twins = twin_facts(draft)
        self._texts, extras = clue_texts(problem), _some_extras(draft, random) if with_extras else ()
        candidates = [spot.holding(value) for spot in extras for value in problem.rules.placeables[spot.name]]
        candidates += [clue(cell, text) for cell in (draft.room if with_texts else ()) for text in self._texts]
        of_runs = ("in_run", 3) if "clues/run" in problem.shortcuts.optimisations.fast_forms else ("run", 4)
        runs = (
            sorted(TRUE_ITEMS) if self._reads_true_items else [] if with_texts or texts_matter(problem) else [of_runs]
        )
        program_options = _OFFERED_CLUES if with_texts else FREE_CLUES._replace(reads=tuple(runs))
        program_options = program_options if with_texts else with_true_items(program_options, problem)
        facts = design_facts(draft, random) + cell_facts("in_piece", draft.room if is_piece else ())
        super().__init__(
            problem.ground(program_options, facts, candidates, [f"--seed={random.randrange(2**31)}"]),
            puzzle,
            candidates,
        )
        room = set(draft.room)
        self._clue = {cell: x for cell, x in self.grounding.atoms("clue", 2).items() if cell in room}
        self._runs: dict[Cell, dict[tuple[int, ...], Literal]] = {cell: {} for cell in puzzle.cells}
        for key, literal in (item for signature in runs for item in self.grounding.atoms(*signature).items()):
            self._runs[key[0], key[1]][key] = literal
        self._wishes = [literal for _, literal in sorted(self.grounding.atoms("_wish", 1).items())]
        self._in_stock: Design | None = None
        self._fills_grid = self._wishes[0]
        for literal in self.assume(draft.answer):
            self.grounding.rule_out([-literal])

    def as_drawn(self) -> Design | None:
        """With nothing shaded beyond the draft's answer, if that is a wall that fills the grid."""
        drawn = frozenset(
            part for part, holds in [*self._draft.answer.items(), *self._draft.puzzle.givens.items()] if holds
        )
        return self._attempt([self._fills_grid, *self.exactly(drawn)]) if drawn else None

    def on_wall(self, wall: AnswerSet) -> Design | None:
        return self._attempt(self.exactly(wall))

    def is_overwhelmed(self) -> bool:
        """Whether the wishes of need are hard to meet. If an ideal design turns up, `fresh` gives it first."""
        self._in_stock = self._attempt(self._wishes, _WISH_BUDGET // 2)
        with suppress(OverBudget):
            if not self._in_stock:
                self.possible(self._wishes[:_WISHES_OF_NEED], _WISH_BUDGET)
            return False
        return True

    def rough(self) -> Iterator[Design]:
        """Some that fill the grid, however few their clues. They are drawn at random and searched for, in turn."""
        for _ in range(_ROUGH_TRIES):
            yield from filter(None, [self._attempt([self._fills_grid])])
            if not (wall := self._searched([self._fills_grid])):
                return
            yield from filter(None, [self.on_wall(wall)])

    def modest(self, luck: Counter[int]) -> Design | None:
        """With as many of the first wishes as are quick to meet, and at least the first.

        `luck` keeps score for each number of wishes, so that one which keeps failing is seldom tried.
        """
        for number in (len(self._wishes), *range(_WISHES_OF_NEED, 0, -1)):
            self._wishes = self._wishes[:number]
            if number > 1 and luck[number] < -_FAILURE:
                luck[number] += 1
            elif design := self._attempt(self._wishes, _PIECE_BUDGET if number > 1 else _WISH_BUDGET):
                luck[number] = 0
                return design
            else:
                luck[number] -= _FAILURE
        return None

    def without_wishes(self) -> Self:
        """For a design of another's making, which need not meet them."""
        self._wishes = []
        return self

    def fresh(self) -> Design | None:
        """None if the rules allow no design that has not been given yet."""
        design, self._in_stock = self._in_stock or self._attempt(self._wishes), None
        if design:
            return design
        wishes, self._wishes, wall = self._wishes, [], None
        for wish in wishes:
            try:
                for found in self.solutions(1, [*self._wishes, wish], _WISH_BUDGET):
                    self._wishes, wall = [*self._wishes, wish], found
            except OverBudget:
                # Without the first wish a wall may be a few cells in a corner, so that one gets more patience.
                if wish == self._fills_grid and (wall := self._searched(wishes)):
                    break
        return self._with_clues(wall) if wall else self._next([], None)

    def _with_clues(self, wall: AnswerSet) -> Design | None:
        """Under a rule that counts, the clues that met the wishes can be very hard to find again."""
        with suppress(OverBudget):
            return self._next([*self._wishes, *self.exactly(wall)], _REFINDING_BUDGET)
        self._wishes = self._wishes[:1]
        return self._next([*self._wishes, *self.exactly(wall)], None)

    def _searched(self, wishes: list[Literal]) -> AnswerSet | None:
        """A wall with the first wishes, for rules under which a random one is hard to mend."""
        for is_searching, kept in ((True, wishes[:2]), (True, wishes[:1]), (False, wishes[:1])):
            self.grounding.assign(SEARCHING, is_searching)
            with suppress(OverBudget):
                for wall in self.solutions(1, kept, 5 * _WISH_BUDGET):
                    self.grounding.assign(SEARCHING, False)
                    self._wishes = kept
                    return wall
        return None

    def with_new_clue(self, design: Design, area: Collection[Cell], cell: Cell) -> Design | None:
        """Another design that has a clue in this cell. Outside the area it differs only as far as the rules demand."""
        area, spots = self._draft.board.in_all_grids(area), design.by_spot.keys() - set(area)
        wall, clues = self._outside(design, area), [literal for other, literal in self._clue.items() if other in spots]
        # To keep the clues before the wall changes far more of it, so that is only for when several would be lost.
        for level in (_KEEPING, _KEEPING + 1):
            switch = self.grounding.prefer(dict.fromkeys(wall, _KEEPING) | dict.fromkeys(clues, level))
            found = self._attempt([switch, self._clue[cell], *self._wishes], _MENDING_BUDGET, _Earlier(design, area))
            self.grounding.rule_out([switch])
            if not found or len(found.items) >= len(design.items) - 1:
                break
        return found

    def with_items_at(self, design: Design, area: Collection[Cell], spots: Collection[Spot]) -> Design | None:
        """Another design that has its items at just these spots, and differs only within the area."""
        wanted = [literal if cell in spots else -literal for cell, literal in self._clue.items()]
        wanted += [-literal for item, literal in self.placed.items() if item.spot not in spots]
        area = self._draft.board.in_all_grids(area)
        fixed = [*self._outside(design, area), *wanted, *self._wishes[:1]]
        return self._attempt(fixed, _MENDING_BUDGET, _Earlier(design, area))

    def keeping(self, items: Collection[Item]) -> Design | None:
        """Another design that has these too. Its wall may be quite another."""
        return self._attempt([self.placed[item] for item in sorted(items)], _MENDING_BUDGET)

    def never_within(self, design: Design) -> None:
        """Rule out this wall with these clues, or with only some of them."""
        spots = design.by_spot
        self.grounding.rule_out(
            [*self.exactly(design.wall), *(-x for cell, x in self._clue.items() if cell not in spots)]
        )

    def _outside(self, design: Design, area: Collection[Cell]) -> list[Literal]:
        return self.assume({part: part in design.wall for part in self.variables if location(part) not in area})

    def _attempt(
        self, assumptions: list[Literal], budget: int = _WISH_BUDGET, earlier: _Earlier | None = None
    ) -> Design | None:
        with suppress(OverBudget):
            return self._next(assumptions, budget, earlier)
        return None

    def _next(self, assumptions: list[Literal], budget: int | None, earlier: _Earlier | None = None) -> Design | None:
        for drawn in [self._read(model) for model in self.grounding.models(1, assumptions, budget)]:
            self._never_again(drawn)
            clues = self._spelt(drawn, earlier)
            return None if clues is None else Design(drawn.wall, drawn.placed.union(clues))
        return None

    def _read(self, model: Model) -> _Drawn:
        cells = model.true_among(self._clue)
        runs = model.true_among({key: literal for cell in cells for key, literal in self._runs[cell].items()})
        return _Drawn(model.true_among(self.literals), cells, model.true_among(self.placed), runs)

    def _never_again(self, drawn: _Drawn) -> None:
        same = [literal if cell in drawn.cells else -literal for cell, literal in self._clue.items()]
        same += [literal if item in drawn.placed else -literal for item, literal in self.placed.items()]
        # The same clues make the same puzzle, whatever wall they were drawn with.
        is_spelt = self._with_texts or not drawn.cells
        self.grounding.rule_out([*(() if is_spelt else self.exactly(drawn.wall)), *same])

    def _spelt(self, drawn: _Drawn, earlier: _Earlier | None) -> Collection[Item] | None:
        """The clues that were drawn without a text."""
        problem, alphabet = self._draft.wishful, self._draft.puzzle.conventions.alphabet
        if self._with_texts:
            return ()
        if self.is_thorough:
            candidates = sorted(
                (read_off_true if self._reads_true_items else read_off)(drawn.cells, drawn.runs, alphabet)
            )
            if not texts_matter(problem):
                return candidates
        else:
            cells, settled = sorted(drawn.cells), self._settled(drawn, *earlier) if earlier else {}
            candidates = [x for c in cells for x in (settled[c] if c in settled else (clue(c, t) for t in self._texts))]
        return fitted(problem.adding(drawn.placed), drawn.wall, candidates, self._twins, self._random)

    def _settled(self, drawn: _Drawn, earlier: Design, area: Collection[Cell]) -> dict[Cell, list[Item]]:
        """Cells far from a change keep their clue, or their lack of one."""
        touched, items = self._draft.board.grown({*area, *cells_of(drawn.wall ^ earlier.wall)}), earlier.by_spot
        return {cell: [items[cell]] if cell in items else [] for cell in drawn.cells - touched}


def twin_facts(draft: Draft) -> str:
    return "".join(f"twin({row},{col},{twin[0]},{twin[1]})." for (row, col), twin in draft.twins.items())


def design_facts(draft: Draft, random: Random) -> str:
    leaning = (
        cell for cell in draft.puzzle.cells if cell not in draft.puzzle.givens and random.random() < _LEANING_WHITE
    )
    cells = {"room": draft.room, "place": draft.places or (), "themed": sorted(draft.themed), "leans_white": leaning}
    return twin_facts(draft) + "".join(cell_facts(name, found) for name, found in cells.items())


def _some_extras(draft: Draft, random: Random) -> list[Extra]:
    """Items at every spot would give the whole answer away, and leave the clues nothing to do."""
    board, names = draft.board, draft.problem.rules.placeables if draft.places is None else ()
    spots = [spot for name in names for spot in spots_of(name, board) if spot not in draft.theme]
    for item in (item for file in draft.problem.rules.files for item in file.header.placeables if item.percent < 100):
        own = [spot for spot in spots if spot.name == item.name]
        spots = sorted(set(spots).difference(random.sample(own, len(own) * (100 - item.percent) // 100)))
    inside = [spot for spot in spots if spot.name not in SIDES]
    chosen = random.sample(inside, min(len(inside), max(board.rows + board.cols, len(inside) // 8)))
    outside = [spot for spot in spots if spot.name in SIDES]
    # A puzzle that leans on every line's outside clues takes the solver very long.
    most = max(board.rows + board.cols, _MOST_OUTSIDE_CLUES)
    return sorted([*chosen, *(random.sample(outside, most) if len(outside) > most else outside)])
