"""The rows and columns from which a contest's answer key is read."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from .board import Board, Cell
from .errors import InputError
from .messages import quoted
from .puzzle import Puzzle

_WORD = re.compile(r"[^\s,;]+")
_LINE = re.compile(r"(?P<letter>[rc]?)(?P<number>[0-9]{1,9})")
EXPECTED_LINES = "rows and columns, as in r2,c5"
# A line with nothing to write has this key, so that it is not overlooked.
NOTHING_TO_WRITE = "0"


class KeyLine(NamedTuple):
    """A row or a column, counted from 1. When lines are sorted, the rows come first."""

    is_column: bool
    number: int

    @property
    def kind(self) -> str:
        return "column" if self.is_column else "row"

    @property
    def name(self) -> str:
        """The line as a setter writes it, such as r2 or c5."""
        return f"{self.kind[0]}{self.number}"

    def positions(self, board: Board) -> list[Cell]:
        """Return its positions, holes too. A row is read from the left, and a column from the top."""
        if self.is_column:
            return [(row, self.number) for row in range(1, board.rows + 1)]
        return [(self.number, col) for col in range(1, board.cols + 1)]


def key_lines_in(text: str) -> list[KeyLine]:
    """Read a text such as `r2, c5`, in which a bare number is a row. The lines keep their order."""
    lines = []
    for word in _WORD.findall(text):
        match = _LINE.fullmatch(word.lower())
        if not match:
            raise InputError(f"found {quoted(word)} in the answer key. Expected {EXPECTED_LINES}.")
        lines.append(KeyLine(is_column=match["letter"] == "c", number=int(match["number"])))
    return lines


def refuse_lines_off_the_board(lines: Iterable[KeyLine], board: Board) -> None:
    for line in lines:
        last = board.cols if line.is_column else board.rows
        if not 1 <= line.number <= last:
            expected = f"Expected {line.kind}s from 1 to {last}."
            raise InputError(f"the answer key asks for {line.kind} {line.number}. {expected}")


def key_lines_of(puzzle: Puzzle) -> list[KeyLine]:
    """Return the lines of the puzzle's header line `key:`, in the order in which a solver meets their arrows."""
    try:
        lines = key_lines_in(puzzle.params.get("key", ""))
        refuse_lines_off_the_board(lines, puzzle.board)
    except InputError as error:
        raise InputError(error.reason, puzzle.origin.place("key")) from None
    return sorted(set(lines))
