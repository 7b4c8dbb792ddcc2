"""Measures `solve` under an edited copy of each of Cross+A's variants, beside the built-in file."""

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
from .measuring import SEEDS, TAPA, Usage, print_table, run_in_turn, saved, spread
from .variants import ORIGINAL_VARIANTS

_SIDE = 17
# Two congruent figures need an even number of cells.
_OTHER_SIDES = {"dissected": 18}
_HARMLESS_CONSTRAINT = ":- black(R,C), not cell(R,C)."


def measure(cases: Sequence[Case], options: Namespace) -> None:
    """Print a row for each variant."""
    title = "A whole `tapa solve` process under an edited copy, in times of the built-in"
    rows = (_row(variant, options.repeats) for variant in sorted(ORIGINAL_VARIANTS))
    print_table(title, ["Variant", "Size", "Median"], rows)


def edited_copy(variant: str) -> str:
    """Return a built-in's rules with a harmless constraint added, its helpers renamed, and its rules in reverse."""
    file = load_rule_file(str(Path(BUILT_IN_FOLDER, f"{variant}.lp")))
    parsed = parse_file(file)
    rules = "\n".join(parsed.text_of(statement) for statement in reversed(parsed.statements))
    for name, _ in Variant([file]).helpers:
        rules = re.sub(rf"\b{name}\b", f"my_{name}", rules)
    header = re.findall(r"(?m)^%@ (?!example|names).*", file.source.text)
    return "\n".join([*header, _HARMLESS_CONSTRAINT, rules, ""])


def _row(variant: str, repeats: int) -> list[object]:
    side = _OTHER_SIDES.get(variant, _SIDE)
    ratios = []
    for seed in SEEDS[:repeats]:
        puzzle = tapa_asp.generate(side, side, variants=[variant], seed=seed).puzzle
        built_in, edited = _usages(puzzle, variant, repeats)
        ratios.append(edited.seconds / built_in.seconds)
    return [variant, f"{side}×{side}", spread(ratios)]


def _usages(puzzle: tapa_asp.Puzzle, variant: str, repeats: int) -> list[Usage]:
    with TemporaryDirectory() as folder:
        rules = Path(folder, "mine.lp")
        rules.write_text(edited_copy(variant), encoding="utf-8")
        without_variant = tapa_asp.parse("\n".join(puzzle.grid), params=puzzle.params)
        built_in = [*TAPA, "solve", saved(folder, "built-in", puzzle)]
        edited = [*TAPA, "solve", saved(folder, "edited", without_variant), "--rules", str(rules)]
        return run_in_turn([built_in, edited], repeats)
