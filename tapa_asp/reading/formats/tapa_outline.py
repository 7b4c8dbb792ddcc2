"""Split a .TAPA text into its puzzles, and find the comments of each."""

import re
from collections.abc import Iterable, Iterator
from itertools import islice

from ...model.puzzle import INFO_KEYS, key_name
from .interface import MOST_LINES, Line, numbered_lines

PADDING = " \t,;\xa0"
"""A spreadsheet pads each line with these, so that all lines have as many fields."""

KEY_LINE = re.compile(r"[\s,;]*([^\W\d][\w\s-]{0,60}):(.*)")
"""This matches a header line or the name of a layer, which in a spreadsheet may stand in any column."""

# The group makes `split` return the separators too, at the odd indexes.
_SEPARATORS = re.compile(rf"((?:^[{PADDING}]*+---[{PADDING}]*+$\n*+)++)", re.MULTILINE)


def split_puzzles(text: str) -> Iterator[list[Line]]:
    """Yield the lines of each puzzle, without blank lines and comment lines, and at most one more than the limit."""
    first_number = 1
    for index, piece in enumerate(_SEPARATORS.split(text)):
        if index % 2 == 0 and holds_a_puzzle(piece):
            yield list(islice(numbered_lines(piece, first_number, comment="%"), MOST_LINES + 1))
        first_number += piece.count("\n")


def holds_a_puzzle(piece: str) -> bool:
    """Return whether the text between two separators has more than comments and white space."""
    for line in numbered_lines(piece, comment="%"):
        content = line.text.strip()
        if content and not content.startswith("%"):
            return True
    return False


def puzzle_texts(text: str) -> list[str]:
    """Return the text of each puzzle, without the lines that are comments."""
    return [re.sub(r"(?m)^[ \t]*%.*", "", piece) for piece in _between_separators(text) if holds_a_puzzle(piece)]


def comments(text: str) -> list[list[str]]:
    """Return the comments of each puzzle. Those that stand alone go to the next puzzle, or else to the last."""
    of_each_puzzle: list[list[str]] = []
    waiting: list[str] = []
    for piece in _between_separators(text):
        waiting += _comments_in(piece)
        if holds_a_puzzle(piece):
            of_each_puzzle.append(waiting)
            waiting = []
    if of_each_puzzle:
        of_each_puzzle[-1] += waiting
    return of_each_puzzle


def below_comments(comment_lines: Iterable[str], puzzle_text: str) -> str:
    return "".join(f"{comment}\n" for comment in comment_lines) + puzzle_text


def with_puzzle(text: str, position: int | None, puzzle_text: str) -> str:
    """Return the text with the puzzle at this position replaced, below its comments.

    Positions count from 1. If the text has no puzzle there, the new one is added at the end.
    """
    pieces = _SEPARATORS.split(text)
    puzzle_indexes = [index for index in range(0, len(pieces), 2) if holds_a_puzzle(pieces[index])]
    if position is not None and 1 <= position <= len(puzzle_indexes):
        index = puzzle_indexes[position - 1]
        pieces[index] = below_comments(_comments_in(pieces[index]), puzzle_text)
        return "".join(pieces)
    if text and not text.endswith("\n"):
        text += "\n"
    if holds_a_puzzle(pieces[-1]):
        text += "---\n"
    return text + puzzle_text


def _between_separators(text: str) -> list[str]:
    return _SEPARATORS.split(text)[::2]


def _comments_in(piece: str) -> Iterator[str]:
    for line in piece.split("\n"):
        if "%" in line and not _is_info_line(line):
            yield line[line.index("%") :].rstrip(" \t")


def _is_info_line(line: str) -> bool:
    """Return whether the line gives a title, an author or the like, in which % is plain text."""
    match = KEY_LINE.fullmatch(line)
    return match is not None and key_name(match[1]) in INFO_KEYS
