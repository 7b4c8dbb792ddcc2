"""Measures the setter's tools: what they cost, and how well the hints explain."""

from __future__ import annotations

from argparse import Namespace
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from statistics import median

import tapa_asp
from tapa_asp.model.results import DIFFICULTIES

from .corpus import Case, classic_squares
from .measuring import in_solves, print_table, spread

_SEEDS = range(10)
_SMALL_EFFORT = 4
# A cell within this distance of the last is where the solver's eye is.
_NEAR = 2


def _is_unique(case: Case) -> bool:
    return tapa_asp.solve(case.puzzle).count == 1


def cost(cases: Sequence[Case], options: Namespace) -> None:
    """Time `check` and `generate`, each in solves of the same puzzle."""
    header = ["Classic", "Puzzles", "`check`", f"`generate` ({len(_SEEDS)} seeds)"]
    rows = (_cost_row(cases, side) for side in (10, 24))
    print_table("The tools, in solves of the same puzzle (median)", header, rows)


def _cost_row(cases: Sequence[Case], side: int) -> list[object]:
    puzzles = [case.puzzle for case in classic_squares(cases, side) if _is_unique(case)]
    check_costs = [in_solves(tapa_asp.check(puzzle)) for puzzle in puzzles]
    generated = [tapa_asp.generate(side, side, seed=seed) for seed in _SEEDS]
    generate_costs = [in_solves(result) for result in generated]
    return [f"{side}×{side}", len(puzzles), spread(check_costs), spread(generate_costs)]


def hints(cases: Sequence[Case], options: Namespace) -> None:
    """Follow the hints through each classic puzzle, and measure how well they explain it."""
    classic = [case for case in cases if case.is_classic and _is_unique(case)]
    groups = {
        "10×10": classic_squares(classic, 10),
        "Others up to 17×17": [case for case in classic if case.side <= 17 and not case.is_square(10)],
        "24×24": classic_squares(classic, 24),
    }
    header = [
        "Classic",
        "Puzzles",
        "Time, in solves",
        "Steps",
        "Searches",
        "Puzzles without one",
        "Arguments",
        f"Effort up to {_SMALL_EFFORT}",
        "Most effort",
        "Jumps",
        "Easy/medium/hard/extreme",
        "Rating: least / median / most",
    ]
    print_table("Hint paths", header, (_hints_row(title, group) for title, group in groups.items() if group))


def _hints_row(title: str, cases: Sequence[Case]) -> list[object]:
    paths = []
    costs = []
    for case in cases:
        paths.append(tapa_asp.hint(case.puzzle, whole_path=True))
        costs.append(in_solves(paths[-1]))
    searches = [sum(step.reason == "search" for step in path.steps) for path in paths]
    efforts = [step.effort for path in paths for step in path.steps if step.effort]
    grades = Counter(path.difficulty for path in paths)
    ratings = [path.rating or 0 for path in paths]
    return [
        title,
        len(paths),
        spread(costs),
        sum(len(path.steps) for path in paths),
        sum(searches),
        _share([count == 0 for count in searches]),
        len(efforts),
        _share([effort <= _SMALL_EFFORT for effort in efforts]),
        max(efforts, default=0),
        _share([is_jump for path in paths for is_jump in _jumps(path)]),
        "/".join(str(grades[difficulty]) for difficulty in DIFFICULTIES),
        f"{min(ratings):.1f} / {median(ratings):.1f} / {max(ratings):.1f}",
    ]


def _jumps(path: tapa_asp.Hints) -> list[bool]:
    """Tell of each shaded cell but the first whether it lies far from the one that was shaded before it."""
    shaded = [cell for step in path.steps for cell in step.shade]
    return [path.puzzle.board.distance(before, cell) > _NEAR for before, cell in pairwise(shaded)]


def _share(flags: Sequence[bool]) -> str:
    return f"{sum(flags) / len(flags):.1%}" if flags else "none"
