"""What follows from a rule that some cells are connected, as the wall's cells are."""

from collections.abc import Iterator, Sequence

from .area_graph import AreaGraph, Point
from .constraints import BROKEN, Constraint, Reach, Source
from .literals import Literals, both, each, opposite, union


class Connection(Constraint):
    """Looks at a whole area. It finds the points that the area must pass, and those that it cannot reach."""

    reach = Reach.WHOLE_AREA

    def __init__(self, source: Source, points: Sequence[Point]) -> None:
        self.graph = AreaGraph(points)
        self.members = self.graph.members
        scope = both(union(self.graph.barring))
        super().__init__(source, scope, scope)
        self.cost = 1 + len(points) // 2
        self._settled: Literals = 0
        self._contracted = self.graph
        self._new_number = {number: number for number in range(len(points))}

    def ways_out(self) -> Iterator["WayOut"]:
        """Yield its quick parts."""
        return (WayOut(self, number) for number, member in enumerate(self.graph.obliging) if member)

    def settle(self, known: Literals) -> None:
        if known & self.scope != self._settled:
            self._settled = known & self.scope
            self._contracted, self._new_number = self.graph.contracted(self._settled)

    def look(self, known: Literals) -> Literals:
        graph = self._contracted if self._is_settled_in(known) else self.graph
        return graph.consequences(known)

    def look_at_group(self, point: int, known: Literals) -> Literals:
        """Return the only way out of a member's group, or BROKEN if it has none. Return 0 if it needs none."""
        graph = self.graph
        if self._is_settled_in(known):
            graph = self._contracted
            point = self._new_number[point]
        found = graph.group_and_exit(point, known) if graph.points[point].member else None
        if found is None:
            return 0
        group, way_out = found
        inside = union(graph.points[number].member for number in group)
        if not graph.fixed and not known & graph.members & ~inside:
            return 0
        return way_out or BROKEN

    def _is_settled_in(self, known: Literals) -> bool:
        return known & self._settled == self._settled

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
        return self.barrier(piece, known, decided, given) if piece else self

    def barrier(self, piece: Sequence[int], known: Literals, decided: Literals, given: Literals) -> "Barrier":
        """Return what shuts a piece in: the barred points round it, and a member on each side."""
        inside = 0
        border = 0
        for number in piece:
            inside |= self.graph.obliging[number]
            for other in self.graph.points[number].neighbours:
                border |= self.graph.barring[other]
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
        self._point = point
        self._member = area.graph.points[point].member
        wakers = self._member | union(area.graph.barring[other] for other in area.graph.points[point].neighbours)
        super().__init__(area.source, both(wakers), wakers)

    @property
    def whole(self) -> Constraint:
        return self._area

    def look(self, known: Literals) -> Literals:
        if not known & self._member:
            return 0
        return self._area.look_at_group(self._point, known)

    def premises(self, known: Literals) -> Literals:
        return self._area.premises(known)

    def narrowed(self, known: Literals, decided: Literals, given: Literals) -> Constraint:
        found = self._area.graph.group_and_exit(self._point, known)
        return self._area.barrier(found[0], known, decided, given) if found else self
