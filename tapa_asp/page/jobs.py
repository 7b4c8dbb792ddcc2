"""Runs the jobs of the page's requests on workers, and reports their progress."""

import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from time import monotonic

from ..model.errors import InputError, Stopped, TapaError
from ..model.events import GROUNDING, R
from ..model.messages import Remedy
from ..model.phrases import readable
from ..model.results import SomeResult
from ..running.job import ENDLESS_GROUNDING, Job
from ..running.outcome import Outcome
from ..running.pool import WorkerPool
from ..running.runner import Runner
from .message_texts import is_at_a_limit
from .replies import Progress, Reply

# The grid, the clues that fit and a picture may be at work at once, while another job is winding down.
_WORKERS_KEPT_READY = 4
# Further requests wait for their turn.
_MOST_JOBS_AT_ONCE = 8
# This is half of the usual limit, since several jobs run at once.
_MEMORY = 2**30
# A half-typed rule may ground for ever, so the page gives up after so many seconds.
_LONGEST_GROUNDING = 15
# So many seconds pass between reports of progress.
_PROGRESS_INTERVAL = 0.25
# A result that takes more seconds than this no longer seems to come at once.
_NOTICEABLE_WAIT = 0.08
# Two solutions are enough to show that a puzzle has several.
_SOLUTIONS_KEPT = 2


def error_of(outcome: Outcome[object]) -> TapaError:
    """Return the error of a failed job. A worker that dies while it grounds has run out of memory, and not crashed."""
    assert outcome.error
    if outcome.stage == GROUNDING and is_at_a_limit(outcome.error.message):
        reason = f"the rules could not be grounded within the page's memory limit. {ENDLESS_GROUNDING}"
        return InputError(reason, remedy=(Remedy.RAISE_MEMORY, ""))
    return outcome.error


class PageWorkers:
    """The page's workers. Some are always ready, and only so many jobs run at once."""

    def __init__(self) -> None:
        self._pool = WorkerPool()
        self._pool.grow_to(_WORKERS_KEPT_READY)
        self._turns = threading.Semaphore(_MOST_JOBS_AT_ONCE)
        self._is_closed = False

    @contextmanager
    def runner(self) -> Iterator[Runner]:
        """Wait for a turn, and give a runner for one job."""
        try:
            with self._turns, Runner(self._pool, memory=_MEMORY) as runner:
                yield runner
        finally:
            # A worker that had to be killed is replaced before the next request needs it.
            if not self._is_closed:
                self._pool.grow_to(_WORKERS_KEPT_READY)

    def close(self) -> None:
        self._is_closed = True
        self._pool.end_all()


class RequestJobs:
    """The jobs of one request. Once it is cancelled, each method that runs a job raises Stopped."""

    def __init__(self, workers: PageWorkers, send: Callable[[Reply], None]) -> None:
        self._workers = workers
        self._send = send
        self._started_at = monotonic()
        self._reported_at = self._started_at
        self._running: list[Outcome[object]] = []
        self._is_cancelled = False

    def cancel(self) -> None:
        """Stop the request's jobs. Any thread may call this."""
        self._is_cancelled = True
        for outcome in list(self._running):
            outcome.cancel()

    def result(self, job: Job[SomeResult], doing: str, if_slow: Callable[[], None] | None = None) -> SomeResult:
        """Run a job and return its result, with only the last solutions, or raise its error.

        Reports of progress begin with the words `doing`. Unless the result comes at once, `if_slow` is called once.
        """
        outcome, result = self._finished(job, doing, if_slow)
        if outcome.error:
            raise error_of(outcome)
        return result

    def result_or_failure(self, job: Job[SomeResult], doing: str) -> SomeResult:
        """Run a job and return its result. An error stays in the result, and is not raised."""
        _, result = self._finished(job, doing, if_slow=None)
        return result

    def _finished(
        self, job: Job[SomeResult], doing: str, if_slow: Callable[[], None] | None
    ) -> tuple[Outcome[SomeResult], SomeResult]:
        lines = deque[str](maxlen=_SOLUTIONS_KEPT)
        with self._started(job) as outcome:
            slow_at = monotonic() + _NOTICEABLE_WAIT
            for batch in self._follow(outcome, doing):
                lines.extend(batch)
                if if_slow and monotonic() > slow_at:
                    if_slow()
                    if_slow = None
        return outcome, outcome.result(lines)

    def outcome(self, job: Job[R], doing: str, on_news: Callable[[Outcome[R]], None] | None = None) -> Outcome[R]:
        """Run a job to its end, even if that is an error. The listener `on_news` sees the outcome as it grows."""
        with self._started(job) as outcome:
            for _ in self._follow(outcome, doing):
                if on_news:
                    on_news(outcome)
        return outcome

    @contextmanager
    def _started(self, job: Job[R]) -> Iterator[Outcome[R]]:
        with self._workers.runner() as runner:
            self._raise_if_cancelled()
            outcome = runner.run_one(job)
            self._running.append(outcome)
            try:
                yield outcome
            except BaseException:
                # A worker that is left to stop by itself can take another job.
                outcome.cancel()
                for _ in outcome.solution_batches():
                    pass
                raise
            finally:
                self._running.remove(outcome)

    def _follow(self, outcome: Outcome[object], doing: str) -> Iterator[Iterable[str]]:
        """Yield the outcome's batches of solutions, and meanwhile report progress and limit the grounding."""
        grounding_since = monotonic()
        for batch in outcome.solution_batches():
            self._raise_if_cancelled()
            if outcome.stage != GROUNDING:
                grounding_since = monotonic()
            elif monotonic() - grounding_since > _LONGEST_GROUNDING:
                reason = f"the rules were still being grounded after {_LONGEST_GROUNDING} s. {ENDLESS_GROUNDING}"
                raise InputError(reason, remedy=(Remedy.RAISE_MEMORY, ""))
            yield batch
            self._report_progress(outcome, doing)
        self._raise_if_cancelled()

    def _report_progress(self, outcome: Outcome[object], doing: str) -> None:
        now = monotonic()
        if now - self._reported_at <= _PROGRESS_INTERVAL:
            return
        self._reported_at = now
        parts = [doing, outcome.stage]
        if outcome.count > _SOLUTIONS_KEPT:
            parts.append(f"{readable(outcome.count)} so far")
        parts.append(f"{now - self._started_at:.0f} s")
        self._send(Progress(", ".join(part for part in parts if part)))

    def _raise_if_cancelled(self) -> None:
        if self._is_cancelled:
            raise Stopped
