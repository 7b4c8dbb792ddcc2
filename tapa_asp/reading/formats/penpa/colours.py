"""Tell what the colour of a cell means. A custom colour hides the style under it, so it is what counts."""

import re
from enum import IntEnum
from typing import NamedTuple

from . import styles

_FULL = 255
"""This is the highest value of red, green or blue."""
_MOST_TINT_OF_GREY = 24
"""The channels of a colour that looks grey differ by no more than this."""
_LIGHTEST_SHADING = 208
"""The lightest grey that Penpa+ counts as shading has a brightness of 204."""
_LIGHTEST_DARK_COLOUR = 128
_DARKEST_UNSEEN_COLOUR = 245
"""Anything brighter cannot be told from the white page."""

_CELL_FILLING_SYMBOLS = ("square_LL", "hexpoint_LL", "hexflat_LL")
_SHADED_SYMBOL_STYLES = (2, 3, 5, 9)
"""These are black, and light grey with three kinds of outline."""
_WHITE_SYMBOL_STYLES = (1, 6, 7, 8)


class Colour(IntEnum):
    """Where a cell is coloured twice, the higher of these counts."""

    OTHER = 0
    GREEN = 1
    """Players mark white cells with it."""
    DARK = 2
    """It is likely to mean shading: a dark custom colour on a style of shading, or grey beside another colour."""
    SHADED = 3


class _Rgb(NamedTuple):
    red: float
    green: float
    blue: float

    @property
    def brightness(self) -> float:
        """Weigh the channels as the eye does."""
        return 0.299 * self.red + 0.587 * self.green + 0.114 * self.blue

    @property
    def is_grey(self) -> bool:
        return max(self) - min(self) <= _MOST_TINT_OF_GREY


_USUAL_GREEN = _Rgb(179, 255, 179)


def surface_colour(style: object, custom: object = None) -> Colour:
    """Return the meaning of an entry of `surface`. A cell with several colours has lists of both."""
    if not isinstance(style, list):
        return _single_colour(style, custom)
    customs = dict(enumerate(custom)) if isinstance(custom, list) else {}
    colours = {_single_colour(one_style, customs.get(index)) for index, one_style in enumerate(style)}
    if len(colours) == 1:
        return colours.pop()
    if colours & {Colour.SHADED, Colour.DARK}:
        return Colour.DARK
    return Colour.OTHER


def symbol_colour(style: object, name: object, custom: object) -> Colour | None:
    """Return the meaning of a symbol that colours its whole cell, or None for any other symbol."""
    if name not in _CELL_FILLING_SYMBOLS:
        return None
    if style in _SHADED_SYMBOL_STYLES:
        return _single_colour(styles.BLACK, custom)
    if style in _WHITE_SYMBOL_STYLES and custom:
        return _single_colour(None, custom)
    return None


def is_unseen(custom: object) -> bool:
    """Tell whether a custom colour is white or transparent."""
    rgb = _on_white(custom)
    return rgb is not None and rgb.brightness >= _DARKEST_UNSEEN_COLOUR


def is_plain(custom: object) -> bool:
    """Tell whether an element is drawn in black or grey, as it is without a custom colour."""
    if not custom:
        return True
    rgb = _on_white(custom)
    return rgb is not None and rgb.is_grey and rgb.brightness <= _LIGHTEST_SHADING


def _single_colour(style: object, custom: object) -> Colour:
    if not custom:
        if style in styles.SHADED:
            return Colour.SHADED
        return Colour.GREEN if style == styles.GREEN else Colour.OTHER
    if is_plain(custom):
        return Colour.SHADED
    rgb = _on_white(custom)
    if rgb == _USUAL_GREEN:
        return Colour.GREEN
    if rgb is not None and rgb.brightness <= _LIGHTEST_DARK_COLOUR and style in styles.SHADED:
        return Colour.DARK
    return Colour.OTHER


def _on_white(custom: object) -> _Rgb | None:
    """Return how `#rrggbb` or `rgba(r,g,b,a)` looks on the white page, or None for anything else."""
    text = str(custom).replace(" ", "").lower()
    if re.fullmatch("#[0-9a-f]{6}", text):
        return _Rgb(*bytes.fromhex(text[1:]))
    match = re.fullmatch(r"rgba?\((\d{1,3}),(\d{1,3}),(\d{1,3})(?:,(\d?\.?\d+))?\)", text)
    if match is None:
        return None
    *channels, alpha = match.groups("1")
    opacity = float(alpha)
    return _Rgb(*(int(channel) * opacity + _FULL * (1 - opacity) for channel in channels))
