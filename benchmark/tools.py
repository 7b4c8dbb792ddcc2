"""The setter's tools: their cost, and the kinds of step that hints take."""

from __future__ import annotations

from argparse import Namespace
from collections import Counter
from collections.abc import Sequence
from statistics import median

import tapa_asp
from tapa_asp.model.reports import StepKind

from .corpus import Case
from .measuring import print_table, solve_seconds, spread

_SEEDS = range(10)
_KINDS: tuple[StepKind, ...] = ("one clue", "rule", "clue and rules", "few clues", "case split")


def _unique_classic(cases: Sequence[Case]) -> list[Case]:
    return [case for case in cases if case.is_classic and case.side <= 24 and tapa_asp.solve(case.puzzle).count == 1]


def cost(cases: Sequence[Case], options: Namespace) -> None:
    def row(side: int) -> list[object]:
        puzzles = [case.puzzle for case in _unique_classic(cases) if case.is_square(side)]
        checks = [tapa_asp.check(puzzle).seconds / solve_seconds(puzzle) for puzzle in puzzles]
        paths = [tapa_asp.hint(puzzle, whole_path=True).seconds / solve_seconds(puzzle) for puzzle in puzzles]
        made = [tapa_asp.generate(side, side, seed=seed) for seed in _SEEDS]
        makings = [result.seconds / solve_seconds(result.puzzle) for result in made]
        return [f"{side}×{side}", len(puzzles), spread(checks), spread(paths), spread(makings)]

    header = ["Classic", "Puzzles", "`check`", "`hint --all`", f"`generate` ({len(_SEEDS)} seeds)"]
    print_table("The tools, in solves of the same puzzle (median)", header, map(row, (10, 24)))


def hints(cases: Sequence[Case], options: Namespace) -> None:
    paths = {
        case.name: (case, tapa_asp.hint(case.puzzle, whole_path=True))
        for case in _unique_classic(cases)
        if case.side <= 17
    }

    def row(title: str, found: list[tapa_asp.Hints]) -> list[object]:
        steps = [step for path in found for step in path.steps]
        kinds, grades = Counter(step.kind for step in steps), Counter(path.difficulty for path in found)
        shares = [kinds[kind] for kind in _KINDS] + [sum(len(step.clues) <= 2 for step in steps)]
        solved = sum(path.difficulty is not None for path in found)
        ratings = sorted(path.rating or 0 for path in found) or [0]
        graded = "/".join(str(grades[grade]) for grade in ("easy", "medium", "hard"))
        return [
            title,
            f"{solved} of {len(found)}",
            len(steps),
            *(f"{share / max(len(steps), 1):.1%}" for share in shares),
            graded,
            " / ".join(f"{x:.1f}" for x in (ratings[0], median(ratings), ratings[-1])),
        ]

    rows = [
        row("10×10", [path for case, path in paths.values() if case.is_square(10)]),
        row("up to 17×17", [path for _, path in paths.values()]),
    ]
    header = [
        "Classic",
        "Solved",
        "Steps",
        *_KINDS,
        "At most two clues",
        "Easy/medium/hard",
        "Rating: least / median / most",
    ]
    print_table("Hint paths", header, rows)
