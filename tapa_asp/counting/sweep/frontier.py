"""The states of a sweep, which NumPy takes through a step all at once.

A state is what the rest of the grid can still see of a partial solution. It is a row of bytes, which holds:

- for each diagram, the number of the node that the steps so far lead to;
- for each area, a byte that says whether the area is closed, so that it can take no further member;
- for each area, a slot for each point that still has a neighbour to come.

A slot is 0 if its point is no member. Otherwise it names the connected piece that the point lies in. The name of a
piece is the number, from 1, of its slot that stays longest. So a piece ends exactly when that slot is let go, and
equal pieces always have equal names.
"""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from .area_plans import AreaPlan, Point
from .diagrams import DEAD, DiagramCursor
from .errors import TooWide
from .hashing import hash_factors
from .paths import NOWHERE, Layer

States = NDArray[np.uint8]
StateNumbers = NDArray[np.int32]

# The name of a piece must fit into a byte. A sweep with so many slots would never end anyway.
_MOST_SLOTS = 120
_BYTES_FOR_A_NODE = 4
# States are compared word by word, so a row is padded to whole words.
_BYTES_IN_A_WORD = 8


class _Successors(NamedTuple):
    """The states that follow when a step takes one of its two values."""

    states: States
    sources: StateNumbers
    """For each of them, this has the number of the state that it comes from."""


class Frontier:
    """All the different states after the steps so far."""

    def __init__(self, areas: Sequence[AreaPlan], cursors: Sequence[DiagramCursor]) -> None:
        self._cursors = cursors
        self._areas = []
        used_bytes = _BYTES_FOR_A_NODE * len(cursors)
        for area in areas:
            self._areas.append(_AreaBytes(area, first_byte=used_bytes))
            used_bytes = self._areas[-1].end
        words = (used_bytes + _BYTES_IN_A_WORD - 1) // _BYTES_IN_A_WORD
        self._hash_factors = hash_factors(words)
        self.states: States = np.zeros((1, words * _BYTES_IN_A_WORD), np.uint8)
        for area_bytes, area in zip(self._areas, areas, strict=True):
            # A piece that nothing can join must be the whole area.
            if area.isolated_pieces:
                self.states[:, area_bytes.closed_byte] = 1

    def advance(self, step: int) -> Layer:
        """Take the states through this step, and return which new state each old one leads to."""
        old_count = len(self.states)
        tables = []
        for index, cursor in enumerate(self._cursors):
            tables.append(cursor.advance(step, self._nodes(self.states)[:, index]))
        if_false = self._follow_diagrams([table[0] for table in tables])
        if_true = self._follow_diagrams([table[1] for table in tables])
        for area in self._areas:
            if_false, if_true = area.advance(step, if_false, if_true)

        targets = self._merge(np.concatenate([if_false.states, if_true.states]))
        layer = np.full((2, old_count), NOWHERE, np.int32)
        layer[0, if_false.sources] = targets[: len(if_false.sources)]
        layer[1, if_true.sources] = targets[len(if_false.sources) :]
        return layer

    def _nodes(self, states: States) -> NDArray[np.uint32]:
        """Return a writable view of the states, with a column for each diagram."""
        return states.view(np.uint32)[:, : len(self._cursors)]

    def _follow_diagrams(self, tables: Sequence[NDArray[np.uint32]]) -> _Successors:
        """Return the states that every diagram lets go on, given the new number of each node in each diagram."""
        old_nodes = self._nodes(self.states)
        new_nodes = [table[old_nodes[:, index]] for index, table in enumerate(tables)]
        is_alive = np.logical_and.reduce([nodes != DEAD for nodes in new_nodes])
        sources = np.flatnonzero(is_alive).astype(np.int32)
        states = self.states.take(sources, axis=0)
        for index, nodes in enumerate(new_nodes):
            self._nodes(states)[:, index] = nodes[sources]
        return _Successors(states, sources)

    def _merge(self, states: States) -> StateNumbers:
        """Keep the different ones among these states, and return the number that each of them gets.

        They are sorted by a hash, but compared in full. So a collision can only leave equal states apart, which
        costs time and changes no count.
        """
        words = states.view(np.uint64)
        products = words * self._hash_factors
        # The shift lets the high bytes of a word change the low bits of the hash too.
        order = _order_by((products ^ (products >> np.uint64(31))) @ self._hash_factors)
        words = words.take(order, axis=0)
        is_new = np.zeros(len(words), np.bool_)
        is_new[:1] = True
        for column in words.T:
            is_new[1:] |= column[1:] != column[:-1]
        numbers = np.empty(len(words), np.int32)
        numbers[order] = np.cumsum(is_new, dtype=np.int32) - 1
        self.states = words.compress(is_new, axis=0).view(np.uint8)
        return numbers


