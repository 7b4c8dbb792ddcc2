"""Matches the parameters, layers and board of a puzzle with what its rule files read and need."""

from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from ...model.board import cell_name
from ...model.errors import InputError
from ...model.items import EDGE_LAYERS, SIDES, Extra, spots_of
from ...model.marks import Signature
from ...model.messages import Message, Remedy, did_you_mean, quoted
from ...model.puzzle import BOOK_KEYS, INFO_KEYS, PLACES_LAYER, Puzzle, Value, param_value, side_tokens
from ...model.tokens import Spelling, cell_called, path_words
from ...model.words import listed, plural
from ..files.parameters import Parameter
from ..syntax.outline import Atom, Outline
from ..vocabulary import HALVES, LAYER, OUTSIDE, PARAM, PARAM_ITEM, PATH
from .rule_set import RuleSet


class Inputs(NamedTuple):
    values: dict[str, Value]
    needed: dict[str, Value]
    """The parameters that a person needs to know to solve the puzzle."""
    warnings: list[Message]


class _Read(NamedTuple):
    key: str | None
    """None where a variable stands for any key."""
    file: Outline
    atom: Atom


def match_inputs(puzzle: Puzzle, rules: RuleSet, to_come: Collection[str] = ()) -> Inputs:
    """What is `to_come` may be missing, since the generator will invent it."""
    if not (rules.variants or puzzle.params or puzzle.layers):
        return Inputs({}, {}, [])
    declared = [parameter for file in rules.files for parameter in file.header.parameters]
    params, layers = list(_reads(rules, PARAM, HALVES)), list(_reads(rules, LAYER))
    params += (_Read(atom.key, file, atom) for file, atom in rules.atoms(PARAM_ITEM))
    declared += [Parameter(read.key, halves=True) for read in params if read.key and read.atom.signature == HALVES]
    values = {key: param_value(text) for key, text in puzzle.params.items() if key not in (*SIDES, *BOOK_KEYS)}
    for parameter in declared:
        if parameter.name in puzzle.params:
            values[parameter.name] = parameter.checked(puzzle.params[parameter.name], puzzle)
        elif parameter.name not in values and (default := parameter.default_for(puzzle)) is not None:
            values[parameter.name] = parameter.checked(str(default), puzzle) if parameter.bounds else default
    _require("parameter", params, {*values, *to_come, *(p.name for p in declared if p.optional)}, puzzle)
    _require("layer", layers, {*puzzle.layers, *to_come, *rules.placeables}, puzzle)
    sides = SIDES if OUTSIDE in rules.shared else ()
    _check_board(puzzle, rules)
    _check_sides(puzzle, sides)
    _check_forms(puzzle)
    _check_paths(puzzle)
    _check_extras(puzzle, rules)
    _check_declared(puzzle, rules)
    param_keys = {read.key for read in params} | {parameter.name for parameter in declared}
    layer_keys = {read.key for read in layers}
    warnings = [
        *_unused(
            "key",
            list(puzzle.params),
            {*param_keys, *sides, *puzzle.conventions.paths, *BOOK_KEYS},
            ("variant", *INFO_KEYS),
            puzzle,
        ),
        *_unused("layer", list(puzzle.layers), {*layer_keys, PLACES_LAYER}, ("answer",), puzzle),
    ]
    drawn = puzzle.conventions.paths
    needed = {
        key: value for key, value in values.items() if not param_keys.isdisjoint((key, None)) and key not in drawn
    }
    return Inputs(values, needed, warnings)


def _reads(rules: RuleSet, *signatures: Signature) -> Iterator[_Read]:
    return (_Read(atom.key, file, atom) for variant in rules.variants for file, atom in variant.atoms(*signatures))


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


def _check_forms(puzzle: Puzzle) -> None:
    for name, form in puzzle.conventions.forms.items():
        spelling, key = Spelling(form, puzzle.conventions.alphabet), name.replace("_", "-")
        tokens = [(x.value, f"at {x.spot}", cell_name(x.cell)) for x in puzzle.items if x.kind == name]
        if name in puzzle.params and name not in SIDES:
            tokens += [(word, f"in '{key}:'", "") for word in spelling.words(puzzle.params[name])]
        for text, where, cell in tokens:
            if spelling.read(text) is None:
                raise InputError(
                    f"found {quoted(text)} {where}. Expected {spelling}.", puzzle.origin.place_in(name, cell)
                )


def _check_paths(puzzle: Puzzle) -> None:
    for name in puzzle.conventions.paths:
        for number, words in enumerate(path_words(puzzle.params.get(name, "")), 1):
            place, board = puzzle.origin.place_in(name, str(number)), puzzle.board
            for word in words:
                if not (cell := cell_called(word)):
                    raise InputError(f"found {quoted(word)} in a {name}. Expected cells, as in r1c1 r1c2.", place)
                if not board.has(cell):
                    where = "a hole" if cell in board.holes else f"outside the {puzzle.rows}x{puzzle.cols} grid"
                    raise InputError(f"this {name} passes {cell_name(cell)}, which is {where}.", place)
            if len(words) < 2:
                raise InputError(f"this {name} has {plural(len(words), 'cell')}. Expected two or more.", place)


def _check_declared(puzzle: Puzzle, rules: RuleSet) -> None:
    """Without its header line, a rule that reads these would silently see nothing."""
    lines = {PATH: (puzzle.conventions.paths, "path: {}"), PARAM_ITEM: (puzzle.conventions.forms, "entry: {}, FORM")}
    for file, atom in rules.atoms(*lines):
        names, line = lines[atom.signature]
        if atom.key and atom.key not in names and atom.signature not in file.may_be_undefined:
            raise file.error(f"{atom.key} is not declared. Add the line: %@ {line.format(atom.key)}", atom.term)


def _check_extras(puzzle: Puzzle, rules: RuleSet) -> None:
    """Those that a rule file declares. Any other layer may hold anything."""
    wrapping = {"right_edge": "next_col", "bottom_edge": "next_row"}
    spots = {spot for name in rules.placeables for spot in spots_of(name, puzzle.board)}
    for spot, text in ((item.spot, item.value) for item in puzzle.items) if rules.placeables else ():
        if isinstance(spot, Extra) and (values := rules.placeables.get(spot.name)):
            place = puzzle.origin.place(spot.name)
            if spot.name in EDGE_LAYERS and spot not in spots and wrapping[spot.name] not in rules.changes:
                raise InputError(f"the mark {quoted(text)} at {spot} is on no edge between two cells.", place)
            if spot.name in puzzle.conventions.forms:
                continue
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
