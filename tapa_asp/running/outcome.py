"""Gathers the events of a job into a result."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from itertools import chain
from typing import TYPE_CHECKING, Generic, Literal, assert_never

from ..model import events
from ..model.errors import TapaError
from ..model.events import R, TaskEvent
from ..model.messages import Message
from ..model.packed_solutions import BitLayout, PackedSolutions
from ..model.puzzle import Solution, SolutionLine
from ..model.results import SomeResult, Statistics, Status
from ..model.shapes import Drawing
from .job import Job

if TYPE_CHECKING:
    from ..model.findings import SomeFinding

SolutionBatch = list[SolutionLine] | PackedSolutions
"""Iterating over a batch of either kind gives the line of each solution."""
_EarlyEnd = Literal["error", "timeout", "interrupted"]


class Outcome(Generic[R]):
    """What a job has reported so far. Reading its solutions, its result or its finding takes in more events.

    Solutions are handed out once and not stored, since there may be more than memory holds.
    """

    def __init__(
        self, job: Job[R], batches: Iterable[list[TaskEvent[R]]], cancel: Callable[[], None] = lambda: None
    ) -> None:
        self.cancel = cancel
        """Calling this stops the job. What it has found still comes, and ends as interrupted."""
        self.puzzle = job.puzzle
        """The job's puzzle, or the new one if the task has made one."""
        self.found = job.task.empty_result(job.puzzle)
        """The result of the latest `Found`. It lacks what the other events give."""
        self.layout: BitLayout | None = None
        """The meaning of the bits, if the task sends packed solutions."""
        self.stage = ""
        """What the task last said that it was doing."""
        self.error: TapaError | None = None
        self.warnings: list[Message] = []
        self.notes: list[Message] = []
        self.drawings: list[Drawing] = []
        self.entries: list[events.Addition[R]] = []
        """What each `Added` has given, in the order in which they came."""
        self._batches: Iterator[list[TaskEvent[R]]] = iter(batches)
        self._solutions_listed = 0
        self._solutions_counted: int | None = None
        self._is_complete = False
        self._best: SolutionLine | None = None
        self._statistics: Statistics | None = None
        self._seconds = 0.0
        self._cut_short: _EarlyEnd | None = None

    @property
    def count(self) -> int:
        """The number of solutions that the task has counted, or else listed."""
        if self._solutions_counted is None:
            return self._solutions_listed
        return self._solutions_counted

    def solution_batches(self) -> Iterator[SolutionBatch]:
        """Yield solutions as they come. A batch is empty when there is only other news, or none for a while."""
        for batch in self._batches:
            lines = [event for event in batch if isinstance(event, str)]
            self._solutions_listed += len(lines)
            if len(lines) == len(batch):
                yield lines
                continue
            for event in batch:
                self._take(event)
            yield lines
            for event in batch:
                if isinstance(event, PackedSolutions):
                    self._solutions_listed += len(event)
                    yield event
        best = self._best
        if best:
            self._best = None
            self._solutions_listed = 1
            yield [best]

    def packed(self, batch: SolutionBatch) -> PackedSolutions:
        """Return a batch of solutions as rows of bits. The task must have sent their layout."""
        assert self.layout
        return batch if isinstance(batch, PackedSolutions) else self.layout.pack(batch)

    def put_back(self, lines: Iterable[str]) -> None:
        """Give back solutions that were taken, so that the next reader gets them too."""
        batch: list[TaskEvent[R]] = [SolutionLine(line) for line in lines]
        self._solutions_listed -= len(batch)
        self._batches = chain([batch], self._batches)

    def result(self: Outcome[SomeResult], earlier: Iterable[str] = ()) -> SomeResult:
        """Wait for the end, and return the result. Its solutions are `earlier` and those that nobody has taken."""
        lines = list(earlier)
        for batch in self.solution_batches():
            lines.extend(batch)
        early_end = self._early_end()
        return replace(
            self._found_with_entries(),
            puzzle=self.puzzle,
            status=early_end or _status(self.count, is_complete=self._is_complete),
            count=self.count,
            complete=self._is_complete and not early_end,
            solutions=tuple(Solution.from_line(self.puzzle, line) for line in lines),
            seconds=self._seconds,
            warnings=tuple(self.warnings),
            notes=tuple(self.notes),
            error=self._error_text(),
            stats=self._statistics,
            drawings=tuple(self.drawings),
        )

    def finding(self: Outcome[SomeFinding]) -> SomeFinding:
        """Wait for the end, and return what a task of the workbench has found."""
        for _ in self.solution_batches():
            pass
        return replace(
            self._found_with_entries(),
            status=self._early_end() or "done",
            count=self.count,
            complete=self._is_complete,
            seconds=self._seconds,
            warnings=tuple(self.warnings),
            notes=tuple(self.notes),
            error=self._error_text(),
        )

    def _take(self, event: TaskEvent[R]) -> None:
        """Record an event that is not a solution."""
        match event:
            case str() | PackedSolutions():
                pass
            case events.Searched():
                self._is_complete = event.is_complete
            case events.Timed():
                self._seconds = event.seconds
            case events.Found():
                self.found = event.result
            case events.Added():
                self.entries.append(event.entry)
            case events.Counted():
                self._solutions_counted = event.total
            case BitLayout():
                self.layout = event
            case Drawing():
                self.drawings.append(event)
            case events.Best():
                self._best = event.line
            case events.NewPuzzle():
                self.puzzle = event.puzzle
            case events.Warned():
                self.warnings.append(event.message)
            case events.Noted():
                self.notes.append(event.message)
            case events.Measured():
                self._statistics = event.statistics
            case events.Busy():
                self.stage = event.stage
            case events.Failed():
                self.error = event.error
            case events.CutShort():
                self._cut_short = event.status
            case _:
                assert_never(event)

    def _found_with_entries(self) -> R:
        found = self.found
        for entry in self.entries:
            found = entry.added_to(found)
        return found

    def _early_end(self) -> _EarlyEnd | None:
        """Return why the job did not run to its end, or None if it did."""
        return "error" if self.error else self._cut_short

    def _error_text(self) -> str | None:
        return self.error.message if self.error else None


def _status(count: int, *, is_complete: bool) -> Status:
    """Return the status of a job that ran to its end. One solution is unique only if the search was complete."""
    if count == 0:
        return "none"
    if count > 1:
        return "multiple"
    return "unique" if is_complete else "solved"
