"""Spreads jobs over worker processes and gives their events back in order, in bounded memory."""

import os
import pickle
import threading
from collections import deque
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import chain, islice
from time import monotonic
from typing import TypeVar

from ..model.errors import InputError
from ..model.events import CutShort, Event, Failed, Found
from .job import DEFAULT_MEMORY, Job, out_of_memory
from .outcome import Outcome
from .process import Process, started_early

T = TypeVar("T")

_POLL = 0.05
# A worker that is to stop and has been silent for so long is killed.
_LAST_RESORT = 0.7
_LOOK_AHEAD, _MOST_PROCESSES = 64, 128
# Batches that may wait to be taken. A job whose turn has not come gets more room, so that it keeps working.
_ROOM_IN_TURN, _ROOM_AHEAD = 4, 512


def processes_for(jobs: int) -> int:
    """0 stands for every core."""
    if jobs < 0:
        raise InputError(f"jobs is {jobs}. Expected 1 or more, or 0 for every core.")
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return min(jobs or cores, _MOST_PROCESSES)


def _tell(process: Process, message: object) -> None:
    # If the worker has died, its listener reports that.
    with suppress(OSError, ValueError):
        process.to_worker.write(pickle.dumps(message))
        process.to_worker.flush()


class _Run:
    process: Process

    def __init__(self, job: Job) -> None:
        self.job, self.may_retry = job, True
        self.batches: deque[list[Event]] = deque()
        self.room = _ROOM_AHEAD
        self.last_heard = monotonic()
        self.started: float | None = None
        """When the worker took it up. A worker's own start is no part of the time limit."""
        self.cancelled_at: float | None = None
        self.finished = self.lost = False

    @property
    def seconds(self) -> float:
        return self.last_heard - (self.started or self.last_heard)

    @property
    def is_overdue(self) -> bool:
        deadline = self.started and self.job.timeout is not None and self.started + self.job.timeout
        ended = self.cancelled_at or deadline
        return bool(ended) and monotonic() > max(ended or 0, self.last_heard) + _LAST_RESORT


