"""Measures the setter's tools: what they cost, and which kinds of step the hints take."""

from __future__ import annotations

from argparse import Namespace
from collections import Counter
from collections.abc import Sequence
from statistics import median

import tapa_asp
from tapa_asp.model.hints import StepKind
from tapa_asp.model.results import DIFFICULTIES

from .corpus import Case, classic_squares
from .measuring import in_solves, print_table, spread

_SEEDS = range(10)
_KINDS: tuple[StepKind, ...] = ("one clue", "rule", "clue and rules", "few clues", "case split")
_LONGEST_SIDE_FOR_HINTS = 17


def _is_unique(case: Case) -> bool:
    return tapa_asp.solve(case.puzzle).count == 1


def cost(cases: Sequence[Case], options: Namespace) -> None:
    """Time `check`, `hint --all` and `generate`, each in solves of the same puzzle."""
    header = ["Classic", "Puzzles", "`check`", "`hint --all`", f"`generate` ({len(_SEEDS)} seeds)"]
    rows = (_cost_row(cases, side) for side in (10, 24))
    print_table("The tools, in solves of the same puzzle (median)", header, rows)


def _cost_row(cases: Sequence[Case], side: int) -> list[object]:
    puzzles = [case.puzzle for case in classic_squares(cases, side) if _is_unique(case)]
    check_costs = [in_solves(tapa_asp.check(puzzle)) for puzzle in puzzles]
    hint_costs = [in_solves(tapa_asp.hint(puzzle, whole_path=True)) for puzzle in puzzles]
    generated = [tapa_asp.generate(side, side, seed=seed) for seed in _SEEDS]
    generate_costs = [in_solves(result) for result in generated]
    return [f"{side}×{side}", len(puzzles), spread(check_costs), spread(hint_costs), spread(generate_costs)]


def hints(cases: Sequence[Case], options: Namespace) -> None:
    """Follow the hints through each classic puzzle, and count their steps by kind."""
    all_paths = []
    paths_at_ten = []
    for case in cases:
        if case.is_classic and case.side <= _LONGEST_SIDE_FOR_HINTS and _is_unique(case):
            path = tapa_asp.hint(case.puzzle, whole_path=True)
            all_paths.append(path)
            if case.is_square(10):
                paths_at_ten.append(path)
    header = [
        "Classic",
        "Solved",
        "Steps",
        *_KINDS,
        "At most two clues",
        "Easy/medium/hard",
        "Rating: least / median / most",
    ]
    print_table("Hint paths", header, [_hints_row("10×10", paths_at_ten), _hints_row("up to 17×17", all_paths)])


def _hints_row(title: str, paths: Sequence[tapa_asp.Hints]) -> list[object]:
    steps = [step for path in paths for step in path.steps]
    steps_by_kind = Counter(step.kind for step in steps)
    step_counts = [steps_by_kind[kind] for kind in _KINDS]
    step_counts.append(len([step for step in steps if len(step.clues) <= 2]))
    shares = [f"{count / max(len(steps), 1):.1%}" for count in step_counts]

    # A path has a difficulty only if it solves the whole puzzle.
    solved = Counter(path.difficulty for path in paths if path.difficulty is not None)
    ratings = [path.rating or 0 for path in paths] or [0]
    return [
        title,
        f"{solved.total()} of {len(paths)}",
        len(steps),
        *shares,
        "/".join(str(solved[difficulty]) for difficulty in DIFFICULTIES),
        f"{min(ratings):.1f} / {median(ratings):.1f} / {max(ratings):.1f}",
    ]
