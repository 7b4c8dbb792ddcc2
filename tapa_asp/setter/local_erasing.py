"""Erasing on a large grid. A window can show that a clue is needed, and only the whole grid that it is not."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from itertools import zip_longest

from ..model.board import Spot
from ..model.marks import cells_of
from ..solver.grid import open_program
from ..solver.problem import Problem
from ..solver.questions import Oracle, Wall
from .erasing import Eraser, Groups
from .trials import erasable
from .windows import grown, is_large, tiles, window

# A window is a tile with a margin.
_TILE_SIDE, _MARGIN = 25, 10


def has_windows(problem: Problem) -> bool:
    return is_large(problem.puzzle) and erasable(problem) == problem.puzzle.clues and bool(open_program(problem))


def _in_window(problem: Problem, wall: Wall, spots: Collection[Spot], margin: int) -> Eraser:
    only: dict[Spot, str] = {cell: text for cell, text in problem.puzzle.clues.items() if cell in spots}
    return Eraser(Problem(window(problem, wall, grown(only, margin))), only)


def spare_clues(problem: Problem, wall: Wall) -> list[Spot]:
    if not has_windows(problem):
        return Eraser(problem).spare_clues(wall)
    pieces = map(set[Spot], tiles(problem.puzzle, _TILE_SIDE))
    suspects = [_in_window(problem, wall, piece, _MARGIN // 2).spare_clues(wall) for piece in pieces]
    everything = {spot: problem.puzzle.clues[spot[:2]] for found in suspects for spot in found}
    whole = Eraser(problem, everything)

    def confirmed(spots: Sequence[Spot]) -> list[Spot]:
        if not whole.has_rival(everything.keys() - spots, wall, spots):
            return list(spots)
        return [*confirmed(spots[::2]), *confirmed(spots[1::2])] if len(spots) > 1 else []

    # Clues of different windows lie far apart, so most can even be erased together.
    return sorted(spot for batch in zip_longest(*suspects) for spot in confirmed([*filter(None, batch)]))


def erased_by_windows(problem: Problem, wall: Wall, order: Groups, budget: int | None) -> set[Spot]:
    """Erase what has no rival nearby. Where that was too much, put the clues back and look further."""
    pieces = [set[Spot](piece) for piece in tiles(problem.puzzle, _TILE_SIDE)]
    turns = [[group for group in order if group[0] in piece] for piece in pieces]
    waiting, erased, margin = turns, set[Spot](), _MARGIN

    def remaining() -> Problem:
        return Problem(problem.puzzle.edited(dict.fromkeys(erased)))

    while waiting:
        was_erased = set(erased)
        for groups in waiting:
            standing = [group for group in groups if erased.isdisjoint(group)]
            eraser = _in_window(remaining(), wall, _spots(standing), margin)
            erased |= eraser.clues.keys() - eraser.sifted(standing, wall, budget)
        oracle = Oracle(remaining().ground(), problem.puzzle)
        if oracle.walls(2) == [wall]:
            break
        loose = grown(cells_of(set(oracle.parts) - oracle.common().keys()), 1)
        restored = _spots([group for group in order if not loose.isdisjoint(group)]) & erased - was_erased
        erased -= restored
        # A restored clue may rule out the rival that another was kept for.
        touched = grown(restored, margin + 1)
        waiting, margin = [groups for groups in turns if not touched.isdisjoint(_spots(groups))], 2 * margin
    return erased


def _spots(groups: Groups) -> set[Spot]:
    return {spot for group in groups for spot in group}
