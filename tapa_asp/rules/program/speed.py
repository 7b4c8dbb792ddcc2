"""Which files of asp/speed/ apply. Each is only right for the rules that it was written for."""

from __future__ import annotations

import os
import zlib
from collections.abc import Collection
from functools import lru_cache

from ..files.rule_file import ASP_FOLDER, RuleFile, load_rule_file, rule_files_in
from ..files.vocabulary import INTERNAL_FACTS, READS_CLUE_TEXT

_FOLDER = os.path.join(ASP_FOLDER, "speed")


def fingerprint(file: RuleFile) -> str:
    """Of the rules alone: comments and layout may change."""
    return f"{zlib.crc32(''.join(file.code.split()).encode()):08x}"


@lru_cache(maxsize=1)
def _proved_for() -> set[str]:
    with open(os.path.join(_FOLDER, "proved-for.txt"), encoding="utf-8") as lines:
        return {line.strip() for line in lines}


def is_unedited(file: RuleFile) -> bool:
    return file.shipped and f"{fingerprint(file)} {file.name}" in _proved_for()


def is_citable(file: RuleFile) -> bool:
    return not file.reads & {*READS_CLUE_TEXT, *INTERNAL_FACTS} and "clue" not in file.header.needs


def speed_files(helped: str, changes: Collection[str]) -> list[RuleFile]:
    files = [file for file in map(load_rule_file, rule_files_in(_FOLDER)) if helped in file.header.helps]
    return [file for file in files if not any(name in changes for name in file.header.needs)]
