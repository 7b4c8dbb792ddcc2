"""Checks what a .TAPA text that is about to be written will mean to whoever opens it."""

import os
from contextlib import suppress

from ..model.errors import InputError
from ..model.puzzle import Puzzle
from ..rules.files.catalog import Catalog
from ..rules.files.rule_file import load_rule_file, stem
from . import formats
from .rule_resolution import Additions
from .sources import read_puzzles, the_one


def read_back(puzzle: Puzzle) -> Puzzle:
    """Write the puzzle as a .TAPA text, and return what that is read as when the same rule files are at hand."""
    text = formats.write(puzzle, "tapa").text
    source = puzzle.origin.source
    puzzles = read_puzzles(text, source, Additions(rules=puzzle.rule_files))
    return the_one(puzzles, source, None)


def refuse_lost_names(puzzle: Puzzle, output: str | None = None) -> None:
    """Raise an InputError if the name of one of the puzzle's rule files would lead to other rules.

    A .TAPA file holds only the names of its variants. A name that leads to no file does no harm, since whoever opens
    the puzzle then gets an error. The `output` is the path that the puzzle is to be written to.
    """
    for path in puzzle.rule_files:
        cause = _why_name_is_lost(path, puzzle, output)
        if cause:
            raise InputError(f"{path}: the puzzle cannot name this rule file, since {cause}.")


def _why_name_is_lost(path: str, puzzle: Puzzle, output: str | None) -> str | None:
    name = stem(path)
    catalog = Catalog(puzzle.rule_files)
    if not formats.tapa_can_name(name) or catalog.find(name) is None:
        return "a .TAPA file would read that name as something else. Rename it, as in no-forks.lp"
    if other := _namesake_with_other_rules(path, catalog):
        return f"{other} has the same name. Rename one of them"
    if output:
        # The file may be opened from any other folder, so the current one does not count.
        beside_output = Catalog((), os.path.dirname(output), looks_here=False)
        if other := _namesake_with_other_rules(path, beside_output):
            return f"in {output} that name would mean {other}. Rename it, or put it beside {output}"
    return None


def _namesake_with_other_rules(path: str, catalog: Catalog) -> str | None:
    """Return the file that the catalog finds under the name of this one, if its text is different."""
    with suppress(InputError):
        found = catalog.find(stem(path))
        if found and load_rule_file(found).source.text != load_rule_file(path).source.text:
            return found
    return None
