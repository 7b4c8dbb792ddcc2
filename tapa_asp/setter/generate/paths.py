"""Follows the path that `hint --all` takes through a finished puzzle. That path defines its grade."""

from typing import NamedTuple

from ...model.board import Cell
from ...model.hints import Step
from ...model.marks import Variable
from ...model.results import Difficulty
from ..hint.rating import grade
from ..hint.walk import Walk
from ..reasoning.effort import level
from ..reasoning.work import OF_HINTS, Limits
from .draft import Design, Draft

# Cases within cases are a hint's last resort, so a path that ends without them is that of `hint`.
_WITHOUT_NESTING = OF_HINTS._replace(for_nesting=0)


class Path(NamedTuple):
    """The steps up to the end, or up to the first that is too hard."""

    steps: list[Step]
    stuck_at: Cell | None
    """If a step was too hard, the solver's eye rested on this cell."""
    grade: Difficulty | None
    """This is None if the path was given up before its grade was known."""

    @property
    def decided(self) -> dict[Variable, bool]:
        return {variable: holds for step in self.steps for variable, holds in step.variables.items()}


class Paths:
    """Follows paths as far as steps of the `hardest` grade go. Below `extreme`, to finish proves a puzzle unique."""

    def __init__(self, draft: Draft, hardest: Difficulty) -> None:
        self._draft = draft
        self.hardest = hardest
        self._known: dict[Design, Path] = {}

    def of(self, design: Design) -> Path:
        if design not in self._known:
            self._known[design] = self._followed(design, OF_HINTS)
        return self._known[design]

    def glance_at(self, design: Design) -> Path:
        """Return the path up to its first step with cases within cases, which takes long to find or to rule out."""
        path = self._known.get(design) or self._followed(design, _WITHOUT_NESTING)
        if path.stuck_at:
            return path._replace(grade=None)
        return self._known.setdefault(design, path)

    def _followed(self, design: Design, limits: Limits) -> Path:
        hardest = self.hardest
        walk = Walk(self._draft.as_read(design), design.wall, self._draft.networks)
        steps: list[Step] = []
        is_too_hard = False
        for step, _ in walk.all_steps() if hardest == "extreme" else walk.reasoned_steps(hardest, limits):
            is_too_hard = level(grade([step])) > level(hardest)
            if is_too_hard:
                break
            steps.append(step)
        if is_too_hard or not walk.reasoner.is_finished:
            return Path(steps, walk.reasoner.focus, "extreme" if hardest == "hard" else None)
        return Path(steps, None, grade(steps))
