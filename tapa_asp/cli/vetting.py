"""Checks the puzzles that are to be handed out, as a booklet or as a file to play."""

from collections.abc import Iterable, Iterator

from ..booklet.entries import Run, objection, vetting_jobs
from ..model.puzzle import Puzzle
from ..model.reports import Report
from ..model.results import SomeResult
from ..running.job import Job
from ..running.outcome import Outcome
from . import exit_codes
from .session import Session, read_entries


def check_puzzles(session: Session) -> list[Report]:
    """Return a report on each puzzle, and say which of them are not fit to be handed out."""
    puzzles = []
    for entry in read_entries(session.options):
        if isinstance(entry, Puzzle):
            puzzles.append(entry)
        else:
            session.say(str(entry.error))
            session.fail(exit_codes.BAD_INPUT)
    if not puzzles:
        return []
    jobs = [job._replace(strict=session.options.strict) for job in vetting_jobs(puzzles, session.options.timeout)]
    reports = []
    for outcome in session.run(jobs, len(jobs)):
        assert isinstance(outcome, Outcome)
        report = session.gather(outcome)
        reports.append(report)
        session.record(report)
        reason = None if report.error else objection(report)
        if reason:
            session.say(reason)
    return reports


def runner_of(session: Session) -> Run:
    """Return a function that runs jobs, and says nothing of their results."""

    def run(jobs: Iterable[Job[SomeResult]]) -> Iterator[SomeResult]:
        return (outcome.result() for outcome in session.run(jobs, 1) if isinstance(outcome, Outcome))

    return run
