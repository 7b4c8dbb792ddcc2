"""The API's functions for authors of rule files: comparing, profiling and coverage."""

import os

from ..model.errors import InputError
from ..model.findings import Comparison, Coverage, Profile
from ..model.puzzle import Puzzle
from ..present.examples import judged
from ..reading.rule_resolution import Additions
from ..running import comparisons
from ..running.example_jobs import coverage_job, example_jobs
from ..running.job import Job
from ..running.rule_file_tasks import MakeProfile
from .arguments import Params, Path, Paths, param_texts
from .jobs import run_for_finding, run_for_result, started


def compare(
    first: Paths,
    second: Paths,
    *,
    size: tuple[int, int] | None = None,
    like: Puzzle | None = None,
    params: Params = None,
    timeout: float | None = comparisons.DEFAULT_TIMEOUT,
) -> Comparison:
    """Find out whether two sets of variants or rule files accept the same.

    They are tried on one size, on the board of the puzzle `like`, or else on each size up to 5x5.
    """
    job = comparisons.comparison_job(_side(first, params), _side(second, params), size, like, timeout)
    return run_for_finding(job)


def profile(puzzle: Puzzle, *, timeout: float | None = 20, plain: bool = False) -> Profile:
    """Return the ground rules and the time of each statement. At the memory limit the profile has an `error`, too."""
    with started(Job(MakeProfile(), puzzle, timeout, plain=plain)) as outcome:
        found = outcome.finding()
    if outcome.error:
        # Naming the statement that fills the memory is what a profile is for.
        names_the_cause = found.under_way and outcome.error.message.remedy
        if not names_the_cause:
            raise outcome.error
    return found


def coverage(rules: Path, *, timeout: float | None = 60) -> Coverage:
    """Return the rules of a file that its examples do not need. Raise InputError if an example fails."""
    path = os.fspath(rules)
    for example, job in example_jobs(path, timeout):
        judgement = judged(example, run_for_result(job))
        if not judgement.holds:
            raise InputError(f"this example fails: {judgement.text}.", example.place)
    return run_for_finding(coverage_job(path, timeout))


def _side(names: Paths, params: Params) -> Additions:
    """Return the rules of one side of a comparison."""
    if isinstance(names, str | os.PathLike):
        return comparisons.rules_called(os.fspath(names), param_texts(params))
    return comparisons.rules_called([os.fspath(name) for name in names], param_texts(params))
