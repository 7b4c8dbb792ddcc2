"""Finds a variant's rule file by name. A user's file always comes before a built-in one."""

import os
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress

from ...model.errors import InputError
from ...model.messages import Place, Remedy, nearest, quoted
from ...model.phrases import listed
from .rule_file import ASP_FOLDER, load_rule_file, rule_files_in, stem

BUILT_IN_FOLDER = os.path.join(ASP_FOLDER, "variants")
# A name means the same with and without these words.
_TAPA = ("tapa", "тапа")
# These are the keys of the names for classic Tapa.
_NO_VARIANT = ("", "classic", "классическая")
_WORD = r"[^\W_]+"


class Catalog:
    """The rule files that a puzzle can name.

    Earlier places win: files named outright, the puzzle's folder, TAPA_PATH, the current folder, the built-ins.
    """

    def __init__(self, files: Sequence[str] = (), puzzle_folder: str | None = None, *, looks_here: bool = True) -> None:
        """`looks_here` says whether the current folder counts."""
        self._files = files
        self._looks_here = looks_here
        self._folders = user_folders()
        if puzzle_folder is not None:
            self._folders.insert(0, puzzle_folder)

    def listed(self) -> list[str]:
        """Return the first file of each name. The current folder is left out, since it may hold any ASP."""
        paths: dict[str, str] = {}
        for path in (*self._users_files(), *rule_files_in(BUILT_IN_FOLDER)):
            paths.setdefault(_folded(stem(path)), path)
        return list(paths.values())

    def find(self, name: str, place: Place | None = None) -> str | None:
        """Return the file of the variant, or None for classic Tapa."""
        if _means_classic(name):
            return None
        users_groups = [self._users_files()]
        if self._looks_here:
            users_groups.append(rule_files_in(""))
        for paths in users_groups:
            if found := _users_file_called(name, paths):
                return found
        _refuse_ambiguous(name, place)
        original = built_in_called(name)
        if original is None:
            raise self._unknown(name, place)
        # A file that has the built-in's file name replaces it under its other names too.
        for paths in users_groups:
            if found := _by_file_name(stem(original), paths):
                return found
        return original

    def of_genre(self, format_name: str, genre: str) -> str | None:
        """Return the file of the variant that another program calls so."""
        for path in (*rule_files_in(BUILT_IN_FOLDER), *self._users_files()):
            with suppress(InputError):
                if load_rule_file(path).header.genres.get(format_name) == genre:
                    return path
        return None

    def _users_files(self) -> list[str]:
        paths = list(self._files)
        for folder in self._folders:
            paths += rule_files_in(folder)
        return paths

    def _unknown(self, name: str, place: Place | None) -> InputError:
        """Return the error for a name that no file has, with the nearest name if there is one."""
        paths = dict(_keys_of(self.listed()))
        reason = f"unknown variant {quoted(name)}: no rule file has that name."
        if match := nearest(name_key(name), paths):
            return InputError(f"{reason} Did you mean '{stem(paths[match])}'?", place)
        return InputError(reason, place, remedy=(Remedy.LIST_VARIANTS, ""))


def name_key(name: str) -> str:
    """Return what is left of a name without case, punctuation and the word Tapa."""
    words = re.findall(_WORD, name.casefold().replace("ё", "е").removesuffix(".lp"))
    return "".join(word for word in words if word not in _TAPA)


def _means_classic(name: str) -> bool:
    """Tell whether this is a name such as Tapa or Classic. Mere punctuation has the same key, but is no name."""
    return name_key(name) in _NO_VARIANT and bool(re.search(_WORD, name))


def can_name_a_variant(name: str) -> bool:
    """Tell whether a new rule file may have this name: plain words that do not stand for classic Tapa."""
    return bool(re.fullmatch(r"[^\W_][\w -]*", name)) and not _means_classic(name)


def user_folders() -> list[str]:
    """Return the folders of TAPA_PATH."""
    return [folder for folder in os.environ.get("TAPA_PATH", "").split(os.pathsep) if folder]


def built_in(name: str) -> str | None:
    """Return the built-in variant that has just this file name."""
    return _by_exact_file_name(name, rule_files_in(BUILT_IN_FOLDER))


def built_in_called(name: str) -> str | None:
    """Return the built-in variant that has this name, as its file name, its title or another name."""
    if exact := built_in(name):
        return exact
    if published := _published_as(name):
        return published[0]
    paths = rule_files_in(BUILT_IN_FOLDER)
    return _by_file_name(name, paths) or _by_title(name, paths)


