"""An area as the sweep meets it: point after point, with the members that every solution has shrunk to one point."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ...model.graphs import groups
from ...solver.areas import Area
from ...solver.ground.program import Literal


class OpenGraph(NamedTuple):
    """What is left of an area's graph once the constants are known. A fixed piece is a connected set of members."""

    neighbours: dict[int, set[int]]
    """For each point that is open, this has the open points beside it."""
    fixed_pieces: list[set[int]]
    """For each fixed piece, this has the open points that touch it."""


class Point(NamedTuple):
    """An open point of an area, or a whole fixed piece. Points are numbered in the order of the sweep."""

    step: int
    member_if: bool | None
    """The point is a member if its step takes this value. A fixed piece has None, since it always is."""
    earlier_neighbours: Sequence[int]
    needed_until: int
    """This is its last neighbour, or the point itself if that comes later."""


class AreaPlan(NamedTuple):
    """The points of an area in the order of the sweep."""

    points: list[Point]
    isolated_pieces: int
    """So many fixed pieces touch no open point, so that nothing can join them."""


def open_graph(area: Area, constants: Mapping[Literal, bool]) -> OpenGraph:
    neighbours: dict[int, set[int]] = {}
    fixed_members = set()
    for point, literal in enumerate(area.members):
        if abs(literal) not in constants:
            neighbours[point] = set()
        elif constants[abs(literal)] == (literal > 0):
            neighbours[point] = set()
            fixed_members.add(point)
    for one, other in area.edges:
        if one in neighbours and other in neighbours:
            neighbours[one].add(other)
            neighbours[other].add(one)

    fixed_pieces = []
    for piece in groups(fixed_members, neighbours.__getitem__):
        touching = {near for point in piece for near in neighbours[point]}
        fixed_pieces.append(touching - fixed_members)
    open_neighbours = {point: near - fixed_members for point, near in neighbours.items() if point not in fixed_members}
    return OpenGraph(open_neighbours, fixed_pieces)


def plan_area(area: Area, constants: Mapping[Literal, bool], steps: Mapping[Literal, int]) -> AreaPlan:
    """Put the points of the area in order, given the step that sets each open atom."""
    neighbours, fixed_pieces = open_graph(area, constants)
    step_of = {point: steps[abs(area.members[point])] for point in neighbours}
    member_if = {point: area.members[point] > 0 for point in neighbours}

    # A fixed piece comes right before the first point that touches it. Its number is below zero, so it sorts first.
    joinable_pieces = [touching for touching in fixed_pieces if touching]
    for piece, touching in enumerate(joinable_pieces, -len(joinable_pieces)):
        step_of[piece] = min(step_of[point] for point in touching)
        neighbours[piece] = touching
        for point in touching:
            neighbours[point].add(piece)

    in_order = sorted(neighbours, key=lambda point: (step_of[point], point))
    number_of = {point: number for number, point in enumerate(in_order)}
    points = []
    for number, point in enumerate(in_order):
        near = sorted(number_of[other] for other in neighbours[point])
        earlier = [other for other in near if other < number]
        points.append(Point(step_of[point], member_if.get(point), earlier, max([number, *near])))
    return AreaPlan(points, len(fixed_pieces) - len(joinable_pieces))
