"""Draws a design of classic Tapa on an empty grid with no solver, in a tenth of the time that a designer takes.

The wall is a maze: each cell is shaded beside just one other. So it is connected, and has no 2x2 block. Every white
cell gets a clue. Another solution could then only shade fewer cells, and a clue beside one of them would miss it.
"""

from functools import cache
from random import Random

from ...model.board import Board, Cell
from ...model.clues import classic_text, ring_runs
from ...model.items import Item, clue
from ...rules.properties import Property
from . import tuning
from .draft import Design, Draft

_RING = ((-1, -1), (-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1))


def suits_a_maze(draft: Draft) -> bool:
    """A maze knows no other rules than the classic ones, and nothing that a draft or an option lays down."""
    puzzle = draft.puzzle
    options = draft.options
    if draft.with_design.rules.variants or not draft.problem.may_assume(Property.UNEDITED):
        return False
    if draft.needing_clues or draft.places is not None or draft.answer or puzzle.givens or puzzle.holes:
        return False
    if draft.twins or options.max_clues is not None:
        return False
    return min(puzzle.rows, puzzle.cols) >= tuning.NARROWEST_MAZE


def maze_design(board: Board, random: Random) -> Design:
    wall = _grown(board, random)
    _trim(wall, board, random)
    return Design(frozenset(wall), frozenset(_clue_in(cell, wall) for cell in board.cells if cell not in wall))


def _grown(board: Board, random: Random) -> set[Cell]:
    """Return a maze to which no cell can be added."""
    start = random.choice(board.cells)
    unseen = set(board.cells) - {start}
    waiting = [start]
    wall: set[Cell] = set()
    while waiting:
        cell = waiting.pop(-1 if random.random() < tuning.WINDING else random.randrange(len(waiting)))
        neighbours = board.across_edges(cell)
        if len(wall.intersection(neighbours)) <= 1:
            wall.add(cell)
            new = [neighbour for neighbour in neighbours if neighbour in unseen]
            random.shuffle(new)
            unseen.difference_update(new)
            waiting += new
    return wall


def _trim(wall: set[Cell], board: Board, random: Random) -> None:
    """Shorten dead ends until the wall is as light as a published one. Each cell keeps a shaded one beside it."""

    def dead_ends(cells: list[Cell]) -> list[Cell]:
        return [cell for cell in cells if cell in wall and len(wall.intersection(board.across_edges(cell))) == 1]

    waiting = dead_ends(sorted(wall))
    while waiting and len(wall) > tuning.SHADED_SHARE * board.rows * board.cols:
        cell = waiting.pop(random.randrange(len(waiting)))
        wall.remove(cell)
        if any(board.has(near) and wall.isdisjoint(board.around(near)) for near in board.around(cell)):
            wall.add(cell)
        else:
            waiting += dead_ends(board.across_edges(cell))


def _clue_in(cell: Cell, wall: set[Cell]) -> Item:
    row, col = cell
    return clue(cell, _text_of(tuple([(row + down, col + across) in wall for down, across in _RING])))


@cache
def _text_of(ring: tuple[bool, ...]) -> str:
    return classic_text(ring_runs(list(map(int, ring))))
