"""The commands `tapa solve` and `tapa count`."""

import re
from collections.abc import Callable, Iterator
from itertools import chain, islice
from typing import NamedTuple

from ..model.board import check_size
from ..model.errors import InputError
from ..model.marks import Signature
from ..model.messages import Place
from ..model.results import Result, Scope
from ..present import PICTURE_FORMATS
from ..reading.sources import Entry, Unreadable
from ..running.job import Job
from ..running.questions import LARGEST_SAMPLE, count_task, list_task, sample_task
from ..running.tasks import Task
from .console import console
from .launching import run_command
from .options import TEXT_FORMATS, Options, Parser, additions_of, format_of, positive, signature, size, typed
from .reporting import report
from .session import Session, read_entries
from .writers.writer import View

# Two solutions are enough to tell whether there is only one.
_ENOUGH_FOR_A_VERDICT = 2
# Pictures are drawn at the end, so all their solutions are held in memory.
_MOST_PICTURES = 200
# These formats are written quickly enough to take solutions in large batches.
_BULK_FORMATS = ("lines", "json", "npy")

_TaskMaker = Callable[[int], Task[Result]]
"""Returns a command's task, given the number of processes that its search may use."""


def solve(parser: Parser) -> int:
    """Run `tapa solve`, and return its exit code."""
    parser.add_argument("--all", action="store_true", help="list every solution, each as it is found")
    parser.add_argument("--sample", type=positive, metavar="N", help="pick N solutions at random, all equally likely")
    parser.add_argument("--seed", type=int, metavar="S", help="the same seed gives the same sample")
    _take_shared_options(parser, "npy")
    parser.take_show()
    options = _read_options(parser)
    scope = _scope(parser, options)
    format_name = format_of(options)
    is_listing = bool(options.all or options.limit)
    if options.show and format_name in ("lines", "npy"):
        parser.error(f"--show cannot go with the format {format_name}")
    if options.sample and (is_listing or options.show or options.sample > LARGEST_SAMPLE):
        parser.error(
            f"--sample picks at most {LARGEST_SAMPLE:,} solutions, and cannot go with --all, --limit or --show"
        )
    if options.seed is not None and not options.sample:
        parser.error("--seed needs --sample")

    def make_task(processes: int) -> Task[Result]:
        in_bulk = format_name in _BULK_FORMATS
        if options.sample:
            return sample_task(options.sample, options.seed, scope, stats=options.stats, in_bulk=in_bulk)
        return list_task(
            _most_solutions(options, format_name),
            scope,
            tuple(options.show),
            stats=options.stats,
            in_bulk=in_bulk,
            needs_layout=format_name == "npy",
            jobs=processes,
        )

    if options.sample:
        return _run(options, make_task, View("sample"))
    return _run(options, make_task, View("listing" if is_listing else "solution"))


def count(parser: Parser) -> int:
    """Run `tapa count`, and return its exit code."""
    _take_shared_options(parser)
    parser.add_argument("--shares", action="store_true", help="count how often each cell is shaded")
    _take_predicate(parser, "--by", "group the solutions by how many atoms of a predicate they have, as in black/2")
    options = _read_options(parser)
    scope = _scope(parser, options)
    by = _one_predicate(parser, "--by", options.by)
    if format_of(options) in PICTURE_FORMATS and not (options.shares or by):
        parser.error("a count has no picture. Add --shares for a heat map, or --by for a bar chart")

    def make_task(processes: int) -> Task[Result]:
        return count_task(
            options.limit,
            scope,
            by,
            shares=options.shares,
            shows_progress=console.shows_status,
            stats=options.stats,
            jobs=processes,
        )

    return _run(options, make_task, View("count"))


# Reading the options.


class _Sizes(NamedTuple):
    """The value of --size: the smallest grid and the largest, each as rows and columns. They may be the same."""

    first: tuple[int, int]
    last: tuple[int, int]


def _sizes_of(match: re.Match[str]) -> _Sizes:
    first, last = match.groups()
    if first:
        return _Sizes(size(first), size(last))
    return _Sizes(size(match[0]), size(match[0]))


