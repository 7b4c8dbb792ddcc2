"""The files of asp/speed/. Each is named after what it helps.

A file directly in that folder helps the base rules. One in the folder of a built-in variant helps that variant.
"""

import os
from enum import StrEnum

from ..files.rule_file import ASP_FOLDER, RuleFile, load_rule_file, rule_files_in

_FOLDER = os.path.join(ASP_FOLDER, "speed")


class Role(StrEnum):
    """The names that say when a program takes a speed file. A variant's file of any other name goes with its rules."""

    CLUE_CELLS = "clue-cells"
    """Any program may take it."""
    START = "start"
    """It takes the place of board/start.lp, if some clue has a number."""
    LARGE_GRIDS = "large-grids"
    GIVENS = "givens"
    GENERAL_CLUES = "general-clues"
    """It goes with clues/general.lp."""
    RUNS = "runs"
    """It goes with the definition of run/4."""
    INSTEAD = "instead"
    """It takes the place of its variant, and says the same in a smaller program."""


def speed_files(variant_name: str = "") -> list[RuleFile]:
    """Return the speed files of this built-in variant, or else those of the base rules."""
    return [load_rule_file(path) for path in rule_files_in(os.path.join(_FOLDER, variant_name))]


def is_speed_file(file: RuleFile) -> bool:
    return file.path.startswith(_FOLDER + os.sep)


def variant_helped_by(file: RuleFile) -> str | None:
    """Return the name of the variant in whose folder a speed file lies."""
    folder = os.path.dirname(file.path)
    return None if folder == _FOLDER else os.path.basename(folder)
