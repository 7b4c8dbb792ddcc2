"""The Python API. docs/api.md describes it; `tapa_asp` exports it."""

import os
import warnings
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from typing import TYPE_CHECKING, Any, Literal, TypedDict, TypeVar, Unpack

from .model.blocks import Block
from .model.board import Cell
from .model.errors import InputError, OutOfTime
from .model.findings import Comparison, Coverage, Profile
from .model.marks import Signature
from .model.messages import Message
from .model.notebook import Pictured
from .model.puzzle import Puzzle, Solution
from .model.reports import ClueOptions, Hints, Illustrated, Report
from .model.results import Difficulty, Result, Scope, Wishes
from .present import PICTURE_FORMATS
from .reading import formats
from .reading.binding import Additions
from .reading.read_back import refuse_lost_names
from .reading.sources import Entry, Unreadable, read_puzzles, read_source, the_one
from .rules.files.rule_file import ASP_FOLDER
from .running import comparisons, examples, tasks
from .running.exporting import exported
from .running.illustrations import Illustrations, may_be_illustrated
from .running.job import Job
from .running.outcome import F, Outcome
from .running.pool import Pool, processes_for
from .running.questions import count_task, list_task, sample_task
from .running.series import DEFAULT_TIMEOUT, Novelty, blank_grid, check_symmetry, generation_jobs
from .solver.engine import OverBudget

if TYPE_CHECKING:
    from numpy.typing import NDArray

R = TypeVar("R", bound=Result)
Path = str | os.PathLike[str]
Symmetry = Literal["none", "rotate", "mirror"]
Names = str | Iterable[str]
Paths = Path | Iterable[Path]
Params = Mapping[str, str | float] | None

# The built-in rules always ground quickly, and on a grid this small a search this short keeps Ctrl-C waiting
# for well under a second. So most published puzzles need no worker.
_IN_PROCESS_BUDGET, _IN_PROCESS_CELLS = 2000, 36 * 36
_idle_pools: dict[int, list[Pool]] = {}


class Which(TypedDict, total=False):
    """The keywords that narrow a question to some of the solutions."""

    where: Names
    most: str | None
    fewest: str | None
    up_to_symmetry: bool


def load_all(source: Path, *, variants: Names = (), rules: Paths = (), params: Params = None) -> list[Puzzle]:
    """Every puzzle of a file, a folder or a link. The options add to what each puzzle names."""
    return list(map(_anchored, read_source(os.fspath(source), _additions(variants, rules, params))))


def load(
    source: Path, *, index: int | None = None, variants: Names = (), rules: Paths = (), params: Params = None
) -> Puzzle:
    """The puzzle of a file or a link. If there are several, `index` picks one, counting from 1."""
    name = os.fspath(source)
    return _anchored(the_one(read_source(name, _additions(variants, rules, params)), name, index))


def parse(
    text: str, *, index: int | None = None, variants: Names = (), rules: Paths = (), params: Params = None
) -> Puzzle:
    """Like `load`, from the text itself."""
    return _anchored(the_one(read_puzzles(text, "<text>", _additions(variants, rules, params)), "<text>", index))


def empty(rows: int, cols: int, *, variants: Names = (), rules: Paths = (), params: Params = None) -> Puzzle:
    """A grid without clues."""
    return _anchored(blank_grid(rows, cols, _additions(variants, rules, params), f"{rows}x{cols}"))


def solve(
    puzzle: Puzzle, *, limit: int | None = 2, timeout: float | None = None, plain: bool = False, **which: Unpack[Which]
) -> Result:
    """Up to `limit` solutions. Two are enough to tell whether there is only one."""
    _check_limit(limit)
    is_built_in = all(path.startswith(ASP_FOLDER + os.sep) for path in puzzle.rule_files)
    is_quick = is_built_in and puzzle.rows * puzzle.cols <= _IN_PROCESS_CELLS
    if is_quick and timeout is None and not (plain or which) and limit and limit <= 2:
        with suppress(OverBudget):
            job = Job(tasks.Solve(limit, budget=_IN_PROCESS_BUDGET), puzzle)
            return _result(Outcome(puzzle, [list(job.events())]), Result)
    return _run(Job(list_task(limit, _scope(**which)), puzzle, timeout, plain=plain), Result)


