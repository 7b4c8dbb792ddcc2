"""Tells which open parts follow from some rules. It remembers counter-models, which show that a part does not."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from math import inf

from ...model.board import Board, Cell
from ...model.marks import Part, location
from ...solver.engine import OverBudget
from ...solver.ground.program import Literal
from ..rule_switches import Switch, SwitchedRules
from .subprograms import Subprogram

# Conflicts for a model that gets much wrong, and for one that gets a single part wrong.
_BOLD_BUDGET, _BUDGET = 30, 100
_MOST_BOLD_MODELS = 20

_CounterModel = frozenset[Part]
"""A model, as the parts that it gets wrong."""


class CounterModels:
    def __init__(self, oracle: SwitchedRules, board: Board, targets: Mapping[Part, bool]) -> None:
        self._board, self._targets = board, targets
        self._true, self._false = ({part for part in targets if targets[part] == holds} for holds in (True, False))
        self._contrary = [*oracle.solver.atoms("_contrary", 0).values()]
        self._obeying: dict[frozenset[Switch], list[_CounterModel]] = {}
        self._too_hard: dict[Cell, set[tuple[Part, frozenset[Switch]]]] = {}
        """Questions to leave alone until something is learnt nearby."""
        self.questions = 0
        self._too_tight: set[frozenset[int | None]] = set()
        """Rules under which a contrary model is hard to find, or clears little."""

    def learn(self, parts: Mapping[Part, bool]) -> None:
        alive = ((on, [w for w in models if w.isdisjoint(parts)]) for on, models in self._obeying.items())
        self._obeying = {on: models for on, models in alive if models}
        for cell in self._board.grown(map(location, parts)):
            self._too_hard.pop(cell, None)

    def opposite(self, program: Subprogram, part: Part, is_bold: bool = False) -> list[Literal]:
        (contrary,) = program.excerpt.literals(self._contrary)
        return [contrary if is_bold else -contrary, *program.assume({part: not self._targets[part]})]

    def is_slow(self, switches: Sequence[Switch]) -> bool:
        """Whether each part may need a search of its own."""
        return _rules_of(switches) in self._too_tight

    def following(
        self,
        subprogram: Callable[[], Subprogram],
        switches: Sequence[Switch],
        among: Iterable[Part],
        patience: float = inf,
    ) -> Iterator[tuple[Part, bool]]:
        """Those that the switches force, as far as that is quick to tell. Often no program is needed for that.

        It gives up at the `patience`-th part that is too hard.
        """
        program = None
        on, rules, bold_models = frozenset(switches), _rules_of(switches), 0
        cleared = set[Part]().union(*(w for obeyed, models in self._obeying.items() if on <= obeyed for w in models))
        for part in among:
            if part in cleared or (part, on) in self._too_hard.get(location(part), ()):
                continue
            program, wrong = program or subprogram(), None
            if rules not in self._too_tight:
                wrong = self._counter_model(program, switches, self.opposite(program, part, is_bold=True), _BOLD_BUDGET)
                bold_models += bool(wrong)
                if wrong is None or bold_models > _MOST_BOLD_MODELS:
                    self._too_tight.add(rules)
            if wrong is None:
                wrong = self._counter_model(program, switches, self.opposite(program, part), _BUDGET)
            if wrong is None:
                self._too_hard.setdefault(location(part), set()).add((part, on))
                if not (patience := patience - 1):
                    return
            elif wrong:
                cleared |= wrong
                self._obeying.setdefault(on, []).append(wrong)
            else:
                yield part, self._targets[part]

    def _counter_model(
        self, program: Subprogram, on: Sequence[Switch], supposed: list[Literal], budget: int
    ) -> _CounterModel | None:
        """Empty if there is none, and None if the budget does not reach to tell."""
        self.questions += 1
        try:
            models = program.solver.models(1, [*supposed, *program.on(on)], budget)
            for holding in [model.true_among(program.literals) for model in models]:
                return holding & self._false | (program.literals.keys() & self._true) - holding
        except OverBudget:
            return None
        return frozenset()


def _rules_of(switches: Iterable[Switch]) -> frozenset[int | None]:
    return frozenset(switch.rule for switch in switches)
