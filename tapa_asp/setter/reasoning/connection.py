"""What follows from a rule that some cells are connected, as the wall's cells are."""

from collections.abc import Iterator, Sequence

from .area_graph import AreaGraph, Point
from .constraints import BROKEN, Constraint, Reach, Source
from .groups import Groups
from .literals import Literals, both, each, opposite, union


class Connection(Constraint):
    """Looks at a whole area. It finds the points that the area must pass, and those that it cannot reach."""

    reach = Reach.WHOLE_AREA

    def __init__(self, source: Source, points: Sequence[Point]) -> None:
        self.graph = AreaGraph(points)
        self.members = self.graph.members
        self.barring = union(self.graph.barring)
        scope = both(self.barring)
        super().__init__(source, scope, scope)
        self.cost = 1 + len(points) // 2
        self._settled: Literals = 0
        self._contracted = self.graph
        self.groups = Groups(self.graph)

    def ways_out(self) -> Iterator["WayOut"]:
        """Yield its quick parts."""
        return (WayOut(self, number) for number, member in enumerate(self.graph.obliging) if member)

    def settle(self, known: Literals) -> None:
        if known & self.scope != self._settled:
            self._settled = known & self.scope
            self._contracted = self.graph.contracted(self._settled)

    def look(self, known: Literals) -> Literals:
        graph = self._contracted if known & self._settled == self._settled else self.graph
        return graph.consequences(known)

    def portions(self, decided: Literals) -> list[Literals]:
        """Each point that must be passed is a step of its own. All that are cut off make one more."""
        cut_off = decided & opposite(self.members)
        to_pass = each(decided ^ cut_off)
        return [*to_pass, cut_off] if cut_off else to_pass

    def narrowed(self, known: Literals, decided: Literals, given: Literals) -> Constraint:
        if decided != BROKEN and not decided & ~opposite(self.members):
            piece = [number for number, barring in enumerate(self.graph.barring) if barring & decided]
            piece = self.graph.piece_at(piece, known, set())
        else:
            piece = self._piece_shut_in(known, decided)
        if not piece:
            return self
        inside = union(self.graph.obliging[number] for number in piece)
        beside = {other for number in piece for other in self.graph.points[number].neighbours}
        border = union(self.graph.barring[number] for number in beside)
        return self.barrier(inside, border, known, decided, given)

    def barrier(
        self, inside: Literals, border: Literals, known: Literals, decided: Literals, given: Literals
    ) -> "Barrier":
        """Return what shuts some members in: the barred points of their border, and a member on each side."""
        premises = known & border
        for side in (inside, 0 if self.graph.fixed else self.members & ~inside):
            members = side & given or side & known
            premises |= members & -members
        return Barrier(self, premises, decided)

    def shut_in(self, known: Literals, decided: Literals) -> Literals:
        """Return the members of the smallest piece that is cut off, or that would be without the point decided."""
        return self.graph.members_in(self._piece_shut_in(known, decided), known)

    def _piece_shut_in(self, known: Literals, decided: Literals) -> list[int]:
        if decided == BROKEN:
            return self.graph.smallest_piece(known)
        return self.graph.smallest_piece_beside(known, decided)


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
        self._member = area.graph.points[point].member
        self._position = self._member.bit_length() - 1
        wakers = self._member | union(area.graph.barring[other] for other in area.graph.points[point].neighbours)
        super().__init__(area.source, both(wakers), wakers)

    @property
    def whole(self) -> Constraint:
        return self._area

    def look(self, known: Literals) -> Literals:
        if not known & self._member:
            return 0
        area = self._area
        group = area.groups.nearly_shut_in(self._position, known)
        if group is None:
            return 0
        must_get_out = area.graph.fixed or known & area.members & ~group.inside
        ways_out = area.groups.ways_out(group, known)
        # One variable opens two ways if it is needed true for one, and false for the other.
        if not must_get_out or ways_out.bit_count() > 1:
            return 0
        return ways_out or BROKEN

    def premises(self, known: Literals) -> Literals:
        return self._area.premises(known)

    def narrowed(self, known: Literals, decided: Literals, given: Literals) -> Constraint:
        area = self._area
        group = area.groups.nearly_shut_in(self._position, known)
        if group is None:
            return self
        return area.barrier(group.inside & area.members, group.around & area.barring, known, decided, given)
