"""The events by which a task reports. Whatever it has reported stands, even if the task is cut short.

A task is a generator of events. An `Outcome` (running/outcome.py) takes them in, and makes the result of them.

- Any task may yield an `Event`. These give what all results share, such as solutions, the count and notes.
- A task gives every other field by yielding `Found`, with its own class of result. So `TaskEvent[Report]` is what a
  task may yield if its result is a `Report`.
"""

from typing import Generic, Literal, NamedTuple, Protocol, TypeVar

from .errors import TapaError
from .messages import Message, Remedy
from .packed_solutions import BitLayout, PackedSolutions
from .puzzle import Puzzle, SolutionLine
from .results import Statistics
from .shapes import Drawing

# The worker reports this stage while clingo grounds.
GROUNDING = "grounding"
# A job may use so many bytes, unless the user says otherwise.
DEFAULT_MEMORY = 2 * 2**30

# This is the class of a task's result. A task that gives a Report will do wherever one that gives a Result is wanted.
R = TypeVar("R", covariant=True)
T = TypeVar("T")


class Best(NamedTuple):
    """Gives the one solution of the result, unless a better one follows. None takes it back."""

    line: SolutionLine | None


class Counted(NamedTuple):
    """Gives the count so far. Without this event, the count is the number of solutions that were yielded."""

    total: int


class Searched(NamedTuple):
    """Says whether the search has found all solutions. Without this event, it has not."""

    is_complete: bool


class NewPuzzle(NamedTuple):
    """Gives the puzzle that the result is about, in place of the job's own."""

    puzzle: Puzzle


class Warned(NamedTuple):
    """Adds a warning to the result."""

    message: Message


class Noted(NamedTuple):
    """Adds a note to the result."""

    message: Message


class Measured(NamedTuple):
    """Gives the sizes and times of the grounding and the search."""

    statistics: Statistics


class Timed(NamedTuple):
    """Says how long the whole job took."""

    seconds: float


class Busy(NamedTuple):
    """Says what a long task is doing."""

    stage: str


class Failed(NamedTuple):
    """Ends a task with an error."""

    error: TapaError


class CutShort(NamedTuple):
    """Says that a task was stopped before its end."""

    status: Literal["timeout", "interrupted"]


Event = (
    SolutionLine
    | PackedSolutions
    | BitLayout
    | Drawing
    | Best
    | Counted
    | Searched
    | NewPuzzle
    | Warned
    | Noted
    | Measured
    | Timed
    | Busy
    | Failed
    | CutShort
)
"""A `BitLayout` comes before any packed solutions, and a `Drawing` comes before the solution that it shows."""


class Found(NamedTuple, Generic[R]):
    """Gives the result as far as it is known, in place of the one before.

    The task leaves out the status, and all that comes as an `Event` or as `Added`. The outcome fills those in.
    """

    result: R


class Addition(Protocol[T]):
    """A value that belongs in a tuple of a result, such as one step of a hint."""

    def added_to(self, result: T, /) -> T: ...


class Added(Generic[R]):
    """Gives one more entry for a tuple that may grow too long to be sent again and again."""

    def __init__(self, entry: Addition[R]) -> None:
        self.entry = entry


TaskEvent = Event | Found[R] | Added[R]


def note(reason: str, remedy: Remedy | None = None) -> Noted:
    """Return the event that adds a note to the result."""
    if remedy:
        return Noted(Message(reason, remedy=(remedy, "")))
    return Noted(Message(reason))


class _Progress:
    """What a task and its worker tell each other between events.

    A task cannot yield from inside a call to clingo. So it writes here, and another thread of the worker sends that on.

    The one instance is global because it describes the process, which has one memory limit and runs one task at a
    time. Every `Grounding` writes to it, so it would otherwise have to be passed to all code that grounds.
    """

    memory_limit = DEFAULT_MEMORY
    """The bytes that the task may use. The worker sets this."""
    count = 0
    """How many solutions the task has counted so far."""
    stage = ""
    """What the task is doing, in words for a progress line."""
    is_grounding = False


progress = _Progress()
