"""Matches the parameters and layers of a puzzle with what its rule files read."""

from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from ...model.errors import InputError
from ...model.given_marks import GIVEN_MARKS
from ...model.items import SIDES
from ...model.marks import Signature
from ...model.messages import Message, Remedy, did_you_mean, quoted
from ...model.puzzle import BOOK_KEYS, INFO_KEYS, PLACES_LAYER, Puzzle, Value, param_value
from ..files.parameters import Parameter
from ..syntax.parsed_file import Atom, ParsedFile
from ..vocabulary import HALVES, LAYER, OUTSIDE, PARAM, PARAM_ITEM
from .input_checks import refuse_malformed_input
from .rule_set import RuleSet


class Inputs(NamedTuple):
    """The parameters of a puzzle as its rules see them."""

    values: dict[str, Value]
    """These are all parameters, with the defaults of those that the puzzle does not set."""
    needed: dict[str, Value]
    """A person needs to know these to solve the puzzle."""
    warnings: list[Message]


class _Read(NamedTuple):
    """A place where a rule reads a parameter or a layer."""

    key: str | None
    """This is None where a variable stands for any name."""
    parsed: ParsedFile
    atom: Atom


def match_inputs(puzzle: Puzzle, rules: RuleSet, to_come: Collection[str] = ()) -> Inputs:
    """Refuse what is missing or malformed, and warn of what no rule reads.

    The names in `to_come` may be missing, since the generator will invent them.
    """
    if not (rules.variants or puzzle.params or puzzle.layers):
        return Inputs({}, {}, [])
    parameter_reads = _reads(rules, PARAM, HALVES) + _reads(rules, PARAM_ITEM)
    layer_reads = _reads(rules, LAYER)
    declared = [parameter for file in rules.files for parameter in file.header.parameters]
    for read in parameter_reads:
        if read.key and read.atom.signature == HALVES:
            declared.append(Parameter(read.key, halves=True))

    values = _values(puzzle, declared)
    optional = [parameter.name for parameter in declared if parameter.optional]
    if missing := _first_missing(parameter_reads, {*values, *to_come, *optional}):
        raise _error_of_missing(missing, "parameter", puzzle.params, Remedy.SET_PARAMETER, puzzle)
    if missing := _first_missing(layer_reads, {*puzzle.layers, *to_come, *rules.placeables}):
        raise _error_of_missing(missing, "layer", puzzle.layers, Remedy.ADD_LAYER, puzzle)
    refuse_malformed_input(puzzle, rules)
    _refuse_text_for_a_number(puzzle, rules, declared)

    parameter_keys = {read.key for read in parameter_reads} | {parameter.name for parameter in declared}
    paths = puzzle.conventions.paths
    used_keys = {*parameter_keys, *paths, *BOOK_KEYS}
    if OUTSIDE in rules.words_used:
        used_keys.update(SIDES)
    if puzzle.conventions.answers:
        used_keys.add(GIVEN_MARKS)
    used_layers = {PLACES_LAYER, *(read.key for read in layer_reads)}
    warnings = [
        *_warn_of_unused("key", puzzle.params, used_keys, ("variant", *INFO_KEYS), puzzle),
        *_warn_of_unused("layer", puzzle.layers, used_layers, ("answer",), puzzle),
    ]
    # A path is drawn on the grid, so it need not be written below it too.
    needed = {key: value for key, value in values.items() if _is_among(key, parameter_keys) and key not in paths}
    return Inputs(values, needed, warnings)


def _reads(rules: RuleSet, *signatures: Signature) -> list[_Read]:
    return [_Read(atom.key, parsed, atom) for parsed, atom in rules.atoms(*signatures)]


def _is_among(key: str, keys_read: Collection[str | None]) -> bool:
    return key in keys_read or None in keys_read


def _values(puzzle: Puzzle, declared: Sequence[Parameter]) -> dict[str, Value]:
    not_for_rules = (*SIDES, *BOOK_KEYS, GIVEN_MARKS)
    values = {key: param_value(text) for key, text in puzzle.params.items() if key not in not_for_rules}
    for parameter in declared:
        name = parameter.name
        if name in puzzle.params:
            values[name] = parameter.checked(puzzle.params[name], puzzle)
        elif name not in values and (default := parameter.default_for(puzzle)) is not None:
            values[name] = parameter.checked(str(default), puzzle) if parameter.bounds else default
    return values


def _refuse_text_for_a_number(puzzle: Puzzle, rules: RuleSet, declared: Sequence[Parameter]) -> None:
    """clingo takes any string to be larger than every number, so a mistyped bound would silently vanish."""
    with_choices = [parameter.name for parameter in declared if parameter.choices]
    for key, (parsed, atom) in rules.parameters_compared_by_size.items():
        text = puzzle.params.get(key)
        if text is not None and key not in with_choices and not isinstance(param_value(text), int):
            reason = f"{key} is {quoted(text)}. Expected a whole number."
            cause = parsed.error("this rule compares it as a number.", atom.term)
            raise InputError(reason, puzzle.origin.place(key), cause=cause.message)


def _first_missing(reads: Sequence[_Read], present: Collection[str]) -> _Read | None:
    optional = {read.key for read in reads if _provides_for_absence(read)}
    return next((read for read in reads if read.key and read.key not in present and read.key not in optional), None)


def _provides_for_absence(read: _Read) -> bool:
    """A file may say `#defined layer/4.`, or test for the absence itself, as in `not param(size,_)`."""
    if read.atom.signature in read.parsed.may_be_undefined:
        return True
    return read.atom.negated and set(read.atom.arguments[1:]) == {"_"}


def _error_of_missing(read: _Read, kind: str, given: Collection[str], remedy: Remedy, puzzle: Puzzle) -> InputError:
    assert read.key
    reason = f"the {kind} {quoted(read.key)} is missing.{did_you_mean(read.key, given)}"
    cause = read.parsed.error("this rule reads it.", read.atom.term)
    return InputError(reason, puzzle.origin.place(), remedy=(remedy, read.key), cause=cause.message)


def _warn_of_unused(
    kind: str, given: Collection[str], used: Collection[str | None], other_names: Sequence[str], puzzle: Puzzle
) -> Iterator[Message]:
    """`other_names` mean something in a .TAPA file too, so a misspelt name may have been meant as one of them."""
    for key in given:
        if not _is_among(key, used):
            hint = did_you_mean(key, [*filter(None, used), *other_names])
            yield Message(f"no active rule uses the {kind} {quoted(key)}.{hint}", puzzle.origin.place(key))
