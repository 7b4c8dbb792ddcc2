"""One of two sets of rules on a board, with its clues left open."""

import re
from collections.abc import Collection, Sequence
from functools import cached_property

from ..model.items import Item
from ..model.marks import Part
from ..rules.program.selection import Purpose
from ..rules.vocabulary import BAD_INPUT, CONNECTED
from ..setter.rule_switches import SWITCHABLE, SwitchedRules
from ..solver.ground.program import Literal
from ..solver.problem import Problem
from .sharing import Shared, shared

OPEN_CLUES = SWITCHABLE._replace(tools=(*SWITCHABLE.tools, "offers"), changes=("clue",), reads=(BAD_INPUT,))


class Side:
    def __init__(self, problem: Problem, offers: Sequence[Item], purpose: Purpose = OPEN_CLUES) -> None:
        """Two sides have their offers in the same order."""
        self.problem, self.offers, self._purpose = problem, offers, purpose
        self.program = problem.program(purpose)

    def shared_with(self, other: "Side") -> tuple[Shared, Shared]:
        own, theirs = (set(side.problem.facts(side._purpose, side.offers)) for side in (self, other))
        unlike = {name for text in own ^ theirs for name in re.findall(r"(\w+)\(", text)}
        return shared(self.program, other.program, unlike)

    @cached_property
    def oracle(self) -> SwitchedRules:
        return SwitchedRules(self.problem, self._purpose, offers=self.offers, records=True)

    @cached_property
    def placed(self) -> list[Literal]:
        return [self.oracle.offered[item] for item in self.offers]

    @cached_property
    def switches(self) -> dict[Literal, int]:
        """Each with the number of its rule."""
        return {literal: key[0] for key, literal in self.oracle.solver.atoms("_on", 2).items()}

    def in_force(self, rules: Collection[int]) -> Literal:
        return self.oracle.solver.demand([literal for literal, rule in self.switches.items() if rule in rules])

    @cached_property
    def all_in_force(self) -> Literal:
        return self.in_force(range(len(self.program.rules)))

    @property
    def wall_rules(self) -> set[int]:
        return {number for number, rule in enumerate(self.program.rules) if rule.name == CONNECTED}

    def exactly(self, placed: Collection[int], parts: dict[Part, bool]) -> list[Literal]:
        """With all rules, and the offers that have these numbers."""
        offers = (literal if number in placed else -literal for number, literal in enumerate(self.placed))
        return [self.all_in_force, *offers, *self.oracle.assume(parts)]