class _AreaBytes:
    """Keeps the bytes of one area up to date, in all states."""

    def __init__(self, area: AreaPlan, first_byte: int) -> None:
        self._points = area.points
        self._slot_of, self._slots_freed_after = _assign_slots(area.points)
        self.closed_byte = first_byte
        self._first_slot_byte = first_byte + 1
        self.end = self._first_slot_byte + max(self._slot_of, default=0) + 1
        self._points_at_step = defaultdict[int, list[int]](list)
        for number, point in enumerate(area.points):
            self._points_at_step[point.step].append(number)
        self._staying_power = np.zeros(_MOST_SLOTS + 2, np.int32)
        """For each name of a piece, this has a number that is higher the later its slot is let go."""

    def advance(self, step: int, if_false: _Successors, if_true: _Successors) -> tuple[_Successors, _Successors]:
        """Add the points of this step to the states, and drop those in which the area cannot be connected."""
        for number in self._points_at_step[step]:
            point = self._points[number]
            name = _name_of(self._slot_of[number])
            # Of two slots that are let go after the same point, the higher one goes later.
            self._staying_power[name] = point.needed_until * (_MOST_SLOTS + 1) + name
            if_false = self._add_point(number, if_false, is_member=point.member_if in (False, None))
            if_true = self._add_point(number, if_true, is_member=point.member_if in (True, None))
        return if_false, if_true

    def _add_point(self, number: int, successors: _Successors, *, is_member: bool) -> _Successors:
        states = successors.states
        slots = states[:, self._first_slot_byte : self.end]
        if is_member:
            is_kept = states[:, self.closed_byte] == 0
            self._join_neighbours(number, slots)
        else:
            is_kept = np.ones(len(states), np.bool_)

        for slot in self._slots_freed_after[number]:
            # Where the slot names its own piece, that piece ends. It must then be the whole area.
            ending = np.flatnonzero(slots[:, slot] == _name_of(slot))
            slots[:, slot] = 0
            has_other_piece = slots[ending].any(axis=1)
            is_kept[ending[has_other_piece]] = False
            states[ending, self.closed_byte] = 1

        if is_kept.all():
            return successors
        return _Successors(states.compress(is_kept, axis=0), successors.sources[is_kept])

    def _join_neighbours(self, number: int, slots: States) -> None:
        """Make the point a piece of its own, and unite that with the piece of each earlier neighbour."""
        own_slot = self._slot_of[number]
        slots[:, own_slot] = _name_of(own_slot)
        for neighbour in self._points[number].earlier_neighbours:
            own_names = slots[:, own_slot]
            other_names = slots[:, self._slot_of[neighbour]]
            uniting = np.flatnonzero((other_names != 0) & (other_names != own_names))
            own_names = own_names[uniting]
            other_names = other_names[uniting]

            own_stays_longer = self._staying_power[own_names] > self._staying_power[other_names]
            kept_names = np.where(own_stays_longer, own_names, other_names)
            lost_names = np.where(own_stays_longer, other_names, own_names)
            old_slots = slots[uniting]
            slots[uniting] = np.where(old_slots == lost_names[:, None], kept_names[:, None], old_slots)


def _order_by(hashes: NDArray[np.uint64]) -> NDArray[np.int64]:
    """Return the positions of the hashes, sorted by their high bits."""
    # NumPy sorts values several times as fast as it sorts positions, so each position goes into the low bits.
    position_bits = len(hashes).bit_length()
    keys = (hashes >> position_bits << position_bits) | np.arange(len(hashes), dtype=np.uint64)
    keys.sort()
    keys &= 2**position_bits - 1
    return keys.view(np.int64)


def _name_of(slot: int) -> int:
    return slot + 1


def _assign_slots(points: Sequence[Point]) -> tuple[list[int], list[list[int]]]:
    """Return the slot of each point, and for each point the slots that are let go after it, the lowest first."""
    slot_of = []
    freed_after: list[list[int]] = [[] for _ in points]
    taken = set[int]()
    for number, point in enumerate(points):
        lowest_free = min(set(range(len(taken) + 1)) - taken)
        if lowest_free >= _MOST_SLOTS:
            raise TooWide
        slot_of.append(lowest_free)
        taken.add(lowest_free)
        freed_after[point.needed_until].append(lowest_free)
        taken.difference_update(freed_after[number])
    return slot_of, [sorted(slots) for slots in freed_after]
