"""The demands as binary decision diagrams over the steps of the sweep, in their order.

A free helper has a level too, but is quantified away once all violations that rest on it are joined. So a finished
diagram tests only steps, and a solution counts once, however many choices of the helpers it has.
"""

import os
from collections import Counter
from collections.abc import Generator, Iterable, Iterator, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from oxidd.bdd import BDDFunction, BDDManager
from oxidd.util import BooleanOperator, DDMemoryError

from ...solver.ground.program import GroundRule, Literal
from ...solver.stopping import raise_if_stopped
from .constraints import Component
from .errors import TooWide
from .levels import Levels
from .plan import Plan

# By default each of OxiDD's threads reserves 1 GiB, which counts against the memory limit.
os.environ.setdefault("OXIDD_STACK_SIZE", str(2**25))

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

    def __init__(self, root: BDDFunction, levels: Levels) -> None:
        self._level_of_step = levels.of_step
        self._nodes = [root]

    @property
    def can_be_met(self) -> bool:
        return any(node.satisfiable() for node in self._nodes)

    def advance(self, step: int, node_of_state: NDArray[np.uint32]) -> NDArray[np.uint32]:
        """Return a row for false and one for true, with the number that each node has after this step, or DEAD."""
        level = self._level_of_step[step]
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


class _Part(NamedTuple):
    """A diagram that must hold, with the levels of the free helpers that it may still test."""

    diagram: BDDFunction
    helper_levels: frozenset[int] = frozenset()


def compile_diagrams(plan: Plan, most_nodes: int) -> Generator[None, None, list[DiagramCursor]]:
    """Return some diagrams that all hold just if the demands are met. This may take long, so it yields often."""
    cache_size = most_nodes // 8
    threads = 1
    manager = BDDManager(most_nodes, cache_size, threads)
    levels = Levels(plan)
    try:
        local, wide = yield from _compile_demands(plan, manager, levels)
        all_local = yield from _all_met(local, manager)
        joined: list[BDDFunction] = []
        for part in _from_the_bottom(wide):
            yield
            _join_or_append(joined, part.diagram)
    except DDMemoryError:
        raise TooWide from None
    return [DiagramCursor(diagram, levels) for diagram in (all_local, *joined)]


def _compile_demands(
    plan: Plan, manager: BDDManager, levels: Levels
) -> Generator[None, None, tuple[list[_Part], list[_Part]]]:
    """Return the parts that are local, and the others. Only local ones still have free helpers."""
    manager.add_vars(levels.count)
    local: list[_Part] = []
    wide: list[_Part] = []

    def is_local(view: int, atoms: Sequence[Literal]) -> bool:
        return plan.count_variables_under(view, atoms) <= _MOST_VARIABLES_IF_LOCAL

    for view, steps in enumerate(plan.atom_steps):
        compiler = _Compiler(plan, manager, levels, view)
        for component in plan.constraints.components:
            yield from compiler.define(component)
        for demand in plan.constraints.demands:
            parts = [compiler.without(violation) for violation in demand]
            if is_local(view, demand):
                is_met = yield from _all_met(parts, manager)
                local.append(_Part(is_met))
            elif all(is_local(view, [violation]) for violation in demand):
                # Only helpers tie these across the grid, as in a tiling. The other local parts spare them many cases.
                local += parts
            else:
                is_met = yield from _all_met(parts, manager)
                wide.append(_Part(is_met))
        # The step of a watched atom must take the value that the rules give to that atom.
        for atom in plan.constraints.watched:
            if atom in steps:
                agrees = manager.var(levels.of_step[steps[atom]]).equiv(compiler.value(atom))
                kind = local if is_local(view, [atom]) else wide
                kind.append(_Part(agrees))
    return local, wide


def _all_met(parts: Iterable[_Part], manager: BDDManager) -> Generator[None, None, BDDFunction]:
    """Return the diagram which says that all the parts hold, for some choice of their helpers."""
    in_order = _from_the_bottom(parts)
    parts_to_come = Counter(level for part in in_order for level in part.helper_levels)
    all_met = manager.true()
    for part in in_order:
        yield
        # OxiDD takes a set of levels as their conjunction.
        finished_helpers = manager.true()
        for level in part.helper_levels:
            parts_to_come[level] -= 1
            if not parts_to_come[level]:
                finished_helpers &= manager.var(level)
        all_met = all_met.apply_exists(BooleanOperator.AND, part.diagram, finished_helpers)
    return all_met


def _from_the_bottom(parts: Iterable[_Part]) -> list[_Part]:
    """Sort the parts that forbid anything, so that each adds only to the top of those before it."""
    needed = [part for part in dict.fromkeys(parts) if not part.diagram.valid()]
    return sorted(needed, key=lambda part: _top_level(part.diagram), reverse=True)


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

    def __init__(self, plan: Plan, manager: BDDManager, levels: Levels, view: int) -> None:
        constraints = plan.constraints
        self._constraints = constraints
        self._rules_for = constraints.ground.rules_for
        self._true = manager.true()
        self._false = manager.false()
        self._values = {atom: self._true if holds else self._false for atom, holds in plan.constants.items()}
        steps = plan.atom_steps[view]
        for atom in constraints.variables.values():
            if atom in steps:
                self._values[atom] = manager.var(levels.of_step[steps[atom]])
        self._level_of_helper = levels.of_helper[view]
        self._is_chosen = {helper: manager.var(level) for helper, level in self._level_of_helper.items()}

    def value(self, literal: Literal) -> BDDFunction:
        value = self._values.get(abs(literal), self._false)
        return value if literal > 0 else ~value

    def without(self, violation: Literal) -> _Part:
        """Return the part which says that this violation does not hold."""
        helpers = self._constraints.helpers_under(violation)
        return _Part(self.value(-violation), frozenset(self._level_of_helper[helper] for helper in helpers))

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
