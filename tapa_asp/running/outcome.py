"""The gathering of a job's events into a result."""

import dataclasses
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from itertools import chain
from typing import TYPE_CHECKING, Any, TypeVar, assert_never

from ..model.blocks import Block, Columns
from ..model.errors import TapaError
from ..model.events import Added, Best, Busy, CutShort, Event, Failed, Found
from ..model.puzzle import Puzzle, Solution
from ..model.results import Result, Status

if TYPE_CHECKING:
    from ..model.findings import Finding

R = TypeVar("R", bound=Result)
F = TypeVar("F", bound="Finding")


class Outcome:
    def __init__(
        self, puzzle: Puzzle, batches: Iterable[list[Event]], cancel: Callable[[], None] = lambda: None
    ) -> None:
        self._batches: Iterator[list[Event]] = iter(batches)
        self.cancel = cancel
        """Stops this job alone. What it has found still comes, as interrupted."""
        self._found = Found(puzzle=puzzle, complete=False)
        self._listed = 0
        self._best: str | None = None
        self.columns: Columns | None = None
        self.stage = ""
        self._cut_short: Status | None = None
        self.error: TapaError | None = None
        self.added = defaultdict[str, list[Any]](list)

    @property
    def puzzle(self) -> Puzzle:
        puzzle: Puzzle = self._found["puzzle"]
        return puzzle

    @property
    def count(self) -> int:
        return int(self._found.get("count", self._listed))

    def solution_batches(self) -> Iterator[list[str] | Block]:
        """Solutions as they come. A batch is empty when there is only other news, or none for a while."""
        for batch in self._batches:
            lines = [event for event in batch if isinstance(event, str)]
            self._listed += len(lines)
            for event in batch if len(lines) < len(batch) else ():
                self._take(event)
            yield lines
            for block in (event for event in batch if isinstance(event, Block)) if len(lines) < len(batch) else ():
                self._listed += len(block)
                yield block
        if best := self._best:
            self._best, self._listed = None, 1
            yield [best]

    def as_block(self, batch: list[str] | Block) -> Block:
        """For a task that sends its columns."""
        assert self.columns
        return batch if isinstance(batch, Block) else self.columns.block(batch)

    def put_back(self, lines: list[str]) -> None:
        """Solutions that were taken, for whoever comes next."""
        self._listed -= len(lines)
        self._batches = chain([list[Event](lines)], self._batches)

    def _take(self, event: Event) -> None:
        match event:
            case str() | Block():
                pass
            case Columns():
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

    def result(self, kind: type[R], earlier: Iterable[str] = ()) -> R:
        """Waits for the end. Its solutions are `earlier` and those that nobody has taken yet."""
        lines = [*earlier, *(line for batch in self.solution_batches() for line in batch)]
        ending: Status | None = "error" if self.error else self._cut_short
        self.added["options"].sort(key=lambda option: (option.status != "unique", -option.forced))
        fields = self._fields()
        fields |= {"count": self.count, "complete": fields["complete"] and not ending}
        return kind(
            status=ending or _status(self.count, fields["complete"]),
            solutions=tuple(Solution.from_line(self.puzzle, line) for line in lines),
            error=str(self.error) if self.error else None,
            **fields,
        )

    def finding(self, kind: type[F]) -> F:
        """The same for a task of the workbench."""
        result, names = self._fields(), {field.name for field in dataclasses.fields(kind)}
        ending = "error" if self.error else self._cut_short or "done"
        result |= {"status": ending, "error": str(self.error) if self.error else None}
        return kind(**{name: value for name, value in result.items() if name in names})

    def _fields(self) -> Found:
        for _ in self.solution_batches():
            pass
        return self._found | {field: tuple(values) for field, values in self.added.items() if values}


def _status(count: int, complete: bool) -> Status:
    if count == 1:
        return "unique" if complete else "solved"
    return "multiple" if count else "none"
