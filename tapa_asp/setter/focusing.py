"""Questions about a few rules and clues, put to a program that has only those, and only the open parts."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence

from ..model.marks import Part
from ..solver.engine import Literal
from ..solver.excerpts import Excerpt, Remainder
from ..solver.questions import Oracle
from ..solver.recording import Recording
from .rule_switches import Switch, SwitchedRules, switch_of

# Cutting an excerpt takes about as long as 40 questions to it.
_QUESTIONS_BEFORE_RENEWAL = 120


class Focus(Oracle):
    def __init__(self, whole: SwitchedRules, excerpt: Excerpt, parts: Mapping[Part, Literal]) -> None:
        self._whole, self.excerpt, self.solver = whole, excerpt, excerpt.solver
        self.literals = dict(zip(parts, excerpt.literals([*parts.values()]), strict=True))
        self.switches: dict[Switch, Literal] = {}
        """Those that were asked for."""

    def on(self, switches: Iterable[Switch]) -> list[Literal]:
        switches = list(switches)
        literals = self.excerpt.literals(self._whole.on(switches))
        self.switches.update(zip(switches, literals, strict=True))
        return literals

    def learn(self, parts: Mapping[Part, bool]) -> None:
        if news := {part: holds for part, holds in parts.items() if part in self.literals}:
            self.excerpt.demand(self._whole.assume(news))
            for part in news:
                del self.literals[part]


class Focuses:
    def __init__(self, whole: SwitchedRules, ground: Recording, options: Sequence[str]) -> None:
        self._whole, self._options = whole, options
        switched = defaultdict[Literal, list[Literal]](list)
        for key, violation in whole.broken.items():
            switched[whole.switches[switch_of(key)]].append(violation)
        self._remainder = Remainder(ground, switched)
        self._anchors = whole.solver.atoms("_anchor", 2)
        self._known: dict[Part, bool] = {}
        self._kept: dict[frozenset[Switch] | None, Focus] = {}

    def learn(self, parts: Mapping[Part, bool]) -> None:
        self._known |= parts
        self._remainder.settle(self._whole.assume({x: parts[x] for x in parts if x in self._whole.literals}))
        if anchor := next((part for part, holds in parts.items() if holds and part in self._anchors), None):
            self._remainder.settle([x if cell == anchor else -x for cell, x in self._anchors.items()])
            self._anchors, self._kept = {}, {}

    def on(self, switches: Iterable[Switch]) -> Focus:
        """One is kept for each set of rules. It takes in clues as they are asked for."""
        return self._current(frozenset(switch for switch in switches if not switch.clue))

    def on_everything(self) -> Focus:
        return self._current(None)

    def _current(self, key: frozenset[Switch] | None) -> Focus:
        if (focus := self._kept.get(key)) and focus.solver.questions < _QUESTIONS_BEFORE_RENEWAL:
            focus.learn(self._known)
            return focus
        parts = {part: literal for part, literal in self._whole.literals.items() if part not in self._known}
        self._kept[key] = Focus(self._whole, Excerpt(self._remainder, self._options, parts.values()), parts)
        return self._kept[key]
