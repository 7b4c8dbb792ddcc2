"""Which files of asp/speed/ apply. Each is only right for the rules that it was written for."""

from __future__ import annotations

import os
import zlib
from collections.abc import Collection
from functools import lru_cache

from ..files.outline import outline
from ..files.rule_file import ASP_FOLDER, RuleFile, load_rule_file, rule_files_in
from ..files.vocabulary import ABOUT_A_CLUE, INTERNAL_FACTS
from .variant import affected_by

_FOLDER = os.path.join(ASP_FOLDER, "speed")


def proof_line(file: RuleFile) -> str:
    """A fingerprint of the rules alone, since comments and layout may change, and the file's name."""
    rules = "".join(file.code.text.split()) + "".join(include.name for include in file.code.includes)
    return f"{zlib.crc32(rules.encode()):08x} {os.path.relpath(file.path, ASP_FOLDER).replace(os.sep, '/')}"


@lru_cache(maxsize=1)
def _proved_for() -> set[str]:
    with open(os.path.join(_FOLDER, "proved-for.txt"), encoding="utf-8") as lines:
        return {line.strip() for line in lines}


def is_proved(line: str) -> bool:
    return line in _proved_for()


def is_unedited(file: RuleFile) -> bool:
    return file.shipped and is_proved(proof_line(file))


def is_citable(file: RuleFile) -> bool:
    return not outline(file).reads & {*ABOUT_A_CLUE, *INTERNAL_FACTS} and "clue" not in file.header.needs


def speed_files(helped: str, changes: Collection[str]) -> list[RuleFile]:
    files = [file for file in map(load_rule_file, rule_files_in(_FOLDER)) if helped in file.header.helps]
    return [file for file in files if affected_by(changes).isdisjoint(file.header.needs)]
