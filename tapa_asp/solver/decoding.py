"""From clingo's models to solutions."""

from __future__ import annotations

from ..model.marks import Part
from ..model.puzzle import Puzzle
from .engine import Model, arguments_of

_SHADED = ord("#")


def part_of(symbol: int) -> Part:
    """For black(R,C), and for an atom such as answer(Mark) whose one argument is the part."""
    arguments = arguments_of(symbol)
    part: Part = arguments if len(arguments) == 2 else arguments[0]
    return part


class LineDecoder(dict[int, int]):
    """Writes a model as `Solution.line`. As a dict, it knows the place in that line of each `black` symbol."""

    def __init__(self, puzzle: Puzzle) -> None:
        self._stride = puzzle.cols + 1
        self._white = "/".join(map("".join, puzzle.table({}))).encode()
        self._has_marks = bool(puzzle.conventions.answers)

    def __missing__(self, symbol: int) -> int:
        row, col = arguments_of(symbol)
        place: int = (row - 1) * self._stride + col - 1
        self[symbol] = place
        return place

    def line(self, model: Model) -> str:
        line, symbols, marks = bytearray(self._white), model.shown(), ""
        if self._has_marks:
            marks = "".join(sorted(f"\n{part}" for part in map(part_of, symbols) if isinstance(part, str)))
            symbols = [symbol for symbol in symbols if len(arguments_of(symbol)) == 2]
        for symbol in symbols:
            line[self[symbol]] = _SHADED
        return line.decode() + marks
