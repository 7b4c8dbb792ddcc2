"""Looks for a puzzle and an answer that one set of rules accepts and another refuses.

The other's rules are copied into the solver of the one, and each ground constraint is asked to break. If the other
accepts the find after all, with other values for its free helpers, then a second copy with those values must break too.
"""

from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import cached_property
from typing import NamedTuple

from ..model.marks import Part, Signature
from ..rules.program.dependencies import Node
from ..solver.engine import OverBudget
from ..solver.ground.program import Literal
from ..solver.oracle import Wall
from .copying import Choice, copied
from .sharing import Shared
from .sides import Side

_FIRST_LOOK, _SHRINKING_BUDGET = 300, 500
_MISMATCH = -1


class Witness(NamedTuple):
    placed: frozenset[int]
    """The numbers of the offers."""
    wall: Wall


class Inclusion:
    def __init__(self, one: Side, other: Side, own: Shared, theirs: Shared, with_marks: bool) -> None:
        self._one, self._other, self._theirs = one, other, theirs
        self._solver, self._ground = one.oracle.solver, other.oracle.solver.ground
        parts = [*one.oracle.cells, *(sorted({*one.oracle.marks, *other.oracle.marks}) if with_marks else ())]
        self._parts: dict[Part, Literal] = {x: one.oracle.literals.get(x) or self._solver.impossible for x in parts}
        self._ties = dict(zip(other.placed, one.placed, strict=True))
        self._ties |= {self._chosen_for(part): x for part, x in self._parts.items() if part in other.oracle.literals}
        # A rule that both have can only hide false differences, and the wall is the dearest to reason about.
        numbers = set(range(len(one.program.rules)))
        self._levels = [one.in_force(x) for x in (numbers - own.rules, numbers - (own.rules & one.wall_rules))]
        self._levels.append(one.all_in_force)
        self._violations = self._copy(theirs.words, theirs.rules, self._tied)
        self._any = self._solver.derived([x] for found in self._violations.values() for x in found)
        self._refinements: list[Literal] = []

    def smallest_witness(self) -> Witness | None:
        """None if there is none."""
        with suppress(OverBudget):
            if not (witness := self._witness([self._any], _FIRST_LOOK)):
                return None
            return self._shrunk(witness)
        witness = next((x for violations in self._violations.values() for x in self._among(violations)), None)
        return witness and self._shrunk(witness)

    def _among(self, violations: Sequence[Literal], level: int = 0) -> Iterator[Witness]:
        """One ground constraint is far easier to reason about than many, so a group that is hard is halved."""
        budget = _FIRST_LOOK if len(violations) > 1 else None
        some = self._solver.derived([x] for x in violations) if budget else violations[0]
        try:
            while level < len(self._levels) - 1 and self._one.oracle.possible(
                [*self._levels[: level + 1], some], budget
            ):
                level += 1
            if level == len(self._levels) - 1 and (witness := self._witness([some], budget)):
                yield witness
        except OverBudget:
            half = len(violations) // 2
            yield from self._among(violations[:half], level)
            yield from self._among(violations[half:], level)

    def _shrunk(self, witness: Witness) -> Witness:
        """With the fewest clues, and then the fewest shaded cells, as far as that is quick to tell."""
        bounds, shaded = [self._any], [self._parts[cell] for cell in self._one.oracle.cells]
        for literals, size in ((self._one.placed, lambda x: len(x.placed)), (shaded, self._cells_shaded)):
            with suppress(OverBudget):
                while size(witness):
                    fewer = -self._solver.derived([literals], size(witness))
                    if not (smaller := self._witness([*bounds, fewer], _SHRINKING_BUDGET)):
                        break
                    witness = smaller
            bounds.append(-self._solver.derived([literals], size(witness) + 1))
        return witness

    def _cells_shaded(self, witness: Witness) -> int:
        return len(witness.wall.intersection(self._one.oracle.cells))

    def _witness(self, assumptions: Sequence[Literal], budget: int | None = None) -> Witness | None:
        placed = dict(enumerate(self._one.placed))
        for _ in range(budget or 2**62):
            models = self._solver.models(1, [*self._levels, *self._refinements, *assumptions], budget)
            found = [Witness(model.true_among(placed), model.true_among(self._parts)) for model in models]
            if not found or not self._is_accepted(found[0]):
                return next(iter(found), None)
        raise OverBudget

    def _is_accepted(self, witness: Witness) -> bool:
        """If so, it is never found again, and nor is any that the same values of the helpers would do for."""
        other, parts = self._other, {part: part in witness.wall for part in self._parts}
        models = other.oracle.solver.models(1, other.exactly(witness.placed, parts))
        if not (found := [model.true_among(self._helpers) for model in models]):
            return False
        if self._only_chooses:
            # To choose all, or none, often does for every puzzle.
            for chosen in (found[0], *([] if self._refinements else [self._helpers.keys(), ()])):
                self._refine(chosen)
        else:
            same = [x if number in witness.placed else -x for number, x in enumerate(self._one.placed)]
            same += [x if parts[part] else -x for part, x in self._parts.items()]
            self._refinements[:] = self._refinements or [self._solver.demand([])]
            self._solver.rule_out([self._refinements[0], *same])
        return True

    def _refine(self, chosen: Collection[Literal]) -> None:
        def choice(atom: Literal) -> list[list[Literal]]:
            return self._tied(atom) or ([[]] if atom in chosen else [])

        violations = self._copy(*self._firm, choice).values()
        self._refinements.append(self._solver.derived([x] for found in violations for x in found))

    def _tied(self, atom: Literal) -> list[list[Literal]] | None:
        return [[self._ties[atom]]] if atom in self._ties else None

    def _chosen_for(self, part: Part) -> Literal:
        """The atom of a mark only repeats the one that its rule file has."""
        atom = self._other.oracle.literals[part]
        bodies = [rule.body for rule in self._ground.rules_for(atom)] if part in self._other.oracle.marks else []
        return bodies[0][0] if len(bodies) == 1 and len(bodies[0]) == 1 else atom

    def _copy(
        self, words: Mapping[Signature, Signature], rules: Collection[int], choice: Choice
    ) -> dict[int, list[Literal]]:
        """The ways in which the copy may refuse, by the number of the rule. The `words` and `rules` are not copied."""
        other, solver = self._other.oracle, self._solver
        sources = (x for x in self._other.program.sources if x.rule not in rules)
        read = {node for x in sources if not words.keys() & x.entry.flow.heads for node in x.entry.flow.reads}
        alike: dict[Literal, Literal] = {}
        for theirs in (word for word in words if word in read or word in self._other.program.solution):
            atoms = solver.atoms(*words[theirs])
            alike |= {x: atoms[key] for key, x in other.solver.atoms(*theirs).items() if key in atoms}
        broken = [(key[0], literal) for key, literal in other.broken.items() if key[0] not in rules]
        parts = {part: other.literals[part] for part in self._parts if part in other.literals}
        own = copied(self._ground, [*(x for _, x in broken), *parts.values()], solver, alike, choice)
        violations: dict[int, list[Literal]] = {}
        for number, literal in broken:
            violations.setdefault(number, []).append(own[literal])
        pairs = [(x, own[parts[part]] if part in parts else solver.impossible) for part, x in self._parts.items()]
        unequal = [body for a, b in pairs if a != b for body in ([a, -b], [-a, b])]
        return {**violations, _MISMATCH: [solver.derived(unequal)]} if unequal else violations

    @cached_property
    def _helpers(self) -> dict[Literal, Literal]:
        """The atoms that the other may choose, beyond the puzzle and the answer."""
        switches = self._other.switches
        rules = (self._ground.rules[index] for indices in self._ground.defining.values() for index in indices)
        return {
            x: x for rule in rules if rule.is_choice for x in rule.heads if x not in self._ties and x not in switches
        }

    @cached_property
    def _only_chooses(self) -> bool:
        """Whether its choices settle all else. Otherwise a copy with them fixed may have no model."""
        has_disjunction = any(rule.chooses and not rule.is_choice for rule in self._ground.rules)
        has_waivers = not self._helpers.keys().isdisjoint(self._other.oracle.broken.values())
        return not (has_disjunction or has_waivers or self._other.program.dependencies.in_unsteady_loops())

    @cached_property
    def _firm(self) -> tuple[dict[Signature, Signature], set[int]]:
        """The shared words and rules that rest on no free helper."""
        program, given = self._other.program, {("black", 2), ("placed", 2)}
        chosen = {head for x in program.sources if x.entry.flow.chooses for head in x.entry.flow.heads} - given

        def is_firm(nodes: Sequence[Node]) -> bool:
            return program.dependencies.below(nodes).isdisjoint(chosen)

        flows = ((x.rule, x.entry.flow) for x in program.sources if x.rule is not None and x.rule in self._theirs.rules)
        rules = {number for number, flow in flows if is_firm([*flow.heads, *flow.reads])}
        return {word: name for word, name in self._theirs.words.items() if is_firm([word])}, rules
