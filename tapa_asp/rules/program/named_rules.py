"""The rules of a program as people know them: each with a name, and in its own variant's words."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from ..syntax.parsed_file import Statement
from ..vocabulary import BASE_RULES, HOOKS, OFF, REWORDED_BY
from .program_file import ProgramFile
from .speed_files import is_speed_file
from .variant import Variant


class NamedRule(NamedTuple):
    """A rule that `check` or `hint` can cite."""

    name: str
    """This is a base rule, a built-in variant, or the file and line of a user's statement."""
    description: str
    title: str = ""
    """This is the title of the variant from which the description comes."""
    follows_from: tuple[str, ...] = ()
    """A speed rule follows from these base rules, beside its variant."""
    hint: str = ""
    """A hint says this of one instance of the rule. {R} in it stands for the value of the variable R."""

    @property
    def names(self) -> tuple[str, ...]:
        return self.name, *self.follows_from


def named_rule(statement: Statement, source: ProgramFile, variants: Sequence[Variant]) -> NamedRule:
    """Name and describe a statement that can forbid something."""
    file = source.file
    # A closing remark in brackets is for the reader of the file.
    description = re.sub(r"\s*\(.*\)$", "", source.parsed.words_for(statement))
    if source.variant:
        name = source.variant.name if file.shipped else f"{file.path}:{statement.line}"
        follows_from: tuple[str, ...] = ()
        if is_speed_file(file):
            follows_from = tuple(need for need in file.header.needs if need in BASE_RULES)
        hint = source.parsed.file.source.hint_above(statement.line)
        return NamedRule(name, description, source.variant.main.title, follows_from, hint)

    name = _base_rule_of(statement) or file.name
    reworded = {}
    for variant in variants:
        if words := _own_words(variant, name):
            reworded[variant.main.title] = words
    return NamedRule(name, " ".join(reworded.values()) or description, " + ".join(reworded))


def _base_rule_of(statement: Statement) -> str | None:
    """A base rule is known by the off(Name) that switches it off."""
    for atom in statement.atoms:
        if atom.signature == OFF and atom.key in BASE_RULES:
            return atom.key
    return None


def _own_words(variant: Variant, base_rule: str) -> str | None:
    """Return a variant's words for a base rule, or None if the printed base rule is still true."""
    header = variant.main.header
    if base_rule in header.says:
        return header.says[base_rule]
    hooks = variant.hooks.intersection(REWORDED_BY.get(base_rule, ()))
    if not hooks:
        return None
    return header.about or _comment_on(variant, hooks) or f"The rule {base_rule}, as {variant.name} changes it."


def _comment_on(variant: Variant, hooks: set[str]) -> str | None:
    """Return the first comment above a statement that asks for one of these hooks, or defines it."""
    predicates = {HOOKS[name] for name in hooks}
    for parsed in variant.parsed_files:
        for statement in parsed.statements:
            heads = [atom for atom in statement.atoms if atom.defines]
            is_about_a_hook = any(atom.key in hooks or atom.signature in predicates for atom in heads)
            if is_about_a_hook and (comment := parsed.file.source.comment_above(statement.line)):
                return comment
    return None
