"""Deals with what a picture of the layer `regions` would hide.

A picture shows regions by their borders. Borders cannot show that two pieces are one region, or that a cell is in none.
So a picture gets labels in those cases, and `check` refuses a region in several pieces.
"""

from collections.abc import Callable, Iterable

from ..model.board import Cell, cell_name
from ..model.errors import InputError
from ..model.graphs import groups
from ..model.messages import quoted
from ..model.shapes import Illustration, Shape
from ..rules.program.options import ConstraintMode, ProgramOptions, SpeedRules
from ..rules.vocabulary import LAYER
from .facts import item_value
from .problem import Problem

REGIONS = "regions"
_IN_NO_REGION = "×"
_ADJACENT = ("adjacent", 4)
_ONLY_NEIGHBOURS = ProgramOptions(reads=(_ADJACENT,), constraints=ConstraintMode.DROPPED, speed=SpeedRules.NONE)


def region_labels(problem: Problem) -> Illustration:
    """Return the small labels that a picture needs beside the borders, and a caption that explains them."""
    regions = regions_drawn_as_borders(problem)
    board = problem.puzzle.board
    labels = []
    captions = []
    for name, cells in regions.items():
        pieces = list(groups(cells, board.across_edges))
        if len(pieces) > 1:
            labels += [Shape("note", (piece[0],), name) for piece in pieces]
            captions.append(f"the pieces marked {name} are one region")
    layer = problem.puzzle.layers.get(REGIONS, {})
    # Where a puzzle has several grids side by side, only the first gets these labels.
    first_grid = [(row, col) for row, col in board.cells if col <= problem.puzzle.cols]
    left_out = [cell for cell in first_grid if cell not in layer]
    if regions and left_out:
        labels += [Shape("note", (cell,), _IN_NO_REGION) for cell in left_out]
        captions.append(f"cells marked {_IN_NO_REGION} are in no region")
    return Illustration(labels, ", ".join(captions))


def refuse_split_regions(problem: Problem) -> None:
    """Refuse a region in several pieces. On a torus, one may look so and yet hold together."""
    puzzle = problem.puzzle
    for name, cells in regions_drawn_as_borders(problem).items():
        if len(list(groups(cells, puzzle.board.across_edges))) == 1:
            continue
        pieces = list(groups(cells, _neighbours_by_the_rules(problem)))
        if len(pieces) > 1:
            first = cell_name(pieces[0][0])
            second = cell_name(pieces[1][0])
            count = "two" if len(pieces) == 2 else len(pieces)
            reason = f"the region {quoted(name)} is in {count} pieces: {second} is cut off from {first}."
            advice = "Give each piece a name of its own."
            raise InputError(f"{reason} {advice}", puzzle.origin.place_in(REGIONS, second))


def regions_drawn_as_borders(problem: Problem) -> dict[str, list[Cell]]:
    """Return the cells of each region, unless no rule reads them or a rule file draws them itself."""
    # An atom has no key if it gives the layer by a variable, and then it may read any layer.
    is_read = any(atom.key in (REGIONS, None) for _, atom in problem.rules.atoms(LAYER))
    is_drawn = any(atom.key == REGIONS for _, atom in problem.rules.atoms(("drawn", 1)))
    if is_drawn or not is_read:
        return {}
    regions: dict[str, list[Cell]] = {}
    for cell, name in sorted(problem.puzzle.layers.get(REGIONS, {}).items()):
        if cell not in problem.puzzle.holes:
            # To the rules, 07 and 7 are one number.
            value = item_value(REGIONS, name, problem.puzzle.conventions)
            regions.setdefault(str(value), []).append(cell)
    return regions


def _neighbours_by_the_rules(problem: Problem) -> Callable[[Cell], Iterable[Cell]]:
    """Return a function that gives the neighbours of a cell: those on the board, and those that the rules add."""
    neighbours: dict[Cell, list[Cell]] = {}
    for row, col, other_row, other_col in problem.ground(_ONLY_NEIGHBOURS).atoms(*_ADJACENT):
        neighbours.setdefault((row, col), []).append((other_row, other_col))
    return lambda cell: [*problem.puzzle.board.across_edges(cell), *neighbours.get(cell, ())]
