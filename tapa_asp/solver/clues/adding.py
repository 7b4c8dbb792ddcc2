"""Adds clues to a grounded grid, each as its clauses."""

from collections.abc import Iterator, Mapping
from functools import partial
from typing import Any, NamedTuple

from ...model.board import Cell
from ...model.puzzle import Puzzle
from ...rules.program.options import ProgramOptions
from ...rules.shortcuts import Shortcut
from ..facts import cell_facts
from ..ground.program import Literal
from ..grounding import Grounding
from ..nogoods import Negation, Nogoods, SolverLiteral
from ..problem import Problem
from .clauses import clause_table

_WITHOUT_RINGS = ProgramOptions(unused=(("met", 2), ("view", 3), ("allows", 9), ("fits", 9)))
# Up to so many cells, a solve takes less time than making the clauses would, and queries are cheap without windows.
_LARGE = 24 * 24
# This turns off clingo's merging of equivalent atoms, a pass over the whole program.
_NO_PREPROCESSING = "--eq=0"


def is_large(puzzle: Puzzle) -> bool:
    return puzzle.rows * puzzle.cols > _LARGE


def is_solved_with_clauses(problem: Problem) -> bool:
    """Tell whether even a single solve of this puzzle gains from clauses."""
    return is_large(problem.puzzle) and bool(problem.puzzle.clues) and problem.allows(Shortcut.CLUE_CLAUSES)


def ground_for_solutions(problem: Problem) -> Grounding:
    """Ground the whole puzzle in the quickest way. Only its solutions may be read, since helpers may be missing."""
    if not is_solved_with_clauses(problem):
        return problem.ground()
    clues = problem.puzzle.clues
    # The program takes every clue to be met, and the clauses see to it that it is.
    grounding = problem.ground(_WITHOUT_RINGS, cell_facts("met", clues), clingo_options=[_NO_PREPROCESSING])
    (switch,) = grounding.new_switches(1)
    ClueAdder(problem, grounding.atoms("black", 2)).add(grounding, {switch: clues})
    grounding.rule_out([-switch])
    return grounding


class _Ring(NamedTuple):
    """The ring round one cell, in the form that `ClueClauses.nogoods` indexes.

    A nogood goes to clingo as the clause of its opposites, so `literals` holds the opposite of what each index means:

        index     0               1 ... 8             9                    -8 ... -1
        means     switch is on    position is shaded  own cell is shaded   position is white
        literal   switch is off   position is white   own cell is white    position is shaded

    Index 0 is filled in anew for each clue that is added in this cell.
    """

    literals: list[SolverLiteral]
    never_shaded: tuple[int, ...]
    forbids_own_cell: bool


class ClueAdder:
    """Adds clues to one grounding, whose atoms of black/2 it is given."""

    def __init__(self, problem: Problem, black: Mapping[Any, Literal]) -> None:
        self._problem = problem
        self._black = black
        self.clauses = clause_table(problem, problem.puzzle.clues.values())
        self._is_white: dict[Cell, SolverLiteral] = {}
        self._rings: dict[Cell, _Ring] = {}

    def add(self, grounding: Grounding, groups: Mapping[Literal, Mapping[Cell, str]]) -> None:
        """Let each group of clues hold while its switch does."""
        clause_table(self._problem, {text for clues in groups.values() for text in clues.values()})
        for switch, clues in groups.items():
            grounding.add_nogoods(switch, partial(self._nogoods, clues))

    def _nogoods(
        self, clues: Mapping[Cell, str], switch_is_off: SolverLiteral, negation: Negation
    ) -> Iterator[tuple[Nogoods, list[SolverLiteral]]]:
        for cell, text in clues.items():
            if cell not in self._rings:
                self._rings[cell] = self._ring_round(cell, negation)
            literals, never_shaded, forbids_own_cell = self._rings[cell]
            literals[0] = switch_is_off
            yield self.clauses[text].nogoods(never_shaded, forbids_own_cell), literals

    def _ring_round(self, cell: Cell, negation: Negation) -> _Ring:
        if not self._is_white:
            self._is_white = {other: negation(literal) for other, literal in self._black.items()}
        row, col = cell
        # This fills the places that no nogood reads: those of cells without an atom, and for now that of the switch.
        unused = 0
        is_white = [self._is_white.get((row + down, col + across), unused) for down, across in self.clauses.ring]
        is_shaded = [-literal for literal in is_white]
        return _Ring(
            literals=[unused, *is_white, self._is_white.get(cell, unused), *reversed(is_shaded)],
            never_shaded=tuple([position for position, literal in enumerate(is_white, 1) if literal == unused]),
            forbids_own_cell=self._problem.rules.keeps_clues_white and cell in self._black,
        )
