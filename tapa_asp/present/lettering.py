"""Work out where the symbols of a clue or a text stand in a picture, and how large they are."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from math import ceil, cos, sin, sqrt, tau
from typing import NamedTuple

from ..model.clues import BETWEEN_LISTS, Alphabet
from .glyphs import ASTERISK, GLYPH_HEIGHT, GLYPH_WIDTH, GLYPHS, advance
from .plane import Pixel, Tip

# These lengths are in pixels, for a square cell.
TALLEST = 21
"""No symbol is taller than this."""
WIDEST_LINE = 32
"""A line of text shrinks until it is no wider than this."""
_SHORTEST = 6
_TALLEST_IN_ROWS = 18
_CLUE_WIDTH = 33
_CLUE_HEIGHT = 30
_MOST_LEAN = 10
"""Two items stand this far apart across, if there is room, like the two numbers of a printed clue."""
_CIRCLE_RADIUS = 12.5
_FRAME_SIDE = 35
_LIST_WIDTH = 12.5
_LIST_HEIGHT = 28
_LIST_OFFSET = 8.4
"""Each of a clue's two lists stands this far from the middle."""

# These lengths are in heights of a symbol.
_BETWEEN_ITEMS = 0.6
_BETWEEN_ROWS = 0.35
_LONGEST_WORD = 5.2
"""A longer word is split with a hyphen."""

_NARROWEST_SQUEEZE = 0.7
"""Symbols that would have to be narrower than this share of their width get smaller instead."""


class _Layout(NamedTuple):
    height: float
    spots: Sequence[Pixel]


_PRINTED_LAYOUTS = {
    1: _Layout(21.0, [(0, 0)]),
    2: _Layout(13.5, [(-7.5, -7), (7.5, 7)]),
    3: _Layout(11.5, [(-9, -8), (9, -8), (0, 8)]),
    4: _Layout(10.0, [(0, -10.5), (-11, 0), (11, 0), (0, 10.5)]),
}
"""As in print, a clue has one large item, two on a diagonal, three in a triangle or four in a diamond."""
_THREE_POINTING_UP = _Layout(11.5, [(0, -9), (-9, 7), (9, 7)])
_HEIGHT_OF_FIVE = 9.0
_HEIGHT_OF_MORE = 7.0


class Sign(NamedTuple):
    """This is one symbol with the place of its middle, or a whole text that has to be set in a font."""

    text: str
    path: str | None
    """These are the strokes of its glyph, if it has one."""
    x: float
    y: float
    height: float
    squeeze: float = 1
    """Below 1, the symbol is narrower than its glyph."""
    ink: str = ""
    """This is its colour, if a rule file gives it one."""

    @property
    def transform(self) -> str:
        """Return the SVG transform that moves the box of its glyph to its place."""
        scale = self.height / GLYPH_HEIGHT
        factors = f"{round(scale, 4)}"
        if self.squeeze != 1:
            factors = f"{round(scale * self.squeeze, 4)} {factors}"
        return f"translate({self.x} {self.y}) scale({factors}) translate(-{GLYPH_WIDTH // 2} -{GLYPH_HEIGHT // 2})"


_BAR_BETWEEN_LISTS = Sign("|", GLYPHS["|"], x=0, y=0, height=26, squeeze=0.3)


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float


class Lettering(NamedTuple):
    """This is a clue or a text, ready to draw."""

    text: str
    items: list[Sign]
    on_dark: bool
    backing: Box | None = None
    """A text that lies on a grid line has a white box behind it."""
    frame: Box | None = None


def clue_signs(clue: str, alphabet: Alphabet, middle: Pixel, scale: float = 1, tip: Tip = Tip.NONE) -> list[Sign]:
    """Return the symbols of a clue round this middle. At a scale of 1 they fill a square cell."""
    middle_x, middle_y = middle
    signs = []
    for sign in _laid_out(clue, alphabet, tip):
        x = round(middle_x + sign.x * scale, 1)
        y = round(middle_y + sign.y * scale, 1)
        signs.append(Sign(sign.text, sign.path, x, y, sign.height * scale, sign.squeeze))
    return signs


def clue_frame(clue: str, alphabet: Alphabet, middle: Pixel, scale: float) -> Box | None:
    """Return the frame of a clue with two lists. Without one, a list would seem to go with that in the next cell."""
    if not alphabet.has_two_lists or BETWEEN_LISTS not in clue:
        return None
    x, y = middle
    side = _FRAME_SIDE * scale
    return Box(x - side / 2, y - side / 2, side, side)


def row_signs(text: str, middle: Pixel, tallest: float = TALLEST) -> list[Sign]:
    """Return the symbols of a text in one line, which shrinks to the width of a cell."""
    x, y = middle
    length = advance(text)
    fitting_height = WIDEST_LINE / (length or 1)
    height = round(min(tallest, max(fitting_height, _SHORTEST)), 1)
    if not has_glyphs(text):
        return [Sign(text, None, x, y, height)]
    return list(_word(text, x - length * height / 2, y, height))


def has_glyphs(text: str) -> bool:
    """Tell whether a text can be drawn without a font."""
    return all(symbol in GLYPHS for symbol in text)


