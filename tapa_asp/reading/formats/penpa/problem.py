"""What the problem layer of a Penpa+ link prints: clues, outside clues, marks on edges and region borders."""

import re
from collections.abc import Collection, Iterator, Mapping

from ....model.board import Cell, cell_name, cell_names
from ....model.clues import Alphabet
from ....model.errors import InputError
from ....model.graphs import groups
from ....model.items import EDGE_LAYERS, SIDES, Extra, Item, clue, spots_of
from ....model.messages import Place
from ....model.puzzle import Conventions
from ....model.tilings import SQUARES
from ....model.tokens import Spelling
from ....model.words import listed
from . import styles
from .answer import Layer, is_white_dot
from .points import Points

REGIONS = "regions"
_TOKEN = re.compile(r'[^\s,;%:"]{1,20}')


def is_token(text: str, spelling: Spelling | None) -> bool:
    """Whether a side or an edge can hold it."""
    return bool(_TOKEN.fullmatch(text) or (spelling and "," not in text and spelling.read(text)))


def has_commas(alphabet: Alphabet) -> bool:
    """Then a clue in Penpa+'s Tapa mode lacks them."""
    return bool(alphabet.form and alphabet.form.is_list) and not alphabet.has_two_lists


class Printed:
    def __init__(self, layer: Layer, points: Points, place: Place) -> None:
        self._layer, self._points, self._place = layer, points, place
        self.doubts: list[str] = []
        self._unread = {key for key in (*styles.DRAWINGS, *styles.DRAWING_LISTS) if layer.get(key)}
        if all(map(is_white_dot, layer.get("symbol", {}).values())):
            self._unread.discard("symbol")

    def items(self, conventions: Conventions) -> list[Item]:
        points = self._points
        names = {step: name for name, step in EDGE_LAYERS.items() if points.lattice.tiling is SQUARES}
        extras = {points.number.get(spot[:2]): spot for side in SIDES for spot in spots_of(side, points.board)}
        for (one, other), middle, *_ in points.edges if names else ():
            extras[middle] = Extra(*one, names[other[0] - one[0], other[1] - one[1]])
        items = []
        stray = 0
        for number, (content, _, mode, *_) in self._layer.get("number", {}).items():
            if not (text := "".join(str(content).split())):
                continue
            spot = extras.get(number)
            if number in points.cell:
                items.append(self._clue(text, str(mode), points.cell[number], conventions.alphabet))
            elif spot and str(mode) not in styles.OTHER_MODES and is_token(text, conventions.spelling(spot.name)):
                items.append(spot.holding(text))
            else:
                stray += 1
        if stray:
            self.doubts.append(f"numbers outside the cells are left out ({stray}). They may belong to a variant.")
        return items

    def _clue(self, text: str, mode: str, cell: Cell, alphabet: Alphabet) -> Item:
        if mode in styles.OTHER_MODES:
            raise InputError(f"{cell_name(cell)} holds {styles.OTHER_MODES[mode]}. Expected a Tapa clue.", self._place)
        apart = mode == styles.TAPA_MODE and has_commas(alphabet) and alphabet.read(",".join(text))
        if (spelt := apart or alphabet.read(text)) is None:
            raise InputError(f"in {cell_name(cell)}, {alphabet.complaint(text)}", self._place)
        return clue(cell, spelt)

    def regions(self, known: Mapping[Cell, str]) -> Mapping[Cell, str]:
        """The known ones, if the borders are theirs. Else numbered in reading order, or empty if nothing is divided."""
        lines = self._layer.get("lineE", {})
        borders = {e.cells: e.border_key for e in self._points.edges if lines.get(e.border_key) in styles.BOLD_BORDERS}
        board, edges = self._points.board, self._points.edges
        if known and borders.keys() == {e.cells for e in edges if known.get(e.cells[0]) != known.get(e.cells[1])}:
            self._unread -= {"lineE"} if len(lines) == len(borders) else set()
            return known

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
