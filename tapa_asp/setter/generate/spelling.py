"""Clues for a wall that was designed with only their places."""

from collections.abc import Collection, Sequence
from contextlib import suppress
from random import Random

from ...model.board import Cell
from ...model.clues import Alphabet, ring_runs
from ...model.items import Item, clue
from ...rules.program.options import ProgramOptions, SpeedRules
from ...solver.grounding import OverBudget
from ...solver.incremental import AnswerSet, IncrementalSolver
from ...solver.problem import Problem
from ...solver.symbols import Term
from ..true_clues import true_text

_SPELLING = ProgramOptions(tools=("spelling", "candidates"), changes=("clue",), speed=SpeedRules.NONE)
_BUDGET = 2000


def read_off(cells: Collection[Cell], runs: Collection[tuple[int, ...]], alphabet: Alphabet) -> set[Item]:
    """Classic clues, from the atoms of run/4 or in_run/3. One that the alphabet cannot spell is left out."""
    found: dict[Cell, dict[int, int]] = {cell: {} for cell in cells}
    for row, col, position, *length in runs:
        found[row, col][position] = length[0] if length else 0
    items = set()
    for cell, ring in found.items():
        lengths = sorted(filter(None, ring.values())) or ring_runs([int(i in ring) for i in range(1, 9)])
        if text := alphabet.spelt(lengths):
            items.add(clue(cell, text))
    return items


def read_off_true(cells: Collection[Cell], atoms: Collection[tuple[Term, ...]], alphabet: Alphabet) -> set[Item]:
    texts = {cell: true_text((atom for atom in atoms if atom[:2] == cell), alphabet) for cell in cells}
    return {clue(cell, text) for cell, text in texts.items() if text}


def fitted(
    problem: Problem, wall: AnswerSet, candidates: Sequence[Item], facts: str, random: Random
) -> frozenset[Item] | None:
    """As many of the offers as the rules accept. With the wall as facts, little is grounded."""
    colours = (f"{'black' if cell in wall else 'known_white'}({cell[0]},{cell[1]})." for cell in problem.puzzle.cells)
    grounding = problem.ground(_SPELLING, facts + "".join(colours), candidates, [f"--seed={random.randrange(2**31)}"])
    solver = IncrementalSolver(grounding, problem.puzzle, candidates)
    with suppress(OverBudget):
        models = grounding.models(1, solver.assume({mark: mark in wall for mark in solver.marks}), _BUDGET)
        return next(iter([model.true_among(solver.placed) for model in models]), None)
    return None
