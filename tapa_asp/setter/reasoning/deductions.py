"""A deduction is one step of reasoning, before it is put into words."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from math import inf
from typing import NamedTuple

from .constraints import BROKEN, Constraint, Reach, Table
from .literals import Literals, each, opposite, union


class Deduction(NamedTuple):
    """A simple step has a constraint and no cases. An argument has cases."""

    known: Literals
    """This was known before."""
    decided: Literals
    """The last step of a case has BROKEN here."""
    constraint: Constraint | None
    """In an argument, this is the clue whose ways are the cases, or None if the only case supposes one literal."""
    cases: tuple[Case, ...] = ()

    def again(self, known: Literals) -> Literals:
        """Return what the same reasoning gives from other knowledge: open literals, or BROKEN."""
        if not self.cases:
            assert self.constraint is not None
            decided = self.constraint.look(known)
            # What else follows for a whole area would need an explanation of its own.
            if self.constraint.reach == Reach.WHOLE_AREA and decided != BROKEN:
                return 0 if self.decided == BROKEN else decided & self.decided
            return decided
        against = opposite(self.decided)
        if known & against:
            return 0
        if isinstance(self.constraint, Table):
            if not self.constraint.applies(known):
                return 0
            for way in self.constraint.ways(known):
                if way & against and not any(way & case.supposed == case.supposed for case in self.cases):
                    return 0
        for supposed, steps in self.cases:
            if not known & opposite(supposed) and not ends_broken(steps, known | supposed):
                return 0
        return self.decided & ~known

    @property
    def premises(self) -> Literals:
        """It rests on no more than this part of what was known."""
        own = self.constraint.premises(self.known) if self.constraint else 0
        within = union(step.premises for case in self.cases for step in case.steps)
        return own | within & self.known

    def needed(self, doubtful: Literals, most_work: float = inf) -> Literals:
        """Return some of these known literals that are enough for it, beside all the others.

        None of them is spare, unless it would take more than the `most_work` to find that out.
        """
        known = self.known
        # Whole halves go at once, since most of them are spare as a rule.
        untried = [each(doubtful)] if doubtful else []
        while untried and most_work > 0:
            part = untried.pop()
            without = known ^ union(part)
            decided = self.again(without)
            most_work -= self.constraint.cost if self.constraint else 1
            if decided & self.decided == self.decided:
                known = without
            elif len(part) > 1:
                middle = len(part) // 2
                untried += [part[:middle], part[middle:]]
        return doubtful & known

    def constraints(self) -> Iterator[Constraint]:
        """Yield its own constraint and all that its cases use."""
        if self.constraint:
            yield self.constraint
        for case in self.cases:
            for step in case.steps:
                yield from step.constraints()


class Case(NamedTuple):
    """A supposition, and the steps from it to a contradiction."""

    supposed: Literals
    steps: tuple[Deduction, ...]


def ends_broken(steps: Iterable[Deduction], known: Literals) -> bool:
    """Tell whether these steps, each taken as far as it goes, lead from this knowledge to a contradiction."""
    for step in steps:
        decided = step.again(known)
        if decided == BROKEN:
            return True
        known |= decided
    return False
