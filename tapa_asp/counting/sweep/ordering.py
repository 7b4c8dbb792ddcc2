"""An order of the open cells that keeps the frontier narrow.

The frontier is the cells that are done, but are tied to some that are not. The states must tell the values of those
cells apart, so the cost of a sweep is exponential in the width of its frontier.
"""

from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import NamedTuple

from ...model.board import Cell

# An order that is estimated to cost less is not worth improving.
_CHEAP = 2**18
# No improvement would make a sweep of this cost feasible.
_HOPELESS = 2**60
# A cell on the frontier adds so much to its width.
_CELL_WIDTH = 1.0
# A fixed piece adds less, since it has no value of its own, and only what it is joined to varies.
_PIECE_WIDTH = 0.7
# A greater width counts as this, so that the cost fits into a float.
_GREATEST_WIDTH = 200


class Order(NamedTuple):
    """Some cells in order, with an estimate of the states that a sweep over them would have."""

    cells: list[Cell]
    cost: float


class Ties:
    """Which cells must be remembered together: those of a group, and those that touch one fixed piece of an area."""

    def __init__(
        self, cells: Sequence[Cell], groups: Iterable[Collection[Cell]], pieces: Sequence[Collection[Cell]]
    ) -> None:
        self.cells = cells
        self.pieces = pieces
        self.tied_to: dict[Cell, set[Cell]] = {cell: set() for cell in cells}
        for group in groups:
            for cell in group:
                self.tied_to[cell].update(group)
        for cell in cells:
            self.tied_to[cell].discard(cell)
        self.pieces_at: dict[Cell, list[int]] = {cell: [] for cell in cells}
        for number, piece in enumerate(pieces):
            for cell in piece:
                self.pieces_at[cell].append(number)


class _PartialOrder:
    """An order that grows cell by cell, with its cost so far. Its dictionaries serve as ordered sets."""

    def __init__(self, ties: Ties) -> None:
        self._ties = ties
        self.done: dict[Cell, None] = {}
        self.border: dict[Cell, None] = {}
        """These cells are still to come, and are tied to one that is done."""
        self._ties_to_come = {cell: len(others) for cell, others in ties.tied_to.items()}
        self.ties_beyond_border = self._ties_to_come.copy()
        """For each cell, this counts the cells tied to it that are neither done nor on the border."""
        self._cells_to_come_at_piece = [len(piece) for piece in ties.pieces]
        self._width = 0.0
        self.cost = 0.0

    def growth(self, cell: Cell) -> float:
        """Return by how much the frontier would widen if this cell came next."""
        ties_to_come = self._ties_to_come
        cells = 1 if ties_to_come[cell] > 0 else 0
        for other in self._ties.tied_to[cell]:
            if ties_to_come[other] == 1 and other in self.done:
                cells -= 1
        pieces = 0
        for number in self._ties.pieces_at[cell]:
            to_come = self._cells_to_come_at_piece[number]
            if to_come == len(self._ties.pieces[number]):
                pieces += 1
            if to_come == 1:
                pieces -= 1
        return cells * _CELL_WIDTH + pieces * _PIECE_WIDTH

    def take(self, cell: Cell) -> None:
        """Make this cell the next."""
        tied_to = self._ties.tied_to
        self._width += self.growth(cell)
        self.cost += 2 ** min(self._width, _GREATEST_WIDTH)
        for reached in (cell, *tied_to[cell]):
            if reached not in self.done and reached not in self.border:
                for other in tied_to[reached]:
                    self.ties_beyond_border[other] -= 1
        self.done[cell] = None
        self.border.pop(cell, None)
        for other in sorted(tied_to[cell]):
            self._ties_to_come[other] -= 1
            if other not in self.done:
                self.border[other] = None
        for number in self._ties.pieces_at[cell]:
            self._cells_to_come_at_piece[number] -= 1


def best_order(ties: Ties) -> Order:
    """Return the cheapest of several orders: line by line, and greedy ones if those are costly."""
    by_lines = _orders_by_lines(ties.cells)
    best = min((_with_cost(cells, ties) for cells in by_lines), key=lambda order: order.cost)
    if _CHEAP < best.cost < _HOPELESS:
        for guide in (*by_lines, *_orders_by_diagonals(ties.cells)):
            order = _greedy_order(ties, guide, to_beat=best.cost)
            if order.cost < best.cost:
                best = order
    return best


def _orders_by_lines(cells: Sequence[Cell]) -> list[list[Cell]]:
    """Return the cells row by row from the top and the bottom, and column by column from the left and the right."""
    return [
        sorted(cells, key=lambda cell: (cell[0], cell[1])),
        sorted(cells, key=lambda cell: (-cell[0], cell[1])),
        sorted(cells, key=lambda cell: (cell[1], cell[0])),
        sorted(cells, key=lambda cell: (-cell[1], cell[0])),
    ]


def _orders_by_diagonals(cells: Sequence[Cell]) -> list[list[Cell]]:
    """Return the cells diagonal by diagonal, from each of the four corners."""
    return [
        sorted(cells, key=lambda cell: cell[0] + cell[1]),
        sorted(cells, key=lambda cell: cell[0] - cell[1]),
        sorted(cells, key=lambda cell: -cell[0] + cell[1]),
        sorted(cells, key=lambda cell: -cell[0] - cell[1]),
    ]


def _with_cost(cells: list[Cell], ties: Ties) -> Order:
    order = _PartialOrder(ties)
    for cell in cells:
        order.take(cell)
    return Order(cells, order.cost)


def _greedy_order(ties: Ties, guide: Sequence[Cell], to_beat: float) -> Order:
    """Take the cell that widens the frontier least, again and again. Stop early once the cost is too high."""
    rank_of = {cell: rank for rank, cell in enumerate(guide)}
    order = _PartialOrder(ties)
    while len(order.done) < len(ties.cells) and order.cost <= to_beat:
        order.take(_next_cell(order, rank_of))
    return Order(list(order.done), order.cost)


def _next_cell(order: _PartialOrder, rank_of: Mapping[Cell, int]) -> Cell:
    """Finish one group of tied cells before the next. The rank decides between cells that are equally good."""

    def cost_of_going_on(cell: Cell) -> tuple[float, int]:
        return order.growth(cell) + order.ties_beyond_border[cell] / 2, rank_of[cell]

    def cost_of_starting(cell: Cell) -> tuple[bool, int]:
        return order.growth(cell) > _CELL_WIDTH, rank_of[cell]

    if order.border:
        return min(order.border, key=cost_of_going_on)
    return min((cell for cell in rank_of if cell not in order.done), key=cost_of_starting)
