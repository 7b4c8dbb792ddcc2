"""A grounding in which each constraint can be switched on alone: for naming the rules behind a result."""

from collections.abc import Collection, Iterable, Mapping
from typing import NamedTuple

from ..model.items import Item, clue
from ..model.marks import Variable, cells_of, location, variable_name
from ..model.phrases import listed
from ..model.reports import Fault
from ..rules.program.options import ConstraintMode, ProgramOptions, SpeedRules
from ..solver.ground.program import Literal
from ..solver.incremental import IncrementalSolver
from ..solver.problem import Problem
from ..solver.symbols import Term

SWITCHABLE = ProgramOptions(tools=("switches",), constraints=ConstraintMode.SWITCHABLE, speed=SpeedRules.NONE)
WITH_PLACES = SWITCHABLE._replace(tools=("switches", "places"), constraints=ConstraintMode.SWITCHABLE_WITH_CELLS)
# The rules in asp/speed/ assume that all others hold, so they are absent here and a proof can be out of reach.
_NAMING_BUDGET = 20_000


class Switch(NamedTuple):
    rule: int | None
    """None for the switch that says that a clue stands at all."""
    clue: Item | None
    """A constraint about one clue at a time has a switch for each clue."""


def clues_of(switches: Iterable[Switch]) -> list[Item]:
    return sorted({switch.clue for switch in switches if switch.clue})


class _Breaks(NamedTuple):
    instances: frozenset[Term]
    places: frozenset[Term]


class SwitchedRules(IncrementalSolver):
    def __init__(
        self,
        problem: Problem,
        program_options: ProgramOptions = SWITCHABLE,
        facts: str = "",
        candidates: Collection[Item] = (),
        records: bool = False,
    ) -> None:
        super().__init__(
            problem.ground(program_options, facts, candidates, records=records), problem.puzzle, candidates
        )
        self._board, self.rules = problem.puzzle.board, problem.program(program_options).rules
        self._clues = {cell: clue(cell, text) for cell, text in problem.puzzle.printed_clues.items()}
        self.switches = {self.switch_of(key): literal for key, literal in self.grounding.atoms("_on", 2).items()}
        self.switches |= {Switch(None, item): literal for item, literal in self.placed.items()}
        self.broken = self.grounding.atoms("_broken", 3)
        self._places = self.grounding.atoms("_at", 3)

    def switch_of(self, arguments: tuple[Term, ...]) -> Switch:
        return Switch(arguments[0], self._clues.get(arguments[1]))

    def on(self, switches: Iterable[Switch]) -> list[Literal]:
        return [self.switches[switch] for switch in switches]

    def clashing_rules(self) -> tuple[Fault, ...]:
        """For a puzzle with no solution: rules that leave it so, with none to spare, by name or by statement."""
        numbers = sorted({switch.rule for switch in self.switches if switch.rule is not None})
        whole = {n: self.grounding.demand(self.on(s for s in self.switches if s.rule == n)) for n in numbers}
        names = dict.fromkeys(self.rules[n].name for n in numbers)
        named = {
            name: self.grounding.demand([whole[n] for n in numbers if self.rules[n].name == name]) for name in names
        }
        needed = self.minimal(named, list(named), (), _NAMING_BUDGET)
        numbers = [n for n in numbers if self.rules[n].name in needed]
        numbers = self.minimal(whole, numbers, (), _NAMING_BUDGET) if len(numbers) > len(needed) else numbers
        return tuple(dict.fromkeys(Fault(self.rules[n].name, self.rules[n].description) for n in numbers))

    def faults(self, answer: Mapping[Variable, bool], is_whole: bool) -> tuple[Fault, ...]:
        """The rules that an answer breaks. If it is whole, a mark that it does not name is absent."""
        if unknown := sorted(variable_name(part) for part in answer.keys() - self.literals.keys() if answer[part]):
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

    def certain_faults(self, known: Mapping[Variable, bool]) -> tuple[Fault, ...]:
        """The rules that cannot hold, even alone, whatever becomes of the other parts."""
        fixed, faults = self.assume({part: known[part] for part in known if part in self.literals}), []
        for switch in (switch for switch, literal in self.switches.items() if not self.possible([*fixed, literal])):
            rule = self.rules[switch.rule or 0]
            own = {key: literal for key, literal in self.broken.items() if self.switch_of(key) == switch}
            breaks = None if switch.clue else self._fewest_breaks(fixed, own)
            places = [(r, c) for index, r, c in breaks.places if index in (switch.rule, rule.name)] if breaks else []
            cells = [switch.clue.cell] if switch.clue else sorted(known.keys() & places)
            faults.append(Fault(rule.name, rule.description, tuple(map(location, cells))))
        return tuple(faults)

    def least_broken(self, fixed: list[Literal]) -> list[Literal]:
        """These assumptions, and that nothing is broken that need not be."""
        breaks = self._fewest_breaks(fixed, self.broken)
        return [*fixed, *(-literal for key, literal in self.broken.items() if breaks and key not in breaks.instances)]

    def _fewest_breaks(self, fixed: list[Literal], broken: Mapping[Term, Literal]) -> _Breaks | None:
        """Helper atoms may be free to choose, as the letters of a cipher are: break nothing that need not be."""
        breaks = self._breaks(fixed, broken)
        while breaks:
            unbroken = [-literal for key, literal in broken.items() if key not in breaks.instances]
            one_less = self.grounding.forbid([broken[key] for key in breaks.instances])
            if (fewer := self._breaks([*fixed, *unbroken, one_less], broken)) is None:
                break
            breaks = fewer
        return breaks

    def _breaks(self, assumptions: list[Literal], broken: Mapping[Term, Literal]) -> _Breaks | None:
        models = self.grounding.models(1, assumptions)
        return next(iter([_Breaks(m.true_among(broken), m.true_among(self._places)) for m in models]), None)
