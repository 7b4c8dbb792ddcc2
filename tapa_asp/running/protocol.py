"""The messages between a worker and its parent. Each travels through a pipe as one pickle."""

import pickle
from typing import IO, NamedTuple

from ..model.events import TaskEvent
from .job import Job


class Request(NamedTuple):
    """Asks an idle worker to run a job."""

    job: Job[object]
    folder: str | None
    """The parent's working folder, from which relative paths start. It is None if that has been deleted."""
    memory: int
    """The limit in bytes. A worker keeps the limit of its first request."""


class Cancel:
    """Asks a worker to stop the job that it was given last, if that is still running."""


class Reply(NamedTuple):
    """Carries some events of a job. The first reply is empty, and says that the worker has begun."""

    events: list[TaskEvent[object]]
    is_last: bool = False


def send(pipe: IO[bytes], message: Request | Cancel | Reply) -> bool:
    """Send a message, and return whether the pipe was still open."""
    data = pickle.dumps(message)
    try:
        pipe.write(data)
        pipe.flush()
    except (OSError, ValueError):
        return False
    return True


def receive(pipe: IO[bytes]) -> object:
    """Wait for the next message. Return None if the pipe closes, even in the middle of one."""
    try:
        return pickle.load(pipe)
    except (EOFError, OSError, ValueError, pickle.UnpicklingError):
        return None
