"""Finds a short argument by cases, for when no simple step is left.

An argument either supposes one literal, or takes the ways in which one clue could still be met. Each of its cases ends
in a contradiction. If no such argument is found, a case may have arguments of its own.
"""

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from ...model.board import Cell
from ...model.results import Difficulty
from .chains import Chain, polished
from .constraints import Formula, Reach, Table
from .deductions import Case, Deduction, ends_broken
from .effort import effort_of, grade_of, level, own_clues
from .literals import Literals, both, opposite, positions, union
from .network import Network
from .trials import LONGEST_CHAIN, Trial, Trials
from .work import OF_HINTS, Limits

# A clue with more ways than this is not argued way by way.
_MOST_WAYS = 24
# An argument of this effort is taken at once. Those farther away could hardly be shorter.
_SHORT = 2
# Above this effort, it pays to look farther for a shorter argument.
_LONG = 4
# So many nested arguments are compared.
_NESTED_COMPARED = 3


class _Rated(NamedTuple):
    """An argument, with what makes it better or worse than another."""

    level: int
    is_long: bool
    price: float
    """This is its effort, less a discount for the cells that simple steps then give."""
    clue_count: int
    effort: int
    argument: Deduction

    @property
    def rank(self) -> tuple[int, bool, float, int]:
        return self.level, self.is_long, self.price, self.clue_count


