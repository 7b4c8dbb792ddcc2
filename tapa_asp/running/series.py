"""The jobs that make a series of new puzzles."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from itertools import count

from ..model.board import check_size
from ..model.errors import InputError
from ..model.puzzle import Origin, Puzzle
from ..model.results import DIFFICULTIES
from ..reading.binding import Additions, Binder
from ..reading.read_back import refuse_lost_names
from .job import Job
from .tasks import Generate, chosen_seed

SYMMETRIES = ("none", "rotate", "mirror")
DEFAULT_TIMEOUT = 120


def blank_grid(rows: int, cols: int, additions: Additions) -> Puzzle:
    check_size(rows, cols, None)
    return Binder(additions).bind(Puzzle(rows, cols, {}, origin=Origin("generate", line=0)))


def generation_jobs(blank: Puzzle, wishes: Generate, seed: int | None, timeout: float | None) -> Iterator[Job]:
    """A job for each puzzle of the series that the seed stands for."""
    if wishes.symmetry not in SYMMETRIES or wishes.difficulty not in (None, *DIFFICULTIES):
        raise InputError(
            f"expected a symmetry of {', '.join(SYMMETRIES)} and a difficulty of {', '.join(DIFFICULTIES)}."
        )
    refuse_lost_names(blank)
    seed = chosen_seed(seed)
    for number in count(1):
        info = {"comment": f"generated with seed {seed}, number {number}", **blank.info}
        puzzle = replace(blank, info=info, origin=blank.origin._replace(position=number))
        yield Job(wishes._replace(seed=f"{seed}/{number}"), puzzle, timeout)
