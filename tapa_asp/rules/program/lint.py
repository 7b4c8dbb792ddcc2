"""Mistakes that clingo lets pass though they change the solutions."""

from collections.abc import Collection, Iterator, Sequence

from ...model.errors import InputError
from ...model.items import SIDES
from ...model.marks import Signature
from ...model.messages import Message, nearest
from ...model.puzzle import BOOK_KEYS, PLACES_LAYER
from ..syntax.outline import Outline, constant_terms
from ..vocabulary import EXTENSIBLE, HALVES, HOOKS, LAYER, OPEN, PARAM, PARAM_ITEM, READ_ONLY, show
from .variant import Variant


def check_directives(file: Outline) -> Iterator[Message]:
    for statement in filter(lambda statement: statement.starts_another_part, file.statements):
        reason = "rules after this #program line would never be used. Remove it, or write '#program base.'"
        raise file.error(reason, statement.tree)
    for tree in {s.line: s.tree for s in file.statements if s.kind == "optimisation"}.values():
        yield file.error("optimisation is ignored: every solution counts.", tree).message


def check_reads(file: Outline, defined: Collection[Signature]) -> None:
    for atom in file.atoms:
        if atom.signature not in defined and atom.signature not in file.may_be_undefined:
            hint = _suggestion(atom.signature, defined, 0.6)
            hint = hint or f"If it is meant to be optional, add: #defined {show(atom.signature)}."
            raise file.error(f"{show(atom.signature)} is not defined by any rule. {hint}", atom.term)


def check_heads(variant: Variant, variants: Sequence[Variant]) -> Iterator[Message]:
    for signature, place in variant.answers.items():
        if signature not in variant.helpers:
            hint = _suggestion(signature, variant.helpers, 0.6)
            raise InputError(f"the answer {show(signature)} is not defined by any rule. {hint}".strip(), place)
    read = {signature for other in variants for signature in other.reads} | variant.answers.keys()
    hooks = {signature: name for name, signatures in EXTENSIBLE.items() for signature in signatures}
    for signature in sorted(variant.helpers):
        file, atom = next((file, atom) for file, atom in variant.atoms(signature) if atom.defines)
        name = show(signature)
        if signature in READ_ONLY:
            remedy = "Give your helper another name."
            remedy = "For a default, write: %@ param: NAME, default VALUE" if signature[0] == "param" else remedy
            raise file.error(f"{name} comes from the puzzle and cannot be defined. {remedy}", atom.term)
        # Neighbours of one's own look like a change to the wall, even in a file that reads them.
        if signature in hooks and (signature not in read or signature == HOOKS["adjacent"]):
            reason = (
                f"{name} has no effect on the base rules. To add to the usual one, say: extend({hooks[signature]})."
            )
            yield file.error(reason, atom.term).message
        elif signature not in read and (hint := _suggestion(signature, {*OPEN, *HOOKS.values()}, 0.75)):
            yield file.error(f"{name} is defined, but nothing reads it. {hint}", atom.term).message


def refuse_reserved_names(variant: Variant) -> None:
    """Refuse to read what no rule is given, since the rule would silently see nothing."""
    for file, atom in variant.atoms(PARAM, HALVES, PARAM_ITEM, LAYER):
        if atom.signature in variant.helpers:
            continue
        if atom.signature == LAYER:
            if atom.key == PLACES_LAYER:
                reason = f"the layer '{PLACES_LAYER}' is for generate, and no rule sees it. Give yours another name."
                raise file.error(reason, atom.term)
        elif atom.key in SIDES:
            reason = f"'{atom.key}:' holds outside clues. Read them as outside({atom.key},Index,Value)."
            raise file.error(f"{reason} For a parameter, take another name.", atom.term)
        elif atom.key in BOOK_KEYS:
            reason = f"'{atom.key}:' is for booklets, and no rule sees it. Give your parameter another name."
            raise file.error(reason, atom.term)


def check_constants(variant: Variant, variants: Sequence[Variant]) -> Iterator[Message]:
    """Under plain clingo, one file's #const would reach the others."""
    owners = {name: file.file.path for other in variants for file in other.outlines for name in file.constants}
    foreign = owners.keys() - {name for file in variant.outlines for name in file.constants}
    for file in variant.outlines if foreign else ():
        trees = (statement.tree for statement in file.statements if not statement.is_ignored)
        for name, term in (found for tree in trees for found in constant_terms(tree, variant.helpers)):
            if name in foreign and not file.file.shipped:
                foreign.remove(name)
                reason = f"{name} is only a name here: the #const of {owners[name]} is private. #include that file."
                yield file.error(reason, term).message


def _suggestion(signature: Signature, known: Collection[Signature], closeness: float) -> str:
    name = nearest(signature[0], {name for name, _ in known}, closeness)
    matches = sorted(other for other in known if other[0] == name)
    return f"Did you mean {' or '.join(map(show, matches))}?" if matches else ""
