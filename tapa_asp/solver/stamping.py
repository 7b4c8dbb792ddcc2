"""Adds clues to a ground program, each as the refusals of its stencil."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from typing import Any

from ..model.board import Cell
from ..rules.program.program import Program
from ..rules.program.selection import Purpose
from .engine import Literal, Solver
from .facts import cell_facts
from .problem import Problem
from .stencils import RING, Stencil, stencils

OPEN = Purpose(tools=("open-start",), changes=("clue",), assumed=(("_may_start", 2),), unused=(("view", 3),))
_WITHOUT_RINGS = Purpose(unused=(("met", 2), ("view", 3), ("allows", 9), ("fits", 9)))
# A smaller puzzle is solved before its stencils are made.
_LARGEST_UNSTAMPED = 24 * 24
_Ring = tuple[list[Literal], list[tuple[int, Cell]]]


def open_program(problem: Problem, purpose: Purpose = OPEN) -> Program | None:
    """If the rules let clues be added to a grounded grid."""
    if problem.rules.reads_clues:
        return None
    program = problem.program(purpose)
    return program if program.has_local_clues else None


def has_only_stencils(problem: Problem) -> bool:
    """Whether all that a generator may place can be added to a grounded grid."""
    return not problem.rules.placeables and bool(open_program(problem))


class Stamper:
    def __init__(self, problem: Problem, black: Mapping[Any, Literal]) -> None:
        self._problem, self._black = problem, black
        self._keeps_clues_white = "white_clues" not in problem.rules.replaces
        self.stencils: dict[str, Stencil] = {}
        self._rings: dict[Cell, _Ring] = {}

    def switches(self, solver: Solver, groups: Sequence[Mapping[Cell, str]]) -> list[Literal]:
        """A new one for each group of clues."""
        if not (texts := {text for clues in groups for text in clues.values()}) <= self.stencils.keys():
            self.stencils = self.stencils | stencils(self._problem, texts)
        return solver.guards(partial(self._refusals, clues) for clues in groups)

    def _refusals(self, clues: Mapping[Cell, str], switch: Literal) -> Iterator[Sequence[Literal]]:
        white = clues if self._keeps_clues_white else ()
        for cell, text in clues.items():
            literals, ring = self._rings.get(cell) or self._ring(cell)
            literals[0] = switch
            never_shaded = tuple([position for position, near in ring if not literals[position] or near in white])
            for pick in self.stencils[text].pickers(never_shaded):
                yield pick(literals)
            if white and cell in self._black:
                yield switch, self._black[cell]

    def _ring(self, cell: Cell) -> _Ring:
        ring = [(cell[0] + down, cell[1] + across) for down, across in RING]
        black = [self._black.get(near, 0) for near in ring]
        self._rings[cell] = [0, *black, *(-literal for literal in reversed(black))], list(enumerate(ring, 1))
        return self._rings[cell]


def is_stamped(problem: Problem) -> bool:
    puzzle = problem.puzzle
    return puzzle.rows * puzzle.cols > _LARGEST_UNSTAMPED and bool(
        puzzle.clues and open_program(problem, _WITHOUT_RINGS)
    )


def grounded(problem: Problem) -> Solver:
    """The whole puzzle, for questions about its solutions alone. Stencils are quicker to ground and to search."""
    if not is_stamped(problem):
        return problem.ground()
    clues = problem.puzzle.clues
    solver = problem.ground(_WITHOUT_RINGS, cell_facts("met", clues), options=["--eq=0"])
    (switch,) = Stamper(problem, solver.atoms("black", 2)).switches(solver, [clues])
    solver.rule_out([-switch])
    return solver
