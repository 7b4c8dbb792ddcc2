"""The variants that are active for a puzzle, checked one by one and against each other."""

from collections.abc import Iterator
from functools import cached_property

from ...model.marks import Signature
from ...model.messages import Message
from ..files.rule_file import RuleFile, load_rule_file
from ..files.source_text import PartName
from ..syntax.parsed_file import Atom, ParsedFile
from ..syntax.trees import check_safety, variables_compared_by_size
from ..vocabulary import ABOUT_A_CLUE, DRAWING, LIBRARY_FAULT, OUTSIDE, PARAM, PUBLIC
from . import lint
from .clashes import refuse_clashes
from .dependencies import Dependencies, Dependency, Predicate
from .variant import Variant


class RuleSet:
    """The rule files of a puzzle, parsed and checked. Classic Tapa has none."""

    def __init__(self, paths: tuple[str, ...], part: PartName | None = None, edited: RuleFile | None = None) -> None:
        """The rules of the `part` count too. An `edited` file replaces the one at its path."""
        groups = [_with_includes(path, part, edited) for path in paths]
        self.files = [file for group in groups for file in group]
        for file in self.files:
            if not file.shipped:
                check_safety(file)
        self.variants = [Variant(group) for group in groups]
        self.warnings = [warning for variant in self.variants for warning in self._lint(variant)]
        refuse_clashes(self.variants)

        self.changes = {name for variant in self.variants for name in variant.changes}
        """Some variant changes these base rules, hooks and traits of the board."""
        self.replaces = {name for variant in self.variants for name in variant.replaces}
        """Some variant says off(Name) of these."""
        self._words_used = {variant: self._find_words_used_by(variant) for variant in self.variants}
        self.words_used = {word for words in self._words_used.values() for word in words}
        """Some variant reads these words of the vocabulary, or adds to them."""
        self.placeables = {kind.name: kind.values for file in self.files for kind in file.header.placeables}
        """The entries of these sides and layers count as clues, and `generate` may place these values."""
        self.grids = max((variant.grids for variant in self.variants), default=1)
        self.shares_clues = any(variant.shares_clues for variant in self.variants)
        self.draws = not self.words_used.isdisjoint(DRAWING)
        self.keeps_clues_white = "white_clues" not in self.replaces

    def _lint(self, variant: Variant) -> list[Message]:
        """Raise the first error of a variant, or else return its warnings."""
        warnings = [*lint.check_heads(variant, self.variants), *lint.check_constants(variant, self.variants)]
        lint.refuse_reserved_names(variant)
        defined = PUBLIC | variant.defines | self.borrowed_by(variant).keys()
        for parsed in variant.parsed_files:
            warnings += parsed.file.header.warnings
            warnings += lint.check_directives(parsed)
            warnings += lint.check_hint_words(parsed)
            lint.check_reads(parsed, defined)
        return warnings

    def borrowed_by(self, variant: Variant) -> dict[Signature, Variant]:
        """Return the helpers of other variants that this one may read, each with the one variant that defines it.

        A user's files may read each other's helpers, as under plain clingo. Any file may read the marks.
        """
        lenders: dict[Signature, list[Variant]] = {}
        for other in self.variants:
            is_private = other.main.shipped or variant.main.shipped
            lent = other.answers.keys() if is_private else other.helpers
            for signature in lent - variant.never_borrows:
                lenders.setdefault(signature, []).append(other)
        return {signature: found[0] for signature, found in lenders.items() if len(found) == 1}

    def words_used_by(self, variant: Variant) -> set[Signature]:
        """Return the words of the vocabulary that a variant reads or adds to."""
        return self._words_used[variant]

    @staticmethod
    def _find_words_used_by(variant: Variant) -> set[Signature]:
        return ((variant.reads | variant.defines) & PUBLIC) - variant.helpers

    def atoms(self, *signatures: Signature) -> Iterator[tuple[ParsedFile, Atom]]:
        """Yield each use of these words of the vocabulary. A helper that has such a name does not count."""
        for variant in self.variants:
            for parsed, atom in variant.atoms(*signatures):
                if atom.signature in self._words_used[variant]:
                    yield parsed, atom

    @cached_property
    def may_have_faults(self) -> bool:
        """Whether a hook or the library could be misused. The built-in variants do not, alone or together."""
        own = [variant for variant in self.variants if not variant.main.shipped]
        changes_hooks = self.grids > 1 or not self.changes.isdisjoint(("ring", "ring_length"))
        uses_library = any(LIBRARY_FAULT in variant.defines for variant in own)
        return bool(own) and (changes_hooks or uses_library)

    @cached_property
    def uses_clues_indirectly(self) -> bool:
        """Whether a variant's constraint may rest on clues. Merely passing over their cells does not count."""
        if self.placeables:
            return True
        atoms = (atom for _, atom in self.atoms(*ABOUT_A_CLUE, OUTSIDE))
        return any(not (atom.negated and atom.signature == ("clue", 2)) for atom in atoms)

    @cached_property
    def parameters_compared_by_size(self) -> dict[str, tuple[ParsedFile, Atom]]:
        """A rule compares these parameters as numbers. Each comes with the atom that reads it."""
        found = {}
        for variant in self.variants:
            for parsed in variant.parsed_files:
                for statement in parsed.statements:
                    for atom in statement.atoms:
                        if atom.signature != PARAM or atom.key is None:
                            continue
                        if atom.arguments[1] in variables_compared_by_size(statement.tree):
                            found[atom.key] = (parsed, atom)
        return found

    @cached_property
    def below_externals(self) -> set[Predicate]:
        """The #external statements of the variants rest on these predicates, if they can be true at all."""
        dependencies = []
        externals = []
        for variant in self.variants:
            for parsed in variant.parsed_files:
                for statement in parsed.statements:
                    heads = [atom.signature for atom in statement.atoms if atom.defines]
                    dependencies.append(Dependency(heads, reads=[atom.signature for atom in statement.atoms]))
                    if statement.is_open_external:
                        externals.append(statement.atoms[0].signature)
        return Dependencies(dependencies).below(externals)


def _with_includes(path: str, part: PartName | None, edited: RuleFile | None) -> list[RuleFile]:
    files = load_rule_file(path).with_includes(part)
    return [edited if edited and file.path == edited.path else file for file in files]
