"""Small helpers for sentences."""

import re
from collections.abc import Iterable

# Control characters, and those that reorder text or that no encoding can write.
_UNSAFE = "[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]"


def readable(count: int) -> str:
    """A million or more has commas, and a number too long to take in is given roughly too."""
    digits = str(count)
    rough = f" (about {digits[0]}.{digits[1:3]}e{len(digits) - 1})" if len(digits) > 15 else ""
    return f"{count:,}{rough}" if len(digits) > 6 else digits


def plural(count: int, noun: str) -> str:
    return f"{readable(count)} {noun}{'' if count == 1 else 's'}"


def listed(words: Iterable[str], most: int = 12, joiner: str = "and") -> str:
    items = list(words)
    if len(items) > most:
        items[most - 1 :] = [f"{len(items) - most + 1} more"]
    return f"{', '.join(items[:-1])} {joiner} {items[-1]}" if len(items) > 1 else "".join(items)


def printable(text: str) -> str:
    """Text from a file, made safe for a terminal or an XML document."""
    if text.replace("\n", "").isprintable():
        return text
    return re.sub(_UNSAFE, lambda match: ascii(match[0])[1:-1], text)
