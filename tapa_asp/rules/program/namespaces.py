"""Keeps the helpers of each variant apart, by renaming those whose names are taken."""

import re
from collections.abc import Collection, Mapping
from typing import NamedTuple

from ...model.marks import Signature
from ..syntax.parsed_file import parse_file
from ..vocabulary import PUBLIC
from .rule_set import RuleSet
from .selection import Selection
from .variant import Variant


class Namespace(NamedTuple):
    """The names that a variant's helpers and constants have in a program."""

    predicates: Mapping[Signature, str] = {}
    constants: Mapping[str, str] = {}

    def name_of(self, signature: Signature) -> Signature:
        name, arity = signature
        return self.predicates.get(signature, name), arity


def assign(rules: RuleSet, taken: Collection[Signature]) -> dict[Variant, Namespace]:
    """Give each variant its names. `taken` are those of the base rules."""
    used = set(taken)
    own: dict[Variant, Namespace] = {}
    for number, variant in enumerate(rules.variants, 1):
        suffix = _unused_suffix(rules, variant, number)
        helpers = set(variant.helpers)
        helpers |= variant.may_be_undefined - PUBLIC - rules.borrowed_by(variant).keys()
        own[variant] = Namespace(
            predicates={signature: _new_name(signature, used, suffix) for signature in helpers},
            constants={name: name + suffix for file in variant.parsed_files for name in file.constants},
        )
        used |= helpers

    namespaces = {}
    for variant, namespace in own.items():
        lenders = rules.borrowed_by(variant)
        borrowed = {signature: own[lender].predicates[signature] for signature, lender in lenders.items()}
        namespaces[variant] = namespace._replace(predicates={**borrowed, **namespace.predicates})
    return namespaces


def for_speed_files(
    rules: RuleSet, selection: Selection, namespaces: Mapping[Variant, Namespace], taken: Collection[Signature]
) -> dict[Variant, Namespace]:
    """Give the speed files of each variant their names. They know its helpers by the names of the built-in."""
    used = set(taken).union(*(namespace.predicates for namespace in namespaces.values()))
    found = {}
    for number, variant in enumerate(rules.variants, 1):
        files = selection.added_files[variant]
        if not files:
            continue
        suffix = _unused_suffix(rules, variant, number) + "_speed"
        own = {signature for file in files for signature in parse_file(file).defines} - PUBLIC
        names = {signature: _new_name(signature, used, suffix) for signature in own}
        for original, twin in selection.copies[variant].helpers.items():
            names[original], _ = namespaces[variant].name_of(twin)
        found[variant] = Namespace(names)
        used |= own
    return found


def _unused_suffix(rules: RuleSet, variant: Variant, number: int) -> str:
    """Return an ending that no name in any of the files has, such as __line_1."""
    written = {name for other in rules.variants for name, _ in other.defines | other.reads}
    suffix = f"__{re.sub('[^a-zA-Z0-9]', '_', variant.name)}_{number}"
    while any(suffix in name for name in written):
        suffix += "_"
    return suffix


def _new_name(signature: Signature, used: Collection[Signature], suffix: str) -> str:
    name, _ = signature
    if name.startswith("-"):
        # The parsed file states the constraint between p and -p itself, so -p gets a name apart from p.
        return f"{name}{suffix}not"
    # The setter's tools use names that start with an underscore.
    if signature in used or name.startswith("_"):
        return name + suffix
    return name
