"""Reads off the ground program what the rules ask of the shading, apart from one connected wall."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from ..model.board import Cell
from ..rules.program.connectivity import RULE_NAME, wall_form
from ..rules.program.selection import Purpose
from ..solver.problem import Problem
from ..solver.recording import GroundRule, Literal, Recording
from .limits import RuledOut

# Each constraint derives an atom of its own here, which says whose it is.
_NAMED = Purpose(tools=("switches",), constraints="switchable")


class Constraint(NamedTuple):
    rule: str
    violation: Literal


class Constraints:
    def __init__(self, problem: Problem) -> None:
        puzzle, rules = problem.puzzle, problem.rules
        if puzzle.conventions.answers:
            raise RuledOut(f"{next(v.name for v in rules.variants if v.answers)}: its answer is more than a shading")
        if rules.must_ground_afresh:
            raise RuledOut("an #external rests on the shading or the clues")
        form = wall_form(problem.program(_NAMED._replace(speed="none")), rules)
        if form == "unknown":
            raise RuledOut(f"{RULE_NAME}: it is edited, or holds only sometimes")
        purpose, ground = _NAMED._replace(reads=(("joined", 4),) if form == "general" else ()), Recording()
        solver, program = problem.ground(purpose, record=ground), problem.program(purpose)
        self.black: dict[Cell, Literal] = solver.atoms("black", 2)
        self.definitions: dict[Literal, list[GroundRule]] = {}
        for rule in ground.rules:
            for head in rule.heads:
                self.definitions.setdefault(head, []).append(rule)
        named = [(program.switchable_rules[key[0]].name, atom) for key, atom in solver.atoms("_broken", 3).items()]
        self.all = [Constraint(name, atom) for name, atom in named if name != RULE_NAME]
        choosers = [m.variant.name for m in program.members if m.variant and any(e.flow.chooses for e in m.entries)]
        self.groups = self._in_order_of_definition(choosers)
        switches = set(solver.atoms("_on", 2).values())
        if program.dependencies.in_unsteady_loops() or self._has_unnamed_demands(ground.rules, switches):
            raise RuledOut("a rule rests on its own absence, or asp/ shades cells in a way of its own")
        self.links: list[tuple[Cell, Cell]] | None = None
        """The pairs of cells that hold the wall together. None if it need not be connected."""
        if form == "square":
            self.links = [(cell, near) for cell in puzzle.cells for near in puzzle.board.across_edges(cell)]
        elif form == "general":
            joined = solver.atoms("joined", 4)
            if not all(map(self._is_fact, joined.values())):
                raise RuledOut(f"{RULE_NAME}: which cells are joined depends on the solution")
            self.links = [((row, col), (row2, col2)) for row, col, row2, col2 in joined]

    def _is_fact(self, atom: Literal) -> bool:
        return any(not rule.chooses and not rule.body and not rule.bound for rule in self.definitions.get(atom, ()))

    def _has_unnamed_demands(self, ground: Sequence[GroundRule], switches: set[Literal]) -> bool:
        shading = (rule for atom in self.black.values() for rule in self.definitions.get(atom, ()))
        if any(rule.body or not rule.is_choice for rule in shading):
            return True
        return any(not rule.heads and not rule.chooses and switches.isdisjoint(rule.body) for rule in ground)

    def _in_order_of_definition(self, choosers: Sequence[str]) -> list[list[Literal]]:
        """The atoms under the constraints, each after those that it rests on. Atoms in a loop form one group."""
        groups: list[list[Literal]] = []
        hint = f" in {' or '.join(choosers)}" if choosers else ""
        visits = dict.fromkeys(self.black.values(), _DONE)
        for name, violation in self.all:
            for group in _components(violation, self.definitions, visits):
                if any(rule.chooses for atom in group for rule in self.definitions.get(atom, ())):
                    raise RuledOut(f"{name}: it rests on more than the shading, such as a free choice{hint}")
                groups.append(group)
        return groups

    def supports(self, bits: Mapping[Literal, int]) -> list[int]:
        """For each constraint, the bits of all the cells that it rests on."""
        support = dict(bits)
        for group in self.groups:
            union = 0
            for atom in _read_by(group, self.definitions):
                union |= support.get(atom, 0)
            support |= dict.fromkeys(group, union)
        return [support.get(violation, 0) for _, violation in self.all]


_DONE = 2**62


def _read_by(atoms: Sequence[Literal], definitions: Mapping[Literal, list[GroundRule]]) -> Iterator[Literal]:
    return (abs(literal) for atom in atoms for rule in definitions.get(atom, ()) for literal in rule.body)


def _components(
    start: Literal, definitions: Mapping[Literal, list[GroundRule]], lowest: dict[Literal, int]
) -> Iterator[list[Literal]]:
    """Tarjan's algorithm, without recursion. `lowest` has the atoms that were visited, in this call or earlier."""
    if start in lowest:
        return
    lowest[start], waiting, path = 0, [start], [(start, 0, _read_by([start], definitions))]
    while path:
        atom, position, reads = path[-1]
        for other in reads:
            if other not in lowest:
                lowest[other] = len(waiting)
                path.append((other, len(waiting), _read_by([other], definitions)))
                waiting.append(other)
                break
            lowest[atom] = min(lowest[atom], lowest[other])
        else:
            path.pop()
            if lowest[atom] < position:
                lowest[path[-1][0]] = min(lowest[path[-1][0]], lowest[atom])
            else:
                group, waiting[position:] = waiting[position:], []
                lowest.update(dict.fromkeys(group, _DONE))
                yield group
