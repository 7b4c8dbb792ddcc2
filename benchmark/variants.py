"""Measures the variants at 24×24, and the jobs that are known to be hard."""

from __future__ import annotations

from argparse import Namespace
from collections.abc import Sequence
from dataclasses import replace

import tapa_asp

from .corpus import Case, blank, classic_square
from .measuring import milliseconds, print_table, solve_in_turn, solve_seconds, times

# These are the variants that Cross+A has.
ORIGINAL_VARIANTS = (
    "line",
    "no-squares",
    "equal",
    "bw",
    "islands",
    "pata",
    "balance",
    "row",
    "1-n",
    "dissected",
    "diagonal-neighbors",
)


def large_puzzles(cases: Sequence[Case], options: Namespace) -> None:
    """Time each 24×24 of a variant in turn with a classic one."""
    classic = classic_square(cases, 24).puzzle

    def row(puzzle: tapa_asp.Puzzle) -> list[object]:
        classic_seconds, seconds = solve_in_turn([classic, puzzle], 3 * options.repeats)
        return ["+".join(puzzle.variants), milliseconds(seconds), times(seconds / classic_seconds)]

    puzzles = [case.puzzle for case in cases if case.puzzle.variants and case.is_square(24)]
    print_table("Variants at 24×24", ["Variant", "Time", "Classic 24×24s"], map(row, puzzles))


def hard_spots(cases: Sequence[Case], options: Namespace) -> None:
    """Time jobs that have few clues or none, which leave the search little to go by."""
    classic = classic_square(cases, 24).puzzle
    classic_seconds = solve_seconds(classic, repeats=11)

    def cost(result: tapa_asp.Result) -> str:
        if result.status == "timeout":
            return f"not within {options.timeout:g} s"
        return f"{milliseconds(result.seconds)} ({times(result.seconds / classic_seconds)})"

    def first_solution_row(variant: str) -> list[object]:
        results = [tapa_asp.solve(blank(side, variant), limit=1, timeout=options.timeout) for side in (16, 24)]
        return [variant, *map(cost, results)]

    def check_row(keep_every: int) -> list[object]:
        clues = list(classic.clues.items())[::keep_every]
        report = tapa_asp.check(replace(classic, clues=dict(clues)), timeout=options.timeout)
        return [len(clues), cost(report)]

    title = "A first solution without clues (in brackets: classic 24×24s)"
    print_table(title, ["Variant", "16×16", "24×24"], map(first_solution_row, ("classic", *ORIGINAL_VARIANTS)))
    print_table("`check` on a classic 24×24 with few clues", ["Clues", "Time"], map(check_row, (20, 8, 4, 2)))
