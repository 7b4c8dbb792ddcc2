"""Turn a figure into the paths, circles and letters, in pixels, that the template board.svg draws."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from math import atan2, ceil, cos, floor, sin
from textwrap import wrap
from typing import NamedTuple

from ..model.board import Cell
from ..model.clues import BETWEEN_LISTS
from ..model.items import CORNER_LAYER, EDGE_LAYERS, Extra, Spot
from ..model.marks import links_among
from ..model.shapes import Shape, ShapeKind
from ..model.tilings import SQUARES, Point
from .figure import Figure
from .glyphs import advance
from .guides import RULER_HEIGHT, RULER_WIDTH, Bounds, RulerMark, badge, cut_to, ruler_marks
from .lettering import TALLEST, WIDEST_LINE, Box, Lettering, Sign, clue_frame, clue_signs, has_glyphs, row_signs
from .pieces import PieceRows
from .plane import CELL, Pixel, Plane, path
from .ropes import Rope, ropes
from .windows import Window

_PAINTS = {
    "white": "#fff",
    "grey": "#ccc",
    "black": "#000",
    "red": "#ffa8a8",
    "orange": "#ffc078",
    "yellow": "#ffec99",
    "green": "#b2f2bb",
    "blue": "#a5d8ff",
    "purple": "#d0bfff",
}
_INKS = {
    "white": "#fff",
    "grey": "#a6a6a6",
    "black": "#000",
    "red": "#e03131",
    "orange": "#e8590c",
    "yellow": "#d9a400",
    "green": "#2b8a3e",
    "blue": "#1971c2",
    "purple": "#7048e8",
}
"""Lines and letters need stronger colours than areas do."""
_WHITE_LEVEL = 0xFF
_SHADED_LEVEL = 0x55
"""A heat map runs from white to this grey, which is that of a shaded cell."""
_DARK_SHARE = 0.7
"""Above this share, a cell of a heat map is too dark for black ink."""

# These lengths are in pixels.
_LARGE_DISC_RADIUS = 14
_SMALL_DISC_RADIUS = 6
_BULB_RADIUS = 13
_CROSS_RADIUS = 3
_SHORT_BARB = 7
_LONG_BARB = 9
_NOTE_HEIGHT = 11
_SHARE_HEIGHT = 9
_HEIGHT_ON_A_LINE = 13
_TALLEST_OUTSIDE = 17
"""No grid line parts a text outside the board from the next one, so one of several symbols is smaller."""
_BACKING_MARGIN_ACROSS = 3
_BACKING_MARGIN_DOWN = 2
_CAPTION_LINE_HEIGHT = 22
_CAPTION_LETTER_WIDTH = 9.4
_BELOW_CAPTION = 3
_MOST_WIDTH_FOR_A_CAPTION = 200
"""A narrower picture grows up to this width for its caption."""

_MOST_CAPTION_LINES = 12
_BARB_ANGLE = 0.5
"""The barbs of an arrow leave its shaft at this angle, in radians."""

# These are shares of the way from the centre of a cell to its edge.
_LONE_ARROW_REACH = 0.65
_SHARED_ARROW_REACH = 0.8

# These are shares of the usual size.
_CELL_HIGHLIGHT_SCALE = 0.875
_EDGE_HIGHLIGHT_SCALE = 0.6
_ROPED_CLUE_SCALE = 0.78
_FRAMED_CLUE_SCALE = 0.8
"""At this size, the square frame of a clue fits into a hexagon or a triangle."""

_STEPS_TO_ITEMS = {**EDGE_LAYERS, CORNER_LAYER: (1, 1)}
"""An item of one of these layers lies half of this step from its cell."""


class Fill(NamedTuple):
    area: str
    paint: str


class Disc(NamedTuple):
    x: float
    y: float
    radius: float
    paint: str


class Band(NamedTuple):
    """These are all lines of one colour and width."""

    lines: str
    paint: str
    width: float


class Label(NamedTuple):
    """This is a small text that is set in a font."""

    x: float
    y: float
    text: str
    on_dark: bool


class Sketch:
    """Each public attribute is one layer of the picture. Those that are strings are SVG paths."""

    def __init__(self, figure: Figure) -> None:
        self._figure = figure
        self._plane = Plane(figure.puzzle.board)
        self._colours = figure.colours
        self._shapes = figure.illustration.shapes
        self._printed_clues = figure.puzzle.printed_clues
        if figure.window and figure.is_cropped:
            self._leave_out_what_is_beyond(figure.window)
        self._dark = self._dark_points()
        self._paths = [[_cell(point) for point in shape.points] for shape in self._shapes_of("path")]
        self._roped_cells = {cell for cells in self._paths for cell in cells}
        self._inks = self._values_of("ink")
        self._second_inks = self._values_of("second_ink")
        self._add_areas()
        self._add_grid()
        self._add_bands()
        self._add_lines()
        self._add_arrows()
        self._add_discs()
        self._add_texts()
        self._add_notes()
        self.badges = [badge(cell, numbers, self._plane) for cell, numbers in figure.chain.items()]
        self._measure()
        self.ropes = self._ropes()

    def _leave_out_what_is_beyond(self, window: Window) -> None:
        """The picture is cut to its window anyway. This keeps a file with hundreds of them small."""
        board = self._plane.board
        # Hexagons and triangles reach into the rows and columns beside theirs.
        margin = 0.5 if board.tiling is SQUARES else 1
        shown = set(window.cells(int(margin)))
        self._colours = {cell: dark for cell, dark in self._colours.items() if cell in shown}
        self._printed_clues = {cell: clue for cell, clue in self._printed_clues.items() if cell in shown}
        self._shapes = [shape for shape in self._shapes if window.meets(shape.points, board, margin)]

    def _shapes_of(self, kind: ShapeKind) -> list[Shape]:
        return [shape for shape in self._shapes if shape.kind == kind]

    def _values_of(self, kind: ShapeKind) -> dict[Point, str]:
        """Return the colours or texts of the shapes of this kind, by their points."""
        return {shape.points[0]: shape.value for shape in self._shapes_of(kind)}

    def _dark_points(self) -> set[Point]:
        """Return the points at which a sign must be white. What is drawn later covers what is drawn before."""
        is_dark: dict[Point, bool] = dict(self._colours.items())
        for point, colour in (*self._values_of("fill").items(), *self._values_of("circle").items()):
            is_dark[point] = colour == "black"
        for cell, share in self._figure.heat.items():
            is_dark[cell] = share > _DARK_SHARE
        return {point for point, dark in is_dark.items() if dark}

    def _add_areas(self) -> None:
        plane = self._plane
        givens = self._figure.puzzle.givens
        self.shaded = plane.areas(cell for cell, dark in self._colours.items() if dark and cell not in givens)
        self.given = plane.areas(cell for cell, dark in givens.items() if dark and self._colours.get(cell))
        self.fills = [Fill(plane.areas([point]), _PAINTS[colour]) for point, colour in self._values_of("fill").items()]
        self.fills += [Fill(plane.areas([cell]), _heat_paint(share)) for cell, share in self._figure.heat.items()]
        self.holes = plane.areas(plane.enclosed_holes())
        highlights = self._figure.highlights.items()
        self.highlights = [(self._highlight_area(spot), kind) for spot, kind in highlights if kind != "look"]
        self.looked_at = plane.areas(spot[:2] for spot, kind in highlights if kind == "look")

    def _highlight_area(self, spot: Spot) -> str:
        if isinstance(spot, Extra) and spot.name in _STEPS_TO_ITEMS:
            down, across = _STEPS_TO_ITEMS[spot.name]
            return self._plane.areas([(spot.row + down / 2, spot.col + across / 2)], _EDGE_HIGHLIGHT_SCALE)
        return self._plane.areas([spot[:2]], _CELL_HIGHLIGHT_SCALE)

    def _add_grid(self) -> None:
        joined = {tuple(sorted(shape.points)) for shape in self._shapes_of("join")}
        self.grid, outline = self._plane.grid_and_outline(joined)
        borders = []
        borders_on_dark = []
        for shape in self._shapes_of("border"):
            one, other = shape.points
            edge = self._plane.edge(_cell(one), _cell(other))
            borders.append(edge)
            if one in self._dark and other in self._dark:
                borders_on_dark.append(edge)
        self.bold_lines = outline + "".join(borders)
        self.borders_on_dark = "".join(dict.fromkeys(borders_on_dark))
        """These borders run between two dark cells, where black would hardly show."""

    def _add_bands(self) -> None:
        """Add the lines that have a style of their own, and the bulbs. A narrow line lies above a wide one."""
        plane = self._plane
        lines_by_style = defaultdict[tuple[int, str], str](str)
        for shape in self._shapes_of("band"):
            lines_by_style[shape.width, shape.value] += path(map(plane.centre, shape.points))
        self.bands: list[Band] = []
        for (width, colour), lines in sorted(lines_by_style.items(), reverse=True):
            self.bands.append(Band(lines, _INKS[colour], round(CELL * plane.sign_scale * width / 100, 1)))
        self.bulbs: list[Disc] = []
        for point, colour in self._values_of("bulb").items():
            self.bulbs.append(Disc(*plane.centre(point), _BULB_RADIUS * plane.sign_scale, _INKS[colour]))

    def _add_lines(self) -> None:
        lines = self._shapes_of("line")
        self.lines = "".join(path(map(self._plane.centre, line.points)) for line in lines)
        self.lines_cross_dark = any(point in self._dark for line in lines for point in line.points)
        self.crosses = "" if self._figure.is_whole else "".join(self._crosses())

    def _crosses(self) -> Iterator[str]:
        """Yield a small cross for each link between neighbours that is ruled out."""
        for (one, other), holds in links_among(self._figure.marks).items():
            if holds or other not in self._plane.board.across_edges(one):
                continue
            x, y = self._plane.at(((one[0] + other[0]) / 2, (one[1] + other[1]) / 2))
            yield path([(x - _CROSS_RADIUS, y - _CROSS_RADIUS), (x + _CROSS_RADIUS, y + _CROSS_RADIUS)])
            yield path([(x - _CROSS_RADIUS, y + _CROSS_RADIUS), (x + _CROSS_RADIUS, y - _CROSS_RADIUS)])

    def _ropes(self) -> list[Rope]:
        written = {*self._values_of("clue"), *self._values_of("text"), *self._figure.puzzle.printed_clues}
        return list(ropes(self._paths, written, self._plane))

    def _add_arrows(self) -> None:
        """An arrow from a cell to its own edge is a sign in that cell. Any other runs all the way to its end."""
        arrows = self._shapes_of("arrow")
        arrows_from = Counter(arrow.points[0] for arrow in arrows)
        self.arrows = ""
        self.white_arrows = ""
        for arrow in arrows:
            start, end = arrow.points
            centres = (self._plane.centre(start), self._plane.centre(end))
            is_sign = _is_cell(start) and max(abs(start[0] - end[0]), abs(start[1] - end[1])) == 0.5
            if not is_sign:
                drawn = _arrow(*centres, tail_at=0, tip_at=1, barb=_LONG_BARB)
            elif arrows_from[start] == 1:
                drawn = _arrow(*centres, tail_at=-_LONE_ARROW_REACH, tip_at=_LONE_ARROW_REACH, barb=_SHORT_BARB)
            else:
                drawn = _arrow(*centres, tail_at=0, tip_at=_SHARED_ARROW_REACH, barb=_SHORT_BARB)
            if is_sign and start in self._dark:
                self.white_arrows += drawn
            else:
                self.arrows += drawn

    def _add_discs(self) -> None:
        self.discs: list[Disc] = []
        self.white_rims: list[Pixel] = []
        """A black dot between cells gets a white rim, or it would be lost on their shading."""
        for point, colour in self._values_of("circle").items():
            x, y = self._plane.centre(point)
            radius = _LARGE_DISC_RADIUS * self._plane.sign_scale if _is_cell(point) else _SMALL_DISC_RADIUS
            self.discs.append(Disc(x, y, radius, _PAINTS[colour]))
            if colour == "black" and not _is_cell(point):
                self.white_rims.append((x, y))

    def _add_texts(self) -> None:
        clues = self._values_of("clue")
        clues.update(self._printed_clues.items())
        self.clues = [self._clue(point, clue) for point, clue in clues.items()]
        self.texts = [self._text(shape.points[0], shape.value) for shape in self._shapes_of("text")]
        self.dots = [self._plane.centre(cell) for cell in self._dotted_cells(clues)]

    def _dotted_cells(self, clues: Mapping[Point, str]) -> list[Cell]:
        """Return the cells that need a dot to show that they are white. In a whole solution only the givens do."""
        figure = self._figure
        if figure.heat:
            return []
        cells = figure.puzzle.givens if figure.is_whole else self._colours
        return [cell for cell in cells if self._colours.get(cell) is False and cell not in clues]

    def _add_notes(self) -> None:
        """Add the small texts: the notes that rule files draw, and the figure's labels, which take their place."""
        figure = self._figure
        clues = figure.puzzle.printed_clues
        notes = self._values_of("note")
        in_a_font = {point: text for point, text in notes.items() if not has_glyphs(text)}
        self.shares: list[Lettering] = []
        """A heat map has its numbers in the middle of a cell, unless a clue is there."""
        for cell, text in figure.labels.items():
            if figure.heat and cell not in clues:
                self.shares.append(self._text(cell, text, _SHARE_HEIGHT))
            else:
                in_a_font[cell] = text
        self.notes = [self._note(point, text) for point, text in notes.items() if point not in in_a_font]
        self.labels: list[Label] = []
        for point, text in in_a_font.items():
            x, y = self._plane.note_start(point)
            self.labels.append(Label(x, y, text, on_dark=point in self._dark))

    def _clue(self, point: Point, clue: str) -> Lettering:
        plane = self._plane
        scale = plane.sign_scale
        if point in self._roped_cells:
            scale *= _ROPED_CLUE_SCALE
        alphabet = self._figure.puzzle.conventions.alphabet
        if alphabet.has_two_lists and plane.board.tiling is not SQUARES:
            scale *= _FRAMED_CLUE_SCALE
        signs = clue_signs(clue, alphabet, plane.centre(point), scale, plane.tip(point))
        frame = clue_frame(clue, alphabet, plane.centre(point), scale)
        return Lettering(clue, self._inked(signs, point), on_dark=point in self._dark, frame=frame)

    def _inked(self, signs: list[Sign], point: Point) -> list[Sign]:
        """Give the signs at a point the colours that rule files ask for. The bar between two lists keeps its own."""
        palette = _PAINTS if point in self._dark else _INKS
        has_two_lists = self._figure.puzzle.conventions.alphabet.has_two_lists
        colour = self._inks.get(point)
        inked = []
        for sign in signs:
            if has_two_lists and sign.text == BETWEEN_LISTS:
                colour = self._second_inks.get(point, colour)
                inked.append(sign)
            elif colour:
                inked.append(sign._replace(ink=palette[colour]))
            else:
                inked.append(sign)
        return inked

    def _text(self, point: Point, text: str, tallest: float = TALLEST) -> Lettering:
        plane = self._plane
        x, y = plane.centre(point)
        on_dark = point in self._dark
        is_on_a_line = not _is_cell(point) and 0 <= x <= plane.width and 0 <= y <= plane.height
        if not is_on_a_line:
            if len(text) > 1 and not plane.board.has(_cell(point)):
                tallest = min(tallest, _TALLEST_OUTSIDE)
            signs = row_signs(text, (x, y), tallest * plane.sign_scale)
            return Lettering(text, self._inked(signs, point), on_dark)
        signs = row_signs(text, (x, y), _HEIGHT_ON_A_LINE)
        height = signs[0].height if signs else 0
        length = advance(text) * height
        backing = Box(
            x - length / 2 - _BACKING_MARGIN_ACROSS,
            y - height / 2 - _BACKING_MARGIN_DOWN,
            length + 2 * _BACKING_MARGIN_ACROSS,
            height + 2 * _BACKING_MARGIN_DOWN,
        )
        return Lettering(text, self._inked(signs, point), on_dark, backing)

    def _note(self, point: Point, text: str) -> Lettering:
        left, y = self._plane.note_start(point)
        length = min(advance(text) * _NOTE_HEIGHT, WIDEST_LINE)
        signs = row_signs(text, (left + length / 2, y), _NOTE_HEIGHT)
        return Lettering(text, signs, on_dark=point in self._dark)

    def _measure(self) -> None:
        """Find the box that holds the board, what is drawn beside it, and the pieces and the caption below."""
        plane = self._plane
        xs = [0, plane.width]
        ys = [0, plane.height]
        for shape in self._shapes:
            if shape.kind == "border":
                continue
            for x, y in map(plane.at, shape.points):
                if not (0 < x < plane.width and 0 < y < plane.height):
                    xs += [x - CELL / 2, x + CELL / 2]
                    ys += [y - CELL / 2, y + CELL / 2]
        bounds = self._framed(Bounds(floor(min(xs)), floor(min(ys)), ceil(max(xs)), ceil(max(ys))))
        self.left = bounds.left
        self.top = bounds.top
        width = bounds.right - bounds.left
        illustration = self._figure.illustration
        grid_left = max(self.clip.left, 0) if self.clip else 0
        room_across = min(bounds.right, plane.width) - grid_left
        self.pieces = PieceRows(illustration.pieces, (grid_left, bounds.bottom), room_across)
        self.bottom = bounds.bottom + self.pieces.height
        """The caption starts here."""

        caption = illustration.caption_beside_pieces if illustration.pieces else illustration.caption
        caption_width = min(ceil(len(caption) * _CAPTION_LETTER_WIDTH), _MOST_WIDTH_FOR_A_CAPTION)
        self.width = max(width, self.pieces.width - self.left, caption_width)
        self.caption = wrap(caption, int(self.width / _CAPTION_LETTER_WIDTH) + 1, max_lines=_MOST_CAPTION_LINES)
        self.caption_line_height = _CAPTION_LINE_HEIGHT
        self.height = self.bottom - self.top
        if self.caption:
            self.height += len(self.caption) * _CAPTION_LINE_HEIGHT + _BELOW_CAPTION

    def _framed(self, whole: Bounds) -> Bounds:
        """Cut the picture to its window and add the rulers, if it has a window. Return its new bounds."""
        window = self._figure.window
        self.clip: Bounds | None = None
        self.ruler_marks: list[RulerMark] = []
        if window is None:
            return whole
        bounds = cut_to(window, whole, self._plane)
        if self._figure.is_cropped:
            self.clip = bounds
        self.ruler_marks = list(ruler_marks(window, bounds, self._plane))
        return bounds._replace(left=bounds.left - RULER_WIDTH, top=bounds.top - RULER_HEIGHT)


def _cell(point: Point) -> Cell:
    return int(point[0]), int(point[1])


def _is_cell(point: Point) -> bool:
    """Tell whether a point is the middle of a cell, and not on an edge or a corner."""
    return point == _cell(point)


def _heat_paint(share: float) -> str:
    level = round(_WHITE_LEVEL - (_WHITE_LEVEL - _SHADED_LEVEL) * share)
    return f"#{level:02x}{level:02x}{level:02x}"


def _arrow(start: Pixel, end: Pixel, *, tail_at: float, tip_at: float, barb: float) -> str:
    """Return the path of an arrow whose tail and tip lie at these shares of the way from the start to the end."""
    x, y = start
    across = end[0] - x
    down = end[1] - y
    tail = (x + across * tail_at, y + down * tail_at)
    tip = (x + across * tip_at, y + down * tip_at)
    backwards = atan2(tail[1] - tip[1], tail[0] - tip[0])

    def barb_end(angle: float) -> Pixel:
        return tip[0] + barb * cos(angle), tip[1] + barb * sin(angle)

    head = [barb_end(backwards - _BARB_ANGLE), tip, barb_end(backwards + _BARB_ANGLE)]
    return path([tail, tip]) + path(head)
