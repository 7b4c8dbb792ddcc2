"""Finds a variant's rule file by name, by looking in folders."""

import os
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress

from ...model.errors import InputError
from ...model.messages import Place, Remedy, nearest, quoted
from ...model.words import listed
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
    paths = rule_files_in(BUILT_IN_FOLDER)
    return _by_file_name(name, paths) or _by_title(name, paths)


def built_in_mentioned(text: str, in_full: bool) -> str | None:
    """The built-in variant whose name stands in the text. In full, that is a published name with its word Tapa."""
    spoken, paths = f" {' '.join(_words(text))} ", rule_files_in(BUILT_IN_FOLDER)
    later = [(name, path) for path in paths if _is_later_than_titles(path) for name in _published(path)]
    for name, path in sorted(later, key=lambda pair: -len(pair[0])):
        if _is_named_as_a_variant(name, text, in_full):
            return stem(path)
    for path in (path for path in paths if not _is_later_than_titles(path)):
        for words in map(_words, _published(path)):
            kept = [word for word in words if in_full or word not in _TAPA]
            if kept and f" {' '.join(kept)} " in spoken:
                return stem(path)
    return None


def _is_named_as_a_variant(name: str, text: str, in_full: bool) -> bool:
    """The later names are everyday words, such as place. They count only right beside Tapa, or with their capitals."""
    words, gap = re.findall(r"[^\W_]+", name), r"(?:[ -]| ?[(\[])"
    bare = gap.join(word for word in words if word.casefold() not in _TAPA)
    whole = re.search(rf"\b{gap.join(words)}\b", text, re.NOFLAG if in_full else re.IGNORECASE)
    as_title = rf"(?i)\btapa ?[(\[]{bare}[)\]]|^{bare} tapa\b|^tapa {bare}$"
    return bool(whole or (not in_full and re.search(as_title, text)))


def _published(path: str) -> list[str]:
    header = load_rule_file(path).header
    return [name for name in (header.title, *header.names) if name]


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", text.casefold().replace("ё", "е").removesuffix(".lp"))


def _fold(name: str) -> str:
    return re.sub(r"[\s_-]+", "-", name.casefold())


def _yields(path: str) -> bool:
    """A built-in that came after the first release gives way to a user's file, which may be the older one."""
    return path.startswith(BUILT_IN_FOLDER + os.sep) and bool(load_rule_file(path).header.since)


def _is_later_than_titles(path: str) -> bool:
    """A built-in after 1.1 gives way to a user's title too, since 1.1 found that file by it."""
    return _yields(path) and load_rule_file(path).header.since != "1.1"


def _older_file(name: str, original: str, groups: Sequence[Sequence[str]]) -> str | None:
    """The user's file that had this name before the built-in came. A copy of a later built-in has it only by title."""
    for paths in ([path for path in group if not path.startswith(BUILT_IN_FOLDER + os.sep)] for group in groups):
        if found := _by_file_name(name, paths) or _by_title(name, [x for x in paths if not _is_copy(x, original)]):
            return found
    return None


def _is_copy(path: str, original: str) -> bool:
    with suppress(InputError):
        header, ours = load_rule_file(path).header, load_rule_file(original).header
        return header.since == ours.since or header.about == ours.about
    return False


def _published_as(name: str, place: Place | None) -> str | None:
    """Several built-ins may differ only in word order and brackets, or have been published under one name."""

    def squeezed(text: str) -> str:
        return re.sub(r"[\s_)\]-]", "", text.casefold()).replace("[", "(")

    paths = [] if built_in(name) else rule_files_in(BUILT_IN_FOLDER)
    found = [load_rule_file(path) for path in paths if squeezed(name) in map(squeezed, _published(path))]
    if len(found) > 1:
        names, rules = [x.name for x in found], "".join(f"\n    {x.name}: {x.header.about}" for x in found)
        raise InputError(f"{quoted(name)} could mean {listed(names, joiner='or')}. Name one.{rules}", place)
    return found[0].path if found else None


class Catalog:
    """Earlier places win: files named outright, the puzzle's folder, TAPA_PATH, the built-ins, the current folder."""

    def __init__(self, files: Sequence[str] = (), puzzle_folder: str | None = None) -> None:
        self._files = files
        self._folders = [*([] if puzzle_folder is None else [puzzle_folder]), *user_folders(), BUILT_IN_FOLDER]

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
        listed, here = self.listed(), rule_files_in("")
        path = _by_file_name(name, listed)
        if (original := path or built_in_called(name)) and _is_later_than_titles(original):
            if older := _older_file(name, original, (listed, here)):
                return older
            if (published := _published_as(name, place)) and published != original:
                original, path = published, None
        if original:
            if _yields(original) and (older := _by_file_name(name, here)):
                return older
            # Only a file of the built-in's own name takes its place, however a copy is titled.
            own = path or self.find(stem(original)) or original
            return own if path or not _yields(original) or _by_title(name, [own]) else original
        if path := _by_title(name, listed) or _by_file_name(name, here) or _by_title(name, here):
            return path
        names = dict(_names(listed))
        reason = f"unknown variant {quoted(name)}: no rule file has that name."
        if match := nearest(key, names):
            raise InputError(f"{reason} Did you mean '{stem(names[match])}'?", place)
        raise InputError(reason, place, remedy=(Remedy.LIST_VARIANTS, ""))

    def namesake(self, name: str, original: str) -> str | None:
        """A user's file that has this title or other name of a built-in, and is no copy of it."""
        others = (path for path in (*self.listed(), *rule_files_in("")) if not path.startswith(BUILT_IN_FOLDER))
        about = load_rule_file(original).header.about
        return next((x for x in others if _by_title(name, [x]) and load_rule_file(x).header.about != about), None)

    def of_genre(self, format_name: str, genre: str) -> str | None:
        """The file of the variant that another program calls so."""
        for path in (*rule_files_in(BUILT_IN_FOLDER), *self.listed()):
            with suppress(InputError):
                if (header := load_rule_file(path).header).genres.get(format_name) == genre:
                    # janko.at's words stood for a variant's name before a built-in had them.
                    is_name = format_name == "janko" and _is_later_than_titles(path)
                    return self.find(header.title) if is_name else path
        return None


def _by_file_name(name: str, paths: Sequence[str]) -> str | None:
    exact, key = (path for path in paths if _fold(stem(path)) == _fold(name)), name_key(name)
    return next(exact, None) or next((path for path in paths if key and name_key(stem(path)) == key), None)


def _by_title(name: str, paths: Sequence[str]) -> str | None:
    return next((path for known, path in _names(paths) if known and known == name_key(name)), None)


def _names(paths: Sequence[str]) -> Iterator[tuple[str, str]]:
    for path in paths:
        # A broken file that nobody asked for must not get in the way.
        with suppress(InputError):
            header = load_rule_file(path).header
            yield from ((name_key(name), path) for name in (stem(path), header.title, *header.names) if name)
