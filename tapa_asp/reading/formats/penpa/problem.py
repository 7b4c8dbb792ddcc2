"""Read what the problem layer prints: clues, givens, outside clues, marks on edges and region borders."""

import re
from collections.abc import Collection, Mapping

from ....model.board import Cell, cell_name
from ....model.clues import Alphabet
from ....model.errors import InputError
from ....model.graphs import groups
from ....model.items import EDGE_LAYERS, SIDES, Extra, Item, clue, spots_of
from ....model.marks import LINK
from ....model.phrases import listed
from ....model.puzzle import Conventions, Puzzle
from ....model.tilings import SQUARES
from ....model.tokens import Spelling
from . import styles
from .colours import Colour, is_plain, is_unseen
from .layers import Layer, text_of
from .markings import Markings, PencilMark, unit_lines
from .points import Edge, Points
from .remarks import Remarks, some_cells

REGIONS = "regions"
"""This is the layer that bold borders stand for."""

_TOKEN = re.compile(r'[^\s,;%:"]{1,20}')


def is_token(text: str, spelling: Spelling | None) -> bool:
    """Tell whether a .TAPA file can hold this text as an outside clue or a mark on an edge."""
    if _TOKEN.fullmatch(text):
        return True
    return spelling is not None and "," not in text and bool(spelling.read(text))


def has_commas(alphabet: Alphabet) -> bool:
    """Tell whether the items of a clue have commas between them, which the Tapa mode of Penpa+ leaves out."""
    return bool(alphabet.form and alphabet.form.is_list) and not alphabet.has_two_lists


