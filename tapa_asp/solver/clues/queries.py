"""Queries about a puzzle while some of its items come and go. `queries_for` picks the quickest way that is safe.

There are three ways, each a class:

- `Queries` grounds the puzzle afresh for each query.
- `_ByAssumptions` grounds it once, with each candidate clue as a choice.
- `_ByClauses` grounds only the empty grid, and adds each clue as clauses under a switch.

In the last two, a query is only a list of assumptions. Say that a puzzle has the clues A, B and C, and the solution S.
To ask whether B is spare, `has_other_solution` assumes:

    not B, A, C        B is erased, and the others stand.
    start near A       The rule "connected" spreads from one shaded cell, and the ring of A must hold one.
    prefer S           The search tries the colours of S first.
    not S              Some cell differs from S.

If there is no model, B is spare, and `blamed` says which of A and C the proof needed.
"""

from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import replace

from ...model.board import Cell
from ...model.items import CLUE, GIVEN, Item
from ...rules.program.options import ProgramOptions
from ...rules.properties import Property
from ...rules.shortcuts import Shortcut
from ..ground.program import Literal
from ..incremental import AnswerSet, IncrementalSolver
from ..problem import Problem
from .adding import ClueAdder, ground_for_solutions, is_large
from .open_grid import WITHOUT_CLUES, OpenGrid, Query

WITH_CANDIDATES = ProgramOptions(tools=("candidates",), changes=("clue",))
# The last model is a good start for the next query. The heuristic Domain lets `prefer` overrule that, and 92 is its
# usual rate of forgetting.
_FOR_MANY_QUERIES = ("--save-progress=1", "--heuristic=Domain,92")
# In a window of a large grid it gains more to keep the search on one spot, as speed/large-grids.lp does.
_FOR_MANY_QUERIES_IF_LARGE = ("--save-progress=1", "--heuristic=Vmtf")
# To find what all solutions share, the search builds many different walls, and its long reasons about them cost more to
# keep and to shorten than they save. That holds only while walls are easy to build, which a variant may change.
_FOR_COMMON_CELLS = (*_FOR_MANY_QUERIES, "--sign-def=pos", "--loops=no", "--strengthen=local")


def queries_for(problem: Problem, candidates: Collection[Item] | None = None, *, seeks_common: bool = False) -> Queries:
    """Prepare for queries that place some of the candidates, instead of what the puzzle has at their spots.

    Without a list of candidates, a query may place any items. With `seeks_common`, the search is tuned to find what
    the solutions of a query have in common.
    """
    if candidates is None:
        # Under the rules that allow windows, every item that can be placed has clauses.
        if problem.allows(Shortcut.WINDOWS) and not is_large(problem.puzzle):
            return _ByClauses(problem)
        return Queries(problem)
    rest = problem.without(candidates)
    if can_add_as_clauses(problem, candidates):
        return _ByClauses(rest, candidates, seeks_common=seeks_common)
    if not problem.allows(Shortcut.CANDIDATE_CLUES):
        return Queries(rest)
    # A given needs no atom of its own, since its cell or mark can be assumed.
    clues = [item for item in candidates if item.kind != GIVEN]
    grounding = rest.ground(WITH_CANDIDATES, candidates=clues, clingo_options=_FOR_MANY_QUERIES)
    solver = IncrementalSolver(grounding, rest.puzzle, clues)
    return _ByAssumptions(rest, solver, solver.placed)


def can_add_as_clauses(problem: Problem, items: Iterable[Item]) -> bool:
    return problem.allows(Shortcut.CLUE_CLAUSES) and not any(item.is_extra for item in items)


