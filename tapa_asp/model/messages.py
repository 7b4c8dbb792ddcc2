"""What is said to people, as data: each front words places and remedies in its own terms."""

from __future__ import annotations

from collections.abc import Iterable
from enum import Enum
from typing import NamedTuple

_LONGEST_LINK_SHOWN = 70


class Place(NamedTuple):
    source: str
    line: int = 1
    """0 if the source is an option and has no lines."""
    column: int = 1

    def __str__(self) -> str:
        return short_name(self.source) + (f":{self.line}:{self.column}" if self.line else "")


class Remedy(Enum):
    """What to do about it, in the words of the command line and the API."""

    SET_PARAMETER = "Add '{0}: VALUE', or use --set {0}=VALUE."
    ADD_LAYER = "Add a line '{0}:' and a grid."
    NAME_VARIANT = "If there is one, name it, as in --variant {0}."
    LIST_VARIANTS = "`tapa variants` lists the known ones."
    RAISE_MEMORY = "`tapa profile` names the statement. If the rules are just large, raise the limit with --memory."
    GIVE_BOARD = "Give a puzzle that has it with --like, or a parameter with --set."


class Message(str):
    """Results hand out warnings and notes as strings, so it is one too."""

    reason: str
    place: Place | None
    source_line: str | None
    remedy: tuple[Remedy, str] | None
    """With what it is about."""
    cause: Message | None

    def __new__(
        cls,
        reason: str,
        place: Place | None = None,
        source_line: str | None = None,
        remedy: tuple[Remedy, str] | None = None,
        cause: Message | None = None,
    ) -> Message:
        text = f"{place}: " * bool(place) + reason + (f" {remedy[0].value.format(remedy[1])}" if remedy else "")
        self = super().__new__(
            cls, "\n".join(filter(None, (text, source_line and f"    {source_line.strip()[:200]}", cause)))
        )
        self.reason, self.place, self.source_line, self.remedy, self.cause = reason, place, source_line, remedy, cause
        return self

    def __reduce__(self) -> tuple[type[Message], tuple[object, ...]]:
        return Message, (self.reason, self.place, self.source_line, self.remedy, self.cause)


def short_name(source: str) -> str:
    """A link may be thousands of characters long; a file name is left whole."""
    if len(source) > _LONGEST_LINK_SHOWN and ("://" in source or "&p=" in source):
        return source[:_LONGEST_LINK_SHOWN] + "..."
    return source


def quoted(text: str) -> str:
    return repr(text if len(text) <= 40 else text[:40] + "...")


def nearest(word: str, choices: Iterable[str], cutoff: float = 0.6) -> str | None:
    from difflib import get_close_matches

    return next(iter(get_close_matches(word[:100], sorted(choices), 1, cutoff)), None)


def did_you_mean(word: str, choices: Iterable[str]) -> str:
    match = nearest(word, choices)
    return f" Did you mean '{match}'?" if match else ""
