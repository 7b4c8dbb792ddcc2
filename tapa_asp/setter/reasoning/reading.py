"""Reads the network of a puzzle off its ground program. Nothing here knows a variant."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Sequence

from ...model.items import Item
from ...rules.properties import Property
from ...solver.areas import Area, AreaFinder
from ...solver.ground.program import DONE, Literal
from ...solver.problem import Problem
from ..rule_switches import CITABLE, SwitchedRules
from .area_graph import Point
from .circuit import NEVER, Circuit, Signal, as_gate
from .clue_tables import ClueTabulator
from .connection import Connection
from .constraints import Constraint, Formula, Nogood, Reach, Source
from .literals import MOST_VARIABLES
from .network import Network

_WITH_CANDIDATES = CITABLE._replace(tools=(*CITABLE.tools, "candidates"), changes=("clue",))
# A deeper gate would pass Python's limit on recursion. Its constraint is left to the search.
_MOST_DEPTH = 150
# This adds up the literals that the wide instances of one rule read. Beyond it, each step would take seconds.
_MOST_READ_BY_A_RULE = 1_000_000


def switched_rules(problem: Problem, candidates: Collection[Item] = ()) -> SwitchedRules:
    """Ground a puzzle so that its network can be read. Its givens need no rule, so it should have none."""
    options = _WITH_CANDIDATES if candidates else CITABLE
    return SwitchedRules(problem, options, candidates=candidates, records=True)


def read_network(problem: Problem, solver: SwitchedRules) -> Network:
    return _Reader(problem, solver).network()


class _Reader:
    def __init__(self, problem: Problem, solver: SwitchedRules) -> None:
        self._problem = problem
        self._solver = solver
        self._ground = solver.grounding.recorded
        self._atoms = solver.atoms_in_rules()
        self._variables = [variable for variable in solver.variables if variable in self._atoms]
        self._inputs = [*(self._atoms[variable] for variable in self._variables), *solver.placed.values()]
        self._circuit = Circuit(self._ground, self._inputs)
        self._sources: dict[Literal, Source] = {}
        """This has each violation that is not yet part of an area."""
        for arguments, violation in solver.broken.items():
            rule, _, instance = arguments
            self._sources[violation] = Source((rule,), solver.switch_of(arguments).clue, instance)

    def network(self) -> Network:
        solver = self._solver
        network = Network(self._problem.puzzle.board, solver.rules, self._variables, list(solver.placed))
        connections = self._take_out_areas()
        constraints: list[Constraint] = []
        for violation, source in self._sources.items():
            constraints += _constraints(source, self._circuit.signal(violation))
        # What defines a variable goes first, so that it gets the credit for what goes without saying.
        constraints[:0] = self._definitions()
        if len(self._circuit.atoms) > MOST_VARIABLES:
            return network

        of_no_clue = [constraint for constraint in constraints if not constraint.source.clue]
        for constraint in _affordable(of_no_clue):
            network.add(constraint)
        for connection in connections:
            network.add(connection)
            for way_out in connection.ways_out():
                network.add(way_out)
        tabulator = ClueTabulator(network)
        for constraint in constraints:
            if constraint.source.clue:
                for part in tabulator.tabulated(constraint):
                    network.add(part)
        return network

    def _definitions(self) -> Iterator[Constraint]:
        """Yield what ties each variable to the rules that derive or choose it."""
        placed = set(self._solver.placed.values())
        # The list grows during the loop, as these rules read further helpers.
        for atom in self._circuit.atoms:
            if atom not in placed:
                for fault in self._circuit.faults_of(atom):
                    yield from _constraints(Source(), fault)

    # Connected areas.

    def _take_out_areas(self) -> list[Connection]:
        reaching = self._solver.grounding.atoms("wall_reaches", 2)
        # Clues or holes may cut a wall's loop into several, which still have only one start between them.
        walls = defaultdict[int, list[Literal]](list)
        for (_, col), atom in reaching.items():
            walls[col // (self._problem.puzzle.board.grid_cols + 1)].append(atom)
        components = list(walls.values())
        visited = dict.fromkeys([*self._inputs, *reaching.values()], DONE)
        for violation in filter(self._may_be_of_an_area, self._sources):
            components += self._ground.components_under(violation, visited)

        has_one_start = self._problem.may_assume(Property.UNEDITED)
        finder = AreaFinder(self._solver.grounding, self._inputs, reaching.values() if has_one_start else ())
        areas = list(finder.areas(components, self._sources.keys(), counted=()))
        self._ground.finish()
        connections = []
        for area in areas:
            rules = self._sources[area.replaced_violations[0]].rules
            # An area that several rules share could not say which of them it cites.
            if all(self._sources[violation].rules == rules for violation in area.replaced_violations):
                connections.append(Connection(Source(rules), self._points(area)))
                for violation in area.replaced_violations:
                    del self._sources[violation]
        return connections

    def _may_be_of_an_area(self, violation: Literal) -> bool:
        """An area's violations say that a member is not reached. To look under all others would take long."""
        bodies = (rule.body for rule in self._ground.rules_for(violation))
        return not self._sources[violation].clue and any(min(body, default=0) < 0 for body in bodies)

    def _points(self, area: Area) -> list[Point]:
        """Return the points of an area. A move that takes more than one literal to open counts as always open."""
        neighbours = defaultdict[int, list[int]](list)
        for one, other in area.edges:
            neighbours[one].append(other)
            neighbours[other].append(one)
        points = {}
        for number, member in enumerate(area.members):
            if member not in area.deciding:
                signal = self._circuit.signal(member)
                if signal != NEVER:
                    points[number] = Point(signal if isinstance(signal, int) else 0, neighbours[number])
                continue
            one, other = neighbours[number]
            if link := self._link(member, {area.members[one], area.members[other]}):
                points[number] = Point(link, neighbours[number], is_link=True)
            else:
                neighbours[one].append(other)
                neighbours[other].append(one)
        new_number = {number: index for index, number in enumerate(points)}
        return [
            point._replace(neighbours=[new_number[other] for other in point.neighbours if other in new_number])
            for point in points.values()
        ]

    def _link(self, is_open: Literal, ends: set[Literal]) -> int:
        """Return the one literal that opens a move between these ends, or else 0."""
        conditions = {one for rule in self._ground.rules_for(is_open) for one in rule.body} - ends
        if len(conditions) != 1:
            return 0
        signal = self._circuit.signal(conditions.pop())
        return signal if isinstance(signal, int) else 0


def _affordable(constraints: Sequence[Constraint]) -> list[Constraint]:
    """Leave out the rules whose instances together read too much. What follows from them is left to the search."""
    read_by_rule = Counter[tuple[int, ...]]()
    for constraint in constraints:
        if constraint.reach == Reach.WIDE and constraint.source.rules:
            read_by_rule[constraint.source.rules] += constraint.wakers.bit_count()
    return [one for one in constraints if read_by_rule[one.source.rules] <= _MOST_READ_BY_A_RULE]


def _constraints(source: Source, violation: Signal) -> Iterator[Constraint]:
    """Yield the constraint that forbids a signal, unless there is no need or no way."""
    if violation == NEVER:
        return
    gate = as_gate(violation)
    if gate.is_conjunction:
        yield Nogood(source, gate.literals)
    elif gate.depth <= _MOST_DEPTH:
        yield Formula(source, gate)
