"""The standard streams: output for results, and error for messages and, on a terminal, one line of progress."""

import errno
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from time import monotonic

from ..model.phrases import printable

_STDOUT = 1
_STDERR = 2
# A run that takes fewer seconds shows no progress line, which would only flicker.
_STATUS_DELAY = 0.2
# The progress line changes no more often than it can be read.
_STATUS_INTERVAL = 0.1
# Some terminals give their width as 0.
_USUAL_WIDTH = 80


def as_bytes(content: str | bytes | memoryview) -> bytes | memoryview:
    """Encode text as UTF-8, whatever the locale is."""
    if isinstance(content, str):
        return content.encode("utf-8", "backslashreplace")
    return content


def _is_terminal(descriptor: int) -> bool:
    try:
        # On Windows, NUL is a tty too, but has no size.
        os.get_terminal_size(descriptor)
    except (OSError, ValueError):
        return False
    return os.environ.get("TERM") != "dumb"


@contextmanager
def _noticing_a_closed_pipe() -> Iterator[None]:
    """Raise BrokenPipeError on Windows too, where writing to a closed pipe fails with EINVAL."""
    try:
        yield
    except OSError as error:
        if sys.platform == "win32" and error.errno == errno.EINVAL:
            raise BrokenPipeError from error
        raise


class Console:
    """Writes to the standard streams, and keeps the progress line out of the way of all else."""

    def __init__(self) -> None:
        self.output_is_terminal = _is_terminal(_STDOUT)
        self.shows_status = _is_terminal(_STDERR)
        self._next_status = monotonic() + _STATUS_DELAY
        self._status_width = 0

    def enable_colours(self) -> None:
        """Ask a Windows console to obey colour codes, as other terminals do unasked."""
        if sys.platform == "win32":
            from colorama import just_fix_windows_console

            just_fix_windows_console()

    def write(self, content: str | bytes | memoryview) -> None:
        """Write to standard output at once. Raise BrokenPipeError if its reader has gone."""
        data = memoryview(as_bytes(content))
        if self.output_is_terminal:
            self.clear_status()
        if sys.platform == "win32":
            # Only Python's own stream hands UTF-8 to a Windows console as text.
            with _noticing_a_closed_pipe():
                sys.stdout.buffer.write(data)
            self.flush()
            return
        while data:
            written = os.write(_STDOUT, data)
            data = data[written:]

    def flush(self) -> None:
        """Send on what waits in `sys.stdout`, such as the help that argparse prints."""
        if sys.stdout:
            with _noticing_a_closed_pipe():
                sys.stdout.flush()

    def say(self, message: str) -> None:
        """Write a line to standard error."""
        self.clear_status()
        self._to_stderr(printable(message) + "\n")

    def status(self, text: str) -> None:
        """Replace the progress line, unless it was written a moment ago."""
        if not self.shows_status or monotonic() < self._next_status:
            return
        self._next_status = monotonic() + _STATUS_INTERVAL
        width = os.get_terminal_size(_STDERR).columns or _USUAL_WIDTH
        text = text[: width - 1]
        self._to_stderr("\r" + text.ljust(self._status_width))
        self._status_width = len(text)

    def clear_status(self) -> None:
        """Erase the progress line, if one is shown."""
        if self._status_width:
            self._to_stderr("\r" + " " * self._status_width + "\r")
            self._status_width = 0

    def _to_stderr(self, text: str) -> None:
        # A message that nobody can read is no reason to stop.
        if sys.stderr:
            with suppress(OSError):
                sys.stderr.write(text)
                sys.stderr.flush()


console = Console()
