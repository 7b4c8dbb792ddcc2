"""An order of the open cells that keeps the frontier narrow. The cost of a sweep is exponential in its width."""

from collections.abc import Collection, Iterable, Mapping, Sequence

from ...model.board import Cell

# An order that is estimated to cost less is not worth improving.
_CHEAP = 2**18
# What a tie that is still open adds to the width: a cell through the wall or a rule, and a piece of fixed wall.
_CELL_WEIGHT, _PIECE_WEIGHT = 1.0, 0.7


class Ties:
    """Which cells must be remembered together. A piece of fixed wall ties all the cells that touch it."""

    def __init__(
        self, cells: Sequence[Cell], groups: Iterable[Collection[Cell]], pieces: Sequence[Collection[Cell]]
    ) -> None:
        self.cells, self.pieces = cells, pieces
        self.near: dict[Cell, set[Cell]] = {cell: set() for cell in cells}
        for group in groups:
            for cell in group:
                self.near[cell].update(group)
        self.touches: dict[Cell, list[int]] = {cell: [] for cell in cells}
        for number, piece in enumerate(pieces):
            for cell in piece:
                self.touches[cell].append(number)
        for cell in cells:
            self.near[cell].discard(cell)


class _Progress:
    def __init__(self, ties: Ties, order: Iterable[Cell] = ()) -> None:
        self._ties = ties
        self.order: dict[Cell, None] = {}
        self.border: dict[Cell, None] = {}
        """The cells to come that are tied to one that is done, oldest first."""
        self._left = {cell: len(near) for cell, near in ties.near.items()}
        self.newcomers = self._left.copy()
        """For each cell, those tied to it that are neither done nor on the border."""
        self._piece_left = list(map(len, ties.pieces))
        self._width = self.cost = 0.0
        for cell in order:
            self.take(cell)

    def growth(self, cell: Cell) -> float:
        ties, left = self._ties, self._left
        cells = (left[cell] > 0) - sum(left[near] == 1 and near in self.order for near in ties.near[cell])
        pieces = sum(
            (self._piece_left[n] == len(ties.pieces[n])) - (self._piece_left[n] == 1) for n in ties.touches[cell]
        )
        return cells * _CELL_WEIGHT + pieces * _PIECE_WEIGHT

    def take(self, cell: Cell) -> None:
        self._width += self.growth(cell)
        self.cost += 2 ** min(self._width, 200)
        for new in (x for x in (cell, *self._ties.near[cell]) if x not in self.order and x not in self.border):
            for near in self._ties.near[new]:
                self.newcomers[near] -= 1
        self.order[cell] = None
        self.border.pop(cell, None)
        for near in sorted(self._ties.near[cell]):
            self._left[near] -= 1
            if near not in self.order:
                self.border[near] = None
        for number in self._ties.touches[cell]:
            self._piece_left[number] -= 1


def best_order(ties: Ties) -> tuple[list[Cell], float]:
    """With an estimate of its cost."""
    lines = [
        sorted(ties.cells, key=lambda cell: (cell[axis] * way, cell[1 - axis])) for axis in (0, 1) for way in (1, -1)
    ]
    tries = [_Progress(ties, order) for order in lines]
    if _CHEAP < min(progress.cost for progress in tries) < 2**60:
        diagonals = [
            sorted(ties.cells, key=lambda cell: down * cell[0] + across * cell[1])
            for down in (1, -1)
            for across in (1, -1)
        ]
        for guide in (*lines, *diagonals):
            tries += [_greedy(ties, {cell: rank for rank, cell in enumerate(guide)}, min(p.cost for p in tries))]
    best = min(tries, key=lambda progress: progress.cost)
    return list(best.order), best.cost


def _greedy(ties: Ties, rank: Mapping[Cell, int], to_beat: float) -> _Progress:
    """Finish one area before the next, and within it take the cell that widens the frontier least."""
    progress = _Progress(ties)
    while len(progress.order) < len(ties.cells) and progress.cost <= to_beat:
        if progress.border:
            progress.take(min(progress.border, key=lambda c: (progress.growth(c) + progress.newcomers[c] / 2, rank[c])))
        else:
            progress.take(
                min((c for c in ties.cells if c not in progress.order), key=lambda c: (progress.growth(c) > 1, rank[c]))
            )
    return progress
