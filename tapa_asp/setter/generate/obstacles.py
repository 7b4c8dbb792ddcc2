"""Why no puzzle came of a draft, in words."""

from collections.abc import Sequence
from dataclasses import replace

from ...model.board import Cell, cell_name, cell_names
from ...model.items import GIVEN, Item
from ...model.marks import Mark, variable_names
from ...model.phrases import listed
from ..erasing import clashing_items, clashing_rules
from .draft import Draft


def obstacle(draft: Draft, has_walls: bool, stays_open: Sequence[Cell]) -> str:
    """After every design has been tried."""
    puzzle, wishes = draft.puzzle, draft.wishes
    if not wishes.finishes:
        reason = "no way to place clues gives such a puzzle" if has_walls else "no wall obeys these rules"
        return f"on a {puzzle.rows}x{puzzle.cols} grid, {reason}{' under the design' * bool(wishes.design)}"
    where = "in its places" if draft.places is not None else "that can be added"
    where += " under the design" * bool(wishes.design)
    if not has_walls:
        return clash(draft) or f"no clues {where} leave a solution"
    if wishes.difficulty or wishes.max_clues is not None:
        return f"no clues {where} give such a puzzle"
    example = f". At best these stay open: {listed(cell_names(stays_open))}" if stays_open else ""
    return f"no clues {where} leave just one solution{' that has its marks' if draft.answer else ''}{example}"


def clash(draft: Draft) -> str | None:
    """What leaves the draft without a solution as it stands."""
    puzzle = draft.puzzle
    if not draft.wishes.finishes:
        return None
    places = dict.fromkeys(draft.room if draft.places and draft.problem.rules.keeps_clues_white else (), False)
    marked, demands = (
        {x: holds for x, holds in draft.answer.items() if not isinstance(x, Mark)},
        places | {**puzzle.givens},
    )
    if opposed := [cell for cell, dark in marked.items() if demands.get(cell, dark) != dark]:
        return f"the answer layer goes against the given or the place in {listed(cell_names(opposed))}"
    problem = draft.problem.with_puzzle(replace(puzzle, givens=marked | demands))
    if (solver := problem.solver()).possible():
        parts = solver.clashing(draft.answer)
        return f"no solution has all of {listed(variable_names(parts))} as marked" if parts else None

    def name(item: Item) -> str:
        if item.is_given_mark:
            return f"the given {item.value}"
        kind = "given" if item.cell in puzzle.givens else "place" if item.cell in places else "mark"
        return f"the {kind} in {cell_name(item.cell)}" if item.kind == GIVEN else f"the clue {item}"

    items = clashing_items(problem)
    what = f"no solution has {listed(map(name, items))}" if items else "the rules alone clash"
    return (
        f"{what}. Rules that take part: {' '.join(x.description for x in clashing_rules(problem, items)).rstrip('.')}"
    )
