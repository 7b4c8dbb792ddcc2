"""`tapa book` checks puzzles, and makes a booklet of them as PDF or HTML."""

import argparse
import os
from contextlib import ExitStack

from ..booklet.assembly import Booklet
from ..booklet.layout import PAPERS, PER_PAGE, Edition, Style
from ..booklet.printing import FORMATS, template_text
from ..model.errors import InputError
from ..model.phrases import listed, plural
from .console import console
from .destination import destination
from .launching import run_command
from .options import Options, Parser, format_by_name
from .session import Session
from .vetting import check_puzzles, runner_of


class _ShowTemplate(argparse.Action):
    """Prints the built-in template and exits, as `--help` does, so that no source and no output need be named."""

    def __call__(self, parser: argparse.ArgumentParser, _: object, value: object, *__: object) -> None:
        console.write(template_text(str(value)))
        parser.exit()


def book(parser: Parser) -> int:
    """Run the command, and return its exit code."""
    parser.take_sources()
    parser.add_argument("-o", "--output", required=True, metavar="FILE", help="the booklet, as .pdf or .html")
    parser.add_argument("--title", default=Style().title, help="the title on the first page")
    parser.add_argument("--paper", type=str.lower, choices=PAPERS, default=Style().paper, help="the paper size")
    about = "puzzles on a page (default: as many as keep cells 9 mm wide)"
    parser.add_argument("--per-page", type=int, choices=PER_PAGE, help=about)
    solutions = parser.add_mutually_exclusive_group()
    solutions.add_argument("--solutions", metavar="FILE", help="put solutions and keys in this file, not at the back")
    solutions.add_argument("--no-solutions", action="store_true", help="leave out the solutions and keys")
    about = "write a contest's instruction booklet: rules, examples and points, without the puzzles"
    solutions.add_argument("--instructions", action="store_true", help=about)
    parser.add_argument("--template", metavar="FILE", help="use your own template: Typst for a PDF, Jinja for HTML")
    parser.add_argument("--show-template", choices=FORMATS, action=_ShowTemplate, help="print the built-in template")
    parser.add_argument("--play", action="store_true", help="write one .html file that is played in a browser")
    parser.take_rules()
    parser.take_limits()
    options = parser.read()
    if options.play:
        from .playing import play

        return play(parser, options, unused=("solutions", "instructions", "template", "paper", "per_page"))
    return run_command(options, _book)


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

    reports = check_puzzles(session)
    if session.exit_code or session.was_interrupted:
        console.say("No book was written.")
        return

    booklet = Booklet(reports, runner_of(session), Style(options.title, options.paper, options.per_page))
    for text in booklet.notes():
        session.say(f"note: {text}")
    if session.was_interrupted:
        return
    if _write_all_or_none(session, booklet, files):
        puzzles = plural(len(reports), "puzzle")
        content = f"the instructions for {puzzles}" if options.instructions else puzzles
        console.say(f"Wrote {listed(files)}, with {content}.")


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
