"""Finds the variants that a puzzle could do without."""

from dataclasses import replace

from ..model.errors import InputError
from ..reading.read_back import read_back
from ..solver.incremental import AnswerSet
from ..solver.problem import Problem


def needless_variants(problem: Problem, solution: AnswerSet) -> tuple[str, ...]:
    """Return each variant without which this is still the only solution. They may not be needless all at once."""
    puzzle = problem.puzzle
    # It would change nothing to drop a variant that another one brings with it.
    brought_by_others = {name for file in problem.rules.files for name in file.header.with_variants}
    names = dict(zip(puzzle.rule_files, puzzle.variants, strict=True))
    needless = []
    for path, name in names.items():
        if name not in brought_by_others and _is_unique_without(problem, path, solution):
            needless.append(name)
    return tuple(needless)


def _is_unique_without(problem: Problem, dropped_file: str, solution: AnswerSet) -> bool:
    """Tell whether the puzzle has just this solution when one rule file is dropped."""
    other_files = tuple(path for path in problem.puzzle.rule_files if path != dropped_file)
    try:
        # The puzzle is written out and read again, since a variant may say how clues are spelt.
        puzzle = read_back(replace(problem.puzzle.without_answer(), variants=(), rule_files=other_files))
        if puzzle.board.grids != problem.puzzle.board.grids:
            return False
        solver = Problem(puzzle, plain=problem.shortcuts.plain).solver()
    except InputError:
        # The puzzle has something that only the dropped variant understands.
        return False
    return solver.possible(solver.exactly(solution)) and len(solver.solutions(2)) == 1
