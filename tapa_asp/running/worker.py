"""The life of a worker process: take a job, send its events, stop in time."""

import gc
import os
import pickle
import signal
import sys
import threading
import time
from contextlib import suppress
from queue import SimpleQueue
from typing import BinaryIO

from ..model.blocks import Block
from ..model.clues import Alphabet
from ..model.errors import InternalError
from ..model.events import GROUNDING, Busy, CutShort, Event, Failed, Found, note, progress
from ..model.puzzle import Puzzle
from ..solver import engine, solving  # noqa: F401 (most jobs need it, and the first is still being read)
from ..solver.problem import Problem
from .job import Job, out_of_memory

STOPPED_EXIT_CODE = 3
_TICK = 0.05
# How long a task may take to notice that it was stopped. Grounding never does.
_GRACE = 0.3
_BATCH_CHARACTERS = 2**16


def limit_memory(limit: int) -> int:
    """Returns the limit that holds, which is never above one that the process inherited."""
    with suppress(ImportError, OSError, ValueError, OverflowError):
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_AS)
        with open("/proc/self/statm") if os.path.exists("/proc/self/statm") else open(os.devnull) as sizes:
            at_start = int(sizes.read().partition(" ")[0] or 0) * resource.getpagesize()
        if soft != resource.RLIM_INFINITY and soft < limit + at_start:
            return min(soft, limit)
        resource.setrlimit(resource.RLIMIT_AS, (limit + at_start, hard))
    return limit


def _warm_up() -> None:
    """Any fault here will come up again with the first job, which can report it."""
    with suppress(Exception):
        clues = {(1, col): text for col, text in enumerate(Alphabet().classic_texts, 1)}
        Problem(Puzzle(1, len(clues), clues)).facts()


class Worker:
    def __init__(self, inbox: BinaryIO, outbox: BinaryIO) -> None:
        self._inbox, self._outbox = inbox, outbox
        self._jobs: SimpleQueue[tuple[Job, str, int]] = SimpleQueue()
        self._pending: list[Event] = []
        self._sending = threading.Lock()
        self._deadline: float | None = None
        self._dismissed: float | None = None
        self._received = self._taken = self._cancelled = 0
        self._busy = False
        self._stage_sent = ""

    def serve(self) -> None:
        # Ctrl-C reaches the whole process group; the parent decides what becomes of it.
        signal.signal(signal.SIGINT, signal.SIG_IGN)
        # A dying clingo writes to standard error; the parent says what happened.
        os.dup2(os.open(os.devnull, os.O_WRONLY), 2)
        _warm_up()
        # Modules and ground programs are many small objects and no garbage, so collecting often only costs time.
        gc.freeze()
        gc.set_threshold(50_000)
        threading.stack_size(2**19)
        threading.Thread(target=self._listen, daemon=True).start()
        threading.Thread(target=self._watch, daemon=True).start()
        limit = 0
        while True:
            job, folder, memory = self._jobs.get()
            limit = limit or limit_memory(memory)
            self._run(job, folder, limit)

    def _listen(self) -> None:
        """None cancels the latest job. The parent closes the pipe to stop the worker, and so does its death."""
        with suppress(EOFError, OSError, pickle.UnpicklingError):
            while True:
                if message := pickle.load(self._inbox):
                    self._received += 1
                    self._jobs.put(message)
                else:
                    self._cancelled = self._received
                    engine.stop()
        self._dismissed = time.monotonic()
        if not self._busy:
            os._exit(STOPPED_EXIT_CODE)
        engine.stop()

    def _run(self, job: Job, folder: str, limit: int) -> None:
        with self._sending:
            self._taken += 1
            engine.resume()
        progress.count, progress.stage, progress.memory_limit, self._stage_sent = 0, "", limit, ""
        self._deadline = None if job.timeout is None else time.monotonic() + job.timeout
        self._busy = True
        # The parent counts the time from this word on.
        self._send(even_if_empty=True)
        batch_size = max(_BATCH_CHARACTERS // (job.puzzle.rows * job.puzzle.cols + 50), 1)
        pending = self._pending
        try:
            with suppress(OSError):
                os.chdir(folder)
            for event in job.events():
                pending.append(event)
                if len(pending) >= batch_size or isinstance(event, Block):
                    self._send()
        except MemoryError:
            pending.append(Failed(out_of_memory(job, limit)))
        except Exception as error:
            pending.append(Failed(error if isinstance(error, InternalError) else InternalError.from_exception(error)))
        self._send(last=True)

    def _send(self, last: bool = False, even_if_empty: bool = False) -> None:
        with self._sending:
            batch = self._pending[:]
            del self._pending[: len(batch)]
            if last:
                self._busy, self._deadline = False, None
            elif self._busy and progress.count:
                batch.append(Found(count=progress.count))
            if self._busy and (stage := GROUNDING if progress.is_grounding else progress.stage) != self._stage_sent:
                batch.append(Busy(stage))
                self._stage_sent = stage
            if batch or last or even_if_empty:
                self._write(batch, last)

    def _write(self, batch: list[Event], last: bool) -> None:
        try:
            self._outbox.write(pickle.dumps((batch, last)))
            self._outbox.flush()
        except OSError:
            os._exit(STOPPED_EXIT_CODE)

    def _watch(self) -> None:
        overdue = 0.0
        while True:
            time.sleep(_TICK)
            with suppress(MemoryError):
                with self._sending:
                    ended = self._dismissed or self._deadline
                    is_cancelled = self._busy and self._cancelled == self._taken
                    overdue = overdue + _TICK if is_cancelled or (ended and time.monotonic() >= ended) else 0
                    if overdue > _GRACE:
                        self._give_up()
                    if overdue:
                        engine.stop()
                self._send()

    def _give_up(self) -> None:
        if self._busy and not self._dismissed and self._cancelled != self._taken:
            reason = "time ran out while the rules were grounded, as when one grounds for ever."
            notes = [note(f"{reason} `tapa profile` names the statement.")]
            self._write([*self._pending, *(notes if progress.is_grounding else ()), CutShort("timeout")], False)
        os._exit(STOPPED_EXIT_CODE)


if __name__ == "__main__":
    Worker(sys.stdin.buffer, sys.stdout.buffer).serve()