class Problem:
    """This reads the problem layer part by part. `warn_about_the_rest` then names whatever was not read."""

    def __init__(self, layer: Layer, custom_colours: Layer, points: Points, remarks: Remarks) -> None:
        self.markings = Markings(layer, custom_colours, points)
        self._layer = layer
        self._custom_colours = custom_colours
        self._points = points
        self._remarks = remarks
        self._unread_kinds = self.markings.other_kinds - {"number"}
        self._stray_numbers = 0
        self._has_coloured_borders = False

    def items(self, conventions: Conventions) -> list[Item]:
        """Return the clues, the outside clues and the texts on edges."""
        extras = self._extras()
        items = []
        for point, entry in self._layer.get("number", {}).items():
            text = text_of(entry)
            if not text:
                continue
            mode = str(entry[2])
            spot = extras.get(point)
            if point in self._points.cell:
                items.append(self._clue(text, mode, self._points.cell[point], conventions.alphabet))
            elif spot and mode not in styles.MODES_OF_NO_CLUE and is_token(text, conventions.spelling(spot.name)):
                items.append(spot.holding(text))
            else:
                self._stray_numbers += 1
        return items

    def _extras(self) -> dict[str, Extra]:
        """Return the places for outside clues and for marks on edges, by their points."""
        points = self._points
        extras = {}
        for side in SIDES:
            for spot in spots_of(side, points.board):
                if (spot.row, spot.col) in points.number:
                    extras[points.number[spot.row, spot.col]] = spot
        if points.lattice.tiling is SQUARES:
            layer_with_step = {step: name for name, step in EDGE_LAYERS.items()}
            for edge in points.edges:
                (row, col), (next_row, next_col) = edge.cells
                extras[edge.middle] = Extra(row, col, layer_with_step[next_row - row, next_col - col])
        return extras

    def _clue(self, text: str, mode: str, cell: Cell, alphabet: Alphabet) -> Item:
        place = self._remarks.place
        if mode in styles.MODES_OF_NO_CLUE:
            raise InputError(f"{cell_name(cell)} holds {styles.MODES_OF_NO_CLUE[mode]}. Expected a Tapa clue.", place)
        spelt = None
        if mode == styles.TAPA_MODE and has_commas(alphabet):
            spelt = alphabet.read(",".join(text))
        if not spelt:
            spelt = alphabet.read(text)
        if spelt is None:
            raise InputError(f"in {cell_name(cell)}, {alphabet.complaint(text)}", place)
        return clue(cell, spelt)

    def regions(self, known: Mapping[Cell, str]) -> Mapping[Cell, str]:
        """Return the regions that bold borders divide the board into, or none if they divide nothing.

        The known regions keep their names if these are their borders. Others are numbered in reading order.
        """
        lines = unit_lines(self._layer, "lineE", self._points)
        colours = unit_lines(self._custom_colours, "lineE", self._points)
        borders = set()
        for edge in self._points.edges:
            if lines.get(edge.border_key) in styles.BOLD_BORDERS and not is_unseen(colours.get(edge.border_key)):
                borders.add(edge)
        regions = known
        if not known or self._edges_between(known) != borders:
            regions = self._numbered_regions(borders)
        dividing = {edge.border_key for edge in self._edges_between(regions)}
        self._has_coloured_borders = not all(is_plain(colours.get(key)) for key in dividing)
        if dividing and lines.keys() <= dividing | self._outline():
            self._unread_kinds.discard("lineE")
        return regions

    def _edges_between(self, regions: Mapping[Cell, str]) -> set[Edge]:
        return {edge for edge in self._points.edges if regions.get(edge.cells[0]) != regions.get(edge.cells[1])}

    def _numbered_regions(self, borders: Collection[Edge]) -> dict[Cell, str]:
        if not borders:
            return {}
        board = self._points.board
        divided = {frozenset(edge.cells) for edge in borders}

        def neighbours_in_region(cell: Cell) -> list[Cell]:
            return [near for near in board.across_edges(cell) if frozenset((cell, near)) not in divided]

        areas = list(groups(board.cells, neighbours_in_region))
        if len(areas) == 1:
            return {}
        return {cell: str(number) for number, area in enumerate(areas, 1) for cell in area}

    def _outline(self) -> set[str]:
        """Return the keys of the lines round the board and its holes. Drawing them again adds nothing."""
        points = self._points
        all_keys = {edge.border_key for cell in points.cell.values() for edge in points.edges_of(cell)}
        return all_keys - {edge.border_key for edge in points.edges}

    def givens(self, clues: Collection[Cell], solution: Collection[Cell], *, is_only_a_loop: bool) -> dict[Cell, bool]:
        """Return the cells that are given as shaded or white. `solution` has the cells that the check shades."""

        def without_clues(cells: list[Cell]) -> list[Cell]:
            return [cell for cell in cells if cell not in clues]

        green = without_clues(self.markings.coloured(Colour.GREEN))
        if any(cell in solution for cell in green):
            green = []
        if green:
            self._remarks.warn(f"the green of {some_cells(green)} is taken to mean: given as white.")
        shaded = without_clues(self.markings.shaded)
        dark = without_clues(self.markings.coloured(Colour.DARK))
        if shaded and is_only_a_loop:
            self._remarks.warn(f"the shading of {some_cells(shaded)} is taken to mean: given as on the loop.")
        elif dark:
            self._remarks.warn(f"the colour of {some_cells(dark)} is taken to mean: given as shaded.")

        dotted = without_clues(self.markings.marked(PencilMark.DOT))
        givens = dict.fromkeys([*dotted, *green], False)
        givens.update(dict.fromkeys(shaded, True))
        return givens

    def unchecked_cells(self, puzzle: Puzzle) -> list[Cell]:
        """Return the cells that the answer check skips for their style of shading, though they are not givens."""
        cells = []
        for point, style in self._layer.get("surface", {}).items():
            cell = self._points.cell.get(point)
            if cell and style in styles.SHADED and cell not in puzzle.givens and cell not in puzzle.clues:
                cells.append(cell)
        return cells

    def warn_about_the_rest(self, puzzle: Puzzle) -> None:
        """Name all that the layer shows and the puzzle does not hold."""
        if self._stray_numbers:
            count = self._stray_numbers
            self._remarks.warn(f"numbers outside the cells are left out ({count}). They may belong to a variant.")
        self._warn_about_colours(puzzle)
        self._warn_about_clue_styles()
        kinds = set(self._unread_kinds)
        if self.markings.marked(PencilMark.CIRCLE, PencilMark.CROSS):
            kinds.add("symbol")
        if self.markings.links and LINK in puzzle.conventions.answers:
            self._remarks.warn(
                "the lines and crosses that the link prints on the grid are left out of the puzzle, which may then "
                "have more solutions. They still complete the link's answer."
            )
        elif self.markings.links:
            kinds.add("line")
        if kinds:
            names = listed(sorted(kinds))
            self._remarks.warn(f"drawings on the grid are left out ({names}). They may belong to a variant.")

    def _warn_about_colours(self, puzzle: Puzzle) -> None:
        on_clues = []
        elsewhere = []
        for cell, colour in self.markings.colours.items():
            if cell in puzzle.clues:
                on_clues.append(cell)
            elif cell not in puzzle.givens or colour is Colour.OTHER:
                elsewhere.append(cell)
        if elsewhere:
            self._remarks.warn(f"the colour of {some_cells(elsewhere)} is left out. It may belong to a variant.")
        if self._has_coloured_borders:
            self._remarks.warn("the colour of its borders is left out. It may belong to a variant.")
        if on_clues:
            self._remarks.note(f"the colour behind the clue in {some_cells(on_clues)} is taken to be decoration.")
        if self.markings.has_colour_outside:
            self._remarks.note("the colours outside the grid are taken to be decoration.")

    def _warn_about_clue_styles(self) -> None:
        """Warn if some clues stand out from the others, by a colour or a circle."""
        custom_colours = self._custom_colours.get("number", {})
        looks = set()
        unusual = []
        for point, entry in self._layer.get("number", {}).items():
            if point not in self._points.cell or not text_of(entry):
                continue
            style = entry[1]
            custom = custom_colours.get(point)
            looks.add((style, custom))
            if style != styles.BLACK_TEXT or not is_plain(custom):
                unusual.append(self._points.cell[point])
        if unusual and len(looks) > 1:
            cells = some_cells(unusual)
            self._remarks.warn(f"the colour or circle of the clue in {cells} is left out. It may belong to a variant.")
