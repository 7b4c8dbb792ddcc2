"""Chooses the shipped files that a rule set and a purpose call for."""

from __future__ import annotations

from typing import Literal, NamedTuple

from ...model.errors import InputError
from ...model.puzzle import Puzzle
from ..files.rule_file import RuleFile, load_shipped
from ..files.scanner import Signature
from ..files.vocabulary import EXTENSIBLE, INTERNAL_FACTS, MEANING, ON_DEMAND, PUBLIC, SHADING
from . import lint
from .rule_set import RuleSet, check_syntax
from .speed import is_citable, is_unedited, speed_files

_LARGE = 24 * 24


class Purpose(NamedTuple):
    """What a program is for, beyond solving."""

    tools: tuple[str, ...] = ()
    """Files of asp/tools/ to add."""
    changes: tuple[str, ...] = ()
    """What those files take over from the base rules."""
    reads: tuple[Signature, ...] = ()
    """Predicates that Python will look at."""
    switchable: bool = False
    with_places: bool = False
    speed: Literal["all", "citable", "none"] = "all"
    """Citable speed rules are a variant's own that lean on no clue, so a hint can name all that they need."""
    shown: str = "black/2"


class Contents(NamedTuple):
    """All that the choice of files needs to know of a puzzle."""

    has_givens: bool
    has_number: bool
    """Whether any clue has an item from 1 to 8."""
    is_large: bool

    @classmethod
    def of(cls, puzzle: Puzzle) -> Contents:
        has_number = not set("".join(puzzle.clues.values())).isdisjoint("12345678")
        return cls(bool(puzzle.givens), has_number, puzzle.rows * puzzle.cols > _LARGE)


class Selection:
    def __init__(self, rules: RuleSet, purpose: Purpose, contents: Contents) -> None:
        self.changes = rules.changes | set(purpose.changes)
        wanted = rules.shared | set(purpose.reads) | {EXTENSIBLE[name] for name in self.changes & set(EXTENSIBLE)}
        # Otherwise what a clue means depends on its text alone, and is worked out once for all puzzles.
        self.includes_meaning = bool(wanted & MEANING)
        names = [
            "grid",
            "base",
            *(["meaning"] if self.includes_meaning else []),
            *(["givens"] if contents.has_givens else []),
        ]
        names += ["vocabulary/forced"] if any(variant.defines & SHADING for variant in rules.variants) else []
        base = _with_vocabulary(list(map(load_shipped, names)), wanted)
        self.consulted = [*base, load_shipped("meaning"), load_shipped("start")]
        speed = purpose.speed != "none" and all(map(is_unedited, self.consulted))
        self.helpers = {
            variant: speed_files(variant.name, self.changes) if speed and is_unedited(variant.main) else []
            for variant in rules.variants
        }
        if purpose.speed == "citable":
            self.helpers = {variant: list(filter(is_citable, files)) for variant, files in self.helpers.items()}
            speed = False
        tools = [load_shipped(f"tools/{name}") for name in purpose.tools]
        wanted = wanted.union(*(file.reads for files in self.helpers.values() for file in files))
        start = speed_files("start", self.changes) if speed and contents.has_number else []
        faster = speed_files("base", self.changes) if speed else []
        faster += speed_files("large", self.changes) if speed and contents.is_large else []
        self.core = _with_vocabulary([*base, *(start or [load_shipped("start")]), *tools, *faster], wanted)
        self.consulted += [*self.core, *(file for files in self.helpers.values() for file in files)]
        _lint(self.core)
        switches = (atom for file in base for atom in file.atoms if atom.defines and atom.signature == ("off", 1))
        self.changes |= {atom.arguments[0] for atom in switches}


def _with_vocabulary(files: list[RuleFile], wanted: set[Signature]) -> list[RuleFile]:
    wanted = wanted.union(*(file.reads for file in files))
    needed = dict.fromkeys(load_shipped(f"vocabulary/{name}") for key, name in ON_DEMAND.items() if key in wanted)
    missing = [file for file in needed if file not in files]
    return _with_vocabulary([*files, *missing], wanted) if missing else files


def _lint(core: list[RuleFile]) -> None:
    """The shipped files may have been edited too."""
    defined = PUBLIC.union(INTERNAL_FACTS, *(file.defines for file in core))
    for file in core:
        try:
            lint.check_reads(file, defined)
        except InputError:
            check_syntax(file)
            raise
