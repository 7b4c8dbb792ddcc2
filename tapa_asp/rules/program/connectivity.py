"""Whether "the wall is connected" stands as it was shipped. It is the one rule that the sweep knows by itself."""

from __future__ import annotations

import zlib
from typing import Literal

from ..files.vocabulary import BASE_RULES
from .dependencies import Node
from .program import Program
from .rule_set import RuleSet
from .speed import is_proved

RULE_NAME = BASE_RULES[0]
_GIVEN: set[Node] = {("black", 2), ("joined", 4), ("off", RULE_NAME)}

Form = Literal["square", "general", "off", "unknown"]


def wall_form(program: Program, rules: RuleSet) -> Form:
    """The file of asp/board/ that the rule goes through."""
    if any(variant.always_replaces(RULE_NAME) for variant in rules.variants):
        return "off"
    if RULE_NAME not in program.selection.changes:
        forms: tuple[Form, ...] = ("square", "general")
        for form in forms:
            if is_proved(f"{fingerprint(program)} {RULE_NAME}/{form}"):
                return form
    return "unknown"


def fingerprint(program: Program) -> str:
    """Of the rule's constraints and all that they rest on. The other base rules may be edited freely."""
    entries = [entry for member in program.members for entry in member.entries if entry.tree is not None]
    core = (entry for member in program.members if not member.variant for entry in member.entries)
    demands = [entry for entry in core if not entry.flow.heads and ("off", RULE_NAME) in entry.flow.reads]
    below = program.dependencies.below((node for entry in demands for node in entry.flow.reads), _GIVEN) - _GIVEN
    texts = sorted(str(entry.tree) for entry in (*demands, *(e for e in entries if below.intersection(e.flow.heads))))
    return f"{zlib.crc32(''.join(texts).encode()):08x}"
