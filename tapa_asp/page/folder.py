"""The folder that the page was started on, which is the current one: all that the page reads and writes."""

import json
import os
import re
import threading
from collections.abc import Callable
from contextlib import suppress
from hashlib import sha256

from ..model.errors import InputError
from ..model.messages import quoted
from ..rules.files.catalog import name_key
from ..storage import fence
from ..storage.drafts import writing
from ..storage.text import NotText, edited, read_bytes


def stamp_of(data: bytes) -> str:
    return sha256(data).hexdigest()[:20]


class Folder:
    def __init__(self, opened: str) -> None:
        """`opened` is the file or link that was named, if any. Each has its own unsaved work."""
        self.opened, self._root = opened, os.path.realpath(".")
        self._state = os.path.join(fence.UNSAVED, f"{stamp_of(os.fsencode(opened))}.json")
        self.state_name = stamp_of(os.fsencode(os.path.join(self._root, self._state)))
        self._writing = threading.RLock()

    def path(self, name: str, *extensions: str) -> str:
        """A name from the page, if it may be used."""
        path = os.path.normpath(name)
        if os.path.isabs(path) or not fence.is_below(path, self._root):
            raise fence.refusal(name)
        if path != "." and any(part.startswith(".") for part in path.split(os.sep)):
            raise InputError(f"{name}: the page leaves hidden files alone.")
        if extensions and not path.lower().endswith(extensions):
            raise InputError(f"{quoted(name)} cannot be used. Expected a name that ends in {' or '.join(extensions)}.")
        if extensions and os.path.exists(path) and not os.path.isfile(path):
            raise InputError(f"{name}: expected a file, but this is a folder, a pipe or a device.")
        return path

    def stamp(self, path: str) -> str:
        """Empty if there is no such file."""
        return stamp_of(read_bytes(path)) if os.path.isfile(path) else ""

    def save(self, path: str, seen: str, content: Callable[[], str]) -> tuple[bool, str]:
        """Only if the file still has the stamp that was seen. Returns whether it did, and the stamp that it has now."""
        with self._writing:
            if is_unchanged := self.stamp(path) in (seen, ""):
                self._write(path, content(), read_bytes(path) if os.path.isfile(path) else b"")
            return is_unchanged, self.stamp(path)

    def rule_path(self, name: str) -> str:
        path = self.path(name, ".lp")
        stem = os.path.basename(path)[:-3]
        if not re.fullmatch(r"[^\W_][\w -]*", stem) or name_key(stem) in ("", "classic"):
            raise InputError(f"{quoted(stem)} cannot name a variant. Expected letters, digits and hyphens.")
        return path

    def unsaved_rules(self, name: str, text: str) -> str:
        """The path of a copy that holds the editor's text."""
        folder, file = os.path.split(self.rule_path(name))
        path = os.path.join(folder, fence.UNSAVED, file)
        with self._writing:
            if self.stamp(path) != stamp_of(text.encode(errors="replace")):
                self._write(path, text)
        return path

    def state(self) -> object:
        with suppress(InputError, ValueError):
            return json.loads(read_bytes(self._state))
        return None

    def keep_state(self, state: object) -> None:
        self._write(self._state, json.dumps(state))

    def _write(self, path: str, text: str, old: bytes = b"") -> None:
        data = text.encode(errors="replace")
        with suppress(NotText):
            data = edited(old, data.decode(), path) if old else data
        if not fence.is_below(path, self._root):
            raise fence.refusal(path)
        with self._writing:
            # If that fails, writing says why.
            with suppress(OSError):
                os.makedirs(os.path.dirname(path), exist_ok=True)
            with writing(path) as file:
                file.stream.write(data)
                file.kept = True
