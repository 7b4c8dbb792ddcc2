"""Turn the shapes that rule files draw into the entries of a Penpa+ layer."""

from collections.abc import Callable, Iterable, Mapping, Sequence

from ....model.board import Cell
from ....model.clues import Alphabet
from ....model.shapes import Shape
from ....model.tilings import SQUARES, Point
from . import styles
from .lattices import line_key
from .layers import Layer
from .points import Points
from .problem import has_commas

_MOST_TAPA_ITEMS = 4
"""The Tapa mode of Penpa+ takes this many items, of one character each."""
_LONGEST_NORMAL_TEXT = 2
_LONGEST_MIDDLE_TEXT = 5
_NARROWEST_TUBE = 20
"""From this width on, a grey line is drawn as the tube of a thermometer, which is the one wide line of Penpa+."""
_LANE_NOTE_POINTS = (0, 3, 1, 2)
"""Further paths through a square take these of its note points in turn, so that the first two lie far apart."""


def clue_entry(clue: str, alphabet: Alphabet) -> list[object]:
    """Return a clue as a text in Tapa mode if it fits that, or else as a line of text."""
    if alphabet.is_terse:
        items = list(clue)
    elif has_commas(alphabet):
        items = clue.split(",")
    else:
        return _text_entry(clue)
    if 0 < len(items) <= _MOST_TAPA_ITEMS and all(len(item) == 1 for item in items):
        return ["".join(items), styles.BLACK_TEXT, styles.TAPA_MODE]
    return _text_entry(clue)


def _text_entry(text: str) -> list[object]:
    if len(text) <= _LONGEST_NORMAL_TEXT:
        mode = styles.NORMAL_MODE
    elif len(text) <= _LONGEST_MIDDLE_TEXT:
        mode = styles.MIDDLE_MODE
    else:
        mode = styles.SMALL_MODE
    return [text, styles.BLACK_TEXT, mode]


def nearest_cell(point: Point) -> Cell:
    row, col = point
    return round(row), round(col)


