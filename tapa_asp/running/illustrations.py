"""What rule files draw, for the fronts. It is worked out in their own process, once a worker has grounded the rules."""

from collections.abc import Callable, Mapping
from dataclasses import replace

from ..model.marks import Part
from ..model.puzzle import Puzzle
from ..model.results import Result
from ..model.shapes import Illustration
from ..rules.files.rule_file import load_rule_file


class Illustrations:
    def __init__(self, result: Result | None = None) -> None:
        # Rules that never finished grounding in a worker would not finish here either.
        self._trusts_rules = not result or bool(result.count) or not (result.cut_short or result.error)
        self._puzzle: Puzzle | None = None
        self._illustrate: Callable[[Mapping[Part, bool], bool], Illustration] | None = None

    def __call__(self, puzzle: Puzzle, known: Mapping[Part, bool], is_whole: bool) -> Illustration:
        if puzzle is not self._puzzle:
            self._puzzle, self._illustrate = puzzle, None
            if may_be_illustrated(puzzle):
                from ..solver.illustrating import Illustrator
                from ..solver.problem import Problem

                self._illustrate = Illustrator(
                    Problem(puzzle if self._trusts_rules else replace(puzzle, rule_files=()))
                )
        return self._illustrate(known, is_whole) if self._illustrate else Illustration()


def may_be_illustrated(puzzle: Puzzle) -> bool:
    """A quick look that spares most puzzles the time to load clingo."""
    files = (file for path in puzzle.rule_files for file in load_rule_file(path).with_includes())
    return bool(puzzle.layers or puzzle.params) or any(f.header.parameters or "drawing" in f.code.text for f in files)
