"""The shapes that rule files draw on a board, and the atoms that `--show` draws."""

from collections.abc import Sequence
from typing import Any, Literal, NamedTuple

from .tilings import Point

ShapeKind = Literal[
    "fill",
    "border",
    "line",
    "band",
    "bulb",
    "arrow",
    "circle",
    "text",
    "note",
    "clue",
    "ink",
    "second_ink",
    "join",
    "path",
]
"""A band is a line with a colour and a width of its own."""
COLOURS = ("white", "grey", "black", "red", "orange", "yellow", "green", "blue", "purple")


class Shape(NamedTuple):
    """One thing that is drawn on a board."""

    kind: ShapeKind
    points: tuple[Point, ...]
    value: str = ""
    """A colour, a text, or the number of a path from 1."""
    width: int = 0
    """That of a band, in hundredths of a cell."""


class Illustration(NamedTuple):
    """Everything that the rule files add to the picture of a puzzle."""

    shapes: Sequence[Shape] = ()
    caption: str = ""
    """The parameters that a solver needs to know."""


class Drawing(NamedTuple):
    """The atoms of one predicate in one solution, for `--show`."""

    name: str
    solution_number: int
    atoms: list[tuple[Any, ...]]
    """The arguments of each atom."""
