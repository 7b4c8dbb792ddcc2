"""The variants that are active for a puzzle, checked one by one and against each other."""

from collections.abc import Iterator
from functools import cached_property

from ...model.marks import Signature
from ...model.messages import Message
from ..files.rule_file import RuleFile, load_rule_file
from ..syntax.outline import Atom, Outline
from ..syntax.trees import check_safety
from ..vocabulary import ABOUT_A_CLUE, DRAWING, LIBRARY_FAULT, OUTSIDE, PUBLIC
from . import lint
from .dependencies import Dependencies, Flow, Node
from .variant import Variant, refuse_clashes


class RuleSet:
    def __init__(self, paths: tuple[str, ...], inventing: bool = False, edited: RuleFile | None = None) -> None:
        """An `edited` file takes the place of the one at its path."""
        groups = [load_rule_file(path).with_includes(inventing) for path in paths]
        groups = [[edited if edited and file.path == edited.path else file for file in group] for group in groups]
        self.files = [file for group in groups for file in group]
        for file in self.files:
            if not file.shipped:
                check_safety(file)
        self.variants = [Variant(group) for group in groups]
        self.warnings = [warning for variant in self.variants for warning in self._lint(variant)]
        refuse_clashes(self.variants)
        self.changes = {name for variant in self.variants for name in variant.changes}
        self.replaces = {name for variant in self.variants for name in variant.replaces}
        self._shared = {variant: self._words_of(variant) for variant in self.variants}
        self.shared = set[Signature]().union(*self._shared.values())
        self.placeables = {item.name: item.values for file in self.files for item in file.header.placeables}
        self.grids = max((variant.grids for variant in self.variants), default=1)
        self.shares_clues = any(file.header.shares_clues for file in self.files)
        self.draws = bool(self.shared & DRAWING)
        self.keeps_clues_white = "white_clues" not in self.replaces

    def _lint(self, variant: Variant) -> list[Message]:
        warnings = [*lint.check_heads(variant, self.variants), *lint.check_constants(variant, self.variants)]
        lint.refuse_reserved_names(variant)
        known = PUBLIC | variant.defines | self.borrowed_by(variant).keys()
        for file in variant.outlines:
            warnings += file.file.header.warnings
            warnings += lint.check_directives(file)
            lint.check_reads(file, known)
        return warnings

    def borrowed_by(self, variant: Variant) -> dict[Signature, Variant]:
        """A user's files may read each other's helpers, as under plain clingo. Any file may read an answer."""
        lenders: dict[Signature, list[Variant]] = {}
        for other in self.variants:
            private = other.main.shipped or variant.main.shipped
            for signature in (other.answers.keys() if private else other.helpers) - variant.never_borrows:
                lenders.setdefault(signature, []).append(other)
        return {signature: found[0] for signature, found in lenders.items() if len(found) == 1}

    def shared_by(self, variant: Variant) -> set[Signature]:
        """The words of the vocabulary that it reads or adds to."""
        return self._shared[variant]

    def _words_of(self, variant: Variant) -> set[Signature]:
        return ((variant.reads | variant.defines) & PUBLIC) - variant.helpers - self.borrowed_by(variant).keys()

    def atoms(self, *signatures: Signature) -> Iterator[tuple[Outline, Atom]]:
        """Of these words of the vocabulary, and not of helpers that have their names."""
        found = ((variant, pair) for variant in self.variants for pair in variant.atoms(*signatures))
        return ((file, atom) for variant, (file, atom) in found if atom.signature in self._shared[variant])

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
        wanted = self.shared & {*ABOUT_A_CLUE, OUTSIDE}
        atoms = (atom for variant in self.variants for _, atom in variant.atoms(*wanted))
        return bool(self.placeables) or any(not atom.negated or atom.signature != ("clue", 2) for atom in atoms)

    @cached_property
    def under_externals(self) -> set[Node]:
        """All that the conditions of its #external statements rest on."""
        statements = [s for variant in self.variants for file in variant.outlines for s in file.statements]
        flows = (
            Flow([a.signature for a in s.atoms if a.defines], [a.signature for a in s.atoms], (), False)
            for s in statements
        )
        return Dependencies(flows).below(s.atoms[0].signature for s in statements if s.is_open_external)
