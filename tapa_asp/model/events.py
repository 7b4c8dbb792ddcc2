"""What a task reports. Whatever it has reported stands, even if the task is cut short."""

from typing import Any, Literal, NamedTuple

from .blocks import Block, Columns
from .errors import TapaError
from .messages import Message

Found = dict[str, Any]
"""Fields of the result. A value replaces an earlier one. Until a count is given, it is that of the solutions."""

GROUNDING = "grounding"


class Added(NamedTuple):
    """One more entry for a field of the result that is a tuple."""

    field: str
    value: Any


class Busy(NamedTuple):
    """What a long task is doing."""

    stage: str


class Failed(NamedTuple):
    error: TapaError


class CutShort(NamedTuple):
    status: Literal["timeout", "interrupted"]


class Best(NamedTuple):
    """The one solution of the result, unless a better one follows."""

    line: str


Event = str | Block | Columns | Best | Found | Added | Busy | Failed | CutShort
"""A string is a solution, as `Solution.line`. A task that may send blocks of solutions sends their columns first."""


def note(reason: str) -> Added:
    return Added("notes", Message(reason))


class _Progress:
    """What a task and its worker tell each other while the task has the floor."""

    memory_limit = 2 * 2**30
    count = 0
    stage = ""
    is_grounding = False


progress = _Progress()
