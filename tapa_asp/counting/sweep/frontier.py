"""What the rest of the grid can still see of the steps that are done, for all partial solutions at once.

A state is a row of bytes: the node of each diagram, and for each area whether it is closed, and a slot for each point
that will be joined to a later one. A slot is 0 for a point outside the area, and else names its piece by the slot that
stays longest. So a piece ends exactly when that slot is let go, and equal pieces always have equal names.
"""

from collections import defaultdict
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from .diagrams import DEAD, Track
from .paths import NOWHERE, Layer
from .plan import Outline, Plan, Point, TooWide

States = NDArray[np.uint8]
Numbers = NDArray[np.int32]
_MOST_SLOTS = 120


class Frontier:
    def __init__(self, plan: Plan, tracks: Sequence[Track]) -> None:
        self._tracks, self._areas, width = tracks, list[_Pieces](), 4 * len(tracks)
        for outline in plan.outlines:
            self._areas.append(_Pieces(outline, width))
            width = self._areas[-1].end
        self.states: States = np.zeros((1, width + -width % 8), np.uint8)
        for area, outline in zip(self._areas, plan.outlines, strict=True):
            self.states[:, area.closed] = bool(outline.loose_pieces)
        self._mixers = np.random.default_rng(0).integers(2**63, size=self.states.shape[1] // 8, dtype=np.uint64) * 2 + 1

    def advance(self, step: int) -> Layer:
        tables = [track.advance(step, self._nodes(self.states)[:, i]) for i, track in enumerate(self._tracks)]
        halves = [self._followed([table[value] for table in tables]) for value in (0, 1)]
        for area in self._areas:
            halves = area.advance(step, halves)
        layer = np.full((2, len(self.states)), NOWHERE, np.int32)
        targets, self.states = self._merged(np.concatenate([states for states, _ in halves]))
        (_, if_false), (_, if_true) = halves
        layer[0, if_false], layer[1, if_true] = targets[: len(if_false)], targets[len(if_false) :]
        return layer

    def _nodes(self, states: States) -> NDArray[np.uint32]:
        return states.view(np.uint32)[:, : len(self._tracks)]

    def _followed(self, tables: Sequence[NDArray[np.uint32]]) -> tuple[States, Numbers]:
        """The states that the diagrams let go on, and where each comes from."""
        nodes = [table[self._nodes(self.states)[:, i]] for i, table in enumerate(tables)]
        sources = np.flatnonzero(np.logical_and.reduce([column != DEAD for column in nodes])).astype(np.int32)
        states = self.states.take(sources, axis=0)
        for i, column in enumerate(nodes):
            self._nodes(states)[:, i] = column[sources]
        return states, sources

    def _merged(self, states: States) -> tuple[Numbers, States]:
        """For each state, its number among the different ones; and those.

        They are sorted by a hash, but compared in full. So a collision can only leave equal states apart.
        """
        words = states.view(np.uint64)
        mixed = words * self._mixers
        order = np.argsort((mixed ^ mixed >> np.uint64(31)) @ self._mixers)
        words = words.take(order, axis=0)
        differs, numbers = np.zeros(len(words), np.bool_), np.empty(len(words), np.int32)
        differs[:1] = True
        for column in words.T:
            differs[1:] |= column[1:] != column[:-1]
        numbers[order] = np.cumsum(differs, dtype=np.int32) - 1
        return numbers, words.compress(differs, axis=0).view(np.uint8)


class _Pieces:
    """The bytes of one area."""

    def __init__(self, outline: Outline, closed: int) -> None:
        self._points, self.closed = outline.points, closed
        self._slots, self._leaving = _assign_slots(outline.points)
        self.end = closed + 2 + max(self._slots, default=0)
        self._at_step = defaultdict[int, list[int]](list)
        for number, point in enumerate(outline.points):
            self._at_step[point.step].append(number)
        # For each name of a piece, how long its slot stays.
        self._stays = np.zeros(_MOST_SLOTS + 2, np.int32)

    def advance(self, step: int, halves: list[tuple[States, Numbers]]) -> list[tuple[States, Numbers]]:
        for number in self._at_step[step]:
            point, name = self._points[number], self._slots[number] + 1
            self._stays[name] = point.last * (_MOST_SLOTS + 1) + name
            halves = [self._with(number, point.when in (None, value), *half) for value, half in enumerate(halves)]
        return halves

    def _with(self, number: int, is_inside: bool, states: States, sources: Numbers) -> tuple[States, Numbers]:
        slots = states[:, self.closed + 1 : self.end]
        kept = states[:, self.closed] == 0 if is_inside else np.ones(len(states), np.bool_)
        if is_inside:
            self._join(slots, number)
        # A piece that ends must be the whole area.
        for slot in self._leaving[number]:
            ending = np.flatnonzero(slots[:, slot] == slot + 1)
            slots[:, slot] = 0
            kept[ending[slots[ending].any(axis=1)]] = False
            states[ending, self.closed] = 1
        return (states, sources) if kept.all() else (states.compress(kept, axis=0), sources[kept])

    def _join(self, slots: States, number: int) -> None:
        slots[:, self._slots[number]] = self._slots[number] + 1
        for earlier in self._points[number].joins:
            own, other = slots[:, self._slots[number]], slots[:, self._slots[earlier]]
            rows = np.flatnonzero((other != 0) & (other != own))
            own, other, part = own[rows], other[rows], slots[rows]
            own_stays = self._stays[own] > self._stays[other]
            kept, lost = np.where(own_stays, own, other), np.where(own_stays, other, own)
            slots[rows] = np.where(part == lost[:, None], kept[:, None], part)


def _assign_slots(points: Sequence[Point]) -> tuple[list[int], list[list[int]]]:
    """Each point's slot, and the slots that are let go after it. Those that stay less long go first."""
    slots, leaving, taken = [], [list[int]() for _ in points], set[int]()
    for number, point in enumerate(points):
        slots.append(slot := min(set(range(len(taken) + 1)) - taken))
        if slot >= _MOST_SLOTS:
            raise TooWide
        taken.add(slot)
        leaving[point.last].append(slot)
        taken.difference_update(leaving[number])
    return slots, list(map(sorted, leaving))
