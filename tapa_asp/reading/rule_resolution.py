"""Finds the rule files of the variants that a puzzle names, and gives the puzzle what those files declare."""

import os
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from ..model.board import Cell
from ..model.errors import InputError
from ..model.items import SIDES
from ..model.messages import Message, Place, quoted
from ..model.puzzle import INFO_KEYS, STRUCTURE_KEYS, Conventions, Description, Puzzle, Value, key_name
from ..model.tokens import Spelling
from ..rules.files.catalog import Catalog, built_in, built_in_called
from ..rules.files.header import conventions_of
from ..rules.files.rule_file import load_rule_file, load_shipped, stem
from .formats.interface import Named

_LONGEST_HEADING = 10_000
_SET_OPTION = Place("--set", line=0)


class Additions(NamedTuple):
    """What the caller adds to every puzzle, as with --variant, --rules and --set."""

    variants: Sequence[str] = ()
    rules: Sequence[str] = ()
    params: Mapping[str, str] = {}


class RuleResolver:
    """Joins the puzzles of one source with their rule files."""

    def __init__(self, additions: Additions, folder: str | None = None) -> None:
        """The `folder` is that of the source, in which its rule files are looked for first."""
        self._additions = additions
        self._catalog = Catalog(additions.rules, folder)
        self._path_by_name: dict[str, str | None] = {}
        """The file of each name that has been looked up. It is None for a name of classic Tapa."""

    def conventions(self, named: Named) -> Conventions:
        """Return how a puzzle with these variants is written, which a reader must know before it reads the grid."""
        return _conventions_of_files(self._rule_files(named))

    def of_genre(self, format_name: str, genre: str) -> str | None:
        """Return a name for the variant that another program calls so, or None if no rule file has that genre."""
        path = self._catalog.of_genre(format_name, genre)
        if path is None:
            return None
        # The variant's own name will not do, since a user's file with other rules may have it too.
        name = f"{format_name} {genre}"
        self._path_by_name[name] = path
        return name

    def bind(self, puzzle: Puzzle) -> Puzzle:
        """Return the puzzle with the caller's additions, its rule files, and its tokens in their normal spelling."""
        paths = self._rule_files([(name, puzzle.origin.place()) for name in puzzle.variants])
        notes = self._replacement_notes([*puzzle.variants, *self._additions.variants], paths)
        puzzle = _with_header_lines(puzzle, self._additions.params)
        _check_heading_lengths(puzzle)
        puzzle = replace(
            puzzle,
            variants=tuple(map(stem, paths)),
            rule_files=tuple(paths),
            layers=_in_declared_case(puzzle.layers, paths),
            origin=puzzle.origin._replace(notes=(*puzzle.origin.notes, *notes)),
            conventions=_conventions_of_files(paths)._replace(defaults=_defaults(puzzle, paths)),
        )
        puzzle = _in_normal_spelling(puzzle)
        return _with_copied_givens(puzzle)

    def _rule_files(self, named: Named) -> list[str]:
        """Return the paths of these variants and of the caller's additions, each once, sorted by name."""
        found = [self._find(name, place) for name, place in named]
        found += [self._find(name, None) for name in self._additions.variants]
        found += self._additions.rules
        paths = self._with_companions([path for path in found if path])
        by_real_path = {os.path.realpath(path): path for path in paths}
        return sorted(by_real_path.values(), key=stem)

    def _find(self, name: str, place: Place | None) -> str | None:
        if name not in self._path_by_name:
            self._path_by_name[name] = self._catalog.find(name, place)
        return self._path_by_name[name]

    def _with_companions(self, given_paths: Sequence[str]) -> list[str]:
        """Return the paths, followed by those of the variants that their `%@ with:` lines name."""
        paths = list(given_paths)
        # The list grows during the loop, so that the lines of an added file are followed too.
        for path in paths:
            active_names = {stem(active) for active in paths}
            for name in load_rule_file(path).header.with_variants:
                if name in active_names:
                    continue
                other = self._catalog.find(name, Place(path))
                if other and other not in paths:
                    paths.append(other)
        return paths

    def _replacement_notes(self, names: Sequence[str], paths: Sequence[str]) -> list[Message]:
        """Return a note for each user's file that stands in for a built-in variant, by its file name or otherwise."""
        replacements = []
        for path in paths:
            if not load_rule_file(path).shipped:
                replacements.append((path, built_in(stem(path))))
        for name in names:
            found = self._path_by_name[name]
            if found and not load_rule_file(found).shipped:
                replacements.append((found, built_in_called(name)))
        notes = []
        for path, original in replacements:
            if original and os.path.realpath(path) != original:
                notes.append(Message(f"{path} replaces the built-in variant {stem(original)}."))
        return list(dict.fromkeys(notes))


