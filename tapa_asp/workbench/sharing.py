"""What two programs have in common. A rule that both have, over words that both define alike, needs no proof."""

import re
from collections.abc import Collection, Iterable
from typing import NamedTuple

from ..model.marks import Signature
from ..rules.program.dependencies import Node
from ..rules.program.program import Program, Source

_CHANGED = ("changed", 1)
# These are made up for each program, or are no one predicate.
_NEVER_ALIKE = {"_broken", "_on", "answer", "off", "changed"}


class Shared(NamedTuple):
    """Of a program, as seen from another."""

    rules: frozenset[int]
    """The numbers of those that the other has too."""
    words: dict[Signature, Signature]
    """Each predicate that holds alike in both, with its name in the other."""
    is_whole: bool
    """Whether the other has all that it can forbid, and the same words for the solution."""


class _Text:
    """A program with the names that its helpers would have whatever their file is called."""

    def __init__(self, program: Program, namesakes: Collection[str]) -> None:
        self.program, self._names, others = program, dict[str, str](), 0
        for variant, space in program.namespaces.items():
            others += variant.name not in namesakes
            owner = variant.name if variant.name in namesakes else others
            renamed = [*((old, new) for (old, _), new in space.predicates.items()), *space.constants.items()]
            for old, new in (pair for pair in renamed if pair[0] != pair[1]):
                self._names.setdefault(new.removeprefix("-"), f"{old} of {owner}")
        self.texts = [self._renamed(str(source.entry.tree)) for source in program.sources]
        self.constants = {text for text, x in self._pairs() if x.entry.statement.kind == "constant"}

    def _pairs(self) -> Iterable[tuple[str, Source]]:
        return zip(self.texts, self.program.sources, strict=True)

    def _renamed(self, text: str) -> str:
        return re.sub(r"[\w']+", lambda word: self._names.get(word[0], word[0]), text) if self._names else text

    def node(self, node: Node) -> Node:
        return self._names.get(node[0].removeprefix("-"), node[0]), node[1]

    def rests_on(self, source: Source) -> set[Node]:
        flow, guards = source.entry.flow, (a for a in source.entry.statement.atoms if a.signature == _CHANGED)
        # A shipped statement is in the program only if its plain guards hold.
        is_guarded = source.member.file.shipped and all(atom.key and not atom.nested for atom in guards)
        return {self.node(node) for node in (*flow.heads, *flow.reads) if node != _CHANGED or not is_guarded}


def shared(one: Program, other: Program, unlike_facts: Collection[str]) -> tuple[Shared, Shared]:
    """Of the one, and of the other. `unlike_facts` name the predicates for which their puzzles differ."""
    namesakes = {variant.name for variant in one.namespaces} & {variant.name for variant in other.namespaces}
    sides = _Text(one, namesakes), _Text(other, namesakes)
    constants = [
        text.partition("=")[0].removeprefix("#const").strip() for text in sides[0].constants ^ sides[1].constants
    ]
    statements = [
        (text, side.rests_on(source), set(map(side.node, source.entry.flow.heads)))
        for side in sides
        for text, source in zip(side.texts, side.program.sources, strict=True)
    ]
    alike = set(sides[0].texts).intersection(sides[1].texts)
    alike -= {text for text in alike if any(name in text for name in constants)}
    unlike = {node for _, nodes, _ in statements for node in nodes if node[0] in unlike_facts}
    unlike |= {_CHANGED} if one.selection.changes != other.selection.changes else set()
    while True:
        alike -= {text for text, nodes, _ in statements if not nodes.isdisjoint(unlike)}
        if unlike == (unlike := unlike.union(*(heads for text, _, heads in statements if text not in alike))):
            return _seen_from(*sides, alike, unlike), _seen_from(*sides[::-1], alike, unlike)


def _seen_from(own: _Text, other: _Text, alike: Collection[str], unlike: Collection[Node]) -> Shared:
    theirs = {other.node(head): head for source in other.program.sources for head in source.entry.flow.heads}
    heads = (head for source in own.program.sources for head in source.entry.flow.heads if head[0] not in _NEVER_ALIKE)
    pairs = ((head, theirs[own.node(head)]) for head in heads if own.node(head) not in unlike)
    words = {(a[0], int(a[1])): (b[0], int(b[1])) for a, b in pairs}
    numbered = [(text, source.rule) for text, source in zip(own.texts, own.program.sources, strict=True)]
    rules = frozenset(number for text, number in numbered if number is not None and text in alike)
    is_whole = len(rules) == len(own.program.rules) and words.keys() >= {*own.program.solution, ("placed", 2)}
    return Shared(rules, words, is_whole)
