"""Whether the shipped rules stand as they were when the shortcuts were proved for them."""

import os
import re
import zlib
from collections.abc import Sequence
from contextlib import suppress
from functools import cache

from ..files.header import KEYS
from ..files.rule_file import ASP_FOLDER, RuleFile, load_shipped, shipped_path

_NO_RULE = re.compile(rb"%(?!\*).*|\s+")
_ONLY_WORDS = ("title", "names", "about", "says", "group", "genre", "example")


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


def proved_name(files: Sequence[RuleFile]) -> str | None:
    """Of the built-in variant that a rule file is, or is an unedited copy of. It comes with what it includes."""
    main, wanted = files[0], fingerprint(files[0].source.text.encode(errors="replace"))
    name = next((x for x, found in proved().items() if found == wanted and x.startswith("variants/")), None)
    is_alike = name and all(file.shipped for file in files[1:]) and _declared(main) == _declared(load_shipped(name))
    return name.removeprefix("variants/") if name and is_alike else None


def _declared(file: RuleFile) -> set[str]:
    """The header lines that are more than words for people."""
    lines = (line.strip() for line in re.findall(r"(?m)^[ \t]*%@(.*)", file.source.text))
    return {line for line in lines if line.partition(":")[0].strip().lower() in set(KEYS).difference(_ONLY_WORDS)}