def solutions(
    puzzle: Puzzle,
    *,
    limit: int | None = None,
    jobs: int = 1,
    timeout: float | None = None,
    plain: bool = False,
    **which: Unpack[Which],
) -> Iterator[Solution]:
    """Solutions as they are found. Raises OutOfTime after the last of them if the time limit ended the search."""
    _check_limit(limit)
    task = list_task(limit, _scope(**which), jobs=processes_for(jobs))
    for _, batch in _batches(Job(task, puzzle, timeout, plain=plain)):
        yield from (Solution.from_line(puzzle, line) for line in batch)


def batches(
    puzzle: Puzzle,
    *,
    limit: int | None = None,
    sample: int | None = None,
    seed: int | None = None,
    jobs: int = 1,
    timeout: float | None = None,
    plain: bool = False,
    **which: Unpack[Which],
) -> "Iterator[NDArray[Any]]":
    """Like `solutions`, as NumPy arrays of many at once; or else a fair `sample` of that size."""
    _check_limit(limit)
    if (limit if sample is not None else seed) is not None:
        raise InputError("a sample takes no limit, and a seed needs a sample.")
    if sample is None:
        task = list_task(limit, _scope(**which), in_bulk=True, needs_columns=True, jobs=processes_for(jobs))
    else:
        task = sample_task(sample, seed, _scope(**which), in_bulk=True)
    return (outcome.as_block(batch).array() for outcome, batch in _batches(Job(task, puzzle, timeout, plain=plain)))


def count(
    puzzle: Puzzle,
    *,
    limit: int | None = None,
    shares: bool = False,
    by: str | None = None,
    jobs: int = 1,
    timeout: float | None = None,
    plain: bool = False,
    **which: Unpack[Which],
) -> Result:
    """The number of solutions is the result's `count`; `complete` says whether that is all."""
    _check_limit(limit)
    task = count_task(limit, _scope(**which), None if by is None else _signature(by), shares, jobs=processes_for(jobs))
    return _run(Job(task, puzzle, timeout, plain=plain), Result)


def sample(
    puzzle: Puzzle,
    size: int,
    *,
    seed: int | None = None,
    timeout: float | None = None,
    plain: bool = False,
    **which: Unpack[Which],
) -> Result:
    """So many solutions, each drawn independently, with all solutions equally likely."""
    return _run(Job(sample_task(size, seed, _scope(**which)), puzzle, timeout, plain=plain), Result)


def check(
    puzzle: Puzzle, *, key_rows: Sequence[int] = (), show: Names = (), timeout: float | None = None, plain: bool = False
) -> Report:
    """The setter's report. Predicates to `show`, such as `fork/2`, come as its `drawings`."""
    shown = list(map(_signature, [show] if isinstance(show, str) else show))
    return _run(Job(tasks.Check(key_rows, shown), puzzle, timeout, plain=plain), Report)


def compare(
    first: Paths,
    second: Paths,
    *,
    size: tuple[int, int] | None = None,
    like: Puzzle | None = None,
    params: Params = None,
    timeout: float | None = comparisons.DEFAULT_TIMEOUT,
) -> Comparison:
    """Whether two sets of variants or rule files accept the same, on one size or board, or on each size up to 5x5."""
    settings = _additions((), (), params).params
    sides = (
        os.fspath(x) if isinstance(x, str | os.PathLike) else [os.fspath(name) for name in x] for x in (first, second)
    )
    one, other = (comparisons.rules_called(names, settings) for names in sides)
    return _find(comparisons.comparison_job(one, other, size, like, timeout), Comparison)


def profile(puzzle: Puzzle, *, timeout: float | None = 20, plain: bool = False) -> Profile:
    """The ground rules and the time of each statement. At the memory limit it has an `error`, too."""
    with _started(Job(tasks.MakeProfile(), puzzle, timeout, plain=plain)) as outcome:
        found = outcome.finding(Profile)
    if outcome.error and not (found.under_way and outcome.error.message.remedy):
        raise outcome.error
    return found


