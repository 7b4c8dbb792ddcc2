"""What a .TAPA text that is about to be written will mean to whoever opens it."""

import os
from contextlib import suppress

from ..model.errors import InputError
from ..model.puzzle import Puzzle
from ..rules.files.catalog import Catalog
from ..rules.files.rule_file import load_rule_file, stem
from . import formats
from .binding import Additions
from .sources import read_puzzles, the_one


def read_back(puzzle: Puzzle) -> Puzzle:
    """The puzzle from its own text, with its rule files at hand."""
    text, source = formats.write(puzzle, "tapa").text, puzzle.origin.source
    return the_one(read_puzzles(text, source, Additions(rules=puzzle.rule_files)), source, None)


def refuse_lost_names(puzzle: Puzzle, output: str | None = None) -> None:
    """A .TAPA file names its variants, so each name must lead back to the same rules. That none is found is safe."""
    catalog = Catalog(puzzle.rule_files)
    # The file may be opened from any other folder.
    beside_output = Catalog((), os.path.dirname(output or ""), looks_here=False)
    for path in puzzle.rule_files:
        name, cause = stem(path), None
        if not formats.tapa_can_name(name) or catalog.find(name) is None:
            cause = "a .TAPA file would read that name as something else. Rename it, as in no-forks.lp"
        elif (other := _other_rules(path, catalog)) is not None:
            cause = f"{other} has the same name. Rename one of them"
        elif output and (other := _other_rules(path, beside_output)) is not None:
            cause = f"in {output} that name would mean {other}. Rename it, or put it beside {output}"
        if cause:
            raise InputError(f"{path}: the puzzle cannot name this rule file, since {cause}.")


def _other_rules(path: str, catalog: Catalog) -> str | None:
    with suppress(InputError):
        found = catalog.find(stem(path))
        if found and load_rule_file(found).source.text != load_rule_file(path).source.text:
            return found
    return None
