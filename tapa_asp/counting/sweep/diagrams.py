"""The constraints as decision diagrams over the variables of the sweep, in their order."""

import os
from collections.abc import Generator, Iterable, Iterator, Mapping, Sequence
from functools import reduce
from itertools import accumulate
from operator import and_

import numpy as np
from numpy.typing import NDArray
from oxidd.bdd import BDDFunction, BDDManager
from oxidd.util import DDMemoryError

from ...solver.engine import raise_if_stopped
from ...solver.ground.program import GroundRule, Literal
from .constraints import MOST_HELPERS, Demand
from .plan import Plan, TooWide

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

    def advance(self, step: int, reached: NDArray[np.uint32]) -> NDArray[np.uint32]:
        """For false and for true: the number that each present node has after this step, or DEAD."""
        level = MOST_HELPERS + step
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


def compile_diagrams(plan: Plan, memory: int) -> Generator[None, None, list[BDDFunction]]:
    """The variables obey the constraints if all of these hold. It may take long, so it yields between its steps."""
    nodes = min(memory // _BYTES_FOR_A_NODE, _MOST_NODES)
    manager = BDDManager(nodes, nodes // 8, 1)
    nearby, far, diagrams = list[BDDFunction](), list[BDDFunction](), [manager.true()]
    try:
        variables = list(map(manager.var, manager.add_vars(MOST_HELPERS + plan.length)))
        for view, steps in enumerate(plan.steps):
            compiler = _Compiler(plan, manager, variables, steps)
            for group in plan.constraints.groups:
                yield from compiler.define(group)
            for demand in plan.constraints.demands:
                yield
                (nearby if plan.reach(view, demand) <= _NEARBY else far).append(compiler.met(demand))
            for atom in filter(steps.__contains__, plan.constraints.watched):
                is_nearby = plan.reach(view, Demand([atom], [])) <= _NEARBY
                (nearby if is_nearby else far).append(variables[MOST_HELPERS + steps[atom]].equiv(compiler.value(atom)))
        for demand_diagram in _from_the_bottom(nearby):
            yield
            diagrams[0] &= demand_diagram
        for demand_diagram in _from_the_bottom(far):
            yield
            _add(diagrams, demand_diagram)
    except DDMemoryError:
        raise TooWide from None
    return diagrams


def _from_the_bottom(demands: Iterable[BDDFunction]) -> list[BDDFunction]:
    """So that each adds to the top of the diagram."""
    return sorted((x for x in dict.fromkeys(demands) if not x.valid()), key=lambda x: -(x.node_level() or 0))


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
    """The first variables are the helpers of whichever demand is at hand, and the steps follow."""

    def __init__(
        self, plan: Plan, manager: BDDManager, variables: Sequence[BDDFunction], steps: Mapping[Literal, int]
    ) -> None:
        constraints = plan.constraints
        self._rules_for = constraints.ground.rules_for
        self.always, self.never = manager.true(), manager.false()
        self._values = {atom: self.always if holds else self.never for atom, holds in plan.constants.items()}
        self._values |= {
            atom: variables[MOST_HELPERS + steps[atom]] for atom in constraints.parts.values() if atom in steps
        }
        self._chosen = {atom: variables[n] for demand in constraints.demands for n, atom in enumerate(demand.helpers)}

    def met(self, demand: Demand) -> BDDFunction:
        holds = reduce(and_, (~self.value(atom) for atom in demand.violations))
        return holds.exists(reduce(and_, map(self._chosen.__getitem__, demand.helpers))) if demand.helpers else holds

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
                    body = self._body(rule) if rule.weights is None else self._sum(rule)
                    value |= body & self._chosen[atom] if rule.chooses else body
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
