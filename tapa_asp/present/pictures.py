"""Render sections as SVG, PNG or HTML, through the templates beside this file."""

from __future__ import annotations

import os
from collections.abc import Sequence
from functools import cache
from math import ceil, sqrt
from textwrap import wrap
from typing import TYPE_CHECKING, NamedTuple

from ..model.errors import InputError
from ..model.phrases import printable
from . import sentences
from .charts import Chart
from .figure import Panel, Section
from .sketch import Sketch

if TYPE_CHECKING:
    from jinja2 import Environment

# These lengths are in pixels.
_MARGIN = 12
_GAP = 6
"""This parts a picture from its title and from its caption."""
_BETWEEN_TILES = 24
_BETWEEN_WIDE_TILES = 96
"""Pictures of several grids stand further apart, or the grids of one would mix with those of the next."""
_LINE_HEIGHT = 19
_CAPTION_LETTER_WIDTH = 7.8
_TITLE_LETTER_WIDTH = 9
_NARROWEST_TEXT = 300

_MOST_TITLE_LETTERS = 300
_MOST_TILES_IN_ONE_ROW = 3
"""More tiles than this are laid out in a square."""
_PNG_SCALE = 3
"""This makes a cell 120 pixels wide, which prints at 10 mm and 300 dpi."""
_MOST_PNG_PIXELS = 12e6
"""A larger sheet is scaled down, since drawing cannot be interrupted."""


class _Tile(NamedTuple):
    """This is a panel on a sheet: a title, then a grid or a chart, and then a caption."""

    title: list[str]
    sketch: Sketch | None
    chart: Chart | None
    caption: list[str]
    width: int

    @property
    def title_height(self) -> int:
        return _text_height(self.title)

    @property
    def picture_height(self) -> int:
        picture = self.sketch or self.chart
        return picture.height if picture else 0

    @property
    def height(self) -> int:
        return self.title_height + self.picture_height + _text_height(self.caption)


class _PlacedTile(NamedTuple):
    x: int
    y: int
    tile: _Tile


class _Sheet(NamedTuple):
    """This is all the tiles of one SVG or PNG."""

    tiles: list[_PlacedTile]
    width: int
    height: int


def render(sections: Sequence[Section], format_name: str) -> bytes:
    """Return the contents of a file in one of the `PICTURE_FORMATS`."""
    title = _document_title(sections)
    if format_name == "html":
        return _fill("page.html", sections=sections, title=title, Sketch=Sketch, sentences=sentences).encode()
    sheet = _sheet(sections)
    svg = _fill("sheet.svg", sheet=sheet, title=title, line_height=_LINE_HEIGHT)
    if format_name == "svg":
        return svg.encode()
    return _as_png(svg, sheet)


def board_svg(sketch: Sketch) -> str:
    """Return one grid with no margin, which takes the size of whatever holds it."""
    return _fill("single.svg", sketch=sketch)


def _as_png(svg: str, sheet: _Sheet) -> bytes:
    from resvg_py import svg_to_bytes

    scale = min(_PNG_SCALE, sqrt(_MOST_PNG_PIXELS / (sheet.width * sheet.height)))
    try:
        return bytes(svg_to_bytes(svg_string=svg, width=max(round(sheet.width * scale), 1)))
    except ValueError as error:
        raise InputError(f"cannot draw this as PNG ({error}). HTML suits many pictures better.") from None


@cache
def _templates() -> Environment:
    from jinja2 import Environment, FileSystemLoader, StrictUndefined

    return Environment(
        loader=FileSystemLoader(os.path.join(os.path.dirname(__file__), "templates")),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )


def _fill(template: str, **values: object) -> str:
    return printable(_templates().get_template(template).render(values))


def _document_title(sections: Sequence[Section]) -> str:
    if len(sections) == 1 and sections[0].puzzle.title:
        return sections[0].puzzle.title
    return "Tapa"


def _text_height(lines: Sequence[str]) -> int:
    if not lines:
        return 0
    return len(lines) * _LINE_HEIGHT + _GAP


def _tiles(section: Section, *, needs_a_title: bool) -> list[_Tile]:
    """Return a tile for each panel. The verdict goes below the last one."""
    title = section.puzzle.title or ""
    if needs_a_title and not title:
        title = section.puzzle.origin.label
    if len(title) > _MOST_TITLE_LETTERS:
        title = title[:_MOST_TITLE_LETTERS] + "..."
    tiles = []
    panels = [one for panel in section.panels for one in panel.with_cases()]
    for number, panel in enumerate(panels, 1):
        texts = list(panel.caption)
        if number == len(panels):
            texts += section.verdict
        tiles.append(_tile(panel, ": ".join(filter(None, [title, panel.heading])), texts))
    return tiles


def _tile(panel: Panel, title: str, texts: Sequence[str]) -> _Tile:
    sketch = Sketch(panel.figure) if panel.figure else None
    width = min(len(title) * _TITLE_LETTER_WIDTH, _NARROWEST_TEXT)
    if texts:
        width = _NARROWEST_TEXT
    for picture in (sketch, panel.chart):
        if picture:
            width = max(width, picture.width)
    title_lines = wrap(title, width // _TITLE_LETTER_WIDTH)
    caption = [line for text in texts for line in wrap(text, int(width / _CAPTION_LETTER_WIDTH))]
    return _Tile(title_lines, sketch, panel.chart, caption, width)


def _sheet(sections: Sequence[Section]) -> _Sheet:
    """Lay out the tiles of all sections in rows."""
    tiles = []
    for section in sections:
        tiles += _tiles(section, needs_a_title=len(sections) > 1)
    has_several_grids = any(section.puzzle.conventions.grids > 1 for section in sections)
    gutter = _BETWEEN_WIDE_TILES if has_several_grids else _BETWEEN_TILES
    if len(tiles) > _MOST_TILES_IN_ONE_ROW:
        per_row = ceil(sqrt(len(tiles)))
    elif has_several_grids:
        per_row = 1
    else:
        per_row = len(tiles)

    placed = []
    right = 0
    bottom = 0
    y = _MARGIN
    for start in range(0, len(tiles), per_row):
        x = _MARGIN
        for tile in tiles[start : start + per_row]:
            placed.append(_PlacedTile(x, y, tile))
            right = max(right, x + tile.width)
            bottom = max(bottom, y + tile.height)
            x += tile.width + gutter
        y = bottom + _BETWEEN_TILES
    return _Sheet(placed, right + _MARGIN, bottom + _MARGIN)
