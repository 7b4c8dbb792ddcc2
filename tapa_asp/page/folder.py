"""The folder that the page was started on. It is the current folder, and the page reads and writes only below it."""

import os
import sys
import threading
from collections.abc import Container, Iterator
from contextlib import ExitStack, contextmanager, suppress
from hashlib import sha256

from ..model.errors import InputError
from ..model.messages import quoted
from ..rules.files.catalog import can_name_a_variant
from ..storage import sandbox
from ..storage.atomic import writing
from ..storage.text import SIZE_LIMIT, SIZE_LIMIT_TEXT, NotText, edited, read_bytes

HIDDEN = ".tapa-page"
"""The subfolder for the page's own files."""

STAMP_DIGITS = 20
"""The length of a stamp. Stored records hold stamps and are named by them, so it cannot change."""

MOST_FILES_LISTED = 1000
"""A longer list of files would be slow to show, and of no use."""


def stamp_of(data: bytes) -> str:
    """Return a short hash of some content. The page tells by the stamp of a file whether the file has changed."""
    return sha256(data).hexdigest()[:STAMP_DIGITS]


def portable(path: str) -> str:
    """Return a path as the page knows it, which is with `/` on Windows too."""
    return os.path.normpath(path).replace(os.sep, "/")


def free_rule_path(wanted: str, taken: Container[str] = ()) -> str:
    """Return the first of NAME.lp, NAME-2.lp and so on that does not exist and is not taken."""
    name = wanted[: -len(".lp")]
    path = wanted
    number = 1
    while path in taken or os.path.lexists(path):
        number += 1
        path = f"{name}-{number}.lp"
    return path


class Folder:
    """Checks the paths that the page names, and writes files."""

    def __init__(self, opened: str) -> None:
        """`opened` is the file or link that was named on the command line, or empty."""
        self.opened = opened
        self.root = os.path.realpath(".")
        self._thread_lock = threading.RLock()
        self._is_locked = False

    @contextmanager
    def locked(self) -> Iterator[None]:
        """Keep other threads and other servers from writing. Hold this from looking at a file until it is written."""
        with self._thread_lock:
            if self._is_locked:
                yield
                return
            with _locked_against_other_servers(self.root):
                self._is_locked = True
                try:
                    yield
                finally:
                    self._is_locked = False

    def path(self, name: str, *extensions: str) -> str:
        """Return the path for a name from the page, or raise an InputError if the page may not use it.

        With extensions, the name must end in one of them, and must be that of a file or of nothing yet.
        """
        path = portable(name)
        if os.path.isabs(path) or not sandbox.is_below(path, self.root):
            raise sandbox.refusal(name)
        if path != "." and any(part.startswith(".") for part in path.split("/")):
            raise InputError(f"{name}: the page leaves hidden files alone.")
        if not extensions:
            return path
        if not path.lower().endswith(extensions):
            raise InputError(f"{quoted(name)} cannot be used. Expected a name that ends in {' or '.join(extensions)}.")
        if os.path.exists(path) and not os.path.isfile(path):
            raise InputError(f"{name}: expected a file, but this is a folder, a pipe or a device.")
        return path

    def rule_path(self, name: str) -> str:
        """Return the path for a new rule file, if a puzzle could name that file as a variant."""
        path = self.path(name, ".lp")
        stem = os.path.basename(path)[: -len(".lp")]
        if not can_name_a_variant(stem):
            raise InputError(f"{quoted(stem)} cannot name a variant. Expected letters, digits and hyphens.")
        return path

    def stamp(self, path: str) -> str:
        """Return the stamp of a file, which is empty if there is no such file."""
        if not os.path.isfile(path):
            return ""
        return stamp_of(read_bytes(path))

    def edit(self, path: str, text: str) -> None:
        """Write a text file. One that exists keeps its encoding and its line ends."""
        data = text.encode(errors="replace")
        old_data = read_bytes(path) if os.path.isfile(path) else b""
        if old_data:
            with suppress(NotText):
                data = edited(old_data, data.decode(), path)
        self.write(path, data)

    def write(self, path: str, data: bytes) -> None:
        """Write a file whole or not at all, and make its folder if that is missing."""
        if not sandbox.is_below(path, self.root):
            raise sandbox.refusal(path)
        if len(data) > SIZE_LIMIT:
            raise InputError(f"{path} would be larger than {SIZE_LIMIT_TEXT}, so it is left as it was.")
        # If the folder cannot be made, writing the file gives the reason.
        with suppress(OSError):
            os.makedirs(os.path.dirname(path), exist_ok=True)
        with writing(path) as file:
            file.stream.write(data)
            file.kept = True


@contextmanager
def _locked_against_other_servers(folder: str) -> Iterator[None]:
    """Lock the folder itself, so that no lock file is left in it. Windows and some network drives cannot do that."""
    with ExitStack() as cleanup:
        if sys.platform != "win32":
            import fcntl

            with suppress(OSError):
                descriptor = os.open(folder, os.O_RDONLY)
                cleanup.callback(os.close, descriptor)
                fcntl.flock(descriptor, fcntl.LOCK_EX)
                # Closing would not be enough if a worker was forked meanwhile, since it shares the descriptor.
                cleanup.callback(fcntl.flock, descriptor, fcntl.LOCK_UN)
        yield
