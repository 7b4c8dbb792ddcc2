"""The fields of a request, each checked as it is taken."""

from __future__ import annotations

from typing import Any, TypeVar

from ..model.errors import InputError

T = TypeVar("T")


def _checked(value: object, kind: type[T], name: str) -> T:
    if type(value) is not kind:
        raise InputError(f"the request's {name} is not of the type {kind.__name__}.")
    return value


class Fields:
    def __init__(self, values: object, name: str = "body") -> None:
        self.values: dict[str, Any] = _checked(values, dict, name)

    def get(self, name: str, default: T) -> T:
        """Of the type of the default."""
        value = self.values.get(name)
        return default if value is None else _checked(value, type(default), name)

    def part(self, name: str) -> Fields:
        return Fields(self.values.get(name) or {}, name)

    def texts(self, name: str) -> list[str]:
        return [_checked(item, str, name) for item in self.get(name, list[object]())]

    def table(self, name: str, kind: type[T]) -> dict[str, T]:
        return {key: _checked(value, kind, name) for key, value in self.part(name).values.items()}
