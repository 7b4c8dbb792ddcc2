"""The variants that are active for a puzzle, checked one by one and against each other."""

from __future__ import annotations

from functools import lru_cache

from ...model.errors import InputError
from ...solver import engine
from ..files.messages import rule_error
from ..files.rule_file import RuleFile, load_rule_file, stamp
from ..files.source_text import blank
from ..files.vocabulary import PUBLIC, READS_CLUE_TEXT, READS_CLUES
from . import lint
from .variant import Variant, refuse_clashes


class RuleSet:
    def __init__(self, paths: tuple[str, ...]) -> None:
        groups = [load_rule_file(path).with_includes() for path in paths]
        self.files = [file for group in groups for file in group]
        for file in self.files:
            if not file.shipped:
                check_syntax(file)
        try:
            self.variants = [Variant(group) for group in groups]
            self.warnings = self._lint()
        except InputError:
            # A shipped file may have been edited, and a slip in its syntax is the better explanation.
            for file in self.files:
                check_syntax(file)
            raise
        refuse_clashes(self.variants)
        self.changes = {name for variant in self.variants for name in variant.changes}
        self.replaces = {name for variant in self.variants for name in variant.replaces}
        self.shared = {signature for variant in self.variants for signature in variant.shared}
        self.reads_clue_text = bool(self.shared & READS_CLUE_TEXT or self.changes & {"clues", "means"})
        # If this is false, erasing a clue only ever adds solutions.
        self.clues_are_part_of_rules = self.reads_clue_text or bool(self.shared & READS_CLUES)

    def _lint(self) -> list[str]:
        warnings = [warning for file in self.files for warning in lint.check_directives(file)]
        for variant in self.variants:
            warnings += lint.check_heads(variant, self.variants)
            offered = [name for other in self.lenders(variant) for name in other.helpers]
            borrowed = {name for name in offered if offered.count(name) == 1}
            for file in variant.files:
                lint.check_reads(file, PUBLIC | variant.defines | borrowed)
        return warnings

    def lenders(self, variant: Variant) -> list[Variant]:
        """A user's files may read each other's helpers, as they could under plain clingo."""
        return [v for v in self.variants if v is not variant and not (v.main.shipped or variant.main.shipped)]


def check_syntax(file: RuleFile) -> None:
    code = file.code
    for statement, _ in file.directives("#include", r'^\s*"[^"]*"\s*\.$'):
        code = code.replace(statement.text, blank(statement.text))
    try:
        engine.check_syntax(code, file.header.solver)
    except engine.Rejected as rejection:
        raise rule_error(rejection.messages, lambda line: (file, line), file) from None


def load_rule_set(paths: tuple[str, ...]) -> RuleSet:
    rules = _load(paths)
    if any(file.stamp != stamp(file.path) for file in rules.files):
        _load.cache_clear()
        return _load(paths)
    return rules


_load = lru_cache(maxsize=64)(RuleSet)
