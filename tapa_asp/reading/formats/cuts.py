"""Find the ways to cut a row that is typed without spaces, such as `..13.`, into cells."""

from collections.abc import Callable, Collection
from typing import NamedTuple

from .interface import Line, Token

# No cell is tried with more characters than this.
_LONGEST_CELL = 12


class _Prefix(NamedTuple):
    """The ways to cut the start of a row into cells.

    A set of cell counts is held as the bits of an integer, in which bit 3 stands for three cells. That keeps a very
    long row quick, since one shift adds a cell to every count.
    """

    last_cell_starts: list[int]
    counts: int
    ambiguous_counts: int
    """These counts come about in more than one way."""


_EMPTY_PREFIX = _Prefix(last_cell_starts=[], counts=1 << 0, ambiguous_counts=0)


class Cuts:
    """All ways to cut one row. They are worked out for each prefix of the row in turn."""

    def __init__(self, line: Line, spelling: Callable[[str], str | None], single_cells: Collection[str]) -> None:
        """`spelling` returns None for a text that is no cell. A character of `single_cells` is always a whole cell."""
        self.line = line
        self._text = line.text.strip()
        self._indent = len(line.text) - len(line.text.lstrip())
        self._prefixes = [_EMPTY_PREFIX]
        for end, character in enumerate(self._text, 1):
            longest = 1 if character in single_cells else _LONGEST_CELL
            starts = []
            for start in range(max(end - longest, 0), end):
                if self._prefixes[start].counts and spelling(self._text[start:end]):
                    starts.append(start)
            self._prefixes.append(self._extended(starts))
        self.widths = _numbers_in(self._prefixes[-1].counts)
        """The row can be cut into any of these numbers of cells."""
        self.ambiguous_widths = _numbers_in(self._prefixes[-1].ambiguous_counts)
        """It can be cut into these numbers of cells in more than one way."""

    def _extended(self, starts: list[int]) -> _Prefix:
        """Return the prefix whose last cell starts at any of these indexes."""
        counts = 0
        ambiguous_counts = 0
        for start in starts:
            before = self._prefixes[start]
            with_one_more_cell = before.counts << 1
            reached_again = counts & with_one_more_cell
            ambiguous_counts |= reached_again | (before.ambiguous_counts << 1)
            counts |= with_one_more_cell
        return _Prefix(starts, counts, ambiguous_counts)

    def first_bad_token(self) -> Token:
        """Return the character at which every way to cut the row comes to a stop."""
        index = max(length for length, prefix in enumerate(self._prefixes) if prefix.counts)
        return Token(self._text[index], self._indent + index + 1)

    def tokens(self, width: int) -> list[Token]:
        """Return a way to cut the row into so many cells. It is traced back from the end of the row."""
        tokens = []
        end = len(self._text)
        for cells_before in reversed(range(width)):
            starts = self._prefixes[end].last_cell_starts
            start = next(start for start in starts if _has_number(self._prefixes[start].counts, cells_before))
            tokens.append(Token(self._text[start:end], self._indent + start + 1))
            end = start
        tokens.reverse()
        return tokens


def _has_number(bits: int, number: int) -> bool:
    return bits & (1 << number) != 0


def _numbers_in(bits: int) -> set[int]:
    return {number for number in range(bits.bit_length()) if _has_number(bits, number)}
