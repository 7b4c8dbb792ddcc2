"""A grounding in which each constraint can be switched on alone: for naming the rules behind a result."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from ..model.board import Cell
from ..model.results import Fault
from ..rules.program.selection import Purpose
from ..solver.engine import GroundRule, Literal, Term
from ..solver.problem import Problem
from .questions import Oracle

SWITCHABLE = Purpose(tools=("switches",), switchable=True, speed="none")
# The rules in asp/speed/ assume that all others hold, so they are absent here and a proof can be out of reach.
_NAMING_BUDGET = 20_000


class Switch(NamedTuple):
    rule: int
    clue: Cell | None
    """A constraint about one clue at a time has a switch for each clue."""


def switch_of(arguments: tuple[Term, ...]) -> Switch:
    return Switch(arguments[0], arguments[1] if isinstance(arguments[1], tuple) else None)


class SwitchedRules(Oracle):
    def __init__(
        self, problem: Problem, purpose: Purpose = SWITCHABLE, facts: str = "", record: list[GroundRule] | None = None
    ) -> None:
        super().__init__(problem.ground(purpose, facts, record=record), problem.puzzle)
        self.rules = problem.program(purpose).switchable_rules
        self.switches = {switch_of(key): literal for key, literal in self.solver.atoms("_on", 2).items()}
        self.broken = self.solver.atoms("_broken", 3)

    def on(self, switches: Iterable[Switch]) -> list[Literal]:
        return [self.switches[switch] for switch in switches]

    def clashing_rules(self) -> tuple[Fault, ...]:
        """For a puzzle with no solution: rules that leave it so, with none to spare."""
        everything = sorted(self.switches, key=lambda switch: (switch.clue is not None, switch.rule))
        needed = self.minimal(self.switches, everything, (), _NAMING_BUDGET)
        rules = {self.rules[switch.rule] for switch in needed}
        return tuple(Fault(rule.name, rule.description) for rule in self.rules if rule in rules)

    def faults(self, shading: Mapping[Cell, bool]) -> tuple[Fault, ...]:
        """The rules that a whole shading breaks."""
        fixed = self.colour(shading)
        places = self.solver.atoms("_at", 3)
        found = self._broken_in_some_model(fixed, places)
        if found is None:
            return (Fault("rules", "A rule that is not a plain constraint, such as a choice with bounds, fails."),)
        # Helper atoms may be free to choose, as the letters of a cipher are: keep as many rules as can be kept.
        suspects = dict.fromkeys(switch_of(key) for key in sorted(found[0], key=str))
        kept = [switch for switch in self.switches if switch not in suspects]
        for switch in suspects:
            if better := self._broken_in_some_model([*fixed, *self.on([*kept, switch])], places):
                kept, found = [*kept, switch], better
        broken, at = found
        faults = []
        for number in sorted({key[0] for key in broken}):
            rule = self.rules[number]
            cells = tuple(sorted((row, col) for index, row, col in at if index == number and (row, col) in shading))
            values = min((key[2] for key in broken if key[0] == number), key=str)
            detail = ", ".join(f"{name}={value}" for name, value in zip(rule.variables, values, strict=True))
            faults.append(Fault(rule.name, rule.description, cells, detail))
        return tuple(faults)

    def _broken_in_some_model(
        self, assumptions: list[Literal], places: Mapping[Term, Literal]
    ) -> tuple[frozenset[Term], frozenset[Term]] | None:
        models = self.solver.models(1, assumptions)
        return next(iter([(model.true_among(self.broken), model.true_among(places)) for model in models]), None)
