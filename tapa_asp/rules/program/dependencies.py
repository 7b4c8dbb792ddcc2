"""The dependency graph of a program: which predicates rest on which."""

from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from ...model.graphs import reached

Predicate = tuple[str, int | str]
"""A name and an arity. Each off(Name) counts as a predicate of its own, with that name in place of the arity."""


class Dependency(NamedTuple):
    """What one statement derives, and from what."""

    heads: Sequence[Predicate] = ()
    reads: Sequence[Predicate] = ()
    nonmonotone_reads: Sequence[Predicate] = ()
    """These stand under a negation, an aggregate or a condition, so more of them may mean fewer heads."""
    chooses: bool = False


class Dependencies:
    """The dependency graph of some statements."""

    def __init__(self, statements: Iterable[Dependency]) -> None:
        self._statements = [statement for statement in statements if statement.heads]
        self._reads: dict[Predicate, set[Predicate]] = {}
        self._chosen: set[Predicate] = set()
        for statement in self._statements:
            for head in statement.heads:
                self._reads.setdefault(head, set()).update(statement.reads, statement.heads)
            if statement.chooses:
                self._chosen.update(statement.heads)

    def below(self, start: Iterable[Predicate], given: Collection[Predicate] = ()) -> set[Predicate]:
        """Return these predicates and all that they rest on. What a `given` one rests on does not count."""

        def read_by(predicate: Predicate) -> Iterable[Predicate]:
            return () if predicate in given else self._reads.get(predicate, ())

        return set(reached(start, read_by))

    def unstratified(self, given: Collection[Predicate] = ()) -> set[Predicate]:
        """Return the predicates that rest on their own absence. Their rules can choose or forbid without seeming to."""
        found: set[Predicate] = set()
        for statement in self._statements:
            if not statement.nonmonotone_reads:
                continue
            below = self.below(statement.nonmonotone_reads, given)
            for head in statement.heads:
                if head in below and head not in given:
                    found.update(predicate for predicate in below if head in self.below([predicate], given))
        return found

    def are_fixed(self, predicates: Collection[Predicate]) -> bool:
        """Tell whether none of these is chosen, by a choice rule or by a loop through negation."""
        return self._chosen.isdisjoint(predicates) and self.unstratified().isdisjoint(predicates)

    def is_determined_by(self, given: Collection[Predicate]) -> bool:
        """Tell whether these predicates leave at most one way for all others to hold. In doubt, the answer is no."""
        return self._chosen.issubset(given) and not self.unstratified(given)
