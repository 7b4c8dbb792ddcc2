"""Adds clues to a ground program, each as the nogoods of its stencil."""

from collections.abc import Iterator, Mapping
from functools import partial
from typing import Any

from ...model.board import Cell
from ...model.puzzle import Puzzle
from ...rules.program.selection import Purpose
from ...rules.shortcuts import Shortcut
from ..engine import Solver
from ..facts import cell_facts
from ..ground.program import Literal
from ..nogoods import Negation, Nogoods
from ..problem import Problem
from .stencils import stencils

_WITHOUT_RINGS = Purpose(unused=(("met", 2), ("view", 3), ("allows", 9), ("fits", 9)))
# A smaller puzzle is solved before its stencils are made, and its questions are cheap without windows.
_LARGE = 24 * 24
_Ring = tuple[list[int], tuple[int, ...], bool]


def is_large(puzzle: Puzzle) -> bool:
    return puzzle.rows * puzzle.cols > _LARGE


class Stamper:
    def __init__(self, problem: Problem, black: Mapping[Any, Literal]) -> None:
        self._problem, self._black = problem, black
        self.stencils = stencils(problem, problem.puzzle.clues.values())
        self._white: dict[Cell, int] = {}
        self._rings: dict[Cell, _Ring] = {}

    def fewest_shaded(self, text: str) -> int:
        return self.stencils[text].fewest_shaded

    def add(self, solver: Solver, groups: Mapping[Literal, Mapping[Cell, str]]) -> None:
        """Each group of clues holds while its switch does."""
        if not (texts := set().union(*(clues.values() for clues in groups.values()))) <= self.stencils.keys():
            stencils(self._problem, texts)
        for switch, clues in groups.items():
            solver.stamp(switch, partial(self._nogoods, clues))

    def _nogoods(
        self, clues: Mapping[Cell, str], switch: int, negation: Negation
    ) -> Iterator[tuple[Nogoods, list[int]]]:
        for cell, text in clues.items():
            literals, never_shaded, must_be_white = self._rings.get(cell) or self._ring(cell, negation)
            literals[0] = switch
            yield self.stencils[text].nogoods(never_shaded, must_be_white), literals

    def _ring(self, cell: Cell, negation: Negation) -> _Ring:
        self._white = white = self._white or {near: negation(literal) for near, literal in self._black.items()}
        ring = [white.get((cell[0] + down, cell[1] + across), 0) for down, across in self.stencils.ring]
        literals = [0, *ring, white.get(cell, 0), *[-literal for literal in reversed(ring)]]
        never_shaded = tuple([position for position, literal in enumerate(ring, 1) if not literal])
        self._rings[cell] = literals, never_shaded, self._problem.rules.keeps_clues_white and cell in self._black
        return self._rings[cell]


def is_stamped(problem: Problem) -> bool:
    return is_large(problem.puzzle) and bool(problem.puzzle.clues) and problem.allows(Shortcut.STENCILS)


def grounded(problem: Problem) -> Solver:
    """The whole puzzle, for questions about its solutions alone. Stencils are quicker to ground and to search."""
    if not is_stamped(problem):
        return problem.ground()
    clues = problem.puzzle.clues
    solver = problem.ground(_WITHOUT_RINGS, cell_facts("met", clues), options=["--eq=0"])
    (switch,) = solver.new_switches(1)
    Stamper(problem, solver.atoms("black", 2)).add(solver, {switch: clues})
    solver.rule_out([-switch])
    return solver
