"""The variants that a puzzle could do without."""

from dataclasses import replace

from ..model.errors import InputError
from ..reading.read_back import read_back
from ..solver.incremental import AnswerSet
from ..solver.problem import Problem


def needless_variants(problem: Problem, solution: AnswerSet) -> tuple[str, ...]:
    """Any one of them can be dropped, leaving this single solution."""
    files = dict(zip(problem.puzzle.rule_files, problem.puzzle.variants, strict=True))
    brought = {name for file in problem.rules.files for name in file.header.with_variants}
    return tuple(name for path, name in files.items() if name not in brought and _stays_unique(problem, path, solution))


def _stays_unique(problem: Problem, dropped: str, solution: AnswerSet) -> bool:
    rest = tuple(path for path in problem.puzzle.rule_files if path != dropped)
    try:
        # Through its text, since a variant may say how clues are spelt.
        puzzle = read_back(replace(problem.puzzle.without_answer(), variants=(), rule_files=rest))
        if puzzle.board.grids != problem.puzzle.board.grids:
            return False
        solver = Problem(puzzle, plain=problem.shortcuts.plain).solver()
    except InputError:
        return False
    return solver.possible(solver.exactly(solution)) and len(solver.solutions(2)) == 1
