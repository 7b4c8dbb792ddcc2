"""Write a file whole or not at all: a temporary file beside it takes its place in one step."""

import os
import stat
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import BinaryIO

from ..model.errors import InputError

_ANY_WRITE_PERMISSION = stat.S_IWUSR | stat.S_IWGRP | stat.S_IWOTH

# A signal handler must be able to find these, so they belong to the process.
_temporary_paths: set[str] = set()


class WholeFile:
    """The bytes that are written to `stream` replace the file only if the writer sets `kept`."""

    def __init__(self, stream: BinaryIO, kept: bool = False) -> None:
        self.stream = stream
        self.kept = kept


@contextmanager
def writing(path: str) -> Iterator[WholeFile]:
    """Open a replacement for the file. If the block raises or does not set `kept`, the file stays as it was."""
    try:
        if os.path.exists(path) and not os.path.isfile(path):
            # A device or a pipe cannot be replaced, and holds nothing to lose.
            with open(path, "wb") as stream:
                yield WholeFile(stream, kept=True)
        elif os.path.exists(path) and _is_write_protected(path):
            raise InputError(f"{path}: it is write-protected, so it is left as it was.")
        else:
            yield from _replacing(os.path.realpath(path))
    except BrokenPipeError:
        raise
    except OSError as error:
        raise InputError(f"{path}: cannot write it: {error.strerror}.") from None


def _is_write_protected(path: str) -> bool:
    # The superuser may write to any file, so the permission bits are checked too.
    return not os.access(path, os.W_OK) or not os.stat(path).st_mode & _ANY_WRITE_PERMISSION


def _replacing(target: str) -> Iterator[WholeFile]:
    """Yield a temporary file, and then either move it over the target or delete it."""
    name = f".tapa-{os.getpid()}-{os.urandom(4).hex()}.part"
    temporary = os.path.join(os.path.dirname(target), name)
    _temporary_paths.add(temporary)
    try:
        with open(temporary, "xb") as stream:
            file = WholeFile(stream)
            yield file
        if file.kept:
            with suppress(FileNotFoundError):
                os.chmod(temporary, stat.S_IMODE(os.stat(target).st_mode))
            os.replace(temporary, target)
    finally:
        with suppress(OSError):
            os.remove(temporary)
        _temporary_paths.discard(temporary)


def remove_temporary_files() -> None:
    """Delete all temporary files. A process calls this if it is about to end without unwinding its stack."""
    for path in _temporary_paths:
        with suppress(OSError):
            os.remove(path)
