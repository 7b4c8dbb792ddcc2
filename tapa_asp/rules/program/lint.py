"""Mistakes that clingo finds too late to say whose they are, or lets pass though they change the solutions."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence

from clingo import Control
from clingo.ast import ASTType, ProgramBuilder

from ...model.errors import InputError, nearest
from ...model.marks import Signature
from ..files.messages import rule_error
from ..files.outline import IGNORED, Outline, constant_terms, outline
from ..files.rule_file import RuleFile
from ..files.vocabulary import HOOKS, READ_ONLY, RESERVED, show
from .variant import Variant


def check_safety(file: RuleFile) -> None:
    messages: list[str] = []
    try:
        control = Control([*file.header.solver, "--warn=none"], lambda _, message: messages.append(message))
        with ProgramBuilder(control) as builder:
            for statement in outline(file).statements:
                builder.add(statement.tree)
        control.ground([])
    except RuntimeError as error:
        raise rule_error([*messages, str(error)], lambda line: (file, line), file) from None


def check_directives(file: Outline) -> Iterator[str]:
    for tree in file.trees(ASTType.Program):
        if tree.name != "base" or tree.parameters:
            reason = "rules after this #program line would never be used. Remove it, or write '#program base.'"
            raise file.error(reason, tree)
    by_line = {tree.location.begin.line: tree for tree in file.trees(ASTType.Minimize)}
    yield from (str(file.error("optimisation is ignored: every solution counts.", tree)) for tree in by_line.values())


def check_reads(file: Outline, defined: Collection[Signature]) -> None:
    for atom in file.atoms:
        if atom.signature not in defined and atom.signature not in file.may_be_undefined:
            hint = _suggestion(atom.signature, defined, 0.6)
            hint = hint or f"If it is meant to be optional, add: #defined {show(atom.signature)}."
            raise file.error(f"{show(atom.signature)} is not defined by any rule. {hint}", atom.term)


def check_heads(variant: Variant, variants: Sequence[Variant]) -> Iterator[str]:
    for signature, place in variant.answers.items():
        if signature not in variant.helpers:
            hint = _suggestion(signature, variant.helpers, 0.6)
            raise InputError(f"the answer {show(signature)} is not defined by any rule. {hint}".strip(), place)
    read = {signature for other in variants for signature in other.reads} | variant.answers.keys()
    hooks = {signature: name for name, signature in HOOKS.items() if signature in RESERVED}
    for signature in sorted(variant.helpers):
        file, atom = next((file, atom) for file, atom in variant.atoms([signature]) if atom.defines)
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
            yield str(file.error(reason, atom.term))
        elif signature not in read and (hint := _suggestion(signature, RESERVED - READ_ONLY, 0.75)):
            yield str(file.error(f"{name} is defined, but nothing reads it. {hint}", atom.term))


def check_constants(variant: Variant, variants: Sequence[Variant]) -> Iterator[str]:
    """Under plain clingo, one file's #const would reach the others."""
    owners = {name: file.file.path for other in variants for file in other.outlines for name in file.constants}
    foreign = owners.keys() - {name for file in variant.outlines for name in file.constants}
    for file in variant.outlines if foreign else ():
        trees = (statement.tree for statement in file.statements if statement.kind not in IGNORED)
        for name, term in (found for tree in trees for found in constant_terms(tree)):
            if name in foreign and not file.file.shipped:
                foreign.remove(name)
                reason = f"{name} is only a name here: the #const of {owners[name]} is private. #include that file."
                yield str(file.error(reason, term))


def _suggestion(signature: Signature, known: Collection[Signature], closeness: float) -> str:
    name = nearest(signature[0], {name for name, _ in known}, closeness)
    matches = sorted(other for other in known if other[0] == name)
    return f"Did you mean {' or '.join(map(show, matches))}?" if matches else ""
