"""The largest grids, in yardsticks."""

from __future__ import annotations

import tempfile
from argparse import Namespace
from collections.abc import Callable, Sequence
from statistics import median

import tapa_asp

from .corpus import BUNDLED, Case, blank
from .measuring import SEEDS, print_table, run_once, times, yardstick_command


def measure(cases: Sequence[Case], options: Namespace) -> None:
    bundled = tapa_asp.load(BUNDLED / "classic" / "76x76.tapa")
    runs: dict[str, Callable[[int], tapa_asp.Result]] = {
        "`solve`, empty 100×100": lambda _: tapa_asp.solve(blank(100)),
        "`check`, the bundled 76×76": lambda _: tapa_asp.check(bundled),
        "`generate`, classic 100×100 (limit 25)": lambda seed: tapa_asp.generate(100, 100, seed=seed),
    }
    with tempfile.TemporaryDirectory() as folder:
        command = yardstick_command(folder)

        def row(title: str) -> list[str]:
            pairs = [(run_once(command).seconds, runs[title](seed).seconds) for seed in SEEDS]
            figures = [seconds / yardstick for yardstick, seconds in pairs]
            return [title, f"{median(x for _, x in pairs):.1f} s", times(median(figures)), times(max(figures))]

        header = ["", "Median time", "Median yardsticks", f"Slowest of {len(SEEDS)}"]
        print_table("Large grids", header, map(row, runs))
