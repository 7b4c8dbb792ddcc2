"""The API's functions that find, list, count and draw solutions."""

import os
from collections.abc import Iterator
from contextlib import suppress
from typing import TYPE_CHECKING, Any, TypedDict, Unpack

from ..model.errors import InputError, OutOfTime
from ..model.puzzle import Puzzle, Solution
from ..model.results import Result, Scope
from ..rules.files.rule_file import ASP_FOLDER
from ..running.job import Job
from ..running.outcome import Outcome, SolutionBatch
from ..running.pool import processes_for
from ..running.questions import count_task, list_task, sample_task
from ..running.tasks import Solve
from ..solver.grounding import OverBudget
from .arguments import Names, name_list, optional_signature
from .jobs import result_of, run_for_result, started

if TYPE_CHECKING:
    from numpy.typing import NDArray

# Two solutions are enough to tell whether there is only one.
_ENOUGH_FOR_A_VERDICT = 2
# The built-in rules ground quickly on a grid of up to so many cells.
_MOST_CELLS_WITHOUT_A_WORKER = 36 * 36
# On such a grid, a search with so many conflicts keeps Ctrl-C waiting for well under a second.
_MOST_CONFLICTS_WITHOUT_A_WORKER = 2000
# clingo holds a limit in a 64-bit integer.
_LIMITS_END = 2**62


class Which(TypedDict, total=False):
    """The keywords that narrow a question to some of the solutions."""

    where: Names
    most: str | None
    fewest: str | None
    up_to_symmetry: bool


def solve(
    puzzle: Puzzle, *, limit: int | None = 2, timeout: float | None = None, plain: bool = False, **which: Unpack[Which]
) -> Result:
    """Return a result with up to `limit` solutions. Two are enough to tell whether there is only one."""
    _check_limit(limit)
    wants_few = limit is not None and limit <= _ENOUGH_FOR_A_VERDICT
    has_options = timeout is not None or plain or bool(which)
    if wants_few and not has_options and _grounds_quickly(puzzle):
        # Most published puzzles are solved here, sooner than a worker could answer. A hard one goes on below.
        with suppress(OverBudget):
            job = Job(Solve(limit, budget=_MOST_CONFLICTS_WITHOUT_A_WORKER), puzzle)
            return result_of(Outcome(job, [list(job.events())]))
    task = list_task(limit, _scope(**which))
    return run_for_result(Job(task, puzzle, timeout, plain=plain))


def solutions(
    puzzle: Puzzle,
    *,
    limit: int | None = None,
    jobs: int = 1,
    timeout: float | None = None,
    plain: bool = False,
    **which: Unpack[Which],
) -> Iterator[Solution]:
    """Yield solutions as they are found. Raise OutOfTime after the last of them if the time limit ended the search."""
    _check_limit(limit)
    task = list_task(limit, _scope(**which), jobs=processes_for(jobs))
    with started(Job(task, puzzle, timeout, plain=plain)) as outcome:
        for batch in _solution_batches(outcome):
            for line in batch:
                yield Solution.from_line(puzzle, line)


def batches(
    puzzle: Puzzle,
    *,
    limit: int | None = None,
    sample: int | None = None,
    seed: int | None = None,
    jobs: int = 1,
    timeout: float | None = None,
    plain: bool = False,
    **which: Unpack[Which],
) -> "Iterator[NDArray[Any]]":
    """Yield what `solutions` does, or else a fair `sample` of that size, as NumPy arrays of many solutions each."""
    _check_limit(limit)
    limits_a_sample = sample is not None and limit is not None
    seeds_no_sample = sample is None and seed is not None
    if limits_a_sample or seeds_no_sample:
        raise InputError("limit= cannot go with sample=, and seed= needs sample=.")
    if sample is None:
        task = list_task(limit, _scope(**which), in_bulk=True, needs_layout=True, jobs=processes_for(jobs))
    else:
        task = sample_task(sample, seed, _scope(**which), in_bulk=True)
    return _arrays(Job(task, puzzle, timeout, plain=plain))


def count(
    puzzle: Puzzle,
    *,
    limit: int | None = None,
    shares: bool = False,
    by: str | None = None,
    jobs: int = 1,
    timeout: float | None = None,
    plain: bool = False,
    **which: Unpack[Which],
) -> Result:
    """Count the solutions. The number is the result's `count`, and its `complete` says whether that is all."""
    _check_limit(limit)
    task = count_task(limit, _scope(**which), optional_signature(by), shares=shares, jobs=processes_for(jobs))
    return run_for_result(Job(task, puzzle, timeout, plain=plain))


def sample(
    puzzle: Puzzle,
    size: int,
    *,
    seed: int | None = None,
    timeout: float | None = None,
    plain: bool = False,
    **which: Unpack[Which],
) -> Result:
    """Draw `size` solutions, each independently, with all solutions equally likely."""
    task = sample_task(size, seed, _scope(**which))
    return run_for_result(Job(task, puzzle, timeout, plain=plain))


def _check_limit(limit: int | None) -> None:
    if limit is not None and not 0 < limit < _LIMITS_END:
        raise InputError(f"the limit is {limit}. Expected 1 or more, or None.")


def _scope(
    where: Names = (), most: str | None = None, fewest: str | None = None, up_to_symmetry: bool = False
) -> Scope:
    return Scope(tuple(name_list(where)), optional_signature(most), optional_signature(fewest), up_to_symmetry)


def _grounds_quickly(puzzle: Puzzle) -> bool:
    """Return whether the puzzle is safe to ground in this process, where nothing could stop it."""
    is_built_in = all(path.startswith(ASP_FOLDER + os.sep) for path in puzzle.rule_files)
    return is_built_in and puzzle.rows * puzzle.cols <= _MOST_CELLS_WITHOUT_A_WORKER


def _arrays(job: Job[Result]) -> "Iterator[NDArray[Any]]":
    with started(job) as outcome:
        for batch in _solution_batches(outcome):
            yield outcome.packed(batch).array()


def _solution_batches(outcome: Outcome[Result]) -> Iterator[SolutionBatch]:
    """Yield the batches that hold solutions. Then raise the job's error, or OutOfTime if it was cut short."""
    listed = 0
    for batch in outcome.solution_batches():
        if batch:
            listed += len(batch)
            yield batch
    if result_of(outcome).cut_short:
        raise OutOfTime(f"time ran out after {listed} solutions")
