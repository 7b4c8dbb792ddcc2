"""From a file, folder, link or text to puzzles, each bound to the rule files that it names."""

from __future__ import annotations

import os
import sys
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import chain, islice
from typing import NamedTuple

from ..model.clues import Alphabet
from ..model.errors import InputError, Place, quoted
from ..model.puzzle import INFO_KEYS, Puzzle, key_name
from ..model.words import plural
from ..rules.files.catalog import Catalog, built_in
from ..rules.files.header import alphabet_of
from ..rules.files.rule_file import load_rule_file, stem
from ..storage.text import SIZE_LIMIT, SIZE_LIMIT_TEXT, NotText, read_stream, read_text, unify_lines
from . import formats
from .formats.interface import Context
from .formats.links import is_link

_FORMATS_THAT_WORK = (
    "Cross+A's binary .TAPA layout is not published, so it cannot be read. What works: .TAPA as text, "
    "puzz.link and Penpa+ links, pzprv3, janko.at text, plain grids and CSV."
)


class Additions(NamedTuple):
    """What the caller adds to every puzzle."""

    variants: Sequence[str] = ()
    rules: Sequence[str] = ()
    params: Mapping[str, str] = {}


class Unreadable(NamedTuple):
    source: str
    position: int
    error: InputError


Entry = Puzzle | Unreadable


def read_source(source: str, additions: Additions) -> Iterator[Entry]:
    if not os.path.isdir(source):
        yield from _read_one(source, additions)
    elif paths := puzzle_files(source):
        for path in paths:
            yield from _read_one(path, additions)
    else:
        reason = f"this folder has no puzzle files. Expected names that end in {', '.join(formats.EXTENSIONS)}."
        yield Unreadable(source, 1, InputError(reason, Place(source)))


def the_one(entries: Iterable[Entry], source: str, index: int | None) -> Puzzle:
    found = list(entries)
    if len(found) > 1 if index is None else not 1 <= index <= len(found):
        reason = f"it holds {plural(len(found), 'puzzle')}. Pick one with an index from 1 to {len(found)}."
        raise InputError(reason, Place(source))
    entry = found[(index or 1) - 1]
    if isinstance(entry, Unreadable):
        raise entry.error
    return entry


def puzzle_files(folder: str) -> list[str]:
    paths: list[str] = []
    # A folder that cannot be listed is kept, so that reading it says why.
    for parent, folders, names in os.walk(folder, onerror=lambda error: paths.append(error.filename)):
        folders[:] = [name for name in folders if not name.startswith(".")]
        wanted = (name for name in names if name.lower().endswith(formats.EXTENSIONS) and name[0] != ".")
        paths.extend(os.path.join(parent, name) for name in wanted)
    return sorted(paths, key=lambda path: path.split(os.sep))


def _read_one(source: str, additions: Additions) -> Iterator[Entry]:
    try:
        if source == "-":
            text, folder = read_stream(sys.stdin.buffer, "-") if sys.stdin else "", None
        elif not os.path.exists(source) and (is_link(source) or source.startswith("pzprv3/")):
            text, folder = source, None
        else:
            text, folder = read_text(source), os.path.dirname(source)
    except NotText as error:
        yield Unreadable(source, 1, InputError(f"{error.reason} {_FORMATS_THAT_WORK}", error.place))
    except InputError as error:
        yield Unreadable(source, 1, error)
    else:
        yield from read_puzzles(text, source, additions, folder)


def read_puzzles(text: str, source: str, additions: Additions, folder: str | None = None) -> Iterator[Entry]:
    if len(text) > SIZE_LIMIT:
        yield Unreadable(source, 1, InputError(f"the text is longer than {SIZE_LIMIT_TEXT}.", Place(source)))
        return
    binder = Binder(additions, folder)
    items = formats.read(unify_lines(text), Context(source, binder.alphabet))
    first_two = list(islice(items, 2))
    for position, item in enumerate(chain(first_two, items), 1):
        try:
            if isinstance(item, InputError):
                raise item
            origin = item.origin._replace(position=position, one_of_many=len(first_two) > 1)
            entry: Entry = binder.bind(replace(item, origin=origin))
        except InputError as error:
            entry = Unreadable(source, position, error)
        yield entry


class Binder:
    """Turns the names of variants into rule files."""

    def __init__(self, additions: Additions, folder: str | None = None) -> None:
        self._additions = additions
        self._catalog = Catalog(additions.rules, folder)
        self._found: dict[str, str | None] = {}

    def _files(self, named: Sequence[tuple[str, Place | None]]) -> list[str]:
        wanted = [*named, *((name, None) for name in self._additions.variants)]
        for name, place in wanted:
            if name not in self._found:
                self._found[name] = self._catalog.find(name, place)
        paths = filter(None, (*(self._found[name] for name, _ in wanted), *self._additions.rules))
        return sorted({os.path.realpath(path): path for path in paths}.values(), key=stem)

    def alphabet(self, named: Sequence[tuple[str, Place | None]]) -> Alphabet:
        files = (file for path in self._files(named) for file in load_rule_file(path).with_includes())
        return alphabet_of([file.header for file in files])

    def bind(self, puzzle: Puzzle) -> Puzzle:
        files = self._files([(name, puzzle.origin.place()) for name in puzzle.variants])
        notes = [
            f"{path} replaces the built-in variant {stem(original)}."
            for path in files
            if (original := built_in(stem(path))) and os.path.realpath(path) != original
        ]
        params = {key_name(key): value for key, value in self._additions.params.items()}
        for key, value in params.items():
            if not key or not value or key in ("variant", "answer"):
                raise InputError(f"cannot set {quoted(key)} to {quoted(value)}. Expected a parameter and a value.")
        places = {**puzzle.origin.key_places, **{key: Place("--set", 0) for key in params}}
        return replace(
            puzzle,
            variants=tuple(map(stem, files)),
            rule_files=tuple(files),
            params={**puzzle.params, **{key: value for key, value in params.items() if key not in INFO_KEYS}},
            info={**puzzle.info, **{key: value for key, value in params.items() if key in INFO_KEYS}},
            origin=puzzle.origin._replace(key_places=places, notes=(*puzzle.origin.notes, *notes)),
        )
