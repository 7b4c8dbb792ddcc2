"""Splits one search among several processes. The worker that has the search starts them, and gathers what they find."""

from __future__ import annotations

from collections.abc import Generator, Sequence
from typing import TYPE_CHECKING, NamedTuple

from ..model.errors import Stopped
from ..model.events import Event, Failed, progress
from .job import Job
from .pool import Pool
from .tasks import SearchPiece

if TYPE_CHECKING:
    from ..counting.searching import Piece
    from ..solver.problem import Problem


class Splitter(NamedTuple):
    processes: int

    def run(
        self, problem: Problem, pieces: Sequence[Piece], limit: int | None, at_once: int
    ) -> Generator[tuple[int, Event], None, None]:
        from ..solver.engine import is_stopped

        pool = Pool(self.processes, progress.memory_limit)
        jobs = [Job(SearchPiece(x, limit, at_once), problem.puzzle, plain=problem.shortcuts.plain) for x in pieces]
        try:
            for number, batch in pool.run_together(jobs):
                pool.interrupted = is_stopped()
                for event in batch:
                    if isinstance(event, Failed):
                        raise event.error
                    yield number, event
        finally:
            pool.close()
        if pool.interrupted:
            raise Stopped
