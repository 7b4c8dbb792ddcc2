"""Each built-in variant at 8×8, from its size alone."""

from __future__ import annotations

import tempfile
from argparse import Namespace
from collections.abc import Sequence
from statistics import median

import tapa_asp
from tapa_asp.rules.files.catalog import BUILT_IN_FOLDER
from tapa_asp.rules.files.rule_file import rule_files_in, stem

from .corpus import Case
from .measuring import print_table, run_once, times, yardstick_command

_SIDE = 8
# The generator was tuned on low seeds.
_FIRST_SEED = 1000
_LIMITS = {"`generate`": 10, "`solve`": 0.5, "`hint --all`": 5}
_PATIENCE = 30


def measure(cases: Sequence[Case], options: Namespace) -> None:
    with tempfile.TemporaryDirectory() as folder:
        command = yardstick_command(folder)

        def row(variant: str) -> list[str]:
            yardstick = run_once(command).seconds
            patience, seeds = _PATIENCE * yardstick, range(_FIRST_SEED, _FIRST_SEED + options.repeats)
            made = [tapa_asp.generate(_SIDE, _SIDE, variants=variant, seed=seed, timeout=patience) for seed in seeds]
            puzzles = [result.puzzle for result in made if result.solutions]
            solved = [tapa_asp.solve(puzzle, timeout=patience) for puzzle in puzzles]
            paths = [tapa_asp.hint(puzzle, whole_path=True, timeout=patience) for puzzle in puzzles]
            figures = ([result.seconds / yardstick for result in results] for results in (made, solved, paths))
            return [variant, *map(_text, figures, _LIMITS.values())]

        header = ["Variant", *(f"{name} (limit {limit})" for name, limit in _LIMITS.items())]
        title = (
            f"Every variant at {_SIDE}×{_SIDE}, in yardsticks: the median and the slowest of {options.repeats} seeds"
        )
        print_table(title, header, map(row, map(stem, rule_files_in(BUILT_IN_FOLDER))))


def _text(figures: Sequence[float], limit: float) -> str:
    if not figures:
        return "no puzzle"
    text = f"{times(median(figures))} / {times(max(figures))}"
    return f"**{text}**" if max(figures) > limit else text
