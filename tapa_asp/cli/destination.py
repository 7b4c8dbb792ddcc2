"""Send results to standard output, or to a file that a failed run leaves as it was."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

from ..model.errors import InputError
from ..present.terminal import Style
from ..reading.sources import puzzle_files
from ..rules.files.rule_file import ASP_FOLDER, load_rule_file
from ..storage.atomic import WholeFile, writing
from ..storage.input_files import STANDARD_INPUT, input_files
from .console import as_bytes, console
from .options import Options


class Destination:
    """A command writes its results to this. Without a file, they go to standard output."""

    def __init__(self, file: WholeFile | None = None, refuse_input: Callable[[], None] = lambda: None) -> None:
        self._file = file
        self._refuse_input = refuse_input
        self.is_terminal = file is None and console.output_is_terminal
        self.style = _style(is_terminal=self.is_terminal)

    def write(self, content: str | bytes | memoryview) -> None:
        if self._file:
            self._file.stream.write(as_bytes(content))
        else:
            console.write(content)

    @property
    def can_go_back(self) -> bool:
        """Return whether `write_over_the_start` is possible, which it is not on a pipe or a terminal."""
        return self._file is not None and self._file.stream.seekable()

    def write_over_the_start(self, content: bytes) -> None:
        """Replace the first bytes, for a format whose header holds a count that is known only at the end."""
        assert self._file
        self._file.stream.seek(0)
        self._file.stream.write(content)

    def keep(self) -> None:
        """Say that what was written is worth replacing the file with."""
        if self._file and not self._file.kept:
            self._refuse_input()
            self._file.kept = True


def _style(*, is_terminal: bool) -> Style:
    if not is_terminal:
        return "plain"
    if os.environ.get("NO_COLOR"):
        return "blocks"
    return "colour"


@contextmanager
def destination(path: str | None, format_name: str = "text", in_place: bool = False) -> Iterator[Destination]:
    """Open the file that `-o` names, or standard output.

    A file that the command reads is refused, unless the caller writes back all that it holds and says so with
    `in_place`.
    """
    if path is None or path == "-":
        if format_name == "png" and console.output_is_terminal:
            raise InputError("a PNG cannot be shown in a terminal. Name a file with -o.")
        yield Destination()
        return

    def refuse_input() -> None:
        if _is_shipped_rule_file(path) or (not in_place and _is_input(path)):
            raise InputError(f"{path}: this is also an input, and would be lost. Name another file after -o.")

    refuse_input()
    with writing(path) as file:
        yield Destination(file, refuse_input)
        # A later puzzle may have named the file as its rules.
        refuse_input()
    if not file.kept:
        console.say(f"note: there is no result to write, so {path} is left as it was.")


def _is_shipped_rule_file(path: str) -> bool:
    return os.path.isfile(path) and os.path.realpath(path).startswith(ASP_FOLDER + os.sep)


def _is_input(path: str) -> bool:
    """Return whether this process reads the file, or a worker may."""
    if not os.path.isfile(path):
        return False
    for source in input_files.paths():
        if source.lower().endswith(".lp") and not _is_shipped_rule_file(source):
            announce_rule_file(source)
    return input_files.has(path)


def announce_inputs(options: Options) -> None:
    """Record the files that the command is going to read, in case it fails before it gets to them."""
    if not options.output:
        return
    for source in options.sources:
        if source == "-":
            input_files.add(STANDARD_INPUT)
        elif os.path.isdir(source):
            for path in puzzle_files(source):
                input_files.add(path)
        else:
            input_files.add(source)
    for path in options.rules:
        announce_rule_file(path)


def announce_rule_file(path: str) -> None:
    """Record a rule file and all that it includes. What a worker reads is not recorded in this process."""
    # The command reports a fault in the file when it comes to use it.
    with suppress(InputError):
        load_rule_file(path).with_includes("generate")
        load_rule_file(path).with_includes("key")
