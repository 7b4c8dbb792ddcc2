"""Splits one search among several processes. The worker that has the search starts them, and gathers what they find."""

from __future__ import annotations

from collections.abc import Generator, Sequence
from typing import TYPE_CHECKING, NamedTuple

from ..model.errors import Stopped
from ..model.events import Failed, TaskEvent, progress
from ..model.results import Result
from .job import Job
from .pool import WorkerPool
from .runner import Runner
from .tasks import SearchPiece

if TYPE_CHECKING:
    from ..counting.searching import Piece
    from ..solver.problem import Problem


class Splitter(NamedTuple):
    """Lets a task search in several processes, though its own layer knows nothing of workers."""

    processes: int

    def run(
        self, problem: Problem, pieces: Sequence[Piece], limit: int | None, batch_size: int | None
    ) -> Generator[tuple[int, TaskEvent[Result]], None, None]:
        """Yield the events of all pieces as they come, each with the number of its piece."""
        from ..solver.stopping import is_stopped

        plain = problem.shortcuts.plain
        jobs = [Job(SearchPiece(piece, limit, batch_size), problem.puzzle, plain=plain) for piece in pieces]
        pool = WorkerPool()
        runner = Runner(pool, self.processes, progress.memory_limit)
        try:
            for number, batch in runner.run_together(jobs):
                runner.is_interrupted = is_stopped()
                for event in batch:
                    if isinstance(event, Failed):
                        raise event.error
                    yield number, event
        finally:
            runner.close()
            pool.end_all()
        if runner.is_interrupted:
            raise Stopped
