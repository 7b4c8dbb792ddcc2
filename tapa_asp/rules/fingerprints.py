"""Tells whether the shipped files still have the rules for which the shortcuts were proved.

People do edit asp/. A shortcut that rests on a file's old rules could then lose solutions.
"""

import os
import re
import zlib
from functools import cache

from .files.rule_file import ASP_FOLDER, RuleFile, load_shipped, shipped_path

_VARIANTS = "variants/"
_COMMENT = re.compile(rb"%(?!\*).*")


def fingerprint(rules: bytes) -> str:
    """Return a checksum of the rules, in which comments and layout do not count."""
    words = _COMMENT.sub(b"", rules).split()
    return f"{zlib.crc32(b''.join(words)):08x}"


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


def built_ins_with_speed_rules() -> list[RuleFile]:
    """Return the built-in variants that have speed rules, and still have the rules for which those were proved."""
    found = []
    for name in proved():
        if name.startswith(_VARIANTS) and os.path.isfile(shipped_path(name)):
            file = load_shipped(name)
            if has_proved_rules(file):
                found.append(file)
    return found


def has_proved_rules(built_in: RuleFile) -> bool:
    """Tell whether a built-in variant has speed rules, and is as it was shipped."""
    checksum = proved().get(_VARIANTS + built_in.name)
    return checksum is not None and checksum == variant_fingerprint(built_in)
