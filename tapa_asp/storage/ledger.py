"""The files that a command reads, so that it writes over none of them."""

import os
from contextlib import suppress


class Ledger:
    def __init__(self) -> None:
        self._inputs: set[str | int] | None = None

    def open(self) -> None:
        """Until then nothing is kept, since a program that uses the API may read without end."""
        self._inputs = set()

    def add(self, source: str | int) -> None:
        """A path, or the descriptor of a stream."""
        if self._inputs is not None:
            self._inputs.add(source)

    def has(self, path: str) -> bool:
        """By any name or link."""
        return os.path.isfile(path) and any(is_same_file(source, path) for source in self._inputs or ())


def is_same_file(source: str | int, path: str) -> bool:
    with suppress(OSError, ValueError):
        return os.path.samestat(os.stat(source), os.stat(path))
    return False


ledger = Ledger()
