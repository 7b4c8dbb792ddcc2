"""Questions about a few rules and clues, put to a program that has only those, and only the open parts."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from ..model.marks import Part
from ..solver.engine import Literal
from ..solver.excerpts import Excerpt, Remainder
from ..solver.questions import Oracle
from ..solver.recording import Recording
from .rule_switches import Switch, SwitchedRules, switch_of

# Cutting an excerpt takes about as long as 40 questions to it.
_QUESTIONS_BEFORE_RENEWAL = 120


class _Constraint(NamedTuple):
    needs: list[Switch]
    """Its rule, and the clues without which it cannot be broken."""
    violation: Literal


class Focus(Oracle):
    def __init__(
        self,
        whole: SwitchedRules,
        constraints: Mapping[Switch, Sequence[_Constraint]],
        excerpt: Excerpt,
        parts: Mapping[Part, Literal],
    ) -> None:
        self._whole, self._constraints, self.excerpt, self.solver = whole, constraints, excerpt, excerpt.solver
        self.literals = dict(zip(parts, excerpt.literals([*parts.values()]), strict=True))
        self.switches: dict[Switch, Literal] = {}
        """Those that have been asked for."""

    def on(self, switches: Iterable[Switch]) -> list[Literal]:
        switches = list(switches)
        if new := dict.fromkeys(switch for switch in switches if switch not in self.switches):
            self.switches.update(zip(new, self.excerpt.literals(self._whole.on(new)), strict=True))
            due = {x.violation: x.needs for switch in new for x in self._constraints.get(switch, ())}
            # An atom for each violation would only slow the solver.
            self.excerpt.rule_out(
                [self._whole.switches[needs[0]], *body]
                for violation, needs in due.items()
                if all(switch in self.switches for switch in needs)
                for body in self.excerpt.remainder.bodies_of(violation)
            )
        return [self.switches[switch] for switch in switches]

    def off(self, switches: Iterable[Switch]) -> list[Literal]:
        return self.excerpt.literals([-literal for literal in self._whole.on(switches)])

    def learn(self, parts: Mapping[Part, bool]) -> None:
        news = {part: parts[part] for part in self.literals if part in parts}
        self.excerpt.rule_out([-literal] for literal in self._whole.assume(news))
        for part in news:
            del self.literals[part]


class Focuses:
    def __init__(self, whole: SwitchedRules, ground: Recording, options: Sequence[str]) -> None:
        self._whole, self._options = whole, options
        clues = {literal: switch for switch, literal in whole.switches.items() if switch.rule is None}
        self._remainder = remainder = Remainder(
            ground, set(whole.switches.values()) - clues.keys(), whole.broken.values()
        )
        self._constraints = defaultdict[Switch, list[_Constraint]](list)
        for key, violation in whole.broken.items():
            needs = [switch_of(key)]
            if clues and len(bodies := remainder.bodies_of(violation)) == 1 and not needs[0].clue:
                needs += [clues[source] for source in map(remainder.source, bodies[0]) if source in clues]
            for switch in needs:
                self._constraints[switch].append(_Constraint(needs, violation))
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
        self._kept[key] = Focus(
            self._whole, self._constraints, Excerpt(self._remainder, self._options, parts.values()), parts
        )
        return self._kept[key]
