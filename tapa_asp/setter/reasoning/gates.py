"""Evaluates the atoms of a ground program in many scenarios at once.

An atom is a gate, which is true if enough of its inputs are. A scenario is some knowledge of the variables. A vector
has one bit for each scenario, so an `and` of two vectors serves all scenarios together. A gate's value is two vectors:
the scenarios in which it is surely true, and those in which it is surely false.

There are two kinds of scenarios. `OneMore` adds one literal to what is known, which is enough for counting and
reaching. `Combinations` is a truth table, which is exact but suits only a few variables.
"""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache, reduce
from operator import and_
from typing import Any, Generic, NamedTuple, TypeVar

from .literals import Literals, both, opposite, positions, union

T = TypeVar("T")

Vector = int
Value = tuple[Vector, Vector]
Term = tuple[Vector, int]
"""In these scenarios, so much weight is added to a sum."""

EVERY: Vector = -1
TRUE: Value = (EVERY, 0)
FALSE: Value = (0, EVERY)

# A node forgets its values when it has so many, which bounds the memory.
_MOST_REMEMBERED = 256


class Node(Generic[T]):
    """Something that can be evaluated in scenarios."""

    __slots__ = ("depth", "is_conjunction", "is_quick", "lowers", "raises", "remembered", "scope")

    def __init__(self, raises: Literals, lowers: Literals, depth: int, is_quick: bool = False) -> None:
        self.raises = raises
        """These literals can help to make it true."""
        self.lowers = lowers
        """These literals can help to make it false."""
        self.scope = raises | lowers
        self.depth = depth
        self.is_conjunction = False
        """It only says that all the literals which raise it hold, and it does not count them."""
        self.is_quick = is_quick
        """To evaluate it takes no longer than to look its value up."""
        self.remembered: dict[Literals, T] = {}

    @property
    def read(self) -> list[Node[Any]]:
        """These are the nodes on whose values it rests."""
        raise NotImplementedError

    def evaluate(self, scenarios: Scenarios) -> T:
        raise NotImplementedError


class Input(NamedTuple):
    node: Node[Value]
    negated: bool = False
    weight: int = 1


class Gate(Node[Value]):
    """It is true if its true literals and the weights of its true inputs add up to its bound."""

    __slots__ = ("bound", "counts", "inputs", "literals", "opposites", "total")

    def __init__(self, bound: int, literals: Literals, inputs: Sequence[Input] = (), counts: bool = False) -> None:
        """A gate `counts` if it stands for an aggregate, and not for the body of a rule or a choice of rules."""
        self.bound = bound
        self.literals = literals
        self.opposites = opposite(literals)
        self.inputs = inputs
        self.counts = counts
        self.total = literals.bit_count()
        raises = literals
        lowers = self.opposites
        depth = 0
        for node, negated, weight in inputs:
            self.total += weight
            raises |= node.lowers if negated else node.raises
            lowers |= node.raises if negated else node.lowers
            if node.depth > depth:
                depth = node.depth
        super().__init__(raises, lowers, depth + 1, is_quick=bound == self.total and len(inputs) < 2)
        self.is_conjunction = bound == self.total and not inputs and not counts

    @property
    def read(self) -> list[Node[Any]]:
        return [one.node for one in self.inputs]

    def evaluate(self, scenarios: Scenarios) -> Value:
        if self.bound == self.total:
            return self._all_hold(scenarios)
        false_bound = self.total - self.bound + 1
        known = scenarios.known
        if (known & self.opposites).bit_count() >= false_bound:
            return FALSE
        if (known & self.literals).bit_count() >= self.bound:
            return TRUE
        scenarios.work += 2 + len(self.inputs)
        true_terms = scenarios.terms(self.literals) if self.literals else []
        false_terms = scenarios.terms(self.opposites) if self.literals else []
        for node, negated, weight in self.inputs:
            true, false = scenarios.value(node)
            if negated:
                true, false = false, true
            if false == EVERY and weight >= false_bound:
                return FALSE
            if true == EVERY and weight >= self.bound:
                return TRUE
            if true:
                true_terms.append((true, weight))
            if false:
                false_terms.append((false, weight))
        return _at_least(self.bound, true_terms), _at_least(false_bound, false_terms)

    def _all_hold(self, scenarios: Scenarios) -> Value:
        """Most gates need all their inputs, and so no sums."""
        if scenarios.known & self.opposites:
            return FALSE
        scenarios.work += 1 + len(self.inputs)
        true, false = scenarios.all_of(self.literals, self.opposites) if self.literals else TRUE
        for node, negated, _ in self.inputs:
            value = scenarios.value(node)
            true &= value[negated]
            false |= value[not negated]
            if false == EVERY:
                return FALSE
        return true, false


