"""The tasks of the setter's tools. tasks.py says what a task is."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, NamedTuple

from ..model.answer_keys import KeyLine
from ..model.board import Cell
from ..model.events import TaskEvent
from ..model.hints import Hints
from ..model.marks import Signature
from ..model.puzzle import Puzzle, Solution
from ..model.reports import ClueOptions, Report

if TYPE_CHECKING:
    from ..solver.problem import Problem


class Check(NamedTuple):
    """Makes the setter's report."""

    key_lines: Sequence[KeyLine] = ()
    shown: Sequence[Signature] = ()

    def empty_result(self, puzzle: Puzzle) -> Report:
        return Report(puzzle)

    def run(self, problem: "Problem") -> Iterator[TaskEvent[Report]]:
        from ..setter.check.report import check

        return check(problem, self.key_lines, self.shown)


class FindForced:
    """Finds only the verdict, and what all solutions have in common."""

    def empty_result(self, puzzle: Puzzle) -> Report:
        return Report(puzzle)

    def run(self, problem: "Problem") -> Iterator[TaskEvent[Report]]:
        from ..setter.check.report import forced

        return forced(problem)


class Vet(NamedTuple):
    """Finds what a booklet needs: whether the puzzle is sound and can be drawn, and its answer key."""

    key_lines: Sequence[KeyLine]

    def empty_result(self, puzzle: Puzzle) -> Report:
        return Report(puzzle)

    def run(self, problem: "Problem") -> Iterator[TaskEvent[Report]]:
        from ..setter.check.report import vet

        return vet(problem, self.key_lines)


class ReadKey(NamedTuple):
    """Reads the answer key off a solution."""

    solution: Solution
    key_lines: Sequence[KeyLine]

    def empty_result(self, puzzle: Puzzle) -> Report:
        return Report(puzzle)

    def run(self, problem: "Problem") -> Iterator[TaskEvent[Report]]:
        from ..setter.check.answer_key import read_key

        return read_key(problem, self.solution, self.key_lines)


class CheckAnswer:
    """Says whether the puzzle's answer is right, and if not, which rules it breaks."""

    def empty_result(self, puzzle: Puzzle) -> Report:
        return Report(puzzle)

    def run(self, problem: "Problem") -> Iterator[TaskEvent[Report]]:
        from ..setter.check.answers import check_answer

        return check_answer(problem, Report(problem.puzzle))


class CheckProgress(NamedTuple):
    """Checks an answer that may be unfinished."""

    names_faults: bool = False
    """Whether to find the rules that it breaks whatever the open cells become."""

    def empty_result(self, puzzle: Puzzle) -> Report:
        return Report(puzzle)

    def run(self, problem: "Problem") -> Iterator[TaskEvent[Report]]:
        from ..setter.check.answers import check_progress

        return check_progress(problem, names_faults=self.names_faults)


class FindOptions(NamedTuple):
    """Finds the clues that fit a cell."""

    cell: Cell
    symmetry: str = "none"

    def empty_result(self, puzzle: Puzzle) -> ClueOptions:
        return ClueOptions(puzzle)

    def run(self, problem: "Problem") -> Iterator[TaskEvent[ClueOptions]]:
        from ..setter.fitting_clues import options

        return options(problem, self.cell, self.symmetry)


class Hint(NamedTuple):
    """Finds the next deduction, or all of them."""

    whole_path: bool = False

    def empty_result(self, puzzle: Puzzle) -> Hints:
        return Hints(puzzle)

    def run(self, problem: "Problem") -> Iterator[TaskEvent[Hints]]:
        from ..setter.hint.path import hint

        return hint(problem, self.whole_path)
