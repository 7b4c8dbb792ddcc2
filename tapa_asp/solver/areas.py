"""The rules that say "these are connected", such as the wall's, which are known by their shape in the ground program.

Such rules spread an atom from some starts along moves that go both ways, and forbid a member that is not reached:

    reached(A) :- start(A).
    reached(B) :- reached(A), member(A), member(B), open(A,B).
    :- member(A), not reached(A).

The sweep and the reasoner treat such rules as one graph, which is far quicker than to follow them one by one.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from functools import cache
from typing import NamedTuple

from .ground.program import Literal
from .grounding import Grounding, OverBudget

# After so many conflicts, it is assumed that several starts can hold at once. That is always safe, but slower.
_BUDGET_FOR_ONE_START = 5000

_Body = frozenset[Literal]


class Area(NamedTuple):
    """A graph of numbered points. Those that are members must be connected, unless there are none."""

    members: list[Literal]
    """For each point, this has the literal that makes it a member."""
    edges: list[tuple[int, int]]
    deciding: dict[Literal, list[Literal]]
    """A move that is not always open is a point between its ends. This has the other atoms that decide on it."""
    replaced_violations: list[Literal]
    """The area takes the place of these."""
    new_violations: list[Literal]
    """These say what the replaced ones forbid besides a split area."""


class _Spread(NamedTuple):
    """The rules of a loop, sorted into starts and moves. A point goes by the atom that says that it is reached."""

    members: dict[Literal, Literal]
    starts: dict[Literal, list[_Body]]
    moves: dict[tuple[Literal, Literal], set[_Body]]


class AreaFinder:
    """Looks for areas in the program that a grounding has recorded, and adds the atoms that they need."""

    def __init__(self, grounding: Grounding, variables: Iterable[Literal], walls: Collection[Literal] = ()) -> None:
        """The `walls` are atoms whose loops are known to have just one start. Their areas get no new violations."""
        self._walls = frozenset(walls)
        self._grounding = grounding
        self._ground = grounding.recorded
        self._variables = set(variables)
        self._always = grounding.derived([[]])
        self._ground.finish()
        self.simplest = cache(self._simplest)

    def _simplest(self, literal: Literal) -> Literal:
        """Return one literal for all that plainly mean the same, such as `white(1,1)` and `not black(1,1)`."""
        seen = set[Literal]()
        atom = abs(literal)
        while atom not in self._variables and atom not in seen:
            seen.add(atom)
            if atom not in self._ground.defining:
                return _with_sign_of(literal, -self._always)
            if self._ground.is_fact(atom):
                return _with_sign_of(literal, self._always)
            literal = _with_sign_of(literal, self._source_of(atom))
            atom = abs(literal)
        return literal

    def _source_of(self, atom: Literal) -> Literal:
        """Return the literal that the atom copies, or else the lowest among it and those that copy it both ways."""
        source = self._ground.copied_by(atom)
        if source and source != atom:
            return source
        twins = [other for other in self._implying(atom) if other > 0 and atom in self._implying(other)]
        return min([atom, *twins])

    def _implying(self, atom: Literal) -> list[Literal]:
        """Return the literals from each of which alone the atom follows."""
        return [rule.body[0] for rule in self._ground.rules_for(atom) if rule.is_copy]

    def _simplified(self, literals: Iterable[Literal]) -> _Body:
        return frozenset(map(self.simplest, literals)) - {self._always}

    def areas(
        self, components: Sequence[list[Literal]], violations: Collection[Literal], counted: Collection[Literal]
    ) -> Iterator[Area]:
        """Yield an area for each loop that has the right shape, and whose atoms only violations read."""
        for number, readers in self._readers_of_loops(components).items():
            loop = set(components[number])
            if not loop.isdisjoint(counted) or not all(reader in violations for reader in readers):
                continue
            spread = self._spread(loop, readers)
            if spread and _goes_both_ways(spread) and _passes_only_members(spread, self._always):
                yield self._area(spread, readers)

    def _readers_of_loops(self, components: Sequence[list[Literal]]) -> dict[int, list[Literal]]:
        """Return, by the number of each component that is a loop, the atoms outside it that read it."""
        loop_of = {}
        for number, component in enumerate(components):
            if len(component) > 1:
                loop_of.update(dict.fromkeys(component, number))
        readers = defaultdict[int, list[Literal]](list)
        for number, component in enumerate(components):
            for atom in component:
                for read in self._ground.read_by([atom]):
                    if read in loop_of and loop_of[read] != number:
                        readers[loop_of[read]].append(atom)
        return {number: list(dict.fromkeys(atoms)) for number, atoms in readers.items()}

    def _spread(self, loop: set[Literal], violations: Iterable[Literal]) -> _Spread | None:
        """Sort the rules of the loop into starts and moves, or return None if one is neither."""
        members = self._members(loop, violations)
        if members is None or members.keys() != loop:
            return None
        spread = _Spread(members, defaultdict(list), defaultdict(set))
        for target in sorted(loop):
            for rule in self._ground.rules_for(target):
                sources = [literal for literal in rule.body if abs(literal) in loop]
                is_plain = not rule.chooses and rule.weights is None
                if not is_plain or len(sources) > 1 or any(source < 0 for source in sources):
                    return None
                body = self._simplified(literal for literal in rule.body if literal not in sources)
                if not sources:
                    spread.starts[target].append(body)
                elif sources[0] != target:
                    spread.moves[sources[0], target].add(body)
        return spread

    def _members(self, loop: set[Literal], violations: Iterable[Literal]) -> dict[Literal, Literal] | None:
        """Return what makes each point a member, or None unless each violation says that one member is not reached."""
        members: dict[Literal, Literal] = {}
        rules = [rule for violation in violations for rule in self._ground.rules_for(violation)]
        for rule in rules:
            in_loop = [literal for literal in rule.body if abs(literal) in loop]
            others = self._simplified(literal for literal in rule.body if literal not in in_loop)
            if rule.weights is not None or len(in_loop) != 1 or in_loop[0] > 0 or len(others) > 1:
                return None
            member = next(iter(others), self._always)
            if member != self._always and abs(member) not in self._variables:
                return None
            point = -in_loop[0]
            if point in members and members[point] != member:
                return None
            members[point] = member
        return members

    def _area(self, spread: _Spread, violations: list[Literal]) -> Area:
        area = Area(list(spread.members.values()), [], {}, violations, [])
        point_of = {atom: point for point, atom in enumerate(spread.members)}
        moves = {}
        for (source, target), bodies in spread.moves.items():
            if source < target:
                moves[point_of[source], point_of[target]] = bodies
        self._join(area, moves)
        if self._walls.issuperset(spread.members):
            return area

        starts = self._grounding.each_derived(
            [[*body, spread.members[atom]] for body in start_bodies] for atom, start_bodies in spread.starts.items()
        )
        if self._is_one_at_most(starts):
            # With one start, all members are reached if they are connected and the start is among them.
            has_member = self._grounding.derived([member] for member in spread.members.values())
            has_no_start = [-start for start in starts]
            area.new_violations.append(self._grounding.derived([[has_member, *has_no_start]]))
        else:
            # To be reached from any of several starts is to be connected with a point that lies beside them all.
            root = len(area.members)
            area.members.append(self._always)
            self._join(area, {(root, point_of[atom]): start_bodies for atom, start_bodies in spread.starts.items()})
        return area

    def _join(self, area: Area, moves: Mapping[tuple[int, int], Collection[_Body]]) -> None:
        """Join each pair of points by a move that is open if one of its bodies holds."""
        conditions = {}
        for (one, other), bodies in moves.items():
            ends = {area.members[one], area.members[other]}
            if any(body <= ends for body in bodies):
                area.edges.append((one, other))
            else:
                conditions[one, other] = sorted(sorted(body | ends) for body in bodies)
        if not conditions:
            return
        for (one, other), is_open in zip(conditions, self._grounding.each_derived(conditions.values()), strict=True):
            ends = {area.members[one], area.members[other]}
            between = len(area.members)
            area.members.append(is_open)
            area.deciding[is_open] = [abs(literal) for body in moves[one, other] for literal in body - ends]
            area.edges.append((one, between))
            area.edges.append((other, between))

    def _is_one_at_most(self, literals: Sequence[Literal]) -> bool:
        """Return whether no model has two of the literals. In doubt, return False."""
        two_hold = self._grounding.derived([literals], 2)
        try:
            return not list(self._grounding.models(1, [two_hold], _BUDGET_FOR_ONE_START))
        except OverBudget:
            return False


def _with_sign_of(literal: Literal, meaning: Literal) -> Literal:
    """Return what the literal means, given what its atom means."""
    return meaning if literal > 0 else -meaning


def _goes_both_ways(spread: _Spread) -> bool:
    """Return whether each move between two members is open under the same conditions as the move back."""
    for (source, target), bodies in spread.moves.items():
        ends = {spread.members[source], spread.members[target]}
        bodies_back = spread.moves.get((target, source), ())
        if {body - ends for body in bodies} != {body - ends for body in bodies_back}:
            return False
    return True


def _passes_only_members(spread: _Spread, always: Literal) -> bool:
    """Return whether no point can be both reached and left while it is no member."""
    members = spread.members
    reached_freely = set[Literal]()
    left_freely = set[Literal]()
    for point, start_bodies in spread.starts.items():
        if any(members[point] not in body for body in start_bodies):
            reached_freely.add(point)
    for (source, target), bodies in spread.moves.items():
        if any(members[source] not in body for body in bodies):
            left_freely.add(source)
        if any(members[target] not in body for body in bodies):
            reached_freely.add(target)
    return all(members[point] == always for point in reached_freely & left_freely)
