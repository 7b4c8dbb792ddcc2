"""What a task reports. Whatever it has reported stands, even if the task is cut short."""

from __future__ import annotations

from typing import Any, NamedTuple


class Finding(NamedTuple):
    """The value of a field of the result, or one more item of a field that is a list."""

    field: str
    value: Any


Event = str | Finding
"""A string is a solution, as `.#/##`."""

LIST_FIELDS = ("warnings", "notes", "steps", "drawings")


class _Progress:
    """A running count, which the worker sends a few times a second."""

    count = 0


progress = _Progress()
