"""Reads off the ground program what the rules ask of a solution."""

from collections.abc import Iterable, Iterator, Mapping
from functools import reduce
from operator import or_
from typing import NamedTuple

from ...model.marks import Mark, Part
from ...rules.shortcuts import Shortcut
from ...solver.ground.program import DONE, Literal
from ...solver.oracle import Oracle
from ..question import Question
from .areas import AreaFinder

MOST_HELPERS = 10
"""Free choices that constraints may tie together. More are a choice for the whole grid, which search does better."""


class RuledOut(Exception):
    """A rule is of a kind that the sweep cannot follow. The text names it, and says why."""


class Demand(NamedTuple):
    """For some choice of these helpers, none of these violations holds."""

    violations: list[Literal]
    helpers: list[Literal]


class Constraints:
    def __init__(self, question: Question) -> None:
        problem = question.problem
        if objection := problem.shortcuts.objection(Shortcut.SWEEP):
            raise RuledOut(objection)
        # Each constraint derives an atom of its own here, which says whose it is.
        purpose = question.purpose._replace(tools=("switches",), constraints="switchable")
        solver, self._program = problem.ground(purpose, records=True), problem.program(purpose)
        self._oracle, self.ground = Oracle(solver, problem.puzzle), solver.ground
        self._names = {atom: self._program.rules[key[0]].name for key, atom in solver.atoms("_broken", 3).items()}
        self._refuse_other_ways_to_forbid()
        self.parts = self._parts()
        self._names |= dict.fromkeys(self._wrong_marks(), "the answer")
        self._names |= {solver.derived([[-literal]]): "--where" for literal in question.conditions(solver)}
        tallied = {signature: question.atoms(signature, solver, purpose) for signature in question.tallied}
        finder = AreaFinder(solver, self.parts.values())
        self.tallies = {signature: list(map(finder.simplest, atoms)) for signature, atoms in tallied.items()}
        counted = [abs(literal) for literals in self.tallies.values() for literal in literals]
        self.areas = list(finder.areas(self._groups_under([*self._names, *counted]), self._names.keys(), counted))
        self.ground.finish()
        for area in self.areas:
            self._names |= dict.fromkeys(area.demands, self._names[area.violations[0]])
        violations = sorted(self._names.keys() - {atom for area in self.areas for atom in area.violations})
        members = (abs(literal) for area in self.areas for literal in area.members)
        self.watched = sorted({*counted, *members}.difference(self.parts.values()))
        """Atoms that are no parts, but whose truth a sweep must see."""
        self.groups = self._groups_under([*violations, *self.watched])
        """The atoms under all these, each after those that it rests on."""
        self.demands = self._demands(violations)

    def _refuse_other_ways_to_forbid(self) -> None:
        ground, switches = self.ground, set(self._oracle.solver.atoms("_on", 2).values())
        for atom, name in self._names.items():
            if any(rule.chooses for rule in ground.rules_for(atom)):
                raise RuledOut(f"{name}: it rests on its own absence, or is an #edge or a disjunction")
        is_unnamed = any(not x.heads and not x.chooses and switches.isdisjoint(x.body) for x in ground.rules)
        cells = (atom for part, atom in self._oracle.literals.items() if not isinstance(part, Mark))
        if is_unnamed or self._program.dependencies.in_unsteady_loops() or not all(map(ground.is_free, cells)):
            raise RuledOut("a rule rests on its own absence, or asp/ shades cells in a way of its own")

    def _parts(self) -> dict[Part, Literal]:
        """A mark stands for the atom that it copies, so that a rule which reads that atom reads the mark."""
        parts, taken = self._oracle.literals.copy(), set(self._oracle.literals.values())
        visits = {atom: DONE for part, atom in parts.items() if not isinstance(part, Mark)}
        for mark, atom in self._oracle.marks.items():
            source = self.ground.copied_by(atom)
            if source and source > 0 and source not in taken:
                parts[mark] = source
                taken.add(source)
        marks = {parts[mark] for mark in self._oracle.marks}
        for group in (group for atom in sorted(marks) for group in self.ground.groups_under(atom, visits)):
            is_loop = len(group) > 1 or group[0] in self.ground.read_by(group)
            if not marks.isdisjoint(group) and (is_loop or self._has_disjunction(group)):
                raise RuledOut("a mark of the answer rests on itself, or on a disjunction")
        return parts

    def _has_disjunction(self, atoms: Iterable[Literal]) -> bool:
        return any(rule.chooses and not rule.is_choice for atom in atoms for rule in self.ground.rules_for(atom))

    def _wrong_marks(self) -> Iterator[Literal]:
        """The sweep sets a mark freely. But it must have a reason, and must hold if a rule derives it."""
        solver = self._oracle.solver
        for atom in (self.parts[mark] for mark in self._oracle.marks):
            rules = self.ground.rules_for(atom)
            yield solver.derived([[atom, -solver.defined(rules)]])
            if deriving := [rule for rule in rules if not rule.chooses]:
                yield solver.derived([[-atom, solver.defined(deriving)]])

    def _groups_under(self, atoms: Iterable[Literal]) -> list[list[Literal]]:
        visits = dict.fromkeys(self.parts.values(), DONE)
        return [group for atom in atoms for group in self.ground.groups_under(atom, visits)]

    def _demands(self, violations: list[Literal]) -> list[Demand]:
        """Violations go together if they rest on the same free choice."""
        atoms = (atom for group in self.groups for atom in group)
        helpers = [atom for atom in atoms if any(rule.chooses for rule in self.ground.rules_for(atom))]
        if not helpers:
            return [Demand([atom], []) for atom in violations]
        under = self.supports({atom: 1 << index for index, atom in enumerate(helpers)})
        if any(under[atom] for atom in self.watched) or self._has_disjunction(helpers):
            raise RuledOut(
                f"what is counted or joined rests on a free choice, or a rule on a disjunction{self._whose()}"
            )
        tied: dict[int, list[Literal]] = {}
        for atom in filter(under.get, violations):
            sharing = [bits for bits in tied if bits & under[atom]]
            if (bits := reduce(or_, sharing, under[atom])).bit_count() > MOST_HELPERS:
                raise RuledOut(f"{self._names[atom]}: it ties more than {MOST_HELPERS} free choices{self._whose()}")
            tied[bits] = [*(other for shared in sharing for other in tied.pop(shared)), atom]
        return [
            *(Demand([atom], []) for atom in violations if not under[atom]),
            *(Demand(atoms, [x for x in helpers if under[x] & bits]) for bits, atoms in tied.items()),
        ]

    def _whose(self) -> str:
        members = (member for member in self._program.members if any(x.flow.chooses for x in member.entries))
        names = dict.fromkeys(member.variant.name for member in members if member.variant)
        return f" in {' or '.join(names)}" if names else ""

    def supports(self, bits: Mapping[Literal, int]) -> dict[Literal, int]:
        """For each atom, the bits of all that it rests on."""
        support = dict.fromkeys(self.parts.values(), 0) | dict(bits)
        for group in self.groups:
            union = 0
            for atom in (*group, *self.ground.read_by(group)):
                union |= support.get(atom, 0)
            support |= dict.fromkeys(group, union)
        return support

    def constants(self, fixed: Mapping[Part, bool]) -> dict[Literal, bool]:
        """The fixed parts, and the watched atoms that rest on no others."""
        support = self.supports({atom: 1 for part, atom in self.parts.items() if part not in fixed})
        settled = {atom: atom for atom in self.watched if not support[atom]}
        models = self._oracle.solver.models(1, self._oracle.assume(fixed)) if settled else ()
        true = [atom for model in models for atom in model.true_among(settled)]
        known = {atom: fixed[part] for part, atom in self.parts.items() if part in fixed}
        return known | dict.fromkeys(settled, False) | dict.fromkeys(true, True)
