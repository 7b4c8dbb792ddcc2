"""SVG, PNG and HTML, through the templates beside this file."""

from __future__ import annotations

import os
from collections.abc import Sequence
from functools import cache
from math import ceil, sqrt
from textwrap import wrap
from typing import TYPE_CHECKING, NamedTuple

from ..model.errors import InputError
from ..model.words import printable
from . import sentences
from .charts import Chart
from .figure import Section
from .sketch import Sketch

if TYPE_CHECKING:
    from jinja2 import Environment

_MARGIN, _GAP, _LINE_HEIGHT, _LETTER_WIDTH, _NARROWEST_TEXT = 12, 6, 19, 7.8, 300
_LONGEST_TITLE = 300
# A cell of 120 pixels prints at 10 mm and 300 dpi. Large sheets are scaled down, since
# drawing cannot be interrupted.
_PNG_SCALE, _PNG_PIXELS = 3, 12e6


class _Tile(NamedTuple):
    title: list[str]
    sketch: Sketch | None
    caption: list[str]
    width: int
    chart: Chart | None

    @property
    def picture_height(self) -> int:
        picture = self.sketch or self.chart
        return picture.height if picture else 0

    @property
    def height(self) -> int:
        texts = sum(len(lines) * _LINE_HEIGHT + _GAP for lines in (self.title, self.caption) if lines)
        return texts + self.picture_height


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


def render(sections: Sequence[Section], format_name: str) -> bytes:
    if format_name == "html":
        return _fill("page.html", sections=sections, name=_name(sections), Sketch=Sketch, sentences=sentences).encode()
    svg, width, height = _sheet(sections)
    if format_name == "svg":
        return svg.encode()
    from resvg_py import svg_to_bytes

    scale = min(_PNG_SCALE, sqrt(_PNG_PIXELS / (width * height)))
    try:
        return bytes(svg_to_bytes(svg_string=svg, width=max(round(width * scale), 1)))
    except ValueError as error:
        raise InputError(f"cannot draw this as PNG ({error}). HTML suits many pictures better.") from None


def board_svg(sketch: Sketch) -> str:
    """One grid with no margin, which takes the size of whatever holds it."""
    return _fill("single.svg", sketch=sketch)


def _fill(template: str, **values: object) -> str:
    return printable(_templates().get_template(template).render(values))


def _name(sections: Sequence[Section]) -> str:
    return (sections[0].puzzle.title if len(sections) == 1 else None) or "Tapa"


def _tiles(section: Section, named: bool) -> list[_Tile]:
    title = section.puzzle.title or (section.puzzle.origin.label if named else "")
    title = title if len(title) <= _LONGEST_TITLE else title[:_LONGEST_TITLE] + "..."
    tiles = []
    for number, panel in enumerate(section.panels, 1):
        sketch = Sketch(panel.figure) if panel.figure else None
        texts = [*panel.caption, *(section.verdict if number == len(section.panels) else ())]
        widths = (picture.width for picture in (sketch, panel.chart) if picture)
        width = max(*widths, _NARROWEST_TEXT if texts else 0, min(len(title) * 9, _NARROWEST_TEXT))
        caption = [line for text in texts for line in wrap(text, int(width / _LETTER_WIDTH))]
        tiles.append(_Tile(wrap(title, width // 9), sketch, caption, width, panel.chart))
    return tiles


def _sheet(sections: Sequence[Section]) -> tuple[str, int, int]:
    tiles = [tile for section in sections for tile in _tiles(section, len(sections) > 1)]
    # Side by side, the grids of one picture would mix with those of the next.
    has_several_grids = any(section.puzzle.conventions.grids > 1 for section in sections)
    across = ceil(sqrt(len(tiles))) if len(tiles) > 3 else 1 if has_several_grids else len(tiles)
    gutter = _MARGIN * (8 if has_several_grids else 2)
    placed, width, y = [], 0, _MARGIN
    for start in range(0, len(tiles), across):
        x = _MARGIN
        for tile in tiles[start : start + across]:
            placed.append((x, y, tile))
            x += tile.width + gutter
        width = max(width, x - gutter + _MARGIN)
        y += max(tile.height for tile in tiles[start : start + across]) + 2 * _MARGIN
    height = y - _MARGIN
    svg = _fill(
        "sheet.svg", tiles=placed, width=width, height=height, name=_name(sections), leading=_LINE_HEIGHT, gap=_GAP
    )
    return svg, width, height
