"""Hands nogoods straight to the search, as it starts. As rules they would each go through the preprocessor."""

from array import array
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from itertools import chain, repeat
from operator import itemgetter, neg
from struct import Struct

from clingo import PropagateInit

from .binding import checked, ffi, lib
from .ground.program import Literal

_MOST, _LONGEST = 256, 10
_IMPLIES = lib.clingo_weight_constraint_type_implication_right


class Nogoods:
    """Sets of literals that cannot all hold, each as indices into a list. They are added with no Python for each."""

    def __init__(self, indices: Sequence[Sequence[int]]) -> None:
        assert len(indices) <= _MOST and all(len(x) <= _LONGEST for x in indices)
        self.indices, self.sizes = indices, list(map(len, indices))
        # The two at the end make it a tuple, however few there are.
        self.pick = itemgetter(*chain.from_iterable(indices), 0, 0)
        self.pack = Struct("".join([f"{size}i{4 * (_LONGEST - size)}x" for size in self.sizes]) + "2i").pack_into


class Bounds:
    """Literals of which at least and at most so many are to hold."""

    def __init__(self, literals: Sequence[int]) -> None:
        self.size = len(literals)
        self.holding, self.failing = _weighted(literals), _weighted(list(map(neg, literals)))


def _weighted(literals: Sequence[int]) -> object:
    pairs = array("i", [1]) * (2 * len(literals))
    pairs[::2] = array("i", literals)
    return ffi.from_buffer("clingo_weighted_literal_t[]", pairs)


Negation = Callable[[Literal], int]
"""From a literal of the program to its opposite, as the search numbers it. That number lasts as long as the solver."""
Stamp = Callable[[int, Negation], Iterable[tuple[Nogoods | Bounds, Sequence[int]]]]
"""It is given the negation of its switch. It yields nogoods with the negated literals that they index, or bounds with
their two numbers."""
_SWITCH_ALONE = Nogoods([(0,)])


def off_for_good(is_off: int, _negation: Negation) -> Iterable[tuple[Nogoods, Sequence[int]]]:
    """The stamp for a switch that is spent."""
    return [(_SWITCH_ALONE, [is_off])]


class Stamping:
    """To clingo, a propagator that does nothing once the search runs."""

    def __init__(self) -> None:
        self.waiting: list[tuple[Literal, Stamp]] = []
        self._memory = bytearray(4 * _LONGEST * (_MOST + 1))
        start = ffi.from_buffer("clingo_literal_t[]", self._memory)
        self._rows = [start, *(start + row * _LONGEST for row in range(1, _MOST))]

    def init(self, init: PropagateInit) -> None:
        waiting, self.waiting, memory, rows = self.waiting, [], self._memory, self._rows
        add, found = partial(lib.clingo_propagate_init_add_clause, init._rep), ffi.new("clingo_literal_t*")
        at_least = partial(lib.clingo_propagate_init_add_weight_constraint, init._rep)
        is_open, assignment = repeat(answer := ffi.new("bool*")), lib.clingo_propagate_init_assignment(init._rep)

        def negation(literal: Literal) -> int:
            if not lib.clingo_propagate_init_solver_literal(init._rep, -literal, found):
                checked(False)
            opposite: int = found[0]
            return opposite

        def may_hold(literal: int) -> bool:
            if not (checked(lib.clingo_propagate_init_propagate(init._rep, answer)) and answer[0]):
                return False
            return checked(lib.clingo_assignment_is_false(assignment, literal, answer)) and not answer[0]

        for switch, stamp in waiting:
            for demand, values in stamp(is_off := negation(switch), negation):
                if isinstance(demand, Nogoods):
                    demand.pack(memory, 0, *demand.pick(values))
                    checked(all(map(add, rows, demand.sizes, is_open)))
                    continue
                for literals, least in ((demand.holding, values[0]), (demand.failing, demand.size - values[1])):
                    # Under a switch that is off already, clingo would demand the opposite of the bound, for good.
                    if least > 0 and may_hold(-is_off):
                        checked(at_least(-is_off, literals, demand.size, least, _IMPLIES, False, next(is_open)))
