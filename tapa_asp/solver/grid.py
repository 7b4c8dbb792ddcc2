"""A grid that is grounded without its clues. They are added later, each from its stencil, under switches."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace

from ..model.board import Cell, around
from ..rules.program.program import Program
from ..rules.program.selection import Purpose
from .engine import Literal
from .problem import Problem
from .questions import Oracle
from .stencils import RING, stencils

OPEN = Purpose(tools=("open-start",), changes=("clue",), assumed=(("_may_start", 2),), unused=(("view", 3),))
_Ring = tuple[list[Literal], list[tuple[int, Cell]]]


def open_program(problem: Problem) -> Program | None:
    """If the rules let clues be added to a grounded grid."""
    if problem.rules.reads_clues:
        return None
    program = problem.program(OPEN)
    return program if program.has_local_clues else None


class Grid(Oracle):
    def __init__(self, problem: Problem, program: Program, options: Sequence[str] = ()) -> None:
        """With the puzzle's givens, and none of its clues."""
        bare = problem.with_grid(replace(problem.puzzle, clues={}))
        super().__init__(bare.ground(OPEN, options=options), bare.puzzle)
        self._problem, self._program = bare, program
        self._keeps_clues_white = "white_clues" not in problem.rules.replaces
        self._may_start: dict[tuple[int, ...], Literal] = self.solver.atoms("_may_start", 2)
        self._not_there = {cell: -literal for cell, literal in self._may_start.items()}
        self._stencils = stencils(bare, program, ())
        self._latest: Literal | None = None
        self._rings: dict[Cell, _Ring] = {}

    def switches(self, groups: Collection[Mapping[Cell, str]]) -> list[Literal]:
        """A new one for each group of clues."""
        stencils(self._problem, self._program, {text for clues in groups for text in clues.values()})
        return self.solver.guards(lambda switch, clues=clues: self._refusals(clues, switch) for clues in groups)

    def refilled(self, clues: Mapping[Cell, str]) -> list[Literal]:
        """The assumptions for these clues. Those that this gave last are of no more use."""
        if self._latest:
            self.solver.rule_out([self._latest])
        (self._latest,) = self.switches([clues])
        return [self._latest, *self.starting_beside(self.anchor(clues.items()))]

    def _refusals(self, clues: Mapping[Cell, str], switch: Literal) -> Iterator[Sequence[Literal]]:
        white = clues if self._keeps_clues_white else ()
        for cell, text in clues.items():
            literals, ring = self._rings.get(cell) or self._ring(cell)
            literals[0] = switch
            never_shaded = tuple([position for position, near in ring if not literals[position] or near in white])
            for pick in self._stencils[text].pickers(never_shaded):
                yield pick(literals)
            if white and cell in self.literals:
                yield switch, self.literals[cell]

    def _ring(self, cell: Cell) -> _Ring:
        ring = [(cell[0] + down, cell[1] + across) for down, across in RING]
        black = [self.literals.get(near, 0) for near in ring]
        self._rings[cell] = [0, *black, *(-literal for literal in reversed(black))], list(enumerate(ring, 1))
        return self._rings[cell]

    def anchor(self, clues: Iterable[tuple[Cell, str]]) -> Cell | None:
        """The clue that is surest to have the wall beside it."""
        fewest, cell = max(((self._stencils[text].fewest_shaded, cell) for cell, text in clues), default=(0, None))
        return cell if fewest else None

    def starting_beside(self, anchor: Cell | None) -> list[Literal]:
        """Every question needs these assumptions."""
        near = {cell: self._may_start[cell] for cell in around(anchor) if cell in self._may_start} if anchor else None
        return list((self._not_there | near if near else self._may_start).values())
