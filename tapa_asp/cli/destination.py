"""Where results go: standard output, or a file that a failed run leaves as it was."""

from __future__ import annotations

import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from ..model.errors import InputError
from ..present.terminal import Style
from ..storage.text import WholeFile, writing
from .console import as_bytes, console


class Destination:
    def __init__(self, file: WholeFile | None) -> None:
        self._file = file
        self.is_terminal = file is None and console.output_is_terminal
        self.style: Style = "plain" if not self.is_terminal else "blocks" if os.environ.get("NO_COLOR") else "colour"

    def write(self, content: str | bytes) -> None:
        if self._file:
            self._file.stream.write(as_bytes(content))
        else:
            console.write(content)

    def keep(self) -> None:
        """Say that what was written is worth replacing the file with."""
        if self._file:
            self._file.keep()


@contextmanager
def destination(path: str | None, format_name: str = "text", inputs: Sequence[str] = ()) -> Iterator[Destination]:
    if path in (None, "-"):
        if format_name == "png" and console.output_is_terminal:
            raise InputError("a PNG cannot be shown in a terminal. Name a file with -o.")
        yield Destination(None)
        return
    assert path is not None
    if os.path.isfile(path) and any(os.path.isfile(given) and os.path.samefile(given, path) for given in inputs):
        raise InputError(f"{path}: this is also an input, and would be lost. Name another file after -o.")
    with writing(path) as file:
        yield Destination(file)
    if not file.kept:
        console.say(f"note: there is no result to write, so {path} is left as it was.")
