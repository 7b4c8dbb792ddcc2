"""Truth tables of the ground constraints that look at only a few cells, such as a clue or a 2x2 block.

They are read off the ground program, so they hold for any rule file, and most hints need no search.
A set of cells is the bits of an integer.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from typing import NamedTuple

from ..solver.engine import GroundRule, Literal

_MOST_CELLS = 9
_DEEPEST = 14


class Table(NamedTuple):
    cells: int
    rows: list[int]
    """The shaded cells of each shading that obeys the constraint."""


def bits(cells: int) -> Iterator[int]:
    while cells:
        lowest = cells & -cells
        yield lowest
        cells ^= lowest


@cache
def _columns(width: int) -> list[int]:
    """For each of so many variables, the set of assignments in which it is true."""
    return [sum(1 << row for row in range(1 << width) if row >> index & 1) for index in range(width)]


class Tabulator:
    def __init__(self, rules: Sequence[GroundRule], cell_bits: Mapping[Literal, int]) -> None:
        self._cell_bits = cell_bits
        self._bodies: dict[Literal, list[Sequence[Literal] | None]] = {}
        for rule in rules:
            for head in rule.heads:
                self._bodies.setdefault(head, []).append(rule.body)
        self._support: dict[Literal, int | None] = dict(cell_bits)

    def table(self, violation: Literal) -> Table | None:
        """None unless the atom is a plain function of a few cells."""
        cells = self._cells_under(violation, 0)
        if cells is None:
            return None
        members = list(bits(cells))
        columns = dict(zip(members, _columns(len(members)), strict=True))
        truth = self._truth(violation, columns, (1 << (1 << len(members))) - 1, {})
        shadings = [0]
        for member in members:
            shadings += [shading | member for shading in shadings]
        return Table(cells, [shading for row, shading in enumerate(shadings) if not truth >> row & 1])

    def _cells_under(self, atom: Literal, depth: int) -> int | None:
        if atom not in self._support:
            # Meeting the atom again on the way down means recursion, which has no table.
            self._support[atom] = None
            cells = 0
            for body in self._bodies.get(atom, [None]) if depth < _DEEPEST else [None]:
                if body is None:
                    return None
                for literal in body:
                    below = self._cells_under(abs(literal), depth + 1)
                    if below is None:
                        return None
                    cells |= below
                if cells.bit_count() > _MOST_CELLS:
                    return None
            self._support[atom] = cells
        return self._support[atom]

    def _truth(self, atom: Literal, columns: dict[int, int], every_row: int, known: dict[Literal, int]) -> int:
        if atom in self._cell_bits:
            return columns[self._cell_bits[atom]]
        truth = 0
        for body in self._bodies[atom]:
            holds = every_row
            for literal in body or ():
                if literal not in known:
                    value = self._truth(abs(literal), columns, every_row, known)
                    known[abs(literal)], known[-abs(literal)] = value, every_row ^ value
                holds &= known[literal]
            truth |= holds
        return truth
