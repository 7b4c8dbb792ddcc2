"""Finds the rules of a built-in variant in a user's file, so that the file can have that variant's speed rules.

A speed rule follows from the rules of its variant. It still follows if those are renamed or put in another order, and
if more rules join them, as they may in a second file. It may not follow once one of them is changed or left out.
"""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from ...model.marks import Signature
from ..files.header import KEYS
from ..files.rule_file import RuleFile
from ..syntax import rewriting
from ..syntax.parsed_file import Statement, constant_terms
from ..vocabulary import EXTEND, EXTENSIBLE, OFF, OPEN, PUBLIC
from .variant import Variant, affected_by

# These header lines have no say in what the rules mean. Needs are compared name by name.
_FREE_KEYS = ("title", "names", "about", "says", "group", "genre", "example", "needs")
# A copy may add these, since they only serve its further rules.
_ADDABLE_KEYS = ("param", "entry", "answer")
_ANY_HELPER = "_helper"
_BUILT_INS_KEPT = 16


class Copy(NamedTuple):
    """How a variant holds all rules of a built-in one."""

    built_in: str
    helpers: Mapping[Signature, Signature]
    """For each private predicate of the built-in, this is the one that stands for it."""
    has_further_rules: bool = False
    further_changes: frozenset[str] = frozenset()
    """The further rules change these base rules and hooks."""

    @classmethod
    def of_itself(cls, built_in: Variant) -> "Copy":
        return cls(built_in.name, {signature: signature for signature in _private_predicates(built_in)})


class _Rule(NamedTuple):
    """A statement, with the names that its author was free to choose taken out."""

    shape: str
    """This is its text, with numbered variables and with one name for all helpers."""
    helpers: list[Signature]
    """These are its private predicates, in the order in which they stand."""
    statement: Statement
    is_for_the_generator: bool


def find_copy(variant: Variant, built_in_file: RuleFile) -> Copy | None:
    """Return how the variant holds the rules of this built-in, or None if it does not surely hold them all."""
    # The headers tell most files apart, and need no parsing.
    built_in_files = tuple(built_in_file.with_includes())
    if not _is_declared_alike(variant, built_in_files):
        return None
    built_in, originals = _parsed(built_in_files)
    rules = list(_rules_of(variant))
    unmatched = [rule for rule in rules if not rule.is_for_the_generator]
    helpers: dict[Signature, Signature] = {}
    # A rule whose shape is rare has few twins to choose from, and settles the helpers of the others.
    frequency = Counter(rule.shape for rule in unmatched)
    for original in sorted(originals, key=lambda rule: frequency[rule.shape]):
        twin = _twin_among(unmatched, original, helpers)
        if twin is None:
            return None
        unmatched = [rule for rule in unmatched if rule is not twin]
        helpers.update(zip(original.helpers, twin.helpers, strict=True))

    further = [rule.statement for rule in unmatched]
    changes = _changes_by(further) | (variant.changes - built_in.changes)
    if changes & built_in.changes or affected_by(changes) & built_in.needs:
        return None
    if _redefine(further, built_in, helpers) or _capture_a_constant(further, built_in, originals):
        return None
    if _read_the_speed_rules(further, variant, built_in, helpers):
        return None
    return Copy(built_in.name, helpers, has_further_rules=len(rules) > len(originals), further_changes=changes)


def _is_declared_alike(variant: Variant, built_in_files: Sequence[RuleFile]) -> bool:
    if not all(variant.needs.issuperset(file.header.needs) for file in built_in_files):
        return False
    own = _declarations(variant.files)
    original = _declarations(built_in_files)
    return original <= own and all(key in _ADDABLE_KEYS for key, _ in own - original)


def _declarations(files: Sequence[RuleFile]) -> set[tuple[str, str]]:
    """Return the key and the value of each header line that has a say in what a puzzle means."""
    found = set()
    for file in files:
        for line in re.findall(r"(?m)^[ \t]*%@(.*)", file.source.text):
            written_key, _, value = line.partition(":")
            key = written_key.strip().lower()
            if key in KEYS and key not in _FREE_KEYS:
                found.add((key, value.strip()))
    return found


# Matching rules.


@lru_cache(maxsize=_BUILT_INS_KEPT)
def _parsed(files: tuple[RuleFile, ...]) -> tuple[Variant, list[_Rule]]:
    variant = Variant(files)
    return variant, list(_rules_of(variant))


def _private_predicates(variant: Variant) -> set[Signature]:
    return variant.helpers | ((variant.reads | variant.may_be_undefined) - PUBLIC)


def _rules_of(variant: Variant) -> Iterator[_Rule]:
    one_name = dict.fromkeys(_private_predicates(variant), _ANY_HELPER)
    for parsed in variant.parsed_files:
        file = parsed.file
        for statement, tree in zip(parsed.statements, parsed.fresh_trees(0), strict=True):
            if statement.is_ignored:
                continue
            rewriting.rename(statement, tree, one_name, constants={})
            yield _Rule(
                shape=rewriting.with_numbered_variables(str(tree)),
                helpers=[atom.signature for atom in statement.atoms if atom.signature in one_name],
                statement=statement,
                is_for_the_generator=file.invents and file.is_in_generate_part(statement.line),
            )


def _twin_among(rules: Sequence[_Rule], original: _Rule, helpers: Mapping[Signature, Signature]) -> _Rule | None:
    """Return the first rule of the same shape with which the helpers still correspond one to one."""
    for rule in rules:
        if rule.shape != original.shape or len(rule.helpers) != len(original.helpers):
            continue
        pairs = {*helpers.items(), *zip(original.helpers, rule.helpers, strict=True)}
        originals = {one for one, _ in pairs}
        twins = {twin for _, twin in pairs}
        if len(pairs) == len(originals) == len(twins):
            return rule
    return None


# What the further rules must not do.


def _changes_by(statements: Sequence[Statement]) -> frozenset[str]:
    heads = [atom for statement in statements for atom in statement.atoms if atom.defines]
    return frozenset(atom.key for atom in heads if atom.signature in (OFF, EXTEND) and atom.key)


def _redefine(statements: Sequence[Statement], built_in: Variant, helpers: Mapping[Signature, Signature]) -> bool:
    """Tell whether they add to a helper or a hook of the built-in, whose rules would then say something else."""
    owned = set(helpers.values()).union(*(EXTENSIBLE[name] for name in built_in.hooks)) - OPEN
    return any(atom.defines and atom.signature in owned for statement in statements for atom in statement.atoms)


def _capture_a_constant(statements: Sequence[Statement], built_in: Variant, originals: Sequence[_Rule]) -> bool:
    """Tell whether a #const gives a value to a name that the built-in's rules use."""
    constants = {statement.tree.name for statement in statements if statement.kind == "constant"}
    if not constants:
        return False
    used = {name for rule in originals for name, _ in constant_terms(rule.statement.tree, built_in.helpers)}
    return not constants.isdisjoint(used)


def _read_the_speed_rules(
    statements: Sequence[Statement], variant: Variant, built_in: Variant, helpers: Mapping[Signature, Signature]
) -> bool:
    """Tell whether they read a predicate that the built-in leaves for its speed rules to define.

    Any other helper may be read, since a speed rule changes none in a solution.
    """
    left_open = {twin for original, twin in helpers.items() if original not in built_in.defines}
    read = {atom.signature for statement in statements for atom in statement.atoms}
    return not left_open.isdisjoint(read.union(variant.answers))
