"""Keeps the helpers of each variant apart, by renaming those whose names are taken."""

import re
from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from ...model.marks import Signature
from ..syntax.outline import Outline
from ..vocabulary import PUBLIC
from .rule_set import RuleSet
from .variant import Variant


class Namespace(NamedTuple):
    predicates: Mapping[Signature, str] = {}
    constants: Mapping[str, str] = {}

    def name_of(self, signature: Signature) -> Signature:
        return self.predicates.get(signature, signature[0]), signature[1]


def assign(
    rules: RuleSet, companions: Mapping[Variant, Sequence[Outline]], taken: Collection[Signature]
) -> dict[Variant, Namespace]:
    """`companions` are the speed files that share a variant's names; `taken` are the names of the base rules."""
    written = {name for variant in rules.variants for name, _ in variant.defines | variant.reads}
    used = set(taken)
    own: dict[Variant, Namespace] = {}
    for number, variant in enumerate(rules.variants, 1):
        suffix = f"__{re.sub('[^a-zA-Z0-9]', '_', variant.name)}_{number}"
        while any(suffix in name for name in written):
            suffix += "_"
        helpers = variant.helpers.union(*(file.defines - PUBLIC for file in companions[variant]))
        helpers |= variant.may_be_undefined - PUBLIC - rules.borrowed_by(variant).keys()
        own[variant] = Namespace(
            {signature: _new_name(signature, used, suffix) for signature in helpers},
            {name: name + suffix for file in variant.outlines for name in file.constants},
        )
        used |= helpers
    spaces = {}
    for variant, space in own.items():
        borrowed = {name: own[lender].predicates[name] for name, lender in rules.borrowed_by(variant).items()}
        spaces[variant] = space._replace(predicates={**borrowed, **space.predicates})
    return spaces


def _new_name(signature: Signature, used: Collection[Signature], suffix: str) -> str:
    name = signature[0]
    if name[0] == "-":
        # Apart from its positive twin, since the outline has the constraint between them.
        return f"{name}{suffix}not"
    # The setter's tools use names that start with an underscore.
    return name + suffix if signature in used or name[0] == "_" else name
