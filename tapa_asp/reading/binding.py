"""Turns the names of a puzzle's variants into rule files, and gives the puzzle what those files declare."""

import os
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from ..model.board import Cell
from ..model.errors import InputError
from ..model.items import SIDES
from ..model.messages import Message, Place, quoted
from ..model.puzzle import INFO_KEYS, Conventions, Description, Puzzle, key_name
from ..model.tokens import Spelling
from ..rules.files.catalog import Catalog, built_in, built_in_called
from ..rules.files.header import alphabet_of, tiling_of
from ..rules.files.rule_file import load_rule_file, load_shipped, stem
from .formats.interface import Named

_LONGEST_HEADING = 10_000


class Additions(NamedTuple):
    """What the caller adds to every puzzle."""

    variants: Sequence[str] = ()
    rules: Sequence[str] = ()
    params: Mapping[str, str] = {}


class Binder:
    def __init__(self, additions: Additions, folder: str | None = None) -> None:
        self._additions = additions
        self._catalog = Catalog(additions.rules, folder)
        self._found: dict[str, str | None] = {}

    def _files(self, named: Named) -> list[str]:
        wanted = [*named, *((name, None) for name in self._additions.variants)]
        for name, place in wanted:
            if name not in self._found:
                self._found[name] = self._catalog.find(name, place)
        paths = list(filter(None, (*(self._found[name] for name, _ in wanted), *self._additions.rules)))
        for path in paths:
            names = (name for name in load_rule_file(path).header.companions if name not in map(stem, paths))
            found = (self._catalog.find(name, Place(path)) for name in names)
            paths += [other for other in found if other and other not in paths]
        return sorted({os.path.realpath(path): path for path in paths}.values(), key=stem)

    def conventions(self, named: Named) -> Conventions:
        groups = [load_rule_file(path).with_includes() for path in self._files(named)]
        headers = [file.header for files in groups for file in files]
        return Conventions(
            alphabet_of(headers),
            tiling_of(headers),
            tuple(signature for header in headers for signature in header.answers),
            tuple(Description(f.name, f.header.title, f.header.about, f.header.genres) for f, *_ in groups),
            load_shipped("base").header.about,
            forms={name: form for header in headers for name, form in header.forms.items()},
            paths=tuple(dict.fromkeys(name for header in headers for name in header.paths)),
            grids=max((header.grids for header in headers), default=1),
            shares_clues=any(header.shares_clues for header in headers),
            mark_words={mark: words for header in headers for mark, words in header.mark_words.items()},
        )

    def of_genre(self, format_name: str, genre: str) -> str | None:
        """A name for the variant that another program calls so."""
        if (path := self._catalog.of_genre(format_name, genre)) is None:
            return None
        # A user's file may have the variant's own name.
        self._found[name := f"{format_name} {genre}"] = path
        return name

    def bind(self, puzzle: Puzzle) -> Puzzle:
        named = [(name, puzzle.origin.place()) for name in puzzle.variants]
        files = self._files(named)
        notes = self._replacements([*puzzle.variants, *self._additions.variants], files)
        params = {key_name(key): value for key, value in self._additions.params.items()}
        for key, value in params.items():
            if not key or not value or key in ("variant", "answer"):
                raise InputError(f"cannot set {quoted(key)} to {quoted(value)}. Expected a parameter and a value.")
        places = {**puzzle.origin.key_places, **{key: Place("--set", 0) for key in params}}
        info = {**puzzle.info, **{key: value for key, value in params.items() if key in INFO_KEYS}}
        _check_lengths(info, puzzle.origin.place())
        declared = (item for path in files for item in load_rule_file(path).header.parameters)
        unset = (item for item in declared if item.name not in {*puzzle.params, *params})
        defaults = {item.name: found for item in unset if (found := item.default_for(puzzle)) is not None}
        bound = replace(
            puzzle,
            variants=tuple(map(stem, files)),
            rule_files=tuple(files),
            params={**puzzle.params, **{key: value for key, value in params.items() if key not in INFO_KEYS}},
            layers=self._in_declared_case(puzzle.layers, files),
            info=info,
            origin=puzzle.origin._replace(key_places=places, notes=(*puzzle.origin.notes, *dict.fromkeys(notes))),
            conventions=self.conventions(named)._replace(defaults=defaults),
        )
        return _with_copied_givens(_in_normal_spelling(bound))

    def _in_declared_case(
        self, layers: Mapping[str, Mapping[Cell, str]], files: Sequence[str]
    ) -> dict[str, dict[Cell, str]]:
        """`X` is the mark `x`, if a rule file declares only that."""
        declared = {item.name: item.values for path in files for item in load_rule_file(path).header.placeables}
        forms = {
            name: {**{v.swapcase(): v for v in values}, **{v: v for v in values}} for name, values in declared.items()
        }
        return {
            name: {cell: forms.get(name, {}).get(text, text) for cell, text in layer.items()}
            for name, layer in layers.items()
        }

    def _replacements(self, names: Sequence[str], files: Sequence[str]) -> Iterator[Message]:
        originals = [(path, built_in(stem(path))) for path in files if not load_rule_file(path).shipped]
        found = ((name, self._found[name]) for name in names)
        originals += [
            (path, built_in_called(name)) for name, path in found if path and not load_rule_file(path).shipped
        ]
        for path, original in originals:
            if original and os.path.realpath(path) != original:
                yield Message(f"{path} replaces the built-in variant {stem(original)}.")


def _in_normal_spelling(puzzle: Puzzle) -> Puzzle:
    """A token that has not its form stays as it is, and is refused with the other inputs."""
    for name, form in puzzle.conventions.forms.items():
        spelling = Spelling(form, puzzle.conventions.alphabet)
        items = [item for item in puzzle.items if item.kind == name]
        puzzle = puzzle.adding(item._replace(value=spelling.read(item.value) or item.value) for item in items)
        if name in puzzle.params and name not in SIDES:
            text = " ".join(spelling.read(word) or word for word in spelling.words(puzzle.params[name]))
            puzzle = replace(puzzle, params={**puzzle.params, name: text})
    return puzzle


def _with_copied_givens(puzzle: Puzzle) -> Puzzle:
    if not puzzle.conventions.shares_clues:
        return puzzle
    board, first = puzzle.board, ((cell, dark) for cell, dark in puzzle.givens.items() if cell[1] <= puzzle.cols)
    return replace(puzzle, givens={copy: dark for cell, dark in first for copy in board.copies(cell)})


def _check_lengths(info: Mapping[str, str], place: Place) -> None:
    for key in ("title", "author"):
        if len(info.get(key, "")) > _LONGEST_HEADING:
            raise InputError(f"the {key} is longer than the limit of {_LONGEST_HEADING:,} characters.", place)
