"""`tapa book`."""

import argparse
import os
from collections.abc import Iterable, Iterator
from contextlib import ExitStack

from ..booklet.assembly import Booklet
from ..booklet.entries import objection, vetting_jobs
from ..booklet.layout import PAPERS, PER_PAGE, Solutions, Style
from ..booklet.printing import FORMATS, template_text
from ..model.errors import InputError
from ..model.puzzle import Puzzle
from ..model.reports import Report
from ..model.words import listed, plural
from ..running.job import Job
from ..running.outcome import Outcome
from . import exit_codes
from .console import console
from .destination import destination
from .launching import run_command
from .options import Parser, format_by_name
from .session import Session, read_entries


class _ShowTemplate(argparse.Action):
    def __call__(self, parser: argparse.ArgumentParser, _: object, value: object, *__: object) -> None:
        console.write(template_text(str(value)))
        parser.exit()


def book(parser: Parser) -> int:
    parser.take_sources()
    parser.add_argument("-o", "--output", required=True, metavar="FILE", help="the booklet, as .pdf or .html")
    parser.add_argument("--title", default=Style().title, help="for the title page")
    parser.add_argument("--paper", type=str.lower, choices=PAPERS, default=Style().paper)
    parser.add_argument("--per-page", type=int, choices=PER_PAGE, help="by default as many as keep cells 9 mm wide")
    solutions = parser.add_mutually_exclusive_group()
    solutions.add_argument("--solutions", metavar="FILE", help="put solutions and keys in this file, not at the back")
    solutions.add_argument("--no-solutions", action="store_true", help="leave them out")
    parser.add_argument("--template", metavar="FILE", help="your own: Typst for a PDF, Jinja for HTML")
    parser.add_argument("--show-template", choices=FORMATS, action=_ShowTemplate, help="print the built-in one")
    parser.take_rules()
    parser.take_limits()
    return run_command(parser.read(), _book)


def _format_of(path: str) -> str:
    name = format_by_name(path) or os.path.splitext(path)[1][1:].lower()
    if name not in FORMATS:
        raise InputError(f"{path}: a book's name must end in {listed((f'.{x}' for x in FORMATS), joiner='or')}.")
    return name


def _book(session: Session) -> None:
    options = session.options
    files: dict[str, Solutions] = {options.output: "none" if options.solutions or options.no_solutions else "back"}
    if options.solutions:
        if os.path.realpath(options.solutions) == os.path.realpath(options.output):
            raise InputError(f"{options.solutions}: the solutions would replace the book. Name another file.")
        files[options.solutions] = "only"
    for path in files:
        template_text(_format_of(path), options.template)

    def run(jobs: Iterable[Job]) -> Iterator[Report]:
        return (outcome.result(Report) for outcome in session.run(jobs, 1) if isinstance(outcome, Outcome))

    reports = _vetted(session)
    if session.exit_code or session.was_interrupted:
        console.say("No book was written.")
        return
    booklet = Booklet(reports, run, Style(options.title, options.paper, options.per_page))
    for text in booklet.notes():
        session.say(f"note: {text}")
    if session.was_interrupted:
        return
    with ExitStack() as stack:
        outs = [stack.enter_context(destination(path)) for path in files]
        for out, (path, solutions) in zip(outs, files.items(), strict=True):
            content, warnings = booklet.printed(solutions, _format_of(path), options.template, list(files))
            if not session.warn(warnings):
                return
            out.write(content)
        for out in outs:
            out.keep()
    console.say(f"Wrote {listed(files)}, with {plural(len(reports), 'puzzle')}.")


def _vetted(session: Session) -> list[Report]:
    puzzles, reports = [], []
    for entry in read_entries(session.options):
        if isinstance(entry, Puzzle):
            puzzles.append(entry)
        else:
            session.say(str(entry.error))
            session.fail(exit_codes.BAD_INPUT)
    jobs = vetting_jobs(puzzles, session.options.timeout) if puzzles else []
    for outcome in session.run((job._replace(strict=session.options.strict) for job in jobs), len(jobs)):
        assert isinstance(outcome, Outcome)
        reports.append(report := session.gather(outcome, Report))
        session.record(report)
        if not report.error and (refusal := objection(report)):
            session.say(refusal)
    return reports
