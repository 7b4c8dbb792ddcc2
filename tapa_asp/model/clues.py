"""How a clue is spelt, and which runs a ring of 8 cells can have. The rule files decide what a clue means."""

import re
from collections.abc import Sequence
from functools import cache
from itertools import product
from typing import NamedTuple

from .errors import InputError
from .forms import Form, TokenPart, as_number, parts_of
from .messages import Place, quoted
from .phrases import listed

BETWEEN_LISTS = "|"
# A ring of 8 cells has room for four runs.
USUAL_MOST_ITEMS = 4

_STANDARD_ITEMS = "12345678?"
# This matches single characters with separators between them, as in "1, 2" and "1-1-3".
_SEPARATED_ITEMS = re.compile(r"[^\s,/-](?:(?:\s*[,/-]\s*|\s+)[^\s,/-])+")
_SEPARATOR = re.compile(r"[\s,/-]")
_SIGN_AND_NUMBER = re.compile(r"(?P<sign>[^0-9]?) ?(?P<number>[0-9]{1,4})")
_LONGEST_SPELLING = 60


def normalise(items: str) -> str:
    """Sort the items of a clue: the digits ascending, then other symbols, then `?`."""
    return "".join(sorted(items, key=lambda item: (item == "?", not item.isdigit(), item)))


class Alphabet(NamedTuple):
    """The clues that may be written, as the active rule files declare them.

    A clue is a list of items, or two such lists. A list is written in one of three ways:

    - With a `form`, each item has that form, and commas stand between the items, as in `2,10`.
    - With `signs`, it is one whole number that may have a sign before it, as in `*12`.
    - Otherwise each character is an item, as in `113`.
    """

    symbols: str = ""
    """The characters that may be items besides the usual ones."""
    most_items: int = USUAL_MOST_ITEMS
    signs: tuple[tuple[str, str], ...] = ()
    """Each sign that may be typed before the number, with the sign that it is stored as."""
    form: Form | None = None
    has_two_lists: bool = False

    @property
    def is_terse(self) -> bool:
        """Whether each character of a clue is one item."""
        return not (self.signs or self.form or self.has_two_lists)

    def read(self, text: str) -> str | None:
        """Return the clue in its normal spelling, or None if the text is not a clue."""
        if len(text) > _LONGEST_SPELLING:
            return None
        if text.startswith("(") and text.endswith(")"):
            text = text[1:-1].strip()
        if self.has_two_lists:
            return self._read_two_lists(text)
        return self._read_list(text)

    def checked(self, text: str, place: Place) -> str:
        """Return the clue in its normal spelling, or raise an InputError if the text is not a clue."""
        clue = self.read(text)
        if clue is None:
            raise InputError(self.complaint(text), place)
        return clue

    def _read_two_lists(self, text: str) -> str | None:
        halves = text.split(BETWEEN_LISTS)
        if len(halves) != 2:
            return None
        first = self._read_list(halves[0].strip())
        second = self._read_list(halves[1].strip())
        if not (first and second):
            return None
        return first + BETWEEN_LISTS + second

    def _read_list(self, text: str) -> str | None:
        if self.form:
            return self._read_declared_items(text, self.form)
        if self.signs:
            return self._read_signed_number(text)
        return self._read_characters(text)

    def _read_declared_items(self, text: str, form: Form) -> str | None:
        if text == "0" and form.is_list:
            return text
        items = []
        for word in re.split(r"\s*,\s*|\s+", text):
            item = form.read(word)
            if item:
                items.append(item)
            elif self._is_symbol(word):
                items.append(word)
            else:
                return None
        if form.is_list and "0" in items:
            # The clue 0 is the empty list, so 0 cannot be an item of one.
            return None
        if not form.is_list and len(items) > 1:
            return None
        return ",".join(sorted(items, key=_item_order))

    def _read_signed_number(self, text: str) -> str | None:
        stored_signs = dict(self.signs)
        match = _SIGN_AND_NUMBER.fullmatch(text)
        if match and match["sign"] in stored_signs:
            return stored_signs[match["sign"]] + str(int(match["number"]))
        if text == "?" or self._is_symbol(text):
            return text
        return None

    def _read_characters(self, text: str) -> str | None:
        if text == "0":
            return text
        if _SEPARATED_ITEMS.fullmatch(text):
            text = _SEPARATOR.sub("", text)
        if not 1 <= len(text) <= self.most_items:
            return None
        known = _STANDARD_ITEMS + self.symbols
        items = ""
        for character in text:
            item = character if character in known else character.swapcase()
            # In the other case, a letter such as ß is two characters.
            if len(item) != 1 or item not in known:
                return None
            items += item
        return normalise(items)

    def _is_symbol(self, text: str) -> bool:
        return len(text) == 1 and text in self.symbols

    def items(self, clue: str) -> list[TokenPart]:
        """Return the items of a clue in its normal spelling. If it has two lists, return those of the first."""
        return self.lists(clue)[0]

    def lists(self, clue: str) -> list[list[TokenPart]]:
        """Return the items of each list of a clue in its normal spelling."""
        if self.has_two_lists:
            return [self._items_of_list(text) for text in clue.split(BETWEEN_LISTS)]
        return [self._items_of_list(clue)]

    def _items_of_list(self, text: str) -> list[TokenPart]:
        if self.signs:
            return parts_of(text)
        if self.form:
            return [as_number(item) for item in text.split(",")]
        return [as_number(character) for character in text]

    def spelt(self, *lists: Sequence[TokenPart]) -> str | None:
        """Return the clue that has just these items in each list, or None if there is none. An empty list is 0."""
        wanted = [_sorted_texts(items or [0]) for items in lists]
        separator = "," if self.form else ""
        clue = self.read(BETWEEN_LISTS.join(separator.join(items) for items in wanted))
        if not clue:
            return None
        # The text may be read as other items: 12 as a 1 and a 2, for example.
        found = [_sorted_texts(items) for items in self.lists(clue)]
        return clue if found == wanted else None

    @property
    def classic_texts(self) -> set[str]:
        """The clues of classic Tapa without a `?` that this alphabet can spell."""
        texts = set()
        for ring in ring_patterns():
            runs = ring_runs(ring)
            text = self.spelt(runs) if self.form else classic_text(runs)
            if text and self.read(text) == text:
                texts.add(text)
        return texts

    @property
    def vague_texts(self) -> set[str]:
        """The clues of classic Tapa with at least one `?` that this alphabet can spell."""
        item_lists: set[tuple[str, ...]] = set()
        for ring in ring_patterns():
            choices = [(str(run), "?") for run in ring_runs(ring)]
            item_lists.update(product(*choices))
        texts = [self.spelt(items) for items in item_lists if "?" in items]
        return {text for text in texts if text}

    def complaint(self, text: str) -> str:
        """Return a message that says that the text is not a clue, and what a clue looks like."""
        expected = self._list_in_words()
        if self.has_two_lists:
            expected = f"two lists with {BETWEEN_LISTS} between them. Each is {expected}"
        return f"{quoted(text)} is not a clue. Expected {expected}."

    def _list_in_words(self) -> str:
        or_a_symbol = f" or one of {self.symbols}" if self.symbols else ""
        if self.form and self.form.is_list:
            return f"0, or items with commas between them. An item is {self.form}{or_a_symbol}"
        if self.form:
            return f"{self.form}{or_a_symbol}"
        if self.signs:
            examples = listed((f"{sign}6" for sign, _ in self.signs), joiner="or")
            return f"a whole number up to 9999, written as {examples}, or ?{or_a_symbol}"
        return f"a number from 0 to 8, or up to {self.most_items} items that are each 1 to 8 or ?{or_a_symbol}"


