"""What the rest of the grid can still see of the cells that are done, for all partial solutions at once.

A state is a row of bytes: the node of each diagram, whether the wall is closed, and a slot for each point that
will be joined to a later one. A slot is 0 for white, and else names its piece of wall by the slot that stays longest.
So a piece ends exactly when that slot is let go, and equal pieces always have equal names.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from .diagrams import DEAD, Track
from .plan import Plan, TooWide

States = NDArray[np.uint8]
Numbers = NDArray[np.int32]
_MOST_SLOTS = 120


class Moves(NamedTuple):
    """All ways from the states before a step to those after it, sorted by where they lead."""

    sources: Numbers
    shaded: NDArray[np.bool_]
    starts: Numbers
    """For each state after the step, its first move."""


class Frontier:
    def __init__(self, plan: Plan, tracks: Sequence[Track]) -> None:
        self._steps, self._tracks, self._needs_one_wall = plan.steps, tracks, plan.needs_one_wall
        self._closed = 4 * len(tracks)
        self._slots, self._leaving = _assign_slots(plan)
        self._first = self._closed + 1
        width = self._first + max(self._slots, default=0) + 1
        self.states: States = np.zeros((1, width + -width % 8), np.uint8)
        self._mixers = np.random.default_rng(0).integers(2**63, size=self.states.shape[1] // 8, dtype=np.uint64) * 2 + 1
        # For each name of a piece, how long its slot stays.
        self._stays = np.zeros(_MOST_SLOTS + 2, np.int32)
        self._level = 0

    def advance(self, number: int) -> Moves:
        is_cell = self._steps[number].cell is not None
        tables = [
            track.advance(self._level, self._nodes(self.states)[:, i])
            for i, track in enumerate(self._tracks)
            if is_cell
        ]
        self._level += is_cell
        self._stays[self._slots[number] + 1] = self._steps[number].last * (_MOST_SLOTS + 1) + self._slots[number] + 1
        parts = [self._coloured(number, shaded, tables) for shaded in ((False, True) if is_cell else (True,))]
        states, sources = np.concatenate([part[0] for part in parts]), np.concatenate([part[1] for part in parts])
        order, starts = self._grouped(states)
        self.states = states[order[starts]]
        return Moves(sources[order], order >= (len(parts[0][1]) if is_cell else 0), starts)

    def accepted(self) -> NDArray[np.bool_]:
        """After the last step: the states that are solutions."""
        accepted: NDArray[np.bool_] = self.states[:, self._closed] == int(self._needs_one_wall)
        return accepted

    def _nodes(self, states: States) -> NDArray[np.uint32]:
        return states.view(np.uint32)[:, : len(self._tracks)]

    def _coloured(self, number: int, shaded: bool, tables: Sequence[NDArray[np.uint32]]) -> tuple[States, Numbers]:
        nodes = [table[int(shaded)][self._nodes(self.states)[:, i]] for i, table in enumerate(tables)]
        alive = self.states[:, self._closed] == 0 if shaded else np.ones(len(self.states), np.bool_)
        for column in nodes:
            alive &= column != DEAD
        sources = np.flatnonzero(alive).astype(np.int32)
        states = self.states[sources]
        for i, column in enumerate(nodes):
            self._nodes(states)[:, i] = column[sources]
        if not self._needs_one_wall:
            return states, sources
        if shaded:
            self._join(states[:, self._first :], number)
        kept = self._let_go(states, number)
        return states[kept], sources[kept]

    def _join(self, slots: States, number: int) -> None:
        slots[:, self._slots[number]] = self._slots[number] + 1
        for earlier in self._steps[number].joins:
            own, other = slots[:, self._slots[number]], slots[:, self._slots[earlier]]
            rows = np.flatnonzero((other != 0) & (other != own))
            own, other, part = own[rows], other[rows], slots[rows]
            own_stays = self._stays[own] > self._stays[other]
            kept, lost = np.where(own_stays, own, other), np.where(own_stays, other, own)
            slots[rows] = np.where(part == lost[:, None], kept[:, None], part)

    def _let_go(self, states: States, number: int) -> NDArray[np.bool_]:
        """Returns the states that go on. A piece that ends must be the whole wall."""
        slots, kept = states[:, self._first :], np.ones(len(states), np.bool_)
        for slot in self._leaving[number]:
            ending = np.flatnonzero(slots[:, slot] == slot + 1)
            slots[:, slot] = 0
            kept[ending[slots[ending].any(axis=1)]] = False
            states[ending, self._closed] = 1
        return kept

    def _grouped(self, states: States) -> tuple[Numbers, Numbers]:
        """An order in which equal states stand together, and where each group starts.

        They are sorted by a hash, but compared in full. So a collision can only leave equal states apart.
        """
        words = states.view(np.uint64)
        mixed = words * self._mixers
        order = np.argsort((mixed ^ mixed >> np.uint64(31)) @ self._mixers).astype(np.int32)
        words = words[order]
        differs = np.ones(len(words), np.bool_)
        differs[1:] = (words[1:] != words[:-1]).any(axis=1)
        return order, np.flatnonzero(differs).astype(np.int32)


def _assign_slots(plan: Plan) -> tuple[list[int], list[list[int]]]:
    """Each step's slot, and the slots that are let go after it. Those that stay less long go first."""
    slots, leaving, taken = [], [list[int]() for _ in plan.steps], set[int]()
    for number, step in enumerate(plan.steps):
        slots.append(slot := min(set(range(len(taken) + 1)) - taken))
        if slot >= _MOST_SLOTS:
            raise TooWide
        taken.add(slot)
        leaving[step.last].append(slot)
        taken.difference_update(leaving[number])
    return slots, list(map(sorted, leaving))
