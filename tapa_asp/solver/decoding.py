"""From clingo's models to shadings."""

from __future__ import annotations

from ..model.puzzle import Puzzle
from .engine import Model, arguments_of

_SHADED = ord("#")


class LineDecoder(dict[int, int]):
    """Writes a model as `.#/##`. As a dict, it knows the place in that line of each `black` symbol."""

    def __init__(self, puzzle: Puzzle) -> None:
        self._stride = puzzle.cols + 1
        self._white = b"/".join([b"." * puzzle.cols] * puzzle.rows)

    def __missing__(self, symbol: int) -> int:
        row, col = arguments_of(symbol)
        place: int = (row - 1) * self._stride + col - 1
        self[symbol] = place
        return place

    def line(self, model: Model) -> str:
        line = bytearray(self._white)
        for symbol in model.shown():
            line[self[symbol]] = _SHADED
        return line.decode()
