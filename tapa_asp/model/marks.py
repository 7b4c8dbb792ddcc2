"""A mark is an atom that a rule file makes part of the answer, such as `star(2,3)` or `link(1,1,1,2)`."""

import re
from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property

from .board import Cell, cell_name

Signature = tuple[str, int]
"""The name of a predicate, and the number of its arguments."""

LINK: Signature = ("link", 4)
"""A link is a line between two cells, the earlier one first. It is the only mark that other programs know too."""

COMPASS = {"n": (-1, 0), "e": (0, 1), "s": (1, 0), "w": (0, -1)}
LINK_GLYPHS = {
    "n": "╵",
    "e": "╶",
    "s": "╷",
    "w": "╴",
    "ne": "└",
    "ns": "│",
    "nw": "┘",
    "es": "┌",
    "ew": "─",
    "sw": "┐",
    "nes": "├",
    "new": "┴",
    "nsw": "┤",
    "esw": "┬",
    "nesw": "┼",
}
"""The character for a cell, by the points of the compass in which lines leave it."""

_OFF_THE_GRID = (0, 0)
# No number that clingo prints has more digits.
_MOST_DIGITS = 10
_SIGNATURE = r"(?P<name>_*[a-z][\w']*)/(?P<arity>[0-9]{1,2})"
_STRING_OR_CHARACTER = re.compile(r'"(?:[^"\\]|\\.)*"|\S')


class Mark(str):
    """A mark is a string, as clingo prints the atom, since that is how results hand it out."""

    @cached_property
    def arguments(self) -> tuple[int | str, ...]:
        """Its arguments. Each is a number, or else the text of the term."""
        between_brackets = self.partition("(")[2].removesuffix(")")
        return tuple(_number_or_text(term) for term in terms_in(between_brackets))

    @property
    def signature(self) -> Signature:
        name = self.partition("(")[0]
        return name, len(self.arguments)

    @cached_property
    def cells(self) -> tuple[Cell, ...]:
        """Both ends of a link, or else the cell that its arguments start with, or else a position off the grid."""
        match self.arguments:
            case (int(row), int(col), int(other_row), int(other_col)) if self.signature == LINK:
                return (row, col), (other_row, other_col)
            case (int(row), int(col), *_):
                return ((row, col),)
            case (str(first), *_) if first.startswith("("):
                # The first argument is a tuple, as in star((2,3),big).
                return Mark(first).cells
        return (_OFF_THE_GRID,)

    @property
    def values(self) -> str:
        """What follows its cell. That is "B" for `letter(2,3,"B")`, and also for `letter((2,3),"B")`."""
        is_cell_one_argument = isinstance(self.arguments[0], str)
        values = self.arguments[1:] if is_cell_one_argument else self.arguments[2:]
        return " ".join(str(value).strip('"') for value in values)


Variable = Cell | Mark
"""One thing that a solution says yes or no to: that a cell is shaded, or that a mark holds."""


def parse_signature(text: str) -> Signature | None:
    """Read a predicate that is written as `name/arity`. Return None if the text is not one."""
    match = re.fullmatch(_SIGNATURE, text)
    if not match:
        return None
    return match["name"], int(match["arity"])


def _number_or_text(term: str) -> int | str:
    if term.isascii() and term.isdigit() and len(term) <= _MOST_DIGITS:
        return int(term)
    return term


def terms_in(text: str) -> Iterator[str]:
    """Yield the terms of a list that has commas, semicolons or spaces between them. Spaces in brackets are dropped."""
    term = ""
    depth = 0
    previous_end = 0
    for match in _STRING_OR_CHARACTER.finditer(text):
        token = match[0]
        is_separator = depth == 0 and token in (",", ";")
        follows_a_space = depth == 0 and match.start() > previous_end
        if term and (is_separator or follows_a_space):
            yield term
            term = ""
        if not is_separator:
            term += token
        if token == "(":
            depth += 1
        elif token == ")":
            depth -= 1
        previous_end = match.end()
    if term:
        yield term


def link(one: Cell, other: Cell) -> Mark:
    """Return the mark for a line between two cells, which may be given in either order."""
    first, second = sorted((one, other))
    return link_from(first, second)


def link_from(start: Cell, end: Cell) -> Mark:
    """Return the mark that names the two cells in just this order."""
    return Mark(f"link({start[0]},{start[1]},{end[0]},{end[1]})")


def links_among(marks: Mapping[Mark, bool]) -> dict[tuple[Cell, ...], bool]:
    """Return the two ends of each mark that is a link, with whether it holds."""
    return {mark.cells: holds for mark, holds in marks.items() if len(mark.cells) == 2}


def location(variable: Variable) -> Cell:
    """Return the cell itself, or the first cell of a mark."""
    return variable.cells[0] if isinstance(variable, Mark) else variable


def cells_of(variables: Iterable[Variable]) -> set[Cell]:
    """Return the cells among these, together with the cells of the marks."""
    cells: set[Cell] = set()
    for variable in variables:
        if isinstance(variable, Mark):
            cells.update(variable.cells)
        else:
            cells.add(variable)
    return cells


def variable_name(variable: Variable) -> str:
    """Return `r2c3` for a cell, `r2c3-r2c4` for a link, and the atom for any other mark."""
    if not isinstance(variable, Mark):
        return cell_name(variable)
    if len(variable.cells) == 2:
        return "-".join(map(cell_name, variable.cells))
    return variable


def mark_phrase(mark: Mark, words: Mapping[Signature, str]) -> str | None:
    """Return a phrase such as "r2c3 holds B", or None if the mark's rule file gives no words for it."""
    template = words.get(mark.signature)
    if template is None:
        return None
    values = {"cell": cell_name(mark.cells[0])}
    for number, argument in enumerate(mark.arguments, 1):
        values[str(number)] = str(argument).strip('"')
    return re.sub(r"\{(\w+)\}", lambda field: values[field[1]], template)


def cells_and_marks(variables: Iterable[Variable]) -> tuple[tuple[Cell, ...], tuple[Mark, ...]]:
    """Separate the cells from the marks, and sort both."""
    cells = []
    marks = []
    for variable in variables:
        if isinstance(variable, Mark):
            marks.append(variable)
        else:
            cells.append(variable)
    return tuple(sorted(cells)), tuple(sorted(marks))


def variable_names(variables: Iterable[Variable]) -> list[str]:
    """Return the names of the cells and then those of the marks, both in reading order."""
    cells, marks = cells_and_marks(variables)
    names = [cell_name(cell) for cell in cells]
    names += [variable_name(mark) for mark in sorted(marks, key=location)]
    return names
