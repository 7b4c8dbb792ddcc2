"""`tapa check`, `tapa hint` and `tapa options`."""

from ..model.puzzle import Puzzle
from ..model.reports import ClueOptions, Hints, Report
from ..model.results import SYMMETRIES
from ..present import PICTURE_FORMATS
from ..running.tasks import Check, FindOptions, Hint
from .launching import run_command
from .options import Parser, typed
from .reporting import View, report
from .session import Session, read_entries

_rows = typed(r"[0-9]{1,9}( *, *[0-9]{1,9})*", "row numbers, as in 2,4", lambda m: list(map(int, m[0].split(","))))
_cell = typed(r"[rR]([0-9]{1,9}) *[cC]([0-9]{1,9})", "a cell, as in r3c4", lambda m: (int(m[1]), int(m[2])))
_FORMATS = ("text", "json", *PICTURE_FORMATS)


def check(parser: Parser) -> int:
    parser.add_argument("--key", type=_rows, default=[], metavar="ROWS", help="add the answer key for rows such as 2,4")
    parser.take_show()
    parser.take_puzzles(_FORMATS)
    options = parser.read()
    task = Check(options.key, options.show)
    return run_command(options, lambda session: report(session, session.jobs_for(task), View("report", Report)))


def hint(parser: Parser) -> int:
    parser.add_argument("--all", action="store_true", help="give the whole path, and a difficulty grade")
    parser.add_argument(
        "--fresh", action="store_true", help="start from the empty grid, whatever the answer layer holds"
    )
    parser.take_puzzles(_FORMATS)
    options = parser.read()

    def command(session: Session) -> None:
        entries = (e.without_answer() if options.fresh and isinstance(e, Puzzle) else e for e in read_entries(options))
        report(session, session.jobs_for(Hint(options.all), entries), View("report", Hints))

    return run_command(options, command)


def options(parser: Parser) -> int:
    parser.add_argument("--cell", type=_cell, required=True, metavar="rRcC", help="the cell, as in r3c4")
    parser.add_argument("--symmetry", choices=SYMMETRIES, default="none", help="give pairs for the cell and its twin")
    parser.take_puzzles(_FORMATS)
    given = parser.read()
    task = FindOptions(given.cell, given.symmetry)
    return run_command(given, lambda session: report(session, session.jobs_for(task), View("report", ClueOptions)))
