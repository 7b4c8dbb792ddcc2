"""Outside clues and marks that a rule file lets a setter place: `%@ place: top left, 1..5`."""

import re
from typing import NamedTuple

from ...model.errors import InputError
from ...model.messages import Place, quoted
from ...model.puzzle import RESERVED_NAMES, key_name

_MOST_VALUES = 200


class Placeable(NamedTuple):
    name: str
    """A side or a layer."""
    values: tuple[str, ...]
    percent: int = 100
    """Of its places that `generate` may fill."""


def read_placeables(text: str, place: Place) -> list[Placeable]:
    names, _, values = text.partition(",")
    share = re.search(r",\s*at most ([0-9]{1,2})%$", values)
    values = values[: share.start()] if share else values
    keys = list(map(key_name, names.split()))
    if (
        not keys
        or not values.strip()
        or not all(re.fullmatch("[a-z][a-z0-9_]*", key) for key in keys)
        or any(key in RESERVED_NAMES for key in keys)
    ):
        expected = "sides or layers, a comma and their values, as in 'top left, 1..5' or 'right-edge, x ='"
        raise InputError(f"found {quoted(text)} to place. Expected {expected}.", place)
    return [Placeable(key, tuple(with_ranges(values, place)), int(share[1]) if share else 100) for key in keys]


def with_ranges(text: str, place: Place) -> list[str]:
    """The words of a list, with `+2..4` as `+2 +3 +4`."""
    words = []
    for word in text.replace(",", " ").split():
        match = re.fullmatch(r"([^0-9]?)([0-9]{1,4})\.\.\1?([0-9]{1,4})", word)
        if match and not 0 <= int(match[3]) - int(match[2]) < _MOST_VALUES:
            raise InputError(f"the range {quoted(word)} must ascend, over at most {_MOST_VALUES} values.", place)
        words += [f"{match[1]}{number}" for number in range(int(match[2]), int(match[3]) + 1)] if match else [word]
    return words
