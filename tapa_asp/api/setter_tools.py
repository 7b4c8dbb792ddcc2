"""The API's functions for setters: checking, hints, the clues that fit, and new puzzles."""

import os
from collections.abc import Iterable, Iterator, Mapping, Sequence

from ..model.answer_keys import key_lines_in
from ..model.board import Cell
from ..model.hints import Hints
from ..model.messages import Message
from ..model.puzzle import Puzzle
from ..model.reports import ClueOptions, Report
from ..model.results import Difficulty, GeneratorOptions, Result
from ..running.job import Job
from ..running.series import DEFAULT_TIMEOUT, Novelty, blank_grid, check_symmetry, generation_jobs
from ..running.setter_tasks import Check, FindOptions, Hint
from .arguments import Names, Params, Path, Paths, Symmetry, additions, name_list, signature
from .jobs import run_for_result


def check(
    puzzle: Puzzle,
    *,
    key: str | Sequence[str | int] = (),
    key_rows: Sequence[int] = (),
    show: Names = (),
    timeout: float | None = None,
    plain: bool = False,
) -> Report:
    """Return the setter's report. Predicates to `show`, such as `fork/2`, come as its `drawings`.

    `key` names the rows and columns of the answer key, as in `"r2,c5"`. `key_rows` names rows by their numbers.
    """
    key_names = [key] if isinstance(key, str) else key
    key_lines = key_lines_in(",".join(map(str, [*key_rows, *key_names])))
    shown = [signature(text) for text in name_list(show)]
    return run_for_result(Job(Check(key_lines, shown), puzzle, timeout, plain=plain))


def options(
    puzzle: Puzzle, cell: Cell, *, symmetry: Symmetry = "none", timeout: float | None = None, plain: bool = False
) -> ClueOptions:
    """Return the clues that leave a solution if they stand in this cell, in place of what is there."""
    check_symmetry(symmetry)
    row, col = cell
    return run_for_result(Job(FindOptions((row, col), symmetry), puzzle, timeout, plain=plain))


def hint(puzzle: Puzzle, *, whole_path: bool = False, timeout: float | None = None, plain: bool = False) -> Hints:
    """Return the next deduction from the puzzle's `answer`, or all of them."""
    return run_for_result(Job(Hint(whole_path), puzzle, timeout, plain=plain))


def generate(
    rows: int,
    cols: int,
    *,
    seed: int | None = None,
    symmetry: Symmetry = "none",
    difficulty: Difficulty | None = None,
    minimal: bool = False,
    break_in: Cell | None = None,
    uses: Mapping[str, int] | None = None,
    max_clues: int | None = None,
    fewest_clues: bool = False,
    question_marks: bool = False,
    unlike: Iterable[Puzzle] = (),
    design: Path | None = None,
    variants: Names = (),
    rules: Paths = (),
    params: Params = None,
    timeout: float | None = DEFAULT_TIMEOUT,
) -> Result:
    """Make a new puzzle, which is the result's `puzzle`. The status is `unique`, or else `none` or `timeout`.

    After a timeout it is the nearest miss, if the result has a solution. Then `unmet` names the options that it fails.
    """
    blank = blank_grid(rows, cols, additions(variants, rules, params))
    wishes = GeneratorOptions(
        symmetry, difficulty, max_clues, question_marks, fewest_clues=fewest_clues, minimal=minimal
    )
    wishes = _steered(wishes, design, break_in, uses)
    return _first_new_puzzle(generation_jobs(blank, wishes, seed, timeout), unlike)


def finish(
    draft: Puzzle,
    *,
    seed: int | None = None,
    symmetry: Symmetry = "none",
    difficulty: Difficulty | None = None,
    minimal: bool = False,
    break_in: Cell | None = None,
    uses: Mapping[str, int] | None = None,
    max_clues: int | None = None,
    fewest_clues: bool = False,
    question_marks: bool = False,
    unlike: Iterable[Puzzle] = (),
    design: Path | None = None,
    timeout: float | None = DEFAULT_TIMEOUT,
) -> Result:
    """Make a new puzzle by adding clues to a draft. If that cannot be done, the result's notes say why."""
    wishes = GeneratorOptions(
        symmetry, difficulty, max_clues, question_marks, fewest_clues=fewest_clues, minimal=minimal
    )
    wishes = _steered(wishes._replace(finishes=True), design, break_in, uses)
    return _first_new_puzzle(generation_jobs(draft, wishes, seed, timeout), unlike)


def _steered(
    wishes: GeneratorOptions, design: Path | None, break_in: Cell | None, uses: Mapping[str, int] | None
) -> GeneratorOptions:
    """Return the options with those arguments that have to be converted first."""
    if design:
        wishes = wishes._replace(design=os.path.abspath(design))
    if break_in:
        row, col = break_in
        wishes = wishes._replace(break_in=(row, col))
    return wishes._replace(uses=dict(uses or {}))


def _first_new_puzzle(jobs: Iterator[Job[Result]], known: Iterable[Puzzle]) -> Result:
    """Run the jobs of a series until one makes a puzzle that is not known, or makes none."""
    novelty = Novelty(known)
    while True:
        job = next(jobs)
        result = run_for_result(job)
        if not result.solutions or novelty.admits(result.puzzle):
            return result
        if novelty.complaint:
            return Result(job.puzzle, "none", notes=(Message(novelty.complaint),))
