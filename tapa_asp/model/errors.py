"""Errors for people: each says where and why."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

_LONGEST_LINK_SHOWN = 70


class Place(NamedTuple):
    source: str
    line: int = 1
    """0 if the source is an option and has no lines."""
    column: int = 1

    def __str__(self) -> str:
        return short_name(self.source) + (f":{self.line}:{self.column}" if self.line else "")


class TapaError(Exception):
    """The base of every error that this package raises."""


class InputError(TapaError):
    """A bad puzzle, rule file or option."""

    def __init__(self, reason: str, place: Place | None = None, source_line: str | None = None) -> None:
        super().__init__(reason, place, source_line)
        self.reason, self.place, self.source_line = reason, place, source_line

    def __str__(self) -> str:
        return located(self.reason, self.place, self.source_line)


class InternalError(TapaError):
    """A fault of this package. Its text has the traceback, even from a worker process."""

    @classmethod
    def from_exception(cls, error: BaseException) -> InternalError:
        from traceback import format_exception

        return cls(f"internal error, please report it:\n{''.join(format_exception(error)).rstrip()}")


class OutOfTime(TapaError):
    """The time limit ended a search whose result has no room to say so."""


class Stopped(Exception):
    """A task was told to stop."""


def located(reason: str, place: Place | None, source_line: str | None = None) -> str:
    message = f"{place}: {reason}" if place else reason
    return f"{message}\n    {source_line.strip()[:200]}" if source_line else message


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
