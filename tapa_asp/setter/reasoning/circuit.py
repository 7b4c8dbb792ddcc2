"""Turns the atoms of a ground program into gates over its variables."""

from collections.abc import Iterable, Sequence

from ...solver.ground.program import DONE, GroundProgram, GroundRule, Literal
from .gates import Gate, Input, Loop, LoopAtom, LoopRule
from .literals import Literals, literal, opposite

Signal = Literals | Input
"""What a ground literal comes to: one literal of a variable, or the value of a node."""

ALWAYS = Input(Gate(0, 0))
NEVER = Input(ALWAYS.node, negated=True)


class Circuit:
    """The gates of one ground program. They are made as they are asked for.

    An atom that the solver may choose, and that is not among the given variables, becomes a further variable: a helper.
    So does each atom of a loop that is more than plain spreading.
    """

    def __init__(self, ground: GroundProgram, variables: Iterable[Literal]) -> None:
        self._ground = ground
        self.atoms: list[Literal] = []
        """This has the atom of each variable, by its number. It grows as helpers are found."""
        self._signals: dict[Literal, Signal] = {}
        self._visited: dict[Literal, int] = {}
        for atom in variables:
            self._add_variable(atom)
        for rule in ground.rules:
            if rule.chooses:
                self._visited.update(dict.fromkeys(rule.heads, DONE))

    def signal(self, ground_literal: Literal) -> Signal:
        if ground_literal in self._signals:
            return self._signals[ground_literal]
        if ground_literal < 0:
            self._signals[ground_literal] = negated(self.signal(-ground_literal))
        else:
            for component in self._ground.components_under(ground_literal, self._visited):
                self._build(component)
            if ground_literal not in self._signals:
                self._add_variable(ground_literal)
        return self._signals[ground_literal]

    def faults_of(self, atom: Literal) -> list[Signal]:
        """Return the ways in which a variable can go against its own rules: true with no rule, or false despite one."""
        rules = self._ground.rules_for(atom)
        is_allowed = any_of([self._body(rule) for rule in rules])
        faults = [all_of([self.signal(atom), negated(is_allowed)])]
        for rule in rules:
            if not rule.is_choice:
                faults.append(all_of([self._body(rule), *(self.signal(-head) for head in rule.heads)]))
        return [fault for fault in faults if fault != NEVER]

    def _add_variable(self, atom: Literal) -> None:
        self._visited[atom] = DONE
        self._signals[atom] = literal(len(self.atoms), True)
        self.atoms.append(atom)

    def _build(self, component: list[Literal]) -> None:
        if len(component) == 1 and component[0] not in self._ground.read_by(component):
            bodies = [self._body(rule) for rule in self._ground.rules_for(component[0])]
            self._signals[component[0]] = any_of(bodies)
            return
        if (shared := self._signal_of_copies(component)) is not None:
            self._signals.update(dict.fromkeys(component, shared))
            return
        rules = self._loop_rules(component)
        if rules is None:
            for atom in component:
                self._add_variable(atom)
            return
        loop = Loop(len(component), rules)
        for number, atom in enumerate(component):
            self._signals[atom] = Input(LoopAtom(loop, number))

    def _signal_of_copies(self, component: list[Literal]) -> Signal | None:
        """Atoms that only copy each other are one, as the two ways round of `joined` are. For others, return None."""
        atoms = set(component)
        starts = []
        for atom in component:
            for rule in self._ground.rules_for(atom):
                if atoms.isdisjoint(map(abs, rule.body)):
                    starts.append(rule)
                elif not rule.is_copy or rule.body[0] < 0:
                    return None
        return any_of([self._body(rule) for rule in starts])

    def _loop_rules(self, component: list[Literal]) -> list[LoopRule] | None:
        """Return the rules of a loop, or None if it runs through a negation or an aggregate."""
        number_of = {atom: number for number, atom in enumerate(component)}
        found = []
        for head in component:
            for rule in self._ground.rules_for(head):
                inner = [one for one in rule.body if abs(one) in number_of]
                if inner and (rule.weights is not None or min(inner) < 0):
                    return None
                outer = rule._replace(body=[one for one in rule.body if one not in inner])
                numbers = [number_of[atom] for atom in inner]
                found.append(LoopRule(number_of[head], numbers, as_gate(self._body(outer))))
        return found

    def _body(self, rule: GroundRule) -> Signal:
        signals = list(map(self.signal, rule.body))
        if rule.weights is None:
            return all_of(signals)
        return _sum_reaches(rule.bound, zip(signals, rule.weights, strict=True))


def negated(signal: Signal) -> Signal:
    if isinstance(signal, int):
        return opposite(signal)
    return Input(signal.node, not signal.negated)


def all_of(signals: Iterable[Signal]) -> Signal:
    literals = 0
    inputs = []
    for signal in signals:
        if isinstance(signal, int):
            literals |= signal
        elif signal.negated or not signal.node.is_conjunction:
            if signal.node is NEVER.node:
                return NEVER
            inputs.append(signal)
        else:
            literals |= signal.node.raises
    count = literals.bit_count() + len(inputs)
    if count < 2:
        return literals or (inputs[0] if inputs else ALWAYS)
    gate = Gate(count, literals, inputs)
    return NEVER if literals & gate.opposites else Input(gate)


def any_of(signals: Sequence[Signal]) -> Signal:
    if len(signals) == 1:
        return signals[0]
    return negated(all_of(map(negated, signals)))


def as_gate(signal: Signal) -> Gate:
    if isinstance(signal, int):
        return Gate(1, signal)
    if isinstance(signal.node, Gate) and not signal.negated:
        return signal.node
    return Gate(1, 0, [signal])


def _sum_reaches(bound: int, weighted: Iterable[tuple[Signal, int]]) -> Signal:
    literals = 0
    inputs = []
    for signal, weight in weighted:
        if weight < 0:
            signal = negated(signal)
            weight = -weight
            bound += weight
        if signal == ALWAYS:
            bound -= weight
        elif signal == NEVER or not weight:
            continue
        elif not isinstance(signal, int):
            inputs.append(Input(signal.node, signal.negated, weight))
        elif weight == 1 and not literals & signal:
            literals |= signal
        else:
            inputs.append(Input(as_gate(signal), weight=weight))
    gate = Gate(bound, literals, inputs, counts=True)
    if bound <= 0:
        return ALWAYS
    return NEVER if bound > gate.total else Input(gate)
