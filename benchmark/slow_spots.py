"""The longest runs of the tools, in yardsticks."""

from __future__ import annotations

import tempfile
from argparse import Namespace
from collections.abc import Callable, Sequence
from functools import partial
from statistics import median

import tapa_asp

from .corpus import BUNDLED, Case, blank
from .measuring import print_table, run_once, times, yardstick_command

# A run is cut short after so many yardsticks.
_PATIENCE, _PATIENCE_IF_LARGE = 20, 60


def _text(results: Sequence[tapa_asp.Result], yardstick: float) -> str:
    if not results:
        return ""
    figure = times(median(result.seconds for result in results) / yardstick)
    return f"over {figure}" if 2 * sum(result.status == "timeout" for result in results) > len(results) else figure


def measure(cases: Sequence[Case], options: Namespace) -> None:
    with tempfile.TemporaryDirectory() as folder:
        command = yardstick_command(folder)

        def large(title: str, run: Callable[[int, float], tapa_asp.Result]) -> list[str]:
            yardstick = run_once(command).seconds
            results = [run(seed, _PATIENCE_IF_LARGE * yardstick) for seed in range(options.repeats)]
            return [title, f"{median(result.seconds for result in results):.1f} s", _text(results, yardstick)]

        def row(variant: str) -> list[str]:
            yardstick, figures = run_once(command).seconds, []
            for side in (10, 17):
                make, patience = partial(tapa_asp.generate, side, side, variants=variant), _PATIENCE * yardstick
                made = [make(seed=seed, timeout=patience) for seed in range(options.repeats)]
                paths = [tapa_asp.hint(x.puzzle, whole_path=True, timeout=patience) for x in made if x.solutions]
                figures += [_text(made, yardstick), _text(paths, yardstick) or "no puzzle"]
            return [variant, *figures]

        bundled = tapa_asp.load(BUNDLED / "classic" / "76x76.tapa")
        runs: dict[str, Callable[[int, float], tapa_asp.Result]] = {
            "`solve`, empty 100×100": lambda _, timeout: tapa_asp.solve(blank(100), timeout=timeout),
            "`check`, the bundled 76×76": lambda _, timeout: tapa_asp.check(bundled, timeout=timeout),
            "`generate`, classic 100×100": lambda seed, timeout: tapa_asp.generate(
                100, 100, seed=seed, timeout=timeout
            ),
        }
        print_table("Large grids", ["", "Time", "Yardsticks"], map(large, runs, runs.values()))
        header = ["Variant", "`generate` 10×10", "`hint --all`", "`generate` 17×17", "`hint --all`"]
        variants = sorted({"classic", *(name for x in tapa_asp.load_all(BUNDLED) if x.rows > 6 for name in x.variants)})
        print_table("Generating, and the hints for each puzzle made, in yardsticks", header, map(row, variants))
