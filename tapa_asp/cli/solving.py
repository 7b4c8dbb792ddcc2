"""`tapa solve` and `tapa count`."""

from __future__ import annotations

from ..present import PICTURE_FORMATS
from ..running.tasks import Count, Solve
from .console import console
from .launching import run_command
from .options import TEXT_FORMATS, Parser, format_of, positive, typed
from .reporting import View, report

# Pictures are drawn at the end, so all their solutions are held in memory.
_MOST_PICTURES = 200

_signature = typed(r"(_*[a-z][\w']*)/([0-9]{1,2})", "PREDICATE/ARITY, as in reached/2", lambda m: (m[1], int(m[2])))


def _take_common(parser: Parser) -> None:
    parser.take_sources()
    parser.add_argument("--limit", type=positive, metavar="N", help="stop at N solutions")
    parser.take_rules()
    parser.take_limits()
    parser.take_watch()
    parser.add_argument("--stats", action="store_true", help="give the ground size and the time of each stage")


def solve(parser: Parser) -> int:
    parser.add_argument("--all", action="store_true", help="list every solution, each as it is found")
    _take_common(parser)
    about = "draw a predicate over the grid, or list it; may repeat"
    parser.add_argument("--show", action="append", default=[], type=_signature, metavar="PREDICATE/ARITY", help=about)
    parser.take_output((*TEXT_FORMATS, *PICTURE_FORMATS))
    options = parser.read()
    listing = options.all or options.limit
    limit = options.limit or (2 if not listing else _MOST_PICTURES if format_of(options) in PICTURE_FORMATS else None)
    if options.show and format_of(options) == "lines":
        parser.error("--show needs another format than lines")
    task = Solve(limit, options.show, options.stats)
    view = View("listing" if listing else "solution")
    return run_command(options, lambda session: report(session, session.jobs_for(task), view))


def count(parser: Parser) -> int:
    _take_common(parser)
    parser.take_output(TEXT_FORMATS)
    options = parser.read()
    task = Count(options.limit, console.shows_status, options.stats)
    return run_command(options, lambda session: report(session, session.jobs_for(task), View("count")))
