"""New puzzles, as a task: design a wall, mend it until it is the only solution, then erase clues."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import count
from random import Random, SystemRandom
from typing import NamedTuple, get_args

from ..model.board import Cell, around, distance
from ..model.errors import InputError
from ..model.events import Event, Finding
from ..model.puzzle import Origin, Puzzle, Solution, check_size
from ..model.results import Difficulty
from ..reading.sources import Additions, Binder
from ..running.job import Job
from ..solver.engine import OverBudget
from ..solver.problem import Problem
from .designing import Design, Designer
from .erasing import Eraser, keeping
from .hint import grade, path
from .questions import Oracle

SYMMETRIES = ("none", "rotate", "mirror")
DIFFICULTIES = get_args(Difficulty)
DEFAULT_TIMEOUT = 120
# A clue stays if doing without it takes the solver more conflicts than this: no person would enjoy that.
_ERASING_BUDGET = 20
_UNIQUENESS_BUDGET = 2000


class Wishes(NamedTuple):
    symmetry: str = "none"
    difficulty: Difficulty | None = None


def blank_grid(rows: int, cols: int, additions: Additions) -> Puzzle:
    check_size(rows, cols, None)
    return Binder(additions).bind(Puzzle(rows, cols, {}, origin=Origin("generate", line=0)))


def generation_jobs(blank: Puzzle, wishes: Wishes, seed: int | None, timeout: float | None) -> Iterator[Job]:
    """A job for each puzzle of the series that the seed stands for."""
    if wishes.symmetry not in SYMMETRIES or wishes.difficulty not in (None, *DIFFICULTIES):
        raise InputError(
            f"expected a symmetry of {', '.join(SYMMETRIES)} and a difficulty of {', '.join(DIFFICULTIES)}."
        )
    seed = SystemRandom().randrange(10**9) if seed is None else seed
    for number in count(1):
        info = {"comment": f"generated with seed {seed}, number {number}", **blank.info}
        puzzle = replace(blank, info=info, origin=blank.origin._replace(position=number))
        yield Job(partial(generate, wishes=wishes, seed=f"{seed}/{number}"), puzzle, timeout)


def generate(problem: Problem, wishes: Wishes, seed: str) -> Iterator[Event]:
    blank, random = problem.puzzle, Random(seed)
    twins = _twins(blank, wishes.symmetry)
    designer = Designer(problem, twins, random)
    yield from problem.new_warnings()
    walls_exist = False
    while fresh := designer.fresh():
        walls_exist = True
        if design := _mended(fresh, designer, blank, twins, random):
            full = replace(blank, clues=design.clues)
            puzzle = _thinned(full, design, twins, random)
            if tuned := _tuned(puzzle, full, design, twins, wishes.difficulty) if wishes.difficulty else puzzle:
                yield Finding("puzzle", tuned)
                yield str(Solution.from_shaded(blank, design.wall))
                break
    else:
        reason = "no way to place clues gives such a puzzle" if walls_exist else "no wall obeys these rules"
        yield Finding("notes", f"no such puzzle exists: on a {blank.rows}x{blank.cols} grid, {reason}.")
    yield Finding("complete", True)


def _twins(puzzle: Puzzle, symmetry: str) -> dict[Cell, Cell]:
    rows, cols = puzzle.rows + 1, puzzle.cols + 1
    cells = puzzle.cells if symmetry != "none" else []
    return {(row, col): (rows - row if symmetry == "rotate" else row, cols - col) for row, col in cells}


def _mended(
    design: Design, designer: Designer, blank: Puzzle, twins: Mapping[Cell, Cell], random: Random
) -> Design | None:
    """Redraw the design round the cells that its clues leave open, until there are none."""
    best, fewest = design, blank.cells
    for rounds_left in reversed(range(len(blank.cells))):
        oracle = Oracle(Problem(replace(blank, clues=design.clues)).ground(), blank)
        with suppress(OverBudget):
            if len(oracle.walls(2, budget=_UNIQUENESS_BUDGET)) == 1:
                return design
            common = oracle.common(budget=_UNIQUENESS_BUDGET)
            loose = [cell for cell in blank.cells if cell not in common]
            if len(loose) <= len(fewest):
                best, fewest = design, loose
        if not rounds_left or (redrawn := _with_new_clue(best, fewest, designer, twins, random)) is None:
            break
        design = redrawn
    return None


def _with_new_clue(
    design: Design, loose: list[Cell], designer: Designer, twins: Mapping[Cell, Cell], random: Random
) -> Design | None:
    spots = sorted({near for cell in loose for near in around(cell)} & (set(designer.cells) - set(design.clues)))
    for reach in (1, 1, 2, 2, 2, 3, 3, 4, 6) if spots else ():
        spot = random.choice(spots)
        if redrawn := designer.redrawn(design, {*around(spot, reach), *around(twins.get(spot, spot), reach)}, spot):
            return redrawn
    return None


def _thinned(full: Puzzle, design: Design, twins: Mapping[Cell, Cell], random: Random) -> Puzzle:
    eraser = Eraser(Problem(full))
    kept = set(full.clues)
    groups = sorted({tuple(sorted({cell, twins.get(cell, cell)})) for cell in kept})
    random.shuffle(groups)
    # A 0 gives too much away, so those go first.
    groups.sort(key=lambda group: full.clues[group[0]] != "0")
    eraser.rival(kept, design.wall)
    needed = eraser.needed(kept)
    for group in groups:
        rest = kept.difference(group)
        if not eraser.allows(rest, design.wall):
            continue
        with suppress(OverBudget):
            if needed.isdisjoint(group):
                kept = rest
            elif eraser.rival(rest, design.wall, _ERASING_BUDGET) is None:
                kept, needed = rest, eraser.needed(rest)
    return keeping(full, kept)


def _tuned(
    puzzle: Puzzle, full: Puzzle, design: Design, twins: Mapping[Cell, Cell], difficulty: Difficulty
) -> Puzzle | None:
    """Put clues back beside the steps that are too hard. A puzzle that is too easy is given up."""
    shading, level = Solution.from_shaded(puzzle, design.wall).shading, DIFFICULTIES.index
    while Oracle(Problem(puzzle).ground(), puzzle).walls(2) == [design.wall]:
        steps = []
        for step in path(Problem(puzzle), shading):
            steps.append(step)
            if level(grade([step])) > level(difficulty):
                break
        else:
            graded = replace(puzzle, info={**puzzle.info, "difficulty": difficulty})
            return graded if grade(steps) == difficulty else None
        erased = sorted(full.clues.keys() - puzzle.clues.keys())
        if not erased:
            break
        nearest = min(erased, key=partial(distance, (*step.shade, *step.white)[0]))
        puzzle = keeping(full, {*puzzle.clues, nearest, twins.get(nearest, nearest)})
    return None
