"""The shapes of one drawn grid, in pixels, for the templates."""

from __future__ import annotations

from collections.abc import Iterable
from math import cos, sin, tau
from typing import NamedTuple

from ..model.board import Cell
from .figure import Figure, pivot_of
from .glyphs import GLYPHS

CELL = 40
_PIVOT_ROOM = 22
# As in print: one large item, two on a diagonal, three in a triangle, four in a diamond.
_LAYOUTS: dict[int, tuple[float, list[tuple[float, float]]]] = {
    1: (21.0, [(20, 20)]),
    2: (13.5, [(12.5, 13), (27.5, 27)]),
    3: (11.5, [(11, 12), (29, 12), (20, 28)]),
    4: (10.0, [(20, 9.5), (9, 20), (31, 20), (20, 30.5)]),
}


class Item(NamedTuple):
    text: str
    path: str | None
    x: float
    y: float
    height: float


class Board:
    def __init__(self, figure: Figure) -> None:
        puzzle, colours = figure.puzzle, figure.colours
        self.width, self.height = puzzle.cols * CELL, puzzle.rows * CELL
        pivot = pivot_of(puzzle)
        self.pivot = None if pivot is None else pivot * CELL
        self.outer_height = self.height + (0 if pivot is None else _PIVOT_ROOM)
        self.shaded = _squares(cell for cell, dark in colours.items() if dark and cell not in puzzle.givens)
        self.given = _squares(cell for cell, dark in puzzle.givens.items() if dark and colours[cell])
        dotted = puzzle.givens if figure.is_whole else colours
        self.dots = [_centre(cell) for cell in dotted if not colours[cell] and cell not in puzzle.clues]
        self.marks = [(*_corner(cell), mark) for cell, mark in figure.marks.items()]
        self.lines = "".join(f"M0 {row * CELL}h{self.width}" for row in range(1, puzzle.rows))
        self.lines += "".join(f"M{col * CELL} 0v{self.height}" for col in range(1, puzzle.cols))
        self.borders = _region_borders(figure)
        self.clues = [(clue, colours.get(cell), _items(cell, clue)) for cell, clue in puzzle.clues.items()]
        layers = (layer for name, layer in puzzle.layers.items() if name != "regions")
        labels = {**{cell: text for layer in layers for cell, text in layer.items()}, **figure.labels}
        self.labels = [(*_corner(cell), text, colours.get(cell)) for cell, text in labels.items()]


def _corner(cell: Cell) -> tuple[int, int]:
    return (cell[1] - 1) * CELL, (cell[0] - 1) * CELL


def _centre(cell: Cell) -> tuple[int, int]:
    x, y = _corner(cell)
    return x + CELL // 2, y + CELL // 2


def _squares(cells: Iterable[Cell]) -> str:
    return "".join(f"M{x} {y}h{CELL}v{CELL}h-{CELL}z" for x, y in map(_corner, cells))


def _region_borders(figure: Figure) -> str:
    puzzle = figure.puzzle
    regions, strokes = puzzle.layers.get("regions", {}), []
    for row, col in puzzle.cells if regions else ():
        x, y = _corner((row, col))
        if row > 1 and regions.get((row, col)) != regions.get((row - 1, col)):
            strokes.append(f"M{x} {y}h{CELL}")
        if col > 1 and regions.get((row, col)) != regions.get((row, col - 1)):
            strokes.append(f"M{x} {y}v{CELL}")
    return "".join(strokes)


def _items(cell: Cell, clue: str) -> list[Item]:
    left, top = _corner(cell)
    circle = [(20 + 13 * sin(tau * i / len(clue)), 20 - 13 * cos(tau * i / len(clue))) for i in range(len(clue))]
    height, spots = _LAYOUTS.get(len(clue), (7.0, circle))
    return [
        Item(text, GLYPHS.get(text), round(left + x, 1), round(top + y, 1), height)
        for text, (x, y) in zip(clue, spots, strict=True)
    ]
