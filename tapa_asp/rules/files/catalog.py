"""Finds a variant's rule file by name, by looking in folders."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress

from ...model.errors import InputError, Place, nearest, quoted
from .rule_file import ASP_FOLDER, load_rule_file, rule_files_in, stem

BUILT_IN_FOLDER = os.path.join(ASP_FOLDER, "variants")
_NO_VARIANT = ("", "classic", "классическая")


def name_key(name: str) -> str:
    """What is left of a name without case, punctuation and the word Tapa."""
    words = re.findall(r"[^\W_]+", name.casefold().replace("ё", "е").removesuffix(".lp"))
    return "".join(word for word in words if word not in ("tapa", "тапа"))


def user_folders() -> list[str]:
    return [folder for folder in os.environ.get("TAPA_PATH", "").split(os.pathsep) if folder]


def built_in(name: str) -> str | None:
    return next((path for path in rule_files_in(BUILT_IN_FOLDER) if _fold(stem(path)) == _fold(name)), None)


def _fold(name: str) -> str:
    return re.sub(r"[\s_-]+", "-", name.casefold())


class Catalog:
    """Earlier places win: files named outright, the puzzle's folder, TAPA_PATH, the built-ins, the current folder."""

    def __init__(self, files: Sequence[str] = (), puzzle_folder: str | None = None) -> None:
        self._files = files
        self._folders = [
            *([] if puzzle_folder is None else [puzzle_folder]),
            *user_folders(),
            BUILT_IN_FOLDER,
        ]

    def listed(self) -> list[str]:
        paths: dict[str, str] = {}
        for path in (*self._files, *(path for folder in self._folders for path in rule_files_in(folder))):
            paths.setdefault(_fold(stem(path)), path)
        return list(paths.values())

    def find(self, name: str, place: Place | None = None) -> str | None:
        """The variant's file, or None for classic Tapa."""
        key = name_key(name)
        if key in _NO_VARIANT and re.search(r"[^\W_]", name):
            return None
        paths = self.listed()
        for candidates in (paths, rule_files_in("")):
            for path in candidates:
                if _fold(stem(path)) == _fold(name):
                    return path
            for known, path in _names(candidates):
                if key and known == key:
                    return path
        names = dict(_names(paths))
        match = nearest(key, names)
        hint = f"Did you mean '{stem(names[match])}'?" if match else "`tapa variants` lists the known ones."
        raise InputError(f"unknown variant {quoted(name)}: no rule file has that name. {hint}", place)


def _names(paths: Sequence[str]) -> Iterator[tuple[str, str]]:
    yield from ((name_key(stem(path)), path) for path in paths)
    for path in paths:
        # A file that replaces a built-in one answers to its other names too.
        for described in {path, built_in(stem(path)) or path}:
            # A broken file that nobody asked for must not get in the way.
            with suppress(InputError):
                header = load_rule_file(described).header
                yield from ((name_key(name), path) for name in (header.title, *header.names) if name)
