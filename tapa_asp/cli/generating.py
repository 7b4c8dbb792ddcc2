"""`tapa generate`."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from ..model.puzzle import Puzzle
from ..model.results import DIFFICULTIES, SYMMETRIES, Wishes
from ..present import PICTURE_FORMATS
from ..reading.read_back import refuse_lost_names
from ..reading.sources import Unreadable, read_source, the_one
from ..running.job import Job
from ..running.outcome import Outcome
from ..running.series import DEFAULT_TIMEOUT, Novelty, blank_grid, generation_jobs
from . import exit_codes
from .launching import run_command
from .options import TEXT_FORMATS, Options, Parser, additions_of, format_of, positive, size, typed
from .reporting import View, write_outcomes
from .session import Session

_whole = typed(r"[0-9]{1,9}", "a whole number", lambda match: int(match[0]))


def generate(parser: Parser) -> int:
    grid = parser.add_mutually_exclusive_group()
    grid.add_argument("--size", type=size, default=(10, 10), metavar="RxC", help="rows and columns (default 10x10)")
    grid.add_argument("--like", metavar="SOURCE", help="take the board, variants, parameters and layers of this puzzle")
    grid.add_argument("--from", dest="draft", metavar="DRAFT", help="keep all of this draft, and add clues")
    parser.add_argument("--index", type=positive, metavar="N", help="the N-th puzzle of that file")
    parser.add_argument("--seed", type=int, metavar="N", help="the same seed gives the same puzzles")
    parser.add_argument("--count", type=positive, default=1, metavar="N", help="how many different puzzles")
    parser.add_argument("--symmetry", choices=SYMMETRIES, default="none", help="of the places of the clues")
    parser.add_argument("--difficulty", choices=DIFFICULTIES, help="as `tapa hint --all` grades it")
    parser.add_argument("--max-clues", type=_whole, metavar="N", help="at most so many clues")
    parser.add_argument(
        "--fewest-clues", action="store_true", help="as few clues as possible, with a proof if time allows"
    )
    parser.add_argument("--question-marks", action="store_true", help="write ? for numbers that are not needed")
    parser.add_argument("--design", metavar="FILE.lp", help="rules about the layout, which only the generator obeys")
    parser.add_argument("--with-solution", action="store_true", help="include the answer")
    parser.take_rules()
    parser.take_limits(DEFAULT_TIMEOUT)
    parser.take_output((*TEXT_FORMATS, *PICTURE_FORMATS))
    options = parser.read()
    start = _start(options)
    refuse_lost_names(start, options.output if options.output != "-" and format_of(options) == "text" else None)
    wishes = Wishes(
        options.symmetry,
        options.difficulty,
        options.max_clues,
        options.question_marks,
        bool(options.draft),
        options.design,
        options.fewest_clues,
    )
    jobs = (
        job._replace(strict=options.strict) for job in generation_jobs(start, wishes, options.seed, options.timeout)
    )
    view = View("puzzle and solution" if options.with_solution else "puzzle")
    return run_command(options, lambda session: write_outcomes(session, _different(session, jobs), view))


def _start(options: Options) -> Puzzle:
    blank = blank_grid(options.size[0], options.size[1], additions_of(options))
    if not (source := options.draft or options.like):
        return blank
    puzzle = the_one(read_source(source, additions_of(options)), source, options.index)
    return puzzle if options.draft else replace(puzzle, info=blank.info)


def _different(session: Session, jobs: Iterator[Job]) -> Iterator[Outcome | Unreadable]:
    """In the order of the series, so that the number of workers changes nothing."""
    novelty, missing = Novelty(), session.options.count
    while missing and not session.was_interrupted:
        for outcome in session.run(islice(jobs, missing), session.options.count):
            assert isinstance(outcome, Outcome)
            outcome.put_back(lines := [line for batch in session.follow(outcome) for line in batch])
            if not lines or novelty.admits(outcome.puzzle):
                missing -= 1
                yield outcome
            elif novelty.complaint:
                session.say(f"note: {novelty.complaint}")
                session.fail(exit_codes.FAILED)
                return
