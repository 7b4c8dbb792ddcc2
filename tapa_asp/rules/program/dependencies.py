"""Which predicates depend on which. Every shortcut that could change a result asks here whether it is safe."""

from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from ...model.graphs import reached

Node = tuple[str, int | str]
"""A predicate. Each off(Name) is one of its own."""


class Flow(NamedTuple):
    """What one statement makes of what."""

    heads: Sequence[Node]
    reads: Sequence[Node]
    unsteady_reads: Sequence[Node]
    """Those under a negation, an aggregate or a condition: more of them may mean fewer heads."""
    chooses: bool


class Dependencies:
    def __init__(self, flows: Iterable[Flow]) -> None:
        self._flows = [flow for flow in flows if flow.heads]
        self._reads: dict[Node, set[Node]] = {}
        for flow in self._flows:
            for head in flow.heads:
                self._reads.setdefault(head, set()).update(flow.reads, flow.heads)

    def below(self, start: Iterable[Node], given: Collection[Node] = ()) -> set[Node]:
        """These and all that they rest on, looking no further than what is given."""
        return set(reached(start, lambda node: () if node in given else self._reads.get(node, ())))

    def in_unsteady_loops(self, given: Collection[Node] = ()) -> set[Node]:
        """Predicates that rest on their own absence. Such rules can choose, or forbid, without seeming to."""
        looping: set[Node] = set()
        for flow in self._flows:
            for head in flow.heads if flow.unsteady_reads else ():
                if head not in given and head in (under := self.below(flow.unsteady_reads, given)):
                    looping |= {node for node in under if head in self.below([node], given)}
        return looping

    def are_fixed(self, nodes: Collection[Node]) -> bool:
        """Whether none of these is chosen, by a choice or by a loop."""
        chosen = (head for flow in self._flows if flow.chooses for head in flow.heads)
        return self.in_unsteady_loops().union(chosen).isdisjoint(nodes)

    def is_settled_by(self, given: Collection[Node]) -> bool:
        """Whether these predicates leave one way at most for all others to hold. In doubt, False."""
        chosen = (head for flow in self._flows if flow.chooses for head in flow.heads)
        return all(head in given for head in chosen) and not self.in_unsteady_loops(given)
