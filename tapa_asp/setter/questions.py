"""The questions that the tools put to a ground program."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from contextlib import suppress
from typing import TypeVar

from ..model.board import Cell
from ..model.puzzle import Puzzle
from ..solver.engine import Literal, OverBudget, Solver, arguments_of

T = TypeVar("T")
Wall = frozenset[Cell]

# The last model is a good start for the next question.
MANY_QUESTIONS = ("--save-progress=1",)


class Oracle:
    def __init__(self, solver: Solver, puzzle: Puzzle) -> None:
        self.solver, self.cells = solver, puzzle.cells
        self.black: Mapping[Cell, Literal] = solver.atoms("black", 2)

    def colour(self, shading: Mapping[Cell, bool]) -> list[Literal]:
        """Assumptions for these colours. A cell without an atom can only be white, and is left out."""
        return [self.black[cell] if dark else -self.black[cell] for cell, dark in shading.items() if cell in self.black]

    def exactly(self, wall: Wall) -> list[Literal]:
        return [literal if cell in wall else -literal for cell, literal in self.black.items()]

    def walls(self, limit: int, assumptions: Sequence[Literal] = (), budget: int | None = None) -> list[Wall]:
        return [_wall(model.shown()) for model in self.solver.models(limit, assumptions, budget)]

    def wall(self, assumptions: Sequence[Literal] = (), budget: int | None = None) -> Wall | None:
        return next(iter(self.walls(1, assumptions, budget)), None)

    def possible(self, assumptions: Sequence[Literal] = (), budget: int | None = None) -> bool:
        return bool(list(self.solver.models(1, assumptions, budget)))

    def common(self, assumptions: Sequence[Literal] = (), budget: int | None = None) -> dict[Cell, bool]:
        """The cells that have one colour in every solution, of which there must be some."""
        always, ever = (self.consequences(mode, assumptions, budget) for mode in ("cautious", "brave"))
        return {cell: cell in always for cell in self.cells if (cell in always) == (cell in ever)}

    def consequences(self, mode: str, assumptions: Sequence[Literal], budget: int | None) -> frozenset[Cell]:
        """The cells that are shown in every model (cautious) or in some (brave)."""
        # A fresh start gives a model that differs in many cells, so far fewer are needed.
        self.solver.configure("solver", "restart_on_model", "1")
        self.solver.configure("solver", "save_progress", "0")
        symbols: list[int] = []
        for model in self.solver.models(None, assumptions, budget, mode):
            symbols = model.shown()
        return _wall(symbols)

    def core(self, switches: Mapping[T, Literal], among: Iterable[T]) -> list[T]:
        """Those of the switches that the last failed question needed."""
        needed = set(self.solver.core)
        return [key for key in among if switches[key] in needed]

    def minimal(
        self,
        switches: Mapping[T, Literal],
        on: Sequence[T],
        fixed: Sequence[Literal],
        budget: int | None = None,
    ) -> list[T]:
        """Of switches that together allow no solution, some that do so with none to spare. Early ones go first.

        A switch stays if the budget does not reach to tell whether it is needed.
        """

        def smaller(kept: Sequence[T]) -> list[T] | None:
            with suppress(OverBudget):
                if not self.possible([*fixed, *(switches[key] for key in kept)], budget):
                    return self.core(switches, kept)
            return None

        return shrink(on, smaller)


def shrink(items: Sequence[T], smaller: Callable[[Sequence[T]], Collection[T] | None]) -> list[T]:
    """Try each item's removal once. `smaller` gives None if the rest will not do, else a part of it that will."""
    kept = list(items)
    for item in items:
        if item in kept and (rest := smaller([other for other in kept if other != item])) is not None:
            kept = list(rest)
    return kept


def _wall(symbols: list[int]) -> Wall:
    return frozenset(map(arguments_of, symbols))
