"""Measures `solve`, `hint` and `generate` under an edited copy of each Cross+A variant, beside the built-in file."""

from __future__ import annotations

import re
from argparse import Namespace
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

import tapa_asp
from tapa_asp.rules.files.catalog import BUILT_IN_FOLDER
from tapa_asp.rules.files.rule_file import load_rule_file
from tapa_asp.rules.program.variant import Variant
from tapa_asp.rules.syntax.parsed_file import parse_file

from .corpus import Case
from .measuring import SEEDS, TAPA, print_table, run_once, saved, spread
from .variants import ORIGINAL_VARIANTS

_SIDE = 17
# Two congruent figures need an even number of cells.
_OTHER_SIDES = {"dissected": 18}
_HARMLESS_CONSTRAINT = ":- black(R,C), not cell(R,C)."


def measure(cases: Sequence[Case], options: Namespace) -> None:
    """Print a row for each variant."""
    title = "A whole process under an edited copy, in times of the built-in (median)"
    rows = (_row(variant, options) for variant in sorted(ORIGINAL_VARIANTS))
    print_table(title, ["Variant", "Size", "`solve`", "`hint --all`", "`generate`"], rows)


def edited_copy(variant: str) -> str:
    """Return a built-in's rules with a harmless constraint added, its helpers renamed, and its rules in reverse."""
    file = load_rule_file(str(Path(BUILT_IN_FOLDER, f"{variant}.lp")))
    parsed = parse_file(file)
    rules = "\n".join(parsed.text_of(statement) for statement in reversed(parsed.statements))
    for name, _ in Variant([file]).helpers:
        rules = re.sub(rf"\b{name}\b", f"my_{name}", rules)
    header = re.findall(r"(?m)^%@ (?!example|names).*", file.source.text)
    return "\n".join([*header, _HARMLESS_CONSTRAINT, rules, ""])


def _row(variant: str, options: Namespace) -> list[object]:
    side = _OTHER_SIDES.get(variant, _SIDE)
    by_seed = [_ratios(variant, side, seed) for seed in SEEDS[: options.repeats]]
    by_command = zip(*by_seed, strict=True)
    return [variant, f"{side}×{side}", *map(spread, by_command)]


def _ratios(variant: str, side: int, seed: int) -> list[float]:
    """Return how many times as long the copy takes to solve, to explain and to generate the puzzle of this seed."""
    puzzle = tapa_asp.generate(side, side, variants=[variant], seed=seed).puzzle
    without_variant = tapa_asp.parse("\n".join(puzzle.grid), params=puzzle.params)
    with TemporaryDirectory() as folder:
        rules = Path(folder, "mine.lp")
        rules.write_text(edited_copy(variant), encoding="utf-8")
        built_in = [saved(folder, "built-in", puzzle)]
        edited = [saved(folder, "edited", without_variant), "--rules", str(rules)]
        generate = ["generate", "--size", f"{side}x{side}", "--seed", str(seed)]
        return [
            _ratio(["solve"], built_in, edited),
            _ratio(["hint", "--all"], built_in, edited),
            _ratio(generate, ["--variant", variant], ["--rules", str(rules)]),
        ]


def _ratio(command: list[str], built_in: list[str], edited: list[str]) -> float:
    """Run a command with each of the two endings."""
    usual = run_once([*TAPA, *command, *built_in])
    return run_once([*TAPA, *command, *edited]).seconds / usual.seconds
