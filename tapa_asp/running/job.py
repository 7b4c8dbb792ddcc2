"""A task for one puzzle."""

from collections.abc import Iterator
from time import perf_counter
from typing import NamedTuple

from ..model.errors import InputError, Stopped
from ..model.events import Added, CutShort, Event, Failed, Found
from ..model.messages import Remedy
from ..model.puzzle import Puzzle
from .tasks import Task

DEFAULT_MEMORY = 2 * 2**30
ENDLESS_GROUNDING = "A rule may ground for ever, as n(X+1) :- n(X). does: bound it."


class Job(NamedTuple):
    task: Task
    puzzle: Puzzle
    timeout: float | None = None
    strict: bool = False
    plain: bool = False
    is_draft: bool = False

    def events(self) -> Iterator[Event]:
        from ..solver.problem import Problem

        started = perf_counter()
        yield from (Added("notes", message) for message in self.puzzle.origin.notes)
        try:
            problem = Problem(self.puzzle, self.strict, self.plain, self.is_draft)
            yield from problem.new_warnings()
            yield from self.task.run(problem)
            yield from problem.new_warnings()
        except InputError as error:
            yield Failed(error.at(self.puzzle.origin.place()))
        except Stopped:
            yield CutShort("timeout")
        yield Found(seconds=perf_counter() - started)


def out_of_memory(job: Job, limit: int, lead: str = "") -> InputError:
    reason = f"{lead}stopped at the memory limit of {limit / 2**20:.0f} MiB. {ENDLESS_GROUNDING}"
    return InputError(reason, job.puzzle.origin.place(), remedy=(Remedy.RAISE_MEMORY, ""))
