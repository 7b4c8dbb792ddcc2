"""A ground program as plain data, for the tools that read it."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from clingo import HeuristicType, TruthValue

Literal = int


class GroundRule(NamedTuple):
    heads: Sequence[Literal]
    body: Sequence[Literal]
    chooses: bool = False
    """Whether it is a choice or a disjunction."""
    weights: Sequence[int] | None = None
    bound: int = 0
    """With weights, the body holds if those of its true literals reach this."""
    is_choice: bool = False


class Heuristic(NamedTuple):
    atom: Literal
    kind: int
    bias: int
    priority: int
    condition: Sequence[Literal]


class Edge(NamedTuple):
    source: int
    target: int
    condition: Sequence[Literal]


class Recording:
    """clingo calls these methods while it grounds."""

    def __init__(self) -> None:
        self.rules: list[GroundRule] = []
        self.heuristics: list[Heuristic] = []
        self.edges: list[Edge] = []
        self._externals: dict[Literal, TruthValue] = {}

    def rule(self, choice: bool, head: Sequence[int], body: Sequence[int]) -> None:
        self.rules.append(GroundRule(head, body, choice or len(head) > 1, None, 0, choice))

    def weight_rule(self, choice: bool, head: Sequence[int], bound: int, body: Sequence[tuple[int, int]]) -> None:
        literals, weights = [literal for literal, _ in body], [weight for _, weight in body]
        self.rules.append(GroundRule(head, literals, choice or len(head) > 1, weights, bound, choice))

    def heuristic(self, atom: int, kind: HeuristicType, bias: int, priority: int, condition: Sequence[int]) -> None:
        self.heuristics.append(Heuristic(atom, kind.value, bias, priority, condition))

    def acyc_edge(self, source: int, target: int, condition: Sequence[int]) -> None:
        self.edges.append(Edge(source, target, condition))

    def external(self, atom: int, value: TruthValue) -> None:
        self._externals[atom] = value

    def finish(self) -> None:
        """A free external is as good as a choice, and a true one as a fact, unless it has rules too."""
        defined = {head for rule in self.rules for head in rule.heads} if self._externals else ()
        for atom, value in self._externals.items():
            if atom not in defined and value in (TruthValue.Free, TruthValue.True_):
                self.rule(value == TruthValue.Free, [atom], ())
