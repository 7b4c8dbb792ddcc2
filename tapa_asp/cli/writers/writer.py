"""What the writers of all formats share."""

from abc import ABC, abstractmethod
from typing import Literal, NamedTuple

from ...model.results import Result
from ...present import sentences
from ...present.figure import Section
from ...reading.sources import Unreadable
from ...running.outcome import Outcome
from ..console import console
from ..destination import Destination
from ..session import Session

Content = Literal["solution", "listing", "sample", "count", "report", "puzzle", "puzzle and solution"]


class View(NamedTuple):
    """What a command shows of its results."""

    content: Content

    @property
    def is_streamed(self) -> bool:
        """Whether solutions are written as they come, since there may be too many to hold."""
        return self.content in ("listing", "sample")

    @property
    def is_of_new_puzzles(self) -> bool:
        return self.content in ("puzzle", "puzzle and solution")


class Writer(ABC):
    """Writes the outcomes of one run, one after another."""

    def __init__(self, session: Session, view: View, out: Destination) -> None:
        self.session = session
        self.view = view
        self.out = out
        self.puzzles_written = 0

    @abstractmethod
    def write(self, outcome: Outcome[Result]) -> Result:
        """Follow an outcome to its end, write it, and return its result."""

    def write_unreadable(self, entry: Unreadable) -> None:  # noqa: B027
        """Take note of a puzzle that could not be read. The session has said why, so most formats add nothing."""

    def finish(self) -> None:  # noqa: B027
        """Write what had to wait for the last outcome. In most formats, nothing has."""

    def say_verdict(self, result: Result) -> None:
        """Say that a result is incomplete or has no solution, for a format that has no place for that."""
        has_no_solution = result.status == "none" and not self.view.is_of_new_puzzles
        if not (result.cut_short or has_no_solution):
            return
        verdict = report_section(result).verdict[-1] if self.view.content == "report" else sentences.verdict(result)
        console.say(f"{result.puzzle.origin.label}: {verdict}")


def report_section(result: Result) -> Section:
    """Return the panels and the verdict of a report, for a terminal."""
    # A plain solve is spared the time to load this.
    from ...present.panels import for_a_terminal

    return for_a_terminal(result)
