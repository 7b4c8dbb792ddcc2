"""The shapes of one drawn grid, in pixels, for the templates."""

from collections import Counter
from collections.abc import Iterator
from math import atan2, ceil, cos, floor, sin
from textwrap import wrap

from ..model.board import Cell
from ..model.items import CORNER_LAYER, EDGE_LAYERS, Extra, Spot
from ..model.marks import links_among
from ..model.shapes import Shape, ShapeKind
from ..model.tilings import Point
from .figure import Figure
from .glyphs import GLYPHS, advance
from .lettering import TALLEST, Lettering, clue_signs, row_signs
from .plane import CELL, Pixel, Plane, path
from .ropes import ropes

_PAINTS = {
    **{"white": "#fff", "grey": "#ccc", "black": "#000", "red": "#ffa8a8", "orange": "#ffc078"},
    **{"yellow": "#ffec99", "green": "#b2f2bb", "blue": "#a5d8ff", "purple": "#d0bfff"},
}
_LINE_HEIGHT, _LETTER_WIDTH = 22, 9.4
_NOTE_HEIGHT, _TALLEST_IN_A_ROW = 11, 17
# From a cell to where an item of this layer lies.
_SHIFTS = {**EDGE_LAYERS, CORNER_LAYER: (1, 1)}


class Sketch:
    def __init__(self, figure: Figure) -> None:
        puzzle, colours = figure.puzzle, figure.colours
        self._plane = plane = Plane(puzzle.board)
        self._shapes = figure.illustration.shapes
        fills = {shape.points[0]: shape.value for shape in self._of("fill")}
        discs = {shape.points[0]: shape.value for shape in self._of("circle")}
        self._dark: dict[Point, bool] = dict(colours.items())
        self._dark |= {point: colour == "black" for point, colour in (fills | discs).items()}
        self.shaded = plane.areas(cell for cell, dark in colours.items() if dark and cell not in puzzle.givens)
        self.given = plane.areas(cell for cell, dark in puzzle.givens.items() if dark and colours[cell])
        self.fills = [(plane.areas([point]), _PAINTS[colour]) for point, colour in fills.items()]
        # The darkest grey is that of a shaded cell.
        self.fills += [
            (plane.areas([cell]), "#" + f"{round(255 - 170 * x):02x}" * 3) for cell, x in figure.heat.items()
        ]
        self._dark |= {cell: share > 0.7 for cell, share in figure.heat.items()}
        self.holes = plane.areas(plane.enclosed_holes())
        self.highlights = [(self._halo(spot), kind) for spot, kind in figure.highlights.items()]
        self._add_lines(figure)
        self._add_signs(figure)
        self.circles = [
            (*plane.centre(point), 14 * plane.room if point == _cell(point) else 6, _PAINTS[colour])
            for point, colour in discs.items()
        ]
        # A black dot between cells would be lost on their shading.
        self.rims = [plane.centre(p) for p, colour in discs.items() if colour == "black" and p != _cell(p)]
        self._measure(figure.illustration.caption)

    def _add_lines(self, figure: Figure) -> None:
        plane = self._plane
        self.grid, self.frame = plane.grid_and_frame({tuple(sorted(shape.points)) for shape in self._of("join")})
        borders = [(plane.edge(*map(_cell, shape.points)), shape.points) for shape in self._of("border")]
        self.frame += "".join(edge for edge, _ in borders)
        self.seams = "".join(dict.fromkeys(edge for edge, cells in borders if all(map(self._dark.get, cells))))
        """Borders within the wall, where black would hardly show."""
        self.lines = "".join(path(map(plane.centre, shape.points)) for shape in self._of("line"))
        self.lines_cross_dark = any(self._dark.get(point) for shape in self._of("line") for point in shape.points)
        arrows = list(self._arrows())
        self.arrows, self.white_arrows = ("".join(x for x, dark in arrows if dark == on) for on in (False, True))
        self.crosses = "" if figure.is_whole else "".join(self._crosses(figure))
        paths = [list(map(_cell, shape.points)) for shape in self._of("path")]
        written = {shape.points[0] for shape in self._shapes if shape.kind in ("clue", "text")}
        self.ropes = list(ropes(paths, written.union(figure.puzzle.printed_clues), plane))
        self._roped = {cell for cells in paths for cell in cells}

    def _add_signs(self, figure: Figure) -> None:
        puzzle, colours, plane = figure.puzzle, figure.colours, self._plane
        self._alphabet, printed = puzzle.conventions.alphabet, puzzle.printed_clues
        clues = {shape.points[0]: shape.value for shape in self._of("clue")} | dict(printed.items())
        dotted = puzzle.givens if figure.is_whole else colours
        self.dots = [plane.centre(cell) for cell in dotted if not (colours[cell] or cell in clues or figure.heat)]
        self.clues = [self._clue(point, clue) for point, clue in clues.items()]
        self.texts = [self._text(shape.points[0], shape.value) for shape in self._of("text")]
        # A heat map has its numbers in the middle of a cell, unless a clue is there.
        middle = {cell: text for cell, text in figure.labels.items() if figure.heat and cell not in printed}
        self.shares = [self._text(cell, text, 9) for cell, text in middle.items()]
        notes = {shape.points[0]: shape.value for shape in self._of("note")}
        labels: dict[Point, str] = {cell: text for cell, text in figure.labels.items() if cell not in middle}
        labels = {point: text for point, text in notes.items() if not GLYPHS.keys() >= set(text)} | labels
        self.notes = [self._note(point, text) for point, text in notes.items() if point not in labels]
        self.labels = [(*plane.nook(point), text, self._dark.get(point)) for point, text in labels.items()]

    def _of(self, kind: ShapeKind) -> Iterator[Shape]:
        return (shape for shape in self._shapes if shape.kind == kind)

    def _measure(self, caption: str) -> None:
        """The whole drawing reaches from `left` and `top`, which are 0 or less."""
        plane = self._plane
        drawn = [plane.at(point) for shape in self._shapes if shape.kind != "border" for point in shape.points]
        beside = [(x, y) for x, y in drawn if not (0 < x < plane.width and 0 < y < plane.height)]
        xs = [0, plane.width, *(x + side * CELL / 2 for x, _ in beside for side in (-1, 1))]
        ys = [0, plane.height, *(y + side * CELL / 2 for _, y in beside for side in (-1, 1))]
        self.left, self.top, self.bottom = floor(min(xs)), floor(min(ys)), ceil(max(ys))
        self.width = max(ceil(max(xs)) - self.left, min(ceil(len(caption) * _LETTER_WIDTH), 200))
        self.caption = wrap(caption, int(self.width / _LETTER_WIDTH) + 1, max_lines=12)
        self.height = self.bottom - self.top + len(self.caption) * _LINE_HEIGHT + 3 * bool(self.caption)

    def _halo(self, spot: Spot) -> str:
        if isinstance(spot, Extra) and spot.name in _SHIFTS:
            down, across = _SHIFTS[spot.name]
            return self._plane.areas([(spot.row + down / 2, spot.col + across / 2)], 0.6)
        return self._plane.areas([spot[:2]], 0.875)

    def _crosses(self, figure: Figure) -> Iterator[str]:
        """On links that are ruled out."""
        for ((row, col), (other_row, other_col)), holds in links_among(figure.marks).items():
            if not holds and (other_row, other_col) in figure.puzzle.board.across_edges((row, col)):
                x, y = self._plane.at(((row + other_row) / 2, (col + other_col) / 2))
                yield path([(x - 3, y - 3), (x + 3, y + 3)]) + path([(x - 3, y + 3), (x + 3, y - 3)])

    def _arrows(self) -> Iterator[tuple[str, bool]]:
        """With whether each is white. One from a cell to its own edge is a sign in it, and is centred if alone."""
        leaving = Counter(shape.points[0] for shape in self._of("arrow"))
        for start, end in (shape.points for shape in self._of("arrow")):
            (x, y), (tip_x, tip_y) = self._plane.centre(start), self._plane.centre(end)
            is_sign = start == _cell(start) and max(abs(start[0] - end[0]), abs(start[1] - end[1])) == 0.5
            back, reach = (0, 1) if not is_sign else (-0.65, 0.65) if leaving[start] == 1 else (0, 0.8)
            tail, tip = ((x + (tip_x - x) * share, y + (tip_y - y) * share) for share in (back, reach))
            yield _arrow(tail, tip, 7 if is_sign else 9), is_sign and bool(self._dark.get(start))

    def _clue(self, point: Point, clue: str) -> Lettering:
        scale = self._plane.room * (0.78 if point in self._roped else 1)
        signs = clue_signs(clue, self._alphabet, self._plane.centre(point), scale, self._plane.tip(point))
        return Lettering(clue, signs, bool(self._dark.get(point)))

    def _text(self, point: Point, text: str, tallest: float = TALLEST) -> Lettering:
        x, y = self._plane.centre(point)
        on_a_line = point != _cell(point) and 0 <= x <= self._plane.width and 0 <= y <= self._plane.height
        if len(text) > 1 and not self._plane.board.has(_cell(point)):
            # No grid line parts it from the next one.
            tallest = min(tallest, _TALLEST_IN_A_ROW)
        signs = row_signs(text, (x, y), 13 if on_a_line else tallest * self._plane.room)
        height = signs[0].height if signs else 0
        length = advance(text) * height
        backing = (x - length / 2 - 3, y - height / 2 - 2, length + 6, height + 4)
        return Lettering(text, signs, bool(self._dark.get(point)), backing if on_a_line else None)

    def _note(self, point: Point, text: str) -> Lettering:
        x, y = self._plane.nook(point)
        signs = row_signs(text, (x + min(advance(text) * _NOTE_HEIGHT, 32) / 2, y), _NOTE_HEIGHT)
        return Lettering(text, signs, bool(self._dark.get(point)))


def _cell(point: Point) -> Cell:
    return int(point[0]), int(point[1])


def _arrow(start: Pixel, tip: Pixel, barb: float) -> str:
    angle = atan2(start[1] - tip[1], start[0] - tip[0])
    left, right = ((tip[0] + barb * cos(angle + turn), tip[1] + barb * sin(angle + turn)) for turn in (-0.5, 0.5))
    return path([start, tip]) + path([left, tip, right])
