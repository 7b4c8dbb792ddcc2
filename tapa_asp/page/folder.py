"""The folder that the page was started on, which is the current one: all that the page reads and writes."""

import os
import re
import threading
from contextlib import suppress
from hashlib import sha256

from ..model.errors import InputError
from ..model.messages import quoted
from ..rules.files.catalog import name_key
from ..storage import fence
from ..storage.drafts import writing
from ..storage.text import SIZE_LIMIT, SIZE_LIMIT_TEXT, NotText, edited, read_bytes

HIDDEN = ".tapa-page"


def stamp_of(data: bytes) -> str:
    return sha256(data).hexdigest()[:20]


def portable(path: str) -> str:
    """The page knows a file by its path with `/`, on Windows too."""
    return os.path.normpath(path).replace(os.sep, "/")


class Folder:
    def __init__(self, opened: str) -> None:
        """`opened` is the file or link that was named, if any."""
        self.opened, self.root = opened, os.path.realpath(".")
        self.lock = threading.RLock()
        """To be held from looking at a file until it is written."""

    def path(self, name: str, *extensions: str) -> str:
        """A name from the page, if it may be used."""
        path = portable(name)
        if os.path.isabs(path) or not fence.is_below(path, self.root):
            raise fence.refusal(name)
        if path != "." and any(part.startswith(".") for part in path.split("/")):
            raise InputError(f"{name}: the page leaves hidden files alone.")
        if extensions and not path.lower().endswith(extensions):
            raise InputError(f"{quoted(name)} cannot be used. Expected a name that ends in {' or '.join(extensions)}.")
        if extensions and os.path.exists(path) and not os.path.isfile(path):
            raise InputError(f"{name}: expected a file, but this is a folder, a pipe or a device.")
        return path

    def rule_path(self, name: str) -> str:
        path = self.path(name, ".lp")
        stem = os.path.basename(path)[:-3]
        if not re.fullmatch(r"[^\W_][\w -]*", stem) or name_key(stem) in ("", "classic"):
            raise InputError(f"{quoted(stem)} cannot name a variant. Expected letters, digits and hyphens.")
        return path

    def stamp(self, path: str) -> str:
        """Empty if there is no such file."""
        return stamp_of(read_bytes(path)) if os.path.isfile(path) else ""

    def edit(self, path: str, text: str) -> None:
        """In the encoding and line ends that the file has."""
        data, old = text.encode(errors="replace"), read_bytes(path) if os.path.isfile(path) else b""
        with suppress(NotText):
            data = edited(old, data.decode(), path) if old else data
        self.write(path, data)

    def write(self, path: str, data: bytes) -> None:
        if not fence.is_below(path, self.root):
            raise fence.refusal(path)
        if len(data) > SIZE_LIMIT:
            raise InputError(f"{path} would be larger than {SIZE_LIMIT_TEXT}, so it is left as it was.")
        # If that fails, writing says why.
        with suppress(OSError):
            os.makedirs(os.path.dirname(path), exist_ok=True)
        with writing(path) as file:
            file.stream.write(data)
            file.kept = True
