"""Chooses the shipped files that a rule set and a purpose call for."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator, Mapping
from typing import Literal, NamedTuple

from ...model.marks import Signature
from ...model.puzzle import Puzzle
from ..files.rule_file import RuleFile, load_shipped
from ..syntax.outline import Statement, outline
from ..vocabulary import ABOUT_A_CLUE, BAD_INPUT, EXTENSIBLE, INTERNAL_FACTS, MEANING, ON_DEMAND, PUBLIC, TALLY
from . import lint
from .rule_set import RuleSet
from .variant import Variant, affected_by

_LARGE, _COVERED = 50 * 50, 0.7


class Purpose(NamedTuple):
    """What a program is for, beyond solving."""

    tools: tuple[str, ...] = ()
    """Files of asp/tools/ to add."""
    changes: tuple[str, ...] = ()
    """What those files take over from the base rules."""
    reads: tuple[Signature, ...] = ()
    """Predicates that Python will look at."""
    constraints: Literal["on", "switchable", "switchable with places", "off", "without a wall"] = "on"
    """Without constraints, the program is only what `reads` rests on. The last keeps those about the layout alone."""
    speed: Literal["all", "added", "citable", "none"] = "all"
    """Added ones leave a variant's own statements in the program, for a person who will look for them.

    Citable ones are a variant's own that lean on no clue, so a hint can name all that they need.
    """
    shown: Signature | None = None
    """By default, the solution."""
    assumed: tuple[Signature, ...] = ()
    """Choices that every question settles."""
    unused: tuple[Signature, ...] = ()
    """Predicates of the shipped files that need not be grounded."""
    conditions: tuple[str, ...] = ()
    """Rule bodies that Python will ask about. Their predicates must be among `reads`."""
    finds_faults: bool = False
    """Whether it has the rules that report a misuse of a hook or of the library."""


class Contents(NamedTuple):
    """All that the choice of files needs to know of a puzzle."""

    has_givens: bool = False
    has_holes: bool = False
    has_number: bool = False
    """Whether any clue has an item from 1 to 8."""
    is_large_and_covered: bool = False

    @classmethod
    def of(cls, puzzle: Puzzle) -> Contents:
        items = (item for text in set(puzzle.clues.values()) for item in puzzle.conventions.alphabet.items(text))
        area = puzzle.rows * puzzle.cols
        is_covered = area > _LARGE and len(puzzle.board.grown(puzzle.clues)) > _COVERED * area
        return cls(
            bool(puzzle.givens), bool(puzzle.board.holes), any(item in range(1, 9) for item in items), is_covered
        )


class Allowance(NamedTuple):
    """What the shortcuts let a program take. By default, nothing."""

    fast_forms: tuple[tuple[str, str], ...] = ()
    """Each general file with the one that stands in for it."""
    speed_rules: tuple[RuleFile, ...] = ()
    may_skip_projection: bool = False
    names: Mapping[Variant, str] = {}
    """What speed rules call the variants that they may help."""


def applies(statement: Statement, changes: Collection[str]) -> bool:
    """False for a shipped rule that waits for a change that nobody makes, or for the absence of one that is made."""
    guards = (atom for atom in statement.atoms if atom.signature == ("changed", 1) and atom.key and not atom.nested)
    return all((atom.key in changes) != atom.negated for atom in guards)


def reads_of(files: Iterable[RuleFile], changes: Collection[str]) -> set[Signature]:
    statements = (s for file in files for s in outline(file).statements if applies(s, changes))
    return {atom.signature for statement in statements for atom in statement.atoms if not atom.defines}


def completed(
    files: list[RuleFile], changes: Collection[str], wanted: Collection[Signature] = (), forms: Mapping[str, str] = {}
) -> list[RuleFile]:
    """With what they include, and the files that define the words that anyone uses."""
    words = reads_of(files, changes).union(wanted)
    needed = [*files, *(load_shipped(forms.get(name, name)) for word, name in ON_DEMAND.items() if word in words)]
    complete = list(dict.fromkeys(part for file in needed for part in file.with_includes()))
    return files if complete == files else completed(complete, changes, wanted, forms)


class Selection:
    def __init__(self, rules: RuleSet, purpose: Purpose, contents: Contents, allowance: Allowance) -> None:
        self._rules, self._purpose, self._forms = rules, purpose, dict(allowance.fast_forms)
        self._names = allowance.names
        further = {*purpose.changes, *(["rectangle"] if contents.has_holes else [])}
        self.changes, affected = rules.changes | further, affected_by(further)
        self._speed = [file for file in allowance.speed_rules if affected.isdisjoint(file.header.needs)]
        self.rules_of = {variant: self._in_place_of(variant) or variant.files for variant in rules.variants}
        wanted = {*purpose.reads}.union(*(EXTENSIBLE.get(name, ()) for name in rules.changes))
        for variant, files in self.rules_of.items():
            wanted |= rules.shared_by(variant) if files is variant.files else reads_of(files, self.changes)
        base = completed(list(map(load_shipped, self._base_names(contents, wanted))), self.changes, wanted, self._forms)
        # Someone may have switched a rule off in the shipped files themselves.
        self.changes |= {a.key or "" for f in base for a in outline(f).atoms if a.defines and a.signature == ("off", 1)}
        self.companions = {variant: self._companions_of(variant) for variant in rules.variants}
        companions = [file for files in self.companions.values() for file in files]
        wanted |= reads_of(companions, self.changes) & PUBLIC.union(ON_DEMAND)
        tools = (load_shipped(f"tools/{name}") for name in purpose.tools)
        self.core = completed(
            [*base, *self._start_and_speed(contents, base), *tools], self.changes, wanted, self._forms
        )
        self.derives_fits = load_shipped("clues/fits") in self.core
        self.needs_items = ("text_item", 3) in reads_of([*self.core, *companions], self.changes)
        self.needs_fits = ("fits", 9) in reads_of(self.core, self.changes).difference(purpose.unused)
        # The shipped files may have been edited too.
        defined = PUBLIC.union(INTERNAL_FACTS, MEANING, ON_DEMAND, *(outline(file).defines for file in self.core))
        for file in self.core:
            lint.check_reads(outline(file), defined)

    def _base_names(self, contents: Contents, wanted: set[Signature]) -> Iterator[str]:
        yield from ("base", "board/grid", self._forms.get("board/general", "board/general"))
        if contents.has_givens:
            yield "givens"
        is_asked = BAD_INPUT in self._purpose.reads and self._purpose.constraints == "switchable"
        if BAD_INPUT in self._rules.shared and (self._purpose.constraints == "on" or is_asked):
            yield "good-input"
        if self._purpose.finds_faults:
            yield "hook-checks"
        if self._rules.shares_clues:
            yield "board/same-clues"
        if table := self._forms.get("clues/general"):
            yield table
            # Otherwise what a clue means depends on its text alone, and is worked out once for all puzzles.
            if wanted & MEANING:
                yield "clues/fits"
        elif not any(variant.always_replaces("met") for variant in self._rules.variants):
            yield "clues/general"

    def _helping(self, *topics: str) -> list[RuleFile]:
        return [file for topic in topics for file in self._speed if topic in file.header.helps]

    def _in_place_of(self, variant: Variant) -> list[RuleFile]:
        """A hint cites a user's file by its own lines and comments."""
        is_allowed = self._purpose.speed == "all" or (self._purpose.speed == "citable" and variant.main.shipped)
        return self._helping(f"in place of {self._names.get(variant)}") if is_allowed else []

    def _companions_of(self, variant: Variant) -> list[RuleFile]:
        files = self._helping(self._names.get(variant, "")) if self._purpose.speed != "none" else []
        return list(filter(_is_citable, files)) if self._purpose.speed == "citable" else files

    def _start_and_speed(self, contents: Contents, base: Collection[RuleFile]) -> list[RuleFile]:
        has_one_grid = self._rules.grids == 1
        usual = load_shipped("board/start" if has_one_grid else "board/start-each")
        if self._purpose.speed not in ("all", "added"):
            return [usual]
        start = self._helping("start", *(f"start of {name}" for name in self._names.values()))
        start *= contents.has_number and has_one_grid
        has_runs = any(("run", 4) in outline(file).defines for file in base)
        topics = {
            "base": True,
            "large": contents.is_large_and_covered,
            "givens": contents.has_givens and self._purpose.constraints == "on",
            "general clues": load_shipped("clues/general") in base,
            **dict.fromkeys(["runs", *(f"runs of {name}" for name in self._names.values())], has_runs),
            **{f"tally of {name}": TALLY in self._purpose.reads for name in self._names.values()},
        }
        return [*(start or [usual]), *self._helping(*filter(topics.get, topics))]


def _is_citable(file: RuleFile) -> bool:
    """Where a clue may stand is nothing that a hint need name. Nor is its highest number, if that forbids nothing."""
    reads = outline(file).reads - {("on_offer", 2)}
    rules = (statement for statement in outline(file).statements if statement.kind == "rule")
    if ("_highest", 3) in reads and not all(any(atom.defines for atom in rule.atoms) for rule in rules):
        return False
    return not reads & {*ABOUT_A_CLUE, *INTERNAL_FACTS} and "clue" not in file.header.needs
