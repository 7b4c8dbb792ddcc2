"""Tells which open parts follow from some rules. It remembers the models that show that a part does not."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from ..model.board import Cell, Extra, around
from ..model.marks import Part, location
from ..solver.engine import Literal, OverBudget, arguments_of
from .rule_switches import Switch, SwitchedRules, switch_of

# Conflicts for a model that gets much wrong, and for one that gets a single part wrong.
_BOLD_BUDGET, _BUDGET = 30, 100
_MOST_BOLD_MODELS = 20


class _Witness(NamedTuple):
    wrong: frozenset[Part]
    broken: frozenset[Switch]


class Witnesses:
    def __init__(self, oracle: SwitchedRules, targets: Mapping[Part, bool]) -> None:
        self._oracle, self._targets = oracle, targets
        (self._contrary,) = oracle.solver.atoms("_contrary", 0).values()
        self.assumed: list[Literal] = [-self._contrary]
        """All that is known."""
        self._known: set[Part] = set()
        self._against: dict[Part, list[_Witness]] = {part: [] for part in targets}
        self._too_hard: dict[Cell, set[tuple[Part, frozenset[Switch]]]] = {}
        """Questions to leave alone until something is learnt nearby."""
        self._too_tight: set[frozenset[int | None]] = set()
        """Rules under which a contrary model is hard to find, or clears little."""

    def learn(self, parts: Mapping[Part, bool]) -> None:
        self._known.update(parts)
        for cell in {cell for part in parts for cell in around(location(part))}:
            self._too_hard.pop(cell, None)
        self.assumed += self._oracle.assume(parts)

    def opposite(self, part: Part) -> list[Literal]:
        return [-self._contrary, *self._supposing(part)]

    def is_slow(self, switches: Sequence[Switch]) -> bool:
        """Whether each part may need a search of its own."""
        return _rules_of(switches) in self._too_tight

    def following(self, switches: Sequence[Switch], among: Iterable[Part]) -> dict[Part, bool]:
        """Those that the switches force, as far as that is quick to tell."""
        on, literals, forced = frozenset(switches), self._oracle.on(switches), {}
        rules, bold_models = _rules_of(switches), 0
        for part in (part for part in among if self._is_doubtful(part, on)):
            can_differ = None
            if rules not in self._too_tight:
                can_differ = self._finds([self._contrary, *self._supposing(part), *literals], _BOLD_BUDGET)
                bold_models += bool(can_differ)
                if can_differ is None or bold_models > _MOST_BOLD_MODELS:
                    self._too_tight.add(rules)
            if can_differ is None:
                can_differ = self._finds([*self.opposite(part), *literals], _BUDGET)
            if can_differ is None:
                self._too_hard.setdefault(location(part), set()).add((part, on))
            elif not can_differ:
                forced[part] = self._targets[part]
        return forced

    def _supposing(self, wrong: Part) -> list[Literal]:
        return [*self.assumed[1:], *self._oracle.assume({wrong: not self._targets[wrong]})]

    def _is_doubtful(self, part: Part, on: frozenset[Switch]) -> bool:
        alive = self._against[part] = [w for w in self._against[part] if self._known.isdisjoint(w.wrong)]
        is_cleared = any(on.isdisjoint(witness.broken) for witness in alive)
        return not is_cleared and (part, on) not in self._too_hard.get(location(part), ())

    def _finds(self, assumptions: list[Literal], budget: int) -> bool | None:
        """None if the budget does not reach to tell."""
        try:
            models = [model.shown() for model in self._oracle.solver.models(1, assumptions, budget)]
        except OverBudget:
            return None
        for symbols in models:
            astray = [arguments_of(symbol)[0] for symbol in symbols]
            wrong = frozenset(x for x in astray if isinstance(x, str) or len(x) == 2)
            witness = _Witness(wrong, frozenset(_switch(x) for x in astray if x not in wrong))
            for part in wrong:
                self._against[part].append(witness)
        return bool(models)


def _rules_of(switches: Iterable[Switch]) -> frozenset[int | None]:
    return frozenset(switch.rule for switch in switches)


def _switch(term: tuple[int, tuple[int, int] | tuple[int, int, str], str]) -> Switch:
    _, spot, kind = term
    return switch_of(term) if kind == "rule" else Switch(None, spot if len(spot) == 2 else Extra(*spot))
