"""Turns clingo's models into solutions."""

from functools import cache, lru_cache

from ..model.marks import Mark, Variable
from ..model.puzzle import HOLE, Puzzle, SolutionLine
from .models import Model
from .symbols import Symbol, arguments_of

_SHADED = ord("#")


@cache
def variable_of(symbol: Symbol) -> Variable:
    """Return the cell of an atom black(R,C), or the mark of an atom answer(Mark)."""
    match arguments_of(symbol):
        case (mark,):
            return Mark(mark)
        case (row, col):
            return row, col
    raise AssertionError("a solution shows only black/2 and answer/1")


class _Positions(dict[Symbol, int]):
    """For each atom of black/2, its position in the line of a solution with so many columns."""

    def __init__(self, cols: int) -> None:
        # A slash follows each row.
        self._row_length = cols + 1

    def of_cell(self, row: int, col: int) -> int:
        return (row - 1) * self._row_length + col - 1

    def __missing__(self, symbol: Symbol) -> int:
        position = self.of_cell(*arguments_of(symbol))
        self[symbol] = position
        return position


_positions_for = lru_cache(maxsize=16)(_Positions)


class LineDecoder:
    """Writes a model as `Solution.line` does: the rows with slashes between them, and then a line for each mark."""

    def __init__(self, puzzle: Puzzle) -> None:
        board = puzzle.board
        self._positions = _positions_for(board.cols)
        self._all_white = bytearray(b"/".join([b"." * board.cols] * board.rows))
        for row, col in board.holes:
            self._all_white[self._positions.of_cell(row, col)] = ord(HOLE)
        self._has_marks = bool(puzzle.conventions.answers)

    def line(self, model: Model) -> SolutionLine:
        symbols = model.shown()
        if not self._has_marks:
            return SolutionLine(self._shading(symbols))
        marks = sorted(variable for variable in map(variable_of, symbols) if isinstance(variable, Mark))
        shaded = [symbol for symbol in symbols if not isinstance(variable_of(symbol), Mark)]
        return SolutionLine("\n".join([self._shading(shaded), *marks]))

    def _shading(self, shaded: list[Symbol]) -> str:
        line = bytearray(self._all_white)
        positions = self._positions
        for symbol in shaded:
            line[positions[symbol]] = _SHADED
        return line.decode()
