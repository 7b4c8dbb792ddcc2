"""What a new puzzle must be like: the wishes, and all that a draft lays down."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from functools import cached_property

from ..model.board import Cell, Extra, Spot, cell_name, cell_names, grown
from ..model.errors import InputError, quoted
from ..model.marks import Part, location
from ..model.puzzle import PLACES_LAYER, Puzzle
from ..model.results import Wishes
from ..model.words import listed, plural
from ..solver.grid import Grid
from ..solver.problem import Problem
from ..solver.questions import MANY_QUESTIONS, Oracle, Trial
from ..solver.stamping import grounded, has_only_stencils
from .symmetry import twins_of
from .trials import erasable
from .windows import is_large


class Brief:
    def __init__(self, given: Problem, wishes: Wishes, themed: set[Cell] | None = None) -> None:
        self.wishes, puzzle = wishes, given.puzzle
        self.marks: dict[Part, bool] = puzzle.answer_parts if wishes.finishes else {}
        """The solution must agree with these."""
        self.places = _places(puzzle) if wishes.finishes else None
        """If there are any, the new clues stand in exactly these cells."""
        if not given.inputs.reads_layer(PLACES_LAYER):
            puzzle = replace(puzzle, layers={name: x for name, x in puzzle.layers.items() if name != PLACES_LAYER})
        self.ignored = [] if wishes.finishes else [*erasable(given), *puzzle.givens]
        self.draft = puzzle.without_answer().edited(dict.fromkeys(self.ignored))
        self.problem = Problem(self.draft)
        self.twins = twins_of(self.draft, wishes.symmetry)
        self.theme = erasable(self.problem)
        self.room = [
            cell
            for cell in (self.draft.cells if self.places is None else self.places)
            if cell not in self.draft.clues and cell not in self.draft.givens
        ]
        """The cells that may get a clue."""
        white = [part for part, holds in [*self.draft.givens.items(), *self.marks.items()] if not holds]
        self.themed = {*map(location, white), *grown(self.draft.clues, 1)} if themed is None else themed
        """The cells that may stay white, however many lie together."""

    def written(self, clues: Mapping[Spot, str]) -> Puzzle:
        return self.draft.edited(clues)

    @cached_property
    def _grid(self) -> Grid | None:
        is_open = not is_large(self.draft) and has_only_stencils(self.problem)
        return Grid(self.problem, MANY_QUESTIONS) if is_open else None

    def trial(self, clues: Mapping[Spot, str]) -> Trial:
        """The draft with these clues. It is valid until the next."""
        puzzle = self.written(clues)
        if self._grid:
            return Trial(self._grid, self._grid.refilled(puzzle.clues))
        return Trial(Oracle(grounded(Problem(puzzle)), puzzle), [])

    def with_twin(self, spot: Spot) -> tuple[Spot, ...]:
        return (spot,) if isinstance(spot, Extra) else tuple(sorted({spot, self.twins.get(spot, spot)}))

    def erasable_groups(self, clues: Mapping[Spot, str]) -> list[tuple[Spot, ...]]:
        """New clues that the puzzle may lose, each with its twin."""
        groups = {self.with_twin(spot) for spot in clues if self.places is None}
        return sorted(group for group in groups if self.theme.keys().isdisjoint(group))

    def excess(self, clues: Mapping[Spot, str]) -> int:
        most = self.wishes.max_clues
        return 0 if most is None else max(len(self.theme) + len(clues) - most, 0)

    def contradiction(self) -> str | None:
        """One that shows without any solving."""
        needed = {*self.draft.clues, *(self.places or ())}
        if taken := needed & self.draft.givens.keys():
            return f"a given stands in the place {listed(cell_names(taken))}"
        possible = {*self.room, *self.draft.clues}
        if lonely := [cell for cell in needed if self.twins.get(cell, cell) not in possible]:
            return f"under this symmetry, the twin of {listed(cell_names(lonely))} can have no clue"
        fewest = len({*self.theme, *(spot for cell in needed for spot in self.with_twin(cell))})
        if self.wishes.max_clues is not None and fewest > self.wishes.max_clues:
            return f"it needs {plural(fewest, 'clue')} already, and the most is {self.wishes.max_clues}"
        return None


def _places(puzzle: Puzzle) -> list[Cell] | None:
    if (layer := puzzle.layers.get(PLACES_LAYER)) is None:
        return None
    for cell, text in layer.items():
        # A copy of the grid is the easy way to start the layer.
        if text not in ("*", puzzle.grid[cell[0] - 1].split()[cell[1] - 1]):
            reason = f"found {quoted(text)} in {cell_name(cell)} of the layer 'places'. Expected * for a clue, or ."
            raise InputError(reason, puzzle.origin.place(PLACES_LAYER))
    return sorted(cell for cell, text in layer.items() if text == "*")
