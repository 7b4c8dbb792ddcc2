"""What becomes of a puzzle when clues are erased: spare clues, and the clues that clash."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from dataclasses import replace

from ..model.board import Cell
from ..model.puzzle import Puzzle
from ..rules.program.selection import Purpose
from ..solver.engine import Literal
from ..solver.problem import Problem
from .questions import MANY_QUESTIONS, Oracle, Wall, shrink

_ERASABLE = Purpose(tools=("erasable",), changes=("clue",))


def keeping(puzzle: Puzzle, kept: Collection[Cell]) -> Puzzle:
    """The puzzle with every other clue and given erased."""
    clues = {cell: clue for cell, clue in puzzle.clues.items() if cell in kept}
    return replace(puzzle, clues=clues, givens={cell: dark for cell, dark in puzzle.givens.items() if cell in kept})


class Eraser(Oracle):
    """One grounding that stands for the puzzle with any of its clues and givens erased."""

    def __init__(self, problem: Problem) -> None:
        puzzle = problem.puzzle
        super().__init__(Problem(replace(puzzle, givens={})).ground(_ERASABLE, options=MANY_QUESTIONS), puzzle)
        self._erasing_only_loosens = not problem.rules.clues_are_part_of_rules
        self._clues: dict[Cell, Literal] = self.solver.atoms("clue", 2)
        self._givens = dict(zip(puzzle.givens, self.colour(puzzle.givens), strict=True))
        self._items = {**self._clues, **self._givens}
        self._other_than: dict[Wall, Literal] = {}

    def _standing(self, kept: Collection[Cell]) -> list[Literal]:
        kept = set(kept)
        erased = (-literal for cell, literal in self._clues.items() if cell not in kept)
        return [*erased, *(literal for cell, literal in self._items.items() if cell in kept)]

    def _differs_from(self, wall: Wall) -> Literal:
        if wall not in self._other_than:
            self._other_than[wall] = self.solver.forbid(self.exactly(wall))
        return self._other_than[wall]

    def rival(self, kept: Collection[Cell], wall: Wall, budget: int | None = None) -> Wall | None:
        """A solution other than this wall."""
        return self.wall([self._differs_from(wall), *self._standing(kept)], budget)

    def needed(self, kept: Collection[Cell]) -> set[Cell]:
        """After `rival` found none: the cells whose erasure could let one in."""
        return set(self.core(self._items, kept))

    def allows(self, kept: Collection[Cell], wall: Wall) -> bool:
        """Whether a wall that solves the whole puzzle still does."""
        return self._erasing_only_loosens or self.possible([*self._standing(kept), *self.exactly(wall)])

    def spare_clues(self, solution: Wall) -> list[Cell]:
        everything = set(self._items)
        self.rival(everything, solution)
        needed = self.needed(everything)
        spare = []
        for cell in sorted(self._clues):
            rest = everything - {cell}
            if not self.allows(rest, solution):
                # It may still be unique, with another solution.
                spare += [cell] if len(self.walls(2, self._standing(rest))) == 1 else []
            elif cell not in needed:
                spare.append(cell)
            elif self.rival(rest, solution) is None:
                spare.append(cell)
                needed &= self.needed(rest)
        return spare

    def clash(self) -> list[Cell]:
        """Clues and givens that have no solution by themselves, and have one if any is erased."""

        def smaller(kept: Sequence[Cell]) -> Sequence[Cell] | None:
            if self.possible(self._standing(kept)):
                return None
            core = self.core(self._items, kept)
            # A core says nothing of the clues outside it being erased, which some rules can feel.
            return core if self._erasing_only_loosens or not self.possible(self._standing(core)) else kept

        kept = sorted(self._items)
        kept = list(smaller(kept) or ())
        while (fewer := shrink(kept, smaller)) != kept and not self._erasing_only_loosens:
            kept = fewer
        return [] if fewer and not self._erasing_only_loosens and smaller([]) is not None else fewer
