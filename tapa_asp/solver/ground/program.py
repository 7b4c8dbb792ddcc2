"""Holds a copy of the rules that clingo grounds, with an index from each atom to the rules that derive it.

The sweep, the clue clauses and the reasoner all read it. They work on ground rules, so they need not
know which rule files those came from.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from clingo import HeuristicType, TruthValue

Literal = int
"""As in clingo, an atom is a positive number, and its negation is the negative of that."""

# In `components_under`, this marks an atom whose group is complete. It is above every position on the stack.
DONE = 2**62


class GroundRule(NamedTuple):
    """A rule without variables. With no head, it is a constraint."""

    heads: Sequence[Literal]
    body: Sequence[Literal]
    chooses: bool = False
    """This is true of a choice and of a disjunction, whose body does not say which heads hold."""
    weights: Sequence[int] | None = None
    """A weight rule has one for each literal of its body. Any other rule needs all its literals."""
    bound: int = 0
    """The body of a weight rule holds if the weights of its true literals add up to this or more."""
    is_choice: bool = False

    @property
    def is_copy(self) -> bool:
        """Whether its head follows from one literal alone."""
        return len(self.body) == 1 and not self.chooses and self.weights is None


new_rule: Callable[[tuple[object, ...]], GroundRule] = partial(tuple.__new__, GroundRule)
"""Make a rule from a tuple of all its fields. Hot loops use it, as the constructor takes three times as long."""


class Heuristic(NamedTuple):
    """A ground #heuristic statement."""

    atom: Literal
    kind: HeuristicType
    bias: int
    priority: int
    condition: Sequence[Literal]


class Edge(NamedTuple):
    """A ground #edge statement. The edges whose conditions hold must form no cycle."""

    source: int
    target: int
    condition: Sequence[Literal]


class _Visit(NamedTuple):
    """An atom on the current path of a depth-first walk."""

    atom: Literal
    position: int
    """The atom has this place on the stack of atoms that have no group yet."""
    unread: Iterator[Literal]
    """These are the atoms that it reads, as far as the walk has not followed them yet."""


class GroundProgram:
    """An observer of clingo's grounder, which keeps what it is told."""

    def __init__(self) -> None:
        self.rules: list[GroundRule] = []
        self.heuristics: list[Heuristic] = []
        self.edges: list[Edge] = []
        self.defining: dict[Literal, list[int]] = {}
        """For each atom, this has the positions in `rules` of the rules with that atom in the head."""
        self._rules_indexed = 0
        self._externals: dict[Literal, TruthValue] = {}

    # clingo calls these while it grounds.

    def rule(self, choice: bool, head: Sequence[int], body: Sequence[int]) -> None:
        chooses = choice or len(head) > 1
        self.rules.append(new_rule((head, body, chooses, None, 0, choice)))

    def weight_rule(self, choice: bool, head: Sequence[int], bound: int, body: Sequence[tuple[int, int]]) -> None:
        chooses = choice or len(head) > 1
        literals = [literal for literal, _ in body]
        weights = [weight for _, weight in body]
        self.rules.append(GroundRule(head, literals, chooses, weights, bound, choice))

    def heuristic(self, atom: int, kind: HeuristicType, bias: int, priority: int, condition: Sequence[int]) -> None:
        self.heuristics.append(Heuristic(atom, kind, bias, priority, condition))

    def acyc_edge(self, source: int, target: int, condition: Sequence[int]) -> None:
        self.edges.append(Edge(source, target, condition))

    def external(self, atom: int, value: TruthValue) -> None:
        self._externals[atom] = value

    # Indexing.

    def finish(self) -> None:
        """Index the rules that have come since the last call. The methods below see only indexed rules."""
        for index in range(self._rules_indexed, len(self.rules)):
            for head in self.rules[index].heads:
                self.defining.setdefault(head, []).append(index)
        # A free external is as good as a choice, and a true one as a fact, unless it has rules too.
        for atom, value in self._externals.items():
            if atom not in self.defining and value in (TruthValue.Free, TruthValue.True_):
                self.defining[atom] = [len(self.rules)]
                self.rule(choice=value == TruthValue.Free, head=[atom], body=())
        self._rules_indexed = len(self.rules)

    # Reading.

    def rules_for(self, atom: Literal) -> list[GroundRule]:
        """Return the rules with this atom in the head."""
        rules = self.rules
        return [rules[index] for index in self.defining.get(atom, ())]

    def is_fact(self, atom: Literal) -> bool:
        return any(not rule.chooses and not rule.body and not rule.bound for rule in self.rules_for(atom))

    def is_free(self, atom: Literal) -> bool:
        """Tell whether all rules of the atom are choices with no body, so that it depends on no other atom."""
        return all(rule.is_choice and not rule.body for rule in self.rules_for(atom))

    def copied_by(self, atom: Literal) -> Literal | None:
        """Return the literal of which this atom is only a copy, as answer(Mark) is, or else None."""
        rules = self.rules_for(atom)
        if len(rules) == 1 and rules[0].is_copy:
            return rules[0].body[0]
        return None

    def read_by(self, atoms: Iterable[Literal]) -> Iterator[Literal]:
        """Return the atoms in the bodies of the rules for these atoms. One may come more than once."""
        rules = self.rules
        read: list[Literal] = []
        for atom in atoms:
            for index in self.defining.get(atom, ()):
                read += rules[index].body
        return map(abs, read)

    def components_under(self, start: Literal, lowest: dict[Literal, int]) -> Iterator[list[Literal]]:
        """Yield an atom and all that it rests on, in groups. Each group comes after the groups that it reads.

        A group is a strongly connected component: atoms that read each other in a loop, or else a single atom.
        The atoms that `lowest` maps to DONE are left out, and those that are yielded join them. So several calls can
        share it.

        This is Tarjan's algorithm. It walks depth first, and puts each new atom on a stack. `lowest` has the lowest
        position on the stack that an atom is known to reach. If the walk leaves an atom that reaches nothing below
        itself, then that atom and all above it form a group. The walk keeps its own path, since a program can be
        deeper than Python lets a function recurse.
        """
        if start in lowest:
            return
        stack: list[Literal] = []
        path: list[_Visit] = []

        def enter(atom: Literal) -> None:
            lowest[atom] = len(stack)
            path.append(_Visit(atom, len(stack), self.read_by([atom])))
            stack.append(atom)

        enter(start)
        while path:
            atom, position, unread = path[-1]
            for other in unread:
                if other not in lowest:
                    enter(other)
                    break
                if lowest[other] < lowest[atom]:
                    lowest[atom] = lowest[other]
            else:
                # The walk has seen all that this atom reads, and goes back to its reader.
                path.pop()
                if lowest[atom] < position:
                    reader = path[-1].atom
                    lowest[reader] = min(lowest[reader], lowest[atom])
                else:
                    group = stack[position:]
                    del stack[position:]
                    for member in group:
                        lowest[member] = DONE
                    yield group
