"""The jobs that make a series of different new puzzles."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import count
from random import Random

from ..model.board import check_size
from ..model.errors import InputError
from ..model.items import GIVEN, SIDES
from ..model.puzzle import PLACES_LAYER, Origin, Puzzle
from ..model.results import DIFFICULTIES, SYMMETRIES, Wishes
from ..reading.binding import Additions, Binder
from ..reading.read_back import refuse_lost_names
from .job import Job
from .tasks import Generate

DEFAULT_TIMEOUT = 120
SEED_LEAD = "generated with seed"
_MOST_REPEATS = 40


def blank_grid(rows: int, cols: int, additions: Additions, name: str = "generate") -> Puzzle:
    check_size(rows, cols, None)
    return Binder(additions).bind(Puzzle(rows, cols, {}, origin=Origin(name, line=0)))


def check_symmetry(symmetry: str) -> None:
    if symmetry not in SYMMETRIES:
        raise InputError(f"unknown symmetry {symmetry!r}. Expected one of: {', '.join(SYMMETRIES)}.")


def generation_jobs(start: Puzzle, wishes: Wishes, seed: int | None, timeout: float | None) -> Iterator[Job]:
    """A job for each puzzle of the series that the seed stands for."""
    check_symmetry(wishes.symmetry)
    if wishes.difficulty not in (None, *DIFFICULTIES):
        raise InputError(f"unknown difficulty {wishes.difficulty!r}. Expected one of: {', '.join(DIFFICULTIES)}.")
    if wishes.max_clues is not None and wishes.max_clues < 0:
        raise InputError(f"the most clues are {wishes.max_clues}. Expected 0 or more.")
    if wishes.fewest_clues and (wishes.difficulty or (wishes.finishes and PLACES_LAYER in start.layers)):
        other = (
            "--difficulty, which puts clues back" if wishes.difficulty else "a layer 'places', which fixes their number"
        )
        raise InputError(f"--fewest-clues cannot go with {other}.")
    refuse_lost_names(start)
    seed = Random().randrange(10**9) if seed is None else seed
    for number in count(1):
        lines = (start.info.get("comment"), f"{SEED_LEAD} {seed}, number {number}")
        info = {**start.info, "comment": "\n".join(filter(None, lines))}
        puzzle = replace(start, info=info, origin=start.origin._replace(position=number, one_of_many=False))
        yield Job(Generate(wishes, f"{seed}/{number}"), puzzle, timeout, is_draft=True)


class Novelty:
    """Tells new puzzles from repeats."""

    def __init__(self, known: Iterable[Puzzle] = ()) -> None:
        self._seen = set(map(_content, known))
        self._repeats = 0

    def admits(self, puzzle: Puzzle) -> bool:
        is_new = _content(puzzle) not in self._seen
        self._seen.add(_content(puzzle))
        self._repeats = 0 if is_new else self._repeats + 1
        return is_new

    @property
    def complaint(self) -> str | None:
        """Once there is little hope of another."""
        if self._repeats < _MOST_REPEATS + len(self._seen):
            return None
        return f"no further puzzle was found: the last {self._repeats} were all repeats."


def _content(puzzle: Puzzle) -> str:
    formed = [
        puzzle.params.get(name) for name in (*puzzle.conventions.forms, *puzzle.conventions.paths) if name not in SIDES
    ]
    return repr((puzzle.rows, puzzle.cols, puzzle.variants, formed, sorted(x for x in puzzle.items if x.kind != GIVEN)))