class Queries:
    """Grounds afresh for each query, which is right under any rules. The subclasses are quicker."""

    is_local = False
    """If this is true, `has_other_solution` looks only for solutions that differ near the erased items.

    Its proof is then local: it leaves the rest of the grid to the earlier proof, made while those items stood.
    """

    def __init__(self, problem: Problem) -> None:
        self._problem = problem

    @property
    def is_monotone(self) -> bool:
        """Whether to erase an item is to keep every solution."""
        return self.is_local or self._problem.may_assume(Property.MONOTONE)

    def placing(self, items: Collection[Item]) -> Query:
        """Return the query for the puzzle with just these of the candidates."""
        problem = self._problem.adding(items)
        return Query(IncrementalSolver(ground_for_solutions(problem), problem.puzzle), [])

    def close_to(self, solution: AnswerSet, items: Collection[Item]) -> Query:
        """Do as `placing` does, for a puzzle whose solutions are likely to differ little from this one."""
        return self.placing(items)

    def blamed(self, items: Collection[Item]) -> set[Item]:
        """After a query with these items found no solution, return those whose erasure could let one in."""
        return set(items)

    def has_other_solution(
        self, items: Collection[Item], solution: AnswerSet, erased: Sequence[Item] = (), budget: int | None = None
    ) -> bool:
        """Tell whether the puzzle with these items has another solution than this one.

        If the caller names `erased` items, it promises that `items` and `erased` together allow no other solution.
        """
        return any(other != solution for other in self.placing(items).solutions(2, budget))


class _ByAssumptions(Queries):
    """Has one grounding, in which a literal says of each candidate whether it is placed."""

    def __init__(self, problem: Problem, solver: IncrementalSolver, placed: Mapping[Item, Literal]) -> None:
        super().__init__(problem)
        self._solver = solver
        self._placed = placed
        self._absent = {item: -literal for item, literal in placed.items()}
        self._preferring: dict[AnswerSet, Literal] = {}
        """For a solution, this switch has the search try its values first."""
        self._forbidding: dict[AnswerSet, Literal] = {}
        """For a solution, this switch forbids it."""
        self._latest_forbidding: Literal | None = None

    def _literal_of(self, item: Item) -> Literal | None:
        """Return the assumption that places an item, or None for a given that holds anyway."""
        if item in self._placed:
            return self._placed[item]
        variable, holds = item.given
        assumptions = self._solver.assume({variable: holds})
        return assumptions[0] if assumptions else None

    def placing(self, items: Collection[Item]) -> Query:
        absent = self._absent.copy()
        for item in items:
            absent.pop(item, None)
        present = sorted(filter(None, map(self._literal_of, items)), key=abs)
        # A failed search blames early assumptions first, and the absent items are not in doubt.
        return Query(self._solver, [*absent.values(), *present])

    def close_to(self, solution: AnswerSet, items: Collection[Item]) -> Query:
        if solution not in self._preferring:
            levels = dict.fromkeys(self._solver.exactly(solution), 0)
            self._preferring[solution] = self._solver.grounding.prefer(levels)
        return Query(self._solver, [*self.placing(items).assumptions, *_only(solution, self._preferring)])

    def blamed(self, items: Collection[Item]) -> set[Item]:
        core = set(self._solver.grounding.core)
        return {item for item in items if self._literal_of(item) in core}

    def has_other_solution(
        self, items: Collection[Item], solution: AnswerSet, erased: Sequence[Item] = (), budget: int | None = None
    ) -> bool:
        assumptions = self.close_to(solution, items).assumptions
        switch = self._switch_against(solution, erased)
        assumptions.append(switch)
        # A switch that is not assumed starts with its last value, so the previous one would stay on and slow us down.
        # The older ones are off by now, and are too many to list.
        if self._latest_forbidding and self._latest_forbidding != switch:
            assumptions.append(-self._latest_forbidding)
        self._latest_forbidding = switch
        return self._solver.possible(assumptions, budget)

    def _switch_against(self, solution: AnswerSet, erased: Sequence[Item]) -> Literal:
        """Return a switch under which this solution is forbidden."""
        if solution not in self._forbidding:
            self._forbidding[solution] = self._solver.grounding.forbid(self._solver.exactly(solution))
        return self._forbidding[solution]


