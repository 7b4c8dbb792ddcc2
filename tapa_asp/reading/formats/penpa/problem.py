"""What the problem layer of a Penpa+ link prints: clues, outside clues, marks on edges and region borders."""

import re
from collections.abc import Collection, Iterator

from ....model.board import Cell, cell_name, cell_names
from ....model.clues import Alphabet
from ....model.errors import InputError
from ....model.graphs import groups
from ....model.items import EDGE_LAYERS, SIDES, Extra, Item, clue, spots_of
from ....model.messages import Place
from ....model.words import listed
from . import styles
from .answer import Layer, is_white_dot
from .points import Points

_TOKEN = re.compile(r'[^\s,;%:"]{1,20}')


class Printed:
    def __init__(self, layer: Layer, points: Points, place: Place) -> None:
        self._layer, self._points, self._place = layer, points, place
        self.doubts: list[str] = []
        self._unread = {key for key in (*styles.DRAWINGS, *styles.DRAWING_LISTS) if layer.get(key)}
        if all(map(is_white_dot, layer.get("symbol", {}).values())):
            self._unread.discard("symbol")

    def items(self, alphabet: Alphabet) -> list[Item]:
        points = self._points
        names = {step: name for name, step in EDGE_LAYERS.items() if not points.lattice.hexagons}
        extras = {points.number.get(spot[:2]): spot for side in SIDES for spot in spots_of(side, points.board)}
        for (one, other), middle, *_ in points.edges if names else ():
            extras[middle] = Extra(*one, names[other[0] - one[0], other[1] - one[1]])
        items = []
        stray = 0
        for number, (content, _, mode, *_) in self._layer.get("number", {}).items():
            if not (text := "".join(str(content).split())):
                continue
            if number in points.cell:
                items.append(self._clue(text, str(mode), points.cell[number], alphabet))
            elif number in extras and str(mode) not in styles.OTHER_MODES and _TOKEN.fullmatch(text):
                items.append(extras[number].holding(text))
            else:
                stray += 1
        if stray:
            self.doubts.append(f"numbers outside the cells are left out ({stray}). They may belong to a variant.")
        return items

    def _clue(self, text: str, mode: str, cell: Cell, alphabet: Alphabet) -> Item:
        if mode in styles.OTHER_MODES:
            raise InputError(f"{cell_name(cell)} holds {styles.OTHER_MODES[mode]}. Expected a Tapa clue.", self._place)
        if (spelt := alphabet.read(text)) is None:
            raise InputError(f"in {cell_name(cell)}, {alphabet.complaint(text)}", self._place)
        return clue(cell, spelt)

    def regions(self) -> dict[Cell, str]:
        """Numbered in reading order. Empty if the borders divide nothing."""
        lines = self._layer.get("lineE", {})
        borders = {e.cells: e.border_key for e in self._points.edges if lines.get(e.border_key) in styles.BOLD_BORDERS}
        board = self._points.board

        def inside(cell: Cell) -> list[Cell]:
            return [near for near in board.across_edges(cell) if (min(cell, near), max(cell, near)) not in borders]

        areas = list(groups(board.cells if borders else (), inside))
        regions = {cell: str(number) for number, area in enumerate(areas, 1) for cell in area}
        inner = {edge.border_key for edge in self._points.edges}
        dividing = {key for (one, other), key in borders.items() if regions[one] != regions[other]}
        if dividing and inner & lines.keys() == dividing:
            self._unread.discard("lineE")
        return regions if len(areas) > 1 else {}

    def left_out(self, understood: Collection[Cell]) -> Iterator[str]:
        coloured = (self._points.cell.get(number) for number in self._layer.get("surface", {}))
        if names := cell_names(cell for cell in coloured if cell and cell not in understood):
            yield f"the colour of {listed(names, 6)} is left out. It may belong to a variant."
        if self._unread:
            yield f"drawings on the grid are left out ({listed(sorted(self._unread))}). They may belong to a variant."
