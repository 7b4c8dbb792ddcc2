"""Writing a file whole or not at all: a draft beside it takes its place in one step."""

import os
import stat
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import BinaryIO

from ..model.errors import InputError

_WRITABLE = stat.S_IWUSR | stat.S_IWGRP | stat.S_IWOTH
_drafts: set[str] = set()


class WholeFile:
    """Bytes that replace a file only if `kept` is set."""

    def __init__(self, stream: BinaryIO, kept: bool = False) -> None:
        self.stream, self.kept = stream, kept


@contextmanager
def writing(path: str) -> Iterator[WholeFile]:
    try:
        if os.path.exists(path) and not os.path.isfile(path):
            # A device or a pipe cannot be replaced, and holds nothing to lose.
            with open(path, "wb") as stream:
                yield WholeFile(stream, kept=True)
        elif os.path.exists(path) and not (os.access(path, os.W_OK) and os.stat(path).st_mode & _WRITABLE):
            raise InputError(f"{path}: it is write-protected, so it is left as it was.")
        else:
            yield from _replacing(os.path.realpath(path))
    except BrokenPipeError:
        raise
    except OSError as error:
        raise InputError(f"{path}: cannot write it: {error.strerror}.") from None


def _replacing(target: str) -> Iterator[WholeFile]:
    draft = os.path.join(os.path.dirname(target), f".tapa-{os.getpid()}-{os.urandom(4).hex()}.part")
    _drafts.add(draft)
    try:
        with open(draft, "xb") as stream:
            file = WholeFile(stream)
            yield file
        if file.kept:
            with suppress(FileNotFoundError):
                os.chmod(draft, stat.S_IMODE(os.stat(target).st_mode))
            os.replace(draft, target)
    finally:
        with suppress(OSError):
            os.remove(draft)
        _drafts.discard(draft)


def remove_drafts() -> None:
    """For a process that is about to end without unwinding."""
    for draft in _drafts:
        with suppress(OSError):
            os.remove(draft)
