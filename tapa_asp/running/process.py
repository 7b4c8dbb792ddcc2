"""Starting and ending one worker process."""

from __future__ import annotations

import gc
import os
import signal
import sys
import threading
from contextlib import suppress
from typing import IO, TYPE_CHECKING

if TYPE_CHECKING:
    from subprocess import Popen


_SIGNALS_IN_A_WORKER = {"SIGINT": signal.SIG_IGN, "SIGTERM": signal.SIG_DFL}


def _can_fork() -> bool:
    """A fork copies only one thread, and with it any lock that another thread holds."""
    return sys.platform == "linux" and os.path.isdir("/proc/self/task") and len(os.listdir("/proc/self/task")) == 1


class Process:
    """Forked where that is safe, because a new interpreter takes longer to start than most puzzles to solve."""

    def __init__(self) -> None:
        self._spawned: Popen[bytes] | None = None
        self._exit_code: int | None = None
        self._reaping = threading.Lock()
        self.to_worker: IO[bytes]
        self.from_worker: IO[bytes]
        if _can_fork():
            self._fork()
        else:
            self._spawn()

    def _fork(self) -> None:
        (job_read, job_write), (event_read, event_write) = os.pipe(), os.pipe()
        self._pid = os.fork()
        if self._pid == 0:
            try:
                # Holding another worker's pipe, or the parent's output, would keep it from ever closing.
                for descriptor in {*map(int, os.listdir("/proc/self/fd"))} - {2, job_read, event_write}:
                    with suppress(OSError):
                        os.close(descriptor)
                # The parent's garbage is the parent's to clean up.
                gc.freeze()
                # Its handlers are its own, too. Ctrl-C reaches the whole process group, and the parent deals with it.
                for number, handler in _SIGNALS_IN_A_WORKER.items():
                    signal.signal(signal.Signals[number], handler)
                from .worker import Worker

                Worker(os.fdopen(job_read, "rb"), os.fdopen(event_write, "wb")).serve()
            finally:
                os._exit(1)
        os.close(job_read)
        os.close(event_write)
        self.to_worker, self.from_worker = os.fdopen(job_write, "wb"), os.fdopen(event_read, "rb")

    def _spawn(self) -> None:
        import subprocess

        self._spawned = subprocess.Popen(
            [sys.executable, "-P", "-m", f"{__package__}.worker"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            env={**os.environ, "PYTHONPATH": os.pathsep.join(map(os.path.abspath, sys.path))},
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
        )
        assert self._spawned.stdin and self._spawned.stdout
        self._pid, self.to_worker, self.from_worker = (
            self._spawned.pid,
            self._spawned.stdin,
            self._spawned.stdout,
        )

    def dismiss(self) -> None:
        """Ask it to report what it has found, and leave."""
        with suppress(OSError):
            self.to_worker.close()

    def end(self) -> int:
        """Kill it if it still runs. Returns its exit code, negative for a signal."""
        with self._reaping:
            if self._exit_code is None:
                if self._spawned:
                    self._spawned.kill()
                    self._exit_code = self._spawned.wait()
                else:
                    self._exit_code = 0
                    with suppress(OSError):
                        os.kill(self._pid, signal.SIGKILL)
                        self._exit_code = os.waitstatus_to_exitcode(os.waitpid(self._pid, 0)[1])
            return self._exit_code


started_early: list[Process] = []
"""The next pool takes it."""


def start_a_worker_early() -> None:
    """It loads clingo and the rules while the caller loads the rest and reads its puzzles."""
    started_early.append(Process())
