"""The shapes that rule files draw on a board, and the atoms that `--show` draws."""

from collections.abc import Sequence
from typing import Any, Literal, NamedTuple

from .tilings import Cell, Point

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


Piece = tuple[Cell, ...]
"""The squares of a small figure. Its top row and its left column have the number 0."""


class Illustration(NamedTuple):
    """Everything that the rule files add to the picture of a puzzle."""

    shapes: Sequence[Shape] = ()
    caption: str = ""
    """The parameters that a solver needs to know."""
    pieces: Sequence[Piece] = ()
    """A picture shows these below the grid, in place of the parameters that name them."""
    caption_beside_pieces: str = ""
    """The caption without those parameters."""


class Drawing(NamedTuple):
    """The atoms of one predicate in one solution, for `--show`."""

    name: str
    solution_number: int
    atoms: list[tuple[Any, ...]]
    """The arguments of each atom."""