def _at_least(bound: int, terms: Sequence[Term]) -> Vector:
    """Return the scenarios in which the terms add up to the bound."""
    if bound == 1:
        return union(vector for vector, weight in terms if weight)
    unsure = []
    total = 0
    for term in terms:
        if term[0] == EVERY:
            bound -= term[1]
        elif term[0]:
            unsure.append(term)
            total += term[1]
    if bound <= 0:
        return EVERY
    if total < bound:
        return 0
    if total == bound:
        return reduce(and_, (vector for vector, weight in unsure if weight))

    # The scenarios are sorted by their sum so far. A sum is dropped once it reaches the bound, or no longer can.
    enough = 0
    by_sum = {0: EVERY}
    for vector, weight in unsure:
        total -= weight
        further: dict[int, Vector] = {}
        for so_far, scenarios in by_sum.items():
            raised = scenarios & vector
            if raised != scenarios and so_far + total >= bound:
                further[so_far] = further.get(so_far, 0) | scenarios ^ raised
            if raised:
                if so_far + weight >= bound:
                    enough |= raised
                else:
                    further[so_far + weight] = further.get(so_far + weight, 0) | raised
        by_sum = further
    return enough


class LoopRule(NamedTuple):
    """Derives an atom of a loop. The atoms go by their numbers within the loop."""

    head: int
    inner: Sequence[int]
    outer: Gate
    """This is the rest of the body."""


class Loop(Node[list[Value]]):
    """Atoms that rest on each other, such as the cells that can be reached from a start."""

    __slots__ = ("_any_body", "_readers", "_starts")

    def __init__(self, atom_count: int, rules: Sequence[LoopRule]) -> None:
        self._starts = [rule for rule in rules if not rule.inner]
        self._readers: list[list[LoopRule]] = [[] for _ in range(atom_count)]
        for rule in rules:
            for atom in rule.inner:
                self._readers[atom].append(rule)
        self._any_body = Gate(1, 0, [Input(rule.outer) for rule in rules])
        super().__init__(self._any_body.raises, self._any_body.lowers, self._any_body.depth)

    @property
    def read(self) -> list[Node[Any]]:
        return self._any_body.read

    def evaluate(self, scenarios: Scenarios) -> list[Value]:
        """Spread from the starts until nothing changes. What is then not even possible is false."""
        sure = [0] * len(self._readers)
        possible = [0] * len(self._readers)
        known = scenarios.known
        due = self._starts
        while due:
            scenarios.work += len(due)
            changed: dict[int, None] = {}
            for head, inner, outer in due:
                if outer.bound == outer.total and known & outer.opposites:
                    continue
                surely, impossibly = scenarios.value(outer)
                possibly = ~impossibly
                for atom in inner:
                    surely &= sure[atom]
                    possibly &= possible[atom]
                surely |= sure[head]
                possibly |= possible[head]
                if possibly != possible[head] or surely != sure[head]:
                    sure[head] = surely
                    possible[head] = possibly
                    changed[head] = None
            due = [rule for atom in changed for rule in self._readers[atom]]
        return [(true, ~maybe) for true, maybe in zip(sure, possible, strict=True)]


class LoopAtom(Node[Value]):
    __slots__ = ("_loop", "_number")

    def __init__(self, loop: Loop, number: int) -> None:
        self._loop = loop
        self._number = number
        super().__init__(loop.raises, loop.lowers, loop.depth + 1, is_quick=True)

    @property
    def read(self) -> list[Node[Any]]:
        return [self._loop]

    def evaluate(self, scenarios: Scenarios) -> Value:
        return scenarios.value(self._loop)[self._number]


