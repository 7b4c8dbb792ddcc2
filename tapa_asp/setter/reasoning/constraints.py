"""A constraint is what one simple step looks at: one clue, one block, or one instance of any other rule."""

from collections.abc import Sequence
from enum import IntEnum
from typing import Any, NamedTuple

from ...model.graphs import reached
from ...model.items import Item
from ...solver.symbols import Term
from .gates import EVERY, Combinations, Gate, Node, OneMore
from .literals import TRUE_LITERALS, Literals, both, each, opposite

BROKEN: Literals = -1
"""A constraint gives this in place of literals if what is known already breaks it."""

# A formula gets a truth table while at most so many of its variables are open.
SMALL_TABLE = 9
_MOST_REMEMBERED = 1024


class Source(NamedTuple):
    """Says where in the rule files a constraint comes from."""

    rules: tuple[int, ...] = ()
    """These are numbers of named rules. The first is its own. There is none for the rules that define a variable."""
    clue: Item | None = None
    """The constraint is about this one clue."""
    instance: tuple[Term, ...] = ("",)
    """This has a string of the names of the rule's ASP variables, and then their values."""


class Reach(IntEnum):
    """How far a constraint looks. The farther, the more a look costs, so a case tries the near ones first."""

    LOCAL = 0
    WIDE = 1
    WHOLE_AREA = 2


class Constraint:
    """Tells what follows from one piece of the rules. More knowledge never makes less follow."""

    reach = Reach.LOCAL
    cost = 1
    """This is the work of its latest look, in a unit that does not depend on the machine."""

    def __init__(self, source: Source, scope: Literals, wakers: Literals) -> None:
        self.source = source
        self.scope = scope
        """This has both literals of each variable that it reads."""
        self.wakers = wakers
        """Only these literals can make more follow."""

    def look(self, known: Literals) -> Literals:
        """Return the open literals that follow, or BROKEN."""
        raise NotImplementedError

    def settle(self, known: Literals) -> None:
        """Get ready for many looks at this knowledge and a little more. It changes no answer."""

    def portions(self, decided: Literals) -> list[Literals]:
        """Split what a look gives into steps that each have one explanation."""
        return [decided]

    def premises(self, known: Literals) -> Literals:
        """Return the part of what is known on which a look may rest."""
        return known & self.wakers

    def narrowed(self, known: Literals, decided: Literals, given: Literals) -> "Constraint":
        """Return a constraint that makes one of its deductions from fewer premises, the `given` ones if it can."""
        return self

    @property
    def whole(self) -> "Constraint":
        """This is the constraint of which it is only a quick part, if there is one."""
        return self


class Nogood(Constraint):
    """Forbids that some literals all hold, as the four cells of a block."""

    def __init__(self, source: Source, literals: Literals) -> None:
        super().__init__(source, both(literals), literals)
        self._opposites = opposite(literals)

    def look(self, known: Literals) -> Literals:
        if known & self._opposites:
            return 0
        missing = self.wakers ^ (self.wakers & known)
        if not missing:
            return BROKEN
        return opposite(missing) if missing.bit_count() == 1 else 0


class _Remembering(Constraint):
    """Keeps its answers, since most suppositions leave most constraints as they were."""

    def __init__(self, source: Source, scope: Literals, wakers: Literals) -> None:
        super().__init__(source, scope, wakers)
        self.answers: dict[Literals, Literals] = {}

    def look(self, known: Literals) -> Literals:
        self.cost = 1
        known &= self.scope
        answer = self.answers.get(known)
        if answer is None:
            if len(self.answers) >= _MOST_REMEMBERED:
                self.answers.clear()
            answer = self.answers[known] = self._work_out(known)
        return answer

    def _work_out(self, known: Literals) -> Literals:
        raise NotImplementedError


class Table(_Remembering):
    """Lists all ways to meet a clue. Each way gives a value to every variable that the clue reads."""

    def __init__(self, source: Source, scope: Literals, ways: Sequence[Literals], guard: Literals = 0) -> None:
        """The table applies only once the `guard` is known, which says that its clue is placed."""
        super().__init__(source, scope | guard, scope | guard)
        self._ways = ways
        self._guard = guard

    def ways(self, known: Literals) -> list[Literals]:
        """Return the ways that still fit."""
        ruled_out = opposite(known & self.scope)
        return [way for way in self._ways if not way & ruled_out]

    def applies(self, known: Literals) -> bool:
        return known & self._guard == self._guard

    def _work_out(self, known: Literals) -> Literals:
        if not self.applies(known):
            return 0
        self.cost += len(self._ways) // 32
        # With no way left, this stays BROKEN.
        shared = BROKEN
        for way in self.ways(known):
            shared &= way
        return BROKEN if shared == BROKEN else shared & ~known


class Formula(_Remembering):
    """Forbids that a gate is true.

    While few variables are open, it tries all their combinations. Until then it tries one literal at a time, which
    finds what follows by counting or by reaching.
    """

    def __init__(self, source: Source, violation: Gate) -> None:
        super().__init__(source, violation.scope, violation.raises)
        self.violation = violation
        if violation.scope.bit_count() > 2 * SMALL_TABLE:
            self.reach = Reach.WIDE

    def premises(self, known: Literals) -> Literals:
        # A literal that cannot help to break it may still be what leaves few enough variables for a table.
        is_monotone = not self.violation.raises & self.violation.lowers
        return known & (self.wakers if is_monotone else self.scope)

    def _work_out(self, known: Literals) -> Literals:
        one_more = OneMore(known)
        violated, obeyed = one_more.value(self.violation)
        self.cost += 4 + one_more.work
        if violated == EVERY:
            return BROKEN
        if obeyed == EVERY:
            return 0
        open_literals = self.scope & ~both(known)
        # If each variable pulls one way only, then one literal at a time finds all that follows.
        is_monotone = not self.violation.raises & self.violation.lowers & open_literals
        if is_monotone or open_literals.bit_count() > 2 * SMALL_TABLE:
            return BROKEN if violated & opposite(violated) else opposite(violated)

        domains = [(true, opposite(true)) for true in each(open_literals & TRUE_LITERALS)]
        table = Combinations(known, domains)
        allowed = table.all & ~table.value(self.violation)[0]
        self.cost += 2 * table.work
        if not allowed:
            return BROKEN
        return sum(1 << position for position, column in table.columns.items() if not allowed & ~column)


def forget(constraints: Sequence[Constraint]) -> None:
    """Have these constraints, and all gates under them, forget what they have worked out."""
    for constraint in constraints:
        if isinstance(constraint, _Remembering):
            constraint.answers.clear()
    violations: list[Node[Any]] = [one.violation for one in constraints if isinstance(one, Formula)]
    for node in reached(violations, lambda node: node.read):
        node.remembered.clear()
