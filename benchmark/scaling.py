"""Start-up, growth and long batches."""

from __future__ import annotations

import sys
from argparse import Namespace
from collections.abc import Sequence
from tempfile import TemporaryDirectory

import tapa_asp

from .corpus import Case, blank, classic_square
from .measuring import (
    TAPA,
    milliseconds,
    print_table,
    run_in_turn,
    run_once,
    saved,
    solve_in_turn,
    solve_seconds,
    times,
)


def start_up(cases: Sequence[Case], options: Namespace) -> None:
    with TemporaryDirectory() as folder:
        command = [*TAPA, "solve", saved(folder, "ten", classic_square(cases, 10).puzzle)]
        bare, whole = run_in_turn([[sys.executable, "-c", "import clingo"], command], 20 * options.repeats)
    slowest, name = max((tapa_asp.solve(case.puzzle).seconds, case.name) for case in cases)
    figures = {
        '`python -c "import clingo"`': bare.seconds,
        "A whole `tapa solve` process, classic 10×10": whole.seconds,
        "Classic 24×24, solved and proved unique, warm": solve_seconds(classic_square(cases, 24).puzzle),
        f"The slowest of {len(cases)} puzzles ({name})": slowest,
    }
    rows = ([what, milliseconds(seconds), times(seconds / bare.seconds)] for what, seconds in figures.items())
    print_table("Start-up", ["", "Time", "Start-ups"], rows)


def growth(cases: Sequence[Case], options: Namespace) -> None:
    base = classic_square(cases, 24)
    large = [base, *(case for case in cases if case.is_classic and case.side >= 48)]
    with TemporaryDirectory() as folder:
        idle = run_once([*TAPA, "solve", saved(folder, "one", blank(1))]).mebibytes
        memory = [run_once([*TAPA, "solve", saved(folder, "one", case.puzzle)]).mebibytes for case in large]
        small = classic_square(cases, 10).puzzle
        batches = {n: run_once([*TAPA, "solve", saved(folder, "many", small, n)]) for n in (100, 1000)}
    seconds = solve_in_turn([case.puzzle for case in large], 3 * options.repeats)
    rows = (
        [
            case.name,
            len(case.puzzle.clues),
            milliseconds(took),
            times(took / seconds[0]),
            f"{peak:.0f} MiB",
            times(peak / memory[0]),
            f"{peak - idle:.1f} MiB",
        ]
        for case, took, peak in zip(large, seconds, memory, strict=True)
    )
    print_table("Growth", ["Puzzle", "Clues", "Time", "Growth", "Peak memory", "Growth", "Above a 1×1"], rows)
    rows = ([size, f"{usage.seconds:.2f} s", f"{usage.mebibytes:.1f} MiB"] for size, usage in batches.items())
    print_table("A batch of 10×10 puzzles", ["Puzzles", "Time", "Peak memory"], rows)
