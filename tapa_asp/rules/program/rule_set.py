"""The variants that are active for a puzzle, checked one by one and against each other."""

from __future__ import annotations

from functools import cached_property, lru_cache

from clingo.ast import ASTType

from ...model.marks import Signature
from ..files.rule_file import load_rule_file, stamp
from ..files.syntax import constant_name
from ..files.vocabulary import (
    ABOUT_A_CLUE,
    CLUE_TEXT,
    DRAWING,
    LAYER,
    MEANING,
    OUTSIDE,
    PARAM,
    PUBLIC,
    STATIC,
)
from . import lint
from .dependencies import Dependencies, Flow
from .variant import Variant, refuse_clashes


class RuleSet:
    def __init__(self, paths: tuple[str, ...]) -> None:
        groups = [load_rule_file(path).with_includes() for path in paths]
        self.files = [file for group in groups for file in group]
        for file in self.files:
            if not file.shipped:
                lint.check_safety(file)
        self.variants = [Variant(group) for group in groups]
        self.warnings = [warning for variant in self.variants for warning in self._lint(variant)]
        refuse_clashes(self.variants)
        self.changes = {name for variant in self.variants for name in variant.changes}
        self.replaces = {name for variant in self.variants for name in variant.replaces}
        self.shared = {signature for variant in self.variants for signature in self.shared_by(variant)}
        self.placeables = {item.name: item.values for file in self.files for item in file.header.placeables}
        self.draws = bool(self.shared & DRAWING)
        self.reads_clue_text = bool(self.shared & (CLUE_TEXT | MEANING) or self.changes & {"clues", "means"})
        self.reads_clues = bool(self.shared & ABOUT_A_CLUE)
        self.erasing_only_loosens = not (
            self.reads_clue_text or self.reads_clues or OUTSIDE in self.shared or self.placeables
        )

    def _lint(self, variant: Variant) -> list[str]:
        warnings = [*lint.check_heads(variant, self.variants), *lint.check_constants(variant, self.variants)]
        known = PUBLIC | variant.defines | self.borrowed_by(variant).keys()
        for file in variant.outlines:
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
        return ((variant.reads | variant.defines) & PUBLIC) - variant.helpers - self.borrowed_by(variant).keys()

    @cached_property
    def uses_clues_indirectly(self) -> bool:
        """Whether a variant's constraint may rest on clues. Merely passing over their cells does not count."""
        wanted = self.shared & {*ABOUT_A_CLUE, OUTSIDE}
        atoms = (atom for variant in self.variants for _, atom in variant.atoms(wanted))
        return bool(self.placeables) or any(not atom.negated or atom.signature != ("clue", 2) for atom in atoms)

    @cached_property
    def must_ground_afresh(self) -> bool:
        """Whether the solutions depend on what is known while grounding, so that no clue may be left open then.

        That is so of an #external: it exists if its condition might hold, and no rule might derive it.
        It is so, too, of outside clues that are also read as the text of a parameter.
        """
        statements = [
            statement for variant in self.variants for file in variant.outlines for statement in file.statements
        ]
        flows = [
            Flow([a.signature for a in s.atoms if a.defines], [a.signature for a in s.atoms], (), False)
            for s in statements
        ]
        externals = [
            statement.atoms[0].signature
            for statement in statements
            if statement.kind == ASTType.External and constant_name(statement.tree.external_type) != "false"
        ]
        steady = STATIC if self.placeables else {*STATIC, LAYER}
        keys = {atom.key for variant in self.variants for _, atom in variant.atoms([PARAM])}
        reads_sides_twice = OUTSIDE in self.shared and not keys.isdisjoint((None, "top", "bottom", "left", "right"))
        return reads_sides_twice or bool(Dependencies(flows).below(externals) & self.shared - steady)


def load_rule_set(paths: tuple[str, ...]) -> RuleSet:
    rules = _load(paths)
    if any(file.stamp != stamp(file.path) for file in rules.files):
        _load.cache_clear()
        return _load(paths)
    return rules


_load = lru_cache(maxsize=64)(RuleSet)
