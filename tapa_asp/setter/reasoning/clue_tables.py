"""Lists the ways to meet a clue, so that a step can say what they all agree on, and a case can try each."""

import re
from collections.abc import Iterator, Sequence
from math import prod
from typing import NamedTuple

from ...model.graphs import groups
from .circuit import all_of, as_gate, negated
from .constraints import BROKEN, Constraint, Formula, Nogood, Table
from .gates import Combinations, Gate, Input
from .literals import TRUE_LITERALS, Literals, both, each, opposite, positions, union
from .network import Network

_MOST_COMBINATIONS = 2**19
_MOST_WAYS = 4000
_MOST_TIED_VARIABLES = 12


class _Domain(NamedTuple):
    """The values that a few variables can have together, such as a cell and the letters that it may hold."""

    values: list[Literals]
    rules: tuple[int, ...]
    """These rules forbid the other combinations."""


class ClueTabulator:
    """Makes the tables of a network's clues. The network must have its other constraints already."""

    def __init__(self, network: Network) -> None:
        self._network = network
        self._cells = network.visible & ~both(network.absent_marks)
        self._domains: dict[tuple[Literals, Literals], _Domain] = {}

    def tabulated(self, constraint: Constraint) -> list[Constraint]:
        """Return the constraint of a clue as a table if it is small enough, or else as a few tables, or as it is."""
        if not isinstance(constraint, Formula | Nogood):
            return [constraint]
        violation = (
            constraint.violation if isinstance(constraint, Formula) else as_gate(all_of(each(constraint.wakers)))
        )
        if table := self._table(constraint, violation):
            return [table]
        tables = [self._table(constraint, part) for part in _parts(violation)]
        return [constraint, *(table for table in tables if table)]

    def _table(self, constraint: Constraint, violation: Gate) -> Table | None:
        network = self._network
        source = constraint.source
        guard = network.placed([source.clue]) if source.clue else 0
        scope = violation.scope & ~both(guard)
        if 2 ** (scope & self._cells & TRUE_LITERALS).bit_count() > _MOST_COMBINATIONS:
            return None
        domains = self._domains_of(scope, guard)
        if domains is None or prod(len(domain.values) for domain in domains) > _MOST_COMBINATIONS:
            return None
        combinations = Combinations(guard, [domain.values for domain in domains])
        allowed = combinations.all & ~combinations.value(violation)[0]
        if allowed.bit_count() > _MOST_WAYS:
            return None
        # The digits of the vector are its scenarios from last to first.
        numbers = (match.start() for match in re.finditer("1", f"{allowed:b}"[::-1]))
        ways = [combinations.literals_of(number) for number in numbers]
        rules = dict.fromkeys([*source.rules, *(rule for domain in domains for rule in domain.rules)])
        return Table(source._replace(rules=tuple(rules)), scope, ways, guard)

    def _domains_of(self, scope: Literals, guard: Literals) -> list[_Domain] | None:
        """Split the variables into domains. Return None if too many are tied together."""
        ties = self._ties(scope)
        tied_to = dict.fromkeys(positions(scope & TRUE_LITERALS), 0)
        for tie in ties:
            for true in positions(tie.scope & scope & TRUE_LITERALS):
                tied_to[true] |= tie.scope & scope & TRUE_LITERALS
        domains = []
        for group in groups(tied_to, lambda true: positions(tied_to[true])):
            if len(group) > _MOST_TIED_VARIABLES:
                return None
            variables = union(1 << true for true in group)
            domains.append(self._domain(variables, [tie for tie in ties if tie.scope & variables], guard))
        return domains

    def _ties(self, scope: Literals) -> list[Constraint]:
        """Return the constraints that go without saying: those about a single cell, or about a choice among helpers."""
        network = self._network
        near: dict[Constraint, None] = {}
        for position in positions(scope & ~self._cells & ~network.placing):
            for watchers in network.watchers:
                near.update(dict.fromkeys(watchers[position] if position < len(watchers) else ()))
        ties = []
        for constraint in near:
            cell_count = len(network.cells(constraint.scope))
            is_about_one_cell = cell_count == 1 and not constraint.scope & ~scope & ~network.placing
            is_choice = cell_count == 0 and isinstance(constraint, Formula)
            if not constraint.source.clue and (is_about_one_cell or is_choice):
                ties.append(constraint)
        return ties

    def _domain(self, variables: Literals, ties: Sequence[Constraint], guard: Literals) -> _Domain:
        guard &= union(tie.scope for tie in ties)
        if (variables, guard) not in self._domains:
            values = [0]
            for true in each(variables):
                longer = (value | one for value in values for one in (true, opposite(true)))
                values = [value for value in longer if all(tie.look(value | guard) != BROKEN for tie in ties)]
            rules = tuple(rule for tie in ties for rule in tie.source.rules)
            self._domains[variables, guard] = _Domain(values, rules)
        return self._domains[variables, guard]


def _parts(violation: Gate) -> Iterator[Gate]:
    """Yield a violation for each of the things that a clue asks at once, as one with two lists does."""
    if violation.bound != violation.total or len(violation.inputs) != 1:
        return
    met, is_negated, _ = violation.inputs[0]
    if is_negated and isinstance(met, Gate) and met.bound == met.total:
        by_scope: dict[Literals, list[Input]] = {}
        for part in met.inputs:
            by_scope.setdefault(part.node.scope, []).append(part)
        for parts in by_scope.values():
            yield as_gate(all_of([*each(violation.literals), negated(all_of(parts))]))