def coverage(rules: Path, *, timeout: float | None = 60) -> Coverage:
    """The rules of a file that its examples do not need. Raises InputError if an example fails."""
    from .present.examples import judged

    for example, job in examples.example_jobs(os.fspath(rules), timeout):
        if not (judgement := judged(example, _run(job, Report))).holds:
            raise InputError(f"this example fails: {judgement.text}.", example.place)
    return _find(examples.coverage_job(os.fspath(rules), timeout), Coverage)


def options(
    puzzle: Puzzle, cell: Cell, *, symmetry: Symmetry = "none", timeout: float | None = None, plain: bool = False
) -> ClueOptions:
    """The clues that leave a solution in this cell, in place of what stands there."""
    check_symmetry(symmetry)
    row, col = cell
    return _run(Job(tasks.FindOptions((row, col), symmetry), puzzle, timeout, plain=plain), ClueOptions)


def hint(puzzle: Puzzle, *, whole_path: bool = False, timeout: float | None = None, plain: bool = False) -> Hints:
    """The next deduction from the puzzle's `answer`, or all of them."""
    return _run(Job(tasks.Hint(whole_path), puzzle, timeout, plain=plain), Hints)


def generate(
    rows: int,
    cols: int,
    *,
    seed: int | None = None,
    symmetry: Symmetry = "none",
    difficulty: Difficulty | None = None,
    max_clues: int | None = None,
    fewest_clues: bool = False,
    question_marks: bool = False,
    unlike: Iterable[Puzzle] = (),
    design: Path | None = None,
    variants: Names = (),
    rules: Paths = (),
    params: Params = None,
    timeout: float | None = DEFAULT_TIMEOUT,
) -> Result:
    """A new puzzle, as the result's `puzzle`. The status is `unique`, or else `none` or `timeout`."""
    blank = blank_grid(rows, cols, _additions(variants, rules, params))
    wishes = Wishes(symmetry, difficulty, max_clues, question_marks, False, _absolute(design), fewest_clues)
    return _first_new(generation_jobs(blank, wishes, seed, timeout), unlike)


def finish(
    draft: Puzzle,
    *,
    seed: int | None = None,
    symmetry: Symmetry = "none",
    difficulty: Difficulty | None = None,
    max_clues: int | None = None,
    fewest_clues: bool = False,
    question_marks: bool = False,
    unlike: Iterable[Puzzle] = (),
    design: Path | None = None,
    timeout: float | None = DEFAULT_TIMEOUT,
) -> Result:
    """Like `generate`, by adding clues to a draft. If that cannot be done, the result's notes say why."""
    wishes = Wishes(symmetry, difficulty, max_clues, question_marks, True, _absolute(design), fewest_clues)
    return _first_new(generation_jobs(draft, wishes, seed, timeout), unlike)


def _absolute(path: Path | None) -> str | None:
    return os.path.abspath(path) if path else None


def _first_new(jobs: Iterator[Job], known: Iterable[Puzzle]) -> Result:
    novelty = Novelty(known)
    while (result := _run(job := next(jobs), Result)).solutions and not novelty.admits(result.puzzle):
        if novelty.complaint:
            return Result(job.puzzle, "none", notes=(Message(novelty.complaint),))
    return result


def book(
    puzzles: Iterable[Puzzle],
    to: str = "pdf",
    *,
    title: str = "Tapa",
    paper: str = "a4",
    per_page: int | None = None,
    solutions: Literal["back", "none", "only"] = "back",
    template: Path | None = None,
    timeout: float | None = None,
) -> bytes:
    """A booklet as `pdf` or `html`. Raises InputError, which names them, if any puzzles are not sound."""
    from .booklet import assembly, entries, layout, printing

    def run(jobs: Iterable[Job]) -> Iterator[Report]:
        for job in jobs:
            with _started(job) as outcome:
                report = outcome.result(Report)
            yield report

    style, path = layout.Style(title, paper.lower(), per_page), os.fspath(template) if template else None
    style.check()
    if solutions not in ("back", "none", "only"):
        raise InputError(f"solutions is {solutions!r}. Expected one of: back, none, only.")
    printing.template_text(to, path)
    reports = list(run(entries.vetting_jobs(list(puzzles), timeout)))
    if refusals := "\n".join(filter(None, map(entries.objection, reports))):
        raise InputError(refusals)
    content, remarks = assembly.Booklet(reports, run, style, solutions != "only").printed(solutions, to, path)
    for remark in remarks:
        warnings.warn(remark, stacklevel=2)
    return content


