"""A variant: a rule file with the files that it includes, and what they change of the base rules."""

from collections.abc import Collection, Sequence
from functools import cache

from ...model.marks import Signature
from ...model.messages import did_you_mean, quoted
from ...model.phrases import listed
from ...model.tilings import SQUARES
from ..files.header import conventions_of
from ..files.rule_file import RuleFile
from ..syntax.parsed_file import Atom, ParsedFile, parse_file
from ..vocabulary import (
    AFFECTS,
    BASE_RULES,
    EXTEND,
    EXTENSIBLE,
    HOOKS,
    INVENTED,
    KEY_ITEM,
    OFF,
    ONE_GRID,
    OPEN,
    PUBLIC,
    WITHOUT_CLUES,
)


class Variant:
    """What one rule file declares, defines and reads, together with the files that it includes."""

    def __init__(self, files: Sequence[RuleFile]) -> None:
        self.files = files
        self.main = files[0]
        self.name = self.main.name
        self.parsed_files = list(map(parse_file, files))
        # Each puzzle asks for the same few predicates.
        self.atoms = cache(self._atoms)

        headers = [file.header for file in files]
        conventions = conventions_of(headers)
        self.tiling = conventions.tiling
        self.grids = conventions.grids
        self.shares_clues = conventions.shares_clues
        self.answers = {signature: place for header in headers for signature, place in header.answers.items()}
        """These are the predicates of its marks, each with the place that declares it."""
        self.needs = {name for header in headers for name in header.needs}
        self.has_own_spelling = not conventions.alphabet.is_terse

        self.replaces = self._named_by(OFF, (*BASE_RULES, *HOOKS))
        """It says off(Name) of these."""
        extends = self._named_by(EXTEND, tuple(EXTENSIBLE))
        self.hooks = extends | self.replaces.intersection(HOOKS)
        """It may define the predicates of these, since it replaces them or adds to them."""
        self.changes = self.replaces | extends | self._changes_of_the_board()

        self.defines = {signature for parsed in self.parsed_files for signature in parsed.defines}
        self.reads = {signature for parsed in self.parsed_files for signature in parsed.reads}
        self.may_be_undefined = {signature for parsed in self.parsed_files for signature in parsed.may_be_undefined}
        self.helpers = self.defines - self._words_it_may_define()
        """These predicates are private to it, even those that are named like a word of the vocabulary."""

        library = [parsed for parsed in self.parsed_files if parsed.file.folder == "library"]
        self.never_borrows = self.defines.union(PUBLIC, *(parsed.reads for parsed in library))
        """Where it reads one of these, no helper of another variant is meant."""
        self.may_misuse_a_library = bool(library) and not self.main.shipped

    def _atoms(self, *signatures: Signature) -> Sequence[tuple[ParsedFile, Atom]]:
        """Return each occurrence of these predicates, with its file."""
        return [(parsed, atom) for parsed in self.parsed_files for atom in parsed.atoms if atom.signature in signatures]

    def always_replaces(self, name: str) -> bool:
        """Tell whether off(Name) is a fact, with no condition."""
        facts = (statement for parsed in self.parsed_files for statement in parsed.statements if statement.is_fact)
        return any(atom.signature == OFF and atom.key == name for fact in facts for atom in fact.atoms)

    def _named_by(self, predicate: Signature, known: Sequence[str]) -> set[str]:
        """Return the names in the heads of off/1 or extend/1, and refuse one that is not known."""
        names = set()
        for parsed, atom in self.atoms(predicate):
            if not atom.defines:
                continue
            (written,) = atom.arguments
            name = atom.key or written
            if name not in known or '"' in written:
                hint = f"{did_you_mean(name, known)} It takes {listed(known, 20, 'or')}, without quotes."
                raise parsed.error(f"{predicate[0]} of an unknown rule, {quoted(name)}.{hint}", atom.term)
            names.add(name)
        return names

    def _changes_of_the_board(self) -> set[str]:
        changes = set()
        if self.tiling != SQUARES.name:
            changes |= {"squares", "rectangle"}
        if self.grids > 1:
            changes |= {ONE_GRID, "rectangle"}
        if self.shares_clues:
            changes.add("same_clues")
        return changes

    def _words_it_may_define(self) -> set[Signature]:
        words = OPEN.union(*(EXTENSIBLE[name] for name in self.hooks))
        if any(file.invents for file in self.files):
            words |= {*INVENTED, WITHOUT_CLUES}
        if any(file.active_part == "key" for file in self.files):
            words.add(KEY_ITEM)
        return words


def affected_by(changes: Collection[str]) -> set[str]:
    """Return these changes, with the base rules and hooks that they change too."""
    return {*changes, *(AFFECTS[name] for name in changes if name in AFFECTS)}
