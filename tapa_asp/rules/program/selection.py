"""Chooses the shipped files that a rule set and a purpose call for."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator
from typing import Literal, NamedTuple

from ...model.board import grown
from ...model.marks import Signature
from ...model.puzzle import Puzzle
from ..files.outline import Statement, outline
from ..files.rule_file import RuleFile, load_shipped
from ..files.vocabulary import EXTENSIBLE, INTERNAL_FACTS, MEANING, ON_DEMAND, PUBLIC
from . import lint
from .rule_set import RuleSet
from .speed import is_citable, is_unedited, speed_files
from .variant import Variant

_LARGE, _COVERED = 50 * 50, 0.7
# Each fast form, with the hooks that it takes to be unchanged.
_SQUARE = {"next_row", "next_col", "adjacent", "block", "joined"}
_RUNS_OF_EIGHT = {"ring_length", "joined"}
_TABLE = {*_RUNS_OF_EIGHT, "crossed_out", "met"}
_SHARED_VIEW = {*_TABLE, "next_row", "next_col", "ring", "counted_by"}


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
    assumed: tuple[Signature, ...] = ()
    """Choices that every question settles."""
    unused: tuple[Signature, ...] = ()
    """Predicates of the shipped files that need not be grounded."""


class Contents(NamedTuple):
    """All that the choice of files needs to know of a puzzle."""

    has_givens: bool
    has_holes: bool
    has_number: bool
    """Whether any clue has an item from 1 to 8."""
    is_large_and_covered: bool

    @classmethod
    def of(cls, puzzle: Puzzle) -> Contents:
        items = (item for clue in puzzle.clues.values() for item in puzzle.conventions.alphabet.items(clue))
        has_number = any(item in range(1, 9) for item in items)
        return cls(bool(puzzle.givens), bool(puzzle.holes), has_number, _is_large_and_covered(puzzle))


def _is_large_and_covered(puzzle: Puzzle) -> bool:
    area = puzzle.rows * puzzle.cols
    return area > _LARGE and len(grown(puzzle.clues, 1)) > _COVERED * area


def has_rings_of_eight(rules: RuleSet) -> bool:
    return rules.changes.isdisjoint(_RUNS_OF_EIGHT)


def applies(statement: Statement, changes: Collection[str]) -> bool:
    """False for a shipped rule that waits for a change that nobody makes, or for the absence of one that is made."""
    guards = (atom for atom in statement.atoms if atom.signature == ("changed", 1) and atom.key and not atom.nested)
    return all((atom.key in changes) != atom.negated for atom in guards)


class Selection:
    def __init__(self, rules: RuleSet, purpose: Purpose, contents: Contents) -> None:
        self._rules, self._purpose = rules, purpose
        self.changes = rules.changes | set(purpose.changes) | ({"rectangle"} if contents.has_holes else set())
        self._wanted = rules.shared.union(purpose.reads, *(EXTENSIBLE.get(name, ()) for name in rules.changes))
        base = self._completed(list(map(load_shipped, self._base_names(contents))))
        # Someone may have switched a rule off in the shipped files themselves.
        self._edits = {a.key or "" for f in base for a in outline(f).atoms if a.defines and a.signature == ("off", 1)}
        self.changes |= self._edits
        self.meaning = (load_shipped("clues/meaning"), load_shipped("clues/fits"))
        self.consulted = [*base, *self.meaning, load_shipped("board/start")]
        self._may_speed_up = not rules.must_ground_afresh and all(map(is_unedited, self.consulted))
        frees_clue_cells = any(variant.always_replaces("white_clues") for variant in rules.variants)
        self.has_plain_rings = (
            self._may_speed_up
            and load_shipped("clues/square") in base
            and self.changes.isdisjoint(("counted", "clues"))
            and ("white_clues" not in self.changes or frees_clue_cells)
        )
        """Whether a clue counts the shaded cells round it by the shipped rules, and is always or never kept white."""
        self.companions = {variant: self._companions_of(variant) for variant in rules.variants}
        companions = [file for files in self.companions.values() for file in files]
        self._wanted |= self._reads(companions) & PUBLIC
        tools = [load_shipped(f"tools/{name}") for name in purpose.tools]
        self.core = self._completed([*base, *self._start_and_speed(contents, base), *tools])
        self.consulted += [*self.core, *companions]
        self.derives_fits = load_shipped("clues/fits") in self.core
        self.needs_items = ("text_item", 3) in self._reads([*self.core, *companions])
        self.needs_fits = ("fits", 9) in self._reads(self.core).difference(purpose.unused)
        # The shipped files may have been edited too.
        defined = PUBLIC.union(INTERNAL_FACTS, MEANING, ON_DEMAND, *(outline(file).defines for file in self.core))
        for file in self.core:
            lint.check_reads(outline(file), defined)

    def _base_names(self, contents: Contents) -> Iterator[str]:
        unchanged = self._rules.changes.isdisjoint
        yield from ("base", "board/grid", "board/square" if unchanged(_SQUARE) else "board/general")
        if contents.has_givens:
            yield "givens"
        if unchanged(_TABLE):
            yield "clues/square" if unchanged(_SHARED_VIEW) else "clues/eight"
            # Otherwise what a clue means depends on its text alone, and is worked out once for all puzzles.
            if self._wanted & MEANING:
                yield "clues/fits"
        elif not any(variant.always_replaces("met") for variant in self._rules.variants):
            yield "clues/general"

    def _speed_for(self, variant: Variant, helped: str) -> list[RuleFile]:
        """A variant's speed rules know what it changes itself."""
        if not self._may_speed_up or self._purpose.speed == "none" or not all(map(is_unedited, variant.files)):
            return []
        others = (other.changes for other in self._rules.variants if other is not variant)
        return speed_files(helped, (self.changes - variant.changes).union(self._edits, self._purpose.changes, *others))

    def _companions_of(self, variant: Variant) -> list[RuleFile]:
        files = self._speed_for(variant, variant.name)
        return list(filter(is_citable, files)) if self._purpose.speed == "citable" else files

    def _start_and_speed(self, contents: Contents, base: Collection[RuleFile]) -> list[RuleFile]:
        if not self._may_speed_up or self._purpose.speed != "all":
            return [load_shipped("board/start")]
        own_starts = (file for v in self._rules.variants for file in self._speed_for(v, f"start of {v.name}"))
        start = [*speed_files("start", self.changes), *own_starts] if contents.has_number else []
        topics = {
            "base": True,
            "large": contents.is_large_and_covered,
            "givens": contents.has_givens and self._purpose.constraints == "on",
            "general clues": load_shipped("clues/general") in base,
        }
        faster = [file for topic, is_wanted in topics.items() if is_wanted for file in speed_files(topic, self.changes)]
        return [*(start or [load_shipped("board/start")]), *faster]

    def _completed(self, files: list[RuleFile]) -> list[RuleFile]:
        """With what they include, and the files that define the words that anyone uses."""
        wanted = self._wanted | self._reads(files)
        names = {**ON_DEMAND, **({("run", 4): "clues/run-of-eight"} if has_rings_of_eight(self._rules) else {})}
        needed = [*files, *(load_shipped(name) for signature, name in names.items() if signature in wanted)]
        complete = list(dict.fromkeys(part for file in needed for part in file.with_includes()))
        return files if complete == files else self._completed(complete)

    def _reads(self, files: Iterable[RuleFile]) -> set[Signature]:
        statements = (s for file in files for s in outline(file).statements if applies(s, self.changes))
        return {atom.signature for statement in statements for atom in statement.atoms if not atom.defines}
