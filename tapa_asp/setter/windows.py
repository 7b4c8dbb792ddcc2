"""A part of a grid as a puzzle of its own: all other cells are given, so they cost the solver little.

A rival in a window is a true one, but only the whole grid can show that there is none.
"""

from collections.abc import Collection
from dataclasses import replace
from heapq import nsmallest
from math import ceil
from operator import itemgetter

from ..model.board import Cell
from ..model.items import Item
from ..model.marks import cells_of
from ..model.puzzle import Puzzle
from ..rules.shortcuts import Shortcut
from ..solver.clues.adding import is_large
from ..solver.clues.clauses import clause_table
from ..solver.incremental import AnswerSet
from ..solver.problem import Problem
from .erasing import Eraser

# For erasing, a window is a tile with a margin.
TILE_SIDE, MARGIN = 17, 8
# How far from a cell the wishes of tools/design.lp look, apart from those about the edge.
REACH = 5


def has_windows(problem: Problem) -> bool:
    return is_large(problem.puzzle) and problem.allows(Shortcut.WINDOWS)


def tiles(puzzle: Puzzle, side: int) -> list[list[Cell]]:
    """Of about equal size, and at most this long."""
    down, across = ceil(puzzle.rows / side), ceil(puzzle.cols / side)
    found: dict[Cell, list[Cell]] = {}
    for row, col in puzzle.cells:
        found.setdefault(((row - 1) * down // puzzle.rows, (col - 1) * across // puzzle.cols), []).append((row, col))
    return list(found.values())


def window(problem: Problem, wall: AnswerSet, area: Collection[Cell]) -> Problem:
    """Its solutions are those that have this wall outside the area. The wall must obey the clues.

    Cells that make no difference may have become holes.
    """
    puzzle, clues, holes = problem.puzzle, problem.puzzle.clues, problem.puzzle.holes
    cells: Collection[Cell] = puzzle.cells
    if problem.allows(Shortcut.CLUE_CLAUSES):
        near = clause_table(problem).within_reach(area)
        clues = {cell: text for cell, text in clues.items() if cell in near}
    if has_windows(problem) and problem.allows(Shortcut.PADDING):
        kept = _worth_keeping(puzzle, wall, area)
        cells, holes = [cell for cell in cells if cell in kept], holes.union(set(cells) - kept)
    givens = {cell: cell in wall for cell in cells if cell not in area or cell in puzzle.givens}
    return problem.on(replace(puzzle, clues=clues, givens=givens, holes=holes))


def _worth_keeping(puzzle: Puzzle, wall: AnswerSet, area: Collection[Cell]) -> set[Cell]:
    """The cells near the area, the stretches of wall that join them further out, and the ends of the outline."""
    board, cells = puzzle.board, puzzle.cells
    kept = board.grown(area, REACH) | {end(cells, key=itemgetter(axis)) for end in (min, max) for axis in (0, 1)}
    outside = cells_of(wall).difference(area)
    # Each piece of the outer wall is walked from a kept cell, if it has one.
    came_from: dict[Cell, Cell] = {}
    for root in (*sorted(kept & outside), *nsmallest(1, outside)):
        if root not in came_from:
            came_from[root], walked = root, [root]
            for cell in walked:
                for near in board.across_edges(cell):
                    if near in outside and near not in came_from:
                        came_from[near] = cell
                        walked.append(near)
            kept.add(root)
    joined = set[Cell]()
    for cell in kept & outside:
        while cell not in joined:
            joined.add(cell)
            cell = came_from[cell]
    return kept | joined


def eraser_near(problem: Problem, wall: AnswerSet, items: Collection[Item], margin: int) -> Eraser:
    return Eraser(window(problem, wall, problem.puzzle.board.grown((item.cell for item in items), margin)), items)
