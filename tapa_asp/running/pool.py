"""Keeps worker processes between jobs, since starting one costs more than most jobs do."""

import os
import threading

from ..model.errors import InputError
from .process import WorkerProcess

# Each worker takes two file descriptors and its own memory, so a slip in typing must not start thousands.
_MOST_PROCESSES = 128


class WorkerPool:
    """Lends out workers, each for one job at a time. Any thread may use it."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._all: set[WorkerProcess] = set()
        self._idle: list[WorkerProcess] = []
        """The last is lent first. It has worked most recently, so its caches are the most likely to fit."""

    def grow_to(self, size: int) -> None:
        """Start workers until there are so many, busy or idle. They load clingo while the caller goes on."""
        with self._lock:
            while len(self._all) < size:
                self._idle.insert(0, self._start())

    def take(self) -> WorkerProcess:
        """Lend an idle worker, or a new one if none is idle."""
        with self._lock:
            return self._idle.pop() if self._idle else self._start()

    def take_new(self) -> WorkerProcess:
        """Lend a worker that is started for the purpose."""
        with self._lock:
            return self._start()

    def give_back(self, worker: WorkerProcess) -> None:
        """Take back a worker that has finished its job."""
        with self._lock:
            if worker in self._all:
                self._idle.append(worker)

    def discard(self, worker: WorkerProcess) -> None:
        """End a worker that was lent, and forget it."""
        with self._lock:
            self._all.discard(worker)
        worker.end()

    def end_all(self) -> None:
        """End every worker, busy or idle. A later job gets a new one."""
        with self._lock:
            workers = list(self._all)
            self._all.clear()
            self._idle.clear()
        for worker in workers:
            worker.end()

    def _start(self) -> WorkerProcess:
        worker = WorkerProcess()
        self._all.add(worker)
        return worker


# A program may fork after it has used the API, and its copy must not talk to the same workers.
_pool_by_process_id: dict[int, WorkerPool] = {}


def shared_pool() -> WorkerPool:
    """Return the pool of this process, which the command line and the API use."""
    return _pool_by_process_id.setdefault(os.getpid(), WorkerPool())


def processes_for(jobs: int) -> int:
    """Return how many workers a value of `jobs` asks for. The value 0 stands for every core."""
    if jobs < 0:
        raise InputError(f"jobs is {jobs}. Expected 1 or more, or 0 for every core.")
    return min(jobs or _usable_cores(), _MOST_PROCESSES)


def _usable_cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1
