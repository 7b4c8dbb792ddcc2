"""Deductions from the truth tables of small constraints, without search."""

from collections.abc import Iterable, Mapping
from itertools import combinations
from typing import NamedTuple

from ...model.marks import Variable
from ...solver.ground.tables import Table, Tabulator, bits
from ..rule_switches import Switch, SwitchedRules


class Deduction(NamedTuple):
    parts: dict[Variable, bool]
    reasons: list[Switch]


class _Local:
    """A constraint with a table, and the rows of it that still fit the grid."""

    def __init__(self, reasons: list[Switch], table: Table) -> None:
        self.reasons, self.parts, self.rows = reasons, table.variables, table.rows
        self.has_clue = any(switch.clue for switch in reasons)
        self.allowed = frozenset(table.rows)
        self.changed_at = 0


class TableSteps:
    def __init__(self, solver: SwitchedRules, may_tabulate: bool) -> None:
        self._bit = {part: 1 << index for index, part in enumerate(solver.variables)}
        self._part = {bit: part for part, bit in self._bit.items()}
        self._locals: list[_Local] = []
        self._touching: dict[int, list[_Local]] = {bit: [] for bit in self._part}
        standing = {literal: item for item, literal in solver.placed.items()}
        part_bits = {literal: self._bit[part] for part, literal in solver.literals.items()}
        tabulator = Tabulator(solver.grounding.recorded, part_bits, standing)
        wide = {}
        for key, literal in solver.broken.items():
            switch, table = solver.switch_of(key), tabulator.table(literal) if may_tabulate else None
            if table and len({switch.clue, *table.clues} - {None}) <= 1:
                self._locals.append(local := _Local([switch, *(Switch(None, item) for item in table.clues)], table))
                for bit in bits(table.variables):
                    self._touching[bit].append(local)
            else:
                wide[switch] = True
        self.wide_rules = [switch for switch in wide if not switch.clue]
        self._known = self._true = self._clock = 0
        self._stirred = dict.fromkeys(self._locals)
        self._failed_at: dict[tuple[_Local, ...], int] = {}

    def learn(self, parts: Mapping[Variable, bool]) -> None:
        self._clock += 1
        for part, holds in parts.items():
            bit = self._bit.get(part, 0)
            self._known |= bit
            self._true |= bit if holds else 0
            for local in self._touching.get(bit, ()):
                local.rows = [row for row in local.rows if bool(row & bit) == holds]
                self._stirred[local] = None
                # Its neighbours may gain from this rule's fewer rows.
                for near in bits(local.parts if not local.has_clue else bit):
                    for other in self._touching[near]:
                        other.changed_at = self._clock

    def _forced(self, parts: int, rows: Iterable[int]) -> dict[Variable, bool]:
        always, ever = parts, 0
        for row in rows:
            always &= row
            ever |= row
        return {self._part[bit]: bool(always & bit) for bit in bits((always | parts & ~ever) & ~self._known)}

    def from_one(self, of_clue: bool) -> Deduction | None:
        for local in reversed([local for local in self._stirred if local.has_clue == of_clue]):
            del self._stirred[local]
            if forced := self._forced(local.parts, local.rows):
                return Deduction(forced, local.reasons)
        return None

    def from_clues(self, clue_count: int) -> Deduction | None:
        """One clue, or two whose rings overlap, with the small rules that lie within their rings."""
        clues = [local for local in self._locals if local.has_clue and local.parts & ~self._known]
        clues.sort(key=lambda local: -local.changed_at)
        for group in combinations(clues, clue_count):
            overlap = group[0].parts & group[-1].parts & ~self._known
            if overlap and max(local.changed_at for local in group) > self._failed_at.get(group, -1):
                parts, rows = group[0].parts, group[0].rows
                for other in group[1:]:
                    shared = parts & other.parts
                    rows = [one | two for one in rows for two in other.rows if not (one ^ two) & shared]
                    parts |= other.parts
                if deduction := self._with_small_rules(parts, rows, [s for local in group for s in local.reasons]):
                    return deduction
                self._failed_at[group] = self._clock
        return None

    def _with_small_rules(self, parts: int, rows: list[int], reasons: list[Switch]) -> Deduction | None:
        if forced := self._forced(parts, rows):
            return Deduction(forced, reasons)
        near = dict.fromkeys(local for bit in bits(parts & ~self._known) for local in self._touching[bit])
        for local in near:
            if not local.has_clue and not local.parts & ~(parts | self._known):
                kept = [row for row in rows if (row | self._true) & local.parts in local.allowed]
                if len(kept) < len(rows):
                    rows, reasons = kept, [*reasons, *local.reasons]
                    if forced := self._forced(parts, rows):
                        return Deduction(forced, list(dict.fromkeys(reasons)))
        return None
