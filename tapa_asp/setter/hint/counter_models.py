"""Tells which open parts follow from some rules. It remembers counter-models, which show that a part does not."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from math import inf

from ...model.board import Board, Cell
from ...model.marks import Variable, location
from ...solver.ground.program import Literal
from ...solver.grounding import OverBudget
from ...solver.incremental import mark_atoms
from ..rule_switches import Switch, SwitchedRules
from .subprograms import Subprogram

# Conflicts for a model that gets much wrong, and for one that gets a single part wrong.
_BOLD_BUDGET, _BUDGET = 30, 100
# After a bold model was too hard to find, the number of parts that the next may doubt is divided by this.
_RETREAT = 4

_CounterModel = frozenset[Variable]
"""A model, as the parts that it gets wrong."""


class CounterModels:
    def __init__(self, solver: SwitchedRules, board: Board, targets: Mapping[Variable, bool]) -> None:
        self._board, self._targets = board, targets
        self._true, self._false = ({part for part in targets if targets[part] == holds} for holds in (True, False))
        marks = mark_atoms(solver.grounding, "_in_doubt").items()
        self._in_doubt: dict[Variable, Literal] = dict([*solver.grounding.atoms("_in_doubt", 2).items(), *marks])
        self._obeying: dict[frozenset[Switch], list[_CounterModel]] = {}
        self._too_hard: dict[Cell, set[tuple[Variable, frozenset[Switch]]]] = {}
        """Questions to leave alone until something is learnt nearby."""
        self.searches = 0
        self._boldness: dict[frozenset[int | None], int] = {}
        """How many parts a model may try to get wrong, under rules that have made that hard."""

    def learn(self, parts: Mapping[Variable, bool]) -> None:
        alive = ((on, [w for w in models if w.isdisjoint(parts)]) for on, models in self._obeying.items())
        self._obeying = {on: models for on, models in alive if models}
        for cell in self._board.grown(map(location, parts)):
            self._too_hard.pop(cell, None)

    def opposite(self, program: Subprogram, part: Variable, doubted: Iterable[Variable] = ()) -> list[Literal]:
        """The search tries to get the `doubted` parts wrong as well."""
        advice = program.excerpt.literals([self._in_doubt[other] for other in doubted])
        return [*program.assume({part: not self._targets[part]}), *advice]

    def is_slow(self, switches: Sequence[Switch]) -> bool:
        """Whether each part may need a search of its own."""
        return _rules_of(switches) in self._boldness

    def following(
        self,
        subprogram: Callable[[], Subprogram],
        switches: Sequence[Switch],
        among: Iterable[Variable],
        patience: float = inf,
    ) -> Iterator[tuple[Variable, bool]]:
        """Those that the switches force, as far as that is quick to tell. Often no program is needed for that.

        It gives up at the `patience`-th part that is too hard.
        """
        program = None
        on, rules = frozenset(switches), _rules_of(switches)
        cleared = set[Variable]().union(
            *(w for obeyed, models in self._obeying.items() if on <= obeyed for w in models)
        )
        waiting = [x for x in among if x not in cleared and (x, on) not in self._too_hard.get(location(x), ())]
        while waiting:
            part, *waiting = waiting
            program, wrong = program or subprogram(), None
            if doubted := waiting[: self._boldness.get(rules)]:
                wrong = self._counter_model(program, switches, self.opposite(program, part, doubted), _BOLD_BUDGET)
            if wrong is None:
                wrong = self._counter_model(program, switches, self.opposite(program, part), _BUDGET)
                if doubted:
                    # If the part is hard by itself, the others were not to blame.
                    most = self._boldness.get(rules, len(doubted))
                    self._boldness[rules] = len(doubted) // _RETREAT if wrong else most
            if wrong is None:
                self._too_hard.setdefault(location(part), set()).add((part, on))
                if not (patience := patience - 1):
                    return
            elif wrong:
                waiting = [other for other in waiting if other not in wrong]
                self._obeying.setdefault(on, []).append(wrong)
            else:
                yield part, self._targets[part]

    def _counter_model(
        self, program: Subprogram, on: Sequence[Switch], supposed: list[Literal], budget: int
    ) -> _CounterModel | None:
        """Empty if there is none, and None if the budget does not reach to tell."""
        self.searches += 1
        try:
            models = program.grounding.models(1, [*supposed, *program.on(on)], budget)
            for holding in [model.true_among(program.literals) for model in models]:
                return holding & self._false | (program.literals.keys() & self._true) - holding
        except OverBudget:
            return None
        return frozenset()


def _rules_of(switches: Iterable[Switch]) -> frozenset[int | None]:
    return frozenset(switch.rule for switch in switches)
