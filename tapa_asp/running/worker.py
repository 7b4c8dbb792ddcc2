"""The life of a worker process: it takes a job, sends its events, and stops in time."""

import gc
import os
import signal
import sys
import threading
import time
from contextlib import suppress
from queue import SimpleQueue
from typing import IO, NoReturn

from ..model.clues import Alphabet
from ..model.errors import InternalError
from ..model.events import GROUNDING, Busy, Counted, CutShort, Failed, TaskEvent, note, progress
from ..model.messages import Remedy
from ..model.packed_solutions import PackedSolutions
from ..model.puzzle import Puzzle
from ..solver import stopping
from ..solver.problem import Problem
from . import protocol
from .job import Job, out_of_memory
from .protocol import Reply, Request

_STOPPED_EXIT_CODE = 3
_STDERR = 2
# So many seconds pass between looks at the clock. Events wait no longer than this to be sent.
_TICK = 0.05
# A task has so many seconds to notice that it was stopped. Grounding never does.
_GRACE = 0.3
# A batch of solutions is about as large as the buffer of a pipe.
_BATCH_CHARACTERS = 2**16
# This is about what a solution takes in a batch besides its cells.
_CHARACTERS_PER_EVENT = 50
# Ground programs are many small objects and no garbage, so collecting often would only cost time.
_OBJECTS_PER_COLLECTION = 50_000
# Stacks count towards the memory limit, and the helper threads need little.
_STACK_BYTES = 2**19
_STILL_GROUNDING = "time ran out while the rules were being grounded. Perhaps a rule derives atoms without end."


class _Assignment:
    """A request that the worker has received, and how far it has come with it."""

    def __init__(self, request: Request) -> None:
        self.request = request
        self.unsent: list[TaskEvent[object]] = []
        self.stage_sent = ""
        self.deadline: float | None = None
        self.is_cancelled = False
        self.seconds_overdue = 0.0

    @property
    def should_stop(self) -> bool:
        return self.is_cancelled or (self.deadline is not None and time.monotonic() >= self.deadline)


