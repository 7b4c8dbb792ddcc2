"""The variants at 24×24, and the known hard spots."""

from __future__ import annotations

from argparse import Namespace
from collections.abc import Sequence
from dataclasses import replace

import tapa_asp

from .corpus import Case, blank, classic_square
from .measuring import milliseconds, print_table, solve_in_turn, solve_seconds, times

ORIGINAL_VARIANTS = (
    *("line", "no-squares", "equal", "bw", "islands", "pata"),
    *("balance", "row", "1-n", "dissected", "diagonal-neighbors"),
)


def large_puzzles(cases: Sequence[Case], options: Namespace) -> None:
    classic = classic_square(cases, 24).puzzle

    def row(case: Case) -> list[object]:
        unit, seconds = solve_in_turn([classic, case.puzzle], 3 * options.repeats)
        return ["+".join(case.puzzle.variants), milliseconds(seconds), times(seconds / unit)]

    rows = (row(case) for case in cases if case.puzzle.variants and case.is_square(24))
    print_table("Variants at 24×24", ["Variant", "Time", "Classic 24×24s"], rows)


def hard_spots(cases: Sequence[Case], options: Namespace) -> None:
    classic = classic_square(cases, 24).puzzle
    unit = solve_seconds(classic, 11)

    def cost(result: tapa_asp.Result) -> str:
        if result.status == "timeout":
            return f"not within {options.timeout:g} s"
        return f"{milliseconds(result.seconds)} ({times(result.seconds / unit)})"

    rows = (
        [name, *(cost(tapa_asp.solve(blank(side, name), limit=1, timeout=options.timeout)) for side in (16, 24))]
        for name in ("classic", *ORIGINAL_VARIANTS)
    )
    print_table("A first solution without clues (in brackets: classic 24×24s)", ["Variant", "16×16", "24×24"], rows)
    sparse = (replace(classic, clues=dict(list(classic.clues.items())[::step])) for step in (20, 8, 4, 2))
    checks = ([len(puzzle.clues), cost(tapa_asp.check(puzzle, timeout=options.timeout))] for puzzle in sparse)
    print_table("`check` on a classic 24×24 with few clues", ["Clues", "Time"], checks)
