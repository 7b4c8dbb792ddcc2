"""Small programs, cut from a large one. A question costs clingo time in proportion to its whole program."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence

from .ground.program import GroundProgram, GroundRule, Literal, new_rule
from .grounding import Grounding


class Remainder:
    """What is left of a ground program once some of its choices are made."""

    def __init__(self, ground: GroundProgram, switches: Collection[Literal], violations: Iterable[Literal]) -> None:
        """The constraints with a switch are left out. Each of them forbids a violation."""
        self.ground = ground
        self.holding: set[Literal] = set()
        self.demands: list[GroundRule] = []
        """The constraints that every excerpt needs."""
        self._rules, self._defining = ground.rules, ground.defining
        self._reading = defaultdict[Literal, list[tuple[int, int]]](list)
        # The weight that a body still needs, and the weight that it can afford to lose.
        self._missing = [len(rule.body) if rule.weights is None else rule.bound for rule in self._rules]
        self._slack = [0 if rule.weights is None else sum(rule.weights) - rule.bound for rule in self._rules]
        for index, rule in enumerate(self._rules):
            if rule.heads:
                for position, literal in enumerate(rule.body):
                    self._reading[literal].append((index, rule.weights[position] if rule.weights else 1))
            elif not rule.chooses and not any(literal in switches for literal in rule.body):
                self.demands.append(rule)
        waived = (index for violation in violations for index, _ in self._reading.get(-violation, ()))
        self.waivable = [head for index in waived for head in self._rules[index].heads]
        """These can forbid something without any constraint, unless a violation holds."""
        self._supports = {atom: len(rules) for atom, rules in self._defining.items()}
        self._spread([x for i, missing in enumerate(self._missing) if missing <= 0 for x in self._derived_by(i)])

    def settle(self, literals: Iterable[Literal]) -> None:
        """An atom without a rule may be made true."""
        for literal in map(self.source, literals):
            living = (index for index in self._defining.get(abs(literal), ()) if self._slack[index] >= 0)
            if all(self._rules[index].is_choice and self._missing[index] <= 0 for index in living):
                self._spread([literal])
            elif literal not in self.holding:
                self.demands.append(GroundRule((), [-literal]))

    def source(self, literal: Literal) -> Literal:
        """Of an atom that only copies another, as answer(Mark) does."""
        rules = self.rules_for(abs(literal))
        if len(rules) == 1 and rules[0].is_copy:
            return rules[0].body[0] if literal > 0 else -rules[0].body[0]
        return literal

    def _derived_by(self, index: int) -> Sequence[Literal]:
        return () if self._rules[index].chooses else self._rules[index].heads

    def _spread(self, literals: list[Literal]) -> None:
        missing, slack, supports = self._missing, self._slack, self._supports
        for literal in literals:
            if literal not in self.holding:
                self.holding.add(literal)
                for index, weight in self._reading.get(literal, ()):
                    missing[index] -= weight
                    if missing[index] <= 0:
                        literals += self._derived_by(index)
                for index, weight in self._reading.get(-literal, ()):
                    slack[index] -= weight
                    if -weight <= slack[index] < 0:
                        for head in self._rules[index].heads:
                            supports[head] -= 1
                            if not supports[head]:
                                literals.append(-head)

    def rules_for(self, atom: Literal) -> list[GroundRule]:
        """Without what is settled."""
        holding, slack, found = self.holding, self._slack, []
        if atom in holding or -atom in holding:
            return [GroundRule([atom], ())] if atom in holding else []
        for index in self._defining.get(atom, ()):
            heads, body, chooses, weights, _, is_choice = rule = self._rules[index]
            if slack[index] < 0:
                continue
            heads = [atom] if is_choice else heads
            if weights is not None:
                left = [pair for pair in zip(body, weights, strict=True) if holding.isdisjoint((pair[0], -pair[0]))]
                body, weights = [x for x, _ in left], [weight for _, weight in left]
                rule = GroundRule(heads, body, chooses, weights, self._missing[index], is_choice)
            elif is_choice or self._missing[index] < len(body):
                rule = new_rule((heads, [x for x in body if x not in holding], chooses, None, 0, is_choice))
            found.append(rule)
        return found

    def bodies_of(self, atom: Literal) -> list[Sequence[Literal]]:
        """The atom holds if all of one of these does."""
        rules = self.rules_for(atom)
        bodies = [rule.body for rule in rules if not rule.chooses and rule.weights is None]
        return bodies if len(bodies) == len(rules) else [[atom]]


class Whole:
    """Stands in for an excerpt where none is allowed."""

    def __init__(self, grounding: Grounding) -> None:
        self.grounding = grounding

    def literals(self, literals: Sequence[Literal]) -> list[Literal]:
        return list(literals)

    def rule_out(self, groups: Iterable[Sequence[Literal]]) -> None:
        for literals in groups:
            self.grounding.rule_out(literals)

    def bodies_of(self, atom: Literal) -> list[Sequence[Literal]]:
        return [[atom]]


class Excerpt(Whole):
    """It grows to hold the atoms that are asked for, and all that they rest on."""

    def __init__(self, remainder: Remainder, options: Sequence[str], guided: Iterable[Literal]) -> None:
        """Heuristics are kept for the `guided` atoms."""
        super().__init__(Grounding((), "", options))
        self._remainder = remainder
        self._own: dict[Literal, Literal] = {}
        ground, guided = remainder.ground, set(guided)
        heuristics = [heuristic for heuristic in ground.heuristics if heuristic.atom in guided]
        conditions = [literal for found in heuristics for literal in found.condition]
        conditions += [literal for edge in ground.edges for literal in edge.condition]
        self._add(remainder.demands, [*sorted(guided), *remainder.waivable, *conditions])
        self.grounding.add_directives(heuristics, ground.edges, self._own)

    def literals(self, literals: Sequence[Literal]) -> list[Literal]:
        """In the numbering of this solver."""
        if new := [literal for literal in literals if literal not in self._own]:
            self._add((), new)
        return [self._own[literal] for literal in literals]

    def rule_out(self, groups: Iterable[Sequence[Literal]]) -> None:
        if rules := [new_rule(((), literals, False, None, 0, False)) for literals in groups]:
            self._add(rules, ())

    def bodies_of(self, atom: Literal) -> list[Sequence[Literal]]:
        return self._remainder.bodies_of(atom)

    def _add(self, rules: Sequence[GroundRule], literals: Sequence[Literal]) -> None:
        own, rules_for, rules = self._own, self._remainder.rules_for, list(rules)
        waiting, new = [*literals, *(literal for rule in rules for literal in rule.body)], []
        for literal in waiting:
            if literal not in own:
                new.append(atom := abs(literal))
                own[atom] = own[-atom] = 0
                for rule in rules_for(atom):
                    rules.append(rule)
                    waiting += rule.body
                    waiting += rule.heads
        self.grounding.extend(rules, new, own)
