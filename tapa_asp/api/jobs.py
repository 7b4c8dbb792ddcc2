"""Runs the API's jobs, and turns their errors into exceptions."""

from collections.abc import Iterator
from contextlib import contextmanager

from ..running.job import Job
from ..running.outcome import F, Outcome, R
from ..running.pool import shared_pool
from ..running.runner import Runner


@contextmanager
def started(job: Job) -> Iterator[Outcome]:
    """Start a job on a worker. If the block is left before the job ends, as by Ctrl-C, the worker is killed."""
    with Runner(shared_pool()) as runner:
        yield runner.run_one(job)


def result_of(outcome: Outcome, kind: type[R]) -> R:
    """Wait for the end of a job, and return its result or raise its error."""
    result = outcome.result(kind)
    if outcome.error:
        raise outcome.error
    return result


def run_for_result(job: Job, kind: type[R]) -> R:
    """Run a job, and return its result or raise its error."""
    with started(job) as outcome:
        return result_of(outcome, kind)


def run_for_finding(job: Job, kind: type[F]) -> F:
    """Run a job of the workbench, and return its finding or raise its error."""
    with started(job) as outcome:
        finding = outcome.finding(kind)
    if outcome.error:
        raise outcome.error
    return finding
