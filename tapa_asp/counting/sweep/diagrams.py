"""The demands as binary decision diagrams over the steps of the sweep, in their order.

The first MOST_HELPERS levels of a diagram are the free helpers of whichever demand is at hand. The steps follow.
"""

import os
from collections.abc import Generator, Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from oxidd.bdd import BDDFunction, BDDManager
from oxidd.util import DDMemoryError

from ...solver.ground.program import GroundRule, Literal
from ...solver.stopping import raise_if_stopped
from .constraints import MOST_HELPERS, Component, ConstraintGroup
from .errors import TooWide
from .plan import Plan

# By default each of OxiDD's threads reserves 1 GiB, which counts against the memory limit.
os.environ.setdefault("OXIDD_STACK_SIZE", str(2**25))

# The diagrams may have one node for so many bytes, which leaves most of the memory to the states.
_BYTES_FOR_A_NODE = 400
# OxiDD reserves the room for all nodes at its start, so a high memory limit must not raise that without end.
_MOST_NODES = 2**22
# A demand that rests on at most so many variables is local. All local demands share one diagram.
_MOST_VARIABLES_IF_LOCAL = 16
# Two other demands share a diagram unless that is so many times as large as both. A sum multiplies whatever it joins.
_GROWTH_ALLOWED = 2
# A diagram with so many nodes is too costly to join on trial.
_LARGE_DIAGRAM = 20_000
# This stands for the node that is false, from which no solution goes on.
DEAD = 2**32 - 1


class DiagramCursor:
    """Follows one diagram level by level, and numbers the nodes that the states of the sweep are at."""

    def __init__(self, root: BDDFunction) -> None:
        self._nodes = [root]

    def advance(self, step: int, node_of_state: NDArray[np.uint32]) -> NDArray[np.uint32]:
        """Return a row for false and one for true, with the number that each node has after this step, or DEAD."""
        level = MOST_HELPERS + step
        in_use = np.flatnonzero(np.bincount(node_of_state))
        new_numbers: dict[BDDFunction, int] = {}
        successors = []
        for number in in_use.tolist():
            node = self._nodes[number]
            children = node.cofactors() if node.node_level() == level else None
            # A node that does not test this step stays where it is.
            if_true, if_false = children or (node, node)
            for child in (if_false, if_true):
                if child.satisfiable():
                    successors.append(new_numbers.setdefault(child, len(new_numbers)))
                else:
                    successors.append(DEAD)
        table = np.full((2, len(self._nodes)), DEAD, np.uint32)
        table[:, in_use] = np.array(successors, np.uint32).reshape(-1, 2).T
        self._nodes = list(new_numbers)
        return table


