"""Finds out which inputs of a puzzle, such as a parameter or the texts of its clues, a rule rests on."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import Literal, NamedTuple

from ..model.items import SIDES
from ..model.marks import Signature
from ..rules.program.dependencies import Predicate
from ..rules.program.program import Program, Translation
from ..rules.syntax.parsed_file import Atom
from ..rules.vocabulary import HALVES, LAYER, OUTSIDE, PARAM, PARAM_ITEM, PATH, TOKEN_PART

Kind = Literal["clues", "holes", "tokens", "parameter", "layer", "side", "path", "header"]


class Input(NamedTuple):
    """An input is one thing in which puzzles of the same size can differ."""

    kind: Kind
    name: str | None = None
    """A rule that has a variable for the name reads every input of the kind, and then this is None."""

    def description(self) -> str:
        """Return words for the part of this input that a comparison has left out."""
        if self.kind == "clues":
            return "the clues that were not tried"
        if self.kind == "holes":
            return "grids with holes"
        if self.kind == "tokens":
            return "rules that read token_part/3"
        if self.name is None:
            return f"any {self.kind} that a rule reads through a variable"
        return f"other values of '{self.name.replace('_', '-')}:'"


CLUE_TEXTS = Input("clues")
HOLES = Input("holes")
# token_part/3 holds for every candidate, whether it is placed or not, so no grounding of candidates stands for all.
TOKENS = Input("tokens")

_KINDS: dict[Signature, Kind] = {
    PARAM: "parameter",
    HALVES: "parameter",
    PARAM_ITEM: "parameter",
    LAYER: "layer",
    PATH: "path",
}
_ABOUT_CLUE_TEXTS = {("clue_text", 3), ("text_item", 3), ("text_second", 3), ("fits", 9)}
# clue/2 is derived from the text of a clue, but says only where one stands.
_WHERE_CLUES_STAND = {("clue", 2)}


def inputs_of_atom(atom: Atom) -> Iterator[Input]:
    """Yield the inputs that an atom of the vocabulary names."""
    if atom.signature in _KINDS:
        yield Input(_KINDS[atom.signature], atom.key)
    elif atom.signature == TOKEN_PART:
        yield TOKENS
    elif atom.signature == OUTSIDE:
        side = atom.arguments[0]
        sides = [side] if side in SIDES else SIDES
        yield from (Input("side", name) for name in sides)


class InputUse:
    """This tells which inputs each predicate and each rule of one program rests on."""

    def __init__(self, program: Program) -> None:
        self._dependencies = program.dependencies
        self._read_directly: dict[Predicate, set[Input]] = {}
        for source in program.translations:
            inputs = _read_by(source)
            for head in source.statement.dependency.heads:
                self._read_directly.setdefault(head, set()).update(inputs)
        self.by_rule: dict[int, set[Input]] = {}
        """The key is the number of the rule."""
        for source in program.translations:
            if source.rule_number is not None:
                self.by_rule[source.rule_number] = _read_by(source) | self.under(nodes_of(source))

    def under(self, nodes: Iterable[Predicate]) -> set[Input]:
        """Return the inputs that these predicates rest on. Anything may rest on the holes."""
        inputs = {HOLES}
        for node in self._dependencies.below(nodes, _WHERE_CLUES_STAND):
            inputs |= self._read_directly.get(node, set())
            if node in _ABOUT_CLUE_TEXTS:
                inputs.add(CLUE_TEXTS)
        return inputs


# One program serves every size, so it is analysed once.
input_use = lru_cache(maxsize=8)(InputUse)


def nodes_of(source: Translation) -> list[Predicate]:
    """Return the predicates that a statement defines or reads."""
    return [*source.statement.dependency.heads, *source.statement.dependency.reads]


def _read_by(source: Translation) -> set[Input]:
    inputs: set[Input] = set()
    for atom in source.statement.original.atoms:
        is_helper = source.source.namespace.name_of(atom.signature) != atom.signature
        if not (atom.defines or is_helper):
            inputs.update(inputs_of_atom(atom))
    return inputs
