"""Matches the parameters and layers of a puzzle with those that its rule files read."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from ...model.errors import InputError, did_you_mean, located, quoted
from ...model.puzzle import INFO_KEYS, Puzzle, Value, param_value
from ..files.parameters import Parameter
from ..files.rule_file import RuleFile
from ..files.scanner import Atom, Signature
from .rule_set import RuleSet

_PARAM, _HALVES, _LAYER = ("param", 2), ("param_halves", 2), ("layer", 4)


class Inputs(NamedTuple):
    values: dict[str, Value]
    warnings: list[str]


class _Read(NamedTuple):
    key: str | None
    """None where a variable stands for any key."""
    file: RuleFile
    atom: Atom


def match_inputs(puzzle: Puzzle, rules: RuleSet) -> Inputs:
    declared = [parameter for file in rules.files for parameter in file.header.parameters]
    params, layers = list(_reads(rules, _PARAM, _HALVES)), list(_reads(rules, _LAYER))
    declared += [Parameter(read.key, halves=True) for read in params if read.key and read.atom.signature == _HALVES]
    values = {key: param_value(text) for key, text in puzzle.params.items()}
    for parameter in declared:
        if parameter.name in puzzle.params:
            values[parameter.name] = parameter.checked(puzzle.params[parameter.name], puzzle)
        elif parameter.name not in values and (default := parameter.default_for(puzzle)) is not None:
            values[parameter.name] = default
    _require("parameter", params, {*values, *(p.name for p in declared if p.optional)}, puzzle)
    _require("layer", layers, set(puzzle.layers), puzzle)
    param_keys = {read.key for read in params} | {parameter.name for parameter in declared}
    return Inputs(
        values,
        [
            *_unused("key", list(puzzle.params), param_keys, ("variant", *INFO_KEYS), puzzle),
            *_unused("layer", list(puzzle.layers), {read.key for read in layers}, ("answer",), puzzle),
        ],
    )


def _reads(rules: RuleSet, *signatures: Signature) -> Iterator[_Read]:
    for file in rules.files:
        for atom in file.atoms:
            if atom.signature in signatures:
                key = atom.arguments[0]
                yield _Read(key.strip('"') if key[0].islower() or key[0] == '"' else None, file, atom)


def _require(kind: str, reads: list[_Read], present: set[str], puzzle: Puzzle) -> None:
    # A file that asks whether the input is absent has provided for that.
    optional = {
        read.key
        for read in reads
        if read.atom.signature in read.file.may_be_undefined
        or (read.atom.negated and set(read.atom.arguments[1:]) == {"_"})
    }
    for key, file, atom in reads:
        if key and key not in present | optional:
            remedy = f"a line '{key}:' and a grid" if kind == "layer" else f"'{key}: VALUE', or use --set {key}=VALUE"
            similar = did_you_mean(key, puzzle.layers if kind == "layer" else puzzle.params)
            rule = file.source.error("this rule reads it.", atom.start)
            reason = f"the {kind} {quoted(key)} is missing.{similar} Add {remedy}.\n{rule}"
            raise InputError(reason, puzzle.origin.place())


def _unused(
    kind: str, given: list[str], read: set[str | None], other: tuple[str, ...], puzzle: Puzzle
) -> Iterator[str]:
    for key in given:
        if key not in read and None not in read:
            hint = did_you_mean(key, [*filter(None, read), *other])
            yield located(f"no active rule uses the {kind} {quoted(key)}.{hint}", puzzle.origin.place(key))
