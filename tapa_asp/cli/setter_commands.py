"""The commands `tapa check`, `tapa hint` and `tapa options`."""

import argparse
from collections.abc import Iterable, Iterator

from ..model.answer_keys import EXPECTED_LINES, KeyLine, key_lines_in
from ..model.errors import InputError
from ..model.puzzle import Puzzle
from ..model.results import SYMMETRIES, Result
from ..present import PICTURE_FORMATS
from ..reading.sources import Entry
from ..running.setter_tasks import Check, FindOptions, Hint
from ..running.tasks import Task
from .launching import run_command
from .options import Options, Parser, cell
from .reporting import report
from .session import Session, read_entries
from .writers.writer import View

_FORMATS = ("text", "json", *PICTURE_FORMATS)


def _key_lines(text: str) -> list[KeyLine]:
    try:
        lines = key_lines_in(text)
    except InputError:
        lines = []
    if not lines:
        raise argparse.ArgumentTypeError(f"found {text!r}; expected {EXPECTED_LINES}")
    return lines


def check(parser: Parser) -> int:
    """Run `tapa check`, and return its exit code."""
    about = "give the answer key for these rows and columns, as in r2,c5 (default: the puzzle's 'key:' line)"
    parser.add_argument("--key", type=_key_lines, default=[], metavar="LINES", help=about)
    parser.take_show()
    parser.take_puzzles(_FORMATS)
    arguments = parser.read()
    return _report_on_each_puzzle(arguments, Check(arguments.key, arguments.show))


def hint(parser: Parser) -> int:
    """Run `tapa hint`, and return its exit code."""
    parser.add_argument("--all", action="store_true", help="give every step, and a difficulty grade")
    about = "start from the bare puzzle, and ignore the answer that its file holds"
    parser.add_argument("--fresh", action="store_true", help=about)
    parser.take_puzzles(_FORMATS)
    arguments = parser.read()
    return _report_on_each_puzzle(arguments, Hint(whole_path=arguments.all), drops_answers=arguments.fresh)


def options(parser: Parser) -> int:
    """Run `tapa options`, and return its exit code."""
    parser.add_argument("--cell", type=cell, required=True, metavar="rRcC", help="the cell, as in r3c4")
    about = "list pairs of clues, for the cell and for the one opposite it under this symmetry"
    parser.add_argument("--symmetry", choices=SYMMETRIES, default="none", help=about)
    parser.take_puzzles(_FORMATS)
    arguments = parser.read()
    return _report_on_each_puzzle(arguments, FindOptions(arguments.cell, arguments.symmetry))


def _report_on_each_puzzle(arguments: Options, task: Task[Result], *, drops_answers: bool = False) -> int:
    def command(session: Session) -> None:
        entries = read_entries(arguments)
        if drops_answers:
            entries = _without_answers(entries)
        report(session, session.jobs_for(task, entries), View("report"))

    return run_command(arguments, command)


def _without_answers(entries: Iterable[Entry]) -> Iterator[Entry]:
    for entry in entries:
        yield entry.without_answer() if isinstance(entry, Puzzle) else entry
