"""`tapa generate` makes new puzzles with exactly one solution, or finishes a draft."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from ..model.puzzle import Puzzle
from ..model.results import DIFFICULTIES, SYMMETRIES, GeneratorOptions, Result
from ..present import PICTURE_FORMATS
from ..reading.read_back import refuse_lost_names
from ..reading.sources import Unreadable, read_source, the_one
from ..running.job import Job
from ..running.outcome import Outcome
from ..running.series import DEFAULT_TIMEOUT, Novelty, blank_grid, generation_jobs
from . import exit_codes
from .destination import announce_rule_file
from .launching import run_command
from .options import TEXT_FORMATS, Options, Parser, additions_of, cell, format_of, positive, size, typed
from .reporting import write_outcomes
from .session import Session
from .writers.writer import View

_whole_number = typed(r"[0-9]{1,9}", "a whole number", lambda match: int(match[0]))
_word_and_count = typed(
    r"(.+):([0-9]{1,9})", "a technique or a rule and a number, as in pool:3", lambda match: (match[1], int(match[2]))
)


def generate(parser: Parser) -> int:
    """Run the command, and return its exit code."""
    options = _read_options(parser)
    if options.design:
        announce_rule_file(options.design)
    start = _starting_puzzle(options)
    writes_tapa_file = options.output != "-" and format_of(options) == "text"
    refuse_lost_names(start, options.output if writes_tapa_file else None)
    wishes = GeneratorOptions(
        symmetry=options.symmetry,
        difficulty=options.difficulty,
        max_clues=options.max_clues,
        question_marks=options.question_marks,
        finishes=bool(options.draft),
        design=options.design,
        fewest_clues=options.fewest_clues,
        minimal=options.minimal,
        break_in=options.break_in,
        uses=dict(sorted(options.uses)),
    )
    series = generation_jobs(start, wishes, options.seed, options.timeout)
    jobs = (job._replace(strict=options.strict) for job in series)
    view = View("puzzle and solution" if options.with_solution else "puzzle")
    return run_command(options, lambda session: write_outcomes(session, _different_puzzles(session, jobs), view))


def _read_options(parser: Parser) -> Options:
    grid = parser.add_mutually_exclusive_group()
    grid.add_argument("--size", type=size, default=(10, 10), metavar="RxC", help="rows and columns (default 10x10)")
    grid.add_argument("--like", metavar="SOURCE", help="take the board, variants, parameters and layers of this puzzle")
    grid.add_argument("--from", dest="draft", metavar="DRAFT", help="keep all of this draft, and add clues")
    parser.add_argument("--index", type=positive, metavar="N", help="take the N-th puzzle of --like or --from")
    parser.add_argument("--seed", type=int, metavar="N", help="the same seed gives the same puzzles")
    parser.add_argument("--count", type=positive, default=1, metavar="N", help="make N different puzzles (default 1)")
    parser.add_argument("--symmetry", choices=SYMMETRIES, default="none", help="place the clues with this symmetry")
    parser.add_argument("--difficulty", choices=DIFFICULTIES, help="the grade that `tapa hint --all` must give")
    parser.add_argument(
        "--minimal", action="store_true", help="leave no spare clue, however hard that makes the puzzle"
    )
    parser.add_argument(
        "--break-in", type=cell, metavar="rRcC", help="make the clue in this cell the only place to start"
    )
    parser.add_argument(
        "--uses",
        type=_word_and_count,
        action="append",
        default=[],
        metavar="WORD:N",
        help="make at least N solving steps use this technique or rule, as in pool:3; repeatable",
    )
    parser.add_argument("--max-clues", type=_whole_number, metavar="N", help="use at most N clues")
    parser.add_argument(
        "--fewest-clues", action="store_true", help="use as few clues as possible, with a proof if time allows"
    )
    parser.add_argument("--question-marks", action="store_true", help="write ? for numbers that are not needed")
    parser.add_argument(
        "--design",
        metavar="FILE.lp",
        help="a rule file that only the generator obeys, such as one on where clues may go",
    )
    parser.add_argument("--with-solution", action="store_true", help="write the solution below each puzzle")
    parser.take_rules()
    parser.take_limits(DEFAULT_TIMEOUT)
    parser.take_output((*TEXT_FORMATS, *PICTURE_FORMATS))
    return parser.read()


def _starting_puzzle(options: Options) -> Puzzle:
    """Return the puzzle of `--from` or `--like`, or else an empty grid."""
    rows, cols = options.size
    blank = blank_grid(rows, cols, additions_of(options))
    source = options.draft or options.like
    if not source:
        return blank
    puzzle = the_one(read_source(source, additions_of(options)), source, options.index)
    if options.draft:
        return puzzle
    # A new puzzle does not take over the title and the author of its model.
    return replace(puzzle, info=blank.info)


def _different_puzzles(session: Session, jobs: Iterator[Job[Result]]) -> Iterator[Outcome[Result] | Unreadable]:
    """Yield as many outcomes as `--count` asks for, and pass over each that repeats an earlier puzzle.

    They come in the order of the jobs, so that the number of workers changes nothing.
    """
    novelty = Novelty()
    missing = session.options.count
    while missing and not session.was_interrupted:
        for outcome in session.run(islice(jobs, missing), session.options.count):
            assert isinstance(outcome, Outcome)
            # The puzzle is known only once its job has ended. Whoever prints it needs the solutions again.
            solutions = [solution for batch in session.follow(outcome) for solution in batch]
            outcome.put_back(solutions)
            has_failed = not solutions
            if has_failed or novelty.admits(outcome.puzzle):
                missing -= 1
                yield outcome
            elif novelty.complaint:
                session.say(f"note: {novelty.complaint}")
                session.fail(exit_codes.FAILED)
                return
