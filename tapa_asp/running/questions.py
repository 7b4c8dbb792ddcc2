"""The tasks for questions about all solutions, with what no front may ask of them."""

from ..model.errors import InputError
from ..model.marks import Signature
from ..model.results import Scope
from .splitting import Splitter
from .tasks import LARGEST_SAMPLE, Count, List, Sample, Solve, Task

# So few are listed before a sweep could help.
_FEW = 1000


def _check_scope(scope: Scope) -> None:
    if scope.most and scope.fewest:
        raise InputError("--most and --fewest cannot go together: a result has one optimum.")


def count_task(
    limit: int | None,
    scope: Scope,
    by: Signature | None,
    shares: bool,
    running: bool = False,
    stats: bool = False,
    jobs: int = 1,
) -> Task:
    _check_scope(scope)
    if shares and scope.up_to_symmetry:
        raise InputError("--shares cannot go with --up-to-symmetry: it would hang on which of a class is taken.")
    return Count(limit, shares, running, stats, scope, by, Splitter(jobs) if jobs > 1 else None)


def list_task(
    limit: int | None,
    scope: Scope,
    shown: tuple[Signature, ...] = (),
    stats: bool = False,
    in_bulk: bool = False,
    needs_columns: bool = False,
    jobs: int = 1,
) -> Task:
    _check_scope(scope)
    if scope == Scope() and not needs_columns and (shown or (limit and limit <= _FEW)):
        return Solve(limit, shown, stats)
    return List(limit, scope, shown, stats, in_bulk, Splitter(jobs) if jobs > 1 else None)


def sample_task(size: int, seed: int | None, scope: Scope, stats: bool = False, in_bulk: bool = False) -> Task:
    _check_scope(scope)
    if not 1 <= size <= LARGEST_SAMPLE:
        raise InputError(f"the size of the sample is {size}. Expected 1 to {LARGEST_SAMPLE:,}.")
    return Sample(size, seed, stats, scope, in_bulk)
