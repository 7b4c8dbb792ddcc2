"""Measures counting without listing. Times are given in yardsticks, which measuring.py explains."""

from __future__ import annotations

from argparse import Namespace
from collections.abc import Sequence
from statistics import median
from tempfile import TemporaryDirectory

import tapa_asp

from .corpus import Case, blank, classic_squares, thinned
from .measuring import TAPA, Usage, mebibytes, print_table, run_in_turn, run_once, saved, times, yardstick_command

_MOST_THINNED_PUZZLES = 20
_SHARES_ERASED = (0.1, 0.25)


def measure(cases: Sequence[Case], options: Namespace) -> None:
    """Count the solutions of empty grids, of the records that have a count, and of puzzles with clues erased."""
    records = [case for case in cases if case.solutions is not None]
    yardstick = _print_whole_processes(records, options)

    wrong = [case.name for case in records if tapa_asp.count(case.puzzle).count != case.solutions]
    print(f"\n{len(wrong)} counts differ from their records. {' '.join(wrong)}".rstrip())

    chosen = classic_squares(cases, 17)[:_MOST_THINNED_PUZZLES]
    shares = _SHARES_ERASED if chosen else ()
    rows = (_thinned_row(chosen, share, yardstick, options.timeout) for share in shares)
    header = ["Clues erased", "Counted", "By sweep", "Largest count", "Median yardsticks", "Worst"]
    print_table("Classic 17×17 puzzles, warm", header, rows)


def _print_whole_processes(records: Sequence[Case], options: Namespace) -> float:
    """Print the time and memory of some `tapa count` commands, and return the seconds of a yardstick."""
    usages: dict[str, Usage] = {}
    with TemporaryDirectory() as folder:

        def count_command(puzzle: tapa_asp.Puzzle) -> list[str]:
            return [*TAPA, "count", saved(folder, "grid", puzzle)]

        yardstick, empty_ten = run_in_turn([yardstick_command(folder), count_command(blank(10))], options.repeats)
        usages["The empty 10×10"] = empty_ten
        for side in (12, 13):
            usages[f"The empty {side}×{side}"] = run_once(count_command(blank(side)))
        by_record = {case.name: run_once(count_command(case.puzzle)) for case in records}
    if by_record:
        slowest = max(by_record, key=lambda name: by_record[name].seconds)
        usages[f"The slowest of {len(by_record)} records with a count ({slowest})"] = by_record[slowest]

    rows = []
    for what, usage in usages.items():
        yardsticks = times(usage.seconds / yardstick.seconds)
        rows.append([what, f"{usage.seconds:.2f} s", yardsticks, mebibytes(usage.mebibytes)])
    title = f"A whole `tapa count` process; a yardstick is {yardstick.seconds:.2f} s"
    print_table(title, ["", "Time", "Yardsticks", "Peak memory"], rows)
    return yardstick.seconds


def _thinned_row(cases: Sequence[Case], share: float, yardstick: float, timeout: float) -> list[object]:
    results = [tapa_asp.count(thinned(case, share), timeout=timeout) for case in cases]
    yardsticks = [result.seconds / yardstick for result in results]
    finished = [result for result in results if result.complete]
    swept = [result for result in finished if result.method == "sweep"]
    largest_count = max((result.count for result in finished), default=0)
    worst = times(max(yardsticks)) if len(finished) == len(results) else f"over {timeout:g} s"
    return [
        f"{share:.0%}",
        f"{len(finished)} of {len(results)}",
        len(swept),
        f"{largest_count:.1e}",
        times(median(yardsticks)),
        worst,
    ]
