"""Takes one step after another: simple steps while there are any, and else the shortest argument by cases."""

from collections.abc import Iterator
from typing import NamedTuple

from ...model.board import Cell
from ...model.results import Difficulty
from .arguments import Arguer
from .background import Background, Citation
from .constraints import BROKEN, Constraint, Reach
from .deductions import Deduction
from .effort import effort_of, grade_of, level
from .literals import TRUE_LITERALS, Literals, both, opposite, positions
from .network import Network
from .trials import Trials
from .work import Limits, Meter

# So many of the nearest cells and marks are compared, when one of them must be left to a search.
_GUESSES_COMPARED = 40


class Reasoned(NamedTuple):
    """One step of a path."""

    deduction: Deduction
    citation: Citation
    effort: int
    choices: int
    """So many simple steps were open at the time."""

    @property
    def grade(self) -> Difficulty:
        return grade_of(len(self.citation.clues), self.effort)


class Reasoner:
    """A solver's progress through one puzzle.

    The `targets` are the cells and marks that follow from the puzzle, with their values. No step rests on them. They
    only save supposing what is true, which could never lead to a contradiction.
    """

    def __init__(
        self,
        network: Network,
        known: Literals,
        targets: Literals,
        meter: Meter,
        cites_candidates: bool,
    ) -> None:
        self.network = network
        self.known = known
        self.targets = targets
        self.focus: Cell = (1, 1)
        """The solver's eye rests on the latest shaded cell."""
        self.grade: Difficulty = "easy"
        """This is the grade of the hardest step so far."""
        self.background = Background(network, cites_candidates)
        self._meter = meter
        self._trials = Trials(network, meter)
        self._arguer = Arguer(network, self._trials)
        self._unseen: list[dict[Constraint, None]] = [{} for _ in Reach]
        """For each reach, this has the constraints that have not been looked at since they were woken."""
        self._open: dict[Constraint, tuple[Literals, list[Cell]]] = {}
        """These constraints have a simple step to offer. Each comes with its literals, and the cells to turn to."""
        for constraint in network.constraints:
            self.wake(constraint)

    @property
    def missing(self) -> Literals:
        """These targets are still to be found."""
        return self.targets & ~self.known

    @property
    def is_finished(self) -> bool:
        """Whether only marks are left that are ruled out by all the rest."""
        if self.missing & self.network.progress:
            return False
        return both(self.targets) == self.network.visible or not self.missing

    def steps(self, hardest: Difficulty, limits: Limits) -> Iterator[Reasoned]:
        """Go on until the puzzle is finished, or no step is found of at most the `hardest` grade."""
        while not self.is_finished:
            deduction = self._simple_step()
            choices = len(self._open)
            if deduction is None and not self.is_finished:
                doubted = opposite(self.missing)
                deduction = self._arguer.argument(self.known, doubted, self.focus, self.grade, hardest, limits)
            if deduction is None:
                return
            citation = self.background.citation(deduction)
            step = Reasoned(deduction, citation, effort_of(deduction, self.network), choices)
            if level(step.grade) > level(hardest):
                return
            for earlier, its_citation in self.background.brought_out(citation.unsaid):
                yield self._counted(Reasoned(earlier, its_citation, 0, choices))
            self.learn(deduction.decided)
            yield self._counted(step)

    def _counted(self, step: Reasoned) -> Reasoned:
        if level(step.grade) > level(self.grade):
            self.grade = step.grade
        return step

    def best_guess(self) -> Literals:
        """Return a missing literal near the focus from which much follows. It is for when no step is found."""
        distance = self.network.board.distance
        missing = positions(self.missing & self.network.progress or self.missing)
        missing.sort(key=lambda position: distance(self.focus, self.network.locations[position]))
        nearest = [1 << position for position in missing[:_GUESSES_COMPARED]]
        return max(nearest, key=lambda one: self._trials.gain(self.known, one))

    def learn(self, literals: Literals) -> None:
        """Take these literals as known."""
        self.known |= literals
        new = positions(literals)
        for unseen, watchers in zip(self._unseen, self.network.watchers, strict=True):
            for position in new:
                for constraint in watchers[position]:
                    unseen[constraint] = None
        if written := literals & self.network.progress & TRUE_LITERALS:
            self.focus = self.network.locations[written.bit_length() - 1]

    def wake(self, constraint: Constraint) -> None:
        """Have a constraint looked at, as one must be that is new to the network."""
        self._unseen[constraint.reach][constraint] = None

    def _simple_step(self) -> Deduction | None:
        """Return the nearest simple step. Constraints of a far reach are looked at only if the others have none."""
        for constraint, (decided, _) in list(self._open.items()):
            if decided & self.known:
                del self._open[constraint]
                self.wake(constraint)
        for reach in Reach:
            self._look_up_to(reach)
            if self._open:
                constraint = min(self._open, key=self._distance)
                return Deduction(self.known, self._nearest_portion(constraint), constraint)
        return None

    def _look_up_to(self, reach: Reach) -> None:
        network = self.network
        while unseen := next((unseen for unseen in self._unseen[: reach + 1] if unseen), None):
            constraints = list(unseen)
            unseen.clear()
            for constraint in constraints:
                decided = constraint.look(self.known)
                self._meter.spend(constraint.cost)
                if not decided:
                    if self._open:
                        self._open.pop(constraint, None)
                    continue
                assert decided != BROKEN, "a constraint is broken, though the puzzle has a solution"
                if progress := decided & network.progress:
                    # To shade a cell draws the eye more than to leave one white.
                    drawing = positions(progress & TRUE_LITERALS or progress)
                    self._open[constraint] = (progress, [network.locations[position] for position in drawing])
                else:
                    self._open.pop(constraint, None)
                    self.background.keep(Deduction(self.known, decided, constraint))
                    self.learn(decided)

    def _distance(self, constraint: Constraint) -> float:
        return self.network.board.distance(self.focus, self._open[constraint][1][0])

    def _nearest_portion(self, constraint: Constraint) -> Literals:
        network = self.network
        portions = constraint.portions(self._open[constraint][0])
        return min(
            portions, key=lambda one: network.board.distance(self.focus, network.locations[one.bit_length() - 1])
        )
