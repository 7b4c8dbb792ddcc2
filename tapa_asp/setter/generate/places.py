"""Finds texts for a draft's places. No clue can be added there, so it is the wall that has to change.

A wall with a second solution teaches a *lesson*: another that is like it round the cells that differ will mostly have
one too. All such walls are ruled out, and the solver changes what it must. This needs no measure of how bad a wall is.
"""

from collections import Counter
from collections.abc import Collection
from math import ceil

from ...model.board import Cell
from ...model.items import clue
from ...model.marks import cells_of, location
from ...solver.clues.queries import queries_for
from ...solver.ground.program import Literal
from ...solver.grounding import OverBudget
from ..clue_texts import clue_texts
from . import tuning
from .designer import Designer
from .draft import Design, Draft
from .mending import Mender
from .spelling import Spelling
from .wishes import keeping_choices

_SOLUTIONS_COMPARED = 4
# Flaws that come back more often are ruled out whatever lies round them.
_MOST_REPEATS = 3


class PlaceFiller:
    def __init__(self, designer: Designer, draft: Draft, mender: Mender) -> None:
        """The `mender` has the last word on whether a design has flaws."""
        self._designer = designer
        self._solver = designer.solver
        self._grounding = designer.solver.grounding
        self._draft = draft
        self._mender = mender
        self._queries = draft.queries
        if designer.spelling == Spelling.CHOSEN:
            candidates = [clue(cell, text) for cell in draft.room for text in clue_texts(draft.with_design)]
            self._queries = queries_for(draft.problem, candidates)
        self._rounds = 0

    def fullest(self, start: Design) -> Design | None:
        """Return a design with one solution, and with as full a wall as this round can find."""
        # Lessons may rule out a good wall, so each round has its own. Every other round also trusts design.lp.
        self._rounds += 1
        lessons = self._grounding.demand([])
        guesses = list(self._grounding.atoms("_steady", 0).values()) if self._rounds % 2 else []

        full = ceil(tuning.FULL_SHARE * len(self._solver.cells))
        best = None if self._flaws(start) else start
        with keeping_choices(self._grounding):
            best = best or self._sound([*guesses, *self._designer.wishes.kept], lessons)
            best = best or self._sound([*guesses, self._shading(full)], lessons)
            while (shaded := len(best.wall.intersection(self._solver.cells)) if best else 0) < full:
                fuller = self._sound([*guesses, self._shading(shaded + 1)], lessons)
                if fuller is None:
                    break
                best = fuller
        self._grounding.rule_out([lessons])
        return best

    def _shading(self, fewest: int) -> Literal:
        """Return the demand for at least so many shaded cells."""
        return self._grounding.derived([list(self._grounding.atoms("black", 2).values())], fewest)

    def _sound(self, demands: list[Literal], lessons: Literal) -> Design | None:
        """Draw designs that meet the demands, until one has no flaw."""
        repeats = Counter[frozenset[Cell]]()
        for _ in range(tuning.PATIENCE_PER_CLUE * len(self._draft.room)):
            design = self._designer.meeting([lessons, *demands])
            if design is None:
                return None
            flaws = self._flaws(design)
            if not flaws:
                return design
            repeats[flaws] += 1
            area = flaws if repeats[flaws] > _MOST_REPEATS else self._draft.board.grown(flaws)
            self._grounding.rule_out([lessons, *self._alike(design, area)])
        return None

    def _alike(self, design: Design, area: Collection[Cell]) -> list[Literal]:
        """Return the literals which say that a wall is as this one within the area."""
        inside = (variable for variable in self._solver.variables if location(variable) in area)
        return self._solver.assume({variable: variable in design.wall for variable in inside})

    def _flaws(self, design: Design) -> frozenset[Cell]:
        """Return the cells in which a second solution differs. The fewer they are, the more the lesson rules out."""
        try:
            walls = self._queries.placing(design.items).solutions(_SOLUTIONS_COMPARED, tuning.USUAL)
        except OverBudget:
            return frozenset(self._solver.cells)
        differences = [cells_of(wall ^ design.wall) for wall in walls if wall != design.wall]
        return frozenset(min(differences, key=len) if differences else self._mender.flaws_of(design).cells)
