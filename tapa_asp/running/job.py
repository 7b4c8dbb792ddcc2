"""A job is a task for one puzzle, with the options that hold for every task."""

from collections.abc import Iterator
from time import perf_counter
from typing import Generic, NamedTuple

from ..model.errors import InputError, Stopped
from ..model.events import CutShort, Failed, Noted, R, TaskEvent, Timed
from ..model.messages import Remedy
from ..model.puzzle import Puzzle
from .tasks import Task

ENDLESS_GROUNDING = "Perhaps a rule derives atoms without end, like `n(X+1) :- n(X).` If so, give it a bound."
_MEBIBYTE = 2**20


class Job(NamedTuple, Generic[R]):
    """All that a worker needs to answer one question about one puzzle. Its result has the class R."""

    task: Task[R]
    puzzle: Puzzle
    timeout: float | None = None
    strict: bool = False
    """Whether a warning is bad input."""
    plain: bool = False
    """Whether the rule files are used as they are written, with no shortcut."""
    is_draft: bool = False
    """Whether the puzzle is unfinished, and may lack layers and parameters that its rules read."""

    def events(self) -> Iterator[TaskEvent[R]]:
        """Run the task in this process. Bad input and a stop come as events, and not as exceptions."""
        from ..solver.problem import Problem

        started = perf_counter()
        for message in self.puzzle.origin.notes:
            yield Noted(message)
        try:
            problem = Problem(self.puzzle, self.strict, self.plain, self.is_draft)
            yield from problem.new_warnings()
            yield from self.task.run(problem)
            yield from problem.new_warnings()
        except InputError as error:
            yield Failed(error.at(self.puzzle.origin.place()))
        except Stopped:
            yield CutShort("timeout")
        yield Timed(perf_counter() - started)


def out_of_memory(job: Job[object], limit: int, lead: str = "") -> InputError:
    """Return the error for a job that has reached `limit` bytes. Its message begins with `lead`."""
    reason = f"{lead}stopped at the memory limit of {limit / _MEBIBYTE:.0f} MiB. {ENDLESS_GROUNDING}"
    return InputError(reason, job.puzzle.origin.place(), remedy=(Remedy.RAISE_MEMORY, ""))
