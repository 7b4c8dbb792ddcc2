"""What two programs have in common. A rule that both have, over predicates that both define alike, needs no proof."""

import re
from collections.abc import Collection
from functools import lru_cache
from typing import NamedTuple

from ..model.marks import Signature
from ..rules.program.dependencies import Predicate
from ..rules.program.program import Program, Translation
from ..rules.syntax.rewriting import with_numbered_variables
from ..rules.syntax.trees import Tree
from .inputs import nodes_of
from .sides import Side

_CHANGED = ("changed", 1)
# These are made up for each program, or stand for several predicates.
_NEVER_ALIKE = {"_broken", "_on", "answer", "off", "changed"}


class Shared(NamedTuple):
    """This is the part of one program that another program has too."""

    rules: frozenset[int]
    """These are the numbers of the rules that the other has too."""
    predicates: dict[Signature, Signature]
    """Each predicate that holds alike in both is given with its name in the other."""
    namesakes: dict[Signature, Signature]
    """Each other helper that both define is given with its name in the other."""
    is_whole: bool
    """The other has every rule of this program, and the same predicates for the answer."""


class Sharing(NamedTuple):
    """This says what two programs share, in the terms of each."""

    one: Shared
    other: Shared


class _Statement(NamedTuple):
    """This is a statement under names that do not depend on what its file is called."""

    text: str
    heads: frozenset[Predicate]
    rests_on: frozenset[Predicate]
    rule: int | None


class _Listing:
    """This is a program under names that do not depend on what its files are called."""

    def __init__(self, program: Program, common_variants: frozenset[str]) -> None:
        self.program = program
        self._names = _neutral_names(program, common_variants)
        self.statements: list[_Statement] = []
        self.constants: set[str] = set()
        self.heads: dict[Predicate, Predicate] = {}
        """Each predicate that the program defines is given by its neutral name."""
        self.helpers: set[Predicate] = set()
        for source in program.translations:
            statement = self._statement(source)
            self.statements.append(statement)
            if source.statement.original.kind == "constant":
                self.constants.add(statement.text)
            if source.source.variant:
                self.helpers |= statement.heads
            for head in source.statement.dependency.heads:
                self.heads[self.neutral(head)] = head

    def neutral(self, node: Predicate) -> Predicate:
        name, arity = node
        return self._names.get(name.removeprefix("-"), name), arity

    def _statement(self, source: Translation) -> _Statement:
        text = self._normal_text(source.statement.tree)
        rests_on = set(nodes_of(source))
        # A shipped statement is in the program only if its plain guards hold, so those make no difference.
        guards = [atom for atom in source.statement.original.atoms if atom.signature == _CHANGED]
        if source.source.file.shipped and all(atom.key and not atom.nested for atom in guards):
            rests_on.discard(_CHANGED)
        heads = frozenset(map(self.neutral, source.statement.dependency.heads))
        return _Statement(text, heads, frozenset(map(self.neutral, rests_on)), source.rule_number)

    def _normal_text(self, tree: Tree | None) -> str:
        """Write a statement so that the names of its variables make no difference, nor mostly the order of its body."""
        if tree is None or "body" not in tree.child_keys:
            return self._renamed(str(tree))
        body = sorted(tree.body, key=lambda literal: self._renamed(with_numbered_variables(str(literal))))
        return self._renamed(with_numbered_variables(str(tree.update(body=body))))

    def _renamed(self, text: str) -> str:
        return re.sub(r"[\w']+", lambda word: self._names.get(word[0], word[0]), text)


# One program serves every size, so it is listed once.
_listing = lru_cache(maxsize=8)(_Listing)


def _neutral_names(program: Program, common_variants: Collection[str]) -> dict[str, str]:
    """Name each renamed helper and constant after its variant if both programs have that, and else by a number."""
    names: dict[str, str] = {}
    number = 0
    for variant, space in program.namespaces.items():
        if variant.name in common_variants:
            owner = repr(variant.name)
        else:
            number += 1
            owner = str(number)
        renamed = [(old, new) for (old, _), new in space.predicates.items()]
        for old, new in [*renamed, *space.constants.items()]:
            if old != new:
                names.setdefault(new.removeprefix("-"), f"{old} of {owner}")
    return names


def find_sharing(one: Side, other: Side, equal: Collection[Signature] = ()) -> Sharing:
    """Return what two sides share. The predicates of `other` in `equal` hold alike, whatever their text."""
    common_variants = _variant_names(one.program) & _variant_names(other.program)
    first = _listing(one.program, common_variants)
    second = _listing(other.program, common_variants)
    statements = [*first.statements, *second.statements]

    common_texts = {x.text for x in first.statements} & {x.text for x in second.statements}
    constants = _unlike_constants(first.constants, second.constants)
    alike = {text for text in common_texts if not any(name in text for name in constants)}

    unlike_facts = one.unlike_facts(other)
    unlike = {node for statement in statements for node in statement.rests_on if node[0] in unlike_facts}
    if one.program.selection.changes != other.program.selection.changes:
        unlike.add(_CHANGED)

    # A statement differs if it rests on a predicate that differs, and then so do its heads.
    known_alike = set(map(second.neutral, equal))
    while True:
        alike -= {x.text for x in statements if not x.rests_on.isdisjoint(unlike)}
        heads = {head for x in statements if x.text not in alike for head in x.heads} - known_alike
        if heads <= unlike:
            return Sharing(_shared(first, second, alike, unlike), _shared(second, first, alike, unlike))
        unlike |= heads


def _variant_names(program: Program) -> frozenset[str]:
    return frozenset(variant.name for variant in program.namespaces)


def _unlike_constants(one: set[str], other: set[str]) -> set[str]:
    """Return the names of the constants that are defined differently, or from a constant that is."""
    definitions = one ^ other
    while True:
        names = {text.partition("=")[0].removeprefix("#const").strip() for text in definitions}
        affected = {text for text in one & other if any(name in text for name in names)}
        if affected <= definitions:
            return names
        definitions |= affected


def _shared(own: _Listing, other: _Listing, alike: Collection[str], unlike: Collection[Predicate]) -> Shared:
    predicates: dict[Signature, Signature] = {}
    namesakes: dict[Signature, Signature] = {}
    for node, head in own.heads.items():
        if node[0] in _NEVER_ALIKE or node not in other.heads:
            continue
        if node not in unlike:
            predicates[_signature(head)] = _signature(other.heads[node])
        elif node in own.helpers and node in other.helpers:
            namesakes[_signature(head)] = _signature(other.heads[node])
    rules = frozenset(x.rule for x in own.statements if x.rule is not None and x.text in alike)
    solution = own.program.solution
    is_answer_alike = all(
        node in predicates and predicates[_signature(node)] in other.program.solution for node in solution
    )
    return Shared(rules, predicates, namesakes, is_answer_alike and len(rules) == len(own.program.rules))


def _signature(node: Predicate) -> Signature:
    name, arity = node
    return name, int(arity)
