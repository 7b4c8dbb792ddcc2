"""The field `a=` of a link holds the solution that Penpa+ compares a player's answer with.

It is a JSON list of lists. Usually there are six, one for each kind of element. A check that accepts any one of
several kinds of answer has a list for each of those instead.
"""

import json
from collections.abc import Collection, Sequence
from typing import NamedTuple

from ....model.board import Cell
from ....model.errors import InputError
from ....model.marks import Mark, link
from ....model.puzzle import Puzzle
from ..interface import shaded_by_links
from . import styles
from .colours import Colour, surface_colour
from .contents import Contents, HeaderField
from .packing import unpack
from .points import Points
from .remarks import Remarks

_USUAL_LISTS = ("surface", "loopline", "loopedge", "wall", "number", "symbol")
_SHADING_LISTS = ("surface", "surface_exact", "square")
_LINE_LISTS = ("loopline", "loopline_exact")


class AnswerCheck(NamedTuple):
    shaded: Collection[Cell] = ()
    links: Collection[Mark] = ()
    other_kinds: Collection[str] = ()
    """These lists have entries that are neither shaded cells nor lines between neighbours."""


def read_check(contents: Contents, points: Points, remarks: Remarks) -> AnswerCheck | None:
    """Return the link's answer check, or None if it has none that can be read."""
    if not contents.packed_check:
        return None
    try:
        kinds: Sequence[str] = _USUAL_LISTS
        if contents.field(HeaderField.HAS_ALTERNATIVES) == "true":
            kinds = contents.check_alternatives()
        lists = json.loads(unpack(contents.packed_check, remarks.place))
        return _read_lists(dict(zip(kinds, lists, strict=False)), points)
    except (InputError, ValueError, TypeError, AttributeError):
        remarks.warn("the answer check of this link is cut short or damaged, and is left out.")
        return None


def _read_lists(lists: dict[str, list[object]], points: Points) -> AnswerCheck:
    shaded = set()
    links = set()
    other_kinds = set()
    link_with_key = {edge.link_key: link(*edge.cells) for edge in points.edges}
    for kind, entries in lists.items():
        if kind in _SHADING_LISTS:
            for point, colour in map(_coloured_point, entries):
                if point not in points.cell or colour is Colour.OTHER:
                    other_kinds.add(kind)
                elif colour is not Colour.GREEN:
                    shaded.add(points.cell[point])
        elif kind in _LINE_LISTS:
            for key in _line_keys(entries, points):
                if key in link_with_key:
                    links.add(link_with_key[key])
                else:
                    other_kinds.add(kind)
        elif entries:
            other_kinds.add(kind)
    return AnswerCheck(shaded, links, other_kinds)


def _coloured_point(entry: object) -> tuple[str, Colour]:
    """Read an entry of a list of shading. It is a point, or a point and its styles if exact colours are checked."""
    if isinstance(entry, list):
        point, *point_styles = entry
        return str(point), surface_colour(point_styles)
    return str(entry), surface_colour(styles.DARK_GREY)


def _line_keys(entries: list[object], points: Points) -> list[str]:
    """Return the single steps of lines, each of which is written as its two ends and its style."""
    keys = []
    for entry in entries:
        ends, _, _style = str(entry).rpartition(",")
        keys += points.lattice.split_line(ends)
    return keys


class WrittenCheck(NamedTuple):
    """Penpa+ compares these lists as text, so they are sorted as text."""

    shading: list[str]
    lines: list[str]

    @property
    def settings(self) -> dict[str, bool]:
        """Return the settings that make Penpa+ compare these lists and no others."""
        if self.lines:
            return {"sol_loopline": True, "sol_surface": bool(self.shading)}
        return {"sol_surface": True}

    @property
    def lists(self) -> list[list[str]]:
        filled = {"surface": self.shading, "loopline": self.lines}
        return [filled.get(kind, []) for kind in _USUAL_LISTS]


def check_for(puzzle: Puzzle, points: Points) -> WrittenCheck:
    """Return the check that accepts the puzzle's answer."""
    answer = puzzle.answer or {}
    shaded = {cell for cell, is_shaded in answer.items() if is_shaded}
    lines = [f"{edge.link_key},1" for edge in points.edges if puzzle.answer_marks.get(link(*edge.cells))]
    if lines and shaded == shaded_by_links(puzzle.answer_marks).keys():
        # A player draws a loop without shading its cells.
        shaded = set()
    # Penpa+ skips the cells that the problem shades.
    shading = [points.number[cell] for cell in shaded if not puzzle.givens.get(cell)]
    return WrittenCheck(sorted(shading), sorted(lines))
