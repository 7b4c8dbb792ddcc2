"""A parameter as a rule file declares it: `%@ param: pivot, in halves, 0..cols, default cols/2`.

A bound or a default may be an amount: a number, or a size of the grid with at most one operation, such as `cols/2`.
"""

import operator
import re
from typing import NamedTuple

from ...model.errors import InputError
from ...model.items import SIDES
from ...model.messages import quoted
from ...model.phrases import listed
from ...model.puzzle import BOOK_KEYS, INFO_KEYS, STRUCTURE_KEYS, Puzzle, Value, is_plain_name, key_name, param_value

_AMOUNT = r"(?:-?[0-9]{1,9}(?:\.5)?|(?:rows|cols|cells)(?: *[-+*/] *[1-9][0-9]{0,3})?)"
_OPERATIONS = {"+": operator.add, "-": operator.sub, "*": operator.mul, "/": operator.truediv}
# A parameter in halves has these bounds if it declares none.
_WIDEST_BOUNDS = ("-999999", "999999")
# A header line with one of these keys already has another meaning.
_TAKEN_NAMES = (*INFO_KEYS, *BOOK_KEYS, *SIDES, *STRUCTURE_KEYS)


class Parameter(NamedTuple):
    """The declaration of a parameter."""

    name: str
    halves: bool = False
    """Whether a value such as 2.5 is allowed."""
    bounds: tuple[str, str] | None = None
    """The least and the greatest value, as amounts."""
    choices: tuple[str, ...] = ()
    default: str | None = None
    optional: bool = False

    @property
    def description(self) -> str:
        """The name and the values that it may have, as in `pivot (in halves, 0..cols)`."""
        details = []
        if self.halves:
            details.append("in halves")
        if self.bounds:
            details.append("..".join(self.bounds))
        if self.choices:
            details.append(listed(self.choices, joiner="or"))
        if self.default:
            details.append(f"default {self.default}")
        if not details:
            return self.name
        return f"{self.name} ({', '.join(details)})"

    def expected(self, puzzle: Puzzle) -> str:
        """Return the values that it may have on a grid of this size, in words. That is empty if any will do."""
        if self.choices:
            return listed(self.choices, joiner="or")
        kind = "a whole or half number" if self.halves else "a whole number"
        if self.bounds:
            least, greatest = (self._value_of(bound, puzzle) for bound in self.bounds)
            return f"{kind} from {least} to {greatest}"
        return kind if self.halves else ""

    def default_for(self, puzzle: Puzzle) -> Value | None:
        """Return its default for a grid of this size, or None if it has none."""
        if self.default is not None and _is_amount(self.default):
            return self._value_of(self.default, puzzle)
        return self.default

    def checked(self, text: str, puzzle: Puzzle) -> Value:
        """Return the value that the text stands for, or raise an InputError if that is not allowed."""
        if self.choices:
            return self._checked_choice(text, puzzle)
        if self.halves or self.bounds:
            return self._checked_number(text, puzzle)
        return param_value(text)

    def _checked_choice(self, text: str, puzzle: Puzzle) -> Value:
        wanted = str(param_value(text)).casefold()
        for choice in self.choices:
            if choice.casefold() == wanted:
                return param_value(choice)
        raise self._error(text, puzzle)

    def _checked_number(self, text: str, puzzle: Puzzle) -> Value:
        lower_bound, upper_bound = self.bounds or _WIDEST_BOUNDS
        least = self._value_of(lower_bound, puzzle)
        greatest = self._value_of(upper_bound, puzzle)
        step = 0.5 if self.halves else 1
        value = param_value(text)
        if not isinstance(value, str) and value % step == 0 and least <= value <= greatest:
            return value
        raise self._error(text, puzzle)

    def _error(self, text: str, puzzle: Puzzle) -> InputError:
        reason = f"{self.name} is {quoted(text)}. Expected {self.expected(puzzle)}."
        return InputError(reason, puzzle.origin.place(self.name))

    def _value_of(self, amount: str, puzzle: Puzzle) -> int | float:
        """Work out an amount, and round it to a whole number or, if the parameter is in halves, to a half."""
        halves = int(_exact_value(amount, puzzle) * 2)
        if self.halves and halves % 2 == 1:
            return halves / 2
        return halves // 2


def _is_amount(text: str) -> bool:
    return bool(re.fullmatch(_AMOUNT, text))


def _exact_value(amount: str, puzzle: Puzzle) -> float:
    match = re.fullmatch(r"(?P<size>[a-z]+) *(?P<operator>.?) *(?P<operand>[0-9]*)", amount)
    if not match:
        return float(amount)
    sizes = {"rows": puzzle.rows, "cols": puzzle.cols, "cells": puzzle.rows * puzzle.cols}
    size = sizes[match["size"]]
    if not match["operator"]:
        return size
    operation = _OPERATIONS[match["operator"]]
    return float(operation(size, int(match["operand"])))


def read_parameter(text: str) -> Parameter:
    """Read the value of a `%@ param:` line."""
    written_name, *details = text.split(",")
    name = key_name(written_name)
    if not is_plain_name(name) or name in _TAKEN_NAMES:
        raise InputError(f"{quoted(name)} cannot name a parameter. Expected a word such as max_run.")
    parameter = Parameter(name)
    for detail in details:
        parameter = _with_detail(parameter, detail.strip())
    if parameter.default and not _may_be_default(parameter.default, parameter):
        raise InputError(f"the default {quoted(parameter.default)} is not among the allowed values of {name}.")
    return parameter


def _with_detail(parameter: Parameter, detail: str) -> Parameter:
    if detail == "in halves":
        return parameter._replace(halves=True)
    if detail == "optional":
        return parameter._replace(optional=True)
    if match := re.fullmatch(rf"({_AMOUNT}) *\.\. *({_AMOUNT})", detail):
        return parameter._replace(bounds=(match[1], match[2]))
    if match := re.fullmatch(r"one of +(.+)", detail):
        return parameter._replace(choices=tuple(match[1].split()))
    if match := re.fullmatch(r"default +(.+)", detail):
        return parameter._replace(default=match[1])
    expected = "'1..cols', 'one of a b c', 'in halves', 'default 3' or 'optional'"
    raise InputError(f"found {quoted(detail)} in a parameter. Expected {expected}.")


def _may_be_default(default: str, parameter: Parameter) -> bool:
    """Tell whether the default is of the right kind. Whether it is within the bounds depends on the grid."""
    if parameter.choices:
        return default in parameter.choices
    if parameter.bounds:
        return _is_amount(default)
    return True