_sizes = typed(
    r"([0-9]{1,9}) *\.\. *([0-9]{1,9})|[0-9]{1,9}(?: *[x×] *[0-9]{1,9})?",
    "ROWSxCOLUMNS, as in 6x8, or a range of squares, as in 1..10",
    _sizes_of,
)


def _take_shared_options(parser: Parser, *more_formats: str) -> None:
    about = "take an empty grid in place of a SOURCE; 1..10 takes each from 1x1 to 10x10"
    parser.add_argument("--size", type=_sizes, metavar="RxC", help=about)
    about = "keep only solutions in which this rule body holds, as in 'black(1,1), white(2,2)'; repeatable"
    parser.add_argument("--where", action="append", default=[], metavar="BODY", help=about)
    for end in ("most", "fewest"):
        _take_predicate(
            parser, f"--{end}", f"keep only solutions with the {end} atoms of this predicate, as in black/2"
        )
    about = "treat solutions as one if a turn or mirroring that keeps the set of solutions takes one to the other"
    parser.add_argument("--up-to-symmetry", action="store_true", help=about)
    parser.add_argument("--limit", type=positive, metavar="N", help="stop at N solutions")
    parser.add_argument("--stats", action="store_true", help="show the ground size, the times and the shortcuts in use")
    parser.take_puzzles((*TEXT_FORMATS, *PICTURE_FORMATS, *more_formats), are_optional=True)


def _take_predicate(parser: Parser, option: str, about: str) -> None:
    """Add an option that takes one predicate. All its values are collected, so that a second one can be refused."""
    parser.add_argument(option, action="append", default=[], type=signature, metavar="P/N", help=about)


def _one_predicate(parser: Parser, option: str, given: list[Signature]) -> Signature | None:
    if len(set(given)) > 1:
        parser.error(f"{option} takes one predicate")
    return given[0] if given else None


def _read_options(parser: Parser) -> Options:
    """Parse the arguments, and check that they give either sources or sizes."""
    options = parser.read()
    if not options.size:
        if not options.sources:
            parser.error("give a SOURCE or --size")
        return options
    if options.sources:
        parser.error("give a SOURCE or --size, but not both")
    for rows, cols in options.size:
        check_size(rows, cols, Place("--size", 0))
    if options.index:
        parser.error("--index needs a SOURCE")
    if options.size.first > options.size.last:
        parser.error("the range after --size must go up, as in 1..10")
    return options


def _scope(parser: Parser, options: Options) -> Scope:
    most = _one_predicate(parser, "--most", options.most)
    fewest = _one_predicate(parser, "--fewest", options.fewest)
    return Scope(tuple(options.where), most, fewest, options.up_to_symmetry)


def _most_solutions(options: Options, format_name: str) -> int | None:
    """Return how many solutions `tapa solve` looks for, or None for all."""
    if options.limit:
        return int(options.limit)
    if not options.all:
        return _ENOUGH_FOR_A_VERDICT
    return _MOST_PICTURES if format_name in PICTURE_FORMATS else None


# Running.


def _run(options: Options, make_task: _TaskMaker, view: View) -> int:
    # Options that clash are refused before any source is read.
    make_task(1)
    return run_command(options, lambda session: report(session, _jobs(session, make_task), view))


def _jobs(session: Session, make_task: _TaskMaker) -> Iterator[Job[Result] | Unreadable]:
    """Yield a job for each puzzle. A lone puzzle may split its search, while several keep the cores busy as it is."""
    options = session.options
    entries = _empty_grids(options) if options.size else read_entries(options)
    processes = 1
    if options.jobs > 1:
        first_two = list(islice(entries, 2))
        entries = chain(first_two, entries)
        if len(first_two) == 1:
            processes = options.jobs
    yield from session.jobs_for(make_task(processes), entries)


def _empty_grids(options: Options) -> Iterator[Entry]:
    """Yield a grid for each size of --size, or the reason why the rules refuse it."""
    from ..running.series import blank_grid

    rows, cols = options.size.first
    last_rows, _ = options.size.last
    while rows <= last_rows:
        name = f"{rows}x{cols}"
        try:
            yield blank_grid(rows, cols, additions_of(options), name)
        except InputError as error:
            yield Unreadable(name, 1, error)
        rows += 1
        cols += 1
