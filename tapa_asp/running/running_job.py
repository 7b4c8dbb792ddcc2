"""The parent's side of one job, from sending it to a worker until its last event."""

import os
import threading
from collections import deque
from collections.abc import Iterator
from time import monotonic

from ..model.events import CutShort, Event, Failed, Found
from .job import Job, out_of_memory
from .pool import WorkerPool
from .protocol import Cancel, Reply, Request

# A reader waits at most so many seconds for a batch, so that it can show progress and notice Ctrl-C.
POLL_SECONDS = 0.05
# A worker stops by itself. If it should have, and has been silent for so many seconds, it is killed.
_SILENCE_BEFORE_KILLING = 0.7
# So many batches may wait while the job is being read. Then the worker waits, so a slow reader slows the search.
_QUEUE_WHILE_READ = 4
# A job whose turn to be read has not come gets more room, so that it keeps working.
_QUEUE_BEFORE_READ = 512


class RunningJob:
    """A job on a worker. A thread of its own receives the worker's replies, and queues them for `batches`.

    The condition `news` guards all state that changes, and is notified of each change. Jobs share it if one reader
    waits for any of them.
    """

    def __init__(self, job: Job, pool: WorkerPool, memory: int, news: threading.Condition) -> None:
        self.job = job
        self._pool = pool
        self._news = news
        self._request = Request(job, _working_folder(), memory)
        self._queue: deque[list[Event]] = deque()
        self._queue_limit = _QUEUE_BEFORE_READ
        self._began_at: float | None = None
        """When the worker took the job up. The worker's own start is no part of the time limit."""
        self._last_heard_at = monotonic()
        self._cancelled_at: float | None = None
        self._is_abandoned = False
        self._worker_died = False
        self.is_finished = False
        """Whether the worker is done with the job. Batches may still be queued."""
        self._worker = pool.take()

    def start(self) -> None:
        """Send the job to the worker, and begin to receive its replies."""
        self._worker.send(self._request)
        threading.Thread(target=self._receive, daemon=True).start()

    def cancel(self) -> None:
        """Ask the worker to stop. What it has found still comes, and ends as interrupted."""
        with self._news:
            if not self.is_finished and self._cancelled_at is None:
                self._cancelled_at = monotonic()
                self._worker.send(Cancel())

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

    def batches(self) -> Iterator[list[Event]]:
        """Yield the job's events in batches, and an empty batch whenever none comes for a while."""
        self._queue_limit = _QUEUE_WHILE_READ
        was_cut_short = False
        while (batch := self._next_batch()) is not None:
            if CutShort in map(type, batch):
                was_cut_short = True
            yield batch
        if self._worker_died:
            yield [Found(seconds=self._seconds()), self._why_it_ended(was_cut_short)]
        elif was_cut_short:
            yield [self._why_it_ended(was_cut_short)]

    def _next_batch(self) -> list[Event] | None:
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

    # The methods below run in the job's own thread.

    def _receive(self) -> None:
        try:
            self._receive_from_the_worker()
            if self._send_to_a_new_worker():
                self._receive_from_the_worker()
        finally:
            if not self.is_finished:
                self._finish_without_the_worker()

    def _receive_from_the_worker(self) -> None:
        """Queue replies until the last one, or until the worker dies."""
        while not self.is_finished:
            reply = self._worker.receive()
            if reply is None:
                return
            self._enqueue(reply)

    def _enqueue(self, reply: Reply) -> None:
        with self._news:
            while len(self._queue) >= self._queue_limit and not self._is_abandoned:
                self._news.wait()
            self._last_heard_at = monotonic()
            if self._began_at is None:
                self._began_at = self._last_heard_at
            if reply.events:
                self._queue.append(reply.events)
            if reply.is_last:
                self.is_finished = True
                if not self._is_abandoned:
                    self._pool.give_back(self._worker)
            if self.has_news:
                self._news.notify_all()

    def _send_to_a_new_worker(self) -> bool:
        """Try once more if the worker died while it was idle, which is no fault of the job. Return whether it did."""
        with self._news:
            if self._began_at is not None or self._cancelled_at is not None or self._is_abandoned:
                return False
            self._pool.discard(self._worker)
            self._worker = self._pool.take_new()
            self._worker.send(self._request)
            return True

    def _finish_without_the_worker(self) -> None:
        self._pool.discard(self._worker)
        with self._news:
            self._last_heard_at = monotonic()
            self._worker_died = True
            self.is_finished = True
            self._news.notify_all()


def _working_folder() -> str | None:
    try:
        return os.getcwd()
    except OSError:
        return None