class OneMore:
    """There is a scenario for each open literal, at that literal's own bit. In it, that literal is known too.

    All higher bits stand for what is known without more. So a vector is EVERY if that is enough.
    """

    def __init__(self, known: Literals) -> None:
        self.known = known
        self.work = 0
        """So many inputs and rules have been read."""
        self._open = ~both(known)
        self._values: dict[Node[Any], Any] = {}

    def terms(self, literals: Literals) -> list[Term]:
        # No scenario has two of the open literals, so together they weigh 1.
        return [(EVERY, (literals & self.known).bit_count()), (literals & self._open, 1)]

    def all_of(self, literals: Literals, opposites: Literals) -> Value:
        """Return where all these literals hold, and where one fails. None may be known to fail."""
        missing = literals & self._open
        if not missing:
            return TRUE
        return missing if missing.bit_count() == 1 else 0, opposites & self._open

    def value(self, node: Node[T]) -> T:
        # A node's own memory is slower to ask, since its keys are long.
        value: T | None = self._values.get(node)
        if value is not None:
            return value
        if node.is_quick:
            value = node.evaluate(self)
        else:
            key = self.known & node.scope
            value = node.remembered.get(key)
            if value is None:
                if len(node.remembered) >= _MOST_REMEMBERED:
                    node.remembered.clear()
                value = node.remembered[key] = node.evaluate(self)
        self._values[node] = value
        return value


class Combinations:
    """There is a scenario for each way to pick one value from each of some domains, beside what is known.

    A value is a set of literals. The domain of a single variable has its two literals as values.
    """

    def __init__(self, known: Literals, domains: Sequence[Sequence[Literals]]) -> None:
        self.known = known
        self.work = 0
        self._domains = domains
        self._values: dict[Node[Any], Any] = {}
        self.columns: dict[int, Vector] = {}
        """For the position of each open literal, this has the scenarios in which it holds."""
        sizes = tuple(len(domain) for domain in domains)
        self.all, picking = _picking(sizes)
        for domain, vectors in zip(domains, picking, strict=True):
            for value, vector in zip(domain, vectors, strict=True):
                for position in positions(value):
                    self.columns[position] = self.columns.get(position, 0) | vector

    def terms(self, literals: Literals) -> list[Term]:
        found = [(EVERY, (literals & self.known).bit_count())]
        found += [(self.columns.get(position, 0), 1) for position in positions(literals & ~self.known)]
        return found

    def all_of(self, literals: Literals, opposites: Literals) -> Value:
        true = EVERY
        false = 0
        for position in positions(literals & ~self.known):
            true &= self.columns.get(position, 0)
            false |= self.columns.get(position ^ 1, 0)
        return true, false

    def value(self, node: Node[T]) -> T:
        if node not in self._values:
            # What is known may settle a node by itself, and `OneMore` may have found that out.
            settled = node.remembered.get(self.known & node.scope)
            self._values[node] = settled if settled in (TRUE, FALSE) else node.evaluate(self)
        value: T = self._values[node]
        return value

    def literals_of(self, scenario: int) -> Literals:
        """Return what is picked in the scenario with this number."""
        picked = 0
        for domain in self._domains:
            scenario, index = divmod(scenario, len(domain))
            picked |= domain[index]
        return picked


Scenarios = OneMore | Combinations


@cache
def _picking(sizes: tuple[int, ...]) -> tuple[Vector, list[list[Vector]]]:
    """Return all scenarios for domains of these sizes, and for each value of each domain those that pick it."""
    count = 1
    picking: list[list[Vector]] = []
    for size in sizes:
        # The scenarios so far are repeated once for each value of this domain.
        shifts = [index * count for index in range(size)]
        picking = [[sum(vector << shift for shift in shifts) for vector in vectors] for vectors in picking]
        picking.append([((1 << count) - 1) << shift for shift in shifts])
        count *= size
    return (1 << count) - 1, picking
