"""The variants that a puzzle could do without."""

from __future__ import annotations

from dataclasses import replace

from ..model.errors import InputError
from ..model.puzzle import Puzzle
from ..reading.read_back import read_back
from ..solver.problem import Problem
from ..solver.questions import Oracle, Wall


def needless_variants(puzzle: Puzzle, solution: Wall) -> tuple[str, ...]:
    """Any one of them can be dropped, leaving this single solution."""
    files = dict(zip(puzzle.rule_files, puzzle.variants, strict=True))
    return tuple(name for path, name in files.items() if _stays_unique(puzzle, path, solution))


def _stays_unique(puzzle: Puzzle, dropped: str, solution: Wall) -> bool:
    rest = tuple(path for path in puzzle.rule_files if path != dropped)
    try:
        # Through its text, since a variant may say how clues are spelt.
        problem = Problem(read_back(replace(puzzle.without_answer(), variants=(), rule_files=rest)))
        oracle = Oracle(problem.ground(), problem.puzzle)
    except InputError:
        return False
    return oracle.possible(oracle.exactly(solution)) and len(oracle.walls(2)) == 1
