"""The rules of a program as people know them: each with a name, and in its own variant's words."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from ..syntax.outline import Statement
from ..vocabulary import BASE_RULES, HOOKS, REWORDED_BY
from .member import Member
from .variant import Variant


class Rule(NamedTuple):
    name: str
    """A base rule, a built-in variant, or the file and line of a user's statement."""
    description: str
    title: str = ""
    """Of the variant whose words those are."""
    leans_on: tuple[str, ...] = ()
    """The base rules that a speed rule follows from."""

    @property
    def names(self) -> tuple[str, ...]:
        return self.name, *self.leans_on


def rule_of(statement: Statement, member: Member, variants: Sequence[Variant]) -> Rule:
    file, words = member.file, re.sub(r"\s*\(.*\)$", "", member.outline.words_for(statement))
    if variant := member.variant:
        leans_on = tuple(need for need in file.header.needs if need in BASE_RULES and file.header.helps)
        name = variant.name if file.shipped else f"{file.path}:{statement.line}"
        return Rule(name, words, variant.main.title, leans_on)
    switches = (atom.key for atom in statement.atoms if atom.signature == ("off", 1) and atom.key in BASE_RULES)
    name = next(filter(None, switches), file.name)
    reworded = {variant.main.title: own for variant in variants if (own := _own_words(variant, name))}
    return Rule(name, " ".join(reworded.values()) or words, " + ".join(reworded))


def _own_words(variant: Variant, base_rule: str) -> str | None:
    """None if the printed base rule is still true."""
    header = variant.main.header
    if base_rule in header.says or not (hooks := variant.hooks.intersection(REWORDED_BY.get(base_rule, ()))):
        return header.says.get(base_rule)
    comments = (
        file.file.source.comment_above(statement.line)
        for file in variant.outlines
        for statement in file.statements
        if any(a.defines and (a.key in hooks or a.signature in map(HOOKS.get, hooks)) for a in statement.atoms)
    )
    return header.about or next(filter(None, comments), f"The rule {base_rule}, as {variant.name} changes it.")
