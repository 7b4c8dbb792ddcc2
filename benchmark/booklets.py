"""Measures a booklet that has every variant, and so needs the rules, an example and the drawings of each."""

from __future__ import annotations

from argparse import Namespace
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from .corpus import Case
from .measuring import TAPA, mebibytes, print_table, run_in_turn, times, yardstick_command

_PUZZLES = Path(__file__).parent.parent / "puzzles"
_MOST_YARDSTICKS = 10


def measure(cases: Sequence[Case], options: Namespace) -> None:
    """Time a whole `tapa book` process in turn with the yardstick."""
    sources = [str(path) for path in sorted(_PUZZLES.glob("*/6x6.tapa"))]
    with TemporaryDirectory() as folder:
        command = [*TAPA, "book", *sources, "-o", str(Path(folder, "book.pdf"))]
        unit, usage = run_in_turn([yardstick_command(folder), command], options.repeats)
    row = [
        f"`book` of the {len(sources)} bundled 6×6 puzzles",
        f"{usage.seconds:.2f} s",
        times(usage.seconds / unit.seconds),
        _MOST_YARDSTICKS,
        mebibytes(usage.mebibytes),
    ]
    print_table("A booklet", ["Work", "Time", "Yardsticks", "Limit", "Peak memory"], [row])
