"""Chooses the task for a question about all solutions, and refuses options that cannot go together."""

from ..model.errors import InputError
from ..model.marks import Signature
from ..model.results import Result, Scope
from .splitting import Splitter
from .tasks import Count, List, Sample, Solve, Task

# The draws of a sample are held in memory.
LARGEST_SAMPLE = 1_000_000
# Up to so many solutions, a search is quicker than setting up a sweep.
_FEW_SOLUTIONS = 1000


def count_task(
    limit: int | None,
    scope: Scope,
    by: Signature | None,
    *,
    shares: bool,
    shows_progress: bool = False,
    stats: bool = False,
    jobs: int = 1,
) -> Task[Result]:
    """Return the task that counts solutions, in up to `jobs` processes."""
    _check_scope(scope)
    if shares and scope.up_to_symmetry:
        raise InputError("--shares cannot go with --up-to-symmetry: a turned copy of a solution shades other cells.")
    return Count(
        limit, shares=shares, shows_progress=shows_progress, stats=stats, scope=scope, by=by, splitter=_splitter(jobs)
    )


def list_task(
    limit: int | None,
    scope: Scope,
    shown: tuple[Signature, ...] = (),
    *,
    stats: bool = False,
    in_bulk: bool = False,
    needs_layout: bool = False,
    jobs: int = 1,
) -> Task[Result]:
    """Return the task that lists solutions. A reader that makes arrays of them sets `needs_layout`."""
    _check_scope(scope)
    wants_few = limit is not None and limit <= _FEW_SOLUTIONS
    if scope == Scope() and not needs_layout and (shown or wants_few):
        return Solve(limit, shown, stats=stats)
    return List(limit, scope, shown, stats=stats, in_bulk=in_bulk, splitter=_splitter(jobs))


def sample_task(
    size: int, seed: int | None, scope: Scope, *, stats: bool = False, in_bulk: bool = False
) -> Task[Result]:
    """Return the task that draws `size` solutions."""
    _check_scope(scope)
    if not 1 <= size <= LARGEST_SAMPLE:
        raise InputError(f"the size of the sample is {size}. Expected 1 to {LARGEST_SAMPLE:,}.")
    return Sample(size, seed, stats=stats, scope=scope, in_bulk=in_bulk)


def _check_scope(scope: Scope) -> None:
    if scope.most and scope.fewest:
        raise InputError("--most and --fewest cannot go together: a result has one optimum.")


def _splitter(jobs: int) -> Splitter | None:
    return Splitter(jobs) if jobs > 1 else None
