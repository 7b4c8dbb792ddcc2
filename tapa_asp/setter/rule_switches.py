"""Grounds a puzzle so that each rule can be switched on alone. That lets a tool name the rules behind a result.

In the usual program a broken constraint only means that there is no model. Here each constraint derives
`_broken(Rule,Clue,Variables)` instead, and forbids that only while the free atom `_on(Rule,Clue)` is assumed. That atom
is its switch. rules/syntax/switches.py rewrites the constraints, and asp/tools/switches.lp adds the switches.

That answers two kinds of question. With switches on, the core of a failed search names the rules that clash. With all
switches off, a wrong answer has a model, and its `_broken` atoms say what it breaks. Each of those atoms is called a
violation.
"""

from collections.abc import Collection, Iterable, Mapping
from typing import NamedTuple

from ..model.board import Cell
from ..model.items import Item, clue
from ..model.marks import Variable, cells_of, variable_name
from ..model.phrases import listed
from ..model.reports import Fault
from ..rules.program.options import ConstraintMode, ProgramOptions, SpeedRules
from ..solver.ground.program import Literal
from ..solver.incremental import IncrementalSolver
from ..solver.problem import Problem
from ..solver.symbols import Term

# The rules in asp/speed/ assume that all others hold, so they must be absent.
SWITCHABLE = ProgramOptions(tools=("switches",), constraints=ConstraintMode.SWITCHABLE, speed=SpeedRules.NONE)
# The reasoner reads this program, so its rules are those that a hint can cite.
CITABLE = SWITCHABLE._replace(speed=SpeedRules.CITABLE)
# This also derives _at(Rule,R,C) for the cells in which a rule is broken.
WITH_PLACES = SWITCHABLE._replace(tools=("switches", "places"), constraints=ConstraintMode.SWITCHABLE_WITH_CELLS)
# Without the speed rules a proof can be out of reach. After so many conflicts, a rule counts as part of the clash.
_CONFLICTS_PER_RULE = 20_000


class Switch(NamedTuple):
    """Stands for an assumption that turns on a rule, or that places a candidate clue."""

    rule: int | None
    """This is an index into `SwitchedRules.rules`, or None for the switch that places a clue."""
    clue: Item | None
    """A constraint about one clue at a time has a switch for each clue."""


def clues_of(switches: Iterable[Switch]) -> list[Item]:
    return sorted({switch.clue for switch in switches if switch.clue})


class _Breakage(NamedTuple):
    """Says what one model breaks, and where."""

    violations: frozenset[Term]
    """These are the arguments of its `_broken` atoms."""
    places: frozenset[Term]
    """These are the arguments of its `_at` atoms, which give a rule by its number or by its name."""

    def cells_of_rule(self, number: int, name: str) -> list[Cell]:
        return [(row, col) for rule, row, col in self.places if rule in (number, name)]

    def example_of_rule(self, number: int) -> str:
        """Return the values of the ASP variables in one violation of a rule, such as "R=2, C=3"."""
        instances = [variables for rule, _, variables in self.violations if rule == number]
        names, *values = min(instances, key=str)
        return ", ".join(f"{name}={value}" for name, value in zip(names.split(), values, strict=True))


