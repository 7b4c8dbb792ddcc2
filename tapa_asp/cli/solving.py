"""`tapa solve` and `tapa count`."""

import re
from collections.abc import Callable, Iterator
from itertools import chain, islice

from ..model.board import check_size
from ..model.errors import InputError
from ..model.messages import Place
from ..model.results import Scope
from ..present import PICTURE_FORMATS
from ..reading.sources import Entry, Unreadable
from ..running.job import Job
from ..running.questions import count_task, list_task, sample_task
from ..running.tasks import LARGEST_SAMPLE, Task
from .console import console
from .launching import run_command
from .options import TEXT_FORMATS, Options, Parser, additions_of, format_of, positive, signature, size, typed
from .reporting import View, report
from .session import Session, read_entries

# Pictures are drawn at the end, so all their solutions are held in memory.
_MOST_PICTURES = 200


def _ends(match: re.Match[str]) -> list[tuple[int, int]]:
    return [(int(side), int(side)) for side in match.groups()] if match[1] else [size(match[0])]


_sizes = typed(
    r"([0-9]{1,9}) *\.\. *([0-9]{1,9})|[0-9]{1,9}(?: *[x×] *[0-9]{1,9})?",
    "ROWSxCOLUMNS, as in 6x8, or a range of squares, as in 1..10",
    _ends,
)


def _take_common(parser: Parser, *more_formats: str) -> None:
    parser.add_argument("--size", type=_sizes, metavar="RxC", help="an empty grid as the source; 1..10 for each square")
    about = "only solutions in which this rule body holds, as in 'black(1,1), white(2,2)'; may repeat"
    parser.add_argument("--where", action="append", default=[], metavar="BODY", help=about)
    for end in ("most", "fewest"):
        about = f"only solutions with the {end} atoms of this predicate, as in black/2"
        parser.add_argument(f"--{end}", action="append", default=[], type=signature, metavar="P/N", help=about)
    about = "one solution of each class, under the turns and mirrorings that keep the set of solutions"
    parser.add_argument("--up-to-symmetry", action="store_true", help=about)
    parser.add_argument("--limit", type=positive, metavar="N", help="stop at N solutions")
    parser.add_argument("--stats", action="store_true", help="give the ground size, the times and the shortcuts")
    parser.take_puzzles((*TEXT_FORMATS, *PICTURE_FORMATS, *more_formats), are_optional=True)


def _read(parser: Parser) -> tuple[Options, Scope]:
    options = parser.read()
    if bool(options.size) == bool(options.sources):
        parser.error("give a SOURCE or --size" + ", but not both" * bool(options.size))
    for rows, cols in options.size or ():
        check_size(rows, cols, Place("--size", 0))
    if options.size and (options.size[0] > options.size[-1] or options.index):
        parser.error("--index needs a SOURCE" if options.index else "the range after --size must go up, as in 1..10")
    for name in ("most", "fewest", "by"):
        if len(set(given := vars(options).get(name, []))) > 1:
            parser.error(f"--{name} takes one predicate")
        setattr(options, name, given[0] if given else None)
    return options, Scope(tuple(options.where), options.most, options.fewest, options.up_to_symmetry)


def _empty_grids(options: Options) -> Iterator[Entry]:
    from ..running.series import blank_grid

    (rows, cols), (last, _) = options.size[0], options.size[-1]
    for more in range(last - rows + 1):
        name = f"{rows + more}x{cols + more}"
        try:
            yield blank_grid(rows + more, cols + more, additions_of(options), name)
        except InputError as error:
            yield Unreadable(name, 1, error)


def _run(options: Options, task_for: Callable[[int], Task], view: View) -> int:
    def jobs(session: Session) -> Iterator[Job | Unreadable]:
        entries = _empty_grids(options) if options.size else read_entries(options)
        # Several puzzles keep the cores busy by themselves.
        first = list(islice(entries, 2 if options.jobs > 1 else 0))
        yield from session.jobs_for(task_for(options.jobs if len(first) == 1 else 1), chain(first, entries))

    # Options that clash are refused before any source is read.
    task_for(1)
    return run_command(options, lambda session: report(session, jobs(session), view))


def solve(parser: Parser) -> int:
    parser.add_argument("--all", action="store_true", help="list every solution, each as it is found")
    parser.add_argument("--sample", type=positive, metavar="N", help="draw N solutions, each equally likely")
    parser.add_argument("--seed", type=int, metavar="S", help="the same seed gives the same sample")
    _take_common(parser, "npy")
    parser.take_show()
    options, scope = _read(parser)
    listing, format_name = options.all or options.limit, format_of(options)
    limit = options.limit or (2 if not listing else _MOST_PICTURES if format_name in PICTURE_FORMATS else None)
    if options.show and format_name in ("lines", "npy"):
        parser.error(f"--show needs another format than {format_name}")
    if options.sample and (listing or options.show or options.sample > LARGEST_SAMPLE):
        parser.error(f"--sample takes up to {LARGEST_SAMPLE:,}, and cannot go with --all, --limit or --show")
    if options.seed is not None and not options.sample:
        parser.error("--seed needs --sample")
    in_bulk = format_name in ("lines", "json", "npy")

    def task_for(jobs: int) -> Task:
        if options.sample:
            return sample_task(options.sample, options.seed, scope, options.stats, in_bulk)
        return list_task(limit, scope, tuple(options.show), options.stats, in_bulk, format_name == "npy", jobs)

    return _run(options, task_for, View("sample" if options.sample else "listing" if listing else "solution"))


def count(parser: Parser) -> int:
    _take_common(parser)
    parser.add_argument("--shares", action="store_true", help="in how many solutions each cell is shaded")
    about = "the solutions by their number of atoms of this predicate, as in black/2"
    parser.add_argument("--by", action="append", default=[], type=signature, metavar="P/N", help=about)
    options, scope = _read(parser)
    if format_of(options) in PICTURE_FORMATS and not (options.shares or options.by):
        parser.error("a count has no picture. Add --shares for a heat map, or --by for a bar chart")

    def task_for(jobs: int) -> Task:
        return count_task(options.limit, scope, options.by, options.shares, console.shows_status, options.stats, jobs)

    return _run(options, task_for, View("count"))