def compile_diagrams(plan: Plan, memory: int) -> Generator[None, None, list[BDDFunction]]:
    """Return some diagrams that all hold just if the demands are met. This may take long, so it yields often."""
    most_nodes = min(memory // _BYTES_FOR_A_NODE, _MOST_NODES)
    cache_size = most_nodes // 8
    threads = 1
    manager = BDDManager(most_nodes, cache_size, threads)
    try:
        local, wide = yield from _compile_demands(plan, manager)
        all_local = manager.true()
        for diagram in _from_the_bottom(local):
            yield
            all_local &= diagram
        joined: list[BDDFunction] = []
        for diagram in _from_the_bottom(wide):
            yield
            _join_or_append(joined, diagram)
    except DDMemoryError:
        raise TooWide from None
    return [all_local, *joined]


def _compile_demands(
    plan: Plan, manager: BDDManager
) -> Generator[None, None, tuple[list[BDDFunction], list[BDDFunction]]]:
    """Return the diagrams of the local demands, and those of the others."""
    levels = [manager.var(number) for number in manager.add_vars(MOST_HELPERS + plan.length)]
    local: list[BDDFunction] = []
    wide: list[BDDFunction] = []

    def add(diagram: BDDFunction, view: int, atoms: Sequence[Literal]) -> None:
        if plan.count_variables_under(view, atoms) <= _MOST_VARIABLES_IF_LOCAL:
            local.append(diagram)
        else:
            wide.append(diagram)

    for view, steps in enumerate(plan.atom_steps):
        compiler = _Compiler(plan, manager, levels, steps)
        for component in plan.constraints.components:
            yield from compiler.define(component)
        for demand in plan.constraints.demands:
            yield
            add(compiler.is_met(demand), view, demand.violations)
        # The step of a watched atom must take the value that the rules give to that atom.
        for atom in plan.constraints.watched:
            if atom in steps:
                add(levels[MOST_HELPERS + steps[atom]].equiv(compiler.value(atom)), view, [atom])
    return local, wide


def _from_the_bottom(diagrams: Iterable[BDDFunction]) -> list[BDDFunction]:
    """Sort the diagrams that forbid anything, so that each adds only to the top of those before it."""
    needed = [diagram for diagram in dict.fromkeys(diagrams) if not diagram.valid()]
    return sorted(needed, key=_top_level, reverse=True)


def _top_level(diagram: BDDFunction) -> int:
    return diagram.node_level() or 0


def _join_or_append(diagrams: list[BDDFunction], new: BDDFunction) -> None:
    """Join the new diagram with the last one if the result stays small, and else keep it apart."""
    if diagrams:
        sizes = (diagrams[-1].node_count(), new.node_count())
        if max(sizes) < _LARGE_DIAGRAM:
            both = diagrams[-1] & new
            if both.node_count() <= _GROWTH_ALLOWED * sum(sizes):
                diagrams[-1] = both
                return
    diagrams.append(new)


class _Term(NamedTuple):
    """One term of a sum."""

    holds: BDDFunction
    weight: int


class _Compiler:
    """Works out a diagram for each atom of the ground program, in one view."""

    def __init__(
        self, plan: Plan, manager: BDDManager, levels: Sequence[BDDFunction], steps: Mapping[Literal, int]
    ) -> None:
        constraints = plan.constraints
        self._rules_for = constraints.ground.rules_for
        self._true = manager.true()
        self._false = manager.false()
        self._values = {atom: self._true if holds else self._false for atom, holds in plan.constants.items()}
        for atom in constraints.variables.values():
            if atom in steps:
                self._values[atom] = levels[MOST_HELPERS + steps[atom]]
        self._is_chosen: dict[Literal, BDDFunction] = {}
        for demand in constraints.demands:
            for level, helper in enumerate(demand.helpers):
                self._is_chosen[helper] = levels[level]

    def value(self, literal: Literal) -> BDDFunction:
        value = self._values.get(abs(literal), self._false)
        return value if literal > 0 else ~value

    def is_met(self, demand: ConstraintGroup) -> BDDFunction:
        has_no_violation = self._all_hold([-violation for violation in demand.violations])
        if not demand.helpers:
            return has_no_violation
        # OxiDD takes a set of levels as their conjunction.
        helpers = self._true
        for helper in demand.helpers:
            helpers &= self._is_chosen[helper]
        return has_no_violation.exists(helpers)

    def define(self, component: Component) -> Iterator[None]:
        """Work out these atoms. Those in a loop hold only if they must, so they grow from false until they stay."""
        is_loop = len(component) > 1
        is_growing = True
        while is_growing:
            is_growing = False
            for atom in component:
                yield
                value = self._is_derived(atom)
                if is_loop and value != self.value(atom):
                    is_growing = True
                self._values[atom] = value

    def _is_derived(self, atom: Literal) -> BDDFunction:
        value = self._false
        for rule in self._rules_for(atom):
            fires = self._all_hold(rule.body) if rule.weights is None else self._reaches_bound(rule, rule.weights)
            if rule.chooses:
                fires &= self._is_chosen[atom]
            value |= fires
        return value

    def _all_hold(self, literals: Sequence[Literal]) -> BDDFunction:
        holds = self._true
        for literal in literals:
            holds &= self.value(literal)
            if not holds.satisfiable():
                break
        return holds

    def _reaches_bound(self, rule: GroundRule, weights: Sequence[int]) -> BDDFunction:
        """Return the diagram of a body that is a sum."""
        bound = rule.bound
        terms = []
        for literal, weight in zip(rule.body, weights, strict=True):
            holds = self.value(literal)
            if holds.valid():
                bound -= weight
            elif holds.satisfiable():
                terms.append(_Term(holds, weight))
        terms.sort(key=lambda term: _top_level(term.holds))
        return self._sum_is_at_least(terms, bound)

    def _sum_is_at_least(self, terms: Sequence[_Term], bound: int) -> BDDFunction:
        # Going down the terms, find each amount that may still be needed at each of them.
        needs_at = [{bound}]
        available = sum(term.weight for term in terms)
        for term in terms:
            undecided = [need for need in needs_at[-1] if 0 < need <= available]
            needs_at.append({*undecided, *(need - term.weight for need in undecided)})
            available -= term.weight

        # Going up again, make the diagram for each such need from those of the term below.
        below = {need: self._true if need <= 0 else self._false for need in needs_at.pop()}
        for term in reversed(terms):
            raise_if_stopped()
            available += term.weight
            here = {}
            for need in needs_at.pop():
                if need <= 0:
                    here[need] = self._true
                elif need > available:
                    here[need] = self._false
                else:
                    here[need] = term.holds.ite(below[need - term.weight], below[need])
            below = here
        return below[bound]
