"""Lists, samples and the questions about all solutions, each as a whole process."""

from __future__ import annotations

import shlex
from argparse import Namespace
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from .corpus import Case
from .measuring import TAPA, print_table, run_in_turn, times, yardstick_command

_NO_SWEEP = f"--rules {shlex.quote(str(Path(__file__).with_name('no-sweep.lp')))}"
_LINES = "--format lines | wc -l"
# Each with its limit in yardsticks, if it has one.
_WORK = {
    "All 84,900,754 walls of an empty 6×6, through a pipe": (f"solve --size 6x6 --all {_LINES}", 10),
    "The first wall of an empty 10×10, into `head`": ("solve --size 10x10 --all --format lines | head -1", None),
    "A million fair samples of an empty 10×10": (f"solve --size 10x10 --sample 1000000 {_LINES}", 10),
    "The 3,651,436 classes of `no-squares` on an empty 6×6, counted": (
        "count --size 6x6 --variant no-squares --up-to-symmetry",
        2,
    ),
    "The same, listed": (f"solve --size 6x6 --variant no-squares --up-to-symmetry --all {_LINES}", None),
    "`count --by black/2`, empty 8×8": ("count --size 8x8 --by black/2", 5),
    "`count --most black/2`, empty 10×10": ("count --size 10x10 --most black/2", None),
    "`count`, empty 8×8, `like-loop`": ("count --size 8x8 --variant like-loop", 10),
    "`count`, empty 8×8, `bw`": ("count --size 8x8 --variant bw", 10),
    "`generate --fewest-clues`, 5×5, proved": ("generate --size 5x5 --fewest-clues --seed 1000", 10),
    "By search: the yardstick's own walls, listed": (f"solve --size 5x5 --all {_NO_SWEEP} {_LINES}", 2),
    "By search: the 3,903,561 walls of an empty 5×6, listed": (f"solve --size 5x6 --all {_NO_SWEEP} {_LINES}", None),
    "The same with `--jobs 2`": (f"solve --size 5x6 --all --jobs 2 {_NO_SWEEP} {_LINES}", None),
}


def measure(cases: Sequence[Case], options: Namespace) -> None:
    with TemporaryDirectory() as folder:
        yardstick = yardstick_command(folder)

        def row(what: str) -> list[str]:
            arguments, limit = _WORK[what]
            command = ["/bin/sh", "-c", f"{shlex.join(TAPA)} {arguments}"]
            unit, usage = run_in_turn([yardstick, command], options.repeats)
            figures = f"{usage.seconds:.2f} s", times(usage.seconds / unit.seconds), str(limit or "")
            return [what, *figures, f"{usage.mebibytes:.0f} MiB"]

        print_table("All solutions", ["Work", "Time", "Yardsticks", "Limit", "Peak memory"], map(row, _WORK))
