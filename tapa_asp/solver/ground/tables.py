"""Makes truth tables of the ground constraints that look at only a few variables, such as a clue or a 2x2 block.

The tables are read off the ground program, so they hold for any rule file. With them, most hints need no search.

Integers serve as sets here, in two ways:

- A set of variables. The caller gives each cell or mark a bit of its own, and a set of them is the sum of their bits.
- A column of a truth table. A table of n variables has 2**n rows, and in row r the i-th variable is true if bit i of r
  is set. A column has bit r set if its formula is true in row r. With two variables, the column of the first is 0b1010
  and that of the second is 0b1100. Their conjunction is 0b1010 & 0b1100, so one operation evaluates all rows at once.
"""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from typing import NamedTuple

from ...model.items import Item
from .program import GroundProgram, GroundRule, Literal

# This is enough for a clue's cell and its ring. Each further variable would double the size of a table.
_MOST_VARIABLES = 9
# An atom that rests on a longer chain of rules gets no table, which keeps the recursion within Python's limit.
_MOST_DEPTH = 60


class Table(NamedTuple):
    """Lists the ways in which a few variables can obey one constraint."""

    variables: int
    """This is the set of the variables that the constraint reads."""
    rows: list[int]
    """For each assignment that obeys the constraint, this has the set of the variables that are true."""
    clues: frozenset[Item]
    """The table holds for as long as these clues are placed."""


class _Inputs(NamedTuple):
    """The set of variables and the clues that decide whether an atom holds."""

    variables: int
    clues: frozenset[Item]


def bits(members: int) -> Iterator[int]:
    """Yield each set bit as a number of its own, lowest first. For 0b110 these are 0b10 and 0b100."""
    while members:
        # In two's complement, a number and its negative share only their lowest set bit.
        lowest = members & -members
        yield lowest
        members -= lowest


@cache
def columns(width: int) -> list[int]:
    """Return the column of each variable in a truth table of so many variables."""
    found = []
    for index in range(width):
        true_rows = [row for row in range(2**width) if (row >> index) & 1]
        found.append(sum(1 << row for row in true_rows))
    return found


class Tabulator:
    """Works out the truth tables of the atoms of one ground program."""

    def __init__(
        self, ground: GroundProgram, variable_bits: Mapping[Literal, int], placed: Mapping[Literal, Item]
    ) -> None:
        """`variable_bits` has the bit of each variable's atom. The `placed` atoms place a clue, and count as true."""
        self._ground = ground
        self._variable_bits = variable_bits
        self._placed = placed
        self._inputs: dict[Literal, _Inputs | None] = {}
        for atom, bit in variable_bits.items():
            self._inputs[atom] = _Inputs(bit, frozenset())
        for atom, item in placed.items():
            self._inputs[atom] = _Inputs(0, frozenset([item]))

    def table(self, violation: Literal) -> Table | None:
        """Return the assignments under which this atom is false, or None unless a few variables decide it."""
        inputs = self._inputs_of(violation, depth=0)
        if inputs is None:
            return None
        variables = list(bits(inputs.variables))
        violated = self.truth(violation, variables)
        # Each variable doubles the list, so that entry r is the set of the variables that are true in row r.
        assignments = [0]
        for variable in variables:
            assignments += [assignment | variable for assignment in assignments]
        allowed = [assignment for row, assignment in enumerate(assignments) if not (violated >> row) & 1]
        return Table(inputs.variables, allowed, inputs.clues)

    def truth(self, atom: Literal, variables: Sequence[int]) -> int:
        """Return the column of an atom in the truth table of the variables with these bits. They must decide it."""
        variable_columns = dict(zip(variables, columns(len(variables)), strict=True))
        row_count = 1 << len(variables)
        every_row = (1 << row_count) - 1
        return self._column(atom, variable_columns, every_row, known={})

    def _inputs_of(self, atom: Literal, depth: int) -> _Inputs | None:
        """Return what decides an atom. Return None if it rests on a choice, on a loop or on too many variables."""
        if atom in self._inputs:
            return self._inputs[atom]
        # None stands until the end. So an atom that is met again on the way down, in a loop, gets no table.
        self._inputs[atom] = None
        # An atom without a rule may be an external that is set later.
        if depth > _MOST_DEPTH or atom not in self._ground.defining:
            return None
        variables = 0
        clues: frozenset[Item] = frozenset()
        for rule in self._ground.rules_for(atom):
            if rule.chooses:
                return None
            for literal in rule.body:
                below = self._inputs_of(abs(literal), depth + 1)
                if below is None:
                    return None
                variables |= below.variables
                clues |= below.clues
            if variables.bit_count() > _MOST_VARIABLES:
                return None
        self._inputs[atom] = _Inputs(variables, clues)
        return self._inputs[atom]

    def _column(
        self, atom: Literal, variable_columns: Mapping[int, int], every_row: int, known: dict[Literal, int]
    ) -> int:
        """Return the rows in which an atom holds. `known` keeps the columns of the literals that have been met."""
        if atom in self._variable_bits:
            return variable_columns[self._variable_bits[atom]]
        if atom in self._placed:
            return every_row
        derived = 0
        for rule in self._ground.rules_for(atom):
            all_hold = every_row
            for literal in rule.body:
                if literal not in known:
                    read = abs(literal)
                    known[read] = self._column(read, variable_columns, every_row, known)
                    known[-read] = every_row ^ known[read]
                all_hold &= known[literal]
            if rule.weights is None:
                derived |= all_hold
            else:
                derived |= _rows_reaching_bound(rule, known, every_row)
        return derived


def _rows_reaching_bound(rule: GroundRule, known: Mapping[Literal, int], every_row: int) -> int:
    """Return the rows in which the body of a weight rule holds. `known` has the columns of its literals."""
    assert rule.weights is not None
    # The rows are sorted by the weight of their true literals so far. Each literal splits each of those sets in two.
    rows_by_total = {0: every_row}
    for literal, weight in zip(rule.body, rule.weights, strict=True):
        split: dict[int, int] = {}
        for total, rows in rows_by_total.items():
            true_rows = rows & known[literal]
            false_rows = rows & known[-literal]
            if true_rows:
                split[total + weight] = split.get(total + weight, 0) | true_rows
            if false_rows:
                split[total] = split.get(total, 0) | false_rows
        rows_by_total = split
    # No row has two totals, so the sum is the union.
    return sum(rows for total, rows in rows_by_total.items() if total >= rule.bound)
