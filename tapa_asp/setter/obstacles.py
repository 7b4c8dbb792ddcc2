"""Why no puzzle came of a draft, in words."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from ..model.board import Cell, Spot, cell_names, whereabouts
from ..model.marks import part_names
from ..model.words import listed
from ..solver.problem import Problem
from ..solver.questions import Oracle
from .brief import Brief
from .erasing import Eraser, keeping
from .rule_switches import SwitchedRules


def obstacle(brief: Brief, has_walls: bool, stays_open: Sequence[Cell]) -> str:
    """After every design has been tried."""
    draft, wishes = brief.draft, brief.wishes
    if not wishes.finishes:
        reason = "no way to place clues gives such a puzzle" if has_walls else "no wall obeys these rules"
        return f"on a {draft.rows}x{draft.cols} grid, {reason}"
    where = "in its places" if brief.places is not None else "that can be added"
    if not has_walls:
        return clash(brief) or f"no clues {where} leave a solution"
    if wishes.difficulty or wishes.max_clues is not None:
        return f"no clues {where} give such a puzzle"
    example = f". At best these stay open: {listed(cell_names(stays_open))}" if stays_open else ""
    return f"no clues {where} leave just one solution{' that has its marks' if brief.marks else ''}{example}"


def clash(brief: Brief) -> str | None:
    """What leaves the draft without a solution as it stands."""
    draft, rules = brief.draft, brief.problem.rules
    if not brief.wishes.finishes:
        return None
    places = dict.fromkeys(brief.room if brief.places and "white_clues" not in rules.replaces else (), False)
    marked = {part: holds for part, holds in brief.marks.items() if not isinstance(part, str)}
    demands = {**places, **draft.givens}
    if opposed := [cell for cell, dark in marked.items() if demands.get(cell, dark) != dark]:
        return f"the answer layer goes against the given or the place in {listed(cell_names(opposed))}"
    problem = Problem(replace(draft, givens={**marked, **demands}))
    oracle = Oracle(problem.ground(), draft)
    if oracle.possible():
        switches = {part: literal for part, holds in brief.marks.items() for literal in oracle.assume({part: holds})}
        if oracle.possible(list(switches.values())):
            return None
        return f"no solution has all of {listed(part_names(oracle.minimal(switches, list(switches), ())))} as marked"

    def name(spot: Spot) -> str:
        kind = "given" if spot in draft.givens else "place" if spot in places else "mark"
        return f"the {f'clue {brief.theme[spot]}' if spot in brief.theme else kind} {whereabouts(spot)}"

    spots = Eraser(problem).clash()
    broken = SwitchedRules(Problem(keeping(problem, spots))).clashing_rules()
    what = f"no solution has {listed(map(name, spots))}" if spots else "the rules alone clash"
    return f"{what}. Rules that take part: {' '.join(fault.description for fault in broken).rstrip('.')}"
