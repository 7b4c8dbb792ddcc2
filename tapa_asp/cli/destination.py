"""Where results go: standard output, or a file that a failed run leaves as it was."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

from ..model.errors import InputError
from ..present.terminal import Style
from ..reading.sources import puzzle_files
from ..rules.files.rule_file import ASP_FOLDER, load_rule_file
from ..storage.drafts import WholeFile, writing
from ..storage.ledger import ledger
from .console import as_bytes, console
from .options import Options


class Destination:
    def __init__(self, file: WholeFile | None = None, guard: Callable[[], None] = lambda: None) -> None:
        self._file, self._guard = file, guard
        self.is_terminal = file is None and console.output_is_terminal
        self.style: Style = "plain" if not self.is_terminal else "blocks" if os.environ.get("NO_COLOR") else "colour"

    def write(self, content: str | bytes | memoryview) -> None:
        if self._file:
            self._file.stream.write(as_bytes(content))
        else:
            console.write(content)

    @property
    def can_go_back(self) -> bool:
        return bool(self._file and self._file.stream.seekable())

    def write_over_the_start(self, content: bytes) -> None:
        assert self._file
        self._file.stream.seek(0)
        self._file.stream.write(content)

    def keep(self) -> None:
        """Say that what was written is worth replacing the file with."""
        if self._file and not self._file.kept:
            self._guard()
            self._file.kept = True


@contextmanager
def destination(path: str | None, format_name: str = "text", in_place: bool = False) -> Iterator[Destination]:
    """`in_place` is for a caller that writes back all that the file holds."""
    if path is None or path == "-":
        if format_name == "png" and console.output_is_terminal:
            raise InputError("a PNG cannot be shown in a terminal. Name a file with -o.")
        yield Destination()
        return

    def guard() -> None:
        is_shipped = os.path.isfile(path) and os.path.realpath(path).startswith(ASP_FOLDER + os.sep)
        if is_shipped or (ledger.has(path) and not in_place):
            raise InputError(f"{path}: this is also an input, and would be lost. Name another file after -o.")

    guard()
    with writing(path) as file:
        yield Destination(file, guard)
        # A later puzzle may have named it.
        guard()
    if not file.kept:
        console.say(f"note: there is no result to write, so {path} is left as it was.")


def announce_inputs(options: Options) -> None:
    """Enters what the command would read, in case it never gets that far."""
    for source in options.sources if options.output else ():
        for path in puzzle_files(source) if os.path.isdir(source) else [source]:
            ledger.add(0 if path == "-" else path)
    for path in options.rules if options.output else ():
        with suppress(InputError):
            load_rule_file(path).with_includes()
