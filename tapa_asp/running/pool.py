"""Spreads jobs over worker processes and gives their events back in order, in bounded memory."""

from __future__ import annotations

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
from ..model.events import Event, Finding
from .job import DEFAULT_MEMORY, Job, Outcome
from .process import Process
from .worker import out_of_memory

T = TypeVar("T")

_POLL = 0.05
_LAST_RESORT = 0.7
_LOOK_AHEAD = 64
# Batches that may wait to be taken. A job whose turn has not come gets more room, so that it keeps working.
_ROOM_IN_TURN, _ROOM_AHEAD = 4, 512


class _Run:
    def __init__(self, job: Job, process: Process) -> None:
        self.job, self.process = job, process
        self.batches: deque[list[Event]] = deque()
        self.room = _ROOM_AHEAD
        self.started = self.last_heard = monotonic()
        self.finished = self.lost = False


class Pool:
    def __init__(self, size: int = 1, memory: int = DEFAULT_MEMORY) -> None:
        self._size, self._memory = size, memory
        self._news = threading.Condition()
        self._runs: dict[Process, _Run | None] = {}
        self._closed = False
        self.interrupted_at: float | None = None
        """Set this, from a signal handler if need be, to stop all jobs and start no more."""

    def close(self) -> None:
        with self._news:
            self._closed = True
            processes = list(self._runs)
            self._news.notify_all()
        for process in processes:
            process.dismiss()
            process.end()

    def run(self, items: Iterable[Job | T]) -> Iterator[Outcome | T]:
        """An outcome for each job; anything else passes through in its place. Use up each before the next."""
        source = iter(items)
        first = list(islice(source, self._size))
        # All forks come before the first thread.
        for process in [Process() for _ in range(sum(isinstance(item, Job) for item in first) - len(self._runs))]:
            self._adopt(process, None)
        source = chain(first, source)
        queue: deque[_Run | T] = deque()

        def top_up() -> None:
            while self.interrupted_at is None and len(queue) < _LOOK_AHEAD * self._size and self._has_room():
                if (item := next(source, None)) is None:
                    return
                queue.append(self._start(item) if isinstance(item, Job) else item)

        def batches(run: _Run) -> Iterator[list[Event]]:
            for batch in self._batches(run):
                yield batch
                top_up()

        top_up()
        while queue:
            entry = queue.popleft()
            yield Outcome(entry.job.puzzle, batches(entry)) if isinstance(entry, _Run) else entry
            top_up()

    def _has_room(self) -> bool:
        with self._news:
            return sum(run is not None for run in self._runs.values()) < self._size

    def _adopt(self, process: Process, run: _Run | None) -> None:
        with self._news:
            self._runs[process] = run
        threading.Thread(target=self._listen, args=(process,), daemon=True).start()

    def _start(self, job: Job) -> _Run:
        with self._news:
            if process := next((process for process, run in self._runs.items() if run is None), None):
                run = self._runs[process] = _Run(job, process)
        if process is None:
            process = Process()
            self._adopt(process, run := _Run(job, process))
        # If the worker has died, its listener reports that.
        with suppress(OSError, ValueError):
            process.to_worker.write(pickle.dumps((job, os.getcwd() if os.path.isdir(".") else "", self._memory)))
            process.to_worker.flush()
        return run

    def _listen(self, process: Process) -> None:
        with suppress(EOFError, OSError, pickle.UnpicklingError), process.from_worker:
            while True:
                batch, last = pickle.load(process.from_worker)
                with self._news:
                    run = self._runs[process]
                    assert run
                    while len(run.batches) >= run.room and not self._closed:
                        self._news.wait()
                    run.batches.append(batch)
                    run.last_heard, run.finished = monotonic(), last
                    self._runs[process] = None if last else run
                    self._news.notify_all()
        with self._news:
            if run := self._runs.pop(process):
                run.last_heard, run.finished, run.lost = monotonic(), True, True
            self._news.notify_all()
        process.dismiss()
        process.end()

    def _batches(self, run: _Run) -> Iterator[list[Event]]:
        run.room = _ROOM_IN_TURN
        timeout, finished, stopped = run.job.timeout, False, False
        while not finished:
            with self._news:
                if not run.batches and not run.finished:
                    self._news.wait(_POLL)
                batch = run.batches.popleft() if run.batches else []
                finished = run.finished and not run.batches
                self._news.notify_all()
                processes = list(self._runs)
            for process in processes if self.interrupted_at is not None else ():
                process.dismiss()
            ended = self.interrupted_at or (None if timeout is None else run.started + timeout)
            if ended and not batch and not finished and monotonic() > max(ended, run.last_heard) + _LAST_RESORT:
                run.process.end()
            stopped |= Finding("stopped", "timeout") in batch[-2:]
            yield batch
        if run.lost or stopped:
            yield self._epitaph(run)

    def _epitaph(self, run: _Run) -> list[Event]:
        """Why a job did not end by itself."""
        job, seconds = run.job, run.last_heard - run.started
        took: list[Event] = [Finding("seconds", seconds)] if run.lost else []
        if job.timeout is not None and seconds >= job.timeout:
            unstoppable = Finding(
                "notes", "time ran out before the search could stop, as when a rule grounds for ever."
            )
            return [*took, Finding("stopped", "timeout"), *([unstoppable] if run.lost else [])]
        if self.interrupted_at is not None:
            return [*took, Finding("stopped", "interrupted")]
        reason = f"the solver crashed (code {run.process.end()}); perhaps it {out_of_memory(job, self._memory).reason}"
        return [*took, Finding("error", InputError(reason, job.puzzle.origin.place()))]
