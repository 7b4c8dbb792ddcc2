"""Reads the truth table of an atom off the ground program, such as that of a clue over the cells of its ring.

A table of n variables has 2**n rows, and in row r the i-th variable is true if bit i of r is set. A column is an
integer that has bit r set if its formula is true in row r. With two variables, the column of the first is 0b1010 and
that of the second is 0b1100. Their conjunction is 0b1010 & 0b1100, so one operation evaluates all rows at once.
"""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache

from .program import GroundProgram, GroundRule, Literal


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


def column_of(atom: Literal, ground: GroundProgram, variables: Sequence[Literal]) -> int:
    """Return the column of an atom in the truth table of these variables. They must decide it, with no loop."""
    every_row = (1 << 2 ** len(variables)) - 1
    known: dict[Literal, int] = {}
    for variable, column in zip(variables, columns(len(variables)), strict=True):
        known[variable] = column
        known[-variable] = every_row ^ column
    return _column(atom, ground, every_row, known)


def _column(atom: Literal, ground: GroundProgram, every_row: int, known: dict[Literal, int]) -> int:
    """Return the rows in which an atom holds. `known` keeps the columns of the literals that have been met."""
    derived = 0
    for rule in ground.rules_for(atom):
        all_hold = every_row
        for literal in rule.body:
            if literal not in known:
                read = abs(literal)
                known[read] = _column(read, ground, every_row, known)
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
