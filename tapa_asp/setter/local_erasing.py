"""Erasing on a large grid. A window can show that a clue is needed, and only the whole grid that it is not."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Sequence
from contextlib import suppress
from itertools import zip_longest

from ..model.board import Spot, grown
from ..model.marks import Part, cells_of
from ..solver.engine import OverBudget
from ..solver.problem import Problem
from ..solver.questions import Oracle, Wall
from ..solver.stamping import grounded, open_program
from .erasing import Eraser, Groups
from .trials import erasable
from .windows import is_large, tiles, window

# A window is a tile with a margin.
_TILE_SIDE, _MARGIN = 17, 8
_FIRST_SHARE, _MOST_OPEN, _BUDGET = 0.45, 0.1, 2000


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
    tile_of = {cell: index for index, tile in enumerate(tiles(problem.puzzle, _TILE_SIDE)) for cell in tile}
    erased = _erased_at_once(problem, wall, order)
    # Where clues say little, rivals reach further.
    margins = dict.fromkeys(order, _MARGIN if erased else 2 * _MARGIN)
    changed = _spots(order)
    while changed:
        windows = defaultdict[tuple[int, int], list[tuple[Spot, ...]]](list)
        for group in order:
            if group[0] not in erased:
                windows[margins[group], tile_of[group[0][:2]]].append(group)
        for (margin, _), groups in sorted(windows.items(), reverse=True):
            # A restored clue may rule out the rival that another was kept for.
            if not changed.isdisjoint(grown(_spots(groups), margin + 1)):
                eraser = _in_window(_without(problem, erased), wall, _spots(groups), margin)
                erased |= eraser.clues.keys() - eraser.sifted(groups, wall, budget)
        changed = set()
        while restored := _beside(
            _some_open_parts(_without(problem, erased), wall), [group for group in order if group[0] in erased]
        ):
            margins |= {group: 2 * margins[group] for group in restored}
            changed |= _spots(restored)
            erased -= changed
    return erased


def _erased_at_once(problem: Problem, wall: Wall, order: Groups) -> set[Spot]:
    """Of all the clues that fit a wall, few in the first share are needed, unless clues say little."""
    early = order[: int(len(order) * _FIRST_SHARE)]
    oracle = Oracle(grounded(_without(problem, _spots(early))), problem.puzzle)
    with suppress(OverBudget):
        if (parts := oracle.open_parts(wall, _MOST_OPEN * len(oracle.parts), budget=_BUDGET)) is not None:
            return _spots(early) - _spots(_beside(parts, early))
    return set()


def _without(problem: Problem, spots: Collection[Spot]) -> Problem:
    return Problem(problem.puzzle.edited(dict.fromkeys(spots)))


def _beside(parts: Collection[Part], groups: Groups) -> Groups:
    """No other clue can rule out a rival that differs only in these parts."""
    near = grown(cells_of(parts), 1)
    return [group for group in groups if not near.isdisjoint(group)]


def _some_open_parts(problem: Problem, wall: Wall) -> set[Part]:
    """Empty only if the wall is the only solution. With few clues, it can take very long to find them all."""
    oracle, found = Oracle(grounded(problem), problem.puzzle), set[Part]()
    while True:
        pinned = oracle.assume({part: part in wall for part in oracle.parts if part in found})
        if not (rivals := set(oracle.walls(2, pinned)) - {wall}):
            return found
        found.update(*(rival ^ wall for rival in rivals))


def _spots(groups: Groups) -> set[Spot]:
    return {spot for group in groups for spot in group}
