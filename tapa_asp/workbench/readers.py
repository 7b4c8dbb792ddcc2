"""How one set of rules reads what a setter types on one board, and what it refuses as bad input."""

import re
from collections.abc import Collection
from dataclasses import replace
from functools import cached_property, lru_cache
from typing import NamedTuple

from ..model.clues import Alphabet
from ..model.errors import InputError
from ..model.findings import name_of
from ..model.forms import Form
from ..model.items import CLUE, SIDES, Item
from ..model.messages import Remedy
from ..model.phrases import listed
from ..model.puzzle import INFO_KEYS, Puzzle, Value
from ..rules.files.parameters import Parameter
from ..rules.program.inputs import match_inputs
from ..rules.properties import Property
from ..rules.shortcuts import shortcuts_for
from ..rules.vocabulary import HALVES, LAYER, OUTSIDE, PARAM, PARAM_ITEM, PATH
from ..solver.facts import cell_facts
from ..solver.problem import FINDING_BAD_INPUT, inventable_by
from .inputs import Input, inputs_of_atom
from .open_puzzle import UNSET, OpenProblem, Setting

# A parameter with more values than this is only sampled, since each value adds its own ground rules.
_MOST_VALUES = 300
# Only such a name is both a term to clingo and free for a header line of a puzzle.
_PLAIN_NAME = re.compile("(?!(?:not|answer|variant)$)[a-z][a-z0-9_]*")
_WITH_ANY_CLUES = FINDING_BAD_INPUT._replace(tools=("free-clues",), changes=("clue", "clue_text", "clues"))
# Each text is read once for every cell of every size.
_read_clue = lru_cache(maxsize=8192)(Alphabet.read)


class Declaration(NamedTuple):
    """This is all that decides how a set of rules reads the parameter, layer, side or path of one name."""

    parameters: frozenset[Parameter]
    form: Form | None
    places_numbers: bool
    placed_symbols: frozenset[str]
    is_path: bool
    is_side: bool
    is_read: bool

    @property
    def is_mentioned(self) -> bool:
        return any(self)

    @property
    def has_choices(self) -> bool:
        return any(parameter.choices for parameter in self.parameters)


def placed_items(puzzle: Puzzle) -> list[Item]:
    """Return the outside clues and marks of a puzzle that its rules treat as clues, and so as no part of the board."""
    rules = shortcuts_for(puzzle.rule_files).rules
    layout = inventable_by(rules, puzzle.rule_files)
    items = []
    for item in puzzle.items:
        values = rules.placeables.get(item.kind)
        if values and (item.kind not in layout or item.value in values):
            items.append(item)
    return items


