"""How check and hint begin: with two solutions, if there are so many."""

from __future__ import annotations

from collections.abc import Iterator

from ..model.events import Event, Found
from ..model.puzzle import Solution
from ..solver.problem import Problem
from ..solver.questions import Oracle, Wall
from ..solver.solving import no_solution_notes
from ..solver.stamping import grounded


class FirstLook:
    def __init__(self, problem: Problem) -> None:
        self._problem = problem
        self.oracle = Oracle(grounded(problem), problem.puzzle)
        self.walls: list[Wall] = []

    def events(self) -> Iterator[Event]:
        yield from self._problem.new_warnings()
        self.walls = self.oracle.walls(2)
        yield from (Solution.from_parts(self._problem.puzzle, wall).line for wall in self.walls)
        yield Found(complete=self.oracle.solver.exhausted)
        if not self.walls:
            yield from no_solution_notes(self._problem, self.oracle.solver)
