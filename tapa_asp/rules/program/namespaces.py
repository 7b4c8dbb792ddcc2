"""Keeps the helpers of each variant apart, by renaming those whose names are taken."""

from __future__ import annotations

import re
from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from ..files.rule_file import RuleFile
from ..files.scanner import Signature
from ..files.source_text import STRING, blank
from ..files.vocabulary import PUBLIC
from .lint import IGNORED_DIRECTIVES
from .rule_set import RuleSet
from .variant import Variant

_CONSTANT = re.compile(rf"{STRING}|(?<![\w'#])_*[a-z][\w']*+(?!\s*\()")


class Namespace(NamedTuple):
    predicates: Mapping[Signature, str] = {}
    constants: Mapping[str, str] = {}

    def apply(self, file: RuleFile, text: str) -> str:
        """The file's text or code with the new names, and without the directives that must have no effect."""
        edits = {s.start: (s.text, blank(s.text)) for s in file.statements if s.directive in IGNORED_DIRECTIVES}
        kept = [statement for statement in file.statements if statement.start not in edits]
        predicate_starts = {atom.start for atom in file.atoms}
        for statement in kept if self.constants else ():
            for match in _CONSTANT.finditer(statement.text):
                start = statement.start + match.start()
                if match[0] in self.constants and start not in predicate_starts:
                    edits[start] = match[0], self.constants[match[0]]
        for atom in file.atoms:
            if atom.signature in self.predicates:
                edits[atom.start] = atom.name, self.predicates[atom.signature]
        parts, position = [], 0
        for start, (old, new) in sorted(edits.items()):
            parts += [text[position:start], new]
            position = start + len(old)
        return "".join(parts) + text[position:]


def assign(
    rules: RuleSet, extras: Mapping[Variant, Sequence[RuleFile]], taken: Collection[Signature]
) -> dict[Variant, Namespace]:
    """`extras` are the files that share a variant's names; `taken` are the names of the base rules."""
    used = set(taken)
    own: dict[Variant, Namespace] = {}
    for number, variant in enumerate(rules.variants, 1):
        suffix = f"__{re.sub('[^a-zA-Z0-9]', '_', variant.name)}{number}"
        helpers = variant.helpers.union(*(file.defines - PUBLIC for file in extras[variant]))
        lent = {name for other in rules.lenders(variant) for name in other.helpers}
        helpers |= {name for file in variant.files for name in file.may_be_undefined} - PUBLIC - lent
        own[variant] = Namespace(
            {name: name[0] + (suffix if name in used else "") for name in helpers},
            {name: name + suffix for file in variant.files for name in file.constants},
        )
        used |= helpers
    spaces = {}
    for variant in rules.variants:
        sources = [own[other] for other in (*rules.lenders(variant), variant)]
        predicates = {name: new for space in sources for name, new in space.predicates.items() if name not in PUBLIC}
        constants = {name: new for space in sources for name, new in space.constants.items()}
        spaces[variant] = Namespace(predicates | dict(own[variant].predicates), constants)
    return spaces
