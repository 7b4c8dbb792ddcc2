"""What a task is, and the tasks that give a plain `Result`.

A task holds the arguments of a function that yields events. It imports that function only when it runs, so that only
workers wait for clingo to load. The tasks in setter_tasks.py and rule_file_tasks.py give other classes of result, which
`tapa solve` need not load.
"""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, NamedTuple, Protocol

from ..model.events import Event, R, TaskEvent
from ..model.marks import Signature
from ..model.puzzle import Puzzle
from ..model.results import GeneratorOptions, Result, Scope

if TYPE_CHECKING:
    from ..counting.searching import Piece, Splitter
    from ..solver.problem import Problem


class Task(Protocol[R]):
    """A question about one puzzle, whose result has the class R. It can be pickled, and so sent to a worker."""

    def empty_result(self, puzzle: Puzzle) -> R:
        """Return the result before anything has been found."""

    def run(self, problem: "Problem") -> Iterator[TaskEvent[R]]:
        """Do the work, and report what is found as it comes."""


class Solve(NamedTuple):
    """Finds up to `limit` solutions by search."""

    limit: int | None
    shown: Sequence[Signature] = ()
    """The predicates to draw over each solution."""
    stats: bool = False
    budget: int | None = None
    """After so many conflicts, the search gives up and raises OverBudget."""

    def empty_result(self, puzzle: Puzzle) -> Result:
        return Result(puzzle)

    def run(self, problem: "Problem") -> Iterator[Event]:
        from ..solver.solving import solve

        return solve(problem, self.limit, self.shown, stats=self.stats, budget=self.budget)


class Count(NamedTuple):
    """Counts the solutions in a scope."""

    limit: int | None
    shares: bool = False
    """Whether to count, for each cell, the solutions that shade it."""
    shows_progress: bool = False
    """Whether to report the count while it grows, which is slower."""
    stats: bool = False
    scope: Scope = Scope()
    by: Signature | None = None
    """The predicate by whose number of atoms the count is divided up."""
    splitter: "Splitter | None" = None

    def empty_result(self, puzzle: Puzzle) -> Result:
        return Result(puzzle)

    def run(self, problem: "Problem") -> Iterator[TaskEvent[Result]]:
        from ..counting.counts import count

        return count(
            problem,
            self.limit,
            shares=self.shares,
            shows_progress=self.shows_progress,
            stats=self.stats,
            scope=self.scope,
            by=self.by,
            splitter=self.splitter,
        )


class List(NamedTuple):
    """Lists the solutions in a scope, by search or by a sweep."""

    limit: int | None
    scope: Scope = Scope()
    shown: Sequence[Signature] = ()
    stats: bool = False
    in_bulk: bool = False
    """Whether the reader is quick enough to take solutions in large batches."""
    splitter: "Splitter | None" = None

    def empty_result(self, puzzle: Puzzle) -> Result:
        return Result(puzzle)

    def run(self, problem: "Problem") -> Iterator[TaskEvent[Result]]:
        from ..counting.listing import listing

        return listing(problem, self.limit, self.scope, self.shown, self.stats, self.in_bulk, self.splitter)


class Sample(NamedTuple):
    """Draws solutions, with all of a scope equally likely."""

    size: int
    seed: int | None
    stats: bool = False
    scope: Scope = Scope()
    in_bulk: bool = False

    def empty_result(self, puzzle: Puzzle) -> Result:
        return Result(puzzle)

    def run(self, problem: "Problem") -> Iterator[TaskEvent[Result]]:
        from ..counting.listing import sample

        return sample(problem, self.size, self.seed, self.stats, self.scope, self.in_bulk)


class SearchPiece(NamedTuple):
    """Searches one piece of a search that is split among processes."""

    piece: "Piece"
    limit: int | None
    batch_size: int | None
    """The solutions come in batches of so many. With None they are only counted."""

    def empty_result(self, puzzle: Puzzle) -> Result:
        return Result(puzzle)

    def run(self, problem: "Problem") -> Iterator[Event]:
        from ..counting.listing import piece

        return piece(problem, self.piece, self.limit, self.batch_size)


class Generate(NamedTuple):
    """Makes a new puzzle on the board of the job's puzzle."""

    wishes: GeneratorOptions
    seed: str

    def empty_result(self, puzzle: Puzzle) -> Result:
        return Result(puzzle, unmet=())

    def run(self, problem: "Problem") -> Iterator[TaskEvent[Result]]:
        from ..setter.generate.generator import generate

        return generate(problem, self.wishes, self.seed)


class Validate(NamedTuple):
    """Only checks that the puzzle and its rules are good input."""

    for_picture: bool = False
    """Whether to ground what the rules draw, too. A picture does so outside any limit, so it is tried here first."""

    def empty_result(self, puzzle: Puzzle) -> Result:
        return Result(puzzle)

    def run(self, problem: "Problem") -> Iterator[Event]:
        from ..solver.illustrating import validate

        return validate(problem, for_picture=self.for_picture)