class Worker:
    """Runs jobs in its main thread. A second thread receives messages, and a third watches the clock."""

    def __init__(self, requests: IO[bytes], replies: IO[bytes]) -> None:
        self._requests = requests
        self._replies = replies
        self._received: SimpleQueue[_Assignment] = SimpleQueue()
        self._lock = threading.Lock()
        """It guards `_current` and the pipe for replies."""
        self._current: _Assignment | None = None

    def serve(self) -> NoReturn:
        """Run one job after another, until the parent ends this process or dies."""
        # Ctrl-C may reach the whole process group, and the parent decides what becomes of it.
        signal.signal(signal.SIGINT, signal.SIG_IGN)
        # A dying clingo writes to standard error, but it is for the parent to say what happened.
        os.dup2(os.open(os.devnull, os.O_WRONLY), _STDERR)
        _warm_up()
        gc.freeze()
        gc.set_threshold(_OBJECTS_PER_COLLECTION)
        threading.stack_size(_STACK_BYTES)
        threading.Thread(target=self._receive, daemon=True).start()
        threading.Thread(target=self._watch, daemon=True).start()

        assignment = self._received.get()
        progress.memory_limit = _limit_memory(assignment.request.memory)
        while True:
            self._run(assignment)
            assignment = self._received.get()

    def _run(self, assignment: _Assignment) -> None:
        job = assignment.request.job
        self._begin(assignment)
        try:
            if assignment.request.folder:
                with suppress(OSError):
                    os.chdir(assignment.request.folder)
            self._collect_events(job, assignment.unsent)
        except MemoryError:
            assignment.unsent.append(Failed(out_of_memory(job, progress.memory_limit)))
        except InternalError as error:
            assignment.unsent.append(Failed(error))
        except Exception as error:
            assignment.unsent.append(Failed(InternalError.from_exception(error)))
        with self._lock:
            self._current = None
            self._send(Reply(assignment.unsent, is_last=True))

    def _begin(self, assignment: _Assignment) -> None:
        """Start the clock, here and in the parent."""
        timeout = assignment.request.job.timeout
        with self._lock:
            stopping.resume()
            progress.count = 0
            progress.stage = ""
            if timeout is not None:
                assignment.deadline = time.monotonic() + timeout
            self._current = assignment
            self._send(Reply([]))

    def _collect_events(self, job: Job[object], unsent: list[TaskEvent[object]]) -> None:
        """Run the job, and send its events whenever they fill a batch. The clock's thread sends the slow ones."""
        characters_per_solution = job.puzzle.rows * job.puzzle.cols + _CHARACTERS_PER_EVENT
        batch_size = max(_BATCH_CHARACTERS // characters_per_solution, 1)
        for event in job.events():
            unsent.append(event)
            if len(unsent) >= batch_size or isinstance(event, PackedSolutions):
                with self._lock:
                    self._send_news()

    def _send_news(self) -> None:
        """Send the waiting events and the progress of the current job, if any. The caller holds the lock."""
        assignment = self._current
        if assignment is None:
            return
        # The main thread may append meanwhile, so only what was copied is removed.
        events = assignment.unsent[:]
        del assignment.unsent[: len(events)]
        if progress.count:
            events.append(Counted(progress.count))
        stage = GROUNDING if progress.is_grounding else progress.stage
        if stage != assignment.stage_sent:
            events.append(Busy(stage))
            assignment.stage_sent = stage
        if events:
            self._send(Reply(events))

    def _send(self, reply: Reply) -> None:
        if not protocol.send(self._replies, reply):
            os._exit(_STOPPED_EXIT_CODE)

    def _receive(self) -> NoReturn:
        """Take the parent's messages. The pipe closes when the parent dies, and then this process ends too."""
        latest = None
        while (message := protocol.receive(self._requests)) is not None:
            if isinstance(message, Request):
                latest = _Assignment(message)
                self._received.put(latest)
            elif latest:
                latest.is_cancelled = True
                stopping.stop()
        os._exit(_STOPPED_EXIT_CODE)

    def _watch(self) -> NoReturn:
        """At each tick, stop a job that should stop, and send what has been found so far."""
        while True:
            time.sleep(_TICK)
            # At the memory limit, the main thread is about to fail too, and reports it.
            with suppress(MemoryError), self._lock:
                if self._current and self._current.should_stop:
                    self._stop(self._current)
                self._send_news()

    def _stop(self, assignment: _Assignment) -> None:
        """Ask the task to stop. If that has had no effect for too long, send what there is, and exit."""
        assignment.seconds_overdue += _TICK
        if assignment.seconds_overdue <= _GRACE:
            stopping.stop()
            return
        events = assignment.unsent[:]
        if progress.is_grounding and not assignment.is_cancelled:
            events.append(note(_STILL_GROUNDING, Remedy.FIND_STATEMENT))
        events.append(CutShort("timeout"))
        self._send(Reply(events))
        os._exit(_STOPPED_EXIT_CODE)


def _warm_up() -> None:
    """Load the modules and the rules that most jobs need, while the parent is still reading the first puzzle."""
    # Any fault here comes up again with the first job, which can report it.
    with suppress(Exception):
        from ..solver import solving  # noqa: F401

        clues = {(1, col): text for col, text in enumerate(Alphabet().classic_texts, 1)}
        Problem(Puzzle(1, len(clues), clues)).facts()


def _limit_memory(limit: int) -> int:
    """Let this process grow by `limit` bytes, where the system can enforce that.

    Return the limit that holds, which is never above one that the process inherited.
    """
    with suppress(ImportError, OSError, ValueError, OverflowError):
        import resource

        inherited, hard_limit = resource.getrlimit(resource.RLIMIT_AS)
        wanted = limit + _pages_in_use() * resource.getpagesize()
        if inherited != resource.RLIM_INFINITY and inherited < wanted:
            return min(inherited, limit)
        resource.setrlimit(resource.RLIMIT_AS, (wanted, hard_limit))
    return limit


def _pages_in_use() -> int:
    """Return the size of this process's address space, or 0 where the system does not tell."""
    try:
        with open("/proc/self/statm") as sizes:
            return int(sizes.read().split()[0])
    except FileNotFoundError:
        return 0


if __name__ == "__main__":
    Worker(sys.stdin.buffer, sys.stdout.buffer).serve()
