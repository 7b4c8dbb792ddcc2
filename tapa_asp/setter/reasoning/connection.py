"""What follows from a rule that some cells are connected, as the wall's cells are."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ...model.graphs import groups
from .constraints import BROKEN, Constraint, Reach, Source
from .literals import Literals, both, each, opposite, union


class Point(NamedTuple):
    """A cell of an area, a link between two of them, or the outside of the grid."""

    member: Literals
    """This literal puts the point in the area. With none, it is always in."""
    neighbours: list[int]
    is_link: bool = False
    """A link only has to be passed. Nothing says that it must be reached."""


class Connection(Constraint):
    """Looks at a whole area. It finds the points that the area must pass, and those that it cannot reach."""

    reach = Reach.WHOLE_AREA

    def __init__(self, source: Source, points: Sequence[Point]) -> None:
        self.points = points
        self.barring = [opposite(point.member) for point in points]
        """For each point, this has the literal that keeps it out of the area."""
        self.members = union(point.member for point in points if not point.is_link)
        self.fixed = [number for number, point in enumerate(points) if not point.member]
        """These points are always in the area."""
        scope = both(union(self.barring))
        super().__init__(source, scope, scope)
        self.cost = 1 + len(points) // 2
        self._point_at = {point.member.bit_length(): number for number, point in enumerate(points)}

    def ways_out(self) -> Iterator["WayOut"]:
        """Yield its quick parts."""
        return (WayOut(self, number) for number, point in enumerate(self.points) if point.member and not point.is_link)

    def look(self, known: Literals) -> Literals:
        """Walk the area depth first from a point that is in it.

        An open point must be passed if the walk finds a member beyond it, and no way from there to an earlier point.
        """
        if not known & self.members and not self.fixed:
            return 0
        start = self.fixed[0] if self.fixed else self._point_at[(known & self.members).bit_length()]
        points = self.points
        # A point's time is when the walk comes to it. A barred point gets one that is later than all.
        never = len(points) + 1
        time = [never if known & barring else 0 for barring in self.barring]
        earliest = time.copy()
        leads_to_member = [self._must_be_reached(point, known) for point in points]
        time[start] = earliest[start] = clock = 1
        passed = 0
        path = [(start, iter(points[start].neighbours))]
        while True:
            here, unvisited = path[-1]
            for other in unvisited:
                if not time[other]:
                    clock += 1
                    time[other] = earliest[other] = clock
                    path.append((other, iter(points[other].neighbours)))
                    break
                if time[other] < earliest[here]:
                    earliest[here] = time[other]
            else:
                path.pop()
                if not path:
                    break
                before = path[-1][0]
                if earliest[here] < earliest[before]:
                    earliest[before] = earliest[here]
                if leads_to_member[here]:
                    leads_to_member[before] = True
                    if earliest[here] >= time[before]:
                        passed |= points[before].member

        unreached = [number for number, point in enumerate(points) if not time[number] and not point.is_link]
        if any(leads_to_member[number] for number in unreached):
            return BROKEN
        follows = (passed | union(self.barring[number] for number in unreached)) & ~known
        return BROKEN if follows & opposite(follows) else follows

    def portions(self, decided: Literals) -> list[Literals]:
        """Each point that must be passed is a step of its own. All that are cut off make one more."""
        cut_off = decided & opposite(self.members)
        to_pass = each(decided ^ cut_off)
        return [*to_pass, cut_off] if cut_off else to_pass

    def shut_in(self, known: Literals) -> Literals:
        """Return the members in the smallest piece of an area that has fallen apart."""
        free = [number for number, barring in enumerate(self.barring) if not known & barring]
        pieces = []
        for piece in groups(free, lambda number: self.points[number].neighbours):
            members = union(self.points[number].member for number in piece) & self.members & known
            if members and not any(number in self.fixed for number in piece):
                pieces.append((len(piece), members))
        return min(pieces, default=(0, 0))[1]

    @staticmethod
    def _must_be_reached(point: Point, known: Literals) -> bool:
        return known & point.member == point.member and not point.is_link


class WayOut(Constraint):
    """Looks only at the group of one point, which needs a way out to the rest of its area."""

    def __init__(self, area: Connection, point: int) -> None:
        self._area = area
        self._point = point
        self._member = area.points[point].member
        wakers = self._member | union(area.barring[other] for other in area.points[point].neighbours)
        super().__init__(area.source, both(wakers), wakers)

    @property
    def whole(self) -> Constraint:
        return self._area

    def look(self, known: Literals) -> Literals:
        if not known & self._member:
            return 0
        found = self._group_and_exit(known)
        if found is None:
            return 0
        group, way_out = found
        area = self._area
        inside = union(area.points[number].member for number in group)
        if not area.fixed and not known & area.members & ~inside:
            return 0
        return way_out or BROKEN

    def premises(self, known: Literals) -> Literals:
        area = self._area
        found = self._group_and_exit(known)
        if found is None:
            return area.premises(known)
        inside = union(area.points[number].member for number in found[0])
        border = union(area.barring[other] for number in found[0] for other in area.points[number].neighbours)
        # Any member outside the group may be the one that it must join.
        return known & (inside | border | area.members)

    def _group_and_exit(self, known: Literals) -> tuple[list[int], Literals] | None:
        """Return the points of the group, and its only way out or 0. Return None if it has more ways than one."""
        points = self._area.points
        barring = self._area.barring
        group = [self._point]
        seen = {self._point}
        way_out = 0
        # The list grows during the loop, so it is also the queue.
        for here in group:
            for other in points[here].neighbours:
                if other in seen or known & barring[other]:
                    continue
                seen.add(other)
                member = points[other].member
                if known & member:
                    group.append(other)
                elif way_out or not member:
                    return None
                else:
                    way_out = member
        return group, way_out
