"""A grounding in which each constraint can be switched on alone: for naming the rules behind a result."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from ..model.board import Spot
from ..model.marks import Part, cells_of, location, part_name
from ..model.results import Fault
from ..model.words import listed
from ..rules.program.selection import Purpose
from ..solver.engine import Literal, Term
from ..solver.facts import Offers
from ..solver.problem import Problem
from ..solver.questions import Oracle
from ..solver.recording import Recording

SWITCHABLE = Purpose(tools=("switches",), constraints="switchable", speed="none")
WITH_PLACES = SWITCHABLE._replace(tools=("switches", "places"), constraints="switchable with places")
# The rules in asp/speed/ assume that all others hold, so they are absent here and a proof can be out of reach.
_NAMING_BUDGET = 20_000


class Switch(NamedTuple):
    rule: int | None
    """None for the switch that says that a clue stands at all."""
    clue: Spot | None
    """A constraint about one clue at a time has a switch for each clue."""


def switch_of(arguments: tuple[Term, ...]) -> Switch:
    return Switch(arguments[0], arguments[1] if isinstance(arguments[1], tuple) else None)


class _Breaks(NamedTuple):
    instances: frozenset[Term]
    places: frozenset[Term]


class SwitchedRules(Oracle):
    def __init__(
        self,
        problem: Problem,
        purpose: Purpose = SWITCHABLE,
        facts: str = "",
        offers: Offers | None = None,
        record: Recording | None = None,
    ) -> None:
        super().__init__(problem.ground(purpose, facts, offers, record=record), problem.puzzle)
        self._board = problem.puzzle.board
        self.rules = [rule.worded_for(self._board) for rule in problem.program(purpose).switchable_rules]
        self.switches = {switch_of(key): literal for key, literal in self.solver.atoms("_on", 2).items()}
        self.switches |= {Switch(None, spot): literal for (spot, _), literal in self.offered.items()}
        self.broken = self.solver.atoms("_broken", 3)
        self._places = self.solver.atoms("_at", 3)

    def on(self, switches: Iterable[Switch]) -> list[Literal]:
        return [self.switches[switch] for switch in switches]

    def clashing_rules(self) -> tuple[Fault, ...]:
        """For a puzzle with no solution: rules that leave it so, with none to spare."""
        numbers = sorted({switch.rule for switch in self.switches if switch.rule is not None})
        whole = {number: self._all_of([s for s in self.switches if s.rule == number]) for number in numbers}
        needed = self.minimal(whole, numbers, (), _NAMING_BUDGET)
        return tuple(dict.fromkeys(Fault(self.rules[n].name, self.rules[n].description) for n in needed))

    def _all_of(self, switches: Sequence[Switch]) -> Literal:
        return self.solver.demand(self.on(switches))

    def faults(self, answer: Mapping[Part, bool], is_whole: bool) -> tuple[Fault, ...]:
        """The rules that an answer breaks. If it is whole, a mark that it does not name is absent."""
        if unknown := sorted(part_name(part) for part in answer.keys() - self.literals.keys() if answer[part]):
            cells = sorted(cells_of(part for part in answer.keys() - self.literals.keys() if answer[part]))
            return (Fault("answer", f"No rule allows {listed(unknown)}.", tuple(filter(self._board.has, cells))),)
        fixed = self.assume({**dict.fromkeys(self.marks if is_whole else (), False), **answer})
        if (breaks := self._fewest_breaks(fixed, self.broken)) is None:
            return (Fault("answer", "The rules that derive the marks give other marks for this shading."),)
        faults = []
        for number in sorted({key[0] for key in breaks.instances}):
            rule = self.rules[number]
            cells = sorted((r, c) for index, r, c in breaks.places if index in (number, rule.name) and (r, c) in answer)
            names, *values = min((key[2] for key in breaks.instances if key[0] == number), key=str)
            detail = ", ".join(f"{name}={value}" for name, value in zip(names.split(), values, strict=True))
            faults.append(Fault(rule.name, rule.description, tuple(cells), detail))
        return tuple(faults)

    def certain_faults(self, known: Mapping[Part, bool]) -> tuple[Fault, ...]:
        """The rules that cannot hold, even alone, whatever becomes of the other parts."""
        fixed, faults = self.assume({part: known[part] for part in known if part in self.literals}), []
        for switch in (switch for switch, literal in self.switches.items() if not self.possible([*fixed, literal])):
            rule = self.rules[switch.rule or 0]
            own = {key: literal for key, literal in self.broken.items() if switch_of(key) == switch}
            breaks = None if switch.clue else self._fewest_breaks(fixed, own)
            places = [(r, c) for index, r, c in breaks.places if index in (switch.rule, rule.name)] if breaks else []
            cells = [switch.clue[:2]] if switch.clue else sorted(known.keys() & places)
            faults.append(Fault(rule.name, rule.description, tuple(map(location, cells))))
        return tuple(faults)

    def _fewest_breaks(self, fixed: list[Literal], broken: Mapping[Term, Literal]) -> _Breaks | None:
        """Helper atoms may be free to choose, as the letters of a cipher are: break nothing that need not be."""
        breaks = self._breaks(fixed, broken)
        while breaks:
            unbroken = [-literal for key, literal in broken.items() if key not in breaks.instances]
            one_less = self.solver.forbid([broken[key] for key in breaks.instances])
            if (fewer := self._breaks([*fixed, *unbroken, one_less], broken)) is None:
                break
            breaks = fewer
        return breaks

    def _breaks(self, assumptions: list[Literal], broken: Mapping[Term, Literal]) -> _Breaks | None:
        models = self.solver.models(1, assumptions)
        return next(iter([_Breaks(m.true_among(broken), m.true_among(self._places)) for m in models]), None)
