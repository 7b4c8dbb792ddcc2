"""Keeps what the reasoner knows but has not said, and works out what a step owes to it.

Two kinds of deduction stay in the background: those about helpers, and those that only rule marks out. Most of them are
never needed. If a step does rest on one that goes without saying, the step cites its rules and clues too. If it rests
on any other, that one is shown first.
"""

from collections.abc import Iterator
from typing import NamedTuple

from ...model.items import Item
from .deductions import Deduction
from .effort import is_silent, own_clues
from .literals import TRUE_LITERALS, Literals, positions
from .network import Network

# A deduction with more premises than this is taken to need them all.
_MOST_PREMISES_TRIED = 80


class Citation(NamedTuple):
    """All that a step rests on, beside the cells and marks that have been shown."""

    rules: tuple[int, ...] = ()
    clues: frozenset[Item] = frozenset()
    unsaid: Literals = 0
    """It needs these ruled-out marks, which do not go without saying."""

    def joined(self, other: "Citation") -> "Citation":
        rules = tuple(dict.fromkeys(self.rules + other.rules))
        return Citation(rules, self.clues | other.clues, self.unsaid | other.unsaid)


class Background:
    def __init__(self, network: Network, cites_candidates: bool) -> None:
        """If it `cites_candidates`, a step cites each candidate that it needs to be placed."""
        self._network = network
        self._citable = network.placing & TRUE_LITERALS if cites_candidates else 0
        self.hidden: Literals = 0
        self._deduction_at: dict[int, Deduction] = {}
        self._citation_at: dict[int, Citation] = {}
        """Both go by the position of a hidden literal."""

    def keep(self, deduction: Deduction) -> None:
        self.hidden |= deduction.decided
        self._deduction_at.update(dict.fromkeys(positions(deduction.decided), deduction))

    def brought_out(self, unsaid: Literals) -> Iterator[tuple[Deduction, Citation]]:
        """Yield the deductions that rule out these marks, each after those that it needs. They are hidden no more."""
        for position in positions(unsaid):
            if self.hidden >> position & 1:
                deduction = self._deduction_at[position]
                deduction = deduction._replace(decided=deduction.decided & self.hidden)
                citation = self.citation(deduction)
                yield from self.brought_out(citation.unsaid)
                self.hidden &= ~(deduction.decided & self._network.visible)
                yield deduction, citation

    def citation(self, deduction: Deduction, within_case: Literals = 0) -> Citation:
        """Return what a deduction cites. In a case, the literals `within_case` were decided by its earlier steps."""
        rules = (rule for constraint in deduction.constraints() for rule in constraint.source.rules)
        found = Citation(tuple(dict.fromkeys(rules)), frozenset(own_clues(deduction)))
        doubtful = (self.hidden | self._citable) & ~within_case
        if not doubtful:
            return found
        doubtful &= deduction.premises & ~self._network.placed(found.clues)
        if doubtful.bit_count() > _MOST_PREMISES_TRIED:
            needed = doubtful & self.hidden | deduction.needed(doubtful & self._citable)
        else:
            needed = deduction.needed(doubtful)
        found = found.joined(Citation(clues=frozenset(self._network.items(needed))))
        for position in positions(needed & self.hidden):
            found = found.joined(self._citation_of_literal(position))
        return found

    def _citation_of_literal(self, position: int) -> Citation:
        if position not in self._citation_at:
            deduction = self._deduction_at[position]
            # Marks are judged one by one, as are helpers that a clue limits. Other helpers come in hundreds.
            is_single = 1 << position & self._network.visible or own_clues(deduction)
            if is_single:
                deduction = deduction._replace(decided=1 << position)
            else:
                deduction = deduction._replace(decided=deduction.decided & ~self._network.visible)
            is_said = not is_silent(deduction, self._network)
            citation = Citation(unsaid=deduction.decided) if is_said else self.citation(deduction)
            self._citation_at.update(dict.fromkeys(positions(deduction.decided), citation))
        return self._citation_at[position]
