"""What follows from a rule that some cells are connected, as the wall's cells are."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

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
        self._obliging = [0 if point.is_link else point.member for point in points]
        """For each point, this has the literal under which it must be reached."""
        self.members = union(self._obliging)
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
        leads_to_member = [known & member for member in self._obliging]
        for number in self.fixed:
            leads_to_member[number] = True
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

        unreached = []
        if 0 in time:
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

    def narrowed(self, known: Literals, decided: Literals, given: Literals) -> Constraint:
        if decided != BROKEN and not decided & ~opposite(self.members):
            piece = [number for number, barring in enumerate(self.barring) if barring & decided]
            piece = self._piece_at(piece, known, set())
        else:
            piece = self._smallest_piece(known if decided == BROKEN else known | opposite(decided))
        return self.barrier(piece, known, decided, given) if piece else self

    def barrier(self, piece: Sequence[int], known: Literals, decided: Literals, given: Literals) -> "Barrier":
        """Return what shuts a piece in: the barred points round it, and a member on each side."""
        inside = 0
        border = 0
        for number in piece:
            inside |= self._obliging[number]
            for other in self.points[number].neighbours:
                border |= self.barring[other]
        premises = known & border
        for side in (inside, 0 if self.fixed else self.members & ~inside):
            members = side & given or side & known
            premises |= members & -members
        return Barrier(self, premises, decided)

    def shut_in(self, known: Literals) -> Literals:
        """Return the members in the smallest piece of an area that has fallen apart."""
        return known & union(self._obliging[number] for number in self._smallest_piece(known))

    def _smallest_piece(self, known: Literals) -> list[int]:
        """Return the smallest piece that has a member, and that is cut off from some other. Else return no points."""
        seen = set[int]()
        self._piece_at(self.fixed[:1], known, seen)
        pieces = []
        for number, member in enumerate(self._obliging):
            if known & member and number not in seen:
                pieces.append(self._piece_at([number], known, seen))
        return min(pieces, key=len) if len(pieces) + bool(self.fixed) > 1 else []

    def _piece_at(self, starts: Sequence[int], known: Literals, seen: set[int]) -> list[int]:
        """Return the points that can be reached from these, and add them to those `seen`."""
        piece = list(starts)
        seen.update(piece)
        # The list grows during the loop, so it is also the queue.
        for here in piece:
            for other in self.points[here].neighbours:
                if other not in seen and not known & self.barring[other]:
                    seen.add(other)
                    piece.append(other)
        return piece


class Barrier(Constraint):
    """Repeats one deduction about an area from just its premises, which is far quicker than a new look."""

    def __init__(self, area: Connection, premises: Literals, decided: Literals) -> None:
        super().__init__(area.source, both(premises), premises)
        self._area = area
        self._decided = decided

    @property
    def whole(self) -> Constraint:
        return self._area

    def look(self, known: Literals) -> Literals:
        if known & self.wakers != self.wakers:
            return 0
        if self._decided == BROKEN or known & opposite(self._decided):
            return BROKEN
        return self._decided & ~known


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
        return self._area.premises(known)

    def narrowed(self, known: Literals, decided: Literals, given: Literals) -> Constraint:
        found = self._group_and_exit(known)
        return self._area.barrier(found[0], known, decided, given) if found else self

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
