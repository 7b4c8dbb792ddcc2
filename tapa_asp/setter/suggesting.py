"""A clue that would narrow down a puzzle with several solutions."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from contextlib import suppress

from ..model.board import Cell, around
from ..model.results import Suggestion
from ..solver.engine import Literal, OverBudget
from ..solver.facts import offer_facts
from ..solver.problem import Problem
from .clue_texts import OFFERING, clue_texts
from .questions import MANY_QUESTIONS, Oracle, Wall

_CELLS_TRIED = 10
# Once a clue that narrows is in hand, the search for one that settles ends after so many trials.
_TRIALS = 80
_BUDGET = 300
_MOST_COUNTED = 200


def suggest(problem: Problem, common: Mapping[Cell, bool], walls: Sequence[Wall]) -> Suggestion | None:
    """A clue that leaves fewer solutions, and if possible just one."""
    cells, texts = _promising_cells(problem, common, walls), clue_texts(problem.rules)
    offers = offer_facts(dict.fromkeys(cells, texts))
    oracle = Oracle(problem.ground(OFFERING, offers, texts, MANY_QUESTIONS), problem.puzzle)
    offered = {key: literal for key, literal in oracle.solver.atoms("clue_text", 3).items() if key[:2] in cells}

    def narrows(added: list[Literal]) -> bool:
        if not problem.rules.clues_are_part_of_rules:
            return not all(oracle.possible([*oracle.exactly(wall), *added]) for wall in walls)
        # Here a new clue may let in solutions as well, so compare: by their number, or else by the cells they fix.
        nothing_added = [-literal for literal in offered.values()]
        before, after = (len(oracle.walls(_MOST_COUNTED, question, _BUDGET)) for question in (nothing_added, added))
        return after < before or (after == _MOST_COUNTED and len(oracle.common(added, _BUDGET)) > len(common) + 1)

    best = None
    for trial, chosen in enumerate(sorted(offered, key=lambda key: (cells.index(key[:2]), key[2] == "0", key[2]))):
        row, col, text = chosen
        added = [literal if key == chosen else -literal for key, literal in offered.items()]
        with suppress(OverBudget):
            found = len(oracle.walls(2, added, _BUDGET))
            if found == 1:
                return Suggestion((row, col), text, settles=True)
            if found and not best and narrows(added):
                best = Suggestion((row, col), text, settles=False)
        if best and trial >= _TRIALS:
            break
    return best


def _promising_cells(problem: Problem, common: Mapping[Cell, bool], walls: Sequence[Wall]) -> list[Cell]:
    """Free cells that can be white, with as many open cells round them as possible."""
    puzzle, differing = problem.puzzle, walls[0] ^ walls[1]
    open_cells = set(puzzle.cells) - set(common)

    def promise(cell: Cell) -> tuple[bool, int]:
        tells_apart = not differing.isdisjoint(around(cell)) and not all(cell in wall for wall in walls)
        return tells_apart, len(open_cells.intersection(around(cell)))

    free = [cell for cell in puzzle.cells if cell not in puzzle.clues and cell not in puzzle.givens]
    may_be_shaded = "white_clues" in problem.rules.replaces
    return sorted((c for c in free if may_be_shaded or not common.get(c)), key=promise, reverse=True)[:_CELLS_TRIED]
