"""Matches the parameters, layers and board of a puzzle with what its rule files read and need."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ...model.board import cell_name
from ...model.errors import InputError
from ...model.items import EDGE_LAYERS, SIDES, Extra, spots_of
from ...model.marks import Signature
from ...model.messages import Message, Remedy, did_you_mean, quoted
from ...model.puzzle import BOOK_KEYS, INFO_KEYS, PLACES_LAYER, Puzzle, Value, param_value, side_tokens
from ...model.words import listed, plural
from ..files.parameters import Parameter
from ..syntax.outline import Atom, Outline
from ..vocabulary import HALVES, LAYER, OUTSIDE, PARAM
from .rule_set import RuleSet


class Inputs(NamedTuple):
    values: dict[str, Value]
    needed: dict[str, Value]
    """The parameters that a person needs to know to solve the puzzle."""
    warnings: list[Message]
    layers: set[str | None]
    """Those that a rule reads. None stands for any."""

    def reads_layer(self, name: str) -> bool:
        return not self.layers.isdisjoint((name, None))


class _Read(NamedTuple):
    key: str | None
    """None where a variable stands for any key."""
    file: Outline
    atom: Atom


def match_inputs(puzzle: Puzzle, rules: RuleSet) -> Inputs:
    if not (rules.variants or puzzle.params or puzzle.layers):
        return Inputs({}, {}, [], set())
    declared = [parameter for file in rules.files for parameter in file.header.parameters]
    params, layers = list(_reads(rules, PARAM, HALVES)), list(_reads(rules, LAYER))
    declared += [Parameter(read.key, halves=True) for read in params if read.key and read.atom.signature == HALVES]
    values = {key: param_value(text) for key, text in puzzle.params.items()}
    for parameter in declared:
        if parameter.name in puzzle.params:
            values[parameter.name] = parameter.checked(puzzle.params[parameter.name], puzzle)
        elif parameter.name not in values and (default := parameter.default_for(puzzle)) is not None:
            values[parameter.name] = default
    _require("parameter", params, {*values, *(p.name for p in declared if p.optional)}, puzzle)
    _require("layer", layers, {*puzzle.layers, *rules.placeables}, puzzle)
    sides = SIDES if OUTSIDE in rules.shared else ()
    _check_board(puzzle, rules)
    _check_sides(puzzle, sides)
    _check_extras(puzzle, rules)
    param_keys = {read.key for read in params} | {parameter.name for parameter in declared}
    layer_keys = {read.key for read in layers}
    warnings = [
        *_unused("key", list(puzzle.params), {*param_keys, *sides, *BOOK_KEYS}, ("variant", *INFO_KEYS), puzzle),
        *_unused("layer", list(puzzle.layers), {*layer_keys, PLACES_LAYER}, ("answer",), puzzle),
    ]
    drawn = {spot.name for spot in puzzle.outside}
    needed = {
        key: value for key, value in values.items() if not param_keys.isdisjoint((key, None)) and key not in drawn
    }
    return Inputs(values, needed, warnings, layer_keys)


def _reads(rules: RuleSet, *signatures: Signature) -> Iterator[_Read]:
    return (_Read(atom.key, file, atom) for variant in rules.variants for file, atom in variant.atoms(signatures))


def _require(kind: str, reads: list[_Read], present: set[str], puzzle: Puzzle) -> None:
    # A file that asks whether the input is absent has provided for that.
    optional = {
        key
        for key, file, atom in reads
        if atom.signature in file.may_be_undefined or (atom.negated and set(atom.arguments[1:]) == {"_"})
    }
    for key, file, atom in reads:
        if key and key not in present | optional:
            similar = did_you_mean(key, puzzle.layers if kind == "layer" else puzzle.params)
            remedy = Remedy.ADD_LAYER if kind == "layer" else Remedy.SET_PARAMETER
            reason, cause = (
                f"the {kind} {quoted(key)} is missing.{similar}",
                file.error("this rule reads it.", atom.term),
            )
            raise InputError(reason, puzzle.origin.place(), remedy=(remedy, key), cause=cause.message)


def _check_board(puzzle: Puzzle, rules: RuleSet) -> None:
    for variant in rules.variants if puzzle.holes else ():
        if "rectangle" in variant.needs:
            reason = f"the variant {variant.name} needs a full rectangle, but {cell_name(min(puzzle.holes))} is a hole."
            raise InputError(reason, puzzle.origin.place())


def _check_sides(puzzle: Puzzle, sides: Sequence[str]) -> None:
    for side in (side for side in sides if side in puzzle.params):
        found, expected = len(side_tokens(puzzle.params[side])), len(spots_of(side, puzzle.board))
        if found != expected:
            line = "row" if side in ("left", "right") else "column"
            reason = (
                f"'{side}:' has {plural(found, 'token')}. Expected {expected}: one for each {line}, with . for none."
            )
            raise InputError(reason, puzzle.origin.place(side))


def _check_extras(puzzle: Puzzle, rules: RuleSet) -> None:
    """Those that a rule file declares. Any other layer may hold anything."""
    wrapping = {"right_edge": "next_col", "bottom_edge": "next_row"}
    spots = {spot for name in rules.placeables for spot in spots_of(name, puzzle.board)}
    for spot, text in ((item.spot, item.value) for item in puzzle.items) if rules.placeables else ():
        if isinstance(spot, Extra) and (values := rules.placeables.get(spot.name)):
            place = puzzle.origin.place(spot.name)
            if spot.name in EDGE_LAYERS and spot not in spots and wrapping[spot.name] not in rules.changes:
                raise InputError(f"the mark {quoted(text)} at {spot} is on no edge between two cells.", place)
            numbers = all(value.isdigit() for value in values)
            if not (isinstance(param_value(text), int) and text.isdigit() if numbers else text in values):
                expected = "a whole number" if numbers else listed(values, joiner="or")
                raise InputError(f"found {quoted(text)} at {spot}. Expected {expected}, or . for none.", place)


def _unused(
    kind: str, given: list[str], read: set[str | None], other: tuple[str, ...], puzzle: Puzzle
) -> Iterator[Message]:
    for key in given:
        if key not in read and None not in read:
            hint = did_you_mean(key, [*filter(None, read), *other])
            yield Message(f"no active rule uses the {kind} {quoted(key)}.{hint}", puzzle.origin.place(key))
