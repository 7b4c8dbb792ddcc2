"""Runs jobs on the workers of a pool, several at once, and gives their events back in bounded memory."""

from __future__ import annotations

import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from itertools import chain, islice
from typing import TYPE_CHECKING, Self

from ..model.events import DEFAULT_MEMORY, R, TaskEvent
from .job import Job
from .outcome import Outcome
from .pool import WorkerPool
from .running_job import POLL_SECONDS, RunningJob

if TYPE_CHECKING:
    from ..reading.sources import Unreadable

# While one slow job holds up the output, each worker goes on to at most so many later ones.
_JOBS_AHEAD_PER_WORKER = 64


class Runner:
    """Runs the jobs of one caller, at most `at_once` at a time. Closing it kills those that have not finished."""

    def __init__(self, pool: WorkerPool, at_once: int = 1, memory: int = DEFAULT_MEMORY) -> None:
        self._pool = pool
        self._at_once = at_once
        self._memory = memory
        self._news = threading.Condition()
        self._started: list[RunningJob[object]] = []
        """It holds every job that has not finished, and perhaps some that have."""
        self.is_interrupted = False
        """Setting this cancels all jobs, and lets no more start. A signal handler may do so."""

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        for running in self._started:
            running.abandon()

    def run_one(self, job: Job[R]) -> Outcome[R]:
        """Start one job, and return its outcome, which grows as it is read."""
        running = self._start(job)
        return Outcome(job, self._batches(running), running.cancel)

    def run_in_order(self, items: Iterable[Job[R] | Unreadable]) -> Iterator[Outcome[R] | Unreadable]:
        """Yield an outcome for each job, and anything unreadable as it is. Read each to its end before the next."""
        source = self._with_workers_started(iter(items))
        ahead: deque[RunningJob[R] | Unreadable] = deque()

        def start_more() -> None:
            while self._has_room() and len(ahead) < _JOBS_AHEAD_PER_WORKER * self._at_once:
                item = next(source, None)
                if item is None:
                    return
                ahead.append(self._start(item) if isinstance(item, Job) else item)

        start_more()
        while ahead:
            entry = ahead.popleft()
            if isinstance(entry, RunningJob):
                yield Outcome(entry.job, self._batches(entry, after_each=start_more), entry.cancel)
            else:
                yield entry
            start_more()

    def run_together(self, jobs: Iterable[Job[R]]) -> Iterator[tuple[int, list[TaskEvent[R]]]]:
        """Yield batches in whatever order they come, each with the number of its job, from 0.

        Whenever none comes for a while, an empty batch is yielded.
        """
        waiting = deque(enumerate(jobs))
        running: dict[int, RunningJob[R]] = {}
        batches: dict[int, Iterator[list[TaskEvent[R]]]] = {}
        while running or (waiting and not self.is_interrupted):
            while waiting and self._has_room():
                number, job = waiting.popleft()
                running[number] = self._start(job)
                batches[number] = self._batches(running[number])
            for number in self._numbers_to_read(running):
                batch = next(batches[number], None)
                if batch is None:
                    del running[number]
                    del batches[number]
                yield number, batch or []

    def _numbers_to_read(self, running: dict[int, RunningJob[R]]) -> list[int]:
        """Wait a while, and return the jobs that have news. If none has, return one, so that it can be stopped."""
        with self._news:
            self._news.wait_for(lambda: any(job.has_news for job in running.values()), POLL_SECONDS)
        with_news = [number for number, job in running.items() if job.has_news]
        return with_news or list(running)[:1]

    def _with_workers_started(self, items: Iterator[Job[R] | Unreadable]) -> Iterator[Job[R] | Unreadable]:
        """Start a worker for each of the first jobs, and return all the items.

        The first job starts a thread. After that, workers cannot be forked, and are slower to start.
        """
        first = list(islice(items, self._at_once))
        self._pool.grow_to(sum(isinstance(item, Job) for item in first))
        return chain(first, items)

    def _has_room(self) -> bool:
        """Return whether another job may start."""
        self._started = [running for running in self._started if not running.is_finished]
        return len(self._started) < self._at_once and not self.is_interrupted

    def _start(self, job: Job[R]) -> RunningJob[R]:
        running = RunningJob(job, self._pool, self._memory, self._news)
        # It is listed first, so that `close` finds it even if Ctrl-C comes while it starts.
        self._started.append(running)
        running.start()
        return running

    def _batches(
        self, running: RunningJob[R], after_each: Callable[[], None] | None = None
    ) -> Iterator[list[TaskEvent[R]]]:
        """Yield the batches of one job, and between them pass an interruption on to all jobs."""
        for batch in running.batches():
            if self.is_interrupted:
                for other in self._started:
                    other.cancel()
            yield batch
            if after_each:
                after_each()
