"""A task for one puzzle, and the gathering of its events into a result."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from itertools import chain
from time import perf_counter
from typing import Any, NamedTuple, TypeVar, assert_never

from ..model.errors import InputError, Stopped, TapaError
from ..model.events import Busy, CutShort, Event, Failed, Found, Noted, Warned
from ..model.puzzle import Puzzle, Solution
from ..model.results import Drawing, Option, Result, Status, Step
from .tasks import Task

R = TypeVar("R", bound=Result)

DEFAULT_MEMORY = 2 * 2**30


class Job(NamedTuple):
    task: Task
    puzzle: Puzzle
    timeout: float | None = None
    strict: bool = False

    def events(self) -> Iterator[Event]:
        from ..solver.problem import Problem

        started = perf_counter()
        yield from map(Noted, self.puzzle.origin.notes)
        try:
            problem = Problem(self.puzzle, self.strict)
            yield from problem.new_warnings()
            yield from self.task.run(problem)
            yield from problem.new_warnings()
        except InputError as error:
            yield Failed(error if error.place else InputError(error.reason, self.puzzle.origin.place()))
        except Stopped:
            yield CutShort("timeout")
        yield Found(seconds=perf_counter() - started)


class Outcome:
    def __init__(
        self, puzzle: Puzzle, batches: Iterable[list[Event]], cancel: Callable[[], None] = lambda: None
    ) -> None:
        self._batches: Iterator[list[Event]] = iter(batches)
        self.cancel = cancel
        """Stops this job alone. What it has found still comes, as interrupted."""
        self._found = Found(puzzle=puzzle, complete=False)
        self._listed = 0
        self.stage = ""
        self._cut_short: Status | None = None
        self.error: TapaError | None = None
        self.warnings: list[str] = []
        self.notes: list[str] = []
        self.steps: list[Step] = []
        self.options: list[Option] = []
        self.drawings: list[Drawing] = []

    @property
    def puzzle(self) -> Puzzle:
        return self._found["puzzle"]

    @property
    def count(self) -> int:
        return self._found.get("count", self._listed)

    def solution_batches(self) -> Iterator[list[str]]:
        """Solutions as they come. A batch is empty when there is only other news, or none for a while."""
        for batch in self._batches:
            lines = [event for event in batch if isinstance(event, str)]
            self._listed += len(lines)
            for event in batch if len(lines) < len(batch) else ():
                self._take(event)
            yield lines

    def put_back(self, lines: list[str]) -> None:
        """Solutions that were taken, for whoever comes next."""
        self._listed -= len(lines)
        self._batches = chain([list[Event](lines)], self._batches)

    def _take(self, event: Event) -> None:
        match event:
            case str():
                pass
            case dict():
                self._found.update(event)
            case Warned(text):
                self.warnings.append(text)
            case Noted(text):
                self.notes.append(text)
            case Step():
                self.steps.append(event)
            case Option():
                self.options.append(event)
            case Drawing():
                self.drawings.append(event)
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
        fields: dict[str, Any] = {
            **self._found,
            "count": self.count,
            **({"steps": tuple(self.steps)} if self.steps else {}),
            **({"options": tuple(sorted(self.options, key=_best_first))} if self.options else {}),
        }
        fields["complete"] &= not ending
        return kind(
            status=ending or _status(self.count, fields["complete"]),
            solutions=tuple(Solution.from_line(self.puzzle, line) for line in lines),
            warnings=tuple(self.warnings),
            notes=tuple(self.notes),
            drawings=tuple(self.drawings),
            error=str(self.error) if self.error else None,
            **fields,
        )


def _best_first(option: Option) -> tuple[bool, int]:
    return option.status != "unique", -option.forced


def _status(count: int, complete: bool) -> Status:
    if count == 1:
        return "unique" if complete else "solved"
    return "multiple" if count else "none"


def out_of_memory(job: Job, limit: int) -> InputError:
    reason = (
        f"stopped at the memory limit of {limit / 2**20:.0f} MiB. A rule may ground for ever, as "
        "n(X+1) :- n(X). does: bound it. If the rules are just large, raise the limit with --memory."
    )
    return InputError(reason, job.puzzle.origin.place())
