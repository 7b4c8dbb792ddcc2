"""Questions about a few rules and clues, put to a program that has only those, and only the open parts."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from ...model.marks import Variable
from ...solver.excerpts import Excerpt, Remainder, WholeProgram
from ...solver.ground.program import Literal
from ...solver.incremental import IncrementalSolver
from ..rule_switches import Switch, SwitchedRules

# Cutting an excerpt takes about as long as 40 questions to it.
_QUESTIONS_BEFORE_RENEWAL = 120


class _Constraint(NamedTuple):
    needs: list[Switch]
    """Its rule, and the clues without which it cannot be broken."""
    violation: Literal


_Constraints = Mapping[Switch, Sequence[_Constraint]]


class Subprogram(IncrementalSolver):
    def __init__(
        self, whole: SwitchedRules, constraints: _Constraints, excerpt: WholeProgram, parts: Mapping[Variable, Literal]
    ) -> None:
        self._whole, self._constraints, self.excerpt, self.grounding = whole, constraints, excerpt, excerpt.grounding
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
                if len(needs) == 1 or all(switch in self.switches for switch in needs)
                for body in self.excerpt.bodies_of(violation)
            )
        return [self.switches[switch] for switch in switches]

    def off(self, switches: Iterable[Switch]) -> list[Literal]:
        return self.excerpt.literals([-literal for literal in self._whole.on(switches)])

    def learn(self, parts: Mapping[Variable, bool]) -> None:
        news = {part: parts[part] for part in self.literals if part in parts}
        self.excerpt.rule_out([-literal] for literal in self._whole.assume(news))
        for part in news:
            del self.literals[part]


class Subprograms:
    """One is kept for each set of rules. It takes in clues as they are asked for."""

    def __init__(self, whole: SwitchedRules, options: Sequence[str], may_cut: bool) -> None:
        self._whole, self._options = whole, options
        self._constraints = defaultdict[Switch, list[_Constraint]](list)
        self._known: dict[Variable, bool] = {}
        self._kept: dict[frozenset[int | None] | None, Subprogram] = {}
        self._only = (
            None
            if may_cut
            else Subprogram(self._whole, self._constraints, WholeProgram(whole.grounding), whole.literals)
        )
        if self._only:
            return
        clues = {literal: switch for switch, literal in whole.switches.items() if switch.rule is None}
        rules = set(whole.switches.values()) - clues.keys()
        self._remainder = remainder = Remainder(whole.grounding.recorded, rules, whole.broken.values())
        for key, violation in whole.broken.items():
            needs = [whole.switch_of(key)]
            if clues and len(bodies := remainder.bodies_of(violation)) == 1 and not needs[0].clue:
                needs += [clues[source] for source in map(remainder.source, bodies[0]) if source in clues]
            for switch in needs:
                self._constraints[switch].append(_Constraint(needs, violation))
        self._anchors = whole.grounding.atoms("_anchor", 2)

    def learn(self, parts: Mapping[Variable, bool]) -> None:
        if self._only:
            return self._only.learn(parts)
        self._known |= parts
        self._remainder.settle(self._whole.assume({x: parts[x] for x in parts if x in self._whole.literals}))
        if anchor := next((part for part, holds in parts.items() if holds and part in self._anchors), None):
            self._remainder.settle([x if cell == anchor else -x for cell, x in self._anchors.items()])
            self._anchors, self._kept = {}, {}

    def on(self, switches: Iterable[Switch] | None) -> Subprogram:
        """None is for all of them."""
        if self._only:
            return self._only
        key = None if switches is None else frozenset(switch.rule for switch in switches if not switch.clue)
        if (found := self._kept.get(key)) and found.grounding.searches < _QUESTIONS_BEFORE_RENEWAL:
            found.learn(self._known)
            return found
        parts = {part: literal for part, literal in self._whole.literals.items() if part not in self._known}
        self._kept[key] = Subprogram(
            self._whole, self._constraints, Excerpt(self._remainder, self._options, parts.values()), parts
        )
        return self._kept[key]
