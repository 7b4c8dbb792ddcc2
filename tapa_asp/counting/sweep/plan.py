"""The steps of a sweep: its variables in a good order, and each connected area as points that hang on them."""

from collections.abc import Iterable, Mapping, Sequence
from functools import reduce
from operator import or_
from typing import NamedTuple

from ...model.board import Cell
from ...model.graphs import groups
from ...model.marks import Mark, Part, Signature, cells_of, location
from ...solver.ground.program import Literal
from ...solver.ground.tables import bits
from .areas import Area
from .constraints import Constraints, Demand
from .ordering import Ties, best_order

# A rule over more cells than this is a sum or the like, which no order makes narrow.
_NEARBY = 12


class TooWide(Exception):
    """The sweep would need more memory than it may have."""


View = Mapping[Part, Part]
"""For each open part that the rules read, the part that the sweep sets. The rules must hold in each view."""


class Point(NamedTuple):
    step: int
    when: bool | None
    """The value of that step's variable that puts it into the area. None for a piece that every solution has."""
    joins: Sequence[int]
    """The earlier points that it holds together with."""
    last: int
    """The last point that it holds together with, or itself."""


class Outline(NamedTuple):
    points: list[Point]
    loose_pieces: int
    """Fixed ones that nothing can join."""


class Weights(NamedTuple):
    """The number of atoms of a predicate."""

    base: int
    steps: list[tuple[int, int]]
    """What each step adds, if its variable is false and if it is true."""


class Plan:
    def __init__(self, constraints: Constraints, fixed: Mapping[Part, bool], views: Sequence[View] = ()) -> None:
        self.constraints, self.constants = constraints, constraints.constants(fixed)
        views = views or [{part: part for part in constraints.parts if part not in fixed}]
        self._parts = sorted({part for view in views for part in view.values()}, key=in_reading_order)
        bit = {part: 1 << index for index, part in enumerate(self._parts)}
        atoms = [{constraints.parts[read]: part for read, part in view.items()} for view in views]
        self._supports = [constraints.supports({atom: bit[part] for atom, part in x.items()}) for x in atoms]
        order, self.cost = best_order(self._ties())
        position = {cell: number for number, cell in enumerate(order)}
        ranked = sorted(self._parts, key=lambda x: (min(map(position.__getitem__, cells_of([x]))), isinstance(x, Mark)))
        self._rank = {part: number for number, part in enumerate(ranked)}
        watched = [(view, atom) for view in range(len(views)) for atom in constraints.watched]
        places = [(rank, -1, 0) for rank in range(len(ranked))]
        places += [(self._place(view, atom), view, atom) for view, atom in watched if atom not in self.constants]
        step_of = {place: step for step, place in enumerate(sorted(places))}
        self.length = len(places)
        self.parts = {part: step_of[rank, -1, 0] for part, rank in self._rank.items()}
        """The step that sets each, in their order."""
        self.steps = [{atom: self.parts[part] for atom, part in found.items()} for found in atoms]
        """For each view, the step of each open part and watched atom."""
        for (_, view, atom), step in step_of.items():
            if atom:
                self.steps[view][atom] = step
        self.outlines = [self._outline(area, steps) for steps in self.steps for area in constraints.areas]

    def _under(self, view: int, atoms: Iterable[Literal]) -> int:
        return reduce(or_, (self._supports[view][abs(atom)] for atom in atoms), 0)

    def _parts_in(self, support: int) -> list[Part]:
        return [self._parts[bit.bit_length() - 1] for bit in bits(support)]

    def _place(self, view: int, atom: Literal) -> int:
        """After the parts that decide it. So a link comes before the later of its cells, which keeps states few."""
        deciding = next((area.deciding[atom] for area in self.constraints.areas if atom in area.deciding), [atom])
        ranks = [[self._rank[part] for part in self._parts_in(self._under(view, x))] for x in ([atom], deciding)]
        return max([min(ranks[0]), *ranks[1]])

    def reach(self, view: int, demand: Demand) -> int:
        """The number of open parts that it rests on."""
        return self._under(view, demand.violations).bit_count()

    def _ties(self) -> Ties:
        tied, pieces = set[int](), list[set[Cell]]()
        for view in range(len(self._supports)):
            tied.update(self._under(view, demand.violations) for demand in self.constraints.demands)
            for area in self.constraints.areas:
                near, touching = self._open_graph(area)
                tied.update(self._under(view, (area.members[a], area.members[b])) for a in near for b in near[a])
                supports = (self._under(view, (area.members[point] for point in piece)) for piece in touching)
                pieces += [found for support in supports if (found := cells_of(self._parts_in(support)))]
        cells = (cells_of(self._parts_in(support)) for support in sorted(tied) if support.bit_count() <= 4 * _NEARBY)
        return Ties(sorted(cells_of(self._parts)), [group for group in cells if len(group) <= _NEARBY], pieces)

    def _open_graph(self, area: Area) -> tuple[dict[int, set[int]], list[set[int]]]:
        """The neighbours of each open point; and for each fixed piece, the open points that touch it."""
        values = [self.constants.get(abs(x)) == (x > 0) if abs(x) in self.constants else None for x in area.members]
        near: dict[int, set[int]] = {point: set() for point, value in enumerate(values) if value is not False}
        for one, other in area.links:
            if one in near and other in near:
                near[one].add(other)
                near[other].add(one)
        always = {point for point in near if values[point]}
        pieces = [{x for point in piece for x in near[point]} - always for piece in groups(always, near.__getitem__)]
        return {point: others - always for point, others in near.items() if point not in always}, pieces

    def _outline(self, area: Area, steps: Mapping[Literal, int]) -> Outline:
        near, pieces = self._open_graph(area)
        when: dict[int, tuple[int, bool | None]] = {x: (steps[abs(area.members[x])], area.members[x] > 0) for x in near}
        # A fixed piece gets a number below zero, and comes right before the first point that touches it.
        for number, piece in enumerate(filter(None, pieces), -len(pieces)):
            when[number], near[number] = (min(when[point][0] for point in piece), None), piece
            for point in piece:
                near[point].add(number)
        position = {point: number for number, point in enumerate(sorted(near, key=lambda x: (when[x][0], x)))}
        points = []
        for point, number in position.items():
            others = sorted(position[other] for other in near[point])
            points.append(Point(*when[point], [other for other in others if other < number], max([number, *others])))
        return Outline(points, pieces.count(set()))

    def weights(self, signature: Signature, factors: Sequence[int] = (1,)) -> Weights:
        """The sum over the views, each with its factor."""
        base, steps = 0, [[0, 0] for _ in range(self.length)]
        for step_of, factor in zip(self.steps, factors, strict=True):
            for literal in self.constraints.tallies[signature]:
                if abs(literal) in step_of:
                    steps[step_of[abs(literal)]][literal > 0] += factor
                else:
                    base += factor * (self.constants[abs(literal)] == (literal > 0))
        return Weights(base, [(if_false, if_true) for if_false, if_true in steps])


def in_reading_order(part: Part) -> tuple[Cell, str]:
    return location(part), part if isinstance(part, Mark) else ""
