"""Finds the simplest next deduction. docs/setting.md gives the order."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import combinations, islice

from ..model.board import Cell, Extra, Spot, around, distance, grown
from ..model.marks import Part, location
from ..solver.engine import OverBudget
from ..solver.problem import Problem
from ..solver.recording import Recording
from .focusing import Focus, Focuses
from .refuting import Refutation, Refuter
from .rule_switches import SWITCHABLE, Switch, SwitchedRules
from .table_steps import Deduction, TableSteps
from .trials import erasable
from .witnesses import Witnesses

_HINTS = SWITCHABLE._replace(tools=(*SWITCHABLE.tools, "hints"), speed="citable")
# With clues that a question must switch on, a proof shows which it uses, however the rules get at them.
_WITH_OPEN_CLUES = _HINTS._replace(tools=(*_HINTS.tools, "offers"), changes=("clue",))
# Conflicts that the solver may spend on a deduction that is meant to be simple.
_SIMPLE_BUDGET = 200
# Of single clues and of pairs, the most recently touched are tried with all rules before any probing.
_GROUPS_TRIED = 25
_PROBES_COMPARED, _SHORT_PROOF = 4, 10
# The conflicts that each probe may take, and how many contradictions are enough to choose from.
_PROBINGS = ((1, 16), (10, 16), (100, 4), (None, 1))


class Deducer:
    def __init__(self, problem: Problem, targets: Mapping[Part, bool], start: Mapping[Part, bool]) -> None:
        """`targets` are the parts that follow from the puzzle and `start`, and whether they hold."""
        rules, ground = problem.rules, Recording()
        facts = "".join(
            f"expected({part if isinstance(part, str) else f'{part[0]},{part[1]}'},{holds:d})."
            for part, holds in targets.items()
        )
        self._clues = erasable(problem) if rules.uses_clues_indirectly else {}
        offers = {} if rules.must_ground_afresh else {spot: [text] for spot, text in self._clues.items()}
        purpose = _WITH_OPEN_CLUES if offers else _HINTS
        self._oracle = oracle = SwitchedRules(problem, purpose, facts, offers, ground)
        self._focuses = Focuses(oracle, ground, problem.program(purpose).options)
        self.rules = oracle.rules
        self._tables = TableSteps(oracle, ground.rules)
        self._rule_switches = [switch for switch in oracle.switches if not switch.clue]
        self._clue_switches: dict[Spot, list[Switch]] = {}
        for switch in oracle.switches:
            if switch.clue:
                self._clue_switches.setdefault(switch.clue, []).append(switch)
        self._reach = {spot: _in_sight_of(spot, oracle.cells) for spot in self._clue_switches}
        self._open = dict(targets)
        self._witnesses = Witnesses(oracle, targets)
        self._probed_at: dict[tuple[Part, int | None], int] = {}
        self._failed_at: dict[tuple[Spot, ...], int] = {}
        self._changed_at: dict[Cell, int] = {}
        self._waiting: list[Deduction] = []
        self._latest: Cell = (1, 1)
        self._clock = 0
        self._learn(start)

    def path(self) -> Iterator[Deduction]:
        while self._open:
            deduction = (
                self._tables.from_one(of_clue=True)
                or self._tables.from_one(of_clue=False)
                or self._left_over()
                or self._from_wide_rules()
                or self._tables.from_clues(1)
                or self._tables.from_clues(2)
                or self._from_clues_and_all_rules()
                or self._from_probes()
            )
            yield deduction._replace(reasons=[*deduction.reasons, *self._unseen_uses(deduction.reasons)])
            self._learn(deduction.parts)

    def refutation(self, deduction: Deduction) -> Refutation:
        """For the deduction that the path has just given."""
        clues = [switch.clue for switch in deduction.reasons if switch.clue]
        part = min(deduction.parts, key=lambda part: (sum(distance(location(part), c) for c in clues), str(part)))
        reasons = [switch for switch in deduction.reasons if switch in self._oracle.switches]
        focus = self._focuses.on(reasons)
        return Refuter(focus, self._witnesses.opposite(focus, part), part, self._reach).refutation(reasons)

    def _unseen_uses(self, reasons: Sequence[Switch]) -> list[Switch]:
        """Clues that a proof used without asking for them."""
        uncited = [Switch(None, spot) for spot in self._clues if Switch(None, spot) not in reasons]
        if not self._oracle.offered:
            return uncited
        # A rule may demand that a clue stand, as "some clue is true" does.
        focus, used = self._focuses.on(reasons), list[Switch]()
        with suppress(OverBudget):
            while not focus.possible([*focus.on([*reasons, *used]), *focus.off(uncited)], _SIMPLE_BUDGET):
                blamed = max(uncited, key=lambda switch: focus.off([switch])[0] in focus.solver.core)
                uncited.remove(blamed)
                used.append(blamed)
        return used

    def _learn(self, parts: Mapping[Part, bool]) -> None:
        self._clock += 1
        self._witnesses.learn(parts)
        self._tables.learn(parts)
        self._focuses.learn(parts)
        for part in parts:
            self._open.pop(part, None)
            self._latest = location(part)
            self._changed_at |= dict.fromkeys(around(self._latest), self._clock)

    def _last_change(self, clue: Spot) -> int:
        return max((self._changed_at.get(cell, 0) for cell in self._reach[clue]), default=0)

    def _left_over(self) -> Deduction | None:
        while self._waiting:
            parts, reasons = self._waiting.pop()
            if still_open := {part: holds for part, holds in parts.items() if part in self._open}:
                return Deduction(still_open, reasons)
        return None

    def _from_wide_rules(self) -> Deduction | None:
        """One rule about the whole grid, such as the wall's need to get out."""
        for switch in self._tables.wide_rules:
            forced = dict(self._witnesses.following(self._focuses.on([switch]), [switch], self._open))
            self._waiting += [Deduction(group, [switch]) for group in _touching_groups(forced)]
        return self._left_over()

    def _open_near(self, clues: Sequence[Spot]) -> list[Part]:
        cells = {cell for clue in clues for cell in self._reach[clue]}
        return [part for part in self._open if location(part) in cells]

    def _from_clues_and_all_rules(self) -> Deduction | None:
        open_cells = set(map(location, self._open))
        changed = {clue: self._last_change(clue) for clue, reach in self._reach.items() if open_cells & reach}
        unfinished = sorted(changed, key=lambda clue: -changed[clue])
        pairs = ((one, other) for one, other in combinations(unfinished, 2) if self._are_near(one, other))
        for groups in ([()], [(clue,) for clue in unfinished], pairs):
            # A group is worth another try only if the grid near it has changed.
            fresh = (g for g in groups if not g or max(changed[clue] for clue in g) > self._failed_at.get(g, -1))
            for clues in islice(fresh, _GROUPS_TRIED):
                switches = [*(switch for clue in clues for switch in self._clue_switches[clue]), *self._rule_switches]
                among = self._open_near(clues) if clues and self._witnesses.is_slow(switches) else self._open
                focus = self._focuses.on(switches)
                nearest = sorted(among, key=lambda part: distance(location(part), clues[0] if clues else self._latest))
                for part, _ in self._witnesses.following(focus, switches, nearest):
                    return self._widened(focus, self._explained(focus, part, switches))
                self._failed_at[clues] = self._clock
        return None

    def _are_near(self, one: Spot, other: Spot) -> bool:
        return distance(one, other) <= 3 or not self._reach[one].isdisjoint(self._reach[other])

    def _explained(self, focus: Focus, part: Part, switches: Sequence[Switch]) -> Deduction:
        """Cite no more than is needed, dropping far clues first."""
        ordered = sorted(switches, key=lambda switch: -distance(switch.clue, location(part)) if switch.clue else 0)
        reasons = focus.minimal(focus.switches, ordered, self._witnesses.opposite(focus, part), _SIMPLE_BUDGET)
        return Deduction({part: self._open[part]}, reasons)

    def _widened(self, focus: Focus, deduction: Deduction) -> Deduction:
        """With every part that follows too, and touches it."""
        parts, untried = deduction.parts, [part for part in self._open if part not in deduction.parts]
        while True:
            near = grown(map(location, parts), 1)
            touching = [part for part in untried if location(part) in near]
            if not (more := dict(self._witnesses.following(focus, deduction.reasons, touching))):
                return Deduction(parts, deduction.reasons)
            parts, untried = parts | more, [part for part in untried if location(part) not in near]

    def _from_probes(self) -> Deduction:
        """Suppose the wrong colour for a cell, and see which clues object. A quick contradiction is best."""
        focus, switches = self._focuses.on_everything(), self._oracle.switches
        everything = focus.on(switches)
        open_cells = set(map(location, self._open))
        parts = sorted(self._open, key=lambda part: len(open_cells.intersection(around(location(part)))))
        cores: dict[Part, list[Switch]] = {}
        for budget, wanted in _PROBINGS:
            for part in parts:
                if len(cores) >= wanted:
                    break
                if part in cores or self._changed_at.get(location(part), 0) <= self._probed_at.get((part, budget), -1):
                    continue
                try:
                    focus.possible([*self._witnesses.opposite(focus, part), *everything], budget)
                    cores[part] = focus.core(focus.switches, switches)
                except OverBudget:
                    self._probed_at[part, budget] = self._clock
            if cores:
                break
        best = sorted(cores, key=lambda part: len(cores[part]))[:_PROBES_COMPARED]
        # Cutting down a long proof is slow, and seldom makes it the shortest.
        best = [part for part in best if part == best[0] or len(cores[part]) <= _SHORT_PROOF]
        deductions = [self._explained(focus, part, cores[part]) for part in best]
        return self._widened(
            focus, min(deductions, key=lambda found: len({switch.clue for switch in found.reasons} - {None}))
        )


def _in_sight_of(clue: Spot, cells: Sequence[Cell]) -> set[Cell]:
    """The cells that a clue is most likely about."""
    if isinstance(clue, Extra) and clue[:2] not in cells:
        return {cell for cell in cells if cell[0] == clue.row or cell[1] == clue.col}
    return set(around(clue))


def _touching_groups(parts: Mapping[Part, bool]) -> Iterator[dict[Part, bool]]:
    left: dict[Cell, dict[Part, bool]] = {}
    for part, holds in parts.items():
        left.setdefault(location(part), {})[part] = holds
    while left:
        group = [left.popitem()]
        for cell, _ in group:
            group += [(near, left.pop(near)) for near in around(cell, 1) if near in left]
        yield {part: holds for _, found in group for part, holds in found.items()}