def convert(puzzle: Puzzle, to: str, *, solution: Solution | None = None) -> str:
    """The puzzle as `tapa`, `puzzlink`, `pzprv3` or `penpa`. What is left out is named in a UserWarning."""
    if to not in formats.WRITERS:
        raise InputError(f"unknown format {to!r}. Expected one of: {', '.join(formats.WRITERS)}.")
    if to == "tapa":
        refuse_lost_names(puzzle)
    written = exported(
        puzzle.with_answer(solution) if solution else puzzle,
        to,
        lambda blank, known, is_whole: _run(Job(tasks.Illustrate(known, is_whole), blank), Illustrated).illustration,
    )
    for warning in written.warnings:
        warnings.warn(str(warning), stacklevel=2)
    return written.text


def draw(subject: Puzzle | Solution | Result, to: str = "svg") -> bytes:
    """A picture of a puzzle, a solution or any result, as `svg`, `png` or `html`."""
    from .present.panels import panels_of
    from .present.pictures import render

    if to not in PICTURE_FORMATS:
        raise InputError(f"unknown picture format {to!r}. Expected one of: {', '.join(PICTURE_FORMATS)}.")
    if isinstance(subject, Puzzle) and subject.rule_files and may_be_illustrated(subject):
        _run(Job(tasks.Validate(for_picture=True), subject), Result)
    return render([panels_of(subject).illustrated(Illustrations(subject if isinstance(subject, Result) else None))], to)


Pictured.svg_of = lambda subject: draw(subject).decode()


def _additions(variants: Names, rules: Paths, params: Params) -> Additions:
    return Additions(
        [variants] if isinstance(variants, str) else list(variants),
        [os.path.abspath(path) for path in ([rules] if isinstance(rules, str | os.PathLike) else rules)],
        {key: str(value) for key, value in (params or {}).items()},
    )


def _signature(text: str) -> Signature:
    name, _, arity = text.strip().partition("/")
    if not (name and arity.isdecimal()):
        raise InputError(f"found {text!r}. Expected a predicate and its arity, as in black/2.")
    return name, int(arity)


def _scope(
    where: Names = (), most: str | None = None, fewest: str | None = None, up_to_symmetry: bool = False
) -> Scope:
    ends = (None if text is None else _signature(text) for text in (most, fewest))
    return Scope((where,) if isinstance(where, str) else tuple(where), next(ends), next(ends), up_to_symmetry)


def _anchored(entry: Entry) -> Puzzle:
    """The caller may change its working folder before it solves."""
    if isinstance(entry, Unreadable):
        raise entry.error
    return replace(entry, rule_files=tuple(map(os.path.abspath, entry.rule_files)))


def _check_limit(limit: int | None) -> None:
    if limit is not None and not 0 < limit < 2**62:
        raise InputError(f"the limit is {limit}. Expected 1 or more, or None.")


@contextmanager
def _started(job: Job) -> Iterator[Outcome]:
    """Workers are kept between calls, since a new one costs more than most jobs."""
    idle = _idle_pools.setdefault(os.getpid(), [])
    try:
        pool = idle.pop()
    except IndexError:
        pool = Pool()
    try:
        outcomes: Iterator[Outcome] = pool.run([job])
        yield next(outcomes)
    except BaseException:
        pool.close()
        raise
    idle.append(pool)


def _batches(job: Job) -> Iterator[tuple[Outcome, list[str] | Block]]:
    with _started(job) as outcome:
        listed = 0
        for batch in filter(None, outcome.solution_batches()):
            listed += len(batch)
            yield outcome, batch
        result = _result(outcome, Result)
    if result.cut_short:
        raise OutOfTime(f"time ran out after {listed} solutions")


def _run(job: Job, kind: type[R]) -> R:
    with _started(job) as outcome:
        return _result(outcome, kind)


def _find(job: Job, kind: type[F]) -> F:
    with _started(job) as outcome:
        found = outcome.finding(kind)
    if outcome.error:
        raise outcome.error
    return found


def _result(outcome: Outcome, kind: type[R]) -> R:
    result = outcome.result(kind)
    if outcome.error:
        raise outcome.error
    return result