def _sorted_texts(items: Sequence[TokenPart]) -> list[str]:
    return sorted(map(str, items))


def _item_order(item: str) -> tuple[bool, list[tuple[bool, TokenPart]]]:
    """Return a key that sorts numbers by their value, before letters, and `?` last."""
    parts = [(isinstance(part, str), part) for part in parts_of(item)]
    return item == "?", parts


def ring_runs(pattern: Sequence[int]) -> list[int]:
    """Return the lengths of the runs of ones in a ring, ascending."""
    text = "".join(map(str, pattern))
    # The ring is cut open at a zero, so that no run is cut in two.
    cut = max(text.find("0"), 0)
    opened = text[cut:] + text[:cut]
    return sorted(len(run) for run in opened.split("0") if run)


@cache
def ring_patterns() -> list[tuple[int, ...]]:
    """Return the 36 ways to shade a ring of 8 cells, where those that differ only by a rotation count as one."""
    # Each is represented by its least rotation. Unless all cells are alike, that starts with 0 and ends with 1.
    candidates = (0, *range(1, 128, 2), 255)
    representatives = sorted({_least_rotation(bits) for bits in candidates})
    return [tuple(map(int, f"{bits:08b}")) for bits in representatives]


def _least_rotation(bits: int) -> int:
    twice_round = (bits << 8) | bits
    return min([(twice_round >> steps) & 0xFF for steps in range(8)])


def classic_text(runs: Sequence[int]) -> str:
    """Return the classic clue for runs of these lengths."""
    return "".join(map(str, runs)) or "0"
