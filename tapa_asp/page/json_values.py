"""Conversion between JSON and the typed values of the page: its requests, its replies and its stored records.

The text itself is read and written by the `json` module. msgspec's own reader refuses lone surrogates, and the
browser makes those when an undo step cuts through an emoji.
"""

import json
from typing import Any, TypeVar

import msgspec

T = TypeVar("T")


class JsonObject(msgspec.Struct, rename="camel"):
    """The base of all values that are objects in JSON, where a field such as `is_copy` is called `isCopy`."""


class WrongShape(ValueError):
    """Some JSON is not of the expected type. The text says where and why."""


def from_plain(plain: object, kind: type[T]) -> T:
    """Return the typed value that some parsed JSON stands for, or raise WrongShape."""
    try:
        return msgspec.convert(plain, kind)
    except (msgspec.ValidationError, UnicodeError) as error:
        raise WrongShape(str(error)) from None


def to_plain(value: object) -> Any:
    """Return a typed value as the dictionaries and lists that the `json` module works with."""
    return msgspec.to_builtins(value, enc_hook=_plain_string)


def to_text(value: object) -> str:
    """Return a typed value as one line of JSON."""
    return json.dumps(to_plain(value))


def _plain_string(value: object) -> str:
    """Convert marks and messages, which are subclasses of `str` and so unknown to msgspec."""
    if not isinstance(value, str):
        raise TypeError(f"a {type(value).__name__} cannot be written as JSON")
    return str(value)
