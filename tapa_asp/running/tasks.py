"""What a front can ask for. Each imports its own code when it runs, so that only workers wait for clingo to load."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, NamedTuple, Protocol

from ..model.board import Cell
from ..model.events import Event, Found
from ..model.marks import Part, Signature
from ..model.results import Wishes

if TYPE_CHECKING:
    from ..solver.problem import Problem


LARGEST_SAMPLE = 1_000_000


class Task(Protocol):
    def run(self, problem: Problem) -> Iterator[Event]: ...


def chosen_seed(seed: int | None) -> int:
    from random import SystemRandom

    return SystemRandom().randrange(10**9) if seed is None else seed


class Validate(NamedTuple):
    """Only check the puzzle and its rules. A picture grounds them outside any limit, so then try that here first."""

    for_picture: bool = False

    def run(self, problem: Problem) -> Iterator[Event]:
        from ..solver.illustrating import Illustrator

        if self.for_picture:
            Illustrator(problem.puzzle)({}, False)
        yield Found(count=1)


class Solve(NamedTuple):
    limit: int | None
    shown: Sequence[Signature] = ()
    stats: bool = False
    budget: int | None = None

    def run(self, problem: Problem) -> Iterator[Event]:
        from ..solver.solving import solve

        return solve(problem, self.limit, self.shown, self.stats, self.budget)


class Count(NamedTuple):
    limit: int | None
    running: bool = False
    stats: bool = False
    shares: bool = False

    def run(self, problem: Problem) -> Iterator[Event]:
        from ..counting.counts import count, count_with_shares

        if self.shares:
            return count_with_shares(problem, self.limit, self.stats)
        return count(problem, self.limit, self.running, self.stats)


class Sample(NamedTuple):
    size: int
    seed: int | None = None
    stats: bool = False

    def run(self, problem: Problem) -> Iterator[Event]:
        from ..counting.counts import sample

        return sample(problem, self.size, chosen_seed(self.seed), self.stats)


class Check(NamedTuple):
    key_rows: Sequence[int] = ()

    def run(self, problem: Problem) -> Iterator[Event]:
        from ..setter.check import check

        return check(problem, self.key_rows)


class FindForced(NamedTuple):
    def run(self, problem: Problem) -> Iterator[Event]:
        from ..setter.check import forced

        return forced(problem)


class CheckProgress(NamedTuple):
    names_faults: bool = False

    def run(self, problem: Problem) -> Iterator[Event]:
        from ..setter.check import check_progress

        return check_progress(problem, self.names_faults)


class Illustrate(NamedTuple):
    known: Mapping[Part, bool]
    is_whole: bool

    def run(self, problem: Problem) -> Iterator[Event]:
        from ..solver.illustrating import Illustrator

        yield Found(illustration=Illustrator(problem.puzzle)(self.known, self.is_whole))


class Vet(NamedTuple):
    key_rows: Sequence[int] = ()

    def run(self, problem: Problem) -> Iterator[Event]:
        from ..setter.check import vet
        from ..solver.illustrating import Illustrator

        yield from vet(problem, self.key_rows)
        Illustrator(problem.puzzle)({}, False)


class CheckAnswer(NamedTuple):
    def run(self, problem: Problem) -> Iterator[Event]:
        from ..setter.check import check_answer

        return check_answer(problem)


class FindOptions(NamedTuple):
    cell: Cell
    symmetry: str = "none"

    def run(self, problem: Problem) -> Iterator[Event]:
        from ..setter.options import options

        return options(problem, self.cell, self.symmetry)


class Hint(NamedTuple):
    whole_path: bool = False

    def run(self, problem: Problem) -> Iterator[Event]:
        from ..setter.hint import hint

        return hint(problem, self.whole_path)


class Generate(NamedTuple):
    wishes: Wishes
    seed: str

    def run(self, problem: Problem) -> Iterator[Event]:
        from ..setter.generate import generate

        return generate(problem, self.wishes, self.seed)
