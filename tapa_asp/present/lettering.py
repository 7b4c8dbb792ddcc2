"""Where the symbols of a clue or a text stand, and how large they are."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from math import ceil, cos, sin, sqrt, tau
from typing import NamedTuple

from ..model.clues import BETWEEN_LISTS, Alphabet
from .glyphs import ASTERISK, GLYPHS, advance
from .plane import Pixel

# As in print: one large item, two on a diagonal, three in a triangle, four in a diamond.
_LAYOUTS: dict[int, tuple[float, list[Pixel]]] = {
    1: (21.0, [(0, 0)]),
    2: (13.5, [(-7.5, -7), (7.5, 7)]),
    3: (11.5, [(-9, -8), (9, -8), (0, 8)]),
    4: (10.0, [(0, -10.5), (-11, 0), (11, 0), (0, 10.5)]),
}
TALLEST = 21
# What a clue may take of a square cell, in pixels.
_WIDTH, _HEIGHT = 33, 30
# These are in heights of a symbol. A longer word gets a hyphen.
_BETWEEN_ITEMS, _BETWEEN_ROWS, _LONGEST_WORD = 0.6, 0.35, 5.2
_NARROWEST = 0.7


class Sign(NamedTuple):
    text: str
    path: str | None
    x: float
    y: float
    height: float
    squeeze: float = 1
    """Below 1 it is narrower than its glyph."""

    @property
    def transform(self) -> str:
        """From the box of its glyph to its place, for SVG."""
        scale = self.height / 100
        across = f"{round(scale * self.squeeze, 4)} " if self.squeeze != 1 else ""
        return f"translate({self.x} {self.y}) scale({across}{round(scale, 4)}) translate(-28 -50)"


class Lettering(NamedTuple):
    text: str
    items: list[Sign]
    on_dark: bool
    backing: tuple[float, float, float, float] | None = None
    """A white box behind a text that lies on a line."""


def clue_signs(clue: str, alphabet: Alphabet, middle: Pixel, scale: float = 1, tip: int = 0) -> list[Sign]:
    """At a scale of 1 they fill a square cell. A triangle has its `tip` above, at -1, or below, at 1."""
    return [
        Sign(text, glyph, round(middle[0] + x * scale, 1), round(middle[1] + y * scale, 1), height * scale, squeeze)
        for text, glyph, x, y, height, squeeze in _laid_out(clue, alphabet, tip)
    ]


@lru_cache(maxsize=1024)
def _laid_out(clue: str, alphabet: Alphabet, tip: int) -> Sequence[Sign]:
    texts = clue.split(BETWEEN_LISTS) if alphabet.has_two_lists else [clue]
    lists = [text.split(",") if alphabet.form else [text] if alphabet.signs else list(text) for text in texts]
    if len(lists) == 2:
        return [*_in_rows(lists[0], 14, -10), Sign("|", GLYPHS["|"], 0, 0, 26, 0.3), *_in_rows(lists[1], 14, 10)]
    if alphabet.signs:
        return row_signs(clue, (0, 0))
    if all(len(item) == 1 for item in lists[0]):
        return _as_in_print(lists[0], tip)
    if len(lists[0]) == 1 and advance(clue) > _LONGEST_WORD:
        half = len(clue) // 2
        return _in_rows([f"{clue[:half]}-", clue[half:]], _WIDTH)
    return _in_rows(sorted(lists[0], key=lambda item: -tip * len(item)), _WIDTH, leans=not tip)


def row_signs(text: str, middle: Pixel, tallest: float = TALLEST) -> list[Sign]:
    """One line, which shrinks to the width of a cell."""
    height = round(min(tallest, max(32 / (advance(text) or 1), 6)), 1)
    if not GLYPHS.keys() >= set(text):
        return [Sign(text, None, *middle, height)]
    return list(_word(text, middle[0] - advance(text) * height / 2, middle[1], height))


def _glyph(symbol: str, item: str) -> str | None:
    """As an item of its own, a star is no product."""
    return ASTERISK if item == "*" else GLYPHS.get(symbol)


def _as_in_print(items: Sequence[str], tip: int) -> list[Sign]:
    count = len(items)
    circle = ((12.5 * sin(tau * i / count), -12.5 * cos(tau * i / count)) for i in range(count))
    height, spots = _LAYOUTS.get(count) or (9.0 if count == 5 else 7.0, list(circle))
    spots = [(0, -9), (-9, 7), (9, 7)] if count == 3 and tip < 0 else spots
    return [Sign(item, _glyph(item, item), x, y, height) for item, (x, y) in zip(items, spots, strict=True)]


def _word(text: str, left: float, y: float, height: float, squeeze: float = 1) -> Iterator[Sign]:
    for symbol in text:
        step = advance(symbol) * height * squeeze
        yield Sign(symbol, GLYPHS.get(symbol), round(left + step / 2, 1), y, height, squeeze)
        left += step


def _length(row: Sequence[str]) -> float:
    return sum(map(advance, row)) + _BETWEEN_ITEMS * (len(row) - 1)


def _in_rows(items: Sequence[str], width: float, x: float = 0, leans: bool = True) -> list[Sign]:
    """In as many rows as let them be largest. A pair never shares a row, where it could read as one item."""
    if not items:
        return []

    def fitted(abreast: int) -> tuple[float, float, list[Sequence[str]]]:
        rows = [items[start : start + abreast] for start in range(0, len(items), abreast)]
        longest, tallest = max(map(_length, rows)) or 1, _HEIGHT / (len(rows) + _BETWEEN_ROWS * (len(rows) - 1))
        height = round(min(TALLEST - 3, tallest, width / longest / _NARROWEST), 1)
        return height, round(min(1, width / longest / height), 2), rows

    height, squeeze, rows = max(map(fitted, range(1, ceil(len(items) / 2) + 1)), key=lambda fit: fit[0] * sqrt(fit[1]))
    signs: list[Sign] = []
    for number, row in enumerate(rows):
        length, down = _length(row) * height * squeeze, number - (len(rows) - 1) / 2
        lean = min(width - length, 10) * down if leans and len(items) == 2 else 0
        left, y = x + lean - length / 2, down * height * (1 + _BETWEEN_ROWS)
        for item in row:
            signs += (sign._replace(path=_glyph(sign.text, item)) for sign in _word(item, left, y, height, squeeze))
            left += (advance(item) + _BETWEEN_ITEMS) * height * squeeze
    return signs
