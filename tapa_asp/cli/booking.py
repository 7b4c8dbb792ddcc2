"""`tapa book` checks puzzles, and makes a booklet of them as PDF or HTML."""

import argparse
import os
from collections.abc import Iterable, Iterator
from contextlib import ExitStack

from ..booklet.assembly import Booklet
from ..booklet.entries import objection, vetting_jobs
from ..booklet.layout import PAPERS, PER_PAGE, Edition, Style
from ..booklet.printing import FORMATS, template_text
from ..model.errors import InputError
from ..model.phrases import listed, plural
from ..model.puzzle import Puzzle
from ..model.reports import Report
from ..model.results import SomeResult
from ..running.job import Job
from ..running.outcome import Outcome
from . import exit_codes
from .console import console
from .destination import destination
from .launching import run_command
from .options import Options, Parser, format_by_name
from .session import Session, read_entries


class _ShowTemplate(argparse.Action):
    """Prints the built-in template and exits, as `--help` does, so that no source and no output need be named."""

    def __call__(self, parser: argparse.ArgumentParser, _: object, value: object, *__: object) -> None:
        console.write(template_text(str(value)))
        parser.exit()


def book(parser: Parser) -> int:
    """Run the command, and return its exit code."""
    parser.take_sources()
    parser.add_argument("-o", "--output", required=True, metavar="FILE", help="the booklet, as .pdf or .html")
    parser.add_argument("--title", default=Style().title, help="for the title page")
    parser.add_argument("--paper", type=str.lower, choices=PAPERS, default=Style().paper)
    parser.add_argument("--per-page", type=int, choices=PER_PAGE, help="by default as many as keep cells 9 mm wide")
    solutions = parser.add_mutually_exclusive_group()
    solutions.add_argument("--solutions", metavar="FILE", help="put solutions and keys in this file, not at the back")
    solutions.add_argument("--no-solutions", action="store_true", help="leave them out")
    about = "only what is published beforehand: rules, examples and points"
    solutions.add_argument("--instructions", action="store_true", help=about)
    parser.add_argument("--template", metavar="FILE", help="your own: Typst for a PDF, Jinja for HTML")
    parser.add_argument("--show-template", choices=FORMATS, action=_ShowTemplate, help="print the built-in one")
    parser.take_rules()
    parser.take_limits()
    return run_command(parser.read(), _book)


def _format_of(path: str) -> str:
    extension = os.path.splitext(path)[1].removeprefix(".").lower()
    format_name = format_by_name(path) or extension
    if format_name not in FORMATS:
        expected = listed((f".{name}" for name in FORMATS), joiner="or")
        raise InputError(f"{path}: a book's name must end in {expected}.")
    return format_name


def _book(session: Session) -> None:
    options = session.options
    files = _files_to_write(options)
    # A bad name or template is refused before any time is spent on the puzzles.
    for path in files:
        template_text(_format_of(path), options.template)

    reports = _check_puzzles(session)
    if session.exit_code or session.was_interrupted:
        console.say("No book was written.")
        return

    def run(jobs: Iterable[Job[SomeResult]]) -> Iterator[SomeResult]:
        return (outcome.result() for outcome in session.run(jobs, 1) if isinstance(outcome, Outcome))

    booklet = Booklet(reports, run, Style(options.title, options.paper, options.per_page))
    for text in booklet.notes():
        session.say(f"note: {text}")
    if session.was_interrupted:
        return
    if _write_all_or_none(session, booklet, files):
        console.say(f"Wrote {listed(files)}, with {plural(len(reports), 'puzzle')}.")


def _files_to_write(options: Options) -> dict[str, Edition]:
    """Return the path of each file to write, with what that file holds."""
    if options.instructions:
        return {options.output: "instructions"}
    if options.no_solutions:
        return {options.output: "none"}
    if not options.solutions:
        return {options.output: "back"}
    if os.path.realpath(options.solutions) == os.path.realpath(options.output):
        raise InputError(f"{options.solutions}: the solutions would replace the book. Name another file.")
    return {options.output: "none", options.solutions: "only"}


def _check_puzzles(session: Session) -> list[Report]:
    """Return a report on each puzzle, and say which of them are not fit for a book."""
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


def _write_all_or_none(session: Session, booklet: Booklet, files: dict[str, Edition]) -> bool:
    """Write the files, and return whether that was done. With `--strict`, a warning about one stops them all."""
    with ExitStack() as stack:
        destinations = {path: stack.enter_context(destination(path)) for path in files}
        for path, edition in files.items():
            content, warnings = booklet.printed(edition, _format_of(path), session.options.template, list(files))
            if not session.warn(warnings):
                return False
            destinations[path].write(content)
        for out in destinations.values():
            out.keep()
    return True
