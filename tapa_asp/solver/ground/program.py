"""A ground program with its one index. The sweep, the stencils, the truth tables and the excerpts all read this."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from clingo import HeuristicType, TruthValue

Literal = int
DONE = 2**62


class GroundRule(NamedTuple):
    heads: Sequence[Literal]
    body: Sequence[Literal]
    chooses: bool = False
    """Whether it is a choice or a disjunction."""
    weights: Sequence[int] | None = None
    bound: int = 0
    """With weights, the body holds if those of its true literals reach this."""
    is_choice: bool = False

    @property
    def is_copy(self) -> bool:
        """Whether its head follows from one literal alone."""
        return len(self.body) == 1 and not self.chooses and self.weights is None


new_rule: Callable[[tuple[object, ...]], GroundRule] = partial(tuple.__new__, GroundRule)
"""From all its fields. The usual constructor takes three times as long."""


class Heuristic(NamedTuple):
    atom: Literal
    kind: HeuristicType
    bias: int
    priority: int
    condition: Sequence[Literal]


class Edge(NamedTuple):
    source: int
    target: int
    condition: Sequence[Literal]


class GroundProgram:
    """clingo calls the first methods while it grounds."""

    def __init__(self) -> None:
        self.rules: list[GroundRule] = []
        self.heuristics: list[Heuristic] = []
        self.edges: list[Edge] = []
        self.defining: dict[Literal, list[int]] = {}
        """For each atom, the positions of its rules."""
        self._indexed = 0
        self._externals: dict[Literal, TruthValue] = {}

    def rule(self, choice: bool, head: Sequence[int], body: Sequence[int]) -> None:
        self.rules.append(new_rule((head, body, choice or len(head) > 1, None, 0, choice)))

    def weight_rule(self, choice: bool, head: Sequence[int], bound: int, body: Sequence[tuple[int, int]]) -> None:
        literals, weights = [literal for literal, _ in body], [weight for _, weight in body]
        self.rules.append(GroundRule(head, literals, choice or len(head) > 1, weights, bound, choice))

    def heuristic(self, atom: int, kind: HeuristicType, bias: int, priority: int, condition: Sequence[int]) -> None:
        self.heuristics.append(Heuristic(atom, kind, bias, priority, condition))

    def acyc_edge(self, source: int, target: int, condition: Sequence[int]) -> None:
        self.edges.append(Edge(source, target, condition))

    def external(self, atom: int, value: TruthValue) -> None:
        self._externals[atom] = value

    def finish(self) -> None:
        """Call it again after more rules.

        A free external is as good as a choice, and a true one as a fact, unless it has rules too.
        """
        for index, rule in enumerate(self.rules[self._indexed :], self._indexed):
            for head in rule.heads:
                self.defining.setdefault(head, []).append(index)
        for atom, value in self._externals.items():
            if atom not in self.defining and value in (TruthValue.Free, TruthValue.True_):
                self.defining[atom] = [len(self.rules)]
                self.rule(value == TruthValue.Free, [atom], ())
        self._indexed = len(self.rules)

    def rules_for(self, atom: Literal) -> list[GroundRule]:
        return list(map(self.rules.__getitem__, self.defining.get(atom, ())))

    def is_fact(self, atom: Literal) -> bool:
        return any(not rule.chooses and not rule.body and not rule.bound for rule in self.rules_for(atom))

    def is_free(self, atom: Literal) -> bool:
        """Whether it may be chosen, whatever else holds."""
        return all(rule.is_choice and not rule.body for rule in self.rules_for(atom))

    def copied_by(self, atom: Literal) -> Literal | None:
        """The one literal from which alone it follows, as answer(Mark) does."""
        rules = self.rules_for(atom)
        return rules[0].body[0] if len(rules) == 1 and rules[0].is_copy else None

    def read_by(self, atoms: Iterable[Literal]) -> Iterator[Literal]:
        rules, defining = self.rules, self.defining
        return iter(
            [abs(literal) for atom in atoms for index in defining.get(atom, ()) for literal in rules[index].body]
        )

    def groups_under(self, start: Literal, lowest: dict[Literal, int]) -> Iterator[list[Literal]]:
        """It and all that it rests on, each after what it reads. Atoms in a loop form one group.

        This is Tarjan's algorithm, without recursion. `lowest` has the atoms that are DONE, and gains these.
        """
        if start in lowest:
            return
        lowest[start], waiting, path = 0, [start], [(start, 0, self.read_by([start]))]
        while path:
            atom, position, reads = path[-1]
            for other in reads:
                if other not in lowest:
                    lowest[other] = len(waiting)
                    path.append((other, len(waiting), self.read_by([other])))
                    waiting.append(other)
                    break
                lowest[atom] = min(lowest[atom], lowest[other])
            else:
                path.pop()
                if lowest[atom] < position:
                    lowest[path[-1][0]] = min(lowest[path[-1][0]], lowest[atom])
                else:
                    group, waiting[position:] = waiting[position:], []
                    lowest.update(dict.fromkeys(group, DONE))
                    yield group
