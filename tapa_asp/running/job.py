"""A task for one puzzle, and the gathering of its events into a result."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from time import perf_counter
from typing import Any, NamedTuple, TypeVar

from ..model.errors import InputError
from ..model.events import LIST_FIELDS, Event, Finding
from ..model.puzzle import Puzzle, Solution
from ..model.results import Result
from ..solver import engine
from ..solver.problem import Problem

R = TypeVar("R", bound=Result)
Task = Callable[[Problem], Iterator[Event]]

DEFAULT_MEMORY = 2 * 2**30


class Job(NamedTuple):
    task: Task
    puzzle: Puzzle
    timeout: float | None = None
    strict: bool = False

    def events(self) -> Iterator[Event]:
        started = perf_counter()
        yield from (Finding("notes", note) for note in self.puzzle.origin.notes)
        try:
            problem = Problem(self.puzzle, self.strict)
            yield from problem.new_warnings()
            yield from self.task(problem)
            yield from problem.new_warnings()
        except InputError as error:
            yield Finding("error", error if error.place else InputError(error.reason, self.puzzle.origin.place()))
        except engine.Stopped:
            yield Finding("stopped", "timeout")
        yield Finding("seconds", perf_counter() - started)


class Outcome:
    def __init__(self, puzzle: Puzzle, batches: Iterable[list[Event]]) -> None:
        self._batches = iter(batches)
        self.fields: dict[str, Any] = {"puzzle": puzzle, "count": 0, **{name: [] for name in LIST_FIELDS}}

    @property
    def puzzle(self) -> Puzzle:
        puzzle: Puzzle = self.fields["puzzle"]
        return puzzle

    @property
    def error(self) -> InputError | None:
        return self.fields.get("error")

    def solution_batches(self) -> Iterator[list[str]]:
        """Solutions as they come. A batch is empty when there is only other news, or none for a while."""
        for batch in self._batches:
            lines = [event for event in batch if isinstance(event, str)]
            self.fields["count"] += len(lines)
            for event in batch if len(lines) < len(batch) else ():
                if isinstance(event, Finding) and event.field in LIST_FIELDS:
                    self.fields[event.field].append(event.value)
                elif isinstance(event, Finding):
                    self.fields[event.field] = event.value
            yield lines

    def result(self, kind: type[R], earlier: Iterable[str] = ()) -> R:
        """Waits for the end. Its solutions are `earlier` and those that nobody has taken yet."""
        lines = [*earlier, *(line for batch in self.solution_batches() for line in batch)]
        fields: dict[str, Any] = {
            name: tuple(value) if name in LIST_FIELDS else value for name, value in self.fields.items()
        }
        status = _status(fields["count"], fields.get("complete", False))
        if self.error or "stopped" in fields:
            status = "error" if self.error else fields["stopped"]
            fields |= {"complete": False, "error": self.error and str(self.error)}
        solutions = tuple(Solution.from_line(self.puzzle, line) for line in lines)
        known = {name: value for name, value in fields.items() if name in kind.__dataclass_fields__}
        return kind(status=status, solutions=solutions, **known)  # type: ignore[arg-type]


def _status(count: int, complete: bool) -> str:
    if count == 1:
        return "unique" if complete else "solved"
    return "multiple" if count else "none"
