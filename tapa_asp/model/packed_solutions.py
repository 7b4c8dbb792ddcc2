"""Many solutions at once, as rows of bits. NumPy is slow to import, so each function that needs it does so."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from math import ceil
from typing import TYPE_CHECKING, Any

from .marks import Mark, Variable
from .puzzle import Puzzle, Solution

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

    Rows = NDArray[np.uint64]

_BITS_IN_A_WORD = 64
_BYTES_IN_A_WORD = 8
# Adding this to the byte of "." gives the byte of "#", since bytes wrap round.
_WHITE_TO_SHADED = (ord("#") - ord(".")) % 256


class BitLayout:
    """Says which bit of a row stands for which cell or mark.

    A row has a bit for each character of the shading in `Solution.line`, even for the `/` between two rows of the grid.
    Then comes a spare bit for the end of the line, and then a bit for each mark. So a row becomes text in one step.
    """

    def __init__(self, puzzle: Puzzle, marks: Iterable[Mark]) -> None:
        self.shape = (puzzle.rows, puzzle.board.cols)
        self.white = Solution.from_variables(puzzle, ()).line
        """The line of a solution in which no cell is shaded."""
        first_mark_column = len(self.white) + 1
        self.marks = {mark: column for column, mark in enumerate(sorted(marks), first_mark_column)}
        self.has_marks = bool(puzzle.conventions.answers)
        self.width = first_mark_column + len(self.marks)
        """The number of bits in a row."""
        self.words = ceil(self.width / _BITS_IN_A_WORD)
        """The number of machine words that hold a row."""

    def has(self, variable: Variable) -> bool:
        """Tell whether this cell or mark has a column."""
        return not isinstance(variable, Mark) or variable in self.marks

    def of(self, variable: Variable) -> int:
        """Return the column of a cell or mark."""
        if isinstance(variable, Mark):
            return self.marks[variable]
        row, col = variable
        characters_in_a_row = self.shape[1] + 1
        return (row - 1) * characters_in_a_row + col - 1

    def row(self, variables: Iterable[Variable]) -> Rows:
        """Return the row in which just these cells are shaded and just these marks hold."""
        import numpy as np

        bits = sum(1 << self.of(variable) for variable in variables)
        return np.frombuffer(bits.to_bytes(_BYTES_IN_A_WORD * self.words, "little"), np.uint64)

    def packed(self, bits: NDArray[np.bool_]) -> Rows:
        """Pack a table of truth values into rows of words. Its width must be a multiple of 64."""
        import numpy as np

        return np.packbits(bits, axis=1, bitorder="little").view(np.uint64)

    def pack(self, lines: Iterable[str]) -> PackedSolutions:
        """Pack solutions that are written as `Solution.line` writes them."""
        import numpy as np

        solutions = [line.split("\n") for line in lines]
        shadings = "".join(shading for shading, *_ in solutions)
        characters = np.frombuffer(shadings.encode(), np.uint8).reshape(len(solutions), len(self.white))
        bits = np.zeros((len(solutions), _BITS_IN_A_WORD * self.words), np.bool_)
        bits[:, : len(self.white)] = characters == ord("#")
        if self.marks:
            for row, (_, *marks) in enumerate(solutions):
                columns = [self.marks[Mark(mark)] for mark in marks]
                bits[row, columns] = True
        return PackedSolutions(self, self.packed(bits))


class PackedSolutions:
    """Some solutions, each as a row of bits. Iterating gives each as `Solution.line` writes it."""

    def __init__(self, layout: BitLayout, rows: Rows) -> None:
        self.layout = layout
        self.rows = rows

    def __len__(self) -> int:
        return len(self.rows)

    def __iter__(self) -> Iterator[str]:
        text = str(self.text(before_a_mark="\n", end="\0"), "utf-8")
        return iter(text.split("\0")[:-1])

    def _bits(self) -> NDArray[np.uint8]:
        """Return a new table with a byte for each bit."""
        import numpy as np

        return np.unpackbits(self.rows.view(np.uint8), axis=1, count=self.layout.width, bitorder="little")

    def text(self, before_a_mark: str = " ", end: str = "\n") -> memoryview:
        """Return all solutions in UTF-8. Each has its shading, then its marks, and then the one character `end`."""
        if self.layout.marks:
            return self._text_with_marks(before_a_mark, end)
        return self._text_of_shadings(end)

    def _text_of_shadings(self, end: str) -> memoryview:
        import numpy as np

        # The table is changed in place, since it may be large.
        table = self._bits()
        table *= _WHITE_TO_SHADED
        table += np.frombuffer((self.layout.white + end).encode(), np.uint8)
        return table.reshape(-1).data

    def _text_with_marks(self, before_a_mark: str, end: str) -> memoryview:
        """Write every mark on every line, and then leave out the characters of those that do not hold."""
        import numpy as np

        white = self.layout.white.encode()
        marks = [(before_a_mark + mark).encode() for mark in self.layout.marks]
        bits = self._bits()
        shading_bits = bits[:, : len(white)]
        mark_bits = bits[:, len(white) + 1 :]

        full_line = np.frombuffer(b"".join([white, *marks, end.encode()]), np.uint8)
        table = np.tile(full_line, (len(self), 1))
        table[:, : len(white)] += shading_bits * _WHITE_TO_SHADED

        is_written = np.ones(table.shape, np.bool_)
        is_written[:, len(white) : -1] = np.repeat(mark_bits, [len(mark) for mark in marks], axis=1)
        return table[is_written].data

    def array(self) -> NDArray[Any]:
        """Return booleans in the shape (solutions, rows, columns).

        If the answer has marks, return records instead, with the field `shaded` and a field for each mark.
        """
        import numpy as np

        rows, cols = self.layout.shape
        bits = self._bits().view(np.bool_)
        first_mark_column = rows * (cols + 1)
        shaded = bits[:, :first_mark_column].reshape(len(self), rows, cols + 1)[:, :, :cols]
        if not self.layout.has_marks:
            return shaded.copy()
        mark_fields = [(str(mark), "?") for mark in self.layout.marks]
        record = np.dtype([("shaded", "?", (rows, cols)), *mark_fields])
        table = np.hstack([shaded.reshape(len(self), rows * cols), bits[:, first_mark_column:]])
        return table.view(record)[:, 0]
