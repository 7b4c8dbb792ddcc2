"""How a clue is spelt. What it means is up to the rule files."""

from __future__ import annotations

import re
from typing import NamedTuple

from .errors import quoted

_STANDARD_ITEMS = "12345678?"
_SEPARATED = re.compile(r"[^\s,/-](?:(?:\s*[,/-]\s*|\s+)[^\s,/-])+")
_SEPARATOR = re.compile(r"[\s,/-]")
_LONGEST_SPELLING = 60


def normalise(items: str) -> str:
    """Digits ascending, then other symbols, then `?`."""
    return "".join(sorted(items, key=lambda item: (item == "?", not item.isdigit(), item)))


class Alphabet(NamedTuple):
    """The clues that may be written: the standard ones, and what the active rule files declare."""

    symbols: str = ""
    most_items: int = 4

    def read(self, text: str) -> str | None:
        """The clue in its normal spelling, or None if the text is no clue."""
        if len(text) > _LONGEST_SPELLING:
            return None
        if text.startswith("(") and text.endswith(")"):
            text = text[1:-1].strip()
        if text == "0":
            return text
        if _SEPARATED.fullmatch(text):
            text = _SEPARATOR.sub("", text)
        known = _STANDARD_ITEMS + self.symbols
        items = [item if item in known else item.swapcase() for item in text]
        if 0 < len(items) <= self.most_items and all(len(item) == 1 and item in known for item in items):
            return normalise("".join(items))
        return None

    def complaint(self, text: str) -> str:
        extra = f" or one of {self.symbols}" if self.symbols else ""
        return (
            f"{quoted(text)} is not a clue. Expected a number from 0 to 8, "
            f"or up to {self.most_items} items that are each 1 to 8 or ?{extra}."
        )
