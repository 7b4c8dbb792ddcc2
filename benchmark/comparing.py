"""Measures `compare` on the variant `row` and rewrites of it, and on two variants that choose helpers differently."""

from __future__ import annotations

import tempfile
from argparse import Namespace
from collections.abc import Sequence
from pathlib import Path
from statistics import median
from typing import NamedTuple

import tapa_asp

from .corpus import Case
from .measuring import print_table, run_once, times, yardstick_command

_REWRITES = Path(__file__).parent / "rewrites"


class _Run(NamedTuple):
    """One rewrite is compared on a square grid, and should take at most so many yardsticks."""

    rewrite: str
    side: int
    limit: int


_RUNS = (
    _Run("by-items-or-runs", side=4, limit=2),
    _Run("by-items-or-runs", side=5, limit=30),
    _Run("by-cells", side=4, limit=2),
    _Run("by-cells", side=5, limit=30),
    _Run("by-items", side=4, limit=1),
    _Run("by-items", side=5, limit=1),
    _Run("faulty-rows", side=4, limit=1),
    _Run("faulty-rows", side=5, limit=1),
    _Run("faulty-tuple", side=4, limit=1),
    _Run("faulty-tuple", side=5, limit=1),
)
_LIMIT_FOR_LOOPS = 10


def measure(cases: Sequence[Case], options: Namespace) -> None:
    """Print the verdict and the time of each comparison."""
    with tempfile.TemporaryDirectory() as folder:
        command = yardstick_command(folder)
        rows = (_row(run, run_once(command).seconds, options.repeats) for run in _RUNS)
        print_table("`compare row` with a rewrite", ["Rewrite", "Size", "Verdict", "Yardsticks", "Limit"], rows)
        loops = tapa_asp.compare("loop", "like-loop")
        row = [loops.relation, times(loops.seconds / run_once(command).seconds), _LIMIT_FOR_LOOPS]
        print_table("`compare loop like-loop`, on every size up to 5×5", ["Verdict", "Yardsticks", "Limit"], [row])


def _row(run: _Run, yardstick: float, repeats: int) -> list[object]:
    rewrite = _REWRITES / f"{run.rewrite}.lp"
    comparisons = [tapa_asp.compare("row", rewrite, size=(run.side, run.side)) for _ in range(repeats)]
    seconds = median(comparison.seconds for comparison in comparisons)
    return [run.rewrite, f"{run.side}×{run.side}", comparisons[0].relation, times(seconds / yardstick), run.limit]
