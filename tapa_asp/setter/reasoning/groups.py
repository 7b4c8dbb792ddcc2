"""Keeps track of the groups of an area: the points that are known to be in it, and that hang together."""

from dataclasses import dataclass

from .area_graph import AreaGraph
from .literals import Literals, both, positions, union


@dataclass(slots=True, eq=False)
class Group:
    inside: Literals
    """These literals put its points in the area."""
    around: Literals
    """This has both literals of each point that lies beside one of them."""


class Groups:
    """Finds the groups that are nearly shut in. It goes by literals, so a whole group joins another at once."""

    def __init__(self, graph: AreaGraph) -> None:
        points = graph.points
        self._passable = union(point.member for point in points)
        beside_fixed = (other for number in graph.fixed for other in points[number].neighbours)
        self._beside_fixed = union(points[other].member for other in beside_fixed)
        self._singles: dict[int, Group] = {}
        """For the position of each literal that puts a point in the area, this has a group of that point alone."""
        for point in points:
            if point.member:
                position = point.member.bit_length() - 1
                around = both(union(points[other].member for other in point.neighbours))
                # Two links may be opened by the same literal.
                if position in self._singles:
                    around |= self._singles[position].around
                self._singles[position] = Group(point.member, around)
        self._settled: Literals = 0
        """The groups of these points have been joined."""
        self._joined: dict[int, Group] = {}
        self._start_anew()

    def _start_anew(self) -> None:
        self._settled = 0
        self._joined = {position: Group(one.inside, one.around) for position, one in self._singles.items()}

    def settle(self, known: Literals) -> None:
        """Join the groups for this knowledge, so that it need not be done again for any that includes it."""
        if known & self._settled != self._settled:
            self._start_anew()
        for position in positions(known & self._passable & ~self._settled):
            self._settled |= 1 << position
            for other in positions(self._singles[position].around & self._settled):
                self._join(self._joined[position], self._joined[other])

    def _join(self, one: Group, other: Group) -> None:
        if one is not other:
            smaller, larger = sorted((one, other), key=lambda group: group.inside.bit_count())
            larger.inside |= smaller.inside
            larger.around |= smaller.around
            self._joined.update(dict.fromkeys(positions(smaller.inside), larger))

    def nearly_shut_in(self, position: int, known: Literals) -> Group | None:
        """Return the group of a point, unless two or more of the points round it are open."""
        groups = self._joined if known & self._settled == self._settled else self._singles
        inside = groups[position].inside
        around = groups[position].around
        while True:
            decided = known & around
            open_count = around.bit_count() // 2 - decided.bit_count()
            if open_count > 1 or inside & self._beside_fixed:
                return None
            joining = decided & self._passable & ~inside
            if not joining:
                return Group(inside, around)
            other = groups[joining.bit_length() - 1]
            inside |= other.inside
            around |= other.around

    def ways_out(self, group: Group, known: Literals) -> Literals:
        """Return the open literals that would put a point beside the group in the area."""
        return group.around & self._passable & ~both(known & group.around)
