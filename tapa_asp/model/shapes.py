"""What rule files draw."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Literal, NamedTuple

Point = tuple[float, float]
"""Row and column. Whole numbers are the middle of a cell, and may lie off the grid."""

ShapeKind = Literal["fill", "border", "line", "arrow", "circle", "text", "note"]
COLOURS = ("white", "grey", "black", "red", "orange", "yellow", "green", "blue", "purple")


class Shape(NamedTuple):
    kind: ShapeKind
    points: tuple[Point, ...]
    value: str = ""
    """A colour or a text."""


class Illustration(NamedTuple):
    shapes: Sequence[Shape] = ()
    caption: str = ""
    """The parameters that a solver needs to know."""
