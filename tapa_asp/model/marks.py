"""Marks: the atoms that a rule file makes part of the answer."""

import re
from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property

from .board import Cell, cell_name

Signature = tuple[str, int]

LINK: Signature = ("link", 4)
"""The one answer that other programs know too: a line between two cells, the earlier one first."""

LINK_GLYPHS = {
    **{"n": "╵", "e": "╶", "s": "╷", "w": "╴", "ne": "└", "ns": "│", "nw": "┘", "es": "┌", "ew": "─", "sw": "┐"},
    **{"nes": "├", "new": "┴", "nsw": "┤", "esw": "┬", "nesw": "┼"},
}
"""By the points of the compass that lines leave a cell by."""
COMPASS = {"n": (-1, 0), "e": (0, 1), "s": (1, 0), "w": (0, -1)}

_TOKEN = re.compile(r'"(?:[^"\\]|\\.)*"|\S')


class Mark(str):
    """Results hand out marks as clingo prints them, so it is that string too."""

    @cached_property
    def arguments(self) -> tuple[int | str, ...]:
        inner = terms_in(self.partition("(")[2].removesuffix(")"))
        return tuple(int(term) if term.isascii() and term.isdigit() and len(term) < 11 else term for term in inner)

    @property
    def signature(self) -> Signature:
        return self.partition("(")[0], len(self.arguments)

    @cached_property
    def cells(self) -> tuple[Cell, ...]:
        """Both ends of a link, or the cell that its arguments start with, or else a place off the grid."""
        match self.arguments:
            case (int(row), int(col), int(other_row), int(other_col)) if self.signature == LINK:
                return (row, col), (other_row, other_col)
            case (int(row), int(col), *_):
                return ((row, col),)
            case (str(first), *_) if first.startswith("("):
                return Mark(first).cells
        return ((0, 0),)


Part = Cell | Mark
"""What a solution says yes or no to: that a cell is shaded, or that a mark holds."""


def terms_in(text: str) -> Iterator[str]:
    """Of a list with commas, semicolons or spaces between them. Each comes without spaces."""
    term, depth, end = "", 0, 0
    for match in _TOKEN.finditer(text):
        is_separator = depth == 0 and match[0] in ",;"
        if term and depth == 0 and (is_separator or match.start() > end):
            yield term
            term = ""
        depth, end = depth + (match[0] == "(") - (match[0] == ")"), match.end()
        term += "" if is_separator else match[0]
    if term:
        yield term


def link(one: Cell, other: Cell) -> Mark:
    first, second = sorted((one, other))
    return Mark(f"link({first[0]},{first[1]},{second[0]},{second[1]})")


def links_among(marks: Mapping[Mark, bool]) -> dict[tuple[Cell, ...], bool]:
    return {mark.cells: holds for mark, holds in marks.items() if len(mark.cells) == 2}


def location(part: Part) -> Cell:
    return part.cells[0] if isinstance(part, Mark) else part


def cells_of(parts: Iterable[Part]) -> set[Cell]:
    return {cell for part in parts for cell in (part.cells if isinstance(part, Mark) else (part,))}


def part_name(part: Part) -> str:
    if not isinstance(part, Mark):
        return cell_name(part)
    return "-".join(map(cell_name, part.cells)) if len(part.cells) == 2 else part


def mark_phrase(mark: Mark, words: Mapping[Signature, str]) -> str | None:
    """Such as "r2c3 holds B", if its rule file has words for it."""
    values = {str(number): str(x).strip('"') for number, x in enumerate(mark.arguments, 1)}
    values["cell"] = cell_name(mark.cells[0])
    template = words.get(mark.signature)
    return template and re.sub(r"\{(\w+)\}", lambda field: values[field[1]], template)


def cells_and_marks(parts: Iterable[Part]) -> tuple[tuple[Cell, ...], tuple[Mark, ...]]:
    found = list(parts)
    cells, marks = (p for p in found if not isinstance(p, Mark)), (p for p in found if isinstance(p, Mark))
    return tuple(sorted(cells)), tuple(sorted(marks))


def part_names(parts: Iterable[Part]) -> list[str]:
    cells, marks = cells_and_marks(parts)
    return [*map(cell_name, cells), *map(part_name, sorted(marks, key=location))]