class Pool:
    def __init__(self, size: int = 1, memory: int = DEFAULT_MEMORY) -> None:
        self._size, self._memory = size, memory
        self._news = threading.Condition()
        self._runs: dict[Process, _Run | None] = {}
        self._unused = [started_early.pop()] if started_early else []
        self._closed = False
        self.interrupted = False
        """Set this, from a signal handler if need be, to stop all jobs and start no more."""

    def warm_up(self) -> bool:
        """Have a worker ready for the next job. Returns whether one had to be started."""
        with self._news:
            is_needed = not (self._runs or self._unused or self._closed)
            self._unused += [Process()] if is_needed else []
            return is_needed

    def close(self) -> None:
        with self._news:
            self._closed = True
            processes = [*self._runs, *self._unused]
            self._news.notify_all()
        for process in processes:
            process.dismiss()
            process.end()

    def run(self, items: Iterable[Job | T]) -> Iterator[Outcome | T]:
        """An outcome for each job; anything else passes through in its place. Use up each before the next."""
        source = iter(items)
        first = list(islice(source, self._size))
        # All forks come before the first thread.
        missing = sum(isinstance(item, Job) for item in first) - len(self._runs) - len(self._unused)
        self._unused += [Process() for _ in range(missing)]
        source = chain(first, source)
        queue: deque[_Run | T] = deque()

        def top_up() -> None:
            while not self.interrupted and len(queue) < _LOOK_AHEAD * self._size and self._has_room():
                if (item := next(source, None)) is None:
                    return
                queue.append(self._start(_Run(item)) if isinstance(item, Job) else item)

        def outcome(run: _Run) -> Outcome:
            def batches() -> Iterator[list[Event]]:
                for batch in self._batches(run):
                    yield batch
                    top_up()

            return Outcome(run.job.puzzle, batches(), lambda: self._cancel(run))

        top_up()
        while queue:
            entry = queue.popleft()
            yield outcome(entry) if isinstance(entry, _Run) else entry
            top_up()

    def run_together(self, jobs: Iterable[Job]) -> Iterator[tuple[int, list[Event]]]:
        """Batches in whatever order they come, each with the number of its job. If none comes soon, an empty one."""
        waiting, running = deque(enumerate(jobs)), dict[int, tuple[_Run, Iterator[list[Event]]]]()
        while running or (waiting and not self.interrupted):
            while waiting and not self.interrupted and self._has_room():
                number, job = waiting.popleft()
                running[number] = (run := self._start(_Run(job))), self._batches(run)
            with self._news:
                self._news.wait_for(lambda: any(run.batches or run.finished for run, _ in running.values()), _POLL)
            ready = [number for number, (run, _) in running.items() if run.batches or run.finished]
            for number in ready or list(running)[:1]:
                if (batch := next(running[number][1], None)) is None:
                    del running[number]
                yield number, batch or []

    def _has_room(self) -> bool:
        with self._news:
            return sum(run is not None for run in self._runs.values()) < self._size

    def _start(self, run: _Run, is_retry: bool = False) -> _Run:
        with self._news:
            idle = None if is_retry else next((process for process, other in self._runs.items() if not other), None)
            process = idle or (self._unused.pop(0) if self._unused and not is_retry else Process())
            run.process, run.may_retry, self._runs[process] = process, not is_retry, run
        if not idle:
            threading.Thread(target=self._listen, args=(process,), daemon=True).start()
        _tell(process, (run.job, os.getcwd() if os.path.isdir(".") else "", self._memory))
        return run

    def _cancel(self, run: _Run) -> None:
        with self._news:
            if not (run.finished or run.cancelled_at):
                run.cancelled_at = monotonic()
                _tell(run.process, None)

    def _listen(self, process: Process) -> None:
        with suppress(EOFError, OSError, pickle.UnpicklingError), process.from_worker:
            while True:
                self._take(process, *pickle.load(process.from_worker))
        with self._news:
            run = self._runs.pop(process)
            # A worker that was killed while it waited is no fault of the job.
            if run and run.may_retry and not (run.started or run.cancelled_at or self._closed):
                self._start(run, is_retry=True)
            elif run:
                run.last_heard, run.lost, run.finished = monotonic(), not run.finished, True
            self._news.notify_all()
        process.dismiss()
        process.end()

    def _take(self, process: Process, batch: list[Event], last: bool) -> None:
        with self._news:
            run = self._runs[process]
            assert run
            while len(run.batches) >= run.room and not self._closed:
                self._news.wait()
            run.batches.append(batch)
            run.last_heard, run.finished = monotonic(), last
            run.started = run.started or run.last_heard
            self._news.notify_all()
            if last:
                self._runs[process] = None

    def _batches(self, run: _Run) -> Iterator[list[Event]]:
        run.room = _ROOM_IN_TURN
        finished = stopped = False
        while not finished:
            batch, finished = self._next_batch(run)
            if not batch and not finished and run.is_overdue:
                run.process.end()
            stopped |= any(isinstance(event, CutShort) for event in batch[-3:])
            yield batch
        if run.lost or stopped:
            yield self._epitaph(run, stopped)

    def _next_batch(self, run: _Run) -> tuple[list[Event], bool]:
        """An empty one if none comes soon; and whether it is the last."""
        with self._news:
            if not run.batches and not run.finished:
                self._news.wait(_POLL)
            for other in filter(None, self._runs.values()) if self.interrupted else ():
                self._cancel(other)
            batch = run.batches.popleft() if run.batches else []
            self._news.notify_all()
            return batch, run.finished and not run.batches

    def _epitaph(self, run: _Run, stopped: bool) -> list[Event]:
        """Why a job did not end by itself."""
        job = run.job
        took: list[Event] = [Found(seconds=run.seconds)] if run.lost else []
        if job.timeout is not None and run.seconds >= job.timeout:
            return [*took, CutShort("timeout")]
        if run.cancelled_at or stopped:
            return [*took, CutShort("interrupted" if run.cancelled_at else "timeout")]
        lead = f"the solver crashed (code {run.process.end()}); perhaps it "
        return [*took, Failed(out_of_memory(job, self._memory, lead))]
