"""Truth tables of the ground constraints that look at only a few cells, such as a clue or a 2x2 block.

They are read off the ground program, so they hold for any rule file, and most hints need no search.
A set of cells and marks is the bits of an integer.
"""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from typing import NamedTuple

from ...model.items import Item
from .program import GroundProgram, GroundRule, Literal

_MOST_PARTS = 9
_DEEPEST = 60


class Table(NamedTuple):
    parts: int
    rows: list[int]
    """The true parts of each answer that obeys the constraint."""
    clues: frozenset[Item]
    """It holds for as long as these stand."""


class _Support(NamedTuple):
    parts: int = 0
    clues: frozenset[Item] = frozenset()


def bits(parts: int) -> Iterator[int]:
    while parts:
        lowest = parts & -parts
        yield lowest
        parts ^= lowest


@cache
def columns(width: int) -> list[int]:
    """For each of so many variables, the set of assignments in which it is true."""
    return [sum(1 << row for row in range(1 << width) if row >> index & 1) for index in range(width)]


class Tabulator:
    def __init__(
        self, ground: GroundProgram, part_bits: Mapping[Literal, int], standing: Mapping[Literal, Item]
    ) -> None:
        """`standing` has the atoms that say that a clue is there. They count as true."""
        self._ground, self._part_bits, self._standing = ground, part_bits, standing
        self._support: dict[Literal, _Support | None] = {atom: _Support(bit) for atom, bit in part_bits.items()}
        self._support |= {atom: _Support(0, frozenset([item])) for atom, item in standing.items()}

    def table(self, violation: Literal) -> Table | None:
        """None unless the atom is a plain function of a few parts."""
        if (support := self._under(violation, 0)) is None:
            return None
        members = list(bits(support.parts))
        truth = self.truth(violation, members)
        answers = [0]
        for member in members:
            answers += [answer | member for answer in answers]
        return Table(support.parts, [a for row, a in enumerate(answers) if not truth >> row & 1], support.clues)

    def truth(self, atom: Literal, members: Sequence[int]) -> int:
        """A bit for each assignment to these parts, of which the atom must be a plain function."""
        by_member = dict(zip(members, columns(len(members)), strict=True))
        return self._truth(atom, by_member, (1 << (1 << len(members))) - 1, {})

    def _under(self, atom: Literal, depth: int) -> _Support | None:
        if atom not in self._support:
            # Meeting the atom again on the way down means recursion, which has no table.
            self._support[atom] = None
            # An atom without a rule may be an external that is set later.
            if depth > _DEEPEST or atom not in self._ground.defining:
                return None
            parts, clues = _Support()
            for rule in self._ground.rules_for(atom):
                if rule.chooses:
                    return None
                for literal in rule.body:
                    if (below := self._under(abs(literal), depth + 1)) is None:
                        return None
                    parts, clues = parts | below.parts, clues | below.clues
                if parts.bit_count() > _MOST_PARTS:
                    return None
            self._support[atom] = _Support(parts, clues)
        return self._support[atom]

    def _truth(self, atom: Literal, columns: dict[int, int], every_row: int, known: dict[Literal, int]) -> int:
        if atom in self._part_bits:
            return columns[self._part_bits[atom]]
        if atom in self._standing:
            return every_row
        truth = 0
        for rule in self._ground.rules_for(atom):
            holds = every_row
            for literal in rule.body:
                if literal not in known:
                    value = self._truth(abs(literal), columns, every_row, known)
                    known[abs(literal)], known[-abs(literal)] = value, every_row ^ value
                holds &= known[literal]
            truth |= holds if rule.weights is None else _reaching(rule, known, every_row)
        return truth


def _reaching(rule: GroundRule, known: Mapping[Literal, int], every_row: int) -> int:
    """The assignments in which the weights of the true literals reach the rule's bound."""
    rows_by_sum = {0: every_row}
    for literal, weight in zip(rule.body, rule.weights or (), strict=True):
        before, rows_by_sum = rows_by_sum, {}
        for total, rows in before.items():
            for new_total, new_rows in ((total + weight, rows & known[literal]), (total, rows & known[-literal])):
                if new_rows:
                    rows_by_sum[new_total] = rows_by_sum.get(new_total, 0) | new_rows
    return sum(rows for total, rows in rows_by_sum.items() if total >= rule.bound)
