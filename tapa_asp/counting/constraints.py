"""Reads off the ground program what the rules ask of the shading, apart from one connected wall."""

from collections.abc import Mapping

from ..model.board import Cell
from ..rules.program.selection import Purpose
from ..rules.shortcuts import Shortcut
from ..rules.vocabulary import CONNECTED
from ..solver.ground.program import DONE, Literal
from ..solver.problem import Problem

# Each constraint derives an atom of its own here, which says whose it is.
_NAMED = Purpose(tools=("switches",), constraints="switchable", reads=(("joined", 4),))


class RuledOut(Exception):
    """A rule is of a kind that the sweep cannot follow. The text names it, and says why."""


class Constraints:
    def __init__(self, problem: Problem) -> None:
        if objection := problem.shortcuts.objection(Shortcut.SWEEP):
            raise RuledOut(objection)
        solver, program = problem.ground(_NAMED, records=True), problem.program(_NAMED)
        self.ground = ground = solver.ground
        self.black: dict[Cell, Literal] = solver.atoms("black", 2)
        named = ((atom, program.rules[key[0]].name) for key, atom in solver.atoms("_broken", 3).items())
        self.violations = {atom: name for atom, name in named if name != CONNECTED}
        self.groups: list[list[Literal]] = []
        """The atoms under the violations, each after those that it rests on."""
        visits = dict.fromkeys(self.black.values(), DONE)
        for violation, name in self.violations.items():
            self.groups += (groups := list(ground.groups_under(violation, visits)))
            if any(rule.chooses for group in groups for atom in group for rule in ground.rules_for(atom)):
                free = [m.variant.name for m in program.members if m.variant and any(e.flow.chooses for e in m.entries)]
                hint = f" in {' or '.join(free)}" if free else ""
                raise RuledOut(f"{name}: it rests on more than the shading, such as a free choice{hint}")
        switches = set(solver.atoms("_on", 2).values())
        is_unnamed = any(
            not rule.heads and not rule.chooses and switches.isdisjoint(rule.body) for rule in ground.rules
        )
        if is_unnamed or program.dependencies.in_unsteady_loops() or not all(map(ground.is_free, self.black.values())):
            raise RuledOut("a rule rests on its own absence, or asp/ shades cells in a way of its own")
        self.links: list[tuple[Cell, Cell]] | None = None
        """The pairs of cells that hold the wall together. None if it need not be connected."""
        if problem.shortcuts.needs_one_wall:
            joined = solver.atoms("joined", 4)
            if not all(ground.is_fact(atom) and (*ends[2:], *ends[:2]) in joined for ends, atom in joined.items()):
                raise RuledOut(f"{CONNECTED}: which cells are joined depends on the solution")
            self.links = [((row, col), (row2, col2)) for row, col, row2, col2 in joined]

    def supports(self, bits: Mapping[Literal, int]) -> list[int]:
        """For each violation, the bits of all the cells that it rests on."""
        support = dict(bits)
        for group in self.groups:
            union = 0
            for atom in self.ground.read_by(group):
                union |= support.get(atom, 0)
            support |= dict.fromkeys(group, union)
        return [support.get(violation, 0) for violation in self.violations]
