"""Leads the reasoner through one puzzle, and has each step put into words."""

from collections.abc import Iterator, Mapping
from functools import cached_property
from itertools import chain
from typing import NamedTuple

from ...model.hints import Step
from ...model.marks import Variable
from ...model.results import Difficulty
from ...rules.properties import Property
from ...solver.grounding import OverBudget
from ...solver.incremental import AnswerSet
from ...solver.problem import Problem
from ..reasoning.background import Citation
from ..reasoning.literals import Literals, both, opposite
from ..reasoning.networks import Networks
from ..reasoning.reading import switched_rules
from ..reasoning.reasoner import Reasoner
from ..reasoning.work import OF_HINTS, Limits
from ..rule_switches import Switch, SwitchedRules, clues_of
from .rating import cost
from .steps import StepWriter

# After so many conflicts, a search step cites all clues and rules in place of those that its proof uses.
_CONFLICTS_TO_CITE = 300


class PathStep(NamedTuple):
    step: Step
    cost: float


class Walk:
    """The way through one puzzle, in steps as `hint` gives them."""

    def __init__(self, problem: Problem, targets: Mapping[Variable, bool] | AnswerSet, networks: Networks) -> None:
        """The `targets` are the only solution, or else the values of the cells and marks that the puzzle decides."""
        # A step can tell which clues a variant's rule rests on only if they are candidates.
        read_by_rules = problem.clues if problem.rules.uses_clues_indirectly else []
        can_tell = not problem.shortcuts.properties.reason_against(Property.OPEN_CLUES)
        self._candidates = read_by_rules if can_tell else []
        self._without_givens = problem.with_puzzle(problem.puzzle.without_givens())
        network = networks.of(self._without_givens, self._candidates)
        if not isinstance(targets, Mapping):
            targets = {variable: variable in targets for variable in network.variables}

        known = network.literals(problem.known_at_first) | network.placed(self._candidates)
        self.reasoner = Reasoner(network, known, network.literals(targets), networks.meter, cites_candidates=True)
        always_cited = frozenset(() if can_tell else read_by_rules)
        mark_words = problem.puzzle.conventions.mark_words
        self._writer = StepWriter(network, self.reasoner.background, mark_words, always_cited)

    def all_steps(self) -> Iterator[PathStep]:
        """Yield the steps to the targets. Where no step is found, a search stands in its place."""
        yield from self.reasoned_steps("extreme")
        while not self.reasoner.is_finished:
            yield self._search_step()
            yield from self.reasoned_steps("extreme")

    def reasoned_steps(self, hardest: Difficulty, limits: Limits = OF_HINTS) -> Iterator[PathStep]:
        """Yield the steps up to the first that is a search or above this grade."""
        for reasoned in self.reasoner.steps(hardest, limits):
            step = self._writer.step(reasoned.deduction, reasoned.citation)
            step = _with_obvious_colours(step, self.reasoner, self._writer)
            yield PathStep(step, cost(step, reasoned.choices))

    def _search_step(self) -> PathStep:
        guess = self.reasoner.best_guess()
        step = self._writer.search_step(guess, _cited_by_search(self._solver, self.reasoner, guess))
        self.reasoner.learn(guess)
        step = _with_obvious_colours(step, self.reasoner, self._writer)
        return PathStep(step, cost(step, choices=0))

    @cached_property
    def _solver(self) -> SwitchedRules:
        return switched_rules(self._without_givens, self._candidates)


def _with_obvious_colours(step: Step, reasoner: Reasoner, writer: StepWriter) -> Step:
    """Let a step also colour the cells of its marks where that goes without saying: a cell with a link is shaded."""
    network = reasoner.network
    decided = 0
    rules: list[int] = []
    for mark in step.marks:
        drawn = network.literals({mark: True})
        its_cells = both(network.literals(dict.fromkeys(mark.cells, True)))
        for constraint in chain.from_iterable(watchers[drawn.bit_length() - 1] for watchers in network.watchers):
            open_cells = its_cells & constraint.scope & ~both(reasoner.known | decided)
            if open_cells and not constraint.source.clue and (colours := constraint.look(drawn) & open_cells):
                decided |= colours
                rules += constraint.source.rules
    if not decided:
        return step
    reasoner.learn(decided)
    return writer.with_obvious(step, decided, rules)


def _cited_by_search(solver: SwitchedRules, reasoner: Reasoner, decided: Literals) -> Citation:
    """Return the rules and clues with which the solver proves a literal from what has been shown."""
    shown = reasoner.known & ~reasoner.background.hidden
    against = solver.assume(reasoner.network.values(shown | opposite(decided)))

    def used(switches: list[Switch]) -> list[Switch] | None:
        """Return those that a proof uses, or None if the switches give no proof within the budget."""
        try:
            has_solution = solver.possible([*against, *solver.on(switches)], _CONFLICTS_TO_CITE)
        except OverBudget:
            return None
        return None if has_solution else solver.core(solver.switches, switches)

    switches = used(list(solver.switches))
    if switches is None:
        switches = list(solver.switches)
    else:
        # A proof may use a rule that it could do without.
        for rule in dict.fromkeys(switch.rule for switch in switches if not switch.clue):
            switches = used([switch for switch in switches if switch.rule != rule]) or switches
    rules = dict.fromkeys(switch.rule for switch in switches if switch.rule is not None)
    return Citation(tuple(rules), frozenset(clues_of(switches)))
