"""One of two sets of rules, grounded with its rules as switches and with the puzzle left open."""

import re
from collections.abc import Collection, Mapping
from functools import cached_property

from ..model.items import Item
from ..model.marks import Mark, Signature
from ..rules.program.options import ProgramOptions
from ..rules.vocabulary import BAD_INPUT
from ..setter.rule_switches import SWITCHABLE, SwitchedRules
from ..solver.ground.program import Literal
from ..solver.grounding import Grounding
from ..solver.problem import Problem
from .inputs import Input, input_use
from .open_puzzle import Choice, Hole, Setting

OPEN_CLUES = SWITCHABLE._replace(tools=(*SWITCHABLE.tools, "candidates"), changes=("clue",), reads=(BAD_INPUT,))
OPEN_PUZZLE = OPEN_CLUES._replace(tools=(*OPEN_CLUES.tools, "open-puzzle"))
_CUT_OUT: Signature = ("cut_out", 2)
_SETTING: Signature = ("setting", 2)
CHOSEN_FOR_BOTH = {("black", 2), ("placed", 2), _CUT_OUT, _SETTING}
"""These predicates hold the puzzle and the shading, which two sides always have in common."""


class Side:
    """A side is grounded only once a question needs that."""

    def __init__(
        self,
        problem: Problem,
        items: Mapping[Item, Item],
        program_options: ProgramOptions = OPEN_PUZZLE,
        pinned: Collection[Signature] = (),
    ) -> None:
        """Each candidate item is given as it is typed, with how these rules read it.

        The atoms of the `pinned` predicates count as part of the answer, so another side must agree on them.
        """
        self.pinned = pinned
        self.program = problem.program(program_options)
        self.input_use = input_use(self.program)
        self._problem = problem
        self._items = items
        self._program_options = program_options

    def unlike_facts(self, other: "Side") -> set[str]:
        """Return the names of the predicates for which the two sides are given different facts."""
        names = {name for fact in self._facts ^ other._facts for name in re.findall(r"(\w+)\(", fact)}
        if self._items != other._items:
            names.add("candidate")
        return names

    @cached_property
    def _facts(self) -> set[str]:
        return set(self._problem.facts(self._program_options, list(self._items.values())))

    @cached_property
    def solver(self) -> SwitchedRules:
        candidates = list(self._items.values())
        solver = SwitchedRules(self._problem, self._program_options, candidates=candidates, records=True)
        solver.literals.update(_as_marks(self.pinned, solver.grounding).items())
        return solver

    @property
    def pinned_atoms(self) -> Collection[Mark]:
        return _as_marks(self.pinned, self.solver.grounding).keys()

    @cached_property
    def choices(self) -> dict[Choice, Literal]:
        """Return the literal that says that the puzzle has it, for each thing that a setter may type."""
        grounding = self.solver.grounding
        choices: dict[Choice, Literal] = {typed: self.solver.placed[read] for typed, read in self._items.items()}
        for (row, col), literal in grounding.atoms(*_CUT_OUT).items():
            choices[Hole((row, col))] = literal
        for (name, text), literal in grounding.atoms(*_SETTING).items():
            choices[Setting(name, text)] = literal
        return choices

    @cached_property
    def switches(self) -> dict[Literal, int]:
        """Return the literals that switch a rule on, each with the number of its rule."""
        return {literal: key[0] for key, literal in self.solver.grounding.atoms("_on", 2).items()}

    def in_force(self, rules: Collection[int]) -> Literal:
        """Return a new literal that switches on the rules with these numbers."""
        return self.solver.grounding.demand([literal for literal, rule in self.switches.items() if rule in rules])

    def rules_without(self, inputs: Collection[Input]) -> set[int]:
        """Return the numbers of the rules that rest on none of these inputs."""
        return {number for number, read in self.input_use.by_rule.items() if read.isdisjoint(inputs)}


def _as_marks(predicates: Collection[Signature], grounding: Grounding) -> dict[Mark, Literal]:
    marks = {}
    for name, arity in predicates:
        for arguments, literal in grounding.atoms(name, arity).items():
            marks[Mark(f"{name}{arguments}")] = literal
    return marks
