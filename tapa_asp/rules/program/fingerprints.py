"""Whether the shipped rules stand as they were when the shortcuts were proved for them."""

import os
import re
import zlib
from contextlib import suppress
from functools import cache

from ..files.rule_file import ASP_FOLDER, shipped_path

_NO_RULE = re.compile(rb"%(?!\*).*|\s+")


def fingerprint(rules: bytes) -> str:
    """Comments and layout may change."""
    return f"{zlib.crc32(_NO_RULE.sub(b'', rules)):08x}"


@cache
def proved() -> dict[str, str]:
    """By the name of a file or a rule."""
    with open(os.path.join(ASP_FOLDER, "speed", "proved-for.txt"), encoding="utf-8") as lines:
        return {line.split()[1]: line.split()[0] for line in lines if line[0] not in "%\n"}


def is_unedited(name: str) -> bool:
    with suppress(OSError), open(shipped_path(name), "rb") as file:
        return fingerprint(file.read()) == proved().get(name)
    return False
