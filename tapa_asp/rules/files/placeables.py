"""The outside clues and entries of layers that a rule file lets a setter place: `%@ place: top left, 1..5`."""

import re
from typing import NamedTuple

from ...model.errors import InputError
from ...model.messages import quoted
from ...model.puzzle import is_declarable, key_name

_MOST_VALUES = 200
_LIMIT = r",\s*at most (?P<percent>[0-9]{1,2})%$"
# The sign may be repeated before the last number, as in +2..+4.
_RANGE = r"(?P<sign>[^0-9]?)(?P<first>[0-9]{1,4})\.\.(?P=sign)?(?P<last>[0-9]{1,4})"


class Placeable(NamedTuple):
    """A side or a layer, with the values that a setter may place in it."""

    name: str
    values: tuple[str, ...]
    percent: int = 100
    """The share of its places that `generate` may fill."""


def read_placeables(text: str) -> list[Placeable]:
    """Read the value of a `%@ place:` line."""
    names, _, values = text.partition(",")
    percent = 100
    if limit := re.search(_LIMIT, values):
        percent = int(limit["percent"])
        values = values[: limit.start()]
    keys = [key_name(name) for name in names.split()]
    if not keys or not values.strip() or not all(map(is_declarable, keys)):
        expected = "sides or layers, a comma and their values, as in 'top left, 1..5' or 'right-edge, x ='"
        raise InputError(f"found {quoted(text)} to place. Expected {expected}.")
    all_values = tuple(with_ranges(values))
    return [Placeable(key, all_values, percent) for key in keys]


def with_ranges(text: str) -> list[str]:
    """Return the words of a list, with each range spelt out: `+2..4` stands for `+2 +3 +4`."""
    words = []
    for word in text.replace(",", " ").split():
        match = re.fullmatch(_RANGE, word)
        if not match:
            words.append(word)
            continue
        numbers = range(int(match["first"]), int(match["last"]) + 1)
        if not 1 <= len(numbers) <= _MOST_VALUES:
            raise InputError(f"the range {quoted(word)} must ascend, over at most {_MOST_VALUES} values.")
        words += [f"{match['sign']}{number}" for number in numbers]
    return words
