"""How a clue is spelt, and which runs a ring of 8 can have. What a clue means is up to the rule files."""

import re
from collections.abc import Sequence
from functools import cache
from itertools import chain, product
from typing import NamedTuple

from .errors import InputError
from .forms import Form, Part, as_number, parts_of
from .messages import Place, quoted
from .words import listed

_STANDARD_ITEMS = "12345678?"
_SEPARATED = re.compile(r"[^\s,/-](?:(?:\s*[,/-]\s*|\s+)[^\s,/-])+")
_SEPARATOR = re.compile(r"[\s,/-]")
_SIGN_AND_NUMBER = re.compile(r"([^0-9]?) ?([0-9]{1,4})")
_LONGEST_SPELLING = 60
BETWEEN_LISTS = "|"


def normalise(items: str) -> str:
    """Digits ascending, then other symbols, then `?`."""
    return "".join(sorted(items, key=lambda item: (item == "?", not item.isdigit(), item)))


class Alphabet(NamedTuple):
    """The clues that may be written: the standard ones, and what the active rule files declare."""

    symbols: str = ""
    most_items: int = 4
    signs: tuple[tuple[str, str], ...] = ()
    """If there are any, a clue is one whole number. Each sign that may stand before it, with its usual form."""
    form: Form | None = None
    """If there is one, each item has it, and commas stand between the items of a list."""
    has_two_lists: bool = False

    @property
    def is_terse(self) -> bool:
        """Whether each character of a clue is one item."""
        return not (self.signs or self.form or self.has_two_lists)

    def read(self, text: str) -> str | None:
        """The clue in its normal spelling, or None if the text is no clue."""
        if len(text) > _LONGEST_SPELLING:
            return None
        if text.startswith("(") and text.endswith(")"):
            text = text[1:-1].strip()
        if not self.has_two_lists:
            return self._read_list(text)
        lists = [self._read_list(half.strip()) or "" for half in text.split(BETWEEN_LISTS)]
        return BETWEEN_LISTS.join(lists) if len(lists) == 2 and all(lists) else None

    def _read_list(self, text: str) -> str | None:
        if self.form:
            return self._read_formed(text, self.form)
        return self._read_number(text) if self.signs else self._read_items(text)

    def _read_formed(self, text: str, form: Form) -> str | None:
        if text == "0" and form.is_list:
            return text
        words = re.split(r"\s*,\s*|\s+", text)
        items = [form.read(word) or (word if len(word) == 1 and word in self.symbols else "") for word in words]
        if not all(items) or (len(items) > 1 and not form.is_list) or (form.is_list and "0" in items):
            return None
        return ",".join(sorted(items, key=_item_order))

    def spelt(self, *lists: Sequence[Part]) -> str | None:
        """The clue that has just these items in each list, if there is one. No item at all is 0."""
        wanted = [sorted(map(str, items or [0])) for items in lists]
        clue = self.read(BETWEEN_LISTS.join(("," if self.form else "").join(items) for items in wanted))
        return clue if clue and [sorted(map(str, items)) for items in self.lists(clue)] == wanted else None

    def _read_number(self, text: str) -> str | None:
        match, signs = _SIGN_AND_NUMBER.fullmatch(text), dict(self.signs)
        if match and match[1] in signs:
            return f"{signs[match[1]]}{int(match[2])}"
        return text if len(text) == 1 and text in f"?{self.symbols}" else None

    def _read_items(self, text: str) -> str | None:
        if text == "0":
            return text
        if _SEPARATED.fullmatch(text):
            text = _SEPARATOR.sub("", text)
        known = _STANDARD_ITEMS + self.symbols
        items = [item if item in known else item.swapcase() for item in text]
        if 0 < len(items) <= self.most_items and all(len(item) == 1 and item in known for item in items):
            return normalise("".join(items))
        return None

    def items(self, clue: str) -> list[Part]:
        """Of a clue in its normal spelling, or of its first list."""
        return self.lists(clue)[0]

    def lists(self, clue: str) -> list[list[Part]]:
        texts = clue.split(BETWEEN_LISTS) if self.has_two_lists else [clue]
        return [parts_of(x) if self.signs else list(map(as_number, x.split(",") if self.form else x)) for x in texts]

    @property
    def classic_texts(self) -> set[str]:
        """The classic clues without a `?` that it can spell."""
        if self.form:
            return {text for ring in ring_patterns() if (text := self.spelt(ring_runs(ring)))}
        return {text for ring in ring_patterns() if self.read(text := classic_text(ring_runs(ring))) == text}

    @property
    def vague_texts(self) -> set[str]:
        """Those with a `?` for some of their numbers."""
        choices = (product(*((str(run), "?") for run in ring_runs(ring))) for ring in ring_patterns())
        return {text for items in set(chain(*choices)) if "?" in items and (text := self.spelt(items))}

    def checked(self, text: str, place: Place) -> str:
        if (clue := self.read(text)) is None:
            raise InputError(self.complaint(text), place)
        return clue

    def complaint(self, text: str) -> str:
        extra = f" or one of {self.symbols}" if self.symbols else ""
        if self.has_two_lists:
            each = self._replace(has_two_lists=False).complaint(text).partition(" Expected ")[2]
            return f"{quoted(text)} is not a clue. Expected two lists with {BETWEEN_LISTS} between them. Each is {each}"
        if self.form:
            lead = "0, or items with commas between them. An item is " * self.form.is_list
            return f"{quoted(text)} is not a clue. Expected {lead}{self.form}{extra}."
        if self.signs:
            forms = listed((f"{sign}6" for sign, _ in self.signs), joiner="or")
            return f"{quoted(text)} is not a clue. Expected a whole number up to 9999, written as {forms}, or ?{extra}."
        return (
            f"{quoted(text)} is not a clue. Expected a number from 0 to 8, "
            f"or up to {self.most_items} items that are each 1 to 8 or ?{extra}."
        )


def _item_order(item: str) -> tuple[bool, list[tuple[bool, Part]]]:
    return item == "?", [(isinstance(part, str), part) for part in parts_of(item)]


def ring_runs(pattern: Sequence[int]) -> list[int]:
    """The lengths of the runs of ones in a ring, ascending."""
    text = "".join(map(str, pattern))
    gap = max(text.find("0"), 0)
    return sorted(len(run) for run in (text[gap:] + text[:gap]).split("0") if run)


@cache
def ring_patterns() -> list[tuple[int, ...]]:
    """The 36 ring patterns that differ by more than a turn."""
    least = {min([(bits * 257 >> turn) & 255 for turn in range(8)]) for bits in (0, *range(1, 128, 2), 255)}
    return [tuple(map(int, f"{bits:08b}")) for bits in sorted(least)]


def classic_text(runs: Sequence[int]) -> str:
    return "".join(map(str, runs)) or "0"