class _ByClauses(_ByAssumptions):
    """Grounds the grid without clues, and adds each clue as clauses under a switch."""

    is_local = True

    def __init__(self, problem: Problem, candidates: Iterable[Item] = (), *, seeks_common: bool = False) -> None:
        self._fixed_clues = problem.puzzle.clues
        bare = problem.with_puzzle(replace(problem.puzzle, clues={}))
        clingo_options: Sequence[str] = _FOR_MANY_QUERIES_IF_LARGE if is_large(problem.puzzle) else _FOR_MANY_QUERIES
        if seeks_common and not problem.rules.variants:
            clingo_options = _FOR_COMMON_CELLS
        grounding = bare.ground(WITHOUT_CLUES, clingo_options=clingo_options)
        solver = IncrementalSolver(grounding, bare.puzzle)

        clues = [item for item in candidates if item.kind == CLUE]
        always, *switches = grounding.new_switches(1 + len(clues))
        placed = dict(zip(clues, switches, strict=True))
        groups = {always: self._fixed_clues}
        for item, switch in placed.items():
            groups[switch] = {item.cell: item.value}
        self._adder = ClueAdder(problem, solver.literals)
        self._adder.add(grounding, groups)
        grounding.rule_out([-always])

        super().__init__(problem, solver, placed)
        self._grid = OpenGrid(solver, self._adder, self._fixed_clues)
        self._anchor: Item | None = None
        """The latest query took a shaded cell in this clue's ring for granted, so its proof rests on the clue too."""
        self._starting_at: dict[Cell | None, Literal] = {}
        """For each anchor's cell, this switch says that the rule "connected" spreads from its ring."""
        self._differing_near: dict[AnswerSet, dict[Item, Literal]] = {}
        """For a solution and an item, this switch says that some cell near the item differs from that solution."""

    def placing(self, items: Collection[Item]) -> Query:
        if not self._placed:
            return self._placing_anew(items)
        anchor = self._anchor
        if anchor is None or not (anchor in items or anchor.cell in self._fixed_clues):
            anchor = self._grid.anchor_among(_clues_among(items))
            self._anchor = anchor
        cell = anchor.cell if anchor else None
        if cell not in self._starting_at:
            self._starting_at[cell] = self._solver.grounding.demand(self._grid.starting_beside(anchor))
        other_starts_off = [-switch for other, switch in self._starting_at.items() if other != cell]
        return Query(self._solver, [*other_starts_off, *super().placing(items).assumptions, self._starting_at[cell]])

    def _placing_anew(self, items: Collection[Item]) -> Query:
        """Without candidates, each query adds the clauses of its own clues."""
        # The order steers the search, and that of a set differs between processes.
        ordered = sorted(items)
        givens = filter(None, (self._literal_of(item) for item in ordered if item.kind == GIVEN))
        return self._grid.query(_clues_among(ordered), givens)

    def blamed(self, items: Collection[Item]) -> set[Item]:
        return super().blamed(items) | {item for item in items if item == self._anchor}

    def _switch_against(self, solution: AnswerSet, erased: Sequence[Item]) -> Literal:
        """Any other solution must break an erased clue. So it differs near one, and the proof can stay there."""
        grounding = self._solver.grounding
        if not erased:
            return super()._switch_against(solution, erased)
        if len(erased) > 1:
            return grounding.forbid(self._as_in(solution, near=erased))
        if solution not in self._differing_near:
            # Each addition to the program costs as much as a query, so these switches are all made at once.
            switches = grounding.forbid_each([[self._as_in(solution, near=[item])] for item in self._placed])
            self._differing_near[solution] = dict(zip(self._placed, switches, strict=True))
        return self._differing_near[solution][erased[0]]

    def _as_in(self, solution: AnswerSet, near: Sequence[Item]) -> list[Literal]:
        """Return the literals which say that the cells near these items are as in the solution."""
        cells = sorted(self._adder.clauses.within_reach(item.cell for item in near))
        return self._solver.assume({cell: cell in solution for cell in cells})


def _only(solution: AnswerSet, switches: Mapping[AnswerSet, Literal]) -> list[Literal]:
    """Return the assumptions that turn the switch of this solution on, and all others off."""
    return [switch if other == solution else -switch for other, switch in switches.items()]


def _clues_among(items: Iterable[Item]) -> dict[Cell, str]:
    return {item.cell: item.value for item in items if item.kind == CLUE}
