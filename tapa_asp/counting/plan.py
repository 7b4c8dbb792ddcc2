"""The steps of a sweep: the open cells in a good order, and between them the fixed wall, shrunk to points."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ..model.board import Cell
from ..model.graphs import groups
from ..model.marks import Part
from ..solver.ground.tables import bits
from .constraints import Constraints
from .ordering import Ties, best_order

# A rule over more cells than this is a sum or the like, which no order makes narrow.
_NEARBY = 12


class TooWide(Exception):
    """The sweep would need more memory than it may have."""


class Step(NamedTuple):
    cell: Cell | None
    """None for a piece of wall that every solution has."""
    joins: Sequence[int]
    """The earlier steps that it holds together with."""
    last: int
    """The last step that it holds together with, or itself."""


class Plan(NamedTuple):
    cells: list[Cell]
    steps: list[Step]
    needs_one_wall: bool
    cost: float


def make_plan(constraints: Constraints, fixed: Mapping[Part, bool]) -> Plan:
    cells = sorted(cell for cell in constraints.black if cell not in fixed)
    shaded = {cell for cell in constraints.black if fixed.get(cell)}
    joined: dict[Cell, set[Cell]] = {cell: set() for cell in (*cells, *shaded)}
    for one, other in constraints.links or ():
        if one != other and one in joined and other in joined:
            joined[one].add(other)
    # For each piece of fixed wall, the open cells that touch it.
    fixed_wall = () if constraints.links is None else groups(sorted(shaded), joined.__getitem__)
    pieces = [{near for cell in piece for near in joined[cell]} - shaded for piece in fixed_wall]
    supports = set(constraints.supports({constraints.black[cell]: 1 << index for index, cell in enumerate(cells)}))
    tied = [[cells[bit.bit_length() - 1] for bit in bits(x)] for x in supports if x.bit_count() <= _NEARBY]
    tied += [[cell, near] for cell in cells for near in joined[cell] - shaded]
    ties = Ties(cells, tied, pieces)
    order, cost = best_order(ties)
    return Plan(order, _steps(order, joined, ties), constraints.links is not None, cost)


def _steps(order: Sequence[Cell], joined: Mapping[Cell, set[Cell]], ties: Ties) -> list[Step]:
    # A piece comes right before the first cell that touches it.
    points: dict[Cell | int, None] = dict.fromkeys(number for number, piece in enumerate(ties.pieces) if not piece)
    for cell in order:
        points |= dict.fromkeys([*ties.touches[cell], cell])
    position = {point: number for number, point in enumerate(points)}
    steps = []
    for point, number in position.items():
        near = ties.pieces[point] if isinstance(point, int) else [*joined[point], *ties.touches[point]]
        others = sorted(position[other] for other in near if other in position)
        cell_or_none = None if isinstance(point, int) else point
        steps.append(Step(cell_or_none, [other for other in others if other < number], max([number, *others])))
    return steps