class Reader:
    """This is one set of rules on one board. It raises InputError if those cannot be compared on any board."""

    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle = puzzle
        self.alphabet = puzzle.conventions.alphabet
        shortcuts = shortcuts_for(puzzle.rule_files)
        self.rules = shortcuts.rules
        reason = shortcuts.properties.reason_against(Property.OPEN_CLUES)
        if reason:
            raise InputError(f"{name_of(puzzle)} cannot be compared, since {reason}.")
        self._listed_parameters = {name for name in self.parameter_names if self.listed_values(name) is not None}
        self._require_layout()
        self.problem: OpenProblem | None = None
        """It is None if the rules refuse the board, whatever stands on it."""
        self._refusal: InputError | None = None
        try:
            self.problem = OpenProblem(puzzle, self._listed_parameters)
        except InputError as error:
            # A missing input and a fault in a rule file are for the user to mend.
            if error.message.remedy or error.source_line:
                raise
            self._refusal = error

    def _require_layout(self) -> None:
        puzzle = self.puzzle
        present = {*puzzle.params, *puzzle.layers, *puzzle.conventions.paths, *self._listed_parameters}
        missing = sorted(inventable_by(self.rules, puzzle.rule_files) - present)
        if missing:
            lines = listed(f"'{name.replace('_', '-')}:'" for name in missing)
            raise InputError(f"{name_of(puzzle)} needs {lines}.", remedy=(Remedy.GIVE_BOARD, ""))

    def refusal(self) -> InputError | None:
        """Return why the board is bad input, whatever clues it has, if it is."""
        if self.problem is None:
            return self._refusal
        try:
            self.problem.refuse_bad_input(_WITH_ANY_CLUES, cell_facts("room", self.puzzle.clue_cells))
        except InputError as error:
            return error
        return None

    @property
    def takes_holes(self) -> bool:
        return not any("rectangle" in variant.needs for variant in self.rules.variants)

    @cached_property
    def _inputs(self) -> set[Input]:
        atoms = self.rules.atoms(PARAM, HALVES, PARAM_ITEM, LAYER, OUTSIDE, PATH)
        return {found for _, atom in atoms for found in inputs_of_atom(atom)}

    @cached_property
    def _parameters(self) -> set[Parameter]:
        declared = {parameter for file in self.rules.files for parameter in file.header.parameters}
        in_halves = {Parameter(atom.key, halves=True) for _, atom in self.rules.atoms(HALVES) if atom.key}
        return declared | in_halves

    @cached_property
    def parameter_names(self) -> set[str]:
        """Return the parameters that the solver can choose a value for."""
        if not self.rules.below_externals.isdisjoint({PARAM, HALVES}):
            return set()
        names = {parameter.name for parameter in self._parameters}
        names |= {found.name for found in self._inputs if found.kind == "parameter" and found.name}
        names -= {*self.puzzle.params, *self.structured_names, *INFO_KEYS}
        return set(filter(_PLAIN_NAME.fullmatch, names))

    @property
    def sides_and_layers(self) -> set[str]:
        """Return the sides and layers that a rule reads by name."""
        names = {found.name for found in self._inputs if found.kind in ("side", "layer") and found.name}
        return set(filter(_PLAIN_NAME.fullmatch, names))

    @property
    def structured_names(self) -> set[str]:
        """Return the names of the header lines that hold more than one plain value."""
        conventions = self.puzzle.conventions
        return {*conventions.forms, *conventions.paths, *SIDES}

    @property
    def declared_names(self) -> set[str]:
        names = {parameter.name for parameter in self._parameters}
        return {*names, *self.structured_names, *self.rules.placeables}

    def declaration(self, name: str) -> Declaration:
        values = self.rules.placeables.get(name, ())
        form = self.puzzle.conventions.forms.get(name)
        places_numbers = bool(values) and all(value.isdigit() for value in values)
        return Declaration(
            parameters=frozenset(parameter for parameter in self._parameters if parameter.name == name),
            form=form,
            places_numbers=places_numbers and not form,
            placed_symbols=frozenset(() if places_numbers or form else values),
            is_path=name in self.puzzle.conventions.paths,
            is_side=name in SIDES and OUTSIDE in self.rules.words_used,
            is_read=any(found.name in (name, None) for found in self._inputs),
        )

    def listed_values(self, name: str) -> list[str] | None:
        """Return texts that include every value of a parameter, or None if it has too many to list."""
        for parameter in sorted(self.declaration(name).parameters, key=str):
            if parameter.choices:
                return list(parameter.choices)
            if parameter.bounds:
                low, high = self.bounds(parameter)
                step = 0.5 if parameter.halves else 1
                count = int((high - low) / step) + 1
                if count <= _MOST_VALUES:
                    return [number_text(low + index * step) for index in range(count)]
        return None

    def bounds(self, parameter: Parameter) -> list[float]:
        """Return the lowest and highest value of a parameter on this board, or nothing if it declares none."""
        amounts = (parameter._replace(default=bound).default_for(self.puzzle) for bound in parameter.bounds or ())
        return [float(amount or 0) for amount in amounts]

    def read_settings(self, settings: Collection[Setting]) -> dict[Setting, Value | None]:
        """Return the value that the rules see for each of these settings, without those that they refuse."""
        names = {setting.name for setting in settings}
        may_lack = names | inventable_by(self.rules, self.puzzle.rule_files)
        values: dict[Setting, Value | None] = {}
        for setting in settings:
            params = dict(self.puzzle.params)
            if setting.text != UNSET:
                params[setting.name] = setting.text
            try:
                inputs = match_inputs(replace(self.puzzle, params=params), self.rules, may_lack - {setting.name})
            except InputError:
                continue
            values[setting] = inputs.values.get(setting.name)
        return values

    def read_item(self, item: Item) -> Item | None:
        """Return an item as these rules spell it, or None if they take it for bad input."""
        text = self._read_token(item.kind, item.value)
        if text == item.value:
            return item
        return item._replace(value=text) if text else None

    def _read_token(self, kind: str, text: str) -> str | None:
        if kind == CLUE:
            return _read_clue(self.alphabet, text)
        spelling = self.puzzle.conventions.spelling(kind)
        if spelling:
            return spelling.read(text)
        values = self.rules.placeables.get(kind)
        if not values or text in values:
            return text
        if all(value.isdigit() for value in values):
            return text if text.isdigit() else None
        if kind not in SIDES and text.swapcase() in values:
            return text.swapcase()
        return None


def number_text(number: float) -> str:
    """Return a whole or half number as a setter would type it."""
    return str(int(number)) if number % 1 == 0 else str(number)
