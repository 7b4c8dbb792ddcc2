"""Chooses the shipped files that a rule set and a purpose call for."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Literal, NamedTuple

from ...model.marks import Signature
from ...model.puzzle import Puzzle
from ..files.outline import outline
from ..files.rule_file import RuleFile, load_shipped
from ..files.vocabulary import EXTENSIBLE, INTERNAL_FACTS, ON_DEMAND, PUBLIC
from . import lint
from .rule_set import RuleSet
from .speed import is_citable, is_unedited, speed_files

_LARGE = 24 * 24
# The fast forms of board/ and clues/ are right as long as none of these is changed.
_SQUARE_NEEDS = {"adjacent", "block", "joined"}
_TABLE_NEEDS = {"ring", "ring_length", "counted_by", "crossed_out", "joined", "met"}


class Purpose(NamedTuple):
    """What a program is for, beyond solving."""

    tools: tuple[str, ...] = ()
    """Files of asp/tools/ to add."""
    changes: tuple[str, ...] = ()
    """What those files take over from the base rules."""
    reads: tuple[Signature, ...] = ()
    """Predicates that Python will look at."""
    constraints: Literal["on", "switchable", "switchable with places", "off"] = "on"
    """Without constraints, the program is only what `reads` rests on."""
    speed: Literal["all", "citable", "none"] = "all"
    """Citable speed rules are a variant's own that lean on no clue, so a hint can name all that they need."""
    shown: Signature | None = None
    """By default, the solution."""


class Contents(NamedTuple):
    """All that the choice of files needs to know of a puzzle."""

    has_givens: bool
    has_holes: bool
    has_number: bool
    """Whether any clue has an item from 1 to 8."""
    is_large: bool

    @classmethod
    def of(cls, puzzle: Puzzle) -> Contents:
        items = (item for clue in puzzle.clues.values() for item in puzzle.conventions.alphabet.items(clue))
        has_number = any(item in range(1, 9) for item in items)
        return cls(bool(puzzle.givens), bool(puzzle.holes), has_number, puzzle.rows * puzzle.cols > _LARGE)


def has_usual_rings(rules: RuleSet) -> bool:
    return rules.changes.isdisjoint(_TABLE_NEEDS)


class Selection:
    def __init__(self, rules: RuleSet, purpose: Purpose, contents: Contents) -> None:
        self.changes = rules.changes | set(purpose.changes) | ({"rectangle"} if contents.has_holes else set())
        self._wanted = rules.shared.union(purpose.reads, *(EXTENSIBLE.get(name, ()) for name in rules.changes))
        self._wanted |= {("white", 2)} if any(("white", 2) in v.defines for v in rules.variants) else set()
        base = self._base(rules, contents)
        self.consulted = [*base, *map(load_shipped, ("clues/meaning", "clues/fits", "board/start"))]
        self.changes |= {a.key or "" for f in base for a in outline(f).atoms if a.defines and a.signature == ("off", 1)}
        proved = not rules.must_ground_afresh and all(map(is_unedited, self.consulted))

        def speed_for(helped: str, applies: bool = True) -> list[RuleFile]:
            return speed_files(helped, self.changes) if applies and proved and purpose.speed != "none" else []

        self.companions = {v: speed_for(v.name, all(map(is_unedited, v.files))) for v in rules.variants}
        if purpose.speed == "citable":
            self.companions = {variant: list(filter(is_citable, files)) for variant, files in self.companions.items()}
            proved = False
        start = speed_for("start", contents.has_number) or [load_shipped("board/start")]
        tools = [load_shipped(f"tools/{name}") for name in purpose.tools]
        companions = [file for files in self.companions.values() for file in files]
        self._wanted |= _reads(companions) & PUBLIC
        self.core = self._completed([*base, *start, *tools, *speed_for("base"), *speed_for("large", contents.is_large)])
        self.consulted += [*self.core, *companions]
        self.derives_fits = load_shipped("clues/fits") in self.core
        self.needs_items = ("text_item", 3) in _reads([*self.core, *companions])
        self.needs_fits = ("fits", 9) in _reads(self.core)
        # The shipped files may have been edited too.
        defined = PUBLIC.union(INTERNAL_FACTS, *(outline(file).defines for file in self.core))
        for file in self.core:
            lint.check_reads(outline(file), defined)

    def _base(self, rules: RuleSet, contents: Contents) -> list[RuleFile]:
        names = ["base", "board/grid", "board/square" if rules.changes.isdisjoint(_SQUARE_NEEDS) else "board/general"]
        names += ["givens"] if contents.has_givens else []
        if has_usual_rings(rules):
            names += ["clues/table"]
            # Otherwise what a clue means depends on its text alone, and is worked out once for all puzzles.
            names += ["clues/fits"] if self._wanted & {("means", 2), ("means_alone", 2)} else []
        elif not any(variant.always_replaces("met") for variant in rules.variants):
            names += ["clues/general"]
        return self._completed(list(map(load_shipped, names)))

    def _completed(self, files: list[RuleFile]) -> list[RuleFile]:
        """With what they include, and the files that define the words that anyone uses."""
        wanted = self._wanted | _reads(files)
        needed = [*files, *(load_shipped(name) for signature, name in ON_DEMAND.items() if signature in wanted)]
        complete = list(dict.fromkeys(part for file in needed for part in file.with_includes()))
        return files if complete == files else self._completed(complete)


def _reads(files: Iterable[RuleFile]) -> set[Signature]:
    return {signature for file in files for signature in outline(file).reads}
