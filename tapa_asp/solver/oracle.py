"""The questions that the tools put to a ground program."""

from collections import deque
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from typing import TypeVar

from ..model.board import Cell
from ..model.items import Item
from ..model.marks import Mark, Part, cells_of
from ..model.puzzle import Puzzle
from .decoding import part_of
from .engine import OverBudget, Solver
from .facts import offer_terms
from .ground.program import Literal

T = TypeVar("T")
Wall = frozenset[Part]
"""A solution, as its shaded cells and its marks."""


def mark_atoms(solver: Solver, name: str) -> dict[Mark, Literal]:
    """Of a predicate whose one argument is a mark."""
    return {Mark(mark): literal for (mark,), literal in solver.atoms(name, 1).items()}


class Oracle:
    def __init__(self, solver: Solver, puzzle: Puzzle, offers: Collection[Item] = ()) -> None:
        self.solver, self.cells = solver, puzzle.cells
        self.marks = mark_atoms(solver, "answer")
        self.literals: dict[Part, Literal] = dict([*solver.atoms("black", 2).items(), *self.marks.items()])
        self.parts: list[Part] = [*self.cells, *sorted(self.marks)]
        placed = solver.atoms("placed", 2) if offers else {}
        self.offered = {item: placed[offer_terms(item, puzzle.conventions)] for item in offers}
        """For each item on offer, that it is placed."""

    def assume(self, parts: Mapping[Part, bool]) -> list[Literal]:
        """A part without an atom cannot hold."""
        literals = self.literals
        assumed = [literals[part] if holds else -literals[part] for part, holds in parts.items() if part in literals]
        is_possible = len(assumed) == len(parts) or all(part in literals for part, holds in parts.items() if holds)
        return assumed if is_possible else [self.solver.impossible]

    def exactly(self, wall: Wall) -> list[Literal]:
        return self.assume({**dict.fromkeys(self.literals, False), **dict.fromkeys(wall, True)})

    def spelt_out(self, wall: Wall) -> dict[Part, bool]:
        return {part: part in wall for part in self.parts}

    def walls(self, limit: int, assumptions: Sequence[Literal] = (), budget: int | None = None) -> list[Wall]:
        return [frozenset(map(part_of, model.shown())) for model in self.solver.models(limit, assumptions, budget)]

    def possible(self, assumptions: Sequence[Literal] = (), budget: int | None = None) -> bool:
        return bool(list(self.solver.models(1, assumptions, budget)))

    def common(self, assumptions: Sequence[Literal] = (), budget: int | None = None) -> dict[Part, bool]:
        """The parts that are alike in every solution, of which there must be some."""
        always, ever = (set(map(part_of, self.shown_in(mode, assumptions, budget))) for mode in ("cautious", "brave"))
        return {part: part in always for part in self.parts if (part in always) == (part in ever)}

    def open_cells(self, wall: Wall, most: int, assumptions: Sequence[Literal], budget: int) -> list[Cell] | None:
        """Those with an open part. None if they are too many."""
        parts = self.open_parts(wall, most + len(self.marks), assumptions, budget)
        return None if parts is None or len(cells := cells_of(parts)) > most else sorted(cells)

    def clashing(self, parts: Mapping[Part, bool]) -> list[Part] | None:
        """Some of these that no solution has together, with none to spare."""
        switches = {part: literal for part, holds in parts.items() for literal in self.assume({part: holds})}
        return (
            None if self.possible([*switches.values()]) else self.minimal(switches, self.core(switches, switches), ())
        )

    def open_parts(
        self, wall: Wall, most: float, assumptions: Sequence[Literal] = (), budget: int | None = None
    ) -> frozenset[Part] | None:
        """Those in which some solution differs from this one. None as soon as there are too many, or no solution."""
        found: frozenset[Part] = frozenset()
        for mode in ("cautious", "brave"):
            symbols = None
            for symbols in self._narrowing(mode, assumptions, budget):
                if len(found) + (len(wall) - len(symbols)) * (1 if mode == "cautious" else -1) > most:
                    return None
            if symbols is None:
                return None
            found |= wall.symmetric_difference(map(part_of, symbols))
        return found

    def shown_in(self, mode: str, assumptions: Sequence[Literal], budget: int | None = None) -> list[int]:
        """The symbols that are shown in every model (cautious) or in some (brave)."""
        return [[], *deque(self._narrowing(mode, assumptions, budget), 1)][-1]

    def _narrowing(self, mode: str, assumptions: Sequence[Literal], budget: int | None) -> Iterator[list[int]]:
        # A fresh start gives a model that differs in many cells, so far fewer are needed.
        self.solver.configure("solver", "restart_on_model", "1")
        self.solver.configure("solver", "save_progress", "0")
        return (model.shown() for model in self.solver.models(None, assumptions, budget, mode))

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
