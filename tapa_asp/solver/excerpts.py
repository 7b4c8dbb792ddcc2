"""Cuts small programs out of a large ground program.

Each search costs clingo time in proportion to its whole program, and a path of hints asks thousands of questions that
are each about a few clues. Two steps make the program for such a question small.

- The `Remainder` simplifies the ground program by what is known so far. A settled literal leaves the bodies that it is
  in, and a rule whose body can no longer hold is dropped.
- An `Excerpt` is a new clingo program. It copies from the remainder the rules for the atoms that a question names, the
  rules for the atoms that those read, and so on.

A rule that is left out only defines an atom that nothing in the excerpt reads, so it would not change the answer. That
is not true of what can forbid something by itself. So every excerpt has the constraints without a switch, the #edge
statements, and the rules that a violation can waive. setter/rule_switches.py explains switches and violations.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence

from .ground.program import GroundProgram, GroundRule, Literal, new_rule
from .grounding import Grounding

# While an excerpt collects new atoms, they have this in place of a literal. No atom of clingo has the number 0.
_NOT_NUMBERED_YET = 0


class Remainder:
    """What is left of a ground program once some of its choices are made.

    Two counters follow the body of each rule, in which a literal weighs 1 unless the rule has weights. `_missing` is
    the weight that must still become true, so the body holds when that is 0 or less. `_slack` is the weight that may
    still become false, so the body has failed when that is below 0.
    """

    def __init__(self, ground: GroundProgram, switches: Collection[Literal], violations: Iterable[Literal]) -> None:
        """The constraints with one of the `switches` are left out. Each of them forbids one of the `violations`."""
        self.ground = ground
        self.constraints: list[GroundRule] = []
        """Every excerpt needs these."""
        self._rules = ground.rules
        self._defining = ground.defining
        self._settled: set[Literal] = set()
        """These literals are known to hold."""
        self._missing = [len(rule.body) if rule.weights is None else rule.bound for rule in self._rules]
        self._slack = [0 if rule.weights is None else sum(rule.weights) - rule.bound for rule in self._rules]
        self._supports = {atom: len(indexes) for atom, indexes in self._defining.items()}
        """For each atom, this counts its rules whose bodies have not failed."""
        self._readers: defaultdict[Literal, list[tuple[int, int]]] = defaultdict(list)
        """For each literal, this has the index of each rule with a head that reads it, and its weight there."""
        self._index_rules(switches)

        self.waivable: list[Literal] = []
        """The rules of these atoms can forbid something without any constraint, unless a violation holds."""
        for violation in violations:
            for index, _ in self._readers.get(-violation, ()):
                self.waivable += self._rules[index].heads

        facts: list[Literal] = []
        for index, missing in enumerate(self._missing):
            if missing <= 0:
                facts += self._derived_by(index)
        self._propagate(facts)

    def _index_rules(self, switches: Collection[Literal]) -> None:
        for index, rule in enumerate(self._rules):
            if rule.heads:
                for position, literal in enumerate(rule.body):
                    weight = rule.weights[position] if rule.weights else 1
                    self._readers[literal].append((index, weight))
            elif not rule.chooses and not any(literal in switches for literal in rule.body):
                self.constraints.append(rule)

    # Settling literals.

    def settle(self, literals: Iterable[Literal]) -> None:
        """Make these literals hold from here on. Even an atom without a rule may be made true."""
        for literal in map(self.source, literals):
            if self._is_free(abs(literal)):
                self._propagate([literal])
            elif literal not in self._settled:
                # The atom's rules still have to derive this value, so they stay and a constraint demands it.
                self.constraints.append(GroundRule(heads=(), body=[-literal]))

    def _is_free(self, atom: Literal) -> bool:
        """Tell whether each rule that is left for an atom is a choice whose body holds."""
        for index in self._defining.get(atom, ()):
            has_failed = self._slack[index] < 0
            is_open_choice = self._rules[index].is_choice and self._missing[index] <= 0
            if not has_failed and not is_open_choice:
                return False
        return True

    def _propagate(self, queue: list[Literal]) -> None:
        """Settle these literals, and all that follows from them. What follows joins the queue.

        An atom is true when the body of a rule that derives it holds, and false when all its rules have failed.
        """
        missing = self._missing
        slack = self._slack
        supports = self._supports
        for literal in queue:
            if literal in self._settled:
                continue
            self._settled.add(literal)
            for index, weight in self._readers.get(literal, ()):
                missing[index] -= weight
                if missing[index] <= 0:
                    queue += self._derived_by(index)
            for index, weight in self._readers.get(-literal, ()):
                had_failed = slack[index] < 0
                slack[index] -= weight
                if slack[index] < 0 and not had_failed:
                    for head in self._rules[index].heads:
                        supports[head] -= 1
                        if supports[head] == 0:
                            queue.append(-head)

    def _derived_by(self, index: int) -> Sequence[Literal]:
        """Return the atoms that must be true if the body of this rule holds."""
        rule = self._rules[index]
        return () if rule.chooses else rule.heads

    # Reading what is left.

    def rules_for(self, atom: Literal) -> list[GroundRule]:
        """Return the rules that are left for an atom, without the literals that are settled."""
        settled = self._settled
        if atom in settled:
            return [GroundRule(heads=[atom], body=())]
        if -atom in settled:
            return []
        found = []
        for index in self._defining.get(atom, ()):
            if self._slack[index] < 0:
                continue
            rule = self._rules[index]
            heads, body, chooses, weights, _, is_choice = rule
            if is_choice:
                # The other heads of a choice do not bear on this one, so they need not come into an excerpt.
                heads = [atom]
            if weights is not None:
                body, weights = self._unsettled(body, weights)
                rule = GroundRule(heads, body, chooses, weights, self._missing[index], is_choice)
            elif is_choice or self._missing[index] < len(body):
                body = [literal for literal in body if literal not in settled]
                rule = new_rule((heads, body, chooses, None, 0, is_choice))
            found.append(rule)
        return found

    def _unsettled(self, body: Sequence[Literal], weights: Sequence[int]) -> tuple[list[Literal], list[int]]:
        """Return the literals of a weight rule that are still open, and their weights."""
        open_literals = []
        open_weights = []
        for literal, weight in zip(body, weights, strict=True):
            if literal not in self._settled and -literal not in self._settled:
                open_literals.append(literal)
                open_weights.append(weight)
        return open_literals, open_weights

    def source(self, literal: Literal) -> Literal:
        """Return the literal of which this one is only a copy, as answer(Mark) is, or else the literal itself."""
        rules = self.rules_for(abs(literal))
        if len(rules) == 1 and rules[0].is_copy:
            copied = rules[0].body[0]
            return copied if literal > 0 else -copied
        return literal

    def bodies_of(self, atom: Literal) -> list[Sequence[Literal]]:
        """Return lists of literals, such that the atom holds just if all the literals of some list do."""
        rules = self.rules_for(atom)
        bodies = [rule.body for rule in rules if not rule.chooses and rule.weights is None]
        if len(bodies) < len(rules):
            # A choice or a weight rule cannot be written so, and the atom has to stand for itself.
            return [[atom]]
        return bodies


class WholeProgram:
    """The whole program, with the methods of an excerpt. It serves where the shortcut is not allowed.

    All methods take the literals of the whole program.
    """

    def __init__(self, grounding: Grounding) -> None:
        self.grounding = grounding

    def literals(self, literals: Sequence[Literal]) -> list[Literal]:
        """Return the literals that stand for these in `grounding`."""
        return list(literals)

    def rule_out(self, groups: Iterable[Sequence[Literal]]) -> None:
        """Add for good that the literals of a group cannot all hold."""
        for literals in groups:
            self.grounding.rule_out(literals)

    def bodies_of(self, atom: Literal) -> list[Sequence[Literal]]:
        """Return lists of literals, such that the atom holds just if all the literals of some list do."""
        return [[atom]]


class Excerpt(WholeProgram):
    """A program of its own, which grows to hold the atoms that are asked for and all that they rest on."""

    def __init__(self, remainder: Remainder, options: Sequence[str], guided: Iterable[Literal]) -> None:
        """`options` are for clingo. The `guided` atoms are in the excerpt from the start, with their heuristics."""
        super().__init__(Grounding((), "", options))
        self._remainder = remainder
        self._own: dict[Literal, Literal] = {}
        """For each literal of the whole program that has been copied, this has its literal in the excerpt."""
        ground = remainder.ground
        guided = set(guided)
        heuristics = [heuristic for heuristic in ground.heuristics if heuristic.atom in guided]
        needed = [*sorted(guided), *remainder.waivable]
        for heuristic in heuristics:
            needed += heuristic.condition
        for edge in ground.edges:
            needed += edge.condition
        self._add(remainder.constraints, needed)
        self.grounding.add_directives(heuristics, ground.edges, self._own)

    def literals(self, literals: Sequence[Literal]) -> list[Literal]:
        new = [literal for literal in literals if literal not in self._own]
        if new:
            self._add((), new)
        return [self._own[literal] for literal in literals]

    def rule_out(self, groups: Iterable[Sequence[Literal]]) -> None:
        constraints = [new_rule(((), literals, False, None, 0, False)) for literals in groups]
        if constraints:
            self._add(constraints, ())

    def bodies_of(self, atom: Literal) -> list[Sequence[Literal]]:
        return self._remainder.bodies_of(atom)

    def _add(self, constraints: Sequence[GroundRule], literals: Sequence[Literal]) -> None:
        """Copy these constraints and literals into the excerpt, with the rules for every atom that they rest on."""
        own = self._own
        rules_for = self._remainder.rules_for
        rules = list(constraints)
        queue = list(literals)
        for constraint in constraints:
            queue += constraint.body
        new_atoms = []
        for literal in queue:
            if literal in own:
                continue
            atom = abs(literal)
            new_atoms.append(atom)
            own[atom] = _NOT_NUMBERED_YET
            own[-atom] = _NOT_NUMBERED_YET
            for rule in rules_for(atom):
                rules.append(rule)
                queue += rule.body
                # A disjunction has further heads.
                queue += rule.heads
        self.grounding.extend(rules, new_atoms, own)
