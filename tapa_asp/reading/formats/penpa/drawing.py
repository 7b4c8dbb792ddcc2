"""Shapes as the entries of a Penpa+ layer."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import count
from typing import Any

from ....model.board import Cell
from ....model.clues import Alphabet
from ....model.shapes import Shape
from ....model.tilings import SQUARES, Point
from . import styles
from .points import Points, line_key
from .problem import has_commas

Layer = dict[str, Any]


def empty_layer() -> Layer:
    layer: Layer = {key: {} for key in styles.DRAWINGS} | {key: [] for key in styles.DRAWING_LISTS}
    return layer | {"number": {}, "surface": {}}


def clue_entry(clue: str, alphabet: Alphabet) -> list[object]:
    """Penpa+'s Tapa mode takes up to four items of one character each."""
    items = list(clue) if alphabet.is_terse else clue.split(",") if has_commas(alphabet) else []
    if 0 < len(items) <= 4 and all(len(item) == 1 for item in items):
        return ["".join(items), styles.BLACK_TEXT, styles.TAPA_MODE]
    return _text_entry(clue)


def _text_entry(text: str) -> list[object]:
    mode = styles.NORMAL_MODE if len(text) <= 2 else styles.MIDDLE_MODE if len(text) <= 5 else styles.SMALL_MODE
    return [text, styles.BLACK_TEXT, mode]


class Drawing:
    """It adds to a layer, and never replaces what that holds."""

    def __init__(self, layer: Layer, points: Points, alphabet: Alphabet, givens: Mapping[Cell, bool]) -> None:
        self._layer, self._points, self._alphabet = layer, points, alphabet
        self._dark: set[Point] = {cell for cell, shaded in givens.items() if shaded}
        self._lanes: dict[Point, set[int]] = {}
        self._added: Layer = {}
        self.disc_colours: dict[str, str] = {}
        self.unseen: list[Shape] = []
        """Those whose place was taken."""

    def add(self, shapes: Iterable[Shape]) -> Layer:
        """The new entries."""
        self._added = {}
        draw = {
            **{"fill": self._fill, "circle": self._circle, "border": self._edge, "join": self._edge},
            **{"line": self._line, "arrow": self._line, "path": self._path},
            **{"clue": self._text, "text": self._text, "note": self._note},
        }
        for shape in sorted(shapes, key=lambda shape: (list(draw).index(shape.kind), shape)):
            if not draw[shape.kind](shape):
                self.unseen.append(shape)
        return self._added

    def add_caption(self, lines: Sequence[str], cell: Cell) -> None:
        """To the entries of the last `add`."""
        self._put("number", self._points.number[cell], ["\n".join(lines), styles.BLACK_TEXT, styles.LONG_MODE])

    def _put(self, kind: str, key: int | str, entry: object) -> bool:
        if str(key) not in self._layer[kind]:
            self._layer[kind][str(key)] = self._added.setdefault(kind, {})[str(key)] = entry
            return True
        return False

    def _put_symbol(self, number: int, entry: object) -> str | None:
        """Its key. Squares have a second place for one."""
        keys = (str(number), f"{number}E")[: 1 + (self._points.lattice.tiling is SQUARES)]
        return next((key for key in keys if self._put("symbol", key, entry)), None)

    def _append(self, kind: str, numbers: list[int]) -> bool:
        self._layer[kind].append(numbers)
        self._added.setdefault(kind, []).append(numbers)
        return True

    def _fill(self, shape: Shape) -> bool:
        lattice, cell = self._points.lattice, _cell(shape.points[0])
        number = self._points.at(cell)
        if shape.value == "white":
            return True
        # Penpa+'s own greys and black would count as shading.
        if shape.value == "black":
            self._dark.add(cell)
            return self._append("polygon", [side.start for side in lattice.sides(number)])
        if shape.value == "grey" and lattice.tiling is SQUARES:
            return self._put_symbol(number, styles.GREY_SQUARE) is not None
        return self._put("surface", number, styles.FILLS[shape.value])

    def _circle(self, shape: Shape) -> bool:
        point, number = shape.points[0], self._points.at(shape.points[0])
        size = "circle_L" if point == _cell(point) else "circle_SS"
        self._dark |= {point} if shape.value == "black" else set()
        key = self._put_symbol(number, [styles.DISCS.get(shape.value, styles.DISCS["white"]), size, 2])
        if key and shape.value in styles.TINTS:
            self.disc_colours[key] = styles.TINTS[shape.value]
        return key is not None

    def _edge(self, shape: Shape) -> bool:
        cells = tuple(sorted(map(_cell, shape.points)))
        kind, style = ("lineE", styles.BOLD_BORDERS[0]) if shape.kind == "border" else ("deletelineE", 1)
        for edge in self._points.edges_of(cells[0]) if cells[0] in self._points.number else ():
            if edge.cells == cells:
                self._put(kind, edge.border_key, style)
        return True

    def _line(self, shape: Shape) -> bool:
        start, end = map(self._points.at, shape.points)
        if start != end and shape.kind == "arrow":
            self._append("direction", [start, end])
        elif start != end:
            self._put("line", line_key(start, end), styles.BLACK_LINE)
        return True

    def _path(self, shape: Shape) -> bool:
        """A ring round its first cell, and a head at its last. Paths that meet run side by side."""
        taken = {lane for point in shape.points for lane in self._lanes.get(point, ())}
        lane = next(lane for lane in count() if lane not in taken)
        for point in shape.points:
            self._lanes.setdefault(point, set()).add(lane)
        first, *rest = map(self._points.at, shape.points)
        if lane and self._points.lattice.tiling is SQUARES:
            rest = [self._points.lattice.nooks(number)[(0, 3, 1, 2)[(lane - 1) % 4]] for number in rest]
        return self._append("arrows", [first, *rest])

    def _text(self, shape: Shape) -> bool:
        (row, col), board = shape.points[0], self._points.board
        entry = clue_entry(shape.value, self._alphabet) if shape.kind == "clue" else _text_entry(shape.value)
        if (row % 1 or col % 1) and 0.5 <= row <= board.rows + 0.5 and 0.5 <= col <= board.cols + 0.5:
            entry[1:] = styles.TEXT_ON_DISC, styles.MIDDLE_MODE
        elif (row, col) in self._dark:
            entry[1] = styles.WHITE_TEXT
        return self._put("number", self._points.at((row, col)), entry) or self._note(shape)

    def _note(self, shape: Shape) -> bool:
        point = shape.points[0]
        entry = [shape.value, styles.WHITE_TEXT if point in self._dark else styles.BLACK_TEXT]
        nooks = self._points.lattice.nooks(self._points.at(_cell(point)))
        return any(self._put("numberS", nook, entry) for nook in nooks)


def _cell(point: Point) -> Cell:
    return round(point[0]), round(point[1])
