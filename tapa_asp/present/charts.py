"""The bar chart of `count --by`."""

from collections.abc import Mapping
from typing import NamedTuple

from ..model.results import Result

_LONGEST_IN_TEXT, _LONGEST_IN_A_PICTURE = 40, 260
_LINE_HEIGHT, _DIGIT_WIDTH, _GAP = 17, 7.5, 6
# With more empty rows than this, only the numbers that occur get one.
_MOST_EMPTY = 100


class Bar(NamedTuple):
    number: int
    label: str
    length: float


def _bars(by: Mapping[int, int], longest: int) -> list[Bar]:
    """Only a count of 0 has no length at all."""
    numbers, highest = range(min(by), max(by) + 1), max(by.values())
    counts = {number: by.get(number, 0) for number in numbers} if len(numbers) - len(by) <= _MOST_EMPTY else by
    return [Bar(x, f"{count:,}", max(longest * count / highest, 1) if count else 0) for x, count in counts.items()]


def as_text(result: Result, has_blocks: bool) -> str:
    assert result.by and result.counted_by
    bars, (name, arity) = _bars(result.by, _LONGEST_IN_TEXT), result.counted_by
    rows = [(f"{name}/{arity}", "count", ""), *((str(x), count, "#█"[has_blocks] * round(n)) for x, count, n in bars)]
    left, middle = (max(len(row[column]) for row in rows) for column in (0, 1))
    return "".join(f"{number:>{left}}  {count:>{middle}}  {bar}".rstrip() + "\n" for number, count, bar in rows)


class Chart:
    """As chart.svg draws it."""

    def __init__(self, by: Mapping[int, int]) -> None:
        self.bars = _bars(by, _LONGEST_IN_A_PICTURE)
        self.axis = round(len(str(max(by))) * _DIGIT_WIDTH) + _GAP
        self.line_height, self.gap = _LINE_HEIGHT, _GAP
        self.width = round(max(self.axis + bar.length + _GAP + len(bar.label) * _DIGIT_WIDTH for bar in self.bars))
        self.height = _LINE_HEIGHT * len(self.bars)
