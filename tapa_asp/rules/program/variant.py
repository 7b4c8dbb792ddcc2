"""A variant: a rule file with the files that it includes, and what they change of the base rules."""

from collections.abc import Collection, Sequence
from functools import cache

from ...model.errors import InputError
from ...model.marks import Signature
from ...model.messages import did_you_mean, quoted
from ...model.tilings import SQUARES
from ...model.words import listed
from ..files.header import tiling_of
from ..files.rule_file import RuleFile
from ..syntax.outline import Atom, Outline, outline
from ..vocabulary import (
    ABOUT_A_CLUE,
    AFFECTS,
    BASE_RULES,
    EXTENSIBLE,
    HOOKS,
    INVENTED,
    ONE_GRID,
    OPEN,
    PUBLIC,
    UNREAD_CLUES,
    UNREAD_WHITE,
)

_BOARD_NEEDS = {"squares": "a board of squares", "rectangle": "a full rectangle of squares"}


class Variant:
    def __init__(self, files: Sequence[RuleFile]) -> None:
        self.files = files
        self.outlines = list(map(outline, files))
        # Each puzzle asks for the same few.
        self.atoms = cache(self._atoms)
        self.main = files[0]
        self.name = self.main.name
        self.defines = {signature for file in self.outlines for signature in file.defines}
        self.reads = {signature for file in self.outlines for signature in file.reads}
        self.may_be_undefined = {signature for file in self.outlines for signature in file.may_be_undefined}
        library = [file for file in self.outlines if file.file.folder == "library"]
        self.never_borrows = self.defines.union(PUBLIC, *(file.reads for file in library))
        self.replaces = self._switched("off", (*BASE_RULES, *HOOKS))
        extends = self._switched("extend", tuple(EXTENSIBLE))
        self.hooks = extends | (self.replaces & set(HOOKS))
        """Those that it replaces or adds to."""
        self.changes = self.replaces | extends
        self.tiling = tiling_of([file.header for file in files])
        if self.tiling != SQUARES.name:
            self.changes |= set(_BOARD_NEEDS)
        self.grids = max(file.header.grids for file in files)
        self.changes |= {ONE_GRID, "rectangle"} if self.grids > 1 else set()
        self.changes |= {"same_clues"} if any(file.header.shares_clues for file in files) else set()
        self.opened = OPEN.union(*(EXTENSIBLE[name] for name in self.hooks))
        self.opened |= INVENTED if any(file.invents for file in files) else set()
        self.has_own_spelling = any(x.header.signs or x.header.form or x.header.has_two_lists for x in files)
        self.helpers = self.defines - self.opened
        self.answers = {signature: place for file in files for signature, place in file.header.answers.items()}
        self.may_misuse_a_library = not self.main.shipped and bool(library)
        self.needs = {name for file in files for name in file.header.needs}

    def _atoms(self, *signatures: Signature) -> Sequence[tuple[Outline, Atom]]:
        return [(file, atom) for file in self.outlines for atom in file.atoms if atom.signature in signatures]

    def always_replaces(self, name: str) -> bool:
        """Whether off(Name) is a fact, with no condition."""
        facts = (s.atoms for file in self.outlines for s in file.statements if s.is_fact)
        return any((atom.signature, atom.key) == (("off", 1), name) for atoms in facts for atom in atoms)

    def _switched(self, predicate: str, known: Sequence[str]) -> set[str]:
        names = set()
        for file, atom in self.atoms((predicate, 1)):
            name = atom.key or atom.arguments[0]
            if atom.defines and (name not in known or '"' in atom.arguments[0]):
                hint = f"{did_you_mean(name, known)} It takes {listed(known, 20, 'or')}, without quotes."
                raise file.error(f"{predicate} of an unknown rule, {quoted(name)}.{hint}", atom.term)
            names |= {name} if atom.defines else set()
        return names


def affected_by(changes: Collection[str]) -> set[str]:
    return {*changes, *(AFFECTS[name] for name in changes if name in AFFECTS)}


def refuse_clashes(variants: Sequence[Variant]) -> None:
    for one in variants:
        for other in variants:
            if one is not other and (reason := _clash(one, other)):
                raise InputError(f"the variants {one.name} and {other.name} cannot be combined: {reason}.")


def _clash(one: Variant, other: Variant) -> str | None:
    if both := sorted(one.replaces & other.replaces & set(HOOKS)):
        return f"both replace {listed(both)}"
    if twice := sorted(one.answers.keys() & other.answers.keys()):
        return f"both make {twice[0][0]} part of the answer"
    if UNREAD_WHITE in one.needs and (("white", 2) in other.reads or ONE_GRID in other.needs):
        return f"{other.name} is about white cells or the whole grid, but {one.name} leaves a part of that unused"
    if "true_item" in one.changes & other.changes:
        return "both say what a true clue lists"
    if one.grids > 1 and other.grids > 1:
        return "both have several grids"
    if ONE_GRID in one.needs and other.grids > 1:
        return f"{one.name} needs one grid, but {other.name} has {other.grids}"
    if UNREAD_CLUES in one.needs and (other.reads - other.helpers) & ABOUT_A_CLUE:
        return f"{other.name} reads the clues, and would not see them as {one.name} has them"
    if other.has_own_spelling and any(file.header.form for file in one.files):
        return "both say how a clue is written"
    if other.has_own_spelling and any(form.is_clue for file in one.files for form in file.header.forms.values()):
        return f"{one.name} needs clues that are written as usual"
    for name in (name for file in one.files for name in file.header.forms):
        if any(name in x.header.forms or any(p.name == name for p in x.header.placeables) for x in other.files):
            return f"both give '{name.replace('_', '-')}:' a meaning"
    needed = sorted(one.needs & affected_by(other.changes))
    if needed and needed[0] in _BOARD_NEEDS:
        board = other.tiling if other.grids == 1 else "several grids"
        return f"{one.name} needs {_BOARD_NEEDS[needed[0]]}, but {other.name} has {board}"
    return f"{one.name} needs {listed(needed)} as usual, but {other.name} changes that" if needed else None
