"""Finds the simplest next deduction. docs/setting.md gives the order."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import combinations, islice
from typing import NamedTuple

from ..model.board import Cell, around, distance
from ..solver import engine
from ..solver.problem import Problem
from .local_rules import Table, Tabulator, bits
from .rule_switches import SWITCHABLE, Switch, SwitchedRules, switch_of

_HINTS = SWITCHABLE._replace(tools=(*SWITCHABLE.tools, "hints"), speed="citable", shown="as_expected/2")
# Conflicts that the solver may spend on a deduction that is meant to be simple.
_SIMPLE_BUDGET = 600
# Of single clues and of pairs, the most recently touched are tried with all rules before any probing.
_GROUPS_TRIED = 25
_PROBES_COMPARED = 4


class Deduction(NamedTuple):
    cells: dict[Cell, bool]
    reasons: list[Switch]


class _Local:
    """A constraint with a table, and the rows of it that still fit the grid."""

    def __init__(self, switch: Switch, table: Table) -> None:
        self.switch, self.cells, self.rows = switch, table.cells, table.rows
        self.allowed = frozenset(table.rows)


class Deducer:
    def __init__(self, problem: Problem, targets: Mapping[Cell, bool], start: Mapping[Cell, bool]) -> None:
        """`targets` are the cells that follow from the puzzle and `start`, with their colours."""
        ground: list[engine.GroundRule] = []
        facts = (f"expected({r},{c},{'black' if dark else 'white'})." for (r, c), dark in targets.items())
        self._oracle = oracle = SwitchedRules(problem, _HINTS, "".join(facts), ground)
        self.rules = oracle.rules
        self._bit = {cell: 1 << index for index, cell in enumerate(problem.puzzle.cells)}
        self._cell = {bit: cell for cell, bit in self._bit.items()}
        self._locals: list[_Local] = []
        self._touching: dict[int, list[_Local]] = {bit: [] for bit in self._cell}
        tabulator = Tabulator(ground, {literal: self._bit[cell] for cell, literal in oracle.black.items()})
        wide = {}
        for key, literal in oracle.broken.items():
            if table := tabulator.table(literal):
                self._locals.append(local := _Local(switch_of(key), table))
                for bit in bits(table.cells):
                    self._touching[bit].append(local)
            else:
                wide[switch_of(key)] = True
        self._wide_rules = [switch for switch in wide if not switch.clue]
        self._rule_switches = [switch for switch in oracle.switches if not switch.clue]
        self._clue_switches: dict[Cell, list[Switch]] = {}
        for switch in oracle.switches:
            if switch.clue:
                self._clue_switches.setdefault(switch.clue, []).append(switch)
        self._anchors = oracle.solver.atoms("_anchor", 2)
        self._open = dict(targets)
        self._known = self._shaded = self._clock = 0
        self._assumed: list[engine.Literal] = []
        self._stirred = dict.fromkeys(self._locals)
        self._changed_at: dict[Cell, int] = dict.fromkeys(self._clue_switches, 0)
        self._failed_at: dict[object, int] = {}
        self._waiting: list[Deduction] = []
        self._latest: Cell = (1, 1)
        self._learn(start)

    def path(self) -> Iterator[Deduction]:
        while self._open:
            deduction = (
                self._from_one_table(of_clue=True)
                or self._from_one_table(of_clue=False)
                or self._left_over()
                or self._from_wide_rules()
                or self._from_tables(1)
                or self._from_tables(2)
                or self._from_clues_and_all_rules()
                or self._from_probes()
            )
            yield deduction
            self._learn(deduction.cells)

    def _learn(self, cells: Mapping[Cell, bool]) -> None:
        self._clock += 1
        self._assumed += self._oracle.colour(cells)
        for cell, shaded in cells.items():
            self._open.pop(cell, None)
            if shaded and not self._shaded and cell in self._anchors:
                self._oracle.solver.set_external(self._anchors[cell], True)
            self._known |= self._bit[cell]
            self._shaded |= self._bit[cell] if shaded else 0
            self._latest = cell
            for local in self._touching[self._bit[cell]]:
                bit = self._bit[cell]
                local.rows = [row for row in local.rows if bool(row & bit) == shaded]
                self._stirred[local] = None
            for near in around(cell, 2):
                if near in self._changed_at:
                    self._changed_at[near] = self._clock

    def _forced(self, cells: int, rows: Iterable[int]) -> dict[Cell, bool]:
        always, ever = cells, 0
        for row in rows:
            always &= row
            ever |= row
        return {self._cell[bit]: bool(always & bit) for bit in bits((always | cells & ~ever) & ~self._known)}

    def _from_one_table(self, of_clue: bool) -> Deduction | None:
        for local in reversed([local for local in self._stirred if bool(local.switch.clue) == of_clue]):
            del self._stirred[local]
            if forced := self._forced(local.cells, local.rows):
                return Deduction(forced, [local.switch])
        return None

    def _left_over(self) -> Deduction | None:
        while self._waiting:
            cells, reasons = self._waiting.pop()
            if still_open := {cell: shaded for cell, shaded in cells.items() if cell in self._open}:
                return Deduction(still_open, reasons)
        return None

    def _from_wide_rules(self) -> Deduction | None:
        """One rule about the whole grid, such as the wall's need to get out."""
        for switch in self._wide_rules:
            forced = self._follows([switch])
            self._waiting += [Deduction(group, [switch]) for group in _touching_groups(forced)]
        return self._left_over()

    def _follows(self, switches: Sequence[Switch]) -> dict[Cell, bool]:
        """The open cells that the switches force, if that is quick to tell."""
        fixed = [*self._assumed, *self._oracle.on(switches)]
        with suppress(engine.OverBudget):
            following = self._oracle.consequences("cautious", fixed, _SIMPLE_BUDGET)
            return {cell: shaded for cell, shaded in self._open.items() if cell in following}
        return {}

    def _from_tables(self, clue_count: int) -> Deduction | None:
        """One clue, or two whose rings overlap, with the small rules that lie within their rings."""
        clues = [local for local in self._locals if local.switch.clue and local.cells & ~self._known]
        clues.sort(key=lambda local: -self._changed_at[local.switch.clue or self._latest])
        for group in combinations(clues, clue_count):
            overlap = group[0].cells & group[-1].cells & ~self._known
            if overlap and self._is_worth_trying([local.switch.clue for local in group if local.switch.clue], group):
                cells, rows = group[0].cells, group[0].rows
                for other in group[1:]:
                    shared = cells & other.cells
                    rows = [one | two for one in rows for two in other.rows if not (one ^ two) & shared]
                    cells |= other.cells
                if deduction := self._with_small_rules(cells, rows, [local.switch for local in group]):
                    return deduction
                self._failed_at[group] = self._clock
        return None

    def _is_worth_trying(self, clues: Sequence[Cell], attempt: object = None) -> bool:
        """Only if the grid near one of the clues has changed since the same attempt failed."""
        return max(self._changed_at[clue] for clue in clues) > self._failed_at.get(attempt or clues, -1)

    def _with_small_rules(self, cells: int, rows: list[int], reasons: list[Switch]) -> Deduction | None:
        if forced := self._forced(cells, rows):
            return Deduction(forced, reasons)
        near = dict.fromkeys(local for bit in bits(cells & ~self._known) for local in self._touching[bit])
        for local in near:
            if not local.switch.clue and not local.cells & ~(cells | self._known):
                kept = [row for row in rows if (row | self._shaded) & local.cells in local.allowed]
                if len(kept) < len(rows):
                    rows, reasons = kept, [*reasons, local.switch]
                    if forced := self._forced(cells, rows):
                        return Deduction(forced, list(dict.fromkeys(reasons)))
        return None

    def _from_clues_and_all_rules(self) -> Deduction | None:
        unfinished = [clue for clue in self._clue_switches if any(near in self._open for near in around(clue, 1))]
        unfinished.sort(key=lambda clue: -self._changed_at[clue])
        pairs = (pair for pair in combinations(unfinished, 2) if distance(*pair) <= 3)
        for groups in ([()], [(clue,) for clue in unfinished], pairs):
            fresh = (clues for clues in groups if not clues or self._is_worth_trying(clues))
            for clues in islice(fresh, _GROUPS_TRIED):
                switches = [*(switch for clue in clues for switch in self._clue_switches[clue]), *self._rule_switches]
                if forced := self._follows(switches):
                    cell = min(forced, key=lambda cell: distance(cell, clues[0] if clues else self._latest))
                    return self._explained(cell, switches)
                self._failed_at[clues] = self._clock
        return None

    def _opposite(self, cell: Cell) -> list[engine.Literal]:
        return [*self._assumed, *self._oracle.colour({cell: not self._open[cell]})]

    def _explained(self, cell: Cell, switches: Sequence[Switch]) -> Deduction:
        """Cite no more than is needed, dropping far clues first, and take every cell that follows from it."""
        ordered = sorted(switches, key=lambda switch: -distance(switch.clue, cell) if switch.clue else 0)
        reasons = self._oracle.minimal(self._oracle.switches, ordered, self._opposite(cell), _SIMPLE_BUDGET)
        forced = {cell: self._open[cell], **self._follows(reasons)}
        return Deduction(next(group for group in _touching_groups(forced) if cell in group), reasons)

    def _from_probes(self) -> Deduction:
        """Suppose the wrong colour for a cell, and see which clues object. A quick contradiction is best."""
        oracle = self._oracle
        everything = oracle.on(oracle.switches)
        cells = sorted(self._open, key=lambda cell: -sum(near not in self._open for near in around(cell, 1)))
        for budget in (1, 10, 100, None):
            cores = {}
            for cell in cells:
                with suppress(engine.OverBudget):
                    if not oracle.possible([*self._opposite(cell), *everything], budget):
                        cores[cell] = oracle.core(oracle.switches, oracle.switches)
                if len(cores) >= (4 * _PROBES_COMPARED if budget else 1):
                    break
            if cores:
                break
        best = sorted(cores, key=lambda cell: len(cores[cell]))[:_PROBES_COMPARED]
        deductions = [self._explained(cell, cores[cell]) for cell in best]
        return min(deductions, key=lambda deduction: len({switch.clue for switch in deduction.reasons} - {None}))


def _touching_groups(cells: Mapping[Cell, bool]) -> Iterator[dict[Cell, bool]]:
    left = dict(cells)
    while left:
        group = [left.popitem()]
        for cell, _ in group:
            group += [(near, left.pop(near)) for near in around(cell, 1) if near in left]
        yield dict(group)
