"""Mistakes that clingo lets pass, though they change the solutions."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence

from ...model.errors import nearest
from ..files.rule_file import RuleFile
from ..files.scanner import Signature, show
from ..files.vocabulary import EXTENSIBLE, PUBLIC, READ_ONLY
from .variant import Variant

_OPTIMISING = (":~", "#minimize", "#minimise", "#maximize", "#maximise")
IGNORED_DIRECTIVES = (*_OPTIMISING, "#show", "#project", "#include", "#program", "#defined")


def check_directives(file: RuleFile) -> Iterator[str]:
    for statement, (part,) in file.directives("#program", r"\s*(.*)\."):
        if part.strip() != "base":
            reason = "rules after this #program line would never be used. Remove it, or write '#program base.'"
            raise file.source.error(reason, statement.start)
    for statement in file.statements:
        if statement.directive in _OPTIMISING:
            yield str(file.source.error("optimisation is ignored: every solution counts.", statement.start))


def check_reads(file: RuleFile, defined: Collection[Signature]) -> None:
    for atom in file.atoms:
        if atom.signature not in defined and atom.signature not in file.may_be_undefined:
            hint = _suggestion(atom.signature, defined, 0.6)
            hint = hint or f"If it is meant to be optional, add: #defined {show(atom.signature)}."
            raise file.source.error(f"{show(atom.signature)} is not defined by any rule. {hint}", atom.start)


def check_heads(variant: Variant, variants: Sequence[Variant]) -> Iterator[str]:
    read = {signature for other in variants for signature in other.reads}
    hooks = {signature: name for name, signature in EXTENSIBLE.items()}
    for signature in sorted(variant.helpers):
        file, atom = next((file, atom) for file, atom in variant.atoms(signature) if atom.defines)
        name = show(signature)
        if signature in READ_ONLY:
            remedy = "Give your helper another name."
            remedy = "For a default, write: %@ param: NAME, default VALUE" if atom.name == "param" else remedy
            raise file.source.error(f"{name} comes from the puzzle and cannot be defined. {remedy}", atom.start)
        if signature in hooks and signature not in read:
            reason = f"{name} has no effect here. To add to the usual one, say: extend({hooks[signature]})."
            yield str(file.source.error(reason, atom.start))
        elif signature not in read and (hint := _suggestion(signature, PUBLIC - READ_ONLY, 0.75)):
            yield str(file.source.error(f"{name} is defined, but nothing reads it. {hint}", atom.start))


def _suggestion(signature: Signature, known: Collection[Signature], closeness: float) -> str:
    name = nearest(signature[0], {name for name, _ in known}, closeness)
    matches = sorted(other for other in known if other[0] == name)
    return f"Did you mean {' or '.join(map(show, matches))}?" if matches else ""
