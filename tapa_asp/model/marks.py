"""Marks: the atoms that a rule file makes part of the answer, each as clingo prints it."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping

from .board import Cell, cell_name

Signature = tuple[str, int]

Part = Cell | str
"""What a solution says yes or no to: that a cell is shaded, or that a mark holds."""

LINK: Signature = ("link", 4)
"""The one answer that other programs know too: a line between two cells, the earlier one first."""

LINK_GLYPHS = {
    **{"n": "╵", "e": "╶", "s": "╷", "w": "╴", "ne": "└", "ns": "│", "nw": "┘", "es": "┌", "ew": "─", "sw": "┐"},
    **{"nes": "├", "new": "┴", "nsw": "┤", "esw": "┬", "nesw": "┼"},
}
"""By the points of the compass that lines leave a cell by."""

_LINK = re.compile(r"link\(([0-9]+),([0-9]+),([0-9]+),([0-9]+)\)")
_AT_A_CELL = re.compile(r"[^(]*\(\(?([0-9]+),([0-9]+)[,)]")


def link(one: Cell, other: Cell) -> str:
    first, second = sorted((one, other))
    return f"link({first[0]},{first[1]},{second[0]},{second[1]})"


def link_ends(mark: str) -> tuple[Cell, Cell] | None:
    match = _LINK.fullmatch(mark)
    return match and ((int(match[1]), int(match[2])), (int(match[3]), int(match[4])))


def links_among(marks: Mapping[str, bool]) -> dict[tuple[Cell, Cell], bool]:
    return {ends: holds for mark, holds in marks.items() if (ends := link_ends(mark))}


def location(part: Part) -> Cell:
    """The cell that a part is about, going by its first two arguments; else a place off the grid."""
    if not isinstance(part, str):
        return part
    match = _AT_A_CELL.match(part)
    return (int(match[1]), int(match[2])) if match else (0, 0)


def cells_of(parts: Iterable[Part]) -> set[Cell]:
    return {cell for part in parts for cell in (isinstance(part, str) and link_ends(part)) or [location(part)]}


def part_name(part: Part) -> str:
    if not isinstance(part, str):
        return cell_name(part)
    ends = link_ends(part)
    return "-".join(map(cell_name, ends)) if ends else part


def cells_and_marks(parts: Iterable[Part]) -> tuple[tuple[Cell, ...], tuple[str, ...]]:
    found = list(parts)
    cells, marks = (p for p in found if not isinstance(p, str)), (p for p in found if isinstance(p, str))
    return tuple(sorted(cells)), tuple(sorted(marks))


def part_names(parts: Iterable[Part]) -> list[str]:
    cells, marks = cells_and_marks(parts)
    return [*map(cell_name, cells), *map(part_name, sorted(marks, key=location))]
