"""Tells whether the shipped files still have the rules for which the shortcuts were proved.

People do edit asp/. A shortcut that rests on a file's old rules could then lose solutions.
"""

import os
import re
import zlib
from collections.abc import Sequence
from functools import cache

from .files.header import KEYS
from .files.rule_file import ASP_FOLDER, RuleFile, load_shipped, shipped_path

_VARIANTS = "variants/"
_COMMENT_OR_SPACE = re.compile(rb"%(?!\*).*|\s+")
# These header lines are only words for people, so a copy may change them.
_DESCRIBING_KEYS = ("title", "names", "about", "says", "group", "genre", "example")


def fingerprint(rules: bytes) -> str:
    """Return a checksum of the rules, in which comments and layout do not count."""
    return f"{zlib.crc32(_COMMENT_OR_SPACE.sub(b'', rules)):08x}"


def variant_fingerprint(file: RuleFile) -> str:
    """Return the fingerprint of a variant. Its parts for tools do not count, since they are no rules of the puzzle."""
    text = file.source.text
    for part in reversed(file.code.parts):
        text = text[: part.start] + text[part.end :]
    return fingerprint(text.encode(errors="replace"))


@cache
def proved() -> dict[str, str]:
    """Return the fingerprints of asp/speed/proved-for.txt, by names such as `board/square`."""
    found = {}
    with open(os.path.join(ASP_FOLDER, "speed", "proved-for.txt"), encoding="utf-8") as lines:
        for line in lines:
            if line.strip() and not line.startswith("%"):
                checksum, name = line.split()
                found[name] = checksum
    return found


def shared_file_names() -> list[str]:
    """Return the names of the files that any puzzle may need, which are all but the variants."""
    return [name for name in proved() if not name.startswith(_VARIANTS)]


def is_unedited(name: str) -> bool:
    """Tell whether one of the shared files is as it was shipped."""
    try:
        with open(shipped_path(name), "rb") as file:
            return fingerprint(file.read()) == proved().get(name)
    except OSError:
        return False


def proved_name(files: Sequence[RuleFile]) -> str | None:
    """Return the name of the built-in variant with speed rules of which these files are an unedited copy.

    The first file is the variant, and the others are those that it includes.
    """
    main, *included = files
    if not all(file.shipped for file in included):
        return None
    wanted = variant_fingerprint(main)
    for name, checksum in proved().items():
        if checksum == wanted and name.startswith(_VARIANTS):
            is_declared_alike = _declarations(main) == _declarations(load_shipped(name))
            return name.removeprefix(_VARIANTS) if is_declared_alike else None
    return None


def _declarations(file: RuleFile) -> set[str]:
    """Return the header lines that have a say in what a puzzle means."""
    found = set()
    for line in re.findall(r"(?m)^[ \t]*%@(.*)", file.source.text):
        key = line.partition(":")[0].strip().lower()
        if key in KEYS and key not in _DESCRIBING_KEYS:
            found.add(line.strip())
    return found
