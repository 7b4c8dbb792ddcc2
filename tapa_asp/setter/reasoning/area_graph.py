"""The graph of an area that must be connected, and the walks through it."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import compress, count
from math import inf
from typing import NamedTuple

from ...model.graphs import groups
from .constraints import BROKEN
from .literals import Literals, both, opposite, picker, union

_SMALL_PIECE = 16


class Point(NamedTuple):
    """A cell of an area, a link between two of them, or the outside of the grid."""

    member: Literals
    """This literal puts the point in the area. With none, it is always in."""
    neighbours: list[int]
    is_link: bool = False
    """A link only has to be passed. Nothing says that it must be reached."""


class AreaGraph:
    """The points go by their numbers."""

    def __init__(self, points: Sequence[Point]) -> None:
        self.points = points
        self.barring = [opposite(point.member) for point in points]
        """For each point, this has the literal that keeps it out of the area."""
        self.obliging = [0 if point.is_link else point.member for point in points]
        """For each point, this has the literal under which it must be reached."""
        self.members = union(self.obliging)
        self.fixed = [number for number, point in enumerate(points) if not point.member]
        """These points are always in the area."""
        self._are_barred = picker(self.barring)
        self._are_in = picker([point.member for point in points])
        self._are_members = picker(self.obliging)
        self._point_at = {member.bit_length(): number for number, member in enumerate(self.obliging)}

    def contracted(self, known: Literals) -> AreaGraph:
        """Return a smaller graph for this knowledge and more.

        It has one point for each group that is known to be in the area, and none for a barred point.
        """
        points = self.points
        inside = sorted([*self.fixed, *compress(count(), self._are_in(known))])
        parts = list(groups(inside, lambda number: points[number].neighbours))
        parts += [[number] for number in compress(count(), self._are_barred(~both(known)))]
        new_number = {number: index for index, part in enumerate(parts) for number in part}
        merged = []
        for index, part in enumerate(parts):
            beside = {new_number.get(other, index) for number in part for other in points[number].neighbours}
            # A fixed point stands for its group if there is one, and a link only if there is nothing else.
            chosen = min((points[number] for number in part), key=lambda point: (point.is_link, point.member))
            merged.append(Point(chosen.member, list(beside - {index}), chosen.is_link))
        return AreaGraph(merged)

    def consequences(self, known: Literals) -> Literals:
        """Return the open literals that follow, or BROKEN.

        It walks the area depth first from a point that is in it. An open point must be passed if the walk finds a
        member beyond it, and no way from there to an earlier point.
        """
        if not known & self.members and not self.fixed:
            return 0
        start = self.fixed[0] if self.fixed else self._point_at[(known & self.members).bit_length()]
        points = self.points
        # A point's time is when the walk comes to it. Times are negative, so a barred point's 1 is later than all.
        time = self._are_barred(known)
        earliest = time.copy()
        leads_to_member = self._are_members(known)
        for number in self.fixed:
            leads_to_member[number] = True
        time[start] = earliest[start] = clock = -len(points)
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

    def smallest_piece_beside(self, known: Literals, passed: Literals) -> list[int]:
        """Return the smallest piece with a member that would be cut off without a point that must be `passed`."""
        known |= opposite(passed)
        point = self._point_at.get(passed.bit_length())
        if point is None or self.fixed:
            return self.smallest_piece(known)
        starts = [other for other in self.points[point].neighbours if not known & self.barring[other]]
        # One of the pieces is small as a rule, so there is no need to walk through the large one.
        most = _SMALL_PIECE
        while most < len(self.points):
            pieces = [self.piece_at([start], known, set(), most) for start in starts]
            whole = [piece for piece in pieces if len(piece) <= most and self.members_in(piece, known)]
            if whole:
                return min(whole, key=len)
            most *= 4
        return self.smallest_piece(known)

    def members_in(self, piece: Sequence[int], known: Literals) -> Literals:
        return known & union(self.obliging[number] for number in piece)

    def smallest_piece(self, known: Literals) -> list[int]:
        """Return the smallest piece that has a member, and that is cut off from some other. Else return no points."""
        seen = set[int]()
        self.piece_at(self.fixed[:1], known, seen)
        pieces = []
        for number, member in enumerate(self.obliging):
            if known & member and number not in seen:
                pieces.append(self.piece_at([number], known, seen))
        return min(pieces, key=len) if len(pieces) + bool(self.fixed) > 1 else []

    def piece_at(self, starts: Sequence[int], known: Literals, seen: set[int], most: float = inf) -> list[int]:
        """Return the points that can be reached from these, and add them to those `seen`. It stops past the `most`."""
        piece = list(starts)
        seen.update(piece)
        # The list grows during the loop, so it is also the queue.
        for here in piece:
            if len(piece) > most:
                break
            for other in self.points[here].neighbours:
                if other not in seen and not known & self.barring[other]:
                    seen.add(other)
                    piece.append(other)
        return piece
