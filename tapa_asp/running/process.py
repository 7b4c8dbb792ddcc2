"""Starts and ends one worker process.

The multiprocessing package is not used. Its spawn would run the script of an API user again, and importing it
would add a tenth to the time of `tapa solve`.
"""

import gc
import os
import signal
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from typing import IO, NoReturn, Protocol

from . import protocol

_STDERR = 2

Receiver = Callable[[protocol.Reply | None], None]
"""Takes each reply of a worker, and None if the worker dies."""


class _Child(Protocol):
    """The part of `subprocess.Popen` that a forked process has too."""

    pid: int
    stdin: IO[bytes] | None
    stdout: IO[bytes] | None

    def kill(self) -> None: ...

    def wait(self) -> int: ...


class WorkerProcess:
    """The parent's handle on a worker. The worker exits by itself if the parent dies."""

    def __init__(self) -> None:
        # A new interpreter takes longer to start than most puzzles take to solve, so a fork is preferred.
        self._child = _Fork() if _can_fork() else _spawn()
        assert self._child.stdin and self._child.stdout
        self._requests = self._child.stdin
        self._replies = self._child.stdout
        self._receiver: Receiver | None = None
        self._has_died = False
        self._receiver_lock = threading.Lock()
        self._ending = threading.Lock()
        self.pid = self._child.pid
        self.exit_code: int | None = None
        """It is set by `end`, and is negative for a signal."""

    def begin(self, request: protocol.Request, receiver: Receiver) -> None:
        """Send a job. A thread passes the replies to `receiver`, until another job begins."""
        with self._receiver_lock:
            is_first_job = self._receiver is None
            has_died = self._has_died
            self._receiver = receiver
        if has_died:
            receiver(None)
            return
        protocol.send(self._requests, request)
        # The thread starts no sooner than this, since no further worker can be forked once it runs.
        if is_first_job:
            threading.Thread(target=self._receive, daemon=True).start()

    def cancel(self) -> None:
        """Ask the worker to stop its latest job."""
        protocol.send(self._requests, protocol.Cancel())

    def end(self) -> None:
        """Kill the process if it still runs, and close its pipes. Any thread may call this, any number of times."""
        with self._ending:
            if self.exit_code is not None:
                return
            self._child.kill()
            self.exit_code = self._child.wait()
            for pipe in (self._requests, self._replies):
                with suppress(OSError):
                    pipe.close()

    def _receive(self) -> None:
        """Pass on replies for as long as the worker lives."""
        assert self._receiver
        try:
            while isinstance(reply := protocol.receive(self._replies), protocol.Reply):
                self._receiver(reply)
        finally:
            with self._receiver_lock:
                self._has_died = True
                receiver = self._receiver
            receiver(None)


def _spawn() -> _Child:
    """Start a worker in a new interpreter, which finds its modules where this one does."""
    import subprocess

    module_path = os.pathsep.join(os.path.abspath(folder) for folder in sys.path)
    return subprocess.Popen(
        [sys.executable, "-P", "-m", f"{__package__}.worker"],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        env={**os.environ, "PYTHONPATH": module_path},
        # These keep Ctrl-C from reaching it, on POSIX and on Windows.
        start_new_session=True,
        creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
    )


def _can_fork() -> bool:
    """Return whether this is Linux and there is one thread. A fork would copy the locks that other threads hold."""
    threads = "/proc/self/task"
    return sys.platform == "linux" and os.path.isdir(threads) and len(os.listdir(threads)) == 1


class _Fork:
    """A worker that starts as a copy of this process, with the modules that are loaded."""

    def __init__(self) -> None:
        request_reader, request_writer = os.pipe()
        reply_reader, reply_writer = os.pipe()
        self.pid = os.fork()
        if self.pid == 0:
            _become_a_worker(request_reader, reply_writer)
        os.close(request_reader)
        os.close(reply_writer)
        self.stdin: IO[bytes] | None = os.fdopen(request_writer, "wb")
        self.stdout: IO[bytes] | None = os.fdopen(reply_reader, "rb")

    def kill(self) -> None:
        with suppress(ProcessLookupError):
            os.kill(self.pid, signal.SIGKILL)

    def wait(self) -> int:
        try:
            _, status = os.waitpid(self.pid, 0)
        except ChildProcessError:
            # The program that uses the API has reaped it, or ignores SIGCHLD.
            return 0
        return os.waitstatus_to_exitcode(status)


def _become_a_worker(requests: int, replies: int) -> NoReturn:
    """Drop what a fork has inherited from its parent, and serve requests on these descriptors."""
    try:
        # Holding another worker's pipe, or the parent's output, would keep it from ever closing.
        for descriptor in map(int, os.listdir("/proc/self/fd")):
            if descriptor not in (_STDERR, requests, replies):
                with suppress(OSError):
                    os.close(descriptor)
        # Collecting the parent's garbage could run its finalisers a second time.
        gc.freeze()
        # Ctrl-C reaches the whole process group, and the parent decides what becomes of it.
        signal.signal(signal.SIGINT, signal.SIG_IGN)
        signal.signal(signal.SIGTERM, signal.SIG_DFL)

        from .worker import Worker

        Worker(os.fdopen(requests, "rb"), os.fdopen(replies, "wb")).serve()
    finally:
        # The parent's code must never go on in this process.
        os._exit(1)
