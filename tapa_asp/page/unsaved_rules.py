"""Rule files as the editor has them. A file with unsaved edits, or one that includes such a file, runs from a copy."""

import json
import os
import re
import shutil
from collections.abc import Iterable, Mapping
from contextlib import suppress

from ..model.errors import InputError
from ..rules.files.catalog import Catalog
from ..rules.files.rule_file import stem
from ..rules.files.source_text import SourceText, code_of
from ..storage.text import decode, read_bytes
from .folder import HIDDEN, Folder, portable, stamp_of

_COPIES = f"{HIDDEN}/copies"
_IN_A_COPY = re.compile(rf"{re.escape(HIDDEN)}[/\\]copies[/\\][0-9]+-[0-9a-f]+[/\\]")
# Every keystroke makes one, and only the last few can still be in use.
_COPIES_KEPT = 40


def without_copies(text: str) -> str:
    """With each file under the name that its user knows."""
    return _IN_A_COPY.sub("", text)


class Copies:
    """Folders that are named by their content, so that two tabs never share one with different texts."""

    def __init__(self, folder: Folder) -> None:
        self._folder, self._made = folder, dict[str, None]()

    def of(self, texts: Mapping[str, str]) -> str:
        root = f"{_COPIES}/{os.getpid()}-{stamp_of(json.dumps(sorted(texts.items())).encode())}"
        with self._folder.lock:
            for path, text in texts.items():
                if not os.path.isfile(f"{root}/{path}"):
                    self._folder.write(f"{root}/{path}", text.encode(errors="replace"))
            self._made.pop(root, None)
            self._made[root] = None
            self._remove(list(self._made)[:-_COPIES_KEPT])
        return root

    def close(self) -> None:
        self._remove(list(self._made))

    def _remove(self, roots: Iterable[str]) -> None:
        for root in roots:
            shutil.rmtree(root, ignore_errors=True)
            del self._made[root]


class UnsavedRules:
    def __init__(self, texts: Mapping[str, str], folder: Folder, copies: Copies) -> None:
        self._folder, self._copies = folder, copies
        self.texts = {folder.path(path, ".lp"): text for path, text in texts.items()}

    def find(self, name: str, puzzle_folder: str) -> str | None:
        """The file that a variant's name would lead to if all were saved. A built-in's path is absolute."""
        new = {os.path.dirname(path): path for path in self.texts if stem(path) == name}
        if puzzle_folder in new:
            return new[puzzle_folder]
        try:
            path = Catalog((), puzzle_folder).find(name)
        except InputError:
            if "" not in new:
                raise
            return new[""]
        return path if not path or os.path.isabs(path) else portable(path)

    def text(self, path: str) -> str:
        return self.texts[path] if path in self.texts else decode(read_bytes(path), path)

    def with_includes(self, path: str) -> dict[str, str]:
        """The texts of the user's files, as far as they can be read. Whoever loads the rules says what is wrong."""
        texts, wanted = dict[str, str](), [path]
        for each in wanted:
            with suppress(InputError):
                if each not in texts:
                    texts[each] = self.text(self._folder.path(each))
                    includes = code_of(SourceText(each, texts[each])).includes
                    wanted += [portable(os.path.join(os.path.dirname(each), x.name)) for x in includes]
        return texts

    def runnable(self, path: str, beside: Iterable[str] = ()) -> str:
        texts = {name: text for each in (path, *beside) for name, text in self.with_includes(each).items()}
        return path if self.texts.keys().isdisjoint(texts) else f"{self._copies.of(texts)}/{path}"
