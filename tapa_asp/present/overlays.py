"""Numbers and atoms written over a grid."""

from collections.abc import Sequence

from ..model.board import Cell
from ..model.puzzle import Solution
from ..model.results import Result
from ..model.shapes import Drawing
from ..model.words import plural
from . import sentences
from .figure import Figure, Panel


def heat_panel(result: Result, shaded_in: Sequence[Sequence[int]]) -> Panel:
    puzzle, total, clues = result.puzzle, result.count, result.puzzle.printed_clues
    shares = {(row, col): shaded_in[row - 1][col - 1] for row, col in puzzle.cells}
    # Only a cell that is certain gets 0 or 100, and a clue cell gets a number only if it is not white for certain.
    percents = {
        cell: max(int(n > 0), min((200 * n + total) // (2 * total), 99 + (n == total))) for cell, n in shares.items()
    }
    labels = {cell: f"{percent}%" for cell, percent in percents.items() if percent or cell not in clues}
    caption = f"How often each cell is shaded, among {sentences.tally(result)}."
    return Panel([caption], Figure(puzzle, labels=labels, heat={cell: n / total for cell, n in shares.items()}))


def drawing_panel(drawing: Drawing, solution: Solution, name: str = "") -> Panel:
    """Atoms whose first two arguments are a cell are drawn there, if they fit; others are listed."""
    cells = solution.shading
    caption = f"{drawing.name} in {name or f'solution {drawing.solution_number}'}: {plural(len(drawing.atoms), 'atom')}"
    if drawing.atoms and len(drawing.atoms[0]) in (2, 3) and all(atom[:2] in cells for atom in drawing.atoms):
        labels: dict[Cell, str] = {}
        for row, col, *rest in drawing.atoms:
            labels[row, col] = f"{labels.get((row, col), '')},{rest[0] if rest else '*'}".removeprefix(",")
        if max(map(len, labels.values())) <= 5:
            return Panel([caption], Figure.of(solution)._replace(labels=labels))
    name = drawing.name.partition("/")[0]
    return Panel([caption, *(f"  {name}({','.join(map(str, atom))})" for atom in drawing.atoms)])