def built_in_mentioned(text: str, in_full: bool) -> str | None:
    """Return the name of a built-in variant that a title or a text of rules speaks of.

    With `in_full`, only a whole published name with its capitals counts, since rules use such words in passing.
    """
    candidates = []
    for path in rule_files_in(BUILT_IN_FOLDER):
        candidates += [(name, path) for name in _published_names(path)]
    # "Tapa-Like Loop [All Cells]" must be tried before "Tapa-Like Loop".
    candidates.sort(key=lambda candidate: -len(candidate[0]))
    for name, path in candidates:
        if _mentions(text, name, in_full):
            return stem(path)
    return None


def _mentions(text: str, name: str, in_full: bool) -> bool:
    """Tell whether the text speaks of the variant that has this name.

    Many names are everyday words, such as place. Without their word Tapa, they count only in a few settings.
    """
    gap = r"(?:[ &-]| ?[(\[])"
    words = re.findall(_WORD, name)
    whole = rf"\b{gap.join(words)}\b"
    if in_full:
        return bool(re.search(whole, text))
    bare = gap.join(word for word in words if word.casefold() not in _TAPA)
    settings = [
        whole,
        rf"\btapa\b.*[(\[]{bare}[)\]]",  # Tapa 12 (Place)
        rf"^{bare} tapa\b",  # Place Tapa 12
        rf"^tapa\W+{bare}$",  # Tapa: Place
    ]
    return bool(re.search("|".join(settings), text, re.IGNORECASE))


def _users_file_called(name: str, paths: Sequence[str]) -> str | None:
    """Return the user's file that has this name, as its file name or as its title.

    A copy of a built-in still has the built-in's title, so it is found only by its own file name.
    """
    if found := _by_file_name(name, paths):
        return found
    titled = [path for path in paths if _by_title(name, [path])]
    if not titled:
        return None
    original = built_in_called(name)
    for path in titled:
        if original is None or not _is_copy(path, original):
            return path
    return None


def _is_copy(path: str, original: str) -> bool:
    """Tell whether a user's file describes itself as the built-in does."""
    theirs = load_rule_file(path).header
    ours = load_rule_file(original).header
    return theirs.about == ours.about or (theirs.title, theirs.group) == (ours.title, ours.group)


def _refuse_ambiguous(name: str, place: Place | None) -> None:
    """Raise an InputError if several built-ins have been published under this name."""
    if built_in(name):
        return
    files = [load_rule_file(path) for path in _published_as(name)]
    if len(files) > 1:
        names = listed([file.name for file in files], joiner="or")
        rules = "".join(f"\n    {file.name}: {file.header.about}" for file in files)
        raise InputError(f"{quoted(name)} could mean {names}. Name one.{rules}", place)


def _published_as(name: str) -> list[str]:
    """Return the built-ins that have this very title. Some differ only in word order and brackets."""
    wanted = _squeezed(name)
    found = []
    for path in rule_files_in(BUILT_IN_FOLDER):
        if any(_squeezed(title) == wanted for title in _published_names(path)):
            found.append(path)
    return found


def _published_names(path: str) -> list[str]:
    """Return the title and the other names that a file's header gives."""
    header = load_rule_file(path).header
    return [name for name in (header.title, *header.names) if name]


def _by_exact_file_name(name: str, paths: Sequence[str]) -> str | None:
    wanted = _folded(name)
    for path in paths:
        if _folded(stem(path)) == wanted:
            return path
    return None


def _by_file_name(name: str, paths: Sequence[str]) -> str | None:
    if exact := _by_exact_file_name(name, paths):
        return exact
    wanted = name_key(name)
    for path in paths:
        if wanted and name_key(stem(path)) == wanted:
            return path
    return None


def _by_title(name: str, paths: Sequence[str]) -> str | None:
    wanted = name_key(name)
    for key, path in _keys_of(paths):
        if wanted and key == wanted:
            return path
    return None


def _keys_of(paths: Sequence[str]) -> Iterator[tuple[str, str]]:
    """Yield the key of each name that a file has, with the file."""
    for path in paths:
        # A broken file that nobody asked for must not get in the way.
        with suppress(InputError):
            for name in (stem(path), *_published_names(path)):
                yield name_key(name), path


def _folded(name: str) -> str:
    """Return a file name in lower case, with one hyphen between its words."""
    return re.sub(r"[\s_-]+", "-", name.casefold())


def _squeezed(name: str) -> str:
    """Return a title in lower case and without spaces, in which only the order of words and brackets is left."""
    return re.sub(r"[\s_)\]-]", "", name.casefold()).replace("[", "(")
