"""Generates puzzles of each built-in variant from their size alone, and runs `hint --all` and `check` on them."""

from __future__ import annotations

import shutil
import tempfile
from argparse import Namespace
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, field
from itertools import chain
from multiprocessing import get_context
from pathlib import Path
from statistics import fmean, median
from typing import NamedTuple

import tapa_asp
from tapa_asp.rules.files.catalog import BUILT_IN_FOLDER
from tapa_asp.rules.files.rule_file import rule_files_in, stem

from .corpus import Case
from .measuring import SEEDS, print_table, run_once, times, yardstick_command
from .variants import ORIGINAL_VARIANTS

# A time of more yardsticks than this is printed in bold.
_SLOW = 10
# A tool is stopped after so many yardsticks.
_TIMEOUT = 20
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
# If `generate` runs out of time at one size, the next smaller one is measured too.
_SMALLER = {24: 17, 17: 12, 12: 10, 10: 8}
# These variants of Cross+A have speed rules of their own, so a user's copy of each is measured too, at this size.
_COPIED = {"1-n": 17, "bw": 17, "dissected": 18, "equal": 17, "islands": 17, "row": 17}


class _Subject(NamedTuple):
    """A variant, and the size at which it is measured first."""

    variant: str
    side: int
    is_copy: bool = False


@dataclass
class _Figures:
    """The yardsticks that each tool took for each seed, and the number of clues in each puzzle."""

    generate: list[float] = field(default_factory=list)
    hint: list[float] = field(default_factory=list)
    check: list[float] = field(default_factory=list)
    clues: list[int] = field(default_factory=list)


def measure(cases: Sequence[Case], options: Namespace) -> None:
    """Print a row for each variant and size."""
    with ProcessPoolExecutor(options.jobs, get_context("spawn")) as pool:
        rows = chain.from_iterable(pool.map(_rows, _subjects()))
        title = f"Every variant, in yardsticks: the median and the slowest of {len(SEEDS)} seeds"
        print_table(title, ["Variant", "Size", "`generate`", "`hint --all`", "`check`", "Mean clues"], rows)


def _subjects() -> list[_Subject]:
    built_in = [stem(path) for path in rule_files_in(BUILT_IN_FOLDER)]
    subjects = [_Subject(name, 24) for name in ("classic", *sorted(ORIGINAL_VARIANTS))]
    subjects += [_Subject(name, 17) for name in _AT_17]
    subjects += [_Subject(name, side, is_copy=True) for name, side in _COPIED.items()]
    subjects += [_Subject(name, 12) for name in built_in if name not in (*ORIGINAL_VARIANTS, *_AT_17)]
    return subjects


def _rows(subject: _Subject) -> list[list[str]]:
    """Measure one variant at smaller and smaller sizes, until every seed gives a puzzle."""
    rows = []
    with tempfile.TemporaryDirectory() as folder:
        yardstick = yardstick_command(folder)
        name = subject.variant
        variants = [subject.variant]
        rules = []
        if subject.is_copy:
            name = f"a copy of {subject.variant}"
            variants = []
            rules = [str(shutil.copy(Path(BUILT_IN_FOLDER, f"{subject.variant}.lp"), Path(folder, "mine.lp")))]
        side: int | None = subject.side
        while side is not None:
            figures = _measured(side, variants, rules, yardstick)
            costs = [_text(figures.generate), _text(figures.hint), _text(figures.check)]
            mean_clues = f"{fmean(figures.clues):.0f}" if figures.clues else ""
            rows.append([name, f"{side}×{side}", *costs, mean_clues])
            if len(figures.clues) == len(SEEDS):
                break
            side = _SMALLER.get(side)
    return rows


def _measured(side: int, variants: Sequence[str], rules: Sequence[str], yardstick: Sequence[str]) -> _Figures:
    """Run the tools for each seed. A tool that has run out of time once is not run again."""
    figures = _Figures()
    for seed in SEEDS:
        unit = run_once(yardstick).seconds
        timeout = _TIMEOUT * unit
        made = tapa_asp.generate(side, side, variants=variants, rules=rules, seed=seed, timeout=timeout)
        if not made.solutions:
            figures.generate.append(_TIMEOUT)
            break
        figures.generate.append(made.seconds / unit)
        figures.clues.append(len(made.puzzle.clues))
        if not _has_timed_out(figures.hint):
            figures.hint.append(tapa_asp.hint(made.puzzle, whole_path=True, timeout=timeout).seconds / unit)
        if not _has_timed_out(figures.check):
            figures.check.append(tapa_asp.check(made.puzzle, timeout=timeout).seconds / unit)
    return figures


def _has_timed_out(yardsticks: Sequence[float]) -> bool:
    return any(figure >= _TIMEOUT for figure in yardsticks)


def _text(yardsticks: Sequence[float]) -> str:
    """Return the median and the slowest, for a cell of the table."""
    if not yardsticks:
        return ""
    slowest = max(yardsticks)
    if _has_timed_out(yardsticks):
        return f"**over {_TIMEOUT}**"
    text = f"{times(median(yardsticks))} / {times(slowest)}"
    return f"**{text}**" if slowest > _SLOW else text
