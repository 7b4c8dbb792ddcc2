"""Follows the path that `hint --all` takes through a finished puzzle. That path defines its grade."""

from typing import NamedTuple

from ...model.board import Cell
from ...model.hints import Step
from ...model.marks import Variable, location
from ...model.results import Difficulty
from ..hint.path import path
from ..hint.rating import grade
from ..reasoning.effort import level
from .draft import Design, Draft


class Path(NamedTuple):
    """The steps up to the end, or up to the first that is too hard."""

    steps: list[Step]
    stuck_at: Cell | None
    """If a step was too hard, it was about this cell."""
    grade: Difficulty | None
    """This is None if the path was given up before its grade was known."""

    @property
    def decided(self) -> dict[Variable, bool]:
        return {variable: holds for step in self.steps for variable, holds in step.variables.items()}


def path_of(draft: Draft, design: Design, hardest: Difficulty) -> Path:
    """Follow the path as far as steps of at most this grade go. Below `extreme`, to finish proves that it is unique."""
    problem = draft.as_read(design)
    steps: list[Step] = []
    for step, _ in path(problem, problem.solver().values_in(design.wall), hardest):
        if level(grade([step])) > level(hardest):
            stuck_at = min(map(location, step.variables))
            return Path(steps, stuck_at, "extreme" if hardest == "hard" else None)
        steps.append(step)
    return Path(steps, None, grade(steps))
