"""`generate`, then `hint --all` and `check` on its puzzle, for each built-in variant from its size alone."""

from __future__ import annotations

import shutil
import tempfile
from argparse import Namespace
from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context
from pathlib import Path
from statistics import fmean, median

import tapa_asp
from tapa_asp.rules.files.catalog import BUILT_IN_FOLDER
from tapa_asp.rules.files.rule_file import rule_files_in, stem

from .corpus import Case
from .measuring import SEEDS, print_table, run_once, times, yardstick_command
from .variants import ORIGINAL_VARIANTS

_LIMIT, _PATIENCE = 10, 20
# These are measured at 17x17, Cross+A's variants at 24x24, and all others at the 12x12 of a contest.
_AT_17 = (
    "borders",
    "canal-view",
    "cipher",
    "elimination",
    "hex",
    "knapp-daneben",
    "like-loop",
    "loop",
    "make-room",
    "math",
    "odd-even",
    "patapa",
    "skyscrapers",
    "toroidal",
    "transparent",
    "twilight",
    "zero-question",
)
# Where `generate` runs out of patience, the next smaller size is measured too.
_SMALLER = {24: 17, 17: 12, 12: 10, 10: 8}
# Those of Cross+A that have speed rules of their own.
_COPIED = {"1-n": 17, "bw": 17, "dissected": 18, "equal": 17, "islands": 17, "row": 17}


def measure(cases: Sequence[Case], options: Namespace) -> None:
    built_in = [stem(path) for path in rule_files_in(BUILT_IN_FOLDER)]
    contest = [name for name in built_in if name not in (*ORIGINAL_VARIANTS, *_AT_17)]
    runs = [(name, 24, False) for name in ("classic", *sorted(ORIGINAL_VARIANTS))]
    runs += [(name, 17, False) for name in _AT_17]
    runs += [*((name, side, True) for name, side in _COPIED.items()), *((name, 12, False) for name in contest)]
    with ProcessPoolExecutor(options.jobs, get_context("spawn")) as pool:
        rows = (row for found in pool.map(_rows, *zip(*runs, strict=True)) for row in found)
        title = f"Every variant, in yardsticks: the median and the slowest of {len(SEEDS)} seeds"
        print_table(title, ["Variant", "Size", "`generate`", "`hint --all`", "`check`", "Mean clues"], rows)


def _rows(variant: str, side: int, is_copy: bool) -> list[list[str]]:
    with tempfile.TemporaryDirectory() as folder:
        command, rows = yardstick_command(folder), []
        mine = shutil.copy(Path(BUILT_IN_FOLDER, f"{variant}.lp"), Path(folder, "mine.lp")) if is_copy else None
        generate = partial(tapa_asp.generate, variants=() if mine else variant, rules=mine or ())
        while side:
            figures, clues = _measured(partial(generate, side, side), command)
            name, size = f"a copy of {variant}" if mine else variant, f"{side}×{side}"
            rows.append([name, size, *map(_text, figures), f"{fmean(clues):.0f}" if clues else ""])
            side = 0 if len(clues) == len(SEEDS) else _SMALLER.get(side, 0)
        return rows


def _measured(generate: Callable[..., tapa_asp.Result], command: Sequence[str]) -> tuple[list[list[float]], list[int]]:
    """The yardsticks of each tool, and the clues of each puzzle. A tool is given up after its first timeout."""
    made, hints, checks = figures = [list[float]() for _ in range(3)]
    clues = []
    for seed in SEEDS:
        yardstick = run_once(command).seconds
        result = generate(seed=seed, timeout=(patience := _PATIENCE * yardstick))
        made.append(result.seconds / yardstick if result.solutions else _PATIENCE)
        if not result.solutions:
            break
        clues.append(len(result.puzzle.clues))
        if max(hints, default=0) < _PATIENCE:
            hints.append(tapa_asp.hint(result.puzzle, whole_path=True, timeout=patience).seconds / yardstick)
        if max(checks, default=0) < _PATIENCE:
            checks.append(tapa_asp.check(result.puzzle, timeout=patience).seconds / yardstick)
    return figures, clues


def _text(figures: Sequence[float]) -> str:
    if not figures:
        return ""
    slowest = max(figures)
    text = f"over {_PATIENCE}" if slowest >= _PATIENCE else f"{times(median(figures))} / {times(slowest)}"
    return f"**{text}**" if slowest > _LIMIT else text
