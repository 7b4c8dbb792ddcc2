"""Many solutions at once, as rows of bits. NumPy is loaded only when there are some."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, Any

from .marks import Mark, Part
from .puzzle import Puzzle, Solution

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

    Rows = NDArray[np.uint64]


class Columns:
    """A row has a bit for each character of the shading in `Solution.line`, a spare one, and one for each mark."""

    def __init__(self, puzzle: Puzzle, marks: Iterable[Mark]) -> None:
        self.shape = puzzle.rows, puzzle.board.cols
        self.white = Solution.from_parts(puzzle, ()).line
        self.marks = {mark: column for column, mark in enumerate(sorted(marks), len(self.white) + 1)}
        self.has_marks = bool(puzzle.conventions.answers)
        self.width = len(self.white) + 1 + len(self.marks)
        self.words = -(-self.width // 64)

    def has(self, part: Part) -> bool:
        return not isinstance(part, Mark) or part in self.marks

    def of(self, part: Part) -> int:
        return self.marks[part] if isinstance(part, Mark) else (part[0] - 1) * (self.shape[1] + 1) + part[1] - 1

    def row(self, parts: Iterable[Part]) -> Rows:
        import numpy as np

        return np.frombuffer(sum(1 << self.of(part) for part in parts).to_bytes(8 * self.words, "little"), np.uint64)

    def packed(self, bits: NDArray[np.bool_]) -> Rows:
        """From a table that is 64 wide for each word."""
        import numpy as np

        return np.packbits(bits, axis=1, bitorder="little").view(np.uint64)

    def block(self, lines: Iterable[str]) -> Block:
        import numpy as np

        split = [line.split("\n") for line in lines]
        bits = np.zeros((len(split), 64 * self.words), np.bool_)
        shadings = np.frombuffer("".join(shading for shading, *_ in split).encode(), np.uint8)
        bits[:, : len(self.white)] = shadings.reshape(len(split), len(self.white)) == ord("#")
        for row, (_, *marks) in enumerate(split if self.marks else ()):
            bits[row, [self.marks[Mark(mark)] for mark in marks]] = True
        return Block(self, self.packed(bits))


class Block:
    """It iterates as lines."""

    def __init__(self, columns: Columns, rows: Rows) -> None:
        self.columns, self.rows = columns, rows

    def __len__(self) -> int:
        return len(self.rows)

    def __iter__(self) -> Iterator[str]:
        return iter(str(self.text("\n", "\0"), "utf-8").split("\0")[:-1])

    def _bits(self) -> NDArray[np.uint8]:
        import numpy as np

        return np.unpackbits(self.rows.view(np.uint8), axis=1, count=self.columns.width, bitorder="little")

    def text(self, before_a_mark: str = " ", end: str = "\n") -> memoryview:
        import numpy as np

        white, bits = self.columns.white.encode(), self._bits()
        if not self.columns.marks:
            bits *= (ord("#") - ord(".")) % 256
            bits += np.frombuffer(white + end.encode(), np.uint8)
            return bits.reshape(-1).data
        marks = [(before_a_mark + mark).encode() for mark in self.columns.marks]
        whole = np.tile(np.frombuffer(b"".join([white, *marks, end.encode()]), np.uint8), (len(self), 1))
        whole[:, : len(white)] -= bits[:, : len(white)] * (ord(".") - ord("#"))
        is_written = np.ones(whole.shape, np.bool_)
        is_written[:, len(white) : -1] = np.repeat(bits[:, len(white) + 1 :], list(map(len, marks)), axis=1)
        return whole[is_written].data

    def array(self) -> NDArray[Any]:
        """As docs/counting.md describes it."""
        import numpy as np

        (rows, cols), bits = self.columns.shape, self._bits().view(np.bool_)
        shaded = bits[:, : rows * (cols + 1)].reshape(len(self), rows, cols + 1)[:, :, :cols]
        if not self.columns.has_marks:
            return shaded.copy()
        fields = np.dtype([("shaded", "?", (rows, cols)), *((str(mark), "?") for mark in self.columns.marks)])
        return np.hstack([shaded.reshape(len(self), rows * cols), bits[:, rows * (cols + 1) :]]).view(fields)[:, 0]
