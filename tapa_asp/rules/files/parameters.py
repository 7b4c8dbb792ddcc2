"""A parameter as a rule file declares it: `%@ param: pivot, in halves, 0..cols, default cols/2`."""

import operator
import re
from typing import NamedTuple

from ...model.errors import InputError
from ...model.items import SIDES
from ...model.messages import Place, quoted
from ...model.puzzle import BOOK_KEYS, INFO_KEYS, Puzzle, Value, key_name, param_value
from ...model.words import listed

_AMOUNT = r"(?:-?[0-9]{1,9}(?:\.5)?|(?:rows|cols|cells)(?: *[-+*/] *[1-9][0-9]{0,3})?)"
_OPERATIONS = {"+": operator.add, "-": operator.sub, "*": operator.mul, "/": operator.truediv}


class Parameter(NamedTuple):
    name: str
    halves: bool = False
    bounds: tuple[str, str] | None = None
    choices: tuple[str, ...] = ()
    default: str | None = None
    optional: bool = False

    @property
    def description(self) -> str:
        details = ["in halves"] if self.halves else []
        details += ["..".join(self.bounds)] if self.bounds else []
        details += [listed(self.choices, joiner="or")] if self.choices else []
        details += [f"default {self.default}"] if self.default else []
        return f"{self.name} ({', '.join(details)})" if details else self.name

    def default_for(self, puzzle: Puzzle) -> Value | None:
        if self.default is None:
            return None
        return self._amount(self.default, puzzle) if re.fullmatch(_AMOUNT, self.default) else self.default

    def checked(self, text: str, puzzle: Puzzle) -> Value:
        value, place = param_value(text), puzzle.origin.place(self.name)
        if self.choices:
            for choice in self.choices:
                if choice.casefold() == str(value).casefold():
                    return param_value(choice)
            expected = listed(self.choices, joiner="or")
        elif self.halves or self.bounds:
            low, high = (self._amount(bound, puzzle) for bound in self.bounds or ("-999999", "999999"))
            if not isinstance(value, str) and value % (0.5 if self.halves else 1) == 0 and low <= value <= high:
                return value
            expected = f"a whole {'or half ' if self.halves else ''}number from {low} to {high}"
        else:
            return value
        raise InputError(f"{self.name} is {quoted(text)}. Expected {expected}.", place)

    def _amount(self, text: str, puzzle: Puzzle) -> int | float:
        sizes = {"rows": puzzle.rows, "cols": puzzle.cols, "cells": puzzle.rows * puzzle.cols}
        match = re.fullmatch(r"([a-z]+) *(.?) *([0-9]*)", text)
        amount = _OPERATIONS[match[2] or "+"](sizes[match[1]], int(match[3] or 0)) if match else float(text)
        halves = int(amount * 2)
        return halves / 2 if self.halves and halves % 2 else halves // 2


def read_parameter(text: str, place: Place) -> Parameter:
    name, *details = (part.strip() for part in text.split(","))
    name = key_name(name)
    if not re.fullmatch(r"[a-z][a-z0-9_]*", name) or name in (*INFO_KEYS, *BOOK_KEYS, *SIDES, "variant", "answer"):
        raise InputError(f"{quoted(name)} cannot name a parameter. Expected a word such as max_run.", place)
    parameter = Parameter(name)
    for detail in details:
        if detail == "in halves":
            parameter = parameter._replace(halves=True)
        elif detail == "optional":
            parameter = parameter._replace(optional=True)
        elif match := re.fullmatch(rf"({_AMOUNT}) *\.\. *({_AMOUNT})", detail):
            parameter = parameter._replace(bounds=(match[1], match[2]))
        elif match := re.fullmatch(r"one of +(.+)", detail):
            parameter = parameter._replace(choices=tuple(match[1].split()))
        elif match := re.fullmatch(r"default +(.+)", detail):
            parameter = parameter._replace(default=match[1])
        else:
            expected = "'1..cols', 'one of a b c', 'in halves', 'default 3' or 'optional'"
            raise InputError(f"found {quoted(detail)} in a parameter. Expected {expected}.", place)
    default = parameter.default
    is_amount = re.fullmatch(_AMOUNT, default or "")
    if default and (default not in parameter.choices if parameter.choices else parameter.bounds and not is_amount):
        raise InputError(f"the default {quoted(default)} is not among the allowed values of {name}.", place)
    return parameter
