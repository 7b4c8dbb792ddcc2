"""Runs the API's jobs, and turns their errors into exceptions."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from ..model.events import R
from ..model.results import SomeResult
from ..running.job import Job
from ..running.outcome import Outcome
from ..running.pool import shared_pool
from ..running.runner import Runner

if TYPE_CHECKING:
    from ..model.findings import SomeFinding


@contextmanager
def started(job: Job[R]) -> Iterator[Outcome[R]]:
    """Start a job on a worker. If the block is left before the job ends, as by Ctrl-C, the worker is killed."""
    with Runner(shared_pool()) as runner:
        yield runner.run_one(job)


def result_of(outcome: Outcome[SomeResult]) -> SomeResult:
    """Wait for the end of a job, and return its result or raise its error."""
    result = outcome.result()
    if outcome.error:
        raise outcome.error
    return result


def run_for_result(job: Job[SomeResult]) -> SomeResult:
    """Run a job, and return its result or raise its error."""
    with started(job) as outcome:
        return result_of(outcome)


def run_for_finding(job: "Job[SomeFinding]") -> "SomeFinding":
    """Run a job of the workbench, and return its finding or raise its error."""
    with started(job) as outcome:
        finding = outcome.finding()
    if outcome.error:
        raise outcome.error
    return finding
