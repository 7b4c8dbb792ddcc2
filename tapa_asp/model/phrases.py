"""Helpers that put numbers, lists and foreign text into English sentences."""

import re
from collections.abc import Iterable

# These are the control characters, those that reorder text, and those that no encoding can write.
_UNSAFE = "[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]"
_MOST_DIGITS_WITHOUT_COMMAS = 6
_MOST_DIGITS_WITHOUT_ESTIMATE = 15


def readable(count: int) -> str:
    """Write a number out. A million or more has commas, and a number too long to take in is also given roughly."""
    digits = str(count)
    if len(digits) <= _MOST_DIGITS_WITHOUT_COMMAS:
        return digits
    if len(digits) <= _MOST_DIGITS_WITHOUT_ESTIMATE:
        return f"{count:,}"
    # A count may be too large for a float.
    rounded = str(round(count, 3 - len(digits)))
    return f"{count:,} (about {rounded[0]}.{rounded[1:3]}e{len(rounded) - 1})"


def plural(count: int, noun: str) -> str:
    """Return a phrase such as "1 clue" or "3 clues"."""
    ending = "" if count == 1 else "s"
    return f"{readable(count)} {noun}{ending}"


def listed(words: Iterable[str], most: int = 12, joiner: str = "and") -> str:
    """Return a phrase such as "a, b and c". If there are more than `most` words, it ends as in "and 5 more"."""
    items = list(words)
    if len(items) > most:
        shown = items[: most - 1]
        items = [*shown, f"{len(items) - len(shown)} more"]
    if len(items) <= 1:
        return "".join(items)
    *others, last = items
    return f"{', '.join(others)} {joiner} {last}"


def printable(text: str) -> str:
    """Make text from a file safe for a terminal or an XML document, by writing unsafe characters as escapes."""
    if text.replace("\n", "").isprintable():
        return text
    return re.sub(_UNSAFE, _escaped, text)


def _escaped(match: re.Match[str]) -> str:
    return ascii(match[0]).strip("'")
