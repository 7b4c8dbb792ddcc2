"""Rows typed without spaces, such as `..13.`: the ways to cut one into cells."""

from collections.abc import Callable, Collection

from .interface import Line, Token

_LONGEST_CELL = 12


class Cuts:
    """A set of cell counts is held as the bits of an integer: bit 3 stands for a way to cut three cells."""

    def __init__(self, line: Line, spelling: Callable[[str], str | None], alone: Collection[str]) -> None:
        """A character of `alone` is always a cell of its own."""
        self.line, self.text = line, line.text.strip()
        self._indent = len(line.text) - len(line.text.lstrip())
        # For each length of prefix: where its last cell may start, its counts, and those that come about in two ways.
        self._starts: list[list[int]] = [[]]
        self._counts, ambiguous = [1], [0]
        for end in range(1, len(self.text) + 1):
            starts = [end - 1] if self.text[end - 1] in alone else range(end)[-_LONGEST_CELL:]
            self._starts.append([s for s in starts if self._counts[s] and spelling(self.text[s:end])])
            seen = again = 0
            for start in self._starts[end]:
                with_one_more = self._counts[start] << 1
                again |= (ambiguous[start] << 1) | (seen & with_one_more)
                seen |= with_one_more
            self._counts.append(seen)
            ambiguous.append(again)
        self.widths, self.doubtful_widths = self._counts[-1], ambiguous[-1]

    def first_bad_token(self) -> Token:
        start = max(end for end, counts in enumerate(self._counts) if counts)
        return Token(self.text[start], self._indent + start + 1)

    def tokens(self, width: int) -> list[Token]:
        tokens, end = [], len(self.text)
        for count in reversed(range(width)):
            start = next(start for start in self._starts[end] if self._counts[start] >> count & 1)
            tokens.append(Token(self.text[start:end], self._indent + start + 1))
            end = start
        return tokens[::-1]