class Drawing:
    """This adds shapes to a layer. It never replaces an entry that the layer holds."""

    def __init__(self, layer: Layer, points: Points, alphabet: Alphabet, givens: Mapping[Cell, bool]) -> None:
        self._layer = layer
        self._points = points
        self._alphabet = alphabet
        self._is_on_squares = points.lattice.tiling is SQUARES
        self._dark: set[Point] = {cell for cell, is_shaded in givens.items() if is_shaded}
        self._lanes_taken: dict[Point, set[int]] = {}
        self._added: Layer = {}
        self.disc_colours: dict[str, str] = {}
        """These are the custom colours of discs, by their keys."""
        self.crowded_out: list[Shape] = []
        """These shapes are not drawn, since their place was taken."""

    def add(self, shapes: Iterable[Shape]) -> Layer:
        """Draw the shapes, and return the entries that were added for them."""
        # Fills and discs come first, since the colour of a text depends on what lies behind it.
        methods: dict[str, Callable[[Shape], None]] = {
            "fill": self._draw_fill,
            "circle": self._draw_circle,
            "bulb": self._draw_circle,
            "border": self._draw_edge,
            "join": self._draw_edge,
            "line": self._draw_line,
            "band": self._draw_line,
            "arrow": self._draw_line,
            "path": self._draw_path,
            "clue": self._draw_text,
            "text": self._draw_text,
            "note": self._draw_note,
        }
        order = list(methods)
        self._added = {}
        # The colour of a text is left out, since one entry cannot have two.
        drawable = [shape for shape in shapes if shape.kind not in ("ink", "second_ink")]
        for shape in sorted(drawable, key=lambda shape: (order.index(shape.kind), shape)):
            methods[shape.kind](shape)
        return self._added

    def add_caption(self, lines: Sequence[str], cell: Cell) -> None:
        """Draw a caption from this cell on. It joins the entries that the last `add` returned."""
        self._put("number", self._points.number[cell], ["\n".join(lines), styles.BLACK_TEXT, styles.LONG_MODE])

    def _put(self, kind: str, point: int | str, entry: object) -> bool:
        """Add an entry if its place is free, and tell whether it was."""
        key = str(point)
        if key in self._layer[kind]:
            return False
        self._layer[kind][key] = entry
        self._added.setdefault(kind, {})[key] = entry
        return True

    def _put_symbol(self, point: int, entry: object) -> str | None:
        """Add a symbol and return its key, or None if its place is taken. On squares a point holds two."""
        if self._put("symbol", point, entry):
            return str(point)
        second_key = f"{point}E"
        if self._is_on_squares and self._put("symbol", second_key, entry):
            return second_key
        return None

    def _append(self, kind: str, points: list[int]) -> None:
        self._layer[kind].append(points)
        self._added.setdefault(kind, []).append(points)

    def _draw_fill(self, shape: Shape) -> None:
        cell = nearest_cell(shape.points[0])
        point = self._points.at(cell)
        if shape.value == "white":
            return
        # A black or grey surface would count as shading, so those colours are drawn in other ways.
        if shape.value == "black":
            self._dark.add(cell)
            self._append("polygon", [side.start for side in self._points.lattice.sides(point)])
            return
        if shape.value == "grey" and self._is_on_squares:
            is_drawn = self._put_symbol(point, styles.GREY_SQUARE) is not None
        else:
            is_drawn = self._put("surface", point, styles.FILLS[shape.value])
        if not is_drawn:
            self.crowded_out.append(shape)

    def _draw_circle(self, shape: Shape) -> None:
        centre = shape.points[0]
        if shape.value == "black":
            self._dark.add(centre)
        name = styles.LARGE_DISC if centre == nearest_cell(centre) else styles.SMALL_DISC
        style = styles.DISCS.get(shape.value, styles.DISCS["white"])
        key = self._put_symbol(self._points.at(centre), [style, name, styles.BEFORE_LINES])
        if key is None:
            self.crowded_out.append(shape)
        elif shape.value in styles.DISC_COLOURS:
            self.disc_colours[key] = styles.DISC_COLOURS[shape.value]

    def _draw_edge(self, shape: Shape) -> None:
        """Draw a border as a bold line, and a join by erasing the grid line between its cells."""
        cells = tuple(sorted(nearest_cell(point) for point in shape.points))
        if cells[0] not in self._points.number:
            return
        for edge in self._points.edges_of(cells[0]):
            if edge.cells != cells:
                continue
            if shape.kind == "border":
                self._put("lineE", edge.border_key, styles.BLACK_LINE)
            else:
                self._put("deletelineE", edge.border_key, styles.ERASED_GRID_LINE)

    def _draw_line(self, shape: Shape) -> None:
        start, end = (self._points.at(point) for point in shape.points)
        if start == end:
            return
        if shape.kind == "arrow":
            self._append("direction", [start, end])
        elif shape.value == "grey" and shape.width >= _NARROWEST_TUBE:
            self._append("nobulbthermo", [start, end])
        else:
            self._put("line", line_key(start, end), styles.COLOURED_LINES.get(shape.value, styles.BLACK_LINE))

    def _draw_path(self, shape: Shape) -> None:
        """Draw a path as an arrow from a ring. On squares, paths that meet run side by side."""
        lane = self._take_lane(shape.points)
        first, *rest = (self._points.at(point) for point in shape.points)
        if lane > 0 and self._is_on_squares:
            index = _LANE_NOTE_POINTS[(lane - 1) % len(_LANE_NOTE_POINTS)]
            rest = [self._points.lattice.note_points(point)[index] for point in rest]
        self._append("arrows", [first, *rest])

    def _take_lane(self, points: Sequence[Point]) -> int:
        """Take the lowest lane that is free at all of these points. Lane 0 runs through the centres."""
        lanes_at_points = [self._lanes_taken.setdefault(point, set()) for point in points]
        lane = 0
        while any(lane in taken for taken in lanes_at_points):
            lane += 1
        for taken in lanes_at_points:
            taken.add(lane)
        return lane

    def _draw_text(self, shape: Shape) -> None:
        """Draw a text at its point, or as a note if another text stands there."""
        point = shape.points[0]
        if shape.kind == "clue":
            text, style, mode = clue_entry(shape.value, self._alphabet)
        else:
            text, style, mode = _text_entry(shape.value)
        if self._is_on_a_grid_line(point):
            style = styles.TEXT_ON_DISC
            mode = styles.MIDDLE_MODE
        elif point in self._dark:
            style = styles.WHITE_TEXT
        if not self._put("number", self._points.at(point), [text, style, mode]):
            self._draw_note(shape)

    def _is_on_a_grid_line(self, point: Point) -> bool:
        row, col = point
        board = self._points.board
        is_on_board = 0.5 <= row <= board.rows + 0.5 and 0.5 <= col <= board.cols + 0.5
        return is_on_board and point != nearest_cell(point)

    def _draw_note(self, shape: Shape) -> None:
        """Draw a small text in the first free corner of its cell."""
        point = shape.points[0]
        style = styles.WHITE_TEXT if point in self._dark else styles.BLACK_TEXT
        for note_point in self._points.lattice.note_points(self._points.at(nearest_cell(point))):
            if self._put("numberS", note_point, [shape.value, style]):
                return
        self.crowded_out.append(shape)
