"""What a new puzzle starts from: its board and rules, the wishes, and all that a setter's draft lays down."""

from collections.abc import Callable, Collection
from copy import copy
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

from ...model.board import Cell, cell_name, cell_names
from ...model.errors import InputError
from ...model.items import CLUE, Item, Spot
from ...model.marks import Variable, location
from ...model.messages import quoted
from ...model.phrases import listed, plural
from ...model.puzzle import COLOUR_TOKENS, PLACES_LAYER, Puzzle
from ...model.results import GeneratorOptions
from ...rules.vocabulary import NARROWING
from ...solver.clues.queries import Queries, queries_for
from ...solver.incremental import AnswerSet
from ...solver.problem import Problem
from ..erasing import Groups


class Design(NamedTuple):
    wall: AnswerSet
    items: frozenset[Item]
    """Those that the draft lacks."""

    @property
    def by_spot(self) -> dict[Spot, Item]:
        return {item.spot: item for item in sorted(self.items)}


class Draft:
    def __init__(self, given: Problem, wishes: GeneratorOptions, themed: set[Cell] | None = None) -> None:
        self.wishes, puzzle = wishes, given.puzzle
        self.answer: dict[Variable, bool] = puzzle.answer_variables if wishes.finishes else {}
        """The solution must agree with this."""
        self.places = _places(puzzle) if wishes.finishes else None
        """If there are any, the new clues stand in exactly these cells."""
        puzzle = replace(puzzle, layers={name: x for name, x in puzzle.layers.items() if name != PLACES_LAYER})
        self.ignored = [] if wishes.finishes else given.replaceable_items
        self._lay_down(given.with_puzzle(puzzle := puzzle.without_answer().without(self.ignored)))
        self.board = puzzle.board
        self.twins = self.board.twins(wishes.symmetry)
        free = puzzle.clue_cells if self.places is None else self.places
        self.room = [cell for cell in free if cell not in puzzle.clues and cell not in puzzle.givens]
        """The cells that may get a clue."""
        self._keep_paths_clear()
        white = [part for part, holds in [*puzzle.givens.items(), *self.answer.items()] if not holds]
        self.themed = {*map(location, white), *self.board.grown(puzzle.clues)} if themed is None else themed
        """The cells that may stay white, however many lie together."""

    def _lay_down(self, problem: Problem) -> None:
        self.problem, self.puzzle = problem, problem.puzzle
        self.wishful = problem.with_rule_files([self.wishes.design]) if self.wishes.design else problem
        """With the rules of the design too."""
        self.theme = {item.spot for item in problem.clues}
        vars(self).pop("queries", None)

    def _keep_paths_clear(self) -> None:
        if self.places is None:
            on_paths = self.problem.cells_without_clues
            self.room = [cell for cell in self.room if cell not in on_paths]

    def with_layout(self, puzzle: Puzzle) -> "Draft":
        other = copy(self)
        other._lay_down(Problem(puzzle, is_draft=True))
        other._keep_paths_clear()
        return other

    def with_most(self, clues: int | None) -> "Draft":
        other = copy(self)
        other.wishes = self.wishes._replace(max_clues=clues)
        return other

    def judge(self, wall: AnswerSet, candidates: Collection[Item]) -> Callable[[Collection[Item]], bool]:
        """It tells whether the design allows this wall with just some of these items."""
        if not self.wishes.design:
            return lambda _: True
        queries = queries_for(self.wishful, sorted(candidates))
        return lambda items: queries.placing(items).allows(wall)

    @property
    def narrowed(self) -> Problem:
        """Walls are drawn under this. A part `#program generate.` that invents nothing may narrow that search."""
        has_generate_part = any(file.code.generate_parts for file in self.problem.rules.files)
        if not has_generate_part or self.problem.inventable:
            return self.wishful
        narrowed = self.problem.with_rule_files([self.wishes.design] if self.wishes.design else [], inventing=True)
        return self.wishful if narrowed.rules.words_used.isdisjoint(NARROWING) else narrowed

    @cached_property
    def queries(self) -> Queries:
        return queries_for(self.problem)

    def with_twin(self, cell: Cell) -> tuple[Cell, ...]:
        return tuple(sorted({cell, self.twins.get(cell, cell)}))

    def group_of(self, item: Item, among: dict[Spot, Item]) -> tuple[Item, ...]:
        """With the item in its twin."""
        return (
            tuple(among[cell] for cell in self.with_twin(item.cell) if cell in among) if item.kind == CLUE else (item,)
        )

    def erasable_groups(self, design: Design) -> Groups:
        """New items that the puzzle may lose, each with its twin."""
        among = design.by_spot if self.places is None else {}
        free = (x for x in among.values() if x.is_extra or self.twins.get(x.cell) not in self.theme)
        return sorted({self.group_of(item, among) for item in free})

    def excess(self, items: Collection[Item]) -> int:
        most = self.wishes.max_clues
        return 0 if most is None else max(len(self.theme) + len(items) - most, 0)

    def contradiction(self) -> str | None:
        """One that shows without any solving."""
        needed, most = {*self.puzzle.clues, *(self.places or ())}, self.wishes.max_clues
        if not self.puzzle.cells:
            return "the board has no cell"
        if taken := needed & self.puzzle.givens.keys():
            return f"a given stands in the place {listed(cell_names(taken))}"
        possible = {*self.room, *self.puzzle.clues}
        if lonely := [cell for cell in needed if self.twins.get(cell, cell) not in possible]:
            return f"under this symmetry, the twin of {listed(cell_names(lonely))} can have no clue"
        fewest = len({*self.theme, *(spot for cell in needed for spot in self.with_twin(cell))})
        if most is not None and fewest > most:
            return f"it needs {plural(fewest, 'clue')} already, and the most is {most}"
        return None


def _places(puzzle: Puzzle) -> list[Cell] | None:
    if (layer := puzzle.layers.get(PLACES_LAYER)) is None:
        return None
    for cell, text in layer.items():
        # A copy of the grid is the easy way to start the layer.
        if text not in ("*", puzzle.clues.get(cell), cell in puzzle.givens and COLOUR_TOKENS[puzzle.givens[cell]]):
            reason = f"found {quoted(text)} in {cell_name(cell)} of the layer 'places'. Expected * for a clue, or ."
            raise InputError(reason, puzzle.origin.place(PLACES_LAYER))
    return sorted(cell for cell, text in layer.items() if text == "*")
