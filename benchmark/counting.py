"""Counting without listing, against the time that plain clingo needs to visit the walls of an empty 5×5."""

from __future__ import annotations

from argparse import Namespace
from collections.abc import Sequence
from statistics import median
from tempfile import TemporaryDirectory

import tapa_asp

from .corpus import Case, blank, thinned
from .measuring import TAPA, print_table, run_in_turn, run_once, saved, times, yardstick_command

_MOST_ERASED_PUZZLES = 20


def measure(cases: Sequence[Case], options: Namespace) -> None:
    with TemporaryDirectory() as folder:

        def count(puzzle: tapa_asp.Puzzle) -> list[str]:
            return [*TAPA, "count", saved(folder, "grid", puzzle)]

        unit, ten = run_in_turn([yardstick_command(folder), count(blank(10))], options.repeats)
        usages = {"The empty 10×10": ten} | {f"The empty {n}×{n}": run_once(count(blank(n))) for n in (12, 13)}
        if known := {case.name: run_once(count(case.puzzle)) for case in cases if case.solutions is not None}:
            slowest = max(known, key=known.__getitem__)
            usages[f"The slowest of {len(known)} records with a count ({slowest})"] = known[slowest]
        rows = ([what, f"{s:.2f} s", times(s / unit.seconds), f"{peak:.0f} MiB"] for what, (s, peak) in usages.items())
        title = f"A whole `tapa count` process; a yardstick is {unit.seconds:.2f} s"
        print_table(title, ["", "Time", "Yardsticks", "Peak memory"], rows)
    chosen = [case for case in cases if case.is_classic and case.is_square(17)][:_MOST_ERASED_PUZZLES]
    wrong = [c.name for c in cases if c.solutions is not None and tapa_asp.count(c.puzzle).count != c.solutions]
    print(f"\n{len(wrong)} counts differ from their records. {' '.join(wrong)}".rstrip())

    def row(share: float) -> list[object]:
        results = [tapa_asp.count(thinned(case, share), timeout=options.timeout) for case in chosen]
        seconds = [result.seconds / unit.seconds for result in results]
        finished = [result for result in results if result.complete]
        return [
            f"{share:.0%}",
            f"{len(finished)} of {len(results)}",
            sum(result.method == "sweep" for result in finished),
            f"{max((result.count for result in finished), default=0):.1e}",
            times(median(seconds)),
            times(max(seconds)) if len(finished) == len(results) else f"over {options.timeout:g} s",
        ]

    header = ["Clues erased", "Counted", "By sweep", "Largest count", "Median yardsticks", "Worst"]
    print_table("Classic 17×17 puzzles, warm", header, map(row, (0.1, 0.25)) if chosen else ())
