"""The constraints as decision diagrams over the open cells, in the order of the sweep."""

import os
from collections.abc import Generator, Iterator, Mapping, Sequence
from itertools import accumulate

import numpy as np
from numpy.typing import NDArray
from oxidd.bdd import BDDFunction, BDDManager
from oxidd.util import DDMemoryError

from ..model.board import Cell
from ..model.marks import Part
from ..solver.engine import raise_if_stopped
from ..solver.ground.program import GroundRule, Literal
from .constraints import Constraints
from .plan import TooWide

# By default each of oxidd's threads reserves 1 GiB, which counts against the memory limit.
os.environ.setdefault("OXIDD_STACK_SIZE", str(2**25))

_BYTES_FOR_A_NODE = 400
_MOST_NODES = 2**22
# Two constraints share a diagram unless that makes it so much larger than both. A sum multiplies whatever it joins.
_GROWTH_ALLOWED, _SMALL = 2, 20_000
_NEARBY = 16
DEAD = 2**32 - 1


class Track:
    """One diagram, followed level by level. Only the nodes that the sweep reaches are looked at."""

    def __init__(self, root: BDDFunction) -> None:
        self._nodes = [root]

    def advance(self, level: int, reached: NDArray[np.uint32]) -> NDArray[np.uint32]:
        """For white and for shaded: the number that each present node has on the next level, or DEAD."""
        numbers: dict[BDDFunction, int] = {}
        table = np.full((2, len(self._nodes)), DEAD, np.uint32)
        used = np.flatnonzero(np.bincount(reached))
        followers = []
        for node in map(self._nodes.__getitem__, used.tolist()):
            shaded, white = (node.node_level() == level and node.cofactors()) or (node, node)
            followers += [numbers.setdefault(x, len(numbers)) if x.satisfiable() else DEAD for x in (white, shaded)]
        table[:, used] = np.array(followers, np.uint32).reshape(-1, 2).T
        self._nodes = list(numbers)
        return table


def compile_diagrams(
    constraints: Constraints, order: Sequence[Cell], fixed: Mapping[Part, bool], memory: int
) -> Generator[None, None, list[BDDFunction]]:
    """A shading obeys the constraints if all of these hold. It may take long, so it yields between its steps."""
    compiler = _Compiler(constraints, order, fixed, min(memory // _BYTES_FOR_A_NODE, _MOST_NODES))
    supports = constraints.supports({constraints.black[cell]: 1 << level for level, cell in enumerate(order)})
    try:
        for group in constraints.groups:
            yield from compiler.define(group)
        # From the last level up, so that each step adds to the top of the diagram.
        ordered = sorted(zip(supports, constraints.violations, strict=True), key=lambda pair: -(pair[0] & -pair[0]))
        demands = [(support.bit_count() <= _NEARBY, ~compiler.value(atom)) for support, atom in ordered]
        diagrams = [compiler.always]
        for is_nearby, demand in demands:
            yield
            diagrams[0] &= demand if is_nearby else compiler.always
        for demand in dict.fromkeys(demand for is_nearby, demand in demands if not is_nearby and not demand.valid()):
            yield
            _add(diagrams, demand)
    except DDMemoryError:
        raise TooWide from None
    return diagrams


def _add(diagrams: list[BDDFunction], demand: BDDFunction) -> None:
    sizes = diagrams[-1].node_count(), demand.node_count()
    if (
        len(diagrams) > 1
        and max(sizes) < _SMALL
        and (both := diagrams[-1] & demand).node_count() <= _GROWTH_ALLOWED * sum(sizes)
    ):
        diagrams[-1] = both
    else:
        diagrams.append(demand)


class _Compiler:
    def __init__(self, constraints: Constraints, order: Sequence[Cell], fixed: Mapping[Part, bool], nodes: int) -> None:
        self._rules_for = constraints.ground.rules_for
        manager = BDDManager(nodes, nodes // 8, 1)
        levels = dict(zip(order, manager.add_vars(len(order)), strict=True))
        self.always, self.never = manager.true(), manager.false()
        self._values = {
            atom: manager.var(levels[cell]) if cell in levels else self.always if fixed[cell] else self.never
            for cell, atom in constraints.black.items()
        }

    def value(self, literal: Literal) -> BDDFunction:
        value = self._values.get(abs(literal), self.never)
        return value if literal > 0 else ~value

    def define(self, group: Sequence[Literal]) -> Iterator[None]:
        """Atoms that rest on each other hold only if they must, so they grow from nothing until they stay."""
        changed = True
        while changed:
            changed = False
            for atom in group:
                yield
                value = self.never
                for rule in self._rules_for(atom):
                    value |= self._body(rule) if rule.weights is None else self._sum(rule)
                changed |= len(group) > 1 and value != self.value(atom)
                self._values[atom] = value

    def _body(self, rule: GroundRule) -> BDDFunction:
        holds = self.always
        for literal in rule.body:
            holds &= self.value(literal)
            if not holds.satisfiable():
                break
        return holds

    def _sum(self, rule: GroundRule) -> BDDFunction:
        terms = [(self.value(literal), weight) for literal, weight in zip(rule.body, rule.weights or (), strict=True)]
        bound = rule.bound - sum(weight for value, weight in terms if value.valid())
        terms = sorted(
            ((v, w) for v, w in terms if v.node_level() is not None), key=lambda term: term[0].node_level() or 0
        )
        # Going down: what may still be needed at each term. Then going up: the diagram for each such need.
        reachable = list(accumulate((weight for _, weight in reversed(terms)), initial=0))[::-1]
        needs = [{bound}]
        for (_, weight), most in zip(terms, reachable, strict=False):
            needs.append({left for need in needs[-1] if 0 < need <= most for left in (need, need - weight)})
        below = {need: self.always if need <= 0 else self.never for need in needs.pop()}
        for (value, weight), most in reversed(list(zip(terms, reachable, strict=False))):
            raise_if_stopped()
            below = {
                need: self.always
                if need <= 0
                else self.never
                if need > most
                else value.ite(below[need - weight], below[need])
                for need in needs.pop()
            }
        return below[bound]
