"""Works out what rule files draw. It runs in the caller's process, so a worker must have grounded the rules first."""

from collections.abc import Callable, Mapping
from dataclasses import replace

from ..model.marks import Variable
from ..model.puzzle import Puzzle
from ..model.results import Result
from ..model.shapes import Illustration
from ..rules.files.rule_file import load_rule_file

_Illustrator = Callable[[Mapping[Variable, bool], bool], Illustration]


class Illustrations:
    """Gives the shapes for each figure of a puzzle, and grounds its rules only once for all of them."""

    def __init__(self, result: Result | None = None) -> None:
        # Rules that never finished grounding in a worker would not finish here either.
        self._uses_rule_files = result is None or _was_grounded(result)
        self._puzzle: Puzzle | None = None
        self._illustrator: _Illustrator | None = None

    def __call__(self, puzzle: Puzzle, known: Mapping[Variable, bool], is_whole: bool) -> Illustration:
        """Return the shapes that follow from the known cells and marks, which may be a whole solution."""
        if puzzle is not self._puzzle:
            self._illustrator = self._illustrator_for(puzzle)
            self._puzzle = puzzle
        if self._illustrator is None:
            return Illustration()
        return self._illustrator(known, is_whole)

    def _illustrator_for(self, puzzle: Puzzle) -> _Illustrator | None:
        if not may_be_illustrated(puzzle):
            return None
        from ..solver.illustrating import Illustrator
        from ..solver.problem import Problem

        if not self._uses_rule_files:
            puzzle = replace(puzzle, rule_files=())
        return Illustrator(Problem(puzzle))


def may_be_illustrated(puzzle: Puzzle) -> bool:
    """Return False if there is surely nothing to draw. This spares most puzzles the time to load clingo."""
    if puzzle.layers or puzzle.params or puzzle.conventions.answers:
        return True
    for path in puzzle.rule_files:
        for file in load_rule_file(path).with_includes():
            if file.header.parameters or file.draws:
                return True
    return False


def _was_grounded(result: Result) -> bool:
    """Return whether a result shows that its rules were grounded to the end."""
    ended_early = result.cut_short or result.error
    return result.count > 0 or not ended_early
