"""Questions about a puzzle while some of its items come and go. `vary` picks the quickest way that the rules allow."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from operator import neg
from typing import NamedTuple

from ...model.board import Cell
from ...model.items import CLUE, GIVEN, Item, clue
from ...model.puzzle import COLOUR_TOKENS
from ...rules.program.selection import Purpose
from ...rules.shortcuts import Shortcut
from ..ground.program import Literal
from ..nogoods import off_for_good
from ..oracle import Oracle, Wall
from ..problem import Problem
from .stamping import Stamper, grounded, is_large
from .tallies import Tallier

_OFFERING = Purpose(tools=("offers",), changes=("clue",))
_STARTING_LINES = ("_start_row", 1), ("_start_col", 1)
OPEN = Purpose(("open-start",), ("clue",), assumed=(*_STARTING_LINES, ("wall_start", 2)), unused=(("view", 3),))
# The last model is a good start for the next question, unless that names a wall to stay close to.
_MANY_QUESTIONS = ("--save-progress=1", "--heuristic=Domain,92")
# In a window of a large grid it gains more to keep the search on one spot, as speed/large-grids.lp does.
_MANY_QUESTIONS_IF_LARGE = ("--save-progress=1", "--heuristic=Vmtf")
# Any addition to the program slows the next question by an eighth.
_SWITCHES_AT_ONCE = 32


class Trial(NamedTuple):
    """It is valid until the next one."""

    oracle: Oracle
    assumptions: list[Literal]

    def walls(self, limit: int, budget: int | None = None) -> list[Wall]:
        return self.oracle.walls(limit, self.assumptions, budget)

    def allows(self, wall: Wall | None = None) -> bool:
        """That solution, or else any."""
        return self.oracle.possible([*self.assumptions, *(() if wall is None else self.oracle.exactly(wall))])


def vary(problem: Problem, offers: Collection[Item] | None = None) -> Trials:
    """The offers take the place of what stands at their spots. Without a list of them, any items may be tried."""
    if offers is None:
        # Where windows would be allowed, all that may be placed has a stencil.
        is_open = problem.allows(Shortcut.WINDOWS) and not is_large(problem.puzzle)
        return Stamped(problem) if is_open else Trials(problem)
    rest = problem.without(offers)
    if can_stamp(problem, offers):
        return Stamped(rest, offers)
    if not problem.allows(Shortcut.OFFERS):
        return Trials(rest)
    clues = [item for item in offers if item.kind != GIVEN]
    oracle = Oracle(rest.ground(_OFFERING, offers=clues, options=_MANY_QUESTIONS), rest.puzzle, clues)
    return _OneGrounding(rest, oracle, oracle.offered)


def can_stamp(problem: Problem, items: Iterable[Item]) -> bool:
    return problem.allows(Shortcut.STENCILS) and not any(item.is_extra for item in items)


class Trials:
    """Grounds afresh for each question, which is right under any rules."""

    is_local = False
    """Whether each item is only a condition on the cells near it. A proof then rests on the earlier ones."""

    def __init__(self, problem: Problem) -> None:
        self._problem = problem

    @property
    def only_loosens(self) -> bool:
        """Whether to erase an item is to keep every solution."""
        return self.is_local or self._problem.allows(Shortcut.LOOSENING)

    def placing(self, items: Collection[Item]) -> Trial:
        problem = self._problem.adding(items)
        return Trial(Oracle(grounded(problem), problem.puzzle), [])

    def close_to(self, wall: Wall, items: Collection[Item]) -> Trial:
        """Like `placing`, for solutions that are likely to differ little from this wall."""
        return self.placing(items)

    def blamed(self, items: Collection[Item]) -> set[Item]:
        """After a question about these found no solution: those whose erasure could let one in."""
        return set(items)

    def has_rival(
        self, items: Collection[Item], wall: Wall, erased: Sequence[Item] = (), budget: int | None = None
    ) -> bool:
        """A solution other than this wall. If any are `erased`, there was none while they stood."""
        return any(other != wall for other in self.placing(items).walls(2, budget))


class _OneGrounding(Trials):
    """Each offer has a literal. Givens need none, since they can be assumed."""

    def __init__(self, problem: Problem, oracle: Oracle, offered: Mapping[Item, Literal]) -> None:
        super().__init__(problem)
        self.oracle, self._on = oracle, offered
        self._off = {item: -literal for item, literal in offered.items()}
        self._other_than: dict[Wall, Literal] = {}
        self._latest_rivalry: Literal | None = None
        self._leaning: dict[Wall, Literal] = {}

    def _literal(self, item: Item) -> Literal:
        """0 for a given that holds anyway."""
        return self._on.get(item) or sum(self.oracle.assume({item.cell: item.value == COLOUR_TOKENS[True]}))

    def placing(self, items: Collection[Item]) -> Trial:
        absent = self._off.copy()
        for item in items:
            absent.pop(item, None)
        # A failed search blames early assumptions first, and it is the erased items that are not in doubt.
        return Trial(self.oracle, [*absent.values(), *sorted(filter(None, map(self._literal, items)), key=abs)])

    def close_to(self, wall: Wall, items: Collection[Item]) -> Trial:
        if wall not in self._leaning:
            self._leaning[wall] = self.oracle.solver.prefer(dict.fromkeys(self.oracle.exactly(wall), 0))
        leanings = (switch if other == wall else -switch for other, switch in self._leaning.items())
        return Trial(self.oracle, [*self.placing(items).assumptions, *leanings])

    def blamed(self, items: Collection[Item]) -> set[Item]:
        core = set(self.oracle.solver.core)
        return {item for item in items if self._literal(item) in core}

    def has_rival(
        self, items: Collection[Item], wall: Wall, erased: Sequence[Item] = (), budget: int | None = None
    ) -> bool:
        placed = self.close_to(wall, items).assumptions
        # The solver would keep the last switch on, from habit. There are too many to turn all the others off.
        stale, self._latest_rivalry = self._latest_rivalry, (switch := self._differing(wall, erased))
        return self.oracle.possible([*placed, switch, *([-stale] if stale and stale != switch else [])], budget)

    def _differing(self, wall: Wall, erased: Sequence[Item]) -> Literal:
        if wall not in self._other_than:
            self._other_than[wall] = self.oracle.solver.forbid(self.oracle.exactly(wall))
        return self._other_than[wall]


class OpenGrid:
    """A grid that is grounded without its clues. Its wall may start anywhere, so each question says where."""

    def __init__(self, oracle: Oracle, stamper: Stamper | Tallier, fixed: Mapping[Cell, str] = {}) -> None:
        self.oracle, self._stamper, self._fixed = oracle, stamper, fixed
        self._lines = [oracle.solver.atoms(*signature).items() for signature in _STARTING_LINES]
        self._filling, self._unused = 0, list[Literal]()

    def filled(self, clues: Mapping[Cell, str], assumed: Iterable[Literal]) -> Trial:
        """All these clues go under one switch, which the next call does away with."""
        solver = self.oracle.solver
        if self._filling:
            solver.stamp(self._filling, off_for_good)
        self._filling, *self._unused = self._unused or solver.new_switches(_SWITCHES_AT_ONCE)
        self._stamper.add(solver, {self._filling: clues})
        switches = [*map(neg, self._unused), self._filling]
        return Trial(self.oracle, [*switches, *assumed, *self.starting_beside(self.surest(clues))])

    def surest(self, clues: Mapping[Cell, str]) -> Item | None:
        """The clue that is surest to have the wall beside it."""
        fewest_shaded, pairs = self._stamper.fewest_shaded, (*self._fixed.items(), *clues.items())
        fewest, cell, text = max([(fewest_shaded(x), cell, x) for cell, x in pairs], default=(0, (0, 0), ""))
        return clue(cell, text) if fewest else None

    def starting_beside(self, anchor: Item | None) -> list[Literal]:
        """Stencils and tallies are only for rules under which a clue looks at the cells round it first."""
        if not anchor:
            return [literal for lines in self._lines for _, literal in lines]
        pairs = zip(anchor.cell, self._lines, strict=True)
        return [x if -2 < number - own < 2 else -x for own, lines in pairs for (number,), x in lines]


class Stamped(_OneGrounding):
    """The grid is grounded without its clues. They are added from their stencils, under switches."""

    is_local = True

    def __init__(self, problem: Problem, offers: Iterable[Item] = ()) -> None:
        bare, self._fixed = problem.on(replace(problem.puzzle, clues={})), problem.puzzle.clues
        options = _MANY_QUESTIONS_IF_LARGE if is_large(problem.puzzle) else _MANY_QUESTIONS
        oracle, clues = Oracle(bare.ground(OPEN, options=options), bare.puzzle), [x for x in offers if x.kind == CLUE]
        self._stamper = Stamper(problem, oracle.literals)
        groups = [self._fixed, *({item.cell: item.value} for item in clues)]
        always, *switches = oracle.solver.new_switches(len(groups))
        self._stamper.add(oracle.solver, dict(zip([always, *switches], groups, strict=True)))
        oracle.solver.rule_out([-always])
        super().__init__(problem, oracle, dict(zip(clues, switches, strict=True)))
        self._grid = OpenGrid(oracle, self._stamper, self._fixed)
        self._starts: dict[Cell | None, Literal] = {}
        self._anchor: Item | None = None
        """The clue beside which the latest trial starts its wall. A proof rests on it too."""
        self._near: dict[Wall, dict[Item, Literal]] = {}

    def placing(self, items: Collection[Item]) -> Trial:
        if not self._on:
            # The order steers the search, and that of a set differs between processes.
            items = sorted(items)
            givens = filter(None, (self._literal(item) for item in items if item.kind == GIVEN))
            return self._grid.filled({item.cell: item.value for item in items if item.kind == CLUE}, givens)
        if not self._anchor or not (self._anchor in items or self._anchor.cell in self._fixed):
            self._anchor = self._grid.surest({item.cell: item.value for item in items if item.kind == CLUE})
        cell = self._anchor and self._anchor.cell
        if cell not in self._starts:
            self._starts[cell] = self.oracle.solver.demand(self._grid.starting_beside(self._anchor))
        others = (-switch for other, switch in self._starts.items() if other != cell)
        return Trial(self.oracle, [*others, *super().placing(items).assumptions, self._starts[cell]])

    def blamed(self, items: Collection[Item]) -> set[Item]:
        return super().blamed(items) | {item for item in items if item == self._anchor}

    def _differing(self, wall: Wall, erased: Sequence[Item]) -> Literal:
        """A rival must break an erased clue, so the proof that there is none can stay near them."""

        def near(items: Sequence[Item], switch: Literal) -> list[list[Literal]]:
            cells = sorted(self._stamper.stencils.within_reach(item.cell for item in items))
            return [[switch, *self.oracle.assume({cell: cell in wall for cell in cells})]]

        if len(erased) != 1:
            return self.oracle.solver.guards([partial(near, erased)])[0] if erased else super()._differing(wall, ())
        # Each addition to the program costs as much as a question, so these are made at one go.
        if wall not in self._near:
            switches = self.oracle.solver.guards(partial(near, [item]) for item in self._on)
            self._near[wall] = dict(zip(self._on, switches, strict=True))
        return self._near[wall][erased[0]]
