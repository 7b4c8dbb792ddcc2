"""Makes a small area of a large grid into a puzzle of its own, which is called a window.

When a clue is erased, a new solution usually differs from the old one only near that clue. A window leaves an area
round the clue open, and gives all other cells as the known solution has them, so they cost the solver little.

Another solution of the window is one of the whole puzzle. The converse does not hold: only the whole grid can show
that there is no other solution.
"""

from collections.abc import Collection, Iterable
from dataclasses import replace
from math import ceil
from operator import itemgetter

from ..model.board import Board, Cell
from ..model.items import Item
from ..model.marks import cells_of
from ..model.puzzle import Puzzle
from ..rules.shortcuts import Shortcut
from ..solver.clues.adding import is_large
from ..solver.clues.clauses import clause_table
from ..solver.incremental import AnswerSet
from ..solver.problem import Problem
from .erasing import Eraser

# Clues are erased tile by tile. A tile is at most so long, which keeps each search small.
TILE_SIDE = 17
# The window of a tile has so many more open cells on each side, where another solution may differ too.
MARGIN = 8
# The soft constraints of tools/design.lp look so far from a cell, apart from those about the edge.
REACH = 5


def has_windows(problem: Problem) -> bool:
    """Tell whether windows are both worth their cost and safe for this problem."""
    return is_large(problem.puzzle) and problem.allows(Shortcut.WINDOWS)


def tiles(puzzle: Puzzle, side: int) -> list[list[Cell]]:
    """Cut the grid into rectangles of about equal size, whose sides are at most `side` long."""
    tiles_down = ceil(puzzle.rows / side)
    tiles_across = ceil(puzzle.cols / side)
    cells_by_tile: dict[tuple[int, int], list[Cell]] = {}
    for row, col in puzzle.cells:
        tile_row = (row - 1) * tiles_down // puzzle.rows
        tile_col = (col - 1) * tiles_across // puzzle.cols
        cells_by_tile.setdefault((tile_row, tile_col), []).append((row, col))
    return list(cells_by_tile.values())


def eraser_near(problem: Problem, solution: AnswerSet, items: Collection[Item], margin: int) -> Eraser:
    """Return an eraser for these items that looks for other solutions only within `margin` cells of them."""
    area = problem.puzzle.board.grown((item.cell for item in items), margin)
    return Eraser(window(problem, solution, area), items)


def window(problem: Problem, solution: AnswerSet, area: Collection[Cell]) -> Problem:
    """Return the problem whose solutions are those that are shaded as `solution` is outside the area.

    `solution` must obey the clues, since those far from the area are left out. Cells that make no difference may
    become holes.
    """
    puzzle = problem.puzzle
    clues = puzzle.clues
    if problem.allows(Shortcut.CLUE_CLAUSES):
        near = clause_table(problem).within_reach(area)
        clues = {cell: text for cell, text in clues.items() if cell in near}

    cells: Collection[Cell] = puzzle.cells
    holes = puzzle.holes
    # Under the rules that allow padding, a hole is as good as a white cell.
    if has_windows(problem) and problem.allows(Shortcut.PADDING):
        kept = _cells_that_matter(puzzle, solution, area)
        holes = holes.union(set(cells) - kept)
        cells = [cell for cell in cells if cell in kept]

    givens = {cell: cell in solution for cell in cells if cell not in area or cell in puzzle.givens}
    return problem.with_puzzle(replace(puzzle, clues=clues, givens=givens, holes=holes))


def _cells_that_matter(puzzle: Puzzle, solution: AnswerSet, area: Collection[Cell]) -> set[Cell]:
    """Return the cells near the area, and enough of the wall further out to keep it connected just as it is."""
    kept = puzzle.board.grown(area, REACH) | _outermost_cells(puzzle.cells)
    outer_wall = cells_of(solution).difference(area)
    starts = sorted(kept & outer_wall)
    if outer_wall:
        # Even if all of the outer wall is far away, one cell must stay to say that there is one.
        starts.append(min(outer_wall))
    came_from = _spanning_trees(puzzle.board, outer_wall, starts)
    roots = {start for start in starts if came_from[start] == start}

    # Two shaded cells of one piece stay connected if each keeps its path back to the root of that piece.
    on_paths = set(roots)
    for cell in kept & outer_wall:
        while cell not in on_paths:
            on_paths.add(cell)
            cell = came_from[cell]
    return kept | on_paths


def _outermost_cells(cells: Collection[Cell]) -> set[Cell]:
    """Return a cell of the top row, the bottom row, the left column and the right column. They keep the grid's size."""
    row = itemgetter(0)
    col = itemgetter(1)
    return {min(cells, key=row), max(cells, key=row), min(cells, key=col), max(cells, key=col)}


def _spanning_trees(board: Board, cells: Collection[Cell], starts: Iterable[Cell]) -> dict[Cell, Cell]:
    """Walk each connected piece of `cells` breadth first, and return for each cell the one that it was reached from.

    The root of a piece is the first of the `starts` in it, and comes from itself. A piece with no start is left out.
    """
    came_from: dict[Cell, Cell] = {}
    for root in starts:
        if root in came_from:
            continue
        came_from[root] = root
        queue = [root]
        for cell in queue:
            for neighbour in board.across_edges(cell):
                if neighbour in cells and neighbour not in came_from:
                    came_from[neighbour] = cell
                    queue.append(neighbour)
    return came_from
