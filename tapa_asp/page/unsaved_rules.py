"""Rule files as the editor has them. A file with unsaved edits, or one that includes such a file, runs from a copy."""

import json
import os
import re
import shutil
from collections import deque
from collections.abc import Iterable, Mapping
from contextlib import suppress

from ..model.errors import InputError
from ..rules.files.catalog import BUILT_IN_FOLDER, Catalog
from ..rules.files.rule_file import stem
from ..rules.files.source_text import SourceText, code_of
from ..storage.text import decode, read_bytes
from .folder import HIDDEN, Folder, portable, stamp_of

_COPIES = f"{HIDDEN}/copies"
_FOLDER_OF_A_COPY = re.compile(rf"{re.escape(HIDDEN)}[/\\]copies[/\\][0-9]+-[0-9a-f]+[/\\]")

# Every keystroke makes a folder of copies, and only the last few can still be in use.
_MOST_FOLDERS = 40


def without_copies(text: str) -> str:
    """Return the text with the path of each copy turned into the path of its original."""
    return _FOLDER_OF_A_COPY.sub("", text)


class Copies:
    """The folders with copies of rule files. Each is named by its content, so two tabs never disturb each other."""

    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        # The one that was used longest ago comes first.
        self._roots: list[str] = []

    def folder_with(self, texts: Mapping[str, str]) -> str:
        """Return a folder that holds these texts under their paths."""
        stamp = stamp_of(json.dumps(sorted(texts.items())).encode())
        root = f"{_COPIES}/{os.getpid()}-{stamp}"
        with self._folder.locked():
            for path, text in texts.items():
                if not os.path.isfile(f"{root}/{path}"):
                    self._folder.write(f"{root}/{path}", text.encode(errors="replace"))
            if root in self._roots:
                self._roots.remove(root)
            self._roots.append(root)
            self._remove_all_but(_MOST_FOLDERS)
        return root

    def close(self) -> None:
        self._remove_all_but(0)

    def _remove_all_but(self, number: int) -> None:
        while len(self._roots) > number:
            shutil.rmtree(self._roots.pop(0), ignore_errors=True)


class UnsavedRules:
    """The rule files of the folder, as they would be if the editor's texts were saved."""

    def __init__(self, texts: Mapping[str, str], folder: Folder, copies: Copies) -> None:
        self._folder = folder
        self._copies = copies
        self.texts = {folder.path(path, ".lp"): text for path, text in texts.items()}

    def find(self, variant: str, puzzle_folder: str) -> str | None:
        """Return the file that a variant's name leads to. The path of a built-in one is absolute."""
        unsaved_by_folder = {os.path.dirname(path): path for path in self.texts if stem(path) == variant}
        if puzzle_folder in unsaved_by_folder:
            return unsaved_by_folder[puzzle_folder]
        in_top_folder = unsaved_by_folder.get("")
        try:
            path = Catalog((), puzzle_folder).find(variant)
        except InputError:
            if not in_top_folder:
                raise
            return in_top_folder
        # Once it is saved, a file in the top folder comes before the built-in variants.
        if in_top_folder and path and path.startswith(BUILT_IN_FOLDER):
            return in_top_folder
        if path and not os.path.isabs(path):
            return portable(path)
        return path

    def own_file(self, variant: str, puzzle_folder: str) -> str | None:
        """Return the path of the user's rule file for a variant, or None if the variant is built in."""
        path = self.find(variant, puzzle_folder)
        if not path or os.path.isabs(path):
            return None
        return path

    def files_of(self, variants: Iterable[str], puzzle_folder: str) -> list[str]:
        """Return the user's rule files for these variants, with those that they include."""
        files: list[str] = []
        for variant in variants:
            with suppress(InputError):
                path = self.own_file(variant, puzzle_folder)
                if path:
                    files.extend(self.with_includes(path))
        return files

    def text(self, path: str) -> str:
        if path in self.texts:
            return self.texts[path]
        return decode(read_bytes(path), path)

    def with_includes(self, path: str) -> dict[str, str]:
        """Return the texts of a user's file and of all that it includes, by path.

        A file that cannot be read is left out here, since loading the rules reports it.
        """
        texts: dict[str, str] = {}
        waiting = deque([path])
        while waiting:
            current = waiting.popleft()
            if current in texts:
                continue
            with suppress(InputError):
                texts[current] = self.text(self._folder.path(current))
                source = SourceText(current, texts[current])
                for include in (*code_of(source, "generate").includes, *code_of(source, "key").includes):
                    waiting.append(portable(os.path.join(os.path.dirname(current), include.name)))
        return texts

    def runnable(self, path: str, beside: Iterable[str] = ()) -> str:
        """Return the path to load a rule file from, which is that of a copy if unsaved edits bear on it.

        `beside` names further files that must be found from there.
        """
        texts: dict[str, str] = {}
        for each in (path, *beside):
            texts.update(self.with_includes(each))
        if self.texts.keys().isdisjoint(texts):
            return path
        return f"{self._copies.folder_with(texts)}/{path}"
