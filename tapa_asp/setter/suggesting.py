"""A clue that would narrow down a puzzle with several solutions."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from contextlib import suppress

from .. import engine
from ..facts import offer_facts
from ..geometry import Cell, around
from ..grounding import Problem
from ..results import Suggestion
from .clue_texts import OFFERING, clue_texts
from .questions import MANY_QUESTIONS, Oracle, Wall

_CELLS_TRIED = 10
_TRIALS = 60
_BUDGET = 300


def suggest(problem: Problem, common: Mapping[Cell, bool], walls: Sequence[Wall]) -> Suggestion | None:
    """A clue that keeps one of two solutions and rules out the other; if possible, one that leaves just one."""
    puzzle = problem.puzzle
    offers = dict.fromkeys(_promising_cells(problem, common, walls), clue_texts(problem.rules))
    texts = {text for offered in offers.values() for text in offered}
    oracle = Oracle(problem.ground(OFFERING, offer_facts(offers), texts, MANY_QUESTIONS), puzzle)
    literals = {key: literal for key, literal in oracle.solver.atoms("clue_text", 3).items() if key[:2] in offers}
    met = oracle.solver.atoms("met", 2)

    def only(chosen: tuple[object, ...]) -> list[engine.Literal]:
        return [literal if key == chosen else -literal for key, literal in literals.items()]

    narrowing, trials = None, 0
    for key in sorted((key for key in literals if key[:2] in met), key=lambda key: list(offers).index(key[:2])):
        row, col, text = key
        fits = [oracle.possible([*oracle.exactly(wall), *only(key)]) for wall in walls]
        with suppress(engine.OverBudget):
            if all(fits) or not (any(fits) or len(walls[0]) < 60 or problem.rules.clues_are_part_of_rules):
                continue
            trials += 1
            found = len(oracle.walls(2, only(key), _BUDGET))
            if found == 1:
                return Suggestion((row, col), text, True)
            if found and (any(fits) or narrowing is None):
                narrowing = narrowing or Suggestion((row, col), text, False)
        if trials >= _TRIALS and narrowing:
            break
    return narrowing


def _promising_cells(problem: Problem, common: Mapping[Cell, bool], walls: Sequence[Wall]) -> list[Cell]:
    """Free cells that can be white, with as many open cells round them as possible."""
    puzzle, differing = problem.puzzle, walls[0] ^ walls[1]

    def promise(cell: Cell) -> tuple[bool, int]:
        inside = [(row, col) for row, col in around(cell) if 0 < row <= puzzle.rows and 0 < col <= puzzle.cols]
        tells_apart = any(near in differing for near in inside) and not all(cell in wall for wall in walls)
        return tells_apart, sum(near not in common for near in inside)

    free = [cell for cell in puzzle.cells if cell not in puzzle.clues and cell not in puzzle.givens]
    may_be_shaded = "white_clues" in problem.rules.replaces
    return sorted((c for c in free if may_be_shaded or not common.get(c)), key=promise, reverse=True)[:_CELLS_TRIED]
