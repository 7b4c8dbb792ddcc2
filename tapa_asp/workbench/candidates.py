"""The items that a comparison lets stand on a board: those that `generate` may write under either set of rules."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from ..model.items import CLUE, Item, clue, spots_of
from ..setter.clue_texts import are_read_off, clue_texts
from ..setter.true_clues import TrueClues
from ..solver.engine import OverBudget
from ..solver.problem import Problem

# Clues that are read off solutions may be words without number.
_TRUE_CLUES_PER_CELL, _BUDGET = 12, 2000


def candidates(problem: Problem) -> Iterator[Item]:
    puzzle, texts = problem.puzzle, set(clue_texts(problem))
    if are_read_off(problem):
        true = TrueClues(problem.lenient, puzzle.clue_cells)
        for cell in puzzle.clue_cells:
            with suppress(OverBudget):
                texts.update(islice(true.texts(cell, [cell], _BUDGET), _TRUE_CLUES_PER_CELL))
    yield from (clue(cell, text) for cell in puzzle.clue_cells for text in texts)
    taken = {item.spot for item in puzzle.items}
    for kind, values in problem.rules.placeables.items():
        yield from (
            spot.holding(value) for spot in spots_of(kind, puzzle.board) if spot not in taken for value in values
        )


def as_read(item: Item, problem: Problem) -> Item | None:
    """None if these rules take it for bad input."""
    conventions, values = problem.puzzle.conventions, problem.rules.placeables.get(item.kind)
    if reader := conventions.alphabet if item.kind == CLUE else conventions.spelling(item.kind):
        text = reader.read(item.value)
        return item._replace(value=text) if text else None
    return item if not values or item.value in values or all(map(str.isdigit, (item.value, *values))) else None
