"""Looks for a puzzle and an answer that one set of rules accepts and another refuses.

The other's rules are copied into the grounding of the one, and each ground constraint is asked to break. If the other
accepts the find after all, with other values for its free helpers, then a second copy with those values must break too.
"""

from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from functools import cached_property
from itertools import count

from ..model.marks import Signature, Variable
from ..rules.program.dependencies import Predicate
from ..rules.vocabulary import CONNECTED
from ..solver.ground.program import Literal
from ..solver.grounding import OverBudget
from .copying import Chooser, Conditions, alike_atoms, any_of, any_unequal, copy_rules
from .inputs import Input, nodes_of
from .sharing import Sharing
from .sides import CHOSEN_FOR_BOTH, Side
from .witnesses import Witness, find_answer, shrink

# A question about several ground constraints is split once it has met this many conflicts.
_CONFLICTS_BEFORE_SPLITTING = 300
# A guess at the free helpers only saves time, so each question about it ends after this many conflicts.
_CONFLICTS_FOR_A_GUESS = 300


class Inclusion:
    """This asks whether `other` accepts every answer that `one` accepts.

    The rules that rest on an `ignored` input are switched off, and `other` may have no such rule that `one` lacks.
    If there is then no witness, there is none for any value of those inputs. But a witness may be a false one.

    Atoms that the sides pin count as part of the answer. So `sharing` may take them to be alike, and this proves it.
    """

    def __init__(
        self, one: Side, other: Side, sharing: Sharing, *, with_marks: bool, ignored: Collection[Input] = ()
    ) -> None:
        self._one = one
        self._other = other
        self._shared = sharing.other
        self._with_marks = with_marks
        self._grounding = one.solver.grounding
        self._other_ground = other.solver.grounding.recorded
        self._other_rules = other.rules_without(ignored)
        self._variables = self._answer_literals()
        self._ties = self._tied_atoms()
        self._levels = self._rule_levels(one.rules_without(ignored), sharing.one.rules)
        self._violations = self._copy(self._shared.predicates, self._shared.rules, self._tied)
        self._any_violation = self._any_among(self._violations)
        self._refinements: list[Literal] = []
        """While these are assumed, no false witness that was met is found again."""

    def witness(self) -> Witness | None:
        """Return any witness, or None if there is none."""
        with suppress(OverBudget):
            return self._search([self._any_violation], _CONFLICTS_BEFORE_SPLITTING)
        for violations in self._violations:
            witness = self._search_among(violations)
            if witness:
                return witness
        return None

    def smallest_witness(self) -> Witness | None:
        """Return a witness that is as small as a quick search can make it, or None if there is none."""

        def search(assumptions: Sequence[Literal], budget: int | None) -> Witness | None:
            return self._search([self._any_violation, *assumptions], budget)

        witness = self.witness()
        return shrink(witness, self._one, search) if witness else None

    def _answer_literals(self) -> dict[Variable, Literal]:
        """Return the literal of `one` for each cell, each pinned atom, and each mark that is compared."""
        solver = self._one.solver
        variables: list[Variable] = [*solver.cells, *sorted({*self._one.pinned_atoms, *self._other.pinned_atoms})]
        if self._with_marks:
            variables += sorted({*solver.marks, *self._other.solver.marks})
        return {variable: solver.literals.get(variable) or self._grounding.impossible for variable in variables}

    def _tied_atoms(self) -> dict[Literal, Literal]:
        """Return the literal of `one` for each atom by which `other` chooses the puzzle or the answer."""
        ties = {literal: self._one.choices[choice] for choice, literal in self._other.choices.items()}
        for variable, literal in self._variables.items():
            if variable in self._other.solver.literals:
                ties[self._atom_that_chooses(variable)] = literal
        return ties

    def _atom_that_chooses(self, variable: Variable) -> Literal:
        """The atom of a mark only repeats the one that its rule file has, so return that one."""
        atom = self._other.solver.literals[variable]
        if variable in self._other.solver.marks:
            return self._other_ground.copied_by(atom) or atom
        return atom

    def _rule_levels(self, rules: set[int], shared: Collection[int]) -> list[Literal]:
        """Return switches for more and more of these rules of `one`.

        A proof is quickest without the rules that both sides have, and above all without the connected wall.
        """
        own = rules.difference(shared)
        connectivity = {number for number in shared if self._one.program.rules[number].name == CONNECTED}
        return [self._one.in_force(level) for level in (own, rules - connectivity, rules)]

    def _search_among(self, violations: Sequence[Literal], level: int = 0) -> Witness | None:
        """Look for a witness with one of these violations. One alone is far easier, so a hard group is halved."""
        if len(violations) == 1:
            budget = None
            some = violations[0]
        else:
            budget = _CONFLICTS_BEFORE_SPLITTING
            some = any_of(self._grounding, violations)
        try:
            while level < len(self._levels) - 1:
                if not self._one.solver.possible([*self._levels[: level + 1], some], budget):
                    return None
                level += 1
            return self._search([some], budget)
        except OverBudget:
            half = len(violations) // 2
            return self._search_among(violations[:half], level) or self._search_among(violations[half:], level)

    def _search(self, assumptions: Sequence[Literal], budget: int | None) -> Witness | None:
        """Look for a witness under these assumptions. The budget limits the false ones as well as the conflicts."""
        attempts = count() if budget is None else range(budget)
        for _ in attempts:
            witness = find_answer(self._one, [*self._levels, *self._refinements, *assumptions], budget)
            if witness is None:
                return None
            witness = witness._replace(answer=witness.answer.intersection(self._variables))
            helpers = self._accepting_helpers(witness) if self._may_choose_anew else None
            if helpers is None:
                return witness
            self._rule_out(witness, helpers)
        raise OverBudget

    def _accepting_helpers(self, witness: Witness) -> frozenset[Literal] | None:
        """Return the free helpers with which `other` accepts this answer, or None if it refuses."""
        other = self._other
        answer = other.solver.assume({variable: variable in witness.answer for variable in self._variables})
        assumptions = [self._other_in_force, *_puzzle_literals(other, witness), *answer]
        found = [model.true_among(self._helpers) for model in other.solver.grounding.models(1, assumptions)]
        return found[0] if found else None

    def _rule_out(self, witness: Witness, helpers: Collection[Literal]) -> None:
        """Rule out a false witness, and if possible all others that `other` accepts with the same helpers.

        Before that, it tries to choose all helpers that the answer leaves room for, and then none. Either guess often
        does for every puzzle. If it does not, the witness comes again.
        """
        attempts = len(self._refinements)
        if self._choices_settle_all:
            if attempts == 0:
                self._demand_violation_with({helper: self._room_for(helper) for helper in self._helpers})
            elif attempts == 1:
                self._demand_violation_with({})
            else:
                self._demand_violation_with(dict.fromkeys(helpers, ()))
            return
        if attempts == 0:
            self._refinements.append(self._grounding.demand([]))
        answer = [literal if variable in witness.answer else -literal for variable, literal in self._variables.items()]
        self._grounding.rule_out([self._refinements[0], *_puzzle_literals(self._one, witness), *answer])

    def _room_for(self, helper: Literal) -> list[Literal]:
        """Return the literals of `one` for the colours that cells must have if `other` is to choose this helper.

        They only make a guess, so it is enough to ask about the grid without clues.
        """
        solver = self._other.solver
        assumptions = [self._other_in_force, *(-literal for literal in solver.placed.values()), helper]
        try:
            if not solver.possible(assumptions, _CONFLICTS_FOR_A_GUESS):
                return []
            common = solver.common(assumptions, _CONFLICTS_FOR_A_GUESS)
        except OverBudget:
            return []
        return self._one.solver.assume({cell: common[cell] for cell in solver.cells if cell in common})

    def _demand_violation_with(self, chosen_if: Mapping[Literal, Sequence[Literal]]) -> None:
        """Add a copy of `other` that must break a rule too. It chooses just these helpers, if their literals hold."""

        def chooser(atom: Literal) -> Conditions:
            never: Conditions = []
            return self._tied(atom) or ([chosen_if[atom]] if atom in chosen_if else never)

        self._refinements.append(self._any_among(self._copy(self._firm_predicates, self._firm_rules, chooser)))

    def _tied(self, atom: Literal) -> Conditions | None:
        return [[self._ties[atom]]] if atom in self._ties else None

    def _any_among(self, groups: Sequence[Sequence[Literal]]) -> Literal:
        return any_of(self._grounding, (literal for group in groups for literal in group))

    def _copy(
        self, predicates: Mapping[Signature, Signature], rules: Collection[int], chooser: Chooser
    ) -> list[list[Literal]]:
        """Copy `other` without these shared predicates and rules. Return its violations, in a list for each rule."""
        solver = self._other.solver
        skipped = {*rules, *self._ignored_rules}
        broken = [(key[0], literal) for key, literal in solver.broken.items() if key[0] not in skipped]
        variables = {variable: solver.literals[variable] for variable in self._variables if variable in solver.literals}
        # The copy derives the pinned atoms for itself, so that they can differ.
        unpinned = {predicate: name for predicate, name in predicates.items() if predicate not in self._other.pinned}
        alike = alike_atoms(solver.grounding, self._grounding, self._read_by_copy(unpinned, skipped))
        roots = [*(literal for _, literal in broken), *variables.values()]
        in_host = copy_rules(self._other_ground, roots, self._grounding, alike, chooser)

        by_rule: dict[int, list[Literal]] = {}
        for number, literal in broken:
            by_rule.setdefault(number, []).append(in_host[literal])
        # The copy also refuses an answer for which it derives other marks.
        copies = {variable: in_host[literal] for variable, literal in variables.items()}
        pairs = []
        for variable, literal in self._variables.items():
            pairs.append((literal, copies.get(variable, self._grounding.impossible)))
        return [*by_rule.values(), [any_unequal(self._grounding, pairs)]]

    def _read_by_copy(
        self, predicates: Mapping[Signature, Signature], rules: Collection[int]
    ) -> dict[Signature, Signature]:
        """Return those of the shared predicates that the rest of `other` reads, since each takes time to look up."""
        read = set(self._other.program.solution)
        for source in self._other.program.translations:
            dependency = source.statement.dependency
            if source.rule_number not in rules and predicates.keys().isdisjoint(dependency.heads):
                read.update(dependency.reads)
        return {predicate: name for predicate, name in predicates.items() if predicate in read}

    @cached_property
    def _other_in_force(self) -> Literal:
        return self._other.in_force(self._other_rules)

    @cached_property
    def _ignored_rules(self) -> set[int]:
        return set(range(len(self._other.program.rules))) - self._other_rules

    @cached_property
    def _may_choose_anew(self) -> bool:
        """Tell whether `other` may try other free helpers. It may not if that could break a rule that is ignored."""
        if not self._ignored_rules:
            return True
        program = self._other.program
        # All #edge statements together forbid a cycle, so none can be judged without the others.
        if any(source.statement.original.kind == "edge" for source in program.translations):
            return False
        settled: set[Predicate] = {*CHOSEN_FOR_BOTH, *self._other.pinned}
        if self._with_marks:
            settled |= program.solution.intersection(self._shared.predicates)
        for source in program.translations:
            if source.rule_number in self._ignored_rules:
                below = program.dependencies.below(nodes_of(source), settled)
                if not self._free_predicates.isdisjoint(below - settled):
                    return False
        return True

    @cached_property
    def _helpers(self) -> dict[Literal, Literal]:
        """Return the atoms that `other` may choose beyond the puzzle and the answer, each under its own number."""
        chosen = {head for rule in self._other_ground.rules if rule.is_choice for head in rule.heads}
        chosen.intersection_update(self._other_ground.defining)
        return {atom: atom for atom in sorted(chosen.difference(self._ties, self._other.switches))}

    @cached_property
    def _choices_settle_all(self) -> bool:
        """Tell whether the choices of `other` settle all else. If not, a copy with them fixed may have no model."""
        has_disjunction = any(rule.chooses and not rule.is_choice for rule in self._other_ground.rules)
        has_waivers = not self._helpers.keys().isdisjoint(self._other.solver.broken.values())
        return not (has_disjunction or has_waivers or self._other.program.dependencies.unstratified())

    @cached_property
    def _free_predicates(self) -> set[Predicate]:
        program = self._other.program
        dependencies = [source.statement.dependency for source in program.translations]
        chosen = {head for dependency in dependencies if dependency.chooses for head in dependency.heads}
        return (chosen | program.dependencies.unstratified()) - CHOSEN_FOR_BOTH

    def _is_firm(self, nodes: Sequence[Predicate]) -> bool:
        """Tell whether these predicates of `other` rest on no free helper."""
        return self._other.program.dependencies.below(nodes).isdisjoint(self._free_predicates)

    @cached_property
    def _firm_predicates(self) -> dict[Signature, Signature]:
        return {predicate: name for predicate, name in self._shared.predicates.items() if self._is_firm([predicate])}

    @cached_property
    def _firm_rules(self) -> set[int]:
        sources = {source.rule_number: source for source in self._other.program.translations}
        return {number for number in self._shared.rules if self._is_firm(nodes_of(sources[number]))}


def _puzzle_literals(side: Side, witness: Witness) -> list[Literal]:
    """Return assumptions that give a side exactly the puzzle of a witness."""
    return [literal if choice in witness.choices else -literal for choice, literal in side.choices.items()]
