"""Makes the empty grid of --size, and the jobs that generate a series of different puzzles on it."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import count
from random import Random

from ..model.board import cell_name, check_size
from ..model.errors import InputError
from ..model.items import GIVEN, SIDES
from ..model.messages import quoted
from ..model.puzzle import PLACES_LAYER, Origin, Puzzle
from ..model.results import DIFFICULTIES, SYMMETRIES, GeneratorOptions, Result
from ..reading.read_back import refuse_lost_names
from ..reading.rule_resolution import Additions, RuleResolver
from .job import Job
from .tasks import Generate

DEFAULT_TIMEOUT = 120
# The comment of a new puzzle begins with these words.
SEED_LEAD = "generated with seed"
# A seed that is chosen for the user stays short enough to type.
_SEEDS = 10**9
# After so many repeats in a row, and one more for each puzzle seen, a further puzzle is unlikely to exist.
_MOST_REPEATS = 40


def blank_grid(rows: int, cols: int, additions: Additions, name: str = "generate") -> Puzzle:
    """Return a puzzle without clues, under the given rules. Messages call it `name`."""
    check_size(rows, cols, None)
    return RuleResolver(additions).bind(Puzzle(rows, cols, {}, origin=Origin(name, line=0)))


def check_symmetry(symmetry: str) -> None:
    """Raise InputError unless this names a symmetry."""
    if symmetry not in SYMMETRIES:
        raise InputError(f"unknown symmetry {symmetry!r}. Expected one of: {', '.join(SYMMETRIES)}.")


def generation_jobs(
    start: Puzzle, wishes: GeneratorOptions, seed: int | None, timeout: float | None
) -> Iterator[Job[Result]]:
    """Yield, without end, a job for each puzzle of the series that the seed stands for."""
    _check_wishes(start, wishes)
    refuse_lost_names(start)
    if seed is None:
        seed = Random().randrange(_SEEDS)
    for number in count(1):
        comment = f"{SEED_LEAD} {seed}, number {number}"
        if start.info.get("comment"):
            comment = f"{start.info['comment']}\n{comment}"
        origin = start.origin._replace(position=number, one_of_many=False)
        puzzle = replace(start, info={**start.info, "comment": comment}, origin=origin)
        yield Job(Generate(wishes, f"{seed}/{number}"), puzzle, timeout, is_draft=True)


def _check_wishes(start: Puzzle, wishes: GeneratorOptions) -> None:
    check_symmetry(wishes.symmetry)
    if wishes.difficulty not in (None, *DIFFICULTIES):
        raise InputError(f"unknown difficulty {wishes.difficulty!r}. Expected one of: {', '.join(DIFFICULTIES)}.")
    if wishes.max_clues is not None and wishes.max_clues < 0:
        raise InputError(f"the limit on the number of clues is {wishes.max_clues}. Expected 0 or more.")
    for word, steps in wishes.uses.items():
        if not isinstance(steps, int) or steps < 1:
            raise InputError(f"{quoted(word)} is to be used in {steps!r} steps. Expected 1 or more.")
    if wishes.break_in and not start.board.has(wishes.break_in):
        raise InputError(f"the break-in {cell_name(wishes.break_in)} is not a cell of this grid.")
    if wishes.fewest_clues and (wishes.difficulty or wishes.break_in or wishes.uses):
        raise InputError("--fewest-clues cannot go with --difficulty, --break-in or --uses, which call for more clues.")
    if wishes.fewest_clues and wishes.finishes and PLACES_LAYER in start.layers:
        raise InputError("--fewest-clues cannot go with a layer 'places', which fixes their number.")


class Novelty:
    """Tells new puzzles from repeats."""

    def __init__(self, known: Iterable[Puzzle] = ()) -> None:
        self._seen = {_identity(puzzle) for puzzle in known}
        self._repeats_in_a_row = 0

    def admits(self, puzzle: Puzzle) -> bool:
        """Return whether the puzzle is new, and remember it."""
        identity = _identity(puzzle)
        if identity in self._seen:
            self._repeats_in_a_row += 1
            return False
        self._seen.add(identity)
        self._repeats_in_a_row = 0
        return True

    @property
    def complaint(self) -> str | None:
        """The reason to give up, once there is little hope of another puzzle."""
        if self._repeats_in_a_row < _MOST_REPEATS + len(self._seen):
            return None
        return f"no further puzzle was found: the last {self._repeats_in_a_row} were all repeats."


def _identity(puzzle: Puzzle) -> str:
    """Return a text that two puzzles share if one repeats the other. Givens and titles make no difference."""
    names = (*puzzle.conventions.forms, *puzzle.conventions.paths)
    # Outside clues are among the items already.
    parameters = [puzzle.params.get(name) for name in names if name not in SIDES]
    items = sorted(item for item in puzzle.items if item.kind != GIVEN)
    return repr((puzzle.rows, puzzle.cols, puzzle.variants, parameters, items))
