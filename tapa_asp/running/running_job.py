"""The parent's side of one job, from sending it to a worker until its last event."""

import os
import threading
from collections import deque
from collections.abc import Iterator
from contextlib import suppress
from time import monotonic
from typing import Generic, cast

from ..model.events import CutShort, Failed, R, TaskEvent, Timed
from .job import Job, out_of_memory
from .pool import WorkerPool
from .protocol import Reply, Request

# A reader waits at most so many seconds for a batch, so that it can show progress and notice Ctrl-C.
POLL_SECONDS = 0.05
# A worker stops by itself. If it should have, and has been silent for so many seconds, it is killed.
_SILENCE_BEFORE_KILLING = 0.7
# So many batches may wait while the job is being read. Then the worker waits, so a slow reader slows the search.
_QUEUE_WHILE_READ = 4
# A job whose turn to be read has not come gets more room, so that it keeps working.
_QUEUE_BEFORE_READ = 512


class RunningJob(Generic[R]):
    """A job on a worker. It queues the worker's replies, which come from another thread, for `batches`.

    The condition `news` guards all state that changes, and is notified of each change. Jobs share it if one reader
    waits for any of them.
    """

    def __init__(self, job: Job[R], pool: WorkerPool, memory: int, news: threading.Condition) -> None:
        self.job = job
        self._pool = pool
        self._news = news
        self._request = Request(job, _working_folder(), memory)
        self._queue: deque[list[TaskEvent[R]]] = deque()
        self._queue_limit = _QUEUE_BEFORE_READ
        self._began_at: float | None = None
        """When the worker took the job up. The worker's own start is no part of the time limit."""
        self._last_heard_at = monotonic()
        self._cancelled_at: float | None = None
        self._is_abandoned = False
        self._may_try_again = True
        self._worker_died = False
        self.is_finished = False
        """Whether the worker is done with the job. Batches may still be queued."""
        self._worker = pool.take()

    def start(self) -> None:
        """Send the job to the worker, and begin to receive its replies."""
        self._worker.begin(self._request, self._receive)

    def cancel(self) -> None:
        """Ask the worker to stop. What it has found still comes, and ends as interrupted."""
        with self._news:
            if not self.is_finished and self._cancelled_at is None:
                self._cancelled_at = monotonic()
                self._worker.cancel()

    def abandon(self) -> None:
        """Kill the worker if it is still at this job, because nobody will read the rest."""
        with self._news:
            if self.is_finished:
                return
            self._is_abandoned = True
            self._news.notify_all()
        self._pool.discard(self._worker)

    @property
    def has_news(self) -> bool:
        """Whether `batches` would go on without waiting."""
        return bool(self._queue) or self.is_finished

    def batches(self) -> Iterator[list[TaskEvent[R]]]:
        """Yield the job's events in batches, and an empty batch whenever none comes for a while."""
        self._queue_limit = _QUEUE_WHILE_READ
        was_cut_short = False
        while (batch := self._next_batch()) is not None:
            if CutShort in map(type, batch):
                was_cut_short = True
            yield batch
        if self._worker_died:
            yield [Timed(self._seconds()), self._why_it_ended(was_cut_short)]
        elif was_cut_short:
            yield [self._why_it_ended(was_cut_short)]

    def _next_batch(self) -> list[TaskEvent[R]] | None:
        """Return the next batch, an empty one if none comes soon, or None after the last."""
        with self._news:
            if not self.has_news:
                self._news.wait(POLL_SECONDS)
            if self._queue:
                self._news.notify_all()
                return self._queue.popleft()
            if self.is_finished:
                return None
            if self._is_overdue():
                self._pool.discard(self._worker)
            return []

    def _is_overdue(self) -> bool:
        """Return whether the worker should have stopped, and seems stuck."""
        if self._cancelled_at is not None:
            due_at = self._cancelled_at
        elif self._began_at is not None and self.job.timeout is not None:
            due_at = self._began_at + self.job.timeout
        else:
            return False
        return monotonic() > max(due_at, self._last_heard_at) + _SILENCE_BEFORE_KILLING

    def _seconds(self) -> float:
        """Return how long the worker was at the job."""
        if self._began_at is None:
            return 0.0
        return self._last_heard_at - self._began_at

    def _why_it_ended(self, was_cut_short: bool) -> CutShort | Failed:
        """Return the final event of a job that did not run to its end. A task itself calls every stop a timeout."""
        if self.job.timeout is not None and self._seconds() >= self.job.timeout:
            return CutShort("timeout")
        if self._cancelled_at is not None:
            return CutShort("interrupted")
        if was_cut_short:
            return CutShort("timeout")
        lead = f"the solver crashed (code {self._worker.exit_code}); perhaps it "
        return Failed(out_of_memory(self.job, self._request.memory, lead))

    def _receive(self, reply: Reply | None) -> None:
        """Take a reply from the worker, or with None, the news of its death."""
        with self._news:
            if self.is_finished:
                # The worker has died while idle, and the next job that gets it deals with that.
                return
            if reply is None:
                self._on_death()
            else:
                self._enqueue(reply)
            if self.has_news:
                self._news.notify_all()

    def _enqueue(self, reply: Reply) -> None:
        while len(self._queue) >= self._queue_limit and not self._is_abandoned:
            self._news.wait()
        self._last_heard_at = monotonic()
        if self._began_at is None:
            self._began_at = self._last_heard_at
        if reply.events:
            # A pipe carries no types, but these events come from this job's own task.
            self._queue.append(cast("list[TaskEvent[R]]", reply.events))
        if reply.is_last:
            self.is_finished = True
            if not self._is_abandoned:
                self._pool.give_back(self._worker)

    def _on_death(self) -> None:
        """End the job, or try once more if the worker died before it began, which is no fault of the job."""
        self._pool.discard(self._worker)
        is_wanted = self._cancelled_at is None and not self._is_abandoned
        if self._began_at is None and is_wanted and self._may_try_again:
            self._may_try_again = False
            # If no process or thread can be started, the job ends below.
            with suppress(OSError, RuntimeError):
                self._worker = self._pool.take_new()
                self.start()
                return
        self._last_heard_at = monotonic()
        self._worker_died = True
        self.is_finished = True


def _working_folder() -> str | None:
    try:
        return os.getcwd()
    except OSError:
        return None
