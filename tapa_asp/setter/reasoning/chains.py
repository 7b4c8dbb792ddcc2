"""Follows a supposition by simple steps, and cuts the chain down to what its contradiction needs."""

from collections.abc import Collection, Sequence

from ...model.items import Item
from .constraints import BROKEN, Constraint, Reach
from .deductions import Case, Deduction, ends_broken
from .literals import Literals, each, opposite, positions
from .network import Network

# In so many rounds of an eager chain, every reach has a turn. A short argument may need a far one early.
_FULL_ROUNDS = 3


class Chain:
    """What follows from a supposition."""

    def __init__(
        self, network: Network, known: Literals, supposed: Literals, reach: Reach, is_eager: bool = True
    ) -> None:
        """A chain that `is_eager` tends to be shorter, and takes more work."""
        self._full_rounds = _FULL_ROUNDS if is_eager else 0
        self._watchers = list(enumerate(network.watchers[: reach + 1]))
        self._progress = network.progress
        self.reach = reach
        self.supposed = supposed
        self.known = known | supposed
        self.steps: list[Deduction] = []
        self.is_broken = False
        self._rounds = 0
        self.work = 0
        """This adds up the costs of all looks."""
        self._seen = [known & ~supposed] * len(self._watchers)
        """For each reach, this has the literals whose constraints have been looked at."""

    def add(self, step: Deduction) -> None:
        self.steps.append(step)
        self.known |= step.decided

    def follow(self, most_steps: int, only_clue: Item | None = None) -> None:
        """Take simple steps in rounds, so that a short way to a contradiction is found before a long one.

        After the first rounds, a constraint of a far reach has its turn only when the nearer ones give nothing more.
        """
        while most_steps > 0 and (woken := self._next_round()):
            if only_clue:
                woken = [constraint for constraint in woken if constraint.source.clue in (None, only_clue)]
            known = self.known
            work = 0
            for constraint in woken:
                decided = constraint.look(known)
                work += constraint.cost
                if not decided:
                    continue
                if decided == BROKEN:
                    self.steps.append(Deduction(known, BROKEN, constraint))
                    self.is_broken = True
                    most_steps = 0
                    break
                for portion in constraint.portions(decided):
                    self.steps.append(Deduction(known, portion, constraint))
                known |= decided
                most_steps -= bool(decided & self._progress)
            self.known = known
            self.work += work

    def _next_round(self) -> Collection[Constraint]:
        self._rounds += 1
        woken: list[Constraint] = []
        for reach, watchers in self._watchers:
            for position in positions(self.known ^ self._seen[reach]):
                woken += watchers[position]
            self._seen[reach] = self.known
            if woken and self._rounds > self._full_rounds:
                break
        return dict.fromkeys(woken)

    def as_case(self, known: Literals) -> Case:
        """Return a broken chain without its spare steps. `known` is what was known before the supposition."""
        needed = BROKEN
        kept: list[Deduction] = []
        for step in reversed(self.steps):
            if step.decided & needed:
                if step.constraint and not step.cases:
                    step = step._replace(constraint=step.constraint.narrowed(step.known, step.decided, known))
                needed = needed | step.premises if kept else step.premises
                kept.append(step)
        kept.reverse()
        return Case(self.supposed, tuple(_without_spare_steps(kept, known | self.supposed, self._progress)))


def _without_spare_steps(steps: list[Deduction], known: Literals, worth_a_try: Literals) -> list[Deduction]:
    """Try to do without each step that decides one of the literals `worth_a_try`, from the last to the first."""
    for index in reversed(range(len(steps) - 1)):
        if steps[index].decided & worth_a_try:
            others = steps[:index] + steps[index + 1 :]
            if ends_broken(others, known):
                steps = others
    return steps


def polished(argument: Deduction, network: Network, known: Literals) -> Deduction:
    """Return an argument as it is to be shown: no step of a case is spare, and none decides more than is needed.

    That takes longer than to find it, so it is done only for the argument that is chosen.
    """
    cases = [case for case in argument.cases if not known & opposite(case.supposed)]
    finished = tuple(_polished_case(case, network, known) for case in cases)
    return Deduction(known, argument.decided & ~known, argument.constraint, finished)


def _polished_case(case: Case, network: Network, known: Literals) -> Case:
    supposed = case.supposed & ~known
    known |= supposed
    # A step that looks at a whole area may spare the steps that led a group out cell by cell.
    steps = [_at_full_reach(step) for step in case.steps]
    if not ends_broken(steps, known):
        steps = list(case.steps)
    steps = _without_spare_steps(steps, known, network.visible)

    finished = []
    for index, step in enumerate(steps):
        decided = step.again(known)
        if decided == BROKEN:
            finished.append(Deduction(known, BROKEN, step.constraint))
            break
        decided = _needed(decided, known, steps[index + 1 :], network.visible)
        if not decided:
            continue
        if step.cases:
            finished.append(polished(step._replace(decided=decided), network, known))
        else:
            finished.append(Deduction(known, decided, step.constraint))
        known |= decided
    return Case(supposed, tuple(finished))


def _at_full_reach(step: Deduction) -> Deduction:
    return step._replace(constraint=step.constraint.whole) if step.constraint else step


def _needed(decided: Literals, known: Literals, later: Sequence[Deduction], visible: Literals) -> Literals:
    """Return the part of what a step decides that the later steps need."""
    for one in each(decided & visible):
        if ends_broken(later, known | decided ^ one):
            decided ^= one
    return decided
