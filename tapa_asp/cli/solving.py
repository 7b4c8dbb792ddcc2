"""`tapa solve` and `tapa count`."""

from ..present import PICTURE_FORMATS
from ..running.tasks import LARGEST_SAMPLE, Count, Sample, Solve
from .console import console
from .launching import run_command
from .options import TEXT_FORMATS, Parser, format_of, positive
from .reporting import View, report

# Pictures are drawn at the end, so all their solutions are held in memory.
_MOST_PICTURES = 200


def _take_common(parser: Parser) -> None:
    parser.add_argument("--limit", type=positive, metavar="N", help="stop at N solutions")
    parser.add_argument("--stats", action="store_true", help="give the ground size, the times and the shortcuts")
    parser.take_puzzles((*TEXT_FORMATS, *PICTURE_FORMATS))


def solve(parser: Parser) -> int:
    parser.add_argument("--all", action="store_true", help="list every solution, each as it is found")
    parser.add_argument("--sample", type=positive, metavar="N", help="draw N solutions, each equally likely")
    parser.add_argument("--seed", type=int, metavar="S", help="the same seed gives the same sample")
    _take_common(parser)
    parser.take_show()
    options = parser.read()
    listing = options.all or options.limit
    limit = options.limit or (2 if not listing else _MOST_PICTURES if format_of(options) in PICTURE_FORMATS else None)
    if options.show and format_of(options) == "lines":
        parser.error("--show needs another format than lines")
    if options.sample and (listing or options.show or options.sample > LARGEST_SAMPLE):
        parser.error(f"--sample takes up to {LARGEST_SAMPLE:,}, and cannot go with --all, --limit or --show")
    if options.seed is not None and not options.sample:
        parser.error("--seed needs --sample")
    task = (
        Sample(options.sample, options.seed, options.stats)
        if options.sample
        else Solve(limit, options.show, options.stats)
    )
    view = View("sample" if options.sample else "listing" if listing else "solution")
    return run_command(options, lambda session: report(session, session.jobs_for(task), view))


def count(parser: Parser) -> int:
    _take_common(parser)
    parser.add_argument("--shares", action="store_true", help="in how many solutions each cell is shaded")
    options = parser.read()
    if format_of(options) in PICTURE_FORMATS and not options.shares:
        parser.error("a count has no picture. Add --shares for a heat map")
    task = Count(options.limit, options.shares, console.shows_status, options.stats)
    return run_command(options, lambda session: report(session, session.jobs_for(task), View("count")))
