"""Reads and writes the line `given-marks: star(1,2) -star(1,3)`. The first of these holds, and the second does not."""

import re
from collections.abc import Collection, Mapping

from .board import Board
from .marks import LINK, Mark, Signature, link, terms_in
from .messages import quoted
from .phrases import listed

GIVEN_MARKS = "given_marks"
"""A puzzle keeps the line among its parameters, under this key."""

_LONGEST_MARK = 200
_NAME = r"(?!not\b)[a-z][A-Za-z0-9_]*"
_SIMPLE_TERM = re.compile(rf'0|-?[1-9][0-9]{{0,8}}|{_NAME}|"[^"\\]*"')
_COMPOUND_TERM = re.compile(rf"(?P<name>{_NAME})?\((?P<arguments>.+)\)")


def read_literal(literal: str) -> tuple[Mark, bool]:
    """Return the mark in a word of such a line, and whether it holds. A link may name its cells in either order."""
    mark = Mark(literal.removeprefix("-"))
    if mark.signature == LINK and len(mark.cells) == 2:
        mark = link(*mark.cells)
    return mark, not literal.startswith("-")


def literal_of(mark: Mark, holds: bool) -> str:
    return mark if holds else f"-{mark}"


def line_of(marks: Mapping[Mark, bool]) -> str:
    return " ".join(literal_of(mark, holds) for mark, holds in marks.items())


def complaint(literal: str, signatures: Collection[Signature], board: Board) -> str | None:
    """Return why this word cannot be given, or None if it can."""
    mark = Mark(literal.removeprefix("-"))
    found = f"found {quoted(literal)} in 'given-marks:'."
    if len(mark) > _LONGEST_MARK or not mark.isprintable() or not _is_term(mark) or mark.signature not in signatures:
        expected = listed((f"{name}/{arity}" for name, arity in signatures), joiner="or")
        return f'{found} Expected atoms of {expected}, with a letter in quotes, as in "A".'
    if not all(map(board.has, mark.cells)):
        return f"{found} Expected a mark that starts with the row and column of a cell of the grid."
    return None


def _is_term(text: str) -> bool:
    """Tell whether the text is a ground term just as clingo prints it. Only such a text may become part of a fact."""
    if _SIMPLE_TERM.fullmatch(text):
        return True
    compound = _COMPOUND_TERM.fullmatch(text)
    if not compound:
        return False
    arguments = list(terms_in(compound["arguments"]))
    only_has_brackets = not compound["name"] and len(arguments) == 1
    return not only_has_brackets and ",".join(arguments) == compound["arguments"] and all(map(_is_term, arguments))
