"""Measures the largest grids, in yardsticks."""

from __future__ import annotations

import tempfile
from argparse import Namespace
from collections.abc import Callable, Sequence
from statistics import median

import tapa_asp

from .corpus import BUNDLED, Case, blank
from .measuring import SEEDS, print_table, run_once, times, yardstick_command


def measure(cases: Sequence[Case], options: Namespace) -> None:
    """Time `solve`, `check` and `generate` once for each seed, with a yardstick before each run."""
    bundled = tapa_asp.load(BUNDLED / "classic" / "76x76.tapa")
    runs: dict[str, Callable[[int], tapa_asp.Result]] = {
        "`solve`, empty 100×100": lambda _: tapa_asp.solve(blank(100)),
        "`check`, the bundled 76×76": lambda _: tapa_asp.check(bundled),
        "`generate`, classic 100×100 (limit 25)": lambda seed: tapa_asp.generate(100, 100, seed=seed),
    }
    with tempfile.TemporaryDirectory() as folder:
        yardstick = yardstick_command(folder)
        header = ["", "Median time", "Median yardsticks", f"Slowest of {len(SEEDS)}"]
        print_table("Large grids", header, (_row(title, run, yardstick) for title, run in runs.items()))


def _row(title: str, run: Callable[[int], tapa_asp.Result], yardstick: Sequence[str]) -> list[str]:
    durations = []
    yardsticks = []
    for seed in SEEDS:
        unit = run_once(yardstick).seconds
        seconds = run(seed).seconds
        durations.append(seconds)
        yardsticks.append(seconds / unit)
    return [title, f"{median(durations):.1f} s", times(median(yardsticks)), times(max(yardsticks))]
