"""Where marks split the shading in two, as into a red and a blue wall, this asks that each part is a real wall.

Left to itself, the solver lets one part fill the grid, and leaves a few cells to the other.
"""

from collections import defaultdict
from random import Random

from ...model.board import Board, Cell
from ...solver.ground.program import Literal
from ...solver.incremental import IncrementalSolver
from . import tuning

_Part = dict[Cell, Literal]
"""For each cell, this atom says that it belongs to the part."""


def sharing_wishes(solver: IncrementalSolver, board: Board, random: Random) -> list[Literal]:
    """Return the wishes that two walls interlock, and that each has many cells. Other marks just cannot meet them."""
    parts = _two_parts(solver)
    if not parts:
        return []
    random.shuffle(parts)
    first, second = parts
    half = _toothed_half(board, random)
    astray = [atom for cell, atom in first.items() if cell not in half]
    astray += [atom for cell, atom in second.items() if cell in half]

    grounding = solver.grounding
    least = int(tuning.SHARE_OF_EACH_WALL * len(solver.cells))
    are_large = [grounding.derived([list(part.values())], least) for part in parts]
    return [grounding.demand([-atom for atom in astray]), grounding.demand(are_large)]


def _two_parts(solver: IncrementalSolver) -> list[_Part]:
    """Return the cells of two kinds of marks, or else the shaded cells with and without the only kind."""
    kinds = defaultdict[object, _Part](dict)
    for mark, atom in sorted(solver.marks.items()):
        kinds[mark.signature, mark.arguments[2:]][mark.cells[0]] = atom
    parts = list(kinds.values())
    if len(parts) == 1:
        marks = {cell: atom for cell, atom in parts[0].items() if cell in solver.literals}
        parts.append({cell: solver.grounding.derived([[solver.literals[cell], -atom]]) for cell, atom in marks.items()})
    return parts if len(parts) == 2 else []


def _toothed_half(board: Board, random: Random) -> set[Cell]:
    """Return about half of the board, with long and short teeth in turn. Two walls are very hard to find unguided."""
    is_upright = random.random() < 0.5
    depth, width = (board.rows, board.cols) if is_upright else (board.cols, board.rows)
    is_long = random.random() < 0.5
    lengths: list[int] = []
    while len(lengths) < width:
        short = random.randint(depth // 6, depth // 3)
        lengths += [depth - short if is_long else short] * random.randint(2, 4)
        is_long = not is_long
    half = {(down + 1, across + 1) for across in range(width) for down in range(lengths[across])}
    return half if is_upright else {(col, row) for row, col in half}
