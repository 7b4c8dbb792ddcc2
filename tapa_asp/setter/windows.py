"""A part of a grid as a puzzle of its own: all other cells are given, so they cost the solver little."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import replace
from math import ceil

from ..model.board import Cell, grown
from ..model.puzzle import Puzzle
from ..solver.problem import Problem
from ..solver.questions import Wall
from ..solver.stamping import open_program

_LARGE = 24 * 24


def is_large(puzzle: Puzzle) -> bool:
    return puzzle.rows * puzzle.cols > _LARGE


def tiles(puzzle: Puzzle, side: int) -> list[list[Cell]]:
    """Of about equal size, and at most this long."""
    down, across = ceil(puzzle.rows / side), ceil(puzzle.cols / side)
    found: dict[Cell, list[Cell]] = {}
    for row, col in puzzle.cells:
        found.setdefault(((row - 1) * down // puzzle.rows, (col - 1) * across // puzzle.cols), []).append((row, col))
    return list(found.values())


def window(problem: Problem, wall: Wall, area: Collection[Cell]) -> Puzzle:
    """Its solutions are those that have this wall outside the area. The wall must obey the clues."""
    puzzle = problem.puzzle
    givens = {cell: cell in wall for cell in puzzle.cells if cell not in area}
    clues = puzzle.clues
    if open_program(problem):
        near = grown(area, 1)
        clues = {cell: text for cell, text in clues.items() if cell in near}
    return replace(puzzle, clues=clues, givens={**puzzle.givens, **givens})
