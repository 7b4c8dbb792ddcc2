"""The fields of a request by name, each checked as it is taken."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TypeVar

from ..model.errors import InputError

T = TypeVar("T")


def _checked(value: object, kind: type[T], name: str) -> T:
    if type(value) is not kind:
        raise InputError(f"the request's {name} is not of the type {kind.__name__}.")
    return value


class Fields:
    """A JSON object of a request."""

    def __init__(self, values: Mapping[str, object]) -> None:
        self._values = values

    def get(self, name: str, default: T) -> T:
        """Return a field, which must be of the type of the default."""
        value = self._values.get(name)
        return default if value is None else _checked(value, type(default), name)

    def part(self, name: str) -> Fields:
        return Fields(self.get(name, dict[str, object]()))

    def table(self, name: str, kind: type[T]) -> dict[str, T]:
        return {key: _checked(value, kind, name) for key, value in self.part(name)._values.items()}