def _conventions_of_files(paths: Sequence[str]) -> Conventions:
    """Combine the headers of these variants and of the files that they include."""
    headers = []
    descriptions = []
    for path in paths:
        variant = load_rule_file(path)
        headers += [file.header for file in variant.with_includes()]
        header = variant.header
        descriptions.append(Description(variant.name, header.title, header.about, header.genres))
    base_rules = load_shipped("base").header.about
    return conventions_of(headers)._replace(descriptions=tuple(descriptions), base_rules=base_rules)


def _with_header_lines(puzzle: Puzzle, lines: Mapping[str, str]) -> Puzzle:
    """Return the puzzle with the header lines that the caller sets, which replace its own."""
    params = dict(puzzle.params)
    info = dict(puzzle.info)
    places = dict(puzzle.origin.key_places)
    values = {key_name(key): value for key, value in lines.items()}
    for key, value in values.items():
        if not key or not value or key in STRUCTURE_KEYS:
            raise InputError(f"cannot set {quoted(key)} to {quoted(value)}. Expected a parameter and a value.")
        if key in INFO_KEYS:
            info[key] = value
        else:
            params[key] = value
        places[key] = _SET_OPTION
    return replace(puzzle, params=params, info=info, origin=puzzle.origin._replace(key_places=places))


def _check_heading_lengths(puzzle: Puzzle) -> None:
    for key in ("title", "author"):
        if len(puzzle.info.get(key, "")) > _LONGEST_HEADING:
            reason = f"the {key} is longer than the limit of {_LONGEST_HEADING:,} characters."
            raise InputError(reason, puzzle.origin.place())


def _defaults(puzzle: Puzzle, paths: Sequence[str]) -> dict[str, Value]:
    """Return the default of each parameter that the rule files declare and the puzzle does not set."""
    defaults = {}
    for path in paths:
        for parameter in load_rule_file(path).header.parameters:
            default = parameter.default_for(puzzle)
            if default is not None and parameter.name not in puzzle.params:
                defaults[parameter.name] = default
    return defaults


def _in_declared_case(layers: Mapping[str, Mapping[Cell, str]], paths: Sequence[str]) -> dict[str, dict[Cell, str]]:
    """Return the layers with an entry such as `X` changed to `x`, if a rule file declares only that."""
    declared_values = {}
    for path in paths:
        for placeable in load_rule_file(path).header.placeables:
            declared_values[placeable.name] = placeable.values
    corrected = {}
    for name, layer in layers.items():
        values = declared_values.get(name, ())
        corrections = {value.swapcase(): value for value in values if value.swapcase() not in values}
        corrected[name] = {cell: corrections.get(text, text) for cell, text in layer.items()}
    return corrected


def _in_normal_spelling(puzzle: Puzzle) -> Puzzle:
    """Respell each token that has a declared form. One that cannot be read stays, for the check of the inputs."""
    for name, form in puzzle.conventions.forms.items():
        spelling = Spelling(form, puzzle.conventions.alphabet)
        items = [item for item in puzzle.items if item.kind == name]
        puzzle = puzzle.adding(item._replace(value=_respelt(item.value, spelling)) for item in items)
        if name in puzzle.params and name not in SIDES:
            tokens = [_respelt(word, spelling) for word in spelling.words(puzzle.params[name])]
            puzzle = replace(puzzle, params={**puzzle.params, name: " ".join(tokens)})
    return puzzle


def _respelt(token: str, spelling: Spelling) -> str:
    return spelling.read(token) or token


def _with_copied_givens(puzzle: Puzzle) -> Puzzle:
    """If all grids have the same clues, give them all the givens of the first grid too."""
    if not puzzle.conventions.shares_clues:
        return puzzle
    board = puzzle.board
    givens = {}
    for (row, col), is_shaded in puzzle.givens.items():
        if col <= puzzle.cols:
            for copy in board.copies((row, col)):
                givens[copy] = is_shaded
    return replace(puzzle, givens=givens)