class Arguer:
    """Seeks arguments in one network."""

    def __init__(self, network: Network, trials: Trials) -> None:
        self._network = network
        self._trials = trials
        self._reaches = [reach for reach in Reach if any(network.watchers[reach])]
        self._against_progress = opposite(network.progress)
        self._limits = OF_HINTS
        self._level_so_far = 0
        """These two are those of the argument that is being sought."""

    def argument(
        self, known: Literals, doubted: Literals, focus: Cell, so_far: Difficulty, hardest: Difficulty, limits: Limits
    ) -> Deduction | None:
        """Return an argument against some of the `doubted` literals, near the focus if there is a choice.

        It seeks longer if the puzzle would get a higher grade than it has `so_far`. Nested cases are tried only if the
        `hardest` grade that the caller wants allows for them.
        """
        network = self._network
        for area in network.areas:
            area.groups.settle(known)
        self._level_so_far = level(so_far)
        self._limits = limits
        best = None
        for reach in self._reaches:
            self._trials.work_left = self._limits.per_reach
            self._hurry_with(best)
            if self._trials.work_left <= 0:
                break
            if reach == Reach.WHOLE_AREA:
                for area in network.areas:
                    area.settle(known)
            best = self._best(self._arguments(known, doubted, focus, reach), best, may_hurry=True)
            if best and best.level == self._level_so_far and not best.is_long:
                break
        if best is None and self._limits.for_nesting and level(hardest) >= level("hard"):
            self._trials.work_left = self._limits.for_nesting
            best = self._best(self._nested_arguments(known, doubted, focus))
        if best is None:
            return None
        return self._widened(polished(best.argument, network, known)) if limits.to_shorten else best.argument

    def _widened(self, argument: Deduction) -> Deduction:
        """If each case breaks a formula at once, also rule out a few more ways that fail for the same reason.

        A formula has no ways to go through, so the path would otherwise say the same thing once for each cell.
        """
        network = self._network
        known, _, table, cases = argument
        fails_at_once = all(len(case.steps) == 1 and isinstance(case.steps[0].constraint, Formula) for case in cases)
        if not isinstance(table, Table) or not fails_at_once:
            return argument
        highest_level = max(self._level_so_far, level(self._grade_of(argument)))
        for way in self._open_ways(table, known):
            steps = next((case.steps for case in cases if ends_broken(case.steps, known | way)), None)
            if steps is None or any(way == case.supposed for case in cases):
                continue
            wider = self._without(table, known, (*argument.cases, Case(way, steps)))
            if wider and wider.decided != argument.decided:
                wider = polished(wider, network, known)
                if effort_of(wider, network) <= _LONG and level(self._grade_of(wider)) <= highest_level:
                    argument = wider
        return argument

    def _grade_of(self, argument: Deduction) -> Difficulty:
        return grade_of(len(own_clues(argument)), effort_of(argument, self._network))

    def _nearest_first(self, known: Literals, doubted: Literals, focus: Cell) -> Iterator[Table | int]:
        """Yield what an argument could be about: the clues, and the positions of the doubted literals."""
        network = self._network
        distance = network.board.distance
        seen: set[Table] = set()
        for frame in network.outwards(focus):
            options: list[tuple[float, Table | int]] = []
            for table in network.tables_reading(doubted & frame):
                if table not in seen and table.source.clue and table.applies(known):
                    seen.add(table)
                    # Its ring is nearer than the clue itself.
                    options.append((distance(focus, table.source.clue.cell) - 1.25, table))
            for position in positions(doubted & frame):
                options.append((distance(focus, network.locations[position]), position))
            options.sort(key=lambda option: option[0])
            yield from (option for _, option in options)

    def _best(
        self, arguments: Iterable[Deduction], best: _Rated | None = None, may_hurry: bool = False
    ) -> _Rated | None:
        """If it `may_hurry`, it leaves less work for the rest once it has an argument."""
        for argument in arguments:
            effort = effort_of(argument, self._network)
            clue_count = len(own_clues(argument))
            grade = max(level(grade_of(clue_count, effort)), self._level_so_far)
            if best and grade > best.level:
                continue
            # A long argument should be worth its while, or the path would need many like it.
            gain = 1
            if effort > _SHORT:
                gain = self._trials.gain(argument.known, argument.decided)
            rated = _Rated(grade, effort > _LONG, effort / gain, clue_count, effort, argument)
            if best is None or rated.rank < best.rank:
                best = rated
            if best.level == self._level_so_far and best.effort <= _SHORT:
                break
            if may_hurry:
                self._hurry_with(best)
        return best

    def _hurry_with(self, best: _Rated | None) -> None:
        if best:
            keeps_the_grade = best.level == self._level_so_far
            most = self._limits.to_shorten if keeps_the_grade else self._limits.to_lower
            self._trials.work_left = min(self._trials.work_left, most)

    def _arguments(self, known: Literals, doubted: Literals, focus: Cell, reach: Reach) -> Iterator[Deduction]:
        # What follows from a supposition that comes to nothing comes to nothing itself.
        harmless: Literals = 0

        def refutation(supposed: Literals) -> Trial | None:
            nonlocal harmless
            if self._trials.work_left <= 0:
                return None
            trial = self._trials.trial(known, supposed, reach)
            if trial.broken:
                return trial
            harmless |= trial.followed
            return None

        for option in self._nearest_first(known, doubted, focus):
            if self._trials.work_left <= 0:
                return
            if isinstance(option, Table):
                if argument := self._by_ways(option, known, doubted, refutation):
                    yield argument
            elif not harmless >> option & 1 and (trial := refutation(1 << option)):
                yield Deduction(known, opposite(1 << option), None, (self._trials.case(trial),))

    def _by_ways(
        self, table: Table, known: Literals, doubted: Literals, refute: Callable[[Literals], Trial | None]
    ) -> Deduction | None:
        """Return the argument that rules out the fewest ways of a clue, so that the others agree on something."""
        ways = self._open_ways(table, known)
        if len(ways) > _MOST_WAYS:
            return None
        # What a case rules out is worth a step only if a solver can write something down.
        impossible = union(ways) & doubted & self._against_progress
        refuted = {}
        for way in ways:
            if way & impossible:
                if trial := refute(way):
                    refuted[way] = trial
                else:
                    impossible &= ~way
        best = None
        for position in positions(impossible):
            trials = (trial for way, trial in refuted.items() if way >> position & 1)
            cases = tuple(self._trials.case(trial, table.source.clue) for trial in trials)
            length = sum(len(case.steps) for case in cases)
            if best is None or length < best[0]:
                best = (length, cases)
        return self._without(table, known, best[1]) if best else None

    def _open_ways(self, table: Table, known: Literals) -> list[Literals]:
        """Return the ways that still fit a clue, each by its open cells and marks."""
        open_literals = self._network.visible & ~known
        return list(dict.fromkeys(way & open_literals for way in table.ways(known)))

    def _without(self, table: Table, known: Literals, cases: tuple[Case, ...]) -> Deduction | None:
        """Return what the ways of a clue agree on, once those of these cases are ruled out."""
        ways = self._open_ways(table, known)
        others = [way for way in ways if all(way != case.supposed for case in cases)]
        if not others:
            return None
        return Deduction(known, opposite(union(ways) & ~union(others)) & self._network.progress, table, cases)

    # Cases within cases.

    def _nested_arguments(self, known: Literals, doubted: Literals, focus: Cell) -> Iterator[Deduction]:
        """Try first the suppositions that leave little room, and whose failure would give much."""
        options = self._nearest_first(known, doubted, focus)
        suppositions = [1 << option for option in options if isinstance(option, int)]
        suppositions.sort(key=lambda one: -self._trials.gain(known, one) * self._trials.gain(known, opposite(one)))
        found = 0
        for supposed in suppositions:
            if self._trials.work_left <= 0 or found == _NESTED_COMPARED:
                return
            if case := self._nested_case(known, supposed):
                found += 1
                yield polished(Deduction(known, opposite(supposed), None, (case,)), self._network, known)

    def _nested_case(self, known: Literals, supposed: Literals) -> Case | None:
        network = self._network
        focus = network.locations[supposed.bit_length() - 1]
        chain = Chain(network, known, supposed, Reach.WHOLE_AREA)
        chain.follow(LONGEST_CHAIN)
        while not chain.is_broken:
            self._trials.spend(chain.work)
            chain.work = 0
            doubted = self._trials.footprint(chain.known ^ known) & network.visible & ~both(chain.known)
            best = None
            for reach in self._reaches:
                if best is None:
                    best = self._best(self._arguments(chain.known, doubted, focus, reach))
            if best is None:
                return None
            chain.add(best.argument._replace(known=chain.known))
            chain.follow(LONGEST_CHAIN)
        return chain.as_case(known)
