"""The shading and lines in a Penpa+ link: given, played, or held by its answer check."""

import json
from collections.abc import Mapping, Sequence
from typing import Any

from ....model.board import Cell
from ....model.marks import Mark, link
from . import styles
from .points import Points

Layer = Mapping[str, Any]


def is_shaded(style: object) -> bool:
    """A cell may have several colours."""
    return any(colour in styles.SHADED for colour in (style if isinstance(style, list) else [style]))


def shaded_cells(layer: Layer, points: Points) -> list[Cell]:
    return [points.cell[n] for n, style in layer.get("surface", {}).items() if n in points.cell and is_shaded(style)]


def green_cells(layer: Layer, points: Points) -> list[Cell]:
    return [
        points.cell[n] for n, style in layer.get("surface", {}).items() if n in points.cell and style == styles.GREEN
    ]


def is_white_dot(shape: Sequence[object]) -> bool:
    return list(shape[:2]) == styles.WHITE_DOT[:2]


def dotted_cells(layer: Layer, points: Points) -> list[Cell]:
    return [points.cell[n] for n, shape in layer.get("symbol", {}).items() if n in points.cell and is_white_dot(shape)]


def pencil_marks(layer: Layer, points: Points) -> dict[Cell, bool]:
    """Whether the player takes a cell to be on the loop."""
    shapes = ((points.cell[n], shape) for n, shape in layer.get("symbol", {}).items() if n in points.cell)
    return {
        cell: styles.ON_LOOP[kind] for cell, (kind, name, *_) in shapes if name == "ox_E" and kind in styles.ON_LOOP
    }


def played_links(layer: Layer, points: Points) -> dict[Mark, bool]:
    lines = layer.get("line", {})
    crossed = {link(*edge.cells): False for edge in points.edges if lines.get(edge.middle) == styles.CROSS}
    return crossed | {link(*edge.cells): True for edge in points.edges if edge.link_key in lines}


def checked(text: str, alternatives: str | None, points: Points) -> tuple[set[Cell], dict[Mark, bool]]:
    """`alternatives` is the line that says which list is which, if the check accepts any one of several."""
    lists = json.loads(text)
    kinds = ["surface", "loopline"]
    if alternatives is not None:
        wanted = (key for key, is_wanted in json.loads(alternatives).items() if is_wanted)
        kinds = [key.removeprefix("sol_or_").removesuffix("_exact") for key in wanted]
    found = dict(zip(kinds, lists, strict=False))
    entries = (entry if isinstance(entry, list) else [entry, 1] for entry in found.get("surface", ()))
    numbers = (str(number) for number, *colours in entries if is_shaded(colours))
    lines = {str(entry).rpartition(",")[0] for entry in found.get("loopline", ())}
    links = {link(*edge.cells): True for edge in points.edges if edge.link_key in lines}
    return {points.cell[number] for number in numbers if number in points.cell}, links
