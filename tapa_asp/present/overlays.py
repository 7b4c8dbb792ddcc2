"""Make the panels that write numbers or atoms over a grid: the heat map, and the output of `--show`."""

from collections.abc import Sequence

from ..model.board import Cell
from ..model.phrases import plural
from ..model.puzzle import Solution
from ..model.results import Result
from ..model.shapes import Drawing
from . import sentences
from .figure import Figure, Panel

_LONGEST_LABEL = 5


def heat_panel(result: Result, shaded_in: Sequence[Sequence[int]]) -> Panel:
    """Return a heat map. `shaded_in` has for each cell the number of solutions that shade it."""
    puzzle = result.puzzle
    clues = puzzle.printed_clues
    labels = {}
    heat = {}
    for row, col in puzzle.cells:
        count = shaded_in[row - 1][col - 1]
        heat[row, col] = count / result.count
        if count > 0 or (row, col) not in clues:
            labels[row, col] = f"{_percent(count, result.count)}%"
    caption = f"How often each cell is shaded, among {sentences.solution_count(result)}."
    return Panel([caption], Figure(puzzle, labels=labels, heat=heat))


def _percent(count: int, total: int) -> int:
    """Return the nearest percentage, but 0 or 100 only if that is exact."""
    if count == 0:
        return 0
    if count == total:
        return 100
    # Whole numbers keep this exact for counts of any size.
    nearest = (200 * count + total) // (2 * total)
    return min(max(nearest, 1), 99)


def drawing_panel(drawing: Drawing, solution: Solution, name: str = "") -> Panel:
    """Show the atoms of a predicate in their cells if they fit there, or else list them. `name` is the solution's."""
    name = name or f"solution {drawing.solution_number}"
    caption = f"{drawing.name} in {name}: {plural(len(drawing.atoms), 'atom')}"
    labels = _labels(drawing, solution)
    if labels and all(len(label) <= _LONGEST_LABEL for label in labels.values()):
        return Panel([caption], Figure.of(solution)._replace(labels=labels))
    predicate = drawing.name.partition("/")[0]
    atoms = [f"  {predicate}({','.join(map(str, arguments))})" for arguments in drawing.atoms]
    return Panel([caption, *atoms])


def _labels(drawing: Drawing, solution: Solution) -> dict[Cell, str]:
    """Return the atoms as labels, if each consists of a cell and at most one further argument."""
    cells = solution.shading
    values: dict[Cell, list[str]] = {}
    for arguments in drawing.atoms:
        if len(arguments) > 3 or arguments[:2] not in cells:
            return {}
        row, col, *rest = arguments
        values.setdefault((row, col), []).append(str(rest[0]) if rest else "*")
    return {cell: ",".join(texts) for cell, texts in values.items()}
