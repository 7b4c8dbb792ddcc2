"""The tasks that the command line, the API and the page can ask for.

A task holds the arguments of a function that yields events. It imports that function only when it runs, so that only
workers wait for clingo to load.
"""

from collections.abc import Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, NamedTuple, Protocol

from ..model.board import Cell
from ..model.events import Event
from ..model.marks import Signature, Variable
from ..model.puzzle import Puzzle
from ..model.results import GeneratorOptions, Scope

if TYPE_CHECKING:
    from ..counting.searching import Piece, Splitter
    from ..solver.problem import Problem
    from ..workbench.covering import Claim


class Task(Protocol):
    """A question about one puzzle. It can be pickled, and so sent to a worker."""

    def run(self, problem: "Problem") -> Iterator[Event]: ...


# Solving and counting.


class Solve(NamedTuple):
    """Finds up to `limit` solutions by search."""

    limit: int | None
    shown: Sequence[Signature] = ()
    """The predicates to draw over each solution."""
    stats: bool = False
    budget: int | None = None
    """After so many conflicts, the search gives up and raises OverBudget."""

    def run(self, problem: "Problem") -> Iterator[Event]:
        from ..solver.solving import solve

        return solve(problem, self.limit, self.shown, self.stats, self.budget)


class Count(NamedTuple):
    """Counts the solutions in a scope."""

    limit: int | None
    shares: bool = False
    """Whether to count, for each cell, the solutions that shade it."""
    running: bool = False
    """Whether to report the count while it grows, which is slower."""
    stats: bool = False
    scope: Scope = Scope()
    by: Signature | None = None
    """The predicate by whose number of atoms the count is divided up."""
    splitter: "Splitter | None" = None

    def run(self, problem: "Problem") -> Iterator[Event]:
        from ..counting.counts import count

        return count(problem, self.limit, self.shares, self.running, self.stats, self.scope, self.by, self.splitter)


class List(NamedTuple):
    """Lists the solutions in a scope, by search or by a sweep."""

    limit: int | None
    scope: Scope = Scope()
    shown: Sequence[Signature] = ()
    stats: bool = False
    in_bulk: bool = False
    """Whether the reader is quick enough to take solutions in large blocks."""
    splitter: "Splitter | None" = None

    def run(self, problem: "Problem") -> Iterator[Event]:
        from ..counting.listing import listing

        return listing(problem, self.limit, self.scope, self.shown, self.stats, self.in_bulk, self.splitter)


class Sample(NamedTuple):
    """Draws solutions, with all of a scope equally likely."""

    size: int
    seed: int | None
    stats: bool = False
    scope: Scope = Scope()
    in_bulk: bool = False

    def run(self, problem: "Problem") -> Iterator[Event]:
        from ..counting.listing import sample

        return sample(problem, self.size, self.seed, self.stats, self.scope, self.in_bulk)


class SearchPiece(NamedTuple):
    """Searches one piece of a search that is split among processes."""

    piece: "Piece"
    limit: int | None
    at_once: int
    """The solutions come in blocks of so many. With 0 they are only counted."""

    def run(self, problem: "Problem") -> Iterator[Event]:
        from ..counting.listing import piece

        return piece(problem, self.piece, self.limit, self.at_once)


# The setter's tools.


class Check(NamedTuple):
    """Makes the setter's report."""

    key_rows: Sequence[int] = ()
    shown: Sequence[Signature] = ()

    def run(self, problem: "Problem") -> Iterator[Event]:
        from ..setter.check.report import check

        return check(problem, self.key_rows, self.shown)


class FindForced:
    """Finds only the verdict, and what all solutions have in common."""

    def run(self, problem: "Problem") -> Iterator[Event]:
        from ..setter.check.report import forced

        return forced(problem)


class Vet(NamedTuple):
    """Finds what a booklet needs: whether the puzzle is sound and can be drawn, and its answer key."""

    key_rows: Sequence[int]

    def run(self, problem: "Problem") -> Iterator[Event]:
        from ..setter.check.report import vet

        return vet(problem, self.key_rows)


class CheckAnswer:
    """Says whether the puzzle's answer is right, and if not, which rules it breaks."""

    def run(self, problem: "Problem") -> Iterator[Event]:
        from ..setter.check.answers import check_answer

        return check_answer(problem)


class CheckProgress(NamedTuple):
    """Checks an answer that may be unfinished."""

    names_faults: bool = False
    """Whether to find the rules that it breaks whatever the open cells become."""

    def run(self, problem: "Problem") -> Iterator[Event]:
        from ..setter.check.answers import check_progress

        return check_progress(problem, self.names_faults)


class FindOptions(NamedTuple):
    """Finds the clues that fit a cell."""

    cell: Cell
    symmetry: str = "none"

    def run(self, problem: "Problem") -> Iterator[Event]:
        from ..setter.fitting_clues import options

        return options(problem, self.cell, self.symmetry)


class Hint(NamedTuple):
    """Finds the next deduction, or all of them."""

    whole_path: bool = False

    def run(self, problem: "Problem") -> Iterator[Event]:
        from ..setter.hint.path import hint

        return hint(problem, self.whole_path)


class Generate(NamedTuple):
    """Makes a new puzzle on the board of the job's puzzle."""

    wishes: GeneratorOptions
    seed: str

    def run(self, problem: "Problem") -> Iterator[Event]:
        from ..setter.generate.generator import generate

        return generate(problem, self.wishes, self.seed)


# Pictures and the page.


class Validate(NamedTuple):
    """Only checks that the puzzle and its rules are good input."""

    for_picture: bool = False
    """Whether to ground what the rules draw, too. A picture does so outside any limit, so it is tried here first."""

    def run(self, problem: "Problem") -> Iterator[Event]:
        from ..solver.illustrating import validate

        return validate(problem, self.for_picture)


class Illustrate(NamedTuple):
    """Finds what the rule files draw, given the cells and marks that are known."""

    known: Mapping[Variable, bool]
    is_whole: bool
    """Whether `known` is a whole solution."""

    def run(self, problem: "Problem") -> Iterator[Event]:
        from ..solver.illustrating import illustrate

        return illustrate(problem, self.known, self.is_whole)


class SurveyRules(NamedTuple):
    """Finds what these rule files read from a puzzle."""

    paths: tuple[str, ...]

    def run(self, problem: "Problem") -> Iterator[Event]:
        from ..solver.surveying import rules

        return rules(problem, self.paths)


class SurveyMarks:
    """Finds the marks that an answer may hold."""

    def run(self, problem: "Problem") -> Iterator[Event]:
        from ..solver.surveying import marks

        return marks(problem)


# The workbench for rule files.


class Compare(NamedTuple):
    """Finds out whether two sets of rules accept the same."""

    boards: Sequence[tuple[Puzzle, Puzzle]]
    """Each board comes under the first rules and under the second."""
    is_board_fixed: bool = False
    """Whether a board keeps its holes. Any other is tried with every set of holes."""

    def run(self, problem: "Problem") -> Iterator[Event]:
        from ..workbench.comparing import compare

        return compare(problem, self.boards, self.is_board_fixed)


class Cover(NamedTuple):
    """Finds the rules of a file that its examples do not need."""

    path: str
    claims: Sequence["Claim"]

    def run(self, problem: "Problem") -> Iterator[Event]:
        from ..workbench.covering import cover

        return cover(problem, self.path, self.claims)


class MakeProfile:
    """Measures the ground rules and the time of each statement."""

    def run(self, problem: "Problem") -> Iterator[Event]:
        from ..workbench.profiling import profile

        return profile(problem)
