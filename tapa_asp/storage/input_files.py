"""Record the files that a command reads, so that it writes over none of them."""

import os

STANDARD_INPUT = 0
"""This descriptor stands for standard input, which the shell may have connected to a file."""


class InputFiles:
    """The paths and descriptors that this process has read or is going to read."""

    def __init__(self) -> None:
        self._sources: set[str | int] = set()
        self._is_recording = False

    def start_recording(self) -> None:
        """Start to record. Only the command line does, since a program that uses the API may read without end."""
        self._sources = set()
        self._is_recording = True

    def add(self, source: str | int) -> None:
        """Record a path, or the descriptor of a stream."""
        if self._is_recording:
            self._sources.add(source)

    def paths(self) -> list[str]:
        """Return the paths that have been recorded so far."""
        return [source for source in self._sources if isinstance(source, str)]

    def has(self, path: str) -> bool:
        """Return whether this file is an input, under any name or link."""
        return os.path.isfile(path) and any(is_same_file(source, path) for source in self._sources)


def is_same_file(source: str | int, path: str) -> bool:
    """Return whether a path or descriptor and another path lead to one existing file."""
    try:
        return os.path.samestat(os.stat(source), os.stat(path))
    except (OSError, ValueError):
        return False


input_files = InputFiles()
