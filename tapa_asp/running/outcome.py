"""Gathers the events of a job into a result."""

import dataclasses
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from itertools import chain
from typing import TYPE_CHECKING, Any, TypeVar, assert_never

from ..model.errors import TapaError
from ..model.events import Added, Best, Busy, CutShort, Event, Failed, Found
from ..model.packed_solutions import BitLayout, PackedSolutions
from ..model.puzzle import Puzzle, Solution
from ..model.results import Result, Status

if TYPE_CHECKING:
    from ..model.findings import Finding

R = TypeVar("R", bound=Result)
F = TypeVar("F", bound="Finding")


class Outcome:
    """What a job has reported so far. Reading its solutions, its result or its finding takes in more events.

    Solutions are handed out once and not stored, since there may be more than memory holds.
    """

    def __init__(
        self, puzzle: Puzzle, batches: Iterable[list[Event]], cancel: Callable[[], None] = lambda: None
    ) -> None:
        self.cancel = cancel
        """Calling this stops the job. What it has found still comes, and ends as interrupted."""
        self.columns: BitLayout | None = None
        """The meaning of the bits in a block, if the task sends blocks of solutions."""
        self.stage = ""
        """What the task last said that it was doing."""
        self.error: TapaError | None = None
        self.added = defaultdict[str, list[Any]](list)
        """The entries so far of each field that grows, such as the warnings."""
        self._batches: Iterator[list[Event]] = iter(batches)
        self._found = Found(puzzle=puzzle, complete=False)
        self._solutions_listed = 0
        self._best: str | None = None
        self._cut_short: Status | None = None

    @property
    def puzzle(self) -> Puzzle:
        """The job's puzzle, or the new one if the task has made one."""
        puzzle: Puzzle = self._found["puzzle"]
        return puzzle

    @property
    def count(self) -> int:
        """The number of solutions that the task has counted, or else listed."""
        return int(self._found.get("count", self._solutions_listed))

    def solution_batches(self) -> Iterator[list[str] | PackedSolutions]:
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

    def as_block(self, batch: list[str] | PackedSolutions) -> PackedSolutions:
        """Return a batch of solutions as rows of bits. The task must have sent its columns."""
        assert self.columns
        return batch if isinstance(batch, PackedSolutions) else self.columns.block(batch)

    def put_back(self, lines: list[str]) -> None:
        """Give back solutions that were taken, so that the next reader gets them too."""
        self._solutions_listed -= len(lines)
        self._batches = chain([list[Event](lines)], self._batches)

    def result(self, kind: type[R], earlier: Iterable[str] = ()) -> R:
        """Wait for the end, and return the result. Its solutions are `earlier` and those that nobody has taken."""
        lines = list(earlier)
        for batch in self.solution_batches():
            lines.extend(batch)
        # The clues that fit a cell come as they are found, and are shown with the most helpful first.
        self.added["options"].sort(key=lambda option: (option.status != "unique", -option.forced))
        early_end = self._early_end()
        fields = self._fields()
        fields["count"] = self.count
        if early_end:
            fields["complete"] = False
        return kind(
            status=early_end or _status(self.count, is_complete=fields["complete"]),
            solutions=tuple(Solution.from_line(self.puzzle, line) for line in lines),
            error=self._error_text(),
            **fields,
        )

    def finding(self, kind: type[F]) -> F:
        """Wait for the end, and return what a task of the workbench has found."""
        for _ in self.solution_batches():
            pass
        fields = self._fields()
        fields["status"] = self._early_end() or "done"
        fields["error"] = self._error_text()
        wanted = {field.name for field in dataclasses.fields(kind)}
        return kind(**{name: value for name, value in fields.items() if name in wanted})

    def _take(self, event: Event) -> None:
        """Record an event that is not a solution."""
        match event:
            case str() | PackedSolutions():
                pass
            case BitLayout():
                self.columns = event
            case Best(line):
                self._best = line
            case dict():
                self._found.update(event)
            case Added(field, value):
                self.added[field].append(value)
            case Busy(stage):
                self.stage = stage
            case Failed(error):
                self.error = error
            case CutShort(status):
                self._cut_short = status
            case _:
                assert_never(event)

    def _fields(self) -> Found:
        """Return the fields of the result that the task has given so far."""
        return self._found | {field: tuple(values) for field, values in self.added.items() if values}

    def _early_end(self) -> Status | None:
        """Return why the job did not run to its end, or None if it did."""
        return "error" if self.error else self._cut_short

    def _error_text(self) -> str | None:
        return str(self.error) if self.error else None


def _status(count: int, *, is_complete: bool) -> Status:
    """Return the status of a job that ran to its end. One solution is unique only if the search was complete."""
    if count == 0:
        return "none"
    if count > 1:
        return "multiple"
    return "unique" if is_complete else "solved"
