"""Read the colours, pencil marks and lines off either layer, and keep track of everything else that it holds."""

from enum import Enum

from ....model.board import Cell
from ....model.marks import Mark, link
from . import styles
from .colours import Colour, surface_colour, symbol_colour
from .layers import KEYED_DRAWINGS, LISTED_DRAWINGS, Layer, text_of
from .points import Points

_PENCIL_SYMBOLS = ("ox_B", "ox_E", "ox_G")
"""These are the same shapes in black, green and grey."""


class PencilMark(Enum):
    CIRCLE = "circle"
    CROSS = "cross"
    DOT = "dot"


_PENCIL_STYLES = {1: PencilMark.CIRCLE, 4: PencilMark.CROSS, 7: PencilMark.CROSS, 8: PencilMark.DOT}


def unit_lines(layer: Layer, kind: str, points: Points) -> dict[str, object]:
    """Return the entries of `line` or `lineE` and of their free form, with each long line cut into single steps."""
    found = {}
    for entries in (layer.get(f"free{kind}", {}), layer.get(kind, {})):
        for key, value in entries.items():
            for step in points.lattice.split_line(key):
                found[step] = value
    return found


class Markings:
    """This is what a layer shows on the board."""

    def __init__(self, layer: Layer, custom_colours: Layer, points: Points) -> None:
        self._points = points
        self.colours: dict[Cell, Colour] = {}
        self.pencil_marks: dict[Cell, PencilMark] = {}
        self.links: dict[Mark, bool] = {}
        """A line between two neighbours is True, and a cross between them is False."""
        self.has_colour_outside = False
        self.other_kinds: set[str] = set()
        """These kinds of element have entries that are none of the above."""
        self._read_surfaces(layer.get("surface", {}), custom_colours.get("surface", {}))
        self._read_symbols(layer.get("symbol", {}), custom_colours.get("symbol", {}))
        self._read_lines(unit_lines(layer, "line", points))
        self._find_other_kinds(layer)

    def coloured(self, *colours: Colour) -> list[Cell]:
        return [cell for cell, colour in self.colours.items() if colour in colours]

    def marked(self, *marks: PencilMark) -> list[Cell]:
        return [cell for cell, mark in self.pencil_marks.items() if mark in marks]

    @property
    def shaded(self) -> list[Cell]:
        return self.coloured(Colour.SHADED, Colour.DARK)

    def _read_surfaces(self, entries: dict[str, object], custom_colours: dict[str, object]) -> None:
        for point, style in entries.items():
            if not style:
                continue
            if point in self._points.cell:
                self.colours[self._points.cell[point]] = surface_colour(style, custom_colours.get(point))
            else:
                self.has_colour_outside = True

    def _read_symbols(self, entries: dict[str, list[int | str]], custom_colours: dict[str, object]) -> None:
        for key, (style, name, *_) in entries.items():
            # A second symbol at one point has an E after the point's number.
            cell = self._points.cell.get(key.removesuffix("E"))
            colour = symbol_colour(style, name, custom_colours.get(key))
            if cell is None:
                self.other_kinds.add("symbol")
            elif colour is not None:
                self.colours[cell] = max(colour, self.colours.get(cell, colour))
            elif name in _PENCIL_SYMBOLS and style in _PENCIL_STYLES:
                self.pencil_marks[cell] = _PENCIL_STYLES[int(style)]
            else:
                self.other_kinds.add("symbol")

    def _read_lines(self, lines: dict[str, object]) -> None:
        read = set()
        for edge in self._points.edges:
            if lines.get(edge.middle) == styles.CROSS:
                self.links[link(*edge.cells)] = False
                read.add(edge.middle)
            if edge.link_key in lines:
                self.links[link(*edge.cells)] = True
                read.add(edge.link_key)
        if lines.keys() - read:
            self.other_kinds.add("line")

    def _find_other_kinds(self, layer: Layer) -> None:
        for kind in ("number", *KEYED_DRAWINGS, *LISTED_DRAWINGS):
            if kind in ("symbol", "line", "freeline"):
                continue
            entries = layer.get(kind) or {}
            if kind in ("number", "numberS"):
                is_drawn = any(text_of(entry) for entry in entries.values())
            else:
                is_drawn = any(entries)
            if is_drawn:
                self.other_kinds.add(kind.removeprefix("free"))