class SwitchedRules(IncrementalSolver):
    """A grounded puzzle in which a rule holds only while its switch is assumed."""

    def __init__(
        self,
        problem: Problem,
        program_options: ProgramOptions = SWITCHABLE,
        facts: str = "",
        candidates: Collection[Item] = (),
        records: bool = False,
    ) -> None:
        """The arguments after `problem` are those of `Problem.ground`."""
        grounding = problem.ground(program_options, facts, candidates, records=records)
        super().__init__(grounding, problem.puzzle, candidates)
        self.rules = problem.program(program_options).rules
        self._board = problem.puzzle.board
        self._clues = {cell: clue(cell, text) for cell, text in problem.puzzle.printed_clues.items()}
        self.switches: dict[Switch, Literal] = {}
        for arguments, literal in grounding.atoms("_on", 2).items():
            self.switches[self.switch_of(arguments)] = literal
        for item, literal in self.placed.items():
            self.switches[Switch(None, item)] = literal
        self.broken = grounding.atoms("_broken", 3)
        """These are the atoms of all violations, by their arguments."""
        self._places = grounding.atoms("_at", 3)

    def switch_of(self, arguments: tuple[Term, ...]) -> Switch:
        """Return the switch that an `_on` or `_broken` atom with these arguments belongs to."""
        return Switch(rule=arguments[0], clue=self._clues.get(arguments[1]))

    def on(self, switches: Iterable[Switch]) -> list[Literal]:
        """Return the assumptions that turn these switches on."""
        return [self.switches[switch] for switch in switches]

    # Naming the rules that clash.

    def clashing_rules(self) -> tuple[Fault, ...]:
        """Return rules that together leave no solution, with none to spare. The puzzle must have no solution.

        Several constraints may share a name. Whole names are dropped first, and then single constraints.
        """
        numbers = sorted({switch.rule for switch in self.switches if switch.rule is not None})
        by_number = {}
        numbers_by_name: dict[str, list[int]] = {}
        for number in numbers:
            for_each_clue = [switch for switch in self.switches if switch.rule == number]
            by_number[number] = self.grounding.demand(self.on(for_each_clue))
            numbers_by_name.setdefault(self.rules[number].name, []).append(number)
        by_name = {}
        for name, sharing in numbers_by_name.items():
            by_name[name] = self.grounding.demand([by_number[number] for number in sharing])

        names = self.minimal(by_name, list(by_name), fixed=(), budget=_CONFLICTS_PER_RULE)
        needed = [number for number in numbers if self.rules[number].name in names]
        if len(needed) > len(names):
            needed = self.minimal(by_number, needed, fixed=(), budget=_CONFLICTS_PER_RULE)
        faults = [Fault(self.rules[number].name, self.rules[number].description) for number in needed]
        return tuple(dict.fromkeys(faults))

    # Naming the rules that an answer breaks.

    def faults(self, answer: Mapping[Variable, bool], is_whole: bool) -> tuple[Fault, ...]:
        """Return the rules that an answer breaks. If it `is_whole`, a mark that it does not name is absent."""
        impossible = [variable for variable, holds in answer.items() if holds and variable not in self.literals]
        if impossible:
            names = listed(sorted(map(variable_name, impossible)))
            cells = [cell for cell in sorted(cells_of(impossible)) if self._board.has(cell)]
            return (Fault("answer", f"No rule allows {names}.", tuple(cells)),)

        values: dict[Variable, bool] = {}
        if is_whole:
            values.update(dict.fromkeys(self.marks, False))
        values.update(answer)
        breakage = self._least_breakage(self.assume(values), self.broken)
        if breakage is None:
            return (Fault("answer", "The rules that derive the marks give other marks for this shading."),)

        faults = []
        for number in sorted({number for number, _, _ in breakage.violations}):
            rule = self.rules[number]
            cells = sorted(cell for cell in breakage.cells_of_rule(number, rule.name) if cell in answer)
            faults.append(Fault(rule.name, rule.description, tuple(cells), breakage.example_of_rule(number)))
        return tuple(faults)

    def certain_faults(self, known: Mapping[Variable, bool]) -> tuple[Fault, ...]:
        """Return the rules that an unfinished answer breaks, each by itself, whatever the open variables become."""
        fixed = self.assume({variable: holds for variable, holds in known.items() if variable in self.literals})
        faults = []
        for switch, literal in self.switches.items():
            if switch.rule is None or self.possible([*fixed, literal]):
                continue
            rule = self.rules[switch.rule]
            if switch.clue:
                cells = [switch.clue.cell]
            else:
                cells = sorted({cell for cell in self._cells_breaking(switch.rule, fixed) if cell in known})
            faults.append(Fault(rule.name, rule.description, tuple(cells)))
        return tuple(faults)

    def least_broken(self, fixed: list[Literal]) -> list[Literal]:
        """Return these assumptions, and more under which nothing is broken that need not be."""
        breakage = self._least_breakage(fixed, self.broken)
        if breakage is None:
            return list(fixed)
        return [*fixed, *_nothing_else_broken(breakage, self.broken)]

    def _cells_breaking(self, number: int, fixed: list[Literal]) -> list[Cell]:
        """Return where a rule is broken, in a model that breaks it as little as these assumptions allow."""
        switch = Switch(number, None)
        violations = {key: literal for key, literal in self.broken.items() if self.switch_of(key) == switch}
        breakage = self._least_breakage(fixed, violations)
        if breakage is None:
            return []
        return breakage.cells_of_rule(number, self.rules[number].name)

    def _least_breakage(self, fixed: list[Literal], violations: Mapping[Term, Literal]) -> _Breakage | None:
        """Find a model that has none of these violations to spare. Return None if there is no model.

        An answer does not fix every atom: the letters of a cipher are still free, for example. The first model may
        choose those badly, and break rules that the answer itself does not.
        """
        breakage = self._some_breakage(fixed, violations)
        if breakage is None:
            return None
        while True:
            not_all_again = self.grounding.forbid([violations[key] for key in breakage.violations])
            assumptions = [*fixed, *_nothing_else_broken(breakage, violations), not_all_again]
            smaller = self._some_breakage(assumptions, violations)
            if smaller is None:
                return breakage
            breakage = smaller

    def _some_breakage(self, assumptions: list[Literal], violations: Mapping[Term, Literal]) -> _Breakage | None:
        breakage = None
        for model in self.grounding.models(1, assumptions):
            breakage = _Breakage(model.true_among(violations), model.true_among(self._places))
        return breakage


def _nothing_else_broken(breakage: _Breakage, violations: Mapping[Term, Literal]) -> list[Literal]:
    """Return the assumptions that rule out each of the violations that `breakage` does not have."""
    return [-literal for key, literal in violations.items() if key not in breakage.violations]
