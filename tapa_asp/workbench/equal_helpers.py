"""Proves that a helper which two sides define in different words holds alike in both.

The rules above such a helper then need no proof. That matters most where they count, which a search is slow at, and
where they read an input that has too many values to try.
"""

from collections.abc import Collection

from ..model.marks import Signature
from ..solver.grounding import OverBudget
from .copying import Conditions, alike_atoms, any_unequal, copy_rules
from .inputs import Input, nodes_of
from .sharing import Shared, find_sharing
from .sides import Side

# A helper that takes longer than this is left to the proof of the rules that read it.
_CONFLICTS_PER_HELPER = 2000


def equal_helpers(one: Side, other: Side, uncovered: Collection[Input]) -> set[Signature]:
    """Return helpers of `other` that hold as in `one` for every puzzle. None of them rests on an uncovered input."""
    equal: set[Signature] = set()
    shared = find_sharing(one, other).other
    dependencies = other.program.dependencies
    # A helper comes after those that it rests on, whose proof may make its own needless.
    for helper in sorted(shared.namesakes, key=lambda node: (len(dependencies.below([node])), node)):
        if helper not in shared.namesakes or not _matters(helper, other, shared):
            continue
        inputs = other.input_use.under([helper]) | one.input_use.under([shared.namesakes[helper]])
        if inputs.isdisjoint(uncovered) and _holds_alike(helper, one, other, shared):
            equal.add(helper)
            shared = find_sharing(one, other, equal).other
    return equal


def _matters(helper: Signature, side: Side, shared: Shared) -> bool:
    """Tell whether a rule that is not shared rests on the helper."""
    unshared = [x for x in side.program.translations if x.rule_number is not None and x.rule_number not in shared.rules]
    return helper in side.program.dependencies.below(node for source in unshared for node in nodes_of(source))


def _holds_alike(helper: Signature, one: Side, other: Side, shared: Shared) -> bool:
    host = one.solver.grounding
    source = other.solver.grounding
    own_atoms = host.atoms(*shared.namesakes[helper])
    their_atoms = source.atoms(*helper)
    below = other.program.dependencies.below([helper])
    predicates = {predicate: name for predicate, name in shared.predicates.items() if predicate in below}
    ties = {literal: one.choices[choice] for choice, literal in other.choices.items()}
    ties |= {other.solver.literals[cell]: one.solver.literals[cell] for cell in one.solver.cells}

    def tied(atom: int) -> Conditions | None:
        return [[ties[atom]]] if atom in ties else None

    in_host = copy_rules(source.recorded, their_atoms.values(), host, alike_atoms(source, host, predicates), tied)
    copies = {arguments: in_host[literal] for arguments, literal in their_atoms.items()}
    pairs = [(own_atoms.get(x, host.impossible), copies.get(x, host.impossible)) for x in {**own_atoms, **copies}]
    try:
        return not one.solver.possible([any_unequal(host, pairs)], _CONFLICTS_PER_HELPER)
    except OverBudget:
        return False
