"""Finds the simplest next deduction. docs/setting.md gives the order."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import combinations, islice
from math import inf

from ...model.board import Cell
from ...model.graphs import groups
from ...model.items import Item
from ...model.marks import Mark, Variable, location
from ...rules.program.options import SpeedRules
from ...rules.properties import Property
from ...rules.shortcuts import Shortcut
from ...solver.grounding import OverBudget
from ...solver.problem import Problem
from ..rule_switches import SWITCHABLE, Switch, SwitchedRules, clues_of
from .counter_models import CounterModels
from .refuting import Refutation, Refuter, in_sight_of
from .subprograms import Subprogram, Subprograms
from .table_steps import Deduction, TableSteps

_HINTS = SWITCHABLE._replace(tools=(*SWITCHABLE.tools, "hints"), speed=SpeedRules.CITABLE)
# With clues that a question must switch on, a proof shows which it uses, however the rules get at them.
_WITH_OPEN_CLUES = _HINTS._replace(tools=(*_HINTS.tools, "candidates"), changes=("clue",))
# Conflicts that the solver may spend on a deduction that is meant to be simple.
_SIMPLE_BUDGET = 200
# Of single clues and of pairs, the most recently touched are tried with all rules before any probing.
_GROUPS_TRIED = 25
# So many parts may prove too hard before the next group is tried.
_PATIENCE = 3
# A rule that took many questions and gave nothing is left alone, for a step per so many of them.
_QUESTIONS_PER_REST = 10
_PROBES_COMPARED, _SHORT_PROOF = 4, 10
# The conflicts that each probe may take, and how many contradictions are enough to choose from.
_PROBINGS = ((1, 16), (10, 16), (100, 4), (None, 1))


class Deducer:
    def __init__(self, problem: Problem, targets: Mapping[Variable, bool], start: Mapping[Variable, bool]) -> None:
        """`targets` are the parts that follow from the puzzle and `start`, and whether they hold."""
        facts = "".join(
            f"expected({part if isinstance(part, Mark) else f'{part[0]},{part[1]}'},{holds:d})."
            for part, holds in targets.items()
        )
        self._board, self._clues = problem.puzzle.board, problem.clues if problem.rules.uses_clues_indirectly else []
        # Candidates are the only way to tell which clues a proof uses, so a plain run has them too.
        candidates = [] if problem.shortcuts.properties.reason_against(Property.OPEN_CLUES) else self._clues
        program = problem.program(program_options := _WITH_OPEN_CLUES if candidates else _HINTS)
        self._solver = solver = SwitchedRules(problem, program_options, facts, candidates, records=True)
        self._subprograms = Subprograms(solver, program.clingo_options, problem.allows(Shortcut.EXCERPTS))
        self._tables = TableSteps(solver, problem.allows(Shortcut.TRUTH_TABLES))
        self._models = CounterModels(solver, self._board, targets)
        self.rules, self._definers, ground = program.rules, program.rules_defining, solver.grounding.recorded
        self._has_defined_marks = not all(map(ground.is_free, ground.read_by(solver.marks.values()))) or any(
            map(ground.is_fact, solver.marks.values())
        )
        self._rule_switches = [switch for switch in solver.switches if not switch.clue]
        self._clue_switches: dict[Item, list[Switch]] = {}
        for switch in solver.switches:
            if switch.clue:
                self._clue_switches.setdefault(switch.clue, []).append(switch)
        self._reach = {item: in_sight_of(item, self._board) for item in self._clue_switches}
        self._open = dict(targets)
        self._probed_at: dict[tuple[Variable, int | None], int] = {}
        self._failed_at: dict[tuple[Item, ...], int] = {}
        self._changed_at: dict[Cell, int] = {}
        self._rests_until: dict[Switch, int] = {}
        self._waiting: list[Deduction] = []
        self._latest: Cell = (1, 1)
        self._clock = 0
        self._learn(start)

    def path(self) -> Iterator[Deduction]:
        while self._open:
            deduction, defined = self._tables.from_one(of_clue=True), self._by_definition()
            if deduction and defined:
                parts = {part: holds for part, holds in deduction.parts.items() if part not in defined.parts}
                deduction = Deduction(parts, deduction.reasons) if parts else None
            if defined and not deduction:
                deduction = self._with_unseen_uses(defined)
            else:
                deduction = self._without_spare_rules(
                    deduction
                    or self._tables.from_one(of_clue=False)
                    or self._left_over()
                    or self._from_wide_rules()
                    or self._tables.from_clues(1)
                    or self._tables.from_clues(2)
                    or self._from_clues_and_all_rules()
                    or self._from_probes()
                )
            yield deduction
            self._learn(deduction.parts)

    def refutation(self, deduction: Deduction) -> Refutation:
        """For the deduction that the path has just given."""
        cells, distance = [switch.clue.cell for switch in deduction.reasons if switch.clue], self._board.distance
        part = min(deduction.parts, key=lambda part: (sum(distance(location(part), c) for c in cells), str(part)))
        reasons = [switch for switch in deduction.reasons if switch in self._solver.switches]
        program = self._subprograms.on(reasons)
        return Refuter(program, self._models.opposite(program, part), part, self._board).refutation(reasons)

    def _following(
        self, switches: Sequence[Switch], among: Iterable[Variable], patience: float = inf
    ) -> Iterator[tuple[Variable, bool]]:
        return self._models.following(lambda: self._subprograms.on(switches), switches, among, patience)

    def _by_definition(self) -> Deduction | None:
        """What the statements that derive or choose marks settle by themselves. A sole such statement is cited."""
        if not (parts := dict(self._following([], self._open)) if self._has_defined_marks else {}):
            return None
        predicates = {part.signature for part in parts if isinstance(part, Mark)} or self._definers.keys()
        numbers = {number for signature in predicates for number in self._definers.get(signature, ())}
        return Deduction(parts, [Switch(number, None) for number in numbers if len(numbers) == 1])

    def _without_spare_rules(self, deduction: Deduction) -> Deduction:
        """A step that cites a rule by name may use all of it, and may then do without another."""
        deduction = self._with_unseen_uses(deduction)
        names = dict.fromkeys(
            name for s in deduction.reasons if s.rule is not None for name in self.rules[s.rule].names
        )
        for spare in names if len(names) > 1 else ():
            others = names.keys() - {spare}
            clues = (switch for item in clues_of(deduction.reasons) for switch in self._clue_switches.get(item, ()))
            rest = [
                s for s in (*clues, *self._rule_switches) if s.rule is None or others >= {*self.rules[s.rule].names}
            ]
            if all(any(self._following(rest, [part])) for part in deduction.parts):
                program, part = self._subprograms.on(rest), next(iter(deduction.parts))
                return self._without_spare_rules(self._widened(program, self._explained(program, part, rest)))
        return deduction

    def _with_unseen_uses(self, deduction: Deduction) -> Deduction:
        """Clues that a proof used without asking for them."""
        uncited = [Switch(None, item) for item in self._clues if Switch(None, item) not in deduction.reasons]
        if not self._solver.placed:
            return Deduction(deduction.parts, [*deduction.reasons, *uncited])
        # A rule may demand that a clue stand, as "some clue is true" does.
        reasons = [switch for switch in deduction.reasons if switch in self._solver.switches]
        program, used = self._subprograms.on(reasons), list[Switch]()
        with suppress(OverBudget):
            while not program.possible([*program.on([*reasons, *used]), *program.off(uncited)], _SIMPLE_BUDGET):
                blamed = max(uncited, key=lambda switch: program.off([switch])[0] in program.grounding.core)
                uncited.remove(blamed)
                used.append(blamed)
        return Deduction(deduction.parts, [*deduction.reasons, *used])

    def _learn(self, parts: Mapping[Variable, bool]) -> None:
        self._clock += 1
        self._models.learn(parts)
        self._tables.learn(parts)
        self._subprograms.learn(parts)
        for part in parts:
            self._open.pop(part, None)
            self._latest = location(part)
            self._changed_at |= dict.fromkeys(self._board.around(self._latest), self._clock)

    def _last_change(self, item: Item) -> int:
        return max((self._changed_at.get(cell, 0) for cell in self._reach[item]), default=0)

    def _left_over(self) -> Deduction | None:
        while self._waiting:
            parts, reasons = self._waiting.pop()
            if still_open := {part: holds for part, holds in parts.items() if part in self._open}:
                return Deduction(still_open, reasons)
        return None

    def _from_wide_rules(self) -> Deduction | None:
        """One rule about the whole grid, such as the wall's need to get out."""
        for switch in self._tables.wide_rules:
            if self._rests_until.get(switch, 0) > self._clock:
                continue
            asked = self._models.searches
            if not (forced := dict(self._following([switch], self._open, _PATIENCE))):
                self._rests_until[switch] = self._clock + (self._models.searches - asked) // _QUESTIONS_PER_REST
            for cells in map(set, groups(map(location, reversed(forced)), self._board.around)):
                self._waiting.append(Deduction({x: forced[x] for x in forced if location(x) in cells}, [switch]))
        return self._left_over()

    def _open_near(self, clues: Sequence[Item]) -> list[Variable]:
        cells = {cell for clue in clues for cell in self._reach[clue]}
        return [part for part in self._open if location(part) in cells]

    def _from_clues_and_all_rules(self) -> Deduction | None:
        open_cells, distance = set(map(location, self._open)), self._board.distance
        changed = {clue: self._last_change(clue) for clue, reach in self._reach.items() if open_cells & reach}
        unfinished = sorted(changed, key=lambda clue: -changed[clue])
        pairs = ((one, other) for one, other in combinations(unfinished, 2) if self._are_near(one, other))
        for candidates in ([()], [(clue,) for clue in unfinished], pairs):
            # A group is worth another try only if the grid near it has changed.
            fresh = (g for g in candidates if not g or max(changed[clue] for clue in g) > self._failed_at.get(g, -1))
            for clues in islice(fresh, _GROUPS_TRIED):
                switches = [*(switch for clue in clues for switch in self._clue_switches[clue]), *self._rule_switches]
                among = self._open_near(clues) if clues and self._models.is_slow(switches) else self._open
                middle = clues[0].cell if clues else self._latest
                nearest = sorted(among, key=lambda part: distance(location(part), middle))
                for part, _ in self._following(switches, nearest, _PATIENCE):
                    program = self._subprograms.on(switches)
                    return self._widened(program, self._explained(program, part, switches))
                self._failed_at[clues] = self._clock
        return None

    def _are_near(self, one: Item, other: Item) -> bool:
        return self._board.distance(one.cell, other.cell) <= 3 or not self._reach[one].isdisjoint(self._reach[other])

    def _explained(self, program: Subprogram, part: Variable, switches: Sequence[Switch]) -> Deduction:
        """Cite no more than is needed, dropping far clues first."""
        ordered = sorted(switches, key=lambda s: -self._board.distance(s.clue.cell, location(part)) if s.clue else 0)
        program.on(switches)
        reasons = program.minimal(program.switches, ordered, self._models.opposite(program, part), _SIMPLE_BUDGET)
        return Deduction({part: self._open[part]}, reasons)

    def _widened(self, program: Subprogram, deduction: Deduction) -> Deduction:
        """With every part that follows too, and touches it."""
        parts, untried = deduction.parts, [part for part in self._open if part not in deduction.parts]
        while True:
            near = self._board.grown(map(location, parts))
            touching = [part for part in untried if location(part) in near]
            if not (more := dict(self._models.following(lambda: program, deduction.reasons, touching))):
                return Deduction(parts, deduction.reasons)
            parts, untried = parts | more, [part for part in untried if location(part) not in near]

    def _from_probes(self) -> Deduction:
        """Suppose the wrong colour for a cell, and see which clues object. A quick contradiction is best."""
        program, switches = self._subprograms.on(None), self._solver.switches
        everything = program.on(switches)
        open_cells = set(map(location, self._open))
        parts = sorted(self._open, key=lambda part: len(open_cells.intersection(self._board.around(location(part)))))
        cores: dict[Variable, list[Switch]] = {}
        for budget, wanted in _PROBINGS:
            if budget is None:
                # The advice of hints.lp leads to models. For a long proof the solver's own order is far better.
                program.grounding.configure("solver", "heuristic", "vsids,92")
            for part in parts:
                if len(cores) >= wanted:
                    break
                if part in cores or self._changed_at.get(location(part), 0) <= self._probed_at.get((part, budget), -1):
                    continue
                try:
                    program.possible([*self._models.opposite(program, part), *everything], budget)
                    cores[part] = program.core(program.switches, switches)
                except OverBudget:
                    self._probed_at[part, budget] = self._clock
            if cores:
                break
        best = sorted(cores, key=lambda part: len(cores[part]))[:_PROBES_COMPARED]
        # Cutting down a long proof is slow, and seldom makes it the shortest.
        best = [part for part in best if part == best[0] or len(cores[part]) <= _SHORT_PROOF]
        deductions = [self._explained(program, part, cores[part]) for part in best]
        return self._widened(
            program, min(deductions, key=lambda found: len({switch.clue for switch in found.reasons} - {None}))
        )
