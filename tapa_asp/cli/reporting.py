"""Writes each puzzle's outcome in the chosen format, as it comes."""

from collections.abc import Iterable

from ..model.results import Result
from ..present import PICTURE_FORMATS, sentences
from ..reading.sources import Unreadable
from ..running.job import Job
from ..running.outcome import Outcome
from .console import console
from .destination import destination
from .options import format_of
from .session import Session
from .writers.writer import View, Writer


def report(session: Session, jobs: Iterable[Job[Result] | Unreadable], view: View) -> None:
    """Run the jobs, and write their outcomes."""
    write_outcomes(session, session.run(jobs), view)


def write_outcomes(session: Session, outcomes: Iterable[Outcome[Result] | Unreadable], view: View) -> None:
    """Write the outcomes to where the options say, and then a summary if there were several."""
    format_name = format_of(session.options)
    with destination(session.options.output, format_name) as out:
        writer = _writer_class(format_name)(session, view, out)
        for outcome in outcomes:
            if isinstance(outcome, Unreadable):
                writer.write_unreadable(outcome)
                continue
            result = writer.write(outcome)
            _record(session, result, format_name)
            if _is_worth_keeping(result, view, format_name):
                out.keep()
            if result.status == "none" and view.is_of_new_puzzles:
                # If no such puzzle exists, the later jobs of the series would fail too.
                break
        writer.finish()
    summary = session.progress.summary()
    if summary:
        console.say(summary)


def _writer_class(format_name: str) -> type[Writer]:
    """Return the writer of a format. Only that one is imported, since some are slow to load."""
    if format_name == "text":
        from .writers.text import TextWriter

        return TextWriter
    if format_name == "lines":
        from .writers.lines import LinesWriter

        return LinesWriter
    if format_name == "json":
        from .writers.json import JsonWriter

        return JsonWriter
    if format_name == "npy":
        from .writers.npy import NpyWriter

        return NpyWriter
    from .writers.picture import PictureWriter

    return PictureWriter


def _record(session: Session, result: Result, format_name: str) -> None:
    """Say what belongs on standard error, and note what --watch will compare."""
    session.record(result)
    if session.options.watch and not result.error:
        from ..present.verdicts import finding

        session.findings[result.puzzle.origin.label] = finding(result)
    if result.stats and format_name != "json":
        console.say(sentences.stats_lines(result.stats))


def _is_worth_keeping(result: Result, view: View, format_name: str) -> bool:
    """Return whether what was written for this result should replace the output file."""
    if result.error:
        return False
    if view.content == "sample" and result.cut_short:
        return False
    if result.count:
        return True
    if result.status != "none" or view.is_of_new_puzzles:
        return False
    # That there is no solution is a result too, but only a report has a picture of it.
    return view.content == "report" or format_name not in PICTURE_FORMATS
