"""`compare`: the variant `row` against rewrites of it."""

from __future__ import annotations

import tempfile
from argparse import Namespace
from collections.abc import Sequence
from pathlib import Path
from statistics import median

import tapa_asp

from .corpus import Case
from .measuring import print_table, run_once, times, yardstick_command

_REWRITES = Path(__file__).parent / "rewrites"
# Each with its size, and its limit in yardsticks.
_RUNS = (
    *((name, side, limit) for name in ("by-items", "by-cells") for side, limit in ((4, 2), (5, 30))),
    *((name, side, 1) for name in ("faulty-rows", "faulty-tuple") for side in (4, 5)),
)


def measure(cases: Sequence[Case], options: Namespace) -> None:
    with tempfile.TemporaryDirectory() as folder:
        command = yardstick_command(folder)

        def row(name: str, side: int, limit: int) -> list[object]:
            yardstick, rewrite = run_once(command).seconds, _REWRITES / f"{name}.lp"
            found = [tapa_asp.compare("row", rewrite, size=(side, side)) for _ in range(options.repeats)]
            return [
                name,
                f"{side}×{side}",
                found[0].relation,
                times(median(x.seconds for x in found) / yardstick),
                limit,
            ]

        header = ["Rewrite", "Size", "Verdict", "Yardsticks", "Limit"]
        print_table("`compare row` with a rewrite", header, (row(*run) for run in _RUNS))
