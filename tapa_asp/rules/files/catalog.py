"""Finds a variant's rule file by name, by looking in folders."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cache

from ...model.errors import InputError, Place, nearest, quoted
from .rule_file import ASP_FOLDER, load_rule_file, rule_files_in, stem

BUILT_IN_FOLDER = os.path.join(ASP_FOLDER, "variants")
_TAPA = ("tapa", "тапа")
_NO_VARIANT = ("", "classic", "классическая")


def name_key(name: str) -> str:
    """What is left of a name without case, punctuation and the word Tapa."""
    return "".join(word for word in _words(name) if word not in _TAPA)


def user_folders() -> list[str]:
    return [folder for folder in os.environ.get("TAPA_PATH", "").split(os.pathsep) if folder]


def built_in(name: str) -> str | None:
    return next((path for path in rule_files_in(BUILT_IN_FOLDER) if _fold(stem(path)) == _fold(name)), None)


def built_in_called(name: str) -> str | None:
    """By any of its names."""
    return _among(name, rule_files_in(BUILT_IN_FOLDER))


def built_in_mentioned(text: str, in_full: bool) -> str | None:
    """The built-in variant whose name stands in the text. In full, that is a published name with its word Tapa."""
    spoken = f" {' '.join(_words(text))} "
    for path in rule_files_in(BUILT_IN_FOLDER):
        header = load_rule_file(path).header
        for words in map(_words, (header.title, *header.names)):
            name = [word for word in words if in_full or word not in _TAPA]
            if name and f" {' '.join(name)} " in spoken:
                return stem(path)
    return None


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", text.casefold().replace("ё", "е").removesuffix(".lp"))


def _fold(name: str) -> str:
    return re.sub(r"[\s_-]+", "-", name.casefold())


@cache
def _yielding() -> set[str]:
    with open(os.path.join(BUILT_IN_FOLDER, "yielding.txt"), encoding="utf-8") as lines:
        return {os.path.join(BUILT_IN_FOLDER, line.strip()) for line in lines}


class Catalog:
    """Earlier places win: files named outright, the puzzle's folder, TAPA_PATH, the built-ins, the current folder.

    The built-ins that yielding.txt lists come last of all.
    """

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
        for candidates in ([path for path in paths if path not in _yielding()], rule_files_in(""), paths):
            if path := _among(name, candidates):
                return path
        names = dict(_names(paths))
        match = nearest(key, names)
        hint = f"Did you mean '{stem(names[match])}'?" if match else "`tapa variants` lists the known ones."
        raise InputError(f"unknown variant {quoted(name)}: no rule file has that name. {hint}", place)

    def of_genre(self, format_name: str, genre: str) -> str | None:
        """The file of the variant that another program calls so."""
        for path in (*rule_files_in(BUILT_IN_FOLDER), *self.listed()):
            with suppress(InputError):
                if load_rule_file(path).header.genres.get(format_name) == genre:
                    return path
        return None


def _among(name: str, paths: Sequence[str]) -> str | None:
    by_file_name = next((path for path in paths if _fold(stem(path)) == _fold(name)), None)
    key = name_key(name)
    return by_file_name or next((path for known, path in _names(paths) if key and known == key), None)


def _names(paths: Sequence[str]) -> Iterator[tuple[str, str]]:
    yield from ((name_key(stem(path)), path) for path in paths)
    for path in paths:
        # A file that replaces a built-in one answers to its other names too, unless it may be the older of the two.
        original = built_in(stem(path))
        for described in {path, original if original and original not in _yielding() else path}:
            # A broken file that nobody asked for must not get in the way.
            with suppress(InputError):
                header = load_rule_file(described).header
                yield from ((name_key(name), path) for name in (header.title, *header.names) if name)
