"""Runs the jobs that a file to play needs."""

from ...booklet.entries import Run
from ...model.errors import InputError, Stopped
from ...model.results import SomeResult
from ...running.job import Job


def usable(result: SomeResult | None) -> SomeResult:
    """Return a result, or raise an error if its job failed or was interrupted."""
    if result is None or result.status == "interrupted":
        raise Stopped
    if result.error:
        raise InputError(result.error)
    return result


def result_of(job: Job[SomeResult], run: Run) -> SomeResult:
    return usable(next(run([job]), None))
