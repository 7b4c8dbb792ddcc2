"""Hands nogoods straight to the search, as it starts. As rules they would each go through clingo's preprocessor.

A nogood is a set of literals that cannot all hold. The search takes it as a clause: one of their opposites must hold.
"""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from itertools import chain, repeat
from operator import itemgetter
from struct import Struct

from clingo import PropagateInit

from .c_binding import ffi, lib, require
from .ground.program import Literal

# A clue has at most one nogood for each shading of its ring of 8, over that ring, its own cell and a switch.
_MOST_NOGOODS = 256
_LONGEST_NOGOOD = 10
_BYTES_PER_LITERAL = 4

SolverLiteral = int
"""A literal as the search numbers it. That number lasts as long as the grounding."""


class Nogoods:
    """A pattern of nogoods, each given as indices into a list of literals. Many lists can use one pattern."""

    def __init__(self, indices: Sequence[Sequence[int]]) -> None:
        self.indices = indices
        self.sizes = [len(nogood) for nogood in indices]
        assert len(indices) <= _MOST_NOGOODS and all(size <= _LONGEST_NOGOOD for size in self.sizes)
        # With two spare indices at the end, itemgetter gives a tuple however few the others are.
        self._pick = itemgetter(*chain.from_iterable(indices), 0, 0)
        rows = [f"{size}i{_BYTES_PER_LITERAL * (_LONGEST_NOGOOD - size)}x" for size in self.sizes]
        self._pack_into = Struct("".join(rows) + "2i").pack_into

    def write(self, memory: bytearray, literals: Sequence[SolverLiteral]) -> None:
        """Write each nogood into a row of its own, with no Python for each literal."""
        self._pack_into(memory, 0, *self._pick(literals))


Negation = Callable[[Literal], SolverLiteral]
"""It gives the opposite of a literal of the program."""

NogoodSource = Callable[[SolverLiteral, Negation], Iterable[tuple[Nogoods, Sequence[SolverLiteral]]]]
"""Given the opposite of its switch, it yields patterns, each with the opposites of the literals that it indexes."""

_SWITCH_ALONE = Nogoods([(0,)])


def off_for_good(switch_is_off: SolverLiteral, _: Negation) -> Iterable[tuple[Nogoods, Sequence[SolverLiteral]]]:
    """This source forbids its switch, which lets the search drop all that stands under it."""
    return [(_SWITCH_ALONE, [switch_is_off])]


class NogoodAdder:
    """To clingo this is a propagator, but it only adds the waiting nogoods before a search."""

    def __init__(self) -> None:
        self.waiting: list[tuple[Literal, NogoodSource]] = []
        self._memory = bytearray(_BYTES_PER_LITERAL * _LONGEST_NOGOOD * (_MOST_NOGOODS + 1))
        # The first row also keeps the memory alive for the others.
        first = ffi.from_buffer("clingo_literal_t[]", self._memory)
        self._rows = [first, *(first + row * _LONGEST_NOGOOD for row in range(1, _MOST_NOGOODS))]

    def init(self, init: PropagateInit) -> None:
        """clingo calls this before each search."""
        waiting = self.waiting
        self.waiting = []
        add_clause = partial(lib.clingo_propagate_init_add_clause, init._rep)
        # clingo says here whether the program is still satisfiable. The search finds that out again.
        ignored = repeat(ffi.new("bool*"))
        found = ffi.new("clingo_literal_t*")

        def negation(literal: Literal) -> SolverLiteral:
            require(lib.clingo_propagate_init_solver_literal(init._rep, -literal, found))
            opposite: SolverLiteral = found[0]
            return opposite

        for switch, source in waiting:
            for nogoods, literals in source(negation(switch), negation):
                nogoods.write(self._memory, literals)
                require(all(map(add_clause, self._rows, nogoods.sizes, ignored)))
