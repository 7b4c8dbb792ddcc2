"""New puzzles, as a task: design a wall, mend it until it is the only solution, erase clues, and solve it afresh."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import islice
from random import Random

from ..model.board import Cell, Extra, Spot, around, distance
from ..model.errors import InternalError
from ..model.events import Event, Found, Noted
from ..model.marks import cells_of
from ..model.puzzle import Puzzle, Solution
from ..model.results import DIFFICULTIES, Difficulty
from ..reading.read_back import read_back
from ..solver.engine import OverBudget
from ..solver.problem import Problem
from ..solver.questions import Oracle
from .designing import Design, Designer, texts_matter
from .erasing import Eraser, keeping
from .hint import grade, path
from .symmetry import twins_of
from .trials import erasable

# A clue stays if doing without it takes the solver more conflicts than this: no person would enjoy that.
_ERASING_BUDGET = 20
_UNIQUENESS_BUDGET = 2000
_QUICK_DESIGNS = 2

Twins = Mapping[Cell, Cell]


def generate(problem: Problem, symmetry: str, difficulty: Difficulty | None, seed: str) -> Iterator[Event]:
    blank, random = problem.puzzle.edited(dict.fromkeys(erasable(problem))), Random(seed)
    twins = twins_of(blank, symmetry)
    walls_exist = False
    for designer, fresh in _designs(Problem(blank), twins, random):
        walls_exist = True
        if design := _mended(fresh, designer, blank, twins, random):
            full = Problem(blank.edited(design.clues))
            thinned = _thinned(full, design, twins, random)
            if puzzle := _tuned(thinned, full, design, twins, difficulty) if difficulty else thinned:
                yield from _handed_out(_tidied(puzzle, problem), design)
                break
    else:
        reason = "no way to place clues gives such a puzzle" if walls_exist else "no wall obeys these rules"
        yield Noted(f"no such puzzle exists: on a {blank.rows}x{blank.cols} grid, {reason}.")
    yield Found(complete=True)


def _designs(problem: Problem, twins: Twins, random: Random) -> Iterator[tuple[Designer, Design]]:
    """All that there are. Where texts matter, a few are tried the quick way first, which can miss some."""
    ways = [(False, _QUICK_DESIGNS), (True, None)] if texts_matter(problem) else [(False, None)]
    for with_texts, most in ways:
        designer = Designer(problem, twins, random, with_texts)
        yield from ((designer, design) for design in islice(iter(designer.fresh, None), most))


def _handed_out(puzzle: Puzzle, design: Design) -> Iterator[Event]:
    """Whatever went before, a puzzle leaves only if its own text has this one solution."""
    problem = Problem(read_back(puzzle))
    if Oracle(problem.ground(), problem.puzzle).walls(2) != [design.wall]:
        raise InternalError("internal error, please report it: a generated puzzle is not unique, so it is held back.")
    yield Found(puzzle=puzzle)
    yield Solution.from_parts(puzzle, design.wall).line


def _tidied(puzzle: Puzzle, problem: Problem) -> Puzzle:
    """Without the sides and layers that were left with nothing."""
    empty = problem.rules.placeables.keys() - {spot.name for spot in puzzle.printed if isinstance(spot, Extra)}
    params = {key: value for key, value in puzzle.params.items() if key not in empty}
    return replace(puzzle, params=params, layers={name: x for name, x in puzzle.layers.items() if name not in empty})


def _mended(design: Design, designer: Designer, blank: Puzzle, twins: Twins, random: Random) -> Design | None:
    """Redraw the design round the cells that its clues leave open, until there are none."""
    best, fewest = design, blank.cells
    for rounds_left in reversed(range(len(blank.cells))):
        oracle = Oracle(Problem(blank.edited(design.clues)).ground(), blank)
        with suppress(OverBudget):
            walls = oracle.walls(2, budget=_UNIQUENESS_BUDGET)
            if len(walls) < 2:
                return design._replace(wall=walls[0]) if walls else None
            loose = sorted(cells_of(set(oracle.parts) - oracle.common(budget=_UNIQUENESS_BUDGET).keys()))
            if len(loose) <= len(fewest):
                best, fewest = design, loose
        if not rounds_left or (redrawn := _with_new_clue(best, fewest, designer, twins, random)) is None:
            break
        design = redrawn
    return None


def _with_new_clue(
    design: Design, loose: list[Cell], designer: Designer, twins: Twins, random: Random
) -> Design | None:
    spots = sorted({near for cell in loose for near in around(cell)} & (set(designer.cells) - set(design.clues)))
    for reach in (1, 1, 2, 2, 2, 3, 3, 4, 6) if spots else ():
        spot = random.choice(spots)
        if redrawn := designer.redrawn(design, {*around(spot, reach), *around(twins.get(spot, spot), reach)}, spot):
            return redrawn
    return None


def _with_twin(spot: Spot, twins: Twins) -> tuple[Spot, ...]:
    return (spot,) if isinstance(spot, Extra) else tuple(sorted({spot, twins.get(spot, spot)}))


def _thinned(full: Problem, design: Design, twins: Twins, random: Random) -> Puzzle:
    eraser = Eraser(full)
    kept = set(eraser.clues)
    groups = sorted({_with_twin(spot, twins) for spot in kept})
    random.shuffle(groups)
    # A 0 gives too much away, so those go first. Marks and outside clues go last, since they are the variant's point.
    groups.sort(key=lambda group: (isinstance(group[0], Extra), eraser.clues.get(group[0]) != "0"))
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


def _tuned(puzzle: Puzzle, full: Problem, design: Design, twins: Twins, difficulty: Difficulty) -> Puzzle | None:
    """Put clues back beside the steps that are too hard. A puzzle that is too easy is given up."""
    level = DIFFICULTIES.index
    while (oracle := Oracle((problem := Problem(puzzle)).ground(), puzzle)).walls(2) == [design.wall]:
        steps = []
        for step in path(problem, oracle.spelt_out(design.wall)):
            steps.append(step)
            if level(grade([step])) > level(difficulty):
                break
        else:
            graded = replace(puzzle, info={**puzzle.info, "difficulty": difficulty})
            return graded if grade(steps) == difficulty else None
        kept = erasable(problem).keys()
        if not (erased := sorted(design.clues.keys() - kept)):
            break
        nearest = min(
            erased, key=partial(distance, min(cells_of([*step.shade, *step.white, *step.marks, *step.ruled_out])))
        )
        puzzle = keeping(full, {*kept, *_with_twin(nearest, twins)})
    return None
