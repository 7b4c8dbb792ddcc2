"""Measures lists, samples and the other questions about all solutions, each as a whole process."""

from __future__ import annotations

import shlex
from argparse import Namespace
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from .corpus import Case
from .measuring import TAPA, mebibytes, print_table, run_in_turn, times, yardstick_command

_NO_SWEEP = f"--rules {shlex.quote(str(Path(__file__).with_name('no-sweep.lp')))}"
_LINES = "--format lines | wc -l"


class _Work(NamedTuple):
    """One row of the table."""

    title: str
    arguments: str
    """What follows `tapa` on the command line of a shell."""
    limit: int | None = None
    """The number of yardsticks that it should stay within."""


_WORK = (
    _Work("All 84,900,754 walls of an empty 6×6, through a pipe", f"solve --size 6x6 --all {_LINES}", limit=10),
    _Work("The first wall of an empty 10×10, into `head`", "solve --size 10x10 --all --format lines | head -1"),
    _Work("A million fair samples of an empty 10×10", f"solve --size 10x10 --sample 1000000 {_LINES}", limit=10),
    _Work(
        "The 3,651,436 classes of `no-squares` on an empty 6×6, counted",
        "count --size 6x6 --variant no-squares --up-to-symmetry",
        limit=2,
    ),
    _Work("The same, listed", f"solve --size 6x6 --variant no-squares --up-to-symmetry --all {_LINES}"),
    _Work("`count --by black/2`, empty 8×8", "count --size 8x8 --by black/2", limit=5),
    _Work("`count --most black/2`, empty 10×10", "count --size 10x10 --most black/2"),
    _Work("`count`, empty 8×8, `like-loop`", "count --size 8x8 --variant like-loop", limit=10),
    _Work("`count`, empty 8×8, `bw`", "count --size 8x8 --variant bw", limit=10),
    _Work("`count`, empty 7×7, `1-n`", "count --size 7x7 --variant 1-n", limit=5),
    _Work("`count`, empty 7×7, `toroidal`", "count --size 7x7 --variant toroidal", limit=5),
    _Work("`count`, empty 6×6, `trimino`", "count --size 6x6 --variant trimino", limit=5),
    _Work("`generate --fewest-clues`, 5×5, proved", "generate --size 5x5 --fewest-clues --seed 1000", limit=10),
    _Work("By search: the yardstick's own walls, listed", f"solve --size 5x5 --all {_NO_SWEEP} {_LINES}", limit=2),
    _Work("By search: the 3,903,561 walls of an empty 5×6, listed", f"solve --size 5x6 --all {_NO_SWEEP} {_LINES}"),
    _Work("The same with `--jobs 2`", f"solve --size 5x6 --all --jobs 2 {_NO_SWEEP} {_LINES}"),
)


def measure(cases: Sequence[Case], options: Namespace) -> None:
    """Time each command in turn with the yardstick."""
    with TemporaryDirectory() as folder:
        yardstick = yardstick_command(folder)
        rows = (_row(work, yardstick, options.repeats) for work in _WORK)
        print_table("All solutions", ["Work", "Time", "Yardsticks", "Limit", "Peak memory"], rows)


def _row(work: _Work, yardstick: Sequence[str], repeats: int) -> list[object]:
    command = ["/bin/sh", "-c", f"{shlex.join(TAPA)} {work.arguments}"]
    unit, usage = run_in_turn([yardstick, command], repeats)
    return [
        work.title,
        f"{usage.seconds:.2f} s",
        times(usage.seconds / unit.seconds),
        work.limit or "",
        mebibytes(usage.mebibytes),
    ]