@lru_cache(maxsize=1024)
def _laid_out(clue: str, alphabet: Alphabet, tip: Tip) -> Sequence[Sign]:
    """Return the symbols of a clue round the origin."""
    texts = clue.split(BETWEEN_LISTS) if alphabet.has_two_lists else [clue]
    if len(texts) == 2:
        left = _in_rows(_items(texts[0], alphabet), _LIST_WIDTH, _LIST_HEIGHT, middle=-_LIST_OFFSET)
        right = _in_rows(_items(texts[1], alphabet), _LIST_WIDTH, _LIST_HEIGHT, middle=_LIST_OFFSET)
        return [*left, _BAR_BETWEEN_LISTS, *right]
    if alphabet.signs:
        return row_signs(clue, (0, 0))
    items = _items(texts[0], alphabet)
    if all(len(item) == 1 for item in items):
        return _as_in_print(items, tip)
    if len(items) == 1 and advance(clue) > _LONGEST_WORD:
        half = len(clue) // 2
        return _in_rows([f"{clue[:half]}-", clue[half:]], _CLUE_WIDTH)
    if tip is Tip.NONE:
        return _in_rows(items, _CLUE_WIDTH)
    # The longest items go to the wide end of a triangle.
    return _in_rows(sorted(items, key=len, reverse=tip is Tip.DOWN), _CLUE_WIDTH, may_lean=False)


def _items(text: str, alphabet: Alphabet) -> list[str]:
    if alphabet.form:
        return text.split(",")
    if alphabet.signs:
        return [text]
    return list(text)


def _glyph(symbol: str, item: str) -> str | None:
    """Return the strokes of a symbol. A star is a multiplication sign, unless it is a whole item."""
    return ASTERISK if item == "*" else GLYPHS.get(symbol)


def _as_in_print(items: Sequence[str], tip: Tip) -> list[Sign]:
    """Lay out items of one symbol each."""
    height, spots = _layout(len(items), tip)
    return [Sign(item, _glyph(item, item), x, y, height) for item, (x, y) in zip(items, spots, strict=True)]


def _layout(count: int, tip: Tip) -> _Layout:
    if count == 3 and tip is Tip.UP:
        return _THREE_POINTING_UP
    if count in _PRINTED_LAYOUTS:
        return _PRINTED_LAYOUTS[count]
    angles = [tau * index / count for index in range(count)]
    circle = [(_CIRCLE_RADIUS * sin(angle), -_CIRCLE_RADIUS * cos(angle)) for angle in angles]
    return _Layout(_HEIGHT_OF_FIVE if count == 5 else _HEIGHT_OF_MORE, circle)


def _word(text: str, left: float, y: float, height: float, squeeze: float = 1) -> Iterator[Sign]:
    """Yield the symbols of a text side by side, from `left` on."""
    for symbol in text:
        step = advance(symbol) * height * squeeze
        yield Sign(symbol, GLYPHS.get(symbol), round(left + step / 2, 1), y, height, squeeze)
        left += step


class _Rows(NamedTuple):
    """This is one way to put items into rows, with the size at which they then fit."""

    rows: list[Sequence[str]]
    height: float
    squeeze: float

    @property
    def legibility(self) -> float:
        """Squeezing a symbol hurts less than shrinking it."""
        return self.height * sqrt(self.squeeze)


def _row_length(row: Sequence[str]) -> float:
    """Return the length of a row of items, in heights of a symbol."""
    return sum(map(advance, row)) + _BETWEEN_ITEMS * (len(row) - 1)


def _fitted(items: Sequence[str], per_row: int, width: float, room_down: float) -> _Rows:
    rows = [items[start : start + per_row] for start in range(0, len(items), per_row)]
    longest = max(map(_row_length, rows)) or 1
    height_that_fits_down = room_down / (len(rows) + _BETWEEN_ROWS * (len(rows) - 1))
    height_that_fits_across = width / longest / _NARROWEST_SQUEEZE
    height = round(min(_TALLEST_IN_ROWS, height_that_fits_down, height_that_fits_across), 1)
    squeeze = round(min(1, width / longest / height), 2)
    return _Rows(rows, height, squeeze)


def _in_rows(
    items: Sequence[str], width: float, room_down: float = _CLUE_HEIGHT, *, middle: float = 0, may_lean: bool = True
) -> list[Sign]:
    """Lay out items in as many rows as let them be largest."""
    if not items:
        return []
    # Two items never share a row, where they could read as one.
    most_per_row = ceil(len(items) / 2)
    candidates = [_fitted(items, per_row, width, room_down) for per_row in range(1, most_per_row + 1)]
    rows, height, squeeze = max(candidates, key=lambda candidate: candidate.legibility)
    signs = []
    for number, row in enumerate(rows):
        length = _row_length(row) * height * squeeze
        rows_below_middle = number - (len(rows) - 1) / 2
        row_middle = middle
        if may_lean and len(items) == 2:
            row_middle += min(width - length, _MOST_LEAN) * rows_below_middle
        left = row_middle - length / 2
        y = rows_below_middle * height * (1 + _BETWEEN_ROWS)
        for item in row:
            for sign in _word(item, left, y, height, squeeze):
                signs.append(sign._replace(path=_glyph(sign.text, item)))
            left += (advance(item) + _BETWEEN_ITEMS) * height * squeeze
    return signs
