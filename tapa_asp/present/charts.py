"""Lay out the bar chart of `count --by`, as text or for a picture."""

from collections.abc import Mapping
from typing import NamedTuple

from ..model.results import Result

_LONGEST_BAR_IN_TEXT = 40
_MOST_EMPTY_ROWS = 100
"""A chart that would have more empty rows than this shows only the numbers that occur."""

# These are in pixels.
_LONGEST_BAR_IN_A_PICTURE = 260
_LINE_HEIGHT = 17
_DIGIT_WIDTH = 7.5
_GAP = 6


class Bar(NamedTuple):
    number: int
    label: str
    """This says how many solutions have that number of atoms."""
    length: float


def _bars(counts: Mapping[int, int], longest: int) -> list[Bar]:
    """Return a bar for each number. Only a count of 0 has no length at all."""
    numbers = range(min(counts), max(counts) + 1)
    if len(numbers) - len(counts) <= _MOST_EMPTY_ROWS:
        counts = {number: counts.get(number, 0) for number in numbers}
    highest = max(counts.values())
    bars = []
    for number, count in counts.items():
        length = max(longest * count / highest, 1) if count else 0
        bars.append(Bar(number, f"{count:,}", length))
    return bars


def as_text(result: Result, *, has_blocks: bool) -> str:
    """Return the chart as a table. `has_blocks` says whether the output can show block characters."""
    assert result.by and result.counted_by
    name, arity = result.counted_by
    character = "█" if has_blocks else "#"
    rows = [(f"{name}/{arity}", "count", "")]
    for bar in _bars(result.by, _LONGEST_BAR_IN_TEXT):
        rows.append((str(bar.number), bar.label, character * round(bar.length)))
    number_width = max(len(number) for number, _, _ in rows)
    count_width = max(len(count) for _, count, _ in rows)
    lines = [f"{number:>{number_width}}  {count:>{count_width}}  {drawn}" for number, count, drawn in rows]
    return "".join(line.rstrip() + "\n" for line in lines)


class Chart:
    """This holds the measures that the template chart.svg draws a chart with."""

    def __init__(self, counts: Mapping[int, int]) -> None:
        self.bars = _bars(counts, _LONGEST_BAR_IN_A_PICTURE)
        self.axis = round(len(str(max(counts))) * _DIGIT_WIDTH) + _GAP
        """The bars start this far from the left, after their numbers."""
        self.line_height = _LINE_HEIGHT
        self.gap = _GAP
        self.width = round(max(self.axis + bar.length + _GAP + len(bar.label) * _DIGIT_WIDTH for bar in self.bars))
        self.height = _LINE_HEIGHT * len(self.bars)
