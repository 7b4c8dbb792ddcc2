"""Finds the rules that say "these are connected", such as the wall's, by their shape in the ground program.

They spread an atom from some starts along steps that go both ways, and forbid a member that it does not reach.
A diagram for that would be huge, but the frontier can follow it.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import suppress
from functools import cache
from typing import NamedTuple

from ...solver.engine import OverBudget, Solver
from ...solver.ground.program import Literal

_BUDGET = 5000
_Body = frozenset[Literal]


class Area(NamedTuple):
    """A graph. The points whose literals hold are connected, or there are none."""

    members: list[Literal]
    links: list[tuple[int, int]]
    deciding: dict[Literal, list[Literal]]
    """For a point that stands for a step: what decides whether the step is open, apart from its ends."""
    violations: list[Literal]
    """Those that it takes the place of."""
    demands: list[Literal]
    """Violations that come with it."""


class _Spread(NamedTuple):
    """By the atom that says that a point is reached."""

    members: dict[Literal, Literal]
    starts: dict[Literal, list[_Body]]
    steps: dict[tuple[Literal, Literal], set[_Body]]


class AreaFinder:
    def __init__(self, solver: Solver, parts: Iterable[Literal]) -> None:
        self._solver, self._ground, self._parts = solver, solver.ground, set(parts)
        self._always = solver.derived([[]])
        self._ground.finish()
        self.simplest = cache(self._simplest)

    def _simplest(self, literal: Literal) -> Literal:
        """One literal for several that plainly mean the same."""
        ground, seen = self._ground, set[Literal]()
        while (atom := abs(literal)) not in self._parts and atom not in seen:
            seen.add(atom)
            if ground.is_fact(atom) or atom not in ground.defining:
                return self._always if (atom in ground.defining) == (literal > 0) else -self._always
            if not (source := ground.copied_by(atom)) or source == atom:
                twins = (other for other in self._implying(atom) if other > 0 and atom in self._implying(other))
                source = min([atom, *twins])
            literal = source if literal > 0 else -source
        return literal

    def _implying(self, atom: Literal) -> list[Literal]:
        return [rule.body[0] for rule in self._ground.rules_for(atom) if rule.is_copy]

    def areas(
        self, groups: Sequence[list[Literal]], violations: Collection[Literal], counted: Collection[Literal]
    ) -> Iterator[Area]:
        loop_of = {atom: number for number, group in enumerate(groups) if len(group) > 1 for atom in group}
        readers = defaultdict[int, dict[Literal, None]](dict)
        for number, group in enumerate(groups):
            for atom in group:
                for other in self._ground.read_by([atom]):
                    if loop_of.get(other, number) != number:
                        readers[loop_of[other]][atom] = None
        for number, reading in readers.items():
            nodes = set(groups[number])
            is_private = nodes.isdisjoint(counted) and all(atom in violations for atom in reading)
            if is_private and (spread := self._spread(nodes, reading)) and _is_one_area(spread, self._always):
                yield self._area(spread, list(reading))

    def _body(self, literals: Iterable[Literal]) -> _Body:
        return frozenset(map(self.simplest, literals)) - {self._always}

    def _spread(self, nodes: set[Literal], violations: Iterable[Literal]) -> _Spread | None:
        """None unless each rule is a start or a step, and each violation says that one member is not reached."""
        spread = _Spread({}, defaultdict(list), defaultdict(set))
        for rule in (rule for atom in violations for rule in self._ground.rules_for(atom)):
            missed = [literal for literal in rule.body if abs(literal) in nodes]
            member, *more = self._body(x for x in rule.body if x not in missed) or [self._always]
            is_part = member == self._always or abs(member) in self._parts
            if rule.weights is not None or len(missed) != 1 or missed[0] > 0 or more or not is_part:
                return None
            if spread.members.setdefault(-missed[0], member) != member:
                return None
        for node in sorted(nodes):
            for rule in self._ground.rules_for(node):
                sources = [literal for literal in rule.body if abs(literal) in nodes]
                if rule.chooses or rule.weights is not None or len(sources) > 1 or min(sources, default=1) < 0:
                    return None
                body = self._body(x for x in rule.body if x not in sources)
                if not sources:
                    spread.starts[node].append(body)
                elif sources[0] != node:
                    spread.steps[sources[0], node].add(body)
        return spread if spread.members.keys() == nodes else None

    def _area(self, spread: _Spread, violations: list[Literal]) -> Area:
        solver, point_of = self._solver, {node: point for point, node in enumerate(spread.members)}
        area = Area(list(spread.members.values()), [], {}, violations, [])

        def join(one: int, other: int, bodies: Collection[_Body]) -> None:
            ends = {area.members[one], area.members[other]}
            if any(body <= ends for body in bodies):
                area.links.append((one, other))
            else:
                area.members.append(step := solver.derived(sorted(sorted(body | ends) for body in bodies)))
                area.deciding[step] = [abs(literal) for body in bodies for literal in body - ends]
                area.links.extend([(one, len(area.members) - 1), (other, len(area.members) - 1)])

        for (source, target), bodies in spread.steps.items():
            if source < target:
                join(point_of[source], point_of[target], bodies)
        starting = {node: [[*body, spread.members[node]] for body in bodies] for node, bodies in spread.starts.items()}
        if self._is_one_at_most(starts := [solver.derived(bodies) for bodies in starting.values()]):
            has_member = solver.derived([member] for member in spread.members.values())
            area.demands.append(solver.derived([[has_member, *(-start for start in starts)]]))
        else:
            # To be reached from any of several starts is to be connected with a point that lies beside them all.
            area.members.append(self._always)
            root = len(area.members) - 1
            for node, start_bodies in spread.starts.items():
                join(root, point_of[node], start_bodies)
        return area

    def _is_one_at_most(self, literals: Sequence[Literal]) -> bool:
        with suppress(OverBudget):
            return not list(self._solver.models(1, [self._solver.derived([literals], 2)], _BUDGET))
        return False


def _is_one_area(spread: _Spread, always: Literal) -> bool:
    """Whether each step goes both ways, and no way leads through a point that is no member."""
    members, is_entered, is_left = spread.members, set[Literal](), set[Literal]()
    for node, bodies in spread.starts.items():
        is_entered.update(node for body in bodies if members[node] not in body)
    for (source, target), steps in spread.steps.items():
        ends = {members[source], members[target]}
        if {body - ends for body in steps} != {body - ends for body in spread.steps.get((target, source), ())}:
            return False
        is_left.update(source for body in steps if members[source] not in body)
        is_entered.update(target for body in steps if members[target] not in body)
    return all(members[node] == always for node in is_entered & is_left)
