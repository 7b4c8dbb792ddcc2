"""From clingo's models to solutions."""

from functools import cache, lru_cache

from ..model.marks import Mark, Part
from ..model.puzzle import HOLE, Puzzle
from .engine import Model, arguments_of

_SHADED = ord("#")


@cache
def part_of(symbol: int) -> Part:
    """For black(R,C) and answer(Mark)."""
    arguments = arguments_of(symbol)
    part: Part = arguments if len(arguments) == 2 else Mark(arguments[0])
    return part


class _Places(dict[int, int]):
    """For each `black` symbol, its place in the line of a grid of this width."""

    def __init__(self, cols: int) -> None:
        self._stride = cols + 1

    def __missing__(self, symbol: int) -> int:
        row, col = arguments_of(symbol)
        place: int = (row - 1) * self._stride + col - 1
        self[symbol] = place
        return place


_places = lru_cache(maxsize=16)(_Places)


class LineDecoder:
    """Writes a model as `Solution.line`."""

    def __init__(self, puzzle: Puzzle) -> None:
        board = puzzle.board
        self._places = _places(board.cols)
        self._white = bytearray(b"/".join([b"." * board.cols] * puzzle.rows))
        for row, col in board.holes:
            self._white[(row - 1) * (board.cols + 1) + col - 1] = ord(HOLE)
        self._has_marks = bool(puzzle.conventions.answers)

    def line(self, model: Model) -> str:
        line, symbols, marks = bytearray(self._white), model.shown(), ""
        if self._has_marks:
            marks = "".join(sorted(f"\n{part}" for part in map(part_of, symbols) if isinstance(part, Mark)))
            symbols = [symbol for symbol in symbols if len(arguments_of(symbol)) == 2]
        places = self._places
        for symbol in symbols:
            line[places[symbol]] = _SHADED
        return line.decode() + marks
