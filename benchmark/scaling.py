"""Measures the time to start, how time and memory grow with the grid, and long batches."""

from __future__ import annotations

import sys
from argparse import Namespace
from collections.abc import Sequence
from tempfile import TemporaryDirectory

import tapa_asp

from .corpus import Case, blank, classic_square
from .measuring import (
    TAPA,
    Usage,
    mebibytes,
    milliseconds,
    print_table,
    run_in_turn,
    run_once,
    saved,
    solve_in_turn,
    solve_seconds,
    times,
)

_LEAST_SIDE_OF_A_LARGE_GRID = 48


def start_up(cases: Sequence[Case], options: Namespace) -> None:
    """Compare some solves with the time that Python needs just to import clingo."""
    with TemporaryDirectory() as folder:
        import_command = [sys.executable, "-c", "import clingo"]
        solve_command = [*TAPA, "solve", saved(folder, "ten", classic_square(cases, 10).puzzle)]
        bare, whole = run_in_turn([import_command, solve_command], 20 * options.repeats)
    slowest_seconds, slowest_name = max((tapa_asp.solve(case.puzzle).seconds, case.name) for case in cases)
    figures = {
        '`python -c "import clingo"`': bare.seconds,
        "A whole `tapa solve` process, classic 10×10": whole.seconds,
        "Classic 24×24, solved and proved unique, warm": solve_seconds(classic_square(cases, 24).puzzle),
        f"The slowest of {len(cases)} puzzles ({slowest_name})": slowest_seconds,
    }
    rows = [[what, milliseconds(seconds), times(seconds / bare.seconds)] for what, seconds in figures.items()]
    print_table("Start-up", ["", "Time", "Start-ups"], rows)


def growth(cases: Sequence[Case], options: Namespace) -> None:
    """Compare large grids with a 24×24, and a long batch with a short one."""
    _print_large_grids(cases, options)
    _print_batches(classic_square(cases, 10).puzzle)


def _print_large_grids(cases: Sequence[Case], options: Namespace) -> None:
    chosen = [classic_square(cases, 24)]
    chosen += [case for case in cases if case.is_classic and case.side >= _LEAST_SIDE_OF_A_LARGE_GRID]
    least_peak = _whole_solve(blank(1)).mebibytes
    peaks = [_whole_solve(case.puzzle).mebibytes for case in chosen]
    durations = solve_in_turn([case.puzzle for case in chosen], 3 * options.repeats)
    rows = []
    for case, seconds, peak in zip(chosen, durations, peaks, strict=True):
        row = [
            case.name,
            len(case.puzzle.clues),
            milliseconds(seconds),
            times(seconds / durations[0]),
            mebibytes(peak),
            times(peak / peaks[0]),
            f"{peak - least_peak:.1f} MiB",
        ]
        rows.append(row)
    print_table("Growth", ["Puzzle", "Clues", "Time", "Growth", "Peak memory", "Growth", "Above a 1×1"], rows)


def _print_batches(puzzle: tapa_asp.Puzzle) -> None:
    rows = []
    for copies in (100, 1000):
        usage = _whole_solve(puzzle, copies)
        rows.append([copies, f"{usage.seconds:.2f} s", f"{usage.mebibytes:.1f} MiB"])
    print_table("A batch of 10×10 puzzles", ["Puzzles", "Time", "Peak memory"], rows)


def _whole_solve(puzzle: tapa_asp.Puzzle, copies: int = 1) -> Usage:
    """Run `tapa solve` on a file that has the puzzle so many times."""
    with TemporaryDirectory() as folder:
        return run_once([*TAPA, "solve", saved(folder, "puzzles", puzzle, copies)])
