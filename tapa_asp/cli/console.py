"""Standard output for results; standard error for messages and, on a terminal, one line of progress."""

import os
import sys
from contextlib import suppress
from time import monotonic

from ..model.words import printable

_STATUS_DELAY, _STATUS_INTERVAL = 0.2, 0.1


def _is_terminal(descriptor: int) -> bool:
    try:
        # On Windows, NUL is a tty too, but has no size.
        os.get_terminal_size(descriptor)
    except (OSError, ValueError):
        return False
    return os.environ.get("TERM") != "dumb"


def as_bytes(content: str | bytes | memoryview) -> bytes | memoryview:
    return content.encode("utf-8", "backslashreplace") if isinstance(content, str) else content


class Console:
    def __init__(self) -> None:
        self.output_is_terminal = _is_terminal(1)
        self.shows_status = _is_terminal(2)
        self._next_status = monotonic() + _STATUS_DELAY
        self._status_width = 0

    def write(self, content: str | bytes | memoryview) -> None:
        data = memoryview(as_bytes(content))
        if self.output_is_terminal:
            self.clear_status()
        if sys.platform == "win32":
            sys.stdout.buffer.write(data)
            sys.stdout.flush()
            return
        while data:
            data = data[os.write(1, data) :]

    def say(self, message: str) -> None:
        self.clear_status()
        self._to_stderr(printable(message) + "\n")

    def status(self, text: str) -> None:
        if self.shows_status and monotonic() >= self._next_status:
            self._next_status = monotonic() + _STATUS_INTERVAL
            text = text[: (os.get_terminal_size(2).columns or 80) - 1]
            self._to_stderr("\r" + text.ljust(self._status_width))
            self._status_width = len(text)

    def clear_status(self) -> None:
        if self._status_width:
            self._to_stderr("\r" + " " * self._status_width + "\r")
            self._status_width = 0

    def _to_stderr(self, text: str) -> None:
        with suppress(OSError, AttributeError):
            sys.stderr.write(text)
            sys.stderr.flush()


console = Console()
