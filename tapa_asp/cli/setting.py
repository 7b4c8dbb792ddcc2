"""`tapa check`, `tapa hint`, `tapa options` and `tapa generate`."""

from __future__ import annotations

from dataclasses import replace
from itertools import islice

from ..model.puzzle import Puzzle
from ..model.results import DIFFICULTIES, ClueOptions, Hints, Report
from ..present import PICTURE_FORMATS
from ..reading.read_back import refuse_lost_names
from ..reading.sources import read_source, the_one
from ..running.series import DEFAULT_TIMEOUT, SYMMETRIES, blank_grid, generation_jobs
from ..running.tasks import Check, FindOptions, Generate, Hint
from .launching import run_command
from .options import TEXT_FORMATS, Parser, additions_of, format_of, positive, typed
from .reporting import View, report
from .session import Session, read_entries

_rows = typed(r"[0-9]{1,9}( *, *[0-9]{1,9})*", "row numbers, as in 2,4", lambda m: list(map(int, m[0].split(","))))
_size = typed(
    r"([0-9]{1,9})(?: *[x×] *([0-9]{1,9}))?",
    "ROWSxCOLUMNS, as in 10x10",
    lambda m: (int(m[1]), int(m[2] or m[1])),
)
_cell = typed(r"[rR]([0-9]{1,9}) *[cC]([0-9]{1,9})", "a cell, as in r3c4", lambda m: (int(m[1]), int(m[2])))


def _take_common(parser: Parser) -> None:
    parser.take_sources()
    parser.take_rules()
    parser.take_limits()
    parser.take_watch()
    parser.take_output(("text", "json", *PICTURE_FORMATS))


def check(parser: Parser) -> int:
    parser.add_argument("--key", type=_rows, default=[], metavar="ROWS", help="add the answer key for rows such as 2,4")
    _take_common(parser)
    options = parser.read()
    task = Check(options.key)
    return run_command(options, lambda session: report(session, session.jobs_for(task), View("report", Report)))


def hint(parser: Parser) -> int:
    parser.add_argument("--all", action="store_true", help="give the whole path, and a difficulty grade")
    parser.add_argument(
        "--fresh", action="store_true", help="start from the empty grid, whatever the answer layer holds"
    )
    _take_common(parser)
    options = parser.read()

    def command(session: Session) -> None:
        entries = (e.without_answer() if options.fresh and isinstance(e, Puzzle) else e for e in read_entries(options))
        report(
            session,
            session.jobs_for(Hint(options.all), entries),
            View("report", Hints),
        )

    return run_command(options, command)


def options(parser: Parser) -> int:
    parser.add_argument("--cell", type=_cell, required=True, metavar="rRcC", help="the cell, as in r3c4")
    parser.add_argument("--symmetry", choices=SYMMETRIES, default="none", help="give pairs for the cell and its twin")
    _take_common(parser)
    given = parser.read()
    task = FindOptions(given.cell, given.symmetry)
    return run_command(given, lambda session: report(session, session.jobs_for(task), View("report", ClueOptions)))


def generate(parser: Parser) -> int:
    grid = parser.add_mutually_exclusive_group()
    grid.add_argument("--size", type=_size, default=(10, 10), metavar="RxC", help="rows and columns (default 10x10)")
    grid.add_argument("--like", metavar="SOURCE", help="take the board, variants, parameters and layers of this puzzle")
    parser.add_argument("--seed", type=int, metavar="N", help="the same seed gives the same puzzles")
    parser.add_argument("--count", type=positive, default=1, metavar="N", help="how many puzzles")
    parser.add_argument("--symmetry", choices=SYMMETRIES, default="none", help="of the places of the clues")
    parser.add_argument("--difficulty", choices=DIFFICULTIES, help="as `tapa hint --all` grades it")
    parser.add_argument("--with-solution", action="store_true", help="include the answer")
    parser.take_rules()
    parser.take_limits(DEFAULT_TIMEOUT)
    parser.take_output((*TEXT_FORMATS, *PICTURE_FORMATS))
    options = parser.read()
    rows, cols = options.size
    blank = blank_grid(rows, cols, additions_of(options))
    if options.like:
        model = the_one(read_source(options.like, additions_of(options)), options.like, None)
        blank = replace(model.without_answer(), clues={}, givens={}, info=blank.info)
    refuse_lost_names(blank, options.output if options.output != "-" and format_of(options) == "text" else None)
    jobs = generation_jobs(blank, Generate(options.symmetry, options.difficulty), options.seed, options.timeout)
    wanted = (job._replace(strict=options.strict) for job in islice(jobs, options.count))
    view = View("puzzle and solution" if options.with_solution else "puzzle")
    return run_command(options, lambda session: report(session, wanted, view, options.count))
