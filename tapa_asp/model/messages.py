"""Errors, warnings and notes as data, so that the command line and the page can each word them in their own way."""

from __future__ import annotations

from collections.abc import Iterable
from enum import Enum
from typing import NamedTuple

# Input can be of any length, so a message shows only the start of it.
_LONGEST_LINK_SHOWN = 70
_LONGEST_LINE_SHOWN = 200
_LONGEST_QUOTATION = 40
# The search for a similar word is slow on long ones.
_LONGEST_WORD_COMPARED = 100


class Place(NamedTuple):
    """The place in the input that a message is about."""

    source: str
    """A file name, a link or an option."""
    line: int = 1
    """This is 0 if the source has no lines, as an option has none."""
    column: int = 1

    def __str__(self) -> str:
        name = short_name(self.source)
        if not self.line:
            return name
        return f"{name}:{self.line}:{self.column}"


class Remedy(Enum):
    """What a user can do about an error. Each value has the words that the command line and the API use."""

    SET_PARAMETER = "Add '{0}: VALUE', or use --set {0}=VALUE."
    ADD_LAYER = "Add a line '{0}:' and a grid."
    NAME_VARIANT = "If there is one, name it, as in --variant {0}."
    LIST_VARIANTS = "`tapa variants` lists the known ones."
    RAISE_MEMORY = "`tapa profile` names the statement. If the rules are just large, raise the limit with --memory."
    FIND_STATEMENT = "`tapa profile` names the statement."
    CHANGE_RULE = "To change a rule, use --rules."
    GIVE_BOARD = "Give a puzzle that has it with --like, or a parameter with --set."


class Message(str):
    """An error, a warning or a note. It is a string that also keeps its parts, since results hand out strings."""

    reason: str
    place: Place | None
    source_line: str | None
    """The text of the line at that place."""
    remedy: tuple[Remedy, str] | None
    """The remedy, with the name that fills its `{0}`."""
    cause: Message | None
    """Another message, which led to this one."""

    def __new__(
        cls,
        reason: str,
        place: Place | None = None,
        source_line: str | None = None,
        remedy: tuple[Remedy, str] | None = None,
        cause: Message | None = None,
    ) -> Message:
        first_line = f"{place}: {reason}" if place else reason
        if remedy:
            advice, name = remedy
            first_line += " " + advice.value.format(name)
        lines = [first_line] if first_line else []
        if source_line:
            lines.append("    " + source_line.strip()[:_LONGEST_LINE_SHOWN])
        if cause:
            lines.append(cause)
        message = super().__new__(cls, "\n".join(lines))
        message.reason = reason
        message.place = place
        message.source_line = source_line
        message.remedy = remedy
        message.cause = cause
        return message

    def __reduce__(self) -> tuple[type[Message], tuple[object, ...]]:
        """Pickle the parts, so that a message from a worker process keeps them."""
        return Message, (self.reason, self.place, self.source_line, self.remedy, self.cause)


def short_name(source: str) -> str:
    """Shorten a link, which may be thousands of characters long. A file name is left whole."""
    is_link = "://" in source or "&p=" in source
    if is_link and len(source) > _LONGEST_LINK_SHOWN:
        return source[:_LONGEST_LINK_SHOWN] + "..."
    return source


def quoted(text: str) -> str:
    """Put a piece of input in quotes, shortened if it is long."""
    if len(text) > _LONGEST_QUOTATION:
        text = text[:_LONGEST_QUOTATION] + "..."
    return repr(text)


def nearest(word: str, choices: Iterable[str], cutoff: float = 0.6) -> str | None:
    """Return the choice that is most like the word, or None if no likeness, from 0 to 1, reaches the cutoff."""
    from difflib import get_close_matches

    matches = get_close_matches(word[:_LONGEST_WORD_COMPARED], sorted(choices), n=1, cutoff=cutoff)
    return matches[0] if matches else None


def did_you_mean(word: str, choices: Iterable[str]) -> str:
    """Return a question to append to a message, with its leading space. It is empty if no choice is near."""
    match = nearest(word, choices)
    return f" Did you mean '{match}'?" if match else ""
