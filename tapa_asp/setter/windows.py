"""A part of a grid as a puzzle of its own: all other cells are given, so they cost the solver little.

A rival in a window is a true one, but only the whole grid can show that there is none.
"""

from collections.abc import Collection
from dataclasses import replace
from math import ceil

from ..model.board import Cell
from ..model.items import Item
from ..model.puzzle import Puzzle
from ..rules.shortcuts import Shortcut
from ..solver.clues.stamping import is_large
from ..solver.clues.stencils import stencils
from ..solver.oracle import Wall
from ..solver.problem import Problem
from .erasing import Eraser

# For erasing, a window is a tile with a margin.
TILE_SIDE, MARGIN = 17, 8


def has_windows(problem: Problem) -> bool:
    return is_large(problem.puzzle) and problem.allows(Shortcut.WINDOWS)


def tiles(puzzle: Puzzle, side: int) -> list[list[Cell]]:
    """Of about equal size, and at most this long."""
    down, across = ceil(puzzle.rows / side), ceil(puzzle.cols / side)
    found: dict[Cell, list[Cell]] = {}
    for row, col in puzzle.cells:
        found.setdefault(((row - 1) * down // puzzle.rows, (col - 1) * across // puzzle.cols), []).append((row, col))
    return list(found.values())


def window(problem: Problem, wall: Wall, area: Collection[Cell]) -> Problem:
    """Its solutions are those that have this wall outside the area. The wall must obey the clues."""
    puzzle, clues = problem.puzzle, problem.puzzle.clues
    givens = {cell: cell in wall for cell in puzzle.cells if cell not in area}
    if problem.allows(Shortcut.STENCILS):
        near = stencils(problem).within_reach(area)
        clues = {cell: text for cell, text in clues.items() if cell in near}
    return problem.on(replace(puzzle, clues=clues, givens={**puzzle.givens, **givens}))


def eraser_near(problem: Problem, wall: Wall, items: Collection[Item], margin: int) -> Eraser:
    return Eraser(window(problem, wall, problem.puzzle.board.grown((item.cell for item in items), margin)), items)
