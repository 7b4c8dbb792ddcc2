"""The events by which a task reports. Whatever it has reported stands, even if the task is cut short."""

from typing import Any, Literal, NamedTuple

from .errors import TapaError
from .messages import Message
from .packed_solutions import BitLayout, PackedSolutions

Found = dict[str, Any]
"""Gives fields of the result. A value replaces an earlier one. Until a count is given, the solutions are counted."""

# The worker reports this stage while clingo grounds.
GROUNDING = "grounding"
# A job may use so many bytes, unless the user says otherwise.
DEFAULT_MEMORY = 2 * 2**30


class Added(NamedTuple):
    """Gives one more entry for a field of the result that is a tuple."""

    field: str
    value: Any


class Busy(NamedTuple):
    """Says what a long task is doing."""

    stage: str


class Failed(NamedTuple):
    """Ends a task with an error."""

    error: TapaError


class CutShort(NamedTuple):
    """Says that a task was stopped before its end."""

    status: Literal["timeout", "interrupted"]


class Best(NamedTuple):
    """Gives the one solution of the result, unless a better one follows."""

    line: str


Event = str | PackedSolutions | BitLayout | Best | Found | Added | Busy | Failed | CutShort
"""A string is a solution, as `Solution.line`. A task that may send blocks of solutions sends their columns first."""


def note(reason: str) -> Added:
    """Return the event that adds a note to the result."""
    return Added("notes", Message(reason))


class _Progress:
    """What a task and its worker tell each other between events.

    A task cannot yield from inside a call to clingo. So it writes here, and another thread of the worker sends that on.
    A process runs one task at a time, so one instance serves.
    """

    memory_limit = DEFAULT_MEMORY
    """The bytes that the task may use. The worker sets this."""
    count = 0
    """How many solutions the task has counted so far."""
    stage = ""
    """What the task is doing, in words for a progress line."""
    is_grounding = False


progress = _Progress()
