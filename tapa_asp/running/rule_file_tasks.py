"""The tasks that ask what rule files draw, read, accept and cost. tasks.py says what a task is."""

from collections.abc import Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, NamedTuple

from ..model.events import Event, Found, TaskEvent
from ..model.findings import Comparison, Coverage, Profile
from ..model.marks import Variable
from ..model.puzzle import Puzzle
from ..model.reports import Illustrated, IllustratedEach, Report, Survey

if TYPE_CHECKING:
    from ..solver.problem import Problem
    from ..workbench.covering import Claim


class Illustrate(NamedTuple):
    """Finds what the rule files draw, given the cells and marks that are known."""

    known: Mapping[Variable, bool]
    is_whole: bool
    """Whether `known` is a whole solution."""

    def empty_result(self, puzzle: Puzzle) -> Illustrated:
        return Illustrated(puzzle)

    def run(self, problem: "Problem") -> Iterator[TaskEvent[Illustrated]]:
        from ..solver.illustrating import Illustrator

        illustration = Illustrator(problem)(self.known, self.is_whole)
        yield Found(Illustrated(problem.puzzle, illustration=illustration))


class IllustrateEach(NamedTuple):
    """Finds what the rule files draw under each of several unfinished answers."""

    answers: Sequence[Mapping[Variable, bool]]

    def empty_result(self, puzzle: Puzzle) -> IllustratedEach:
        return IllustratedEach(puzzle)

    def run(self, problem: "Problem") -> Iterator[TaskEvent[IllustratedEach]]:
        from ..solver.illustrating import Illustrator

        illustrator = Illustrator(problem)
        illustrations = [illustrator(known, is_whole=False) for known in self.answers]
        yield Found(IllustratedEach(problem.puzzle, illustrations=illustrations))


class SurveyRules(NamedTuple):
    """Finds what these rule files read from a puzzle."""

    paths: tuple[str, ...]

    def empty_result(self, puzzle: Puzzle) -> Survey:
        return Survey(puzzle)

    def run(self, problem: "Problem") -> Iterator[TaskEvent[Survey]]:
        from ..solver.surveying import survey_rules

        return survey_rules(problem, self.paths)


class SurveyMarks:
    """Finds the marks that an answer may hold."""

    def empty_result(self, puzzle: Puzzle) -> Survey:
        return Survey(puzzle)

    def run(self, problem: "Problem") -> Iterator[TaskEvent[Survey]]:
        from ..solver.surveying import survey_marks

        return survey_marks(problem)


class SolveExample(NamedTuple):
    """Finds up to `limit` solutions of an example. Its result is a report, like that of an example with an answer."""

    limit: int

    def empty_result(self, puzzle: Puzzle) -> Report:
        return Report(puzzle)

    def run(self, problem: "Problem") -> Iterator[Event]:
        from ..solver.solving import solve

        return solve(problem, self.limit)


class Compare(NamedTuple):
    """Finds out whether two sets of rules accept the same."""

    boards: Sequence[tuple[Puzzle, Puzzle]]
    """Each board comes under the first rules and under the second."""
    is_board_fixed: bool = False
    """Whether a board keeps its holes. Any other is tried with every set of holes."""

    def empty_result(self, puzzle: Puzzle) -> Comparison:
        return Comparison()

    def run(self, problem: "Problem") -> Iterator[TaskEvent[Comparison]]:
        from ..workbench.comparing import compare

        return compare(self.boards, is_board_fixed=self.is_board_fixed)


class Cover(NamedTuple):
    """Finds the rules of a file that its examples do not need."""

    path: str
    claims: Sequence["Claim"]

    def empty_result(self, puzzle: Puzzle) -> Coverage:
        return Coverage()

    def run(self, problem: "Problem") -> Iterator[TaskEvent[Coverage]]:
        from ..workbench.covering import cover

        return cover(self.path, self.claims)


class MakeProfile:
    """Measures the ground rules and the time of each statement."""

    def empty_result(self, puzzle: Puzzle) -> Profile:
        return Profile()

    def run(self, problem: "Problem") -> Iterator[TaskEvent[Profile]]:
        from ..workbench.profiling import profile

        return profile(problem)
