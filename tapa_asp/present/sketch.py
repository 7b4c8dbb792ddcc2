"""The shapes of one drawn grid, in pixels, for the templates."""

from collections.abc import Iterator
from math import atan2, ceil, cos, floor, sin, tau
from textwrap import wrap
from typing import NamedTuple

from ..model.board import Cell
from ..model.items import EDGE_LAYERS, Extra, Spot
from ..model.marks import links_among
from ..model.shapes import Shape, ShapeKind
from ..model.tilings import Point
from .figure import Figure
from .glyphs import ADVANCE, GLYPHS
from .plane import CELL, Pixel, Plane, path

# As in print: one large item, two on a diagonal, three in a triangle, four in a diamond.
_LAYOUTS: dict[int, tuple[float, list[Pixel]]] = {
    1: (21.0, [(0, 0)]),
    2: (13.5, [(-7.5, -7), (7.5, 7)]),
    3: (11.5, [(-9, -8), (9, -8), (0, 8)]),
    4: (10.0, [(0, -10.5), (-11, 0), (11, 0), (0, 10.5)]),
}
_PAINTS = {
    **{"white": "#fff", "grey": "#ccc", "black": "#000", "red": "#ffa8a8", "orange": "#ffc078"},
    **{"yellow": "#ffec99", "green": "#b2f2bb", "blue": "#a5d8ff", "purple": "#d0bfff"},
}
_LINE_HEIGHT, _LETTER_WIDTH = 19, 7.8


class Sign(NamedTuple):
    text: str
    path: str | None
    x: float
    y: float
    height: float


class Lettering(NamedTuple):
    text: str
    items: list[Sign]
    on_dark: bool
    backing: tuple[float, float, float, float] | None = None
    """A white box behind a text that lies on a line."""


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
        self.grid, self.frame = plane.grid_and_frame()
        self.frame += "".join(plane.edge(*map(_cell, shape.points)) for shape in self._of("border"))
        dotted = puzzle.givens if figure.is_whole else colours
        self.dots = [plane.at(cell) for cell in dotted if not (colours[cell] or cell in puzzle.clues or figure.heat)]
        self.highlights = [(self._halo(spot), kind) for spot, kind in figure.highlights.items()]
        self.lines = "".join(path(map(plane.at, shape.points)) for shape in self._of("line"))
        self.lines_cross_dark = any(self._dark.get(point) for shape in self._of("line") for point in shape.points)
        self.arrows = "".join(_arrow(*map(plane.at, shape.points)) for shape in self._of("arrow"))
        self.crosses = "" if figure.is_whole else "".join(self._crosses(figure))
        self.circles = [(*plane.at(p), 14 if p == _cell(p) else 6, _PAINTS[colour]) for p, colour in discs.items()]
        letter = self._in_a_row if puzzle.conventions.alphabet.signs else self._clue
        self.clues = [letter(cell, clue) for cell, clue in puzzle.clues.items()]
        self.texts = [self._in_a_row(shape.points[0], shape.value) for shape in self._of("text")]
        notes = {shape.points[0]: shape.value for shape in self._of("note")}
        # A heat map has its numbers in the middle of a cell, unless a clue is there.
        middle = {cell: text for cell, text in figure.labels.items() if figure.heat and cell not in puzzle.clues}
        self.shares = [self._in_a_row(cell, text, 9) for cell, text in middle.items()]
        notes.update((cell, text) for cell, text in figure.labels.items() if cell not in middle)
        self.labels = [(*plane.at(point), text, self._dark.get(point)) for point, text in notes.items()]
        self._measure(figure.illustration.caption)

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
        self.caption = wrap(caption, int(self.width / _LETTER_WIDTH) + 1, max_lines=8)
        self.height = self.bottom - self.top + len(self.caption) * _LINE_HEIGHT + 3 * bool(self.caption)

    def _halo(self, spot: Spot) -> str:
        if isinstance(spot, Extra) and spot.name in EDGE_LAYERS:
            down, across = EDGE_LAYERS[spot.name]
            return self._plane.areas([(spot.row + down / 2, spot.col + across / 2)], 0.6)
        return self._plane.areas([spot[:2]], 0.875)

    def _crosses(self, figure: Figure) -> Iterator[str]:
        """On links that are ruled out."""
        for ((row, col), (other_row, other_col)), holds in links_among(figure.marks).items():
            if not holds and (other_row, other_col) in figure.puzzle.board.across_edges((row, col)):
                x, y = self._plane.at(((row + other_row) / 2, (col + other_col) / 2))
                yield path([(x - 3, y - 3), (x + 3, y + 3)]) + path([(x - 3, y + 3), (x + 3, y - 3)])

    def _clue(self, cell: Cell, clue: str) -> Lettering:
        x, y = self._plane.at(cell)
        circle = [(12.5 * sin(tau * i / len(clue)), -12.5 * cos(tau * i / len(clue))) for i in range(len(clue))]
        height, spots = _LAYOUTS.get(len(clue), (9.0 if len(clue) == 5 else 7.0, circle))
        items = [
            # Among items, a star is a symbol of its own and no product.
            Sign(text, GLYPHS.get(text) if text != "*" else None, round(x + across, 1), round(y + down, 1), height)
            for text, (across, down) in zip(clue, spots, strict=True)
        ]
        return Lettering(clue, items, bool(self._dark.get(cell)))

    def _in_a_row(self, point: Point, text: str, tallest: float = 21) -> Lettering:
        x, y = self._plane.at(point)
        on_a_line = point != _cell(point) and 0 <= x <= self._plane.width and 0 <= y <= self._plane.height
        height = round(min(13 if on_a_line else tallest, max(32 / ADVANCE / max(len(text), 1), 6)), 1)
        step = height * ADVANCE
        items = [Sign(text, None, x, y, height)]
        if GLYPHS.keys() >= set(text):
            items = [
                Sign(sign, GLYPHS[sign], round(x + (i + 0.5 - len(text) / 2) * step, 1), y, height)
                for i, sign in enumerate(text)
            ]
        backing = (x - step * len(text) / 2 - 3, y - height / 2 - 2, step * len(text) + 6, height + 4)
        return Lettering(text, items, bool(self._dark.get(point)), backing if on_a_line else None)


def _cell(point: Point) -> Cell:
    return int(point[0]), int(point[1])


def _arrow(start: Pixel, tip: Pixel) -> str:
    angle = atan2(start[1] - tip[1], start[0] - tip[0])
    left, right = ((tip[0] + 9 * cos(angle + turn), tip[1] + 9 * sin(angle + turn)) for turn in (-0.5, 0.5))
    return path([start, tip]) + path([left, tip, right])
