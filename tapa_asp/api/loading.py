"""The API's functions that make puzzles from files, links and text."""

import os
from dataclasses import replace

from ..model.puzzle import Puzzle
from ..reading.sources import Entry, Unreadable, read_puzzles, read_source, the_one
from ..running.series import blank_grid
from .arguments import Names, Params, Path, Paths, additions

# Messages give this as the source of a puzzle that came as a string.
_TEXT_SOURCE = "<text>"


def load_all(source: Path, *, variants: Names = (), rules: Paths = (), params: Params = None) -> list[Puzzle]:
    """Return every puzzle of a file, a folder or a link. The options add to what each puzzle names."""
    entries = read_source(os.fspath(source), additions(variants, rules, params))
    return [_puzzle_of(entry) for entry in entries]


def load(
    source: Path, *, index: int | None = None, variants: Names = (), rules: Paths = (), params: Params = None
) -> Puzzle:
    """Return the puzzle of a file or a link. If there are several, `index` picks one, counting from 1."""
    name = os.fspath(source)
    entries = read_source(name, additions(variants, rules, params))
    return _puzzle_of(the_one(entries, name, index))


def parse(
    text: str, *, index: int | None = None, variants: Names = (), rules: Paths = (), params: Params = None
) -> Puzzle:
    """Return the puzzle of a text in any format. The options are those of `load`."""
    entries = read_puzzles(text, _TEXT_SOURCE, additions(variants, rules, params))
    return _puzzle_of(the_one(entries, _TEXT_SOURCE, index))


def empty(rows: int, cols: int, *, variants: Names = (), rules: Paths = (), params: Params = None) -> Puzzle:
    """Return a grid without clues."""
    return _puzzle_of(blank_grid(rows, cols, additions(variants, rules, params), f"{rows}x{cols}"))


def _puzzle_of(entry: Entry) -> Puzzle:
    """Return the puzzle that was read, or raise the reason why it could not be."""
    if isinstance(entry, Unreadable):
        raise entry.error
    # The caller may change its working folder before it solves.
    return replace(entry, rule_files=tuple(os.path.abspath(path) for path in entry.rule_files))
