"""Rewrites constraints so that each can be switched on alone, and says where it is broken.

`:- Body.` becomes `_broken(Number, Clue, Variables) :- Body.`; asp/tools/switches.lp does the rest.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import NamedTuple

from ..files.rule_file import RuleFile
from ..files.scanner import Atom, Statement
from ..files.vocabulary import BASE_RULES, SHADING

_ABOUT_A_CELL = {*SHADING, ("clue", 2)}


class Rule(NamedTuple):
    name: str
    """A base rule, a built-in variant, or the file and line of a user's constraint."""
    description: str
    variables: tuple[str, ...]
    leans_on: tuple[str, ...]
    """The base rules that a speed rule follows from."""


def constraint_body(statement: Statement) -> str | None:
    """The body of the constraint that the statement amounts to, if it does."""
    heads = [atom for atom in statement.atoms if atom.defines]
    if statement.directive or any(atom.signature not in SHADING for atom in heads):
        return None
    if statement.head in ("", "#false"):
        return statement.body or "#true"
    # Any cell may be shaded, so to derive a colour is to forbid the other one.
    one_literal = not re.search("[;|:]", re.sub(r"\{.*\}|\(.*\)", "", statement.head, flags=re.DOTALL))
    one_literal &= sum(part.in_head and part.scope == 0 for part in statement.parts) == 1 or "{" in statement.head
    if one_literal and not re.search("#(count|sum|min|max)|^not +not", statement.head):
        return f"not {statement.head}; {statement.body or '#true'}"
    return None


def describe(statement: Statement, file: RuleFile, line: int, variant_name: str | None) -> Rule:
    switches = [atom.arguments[0] for atom in statement.atoms if atom.signature == ("off", 1)]
    name = variant_name or next((name for name in switches if name in BASE_RULES), file.name)
    comment = re.sub(r"\s*\(.*\)$", "", file.source.comment_above(line))
    description = comment or " ".join(statement.text.split())
    leans_on = tuple(need for need in file.header.needs if need in BASE_RULES and file.header.helps)
    return Rule(
        name if file.shipped else f"{file.path}:{line}", description, tuple(statement.global_variables), leans_on
    )


def switchable(statement: Statement, body: str, number: int, rule: Rule, with_places: bool) -> Iterator[str]:
    cells = [atom for atom in statement.atoms if _names_one_cell(atom)]
    clues = [atom for atom in cells if atom.name == "clue" and atom.scope == 0 and not atom.negated]
    clue = f"({','.join(clues[0].arguments)})" if clues and rule.name != "white_clues" else "none"
    broken = f"_broken({number},{clue},({''.join(name + ',' for name in rule.variables)}))"
    yield f"{broken} :- {body}."
    for atom in cells if with_places else ():
        beside = [part.text for part in statement.parts if atom.scope and part.scope == atom.scope and part.is_literal]
        yield f"_at({number},{','.join(atom.arguments)}) :- {', '.join([broken, *beside])}."


def _names_one_cell(atom: Atom) -> bool:
    return atom.signature in _ABOUT_A_CELL and not re.search(r"\b_\b|;|\.\.", ",".join(atom.arguments))
