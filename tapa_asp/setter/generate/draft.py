"""What a new puzzle starts from: its board and rules, the options, and all that a setter's draft lays down."""

from __future__ import annotations

from collections.abc import Callable, Collection
from copy import copy
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

from ...model.board import Cell, cell_name
from ...model.clues import BETWEEN_LISTS
from ...model.errors import InputError
from ...model.items import CLUE, Item, Spot
from ...model.marks import Variable, location
from ...model.messages import quoted
from ...model.puzzle import COLOUR_TOKENS, PLACES_LAYER, Puzzle, without_empty
from ...model.results import GeneratorOptions
from ...reading.read_back import read_back
from ...rules.vocabulary import FIRST_TRY, NARROWING
from ...solver.clues.queries import Queries, queries_for
from ...solver.incremental import AnswerSet
from ...solver.problem import Problem
from ..reasoning.networks import Networks

Group = tuple[Item, ...]
"""These items stay or go together: a clue and its twin under the symmetry, or one item alone."""

ItemTest = Callable[[Collection[Item]], bool]
"""Tells whether a puzzle may have just these new items."""


def is_zero(item: Item) -> bool:
    """Tell whether this is the clue 0, or has it as one of its two lists."""
    return item.kind == CLUE and "0" in item.value.split(BETWEEN_LISTS)


class Design(NamedTuple):
    """A solution, and new items that are true of it. They need not make it the only one."""

    wall: AnswerSet
    """This has the marks of the solution too."""
    items: frozenset[Item]

    @property
    def by_spot(self) -> dict[Spot, Item]:
        return {item.spot: item for item in sorted(self.items)}

    def with_items(self, items: Collection[Item]) -> Design:
        """Return the same wall with these items in place of its own."""
        return Design(self.wall, frozenset(items))


class Draft:
    """The part of a new puzzle that is fixed. An empty grid is a draft too."""

    def __init__(self, given: Problem, options: GeneratorOptions, themed: set[Cell] | None = None) -> None:
        self.options = options
        self.answer: dict[Variable, bool] = {}
        """The solution must agree with this."""
        self.places: list[Cell] | None = None
        """If there are any, the new clues stand in exactly these cells."""
        self.ignored: list[Item] = []
        """The given puzzle had these items, but the new one does without them."""
        self.networks = Networks()
        """All new puzzles of this draft get their networks here, so that they can share the work."""
        self.is_first_try = False
        """The parts `#program generate.` may narrow the search."""
        if options.finishes:
            self.answer = given.puzzle.answer_variables
            self.places = _places(given.puzzle)
        else:
            self.ignored = given.replaceable_items

        layers = {name: layer for name, layer in given.puzzle.layers.items() if name != PLACES_LAYER}
        puzzle = replace(given.puzzle, layers=layers).without_answer().without(self.ignored)
        self.board = puzzle.board
        self.twins = self.board.twins(options.symmetry)
        free = puzzle.clue_cells if self.places is None else self.places
        self.room = [cell for cell in free if cell not in puzzle.clues and cell not in puzzle.givens]
        """These cells may get a clue."""
        self._lay_down(given.with_puzzle(puzzle))
        self.themed = self._white_by_intent() if themed is None else themed
        """These cells may stay white, however many of them lie together."""

    def _lay_down(self, problem: Problem) -> None:
        self.problem = problem
        self.puzzle = problem.puzzle
        self.design_files = [self.options.design] if self.options.design else []
        self.with_design = problem.with_rule_files(self.design_files) if self.design_files else problem
        """This problem has the rules of `--design` too."""
        self.own_spots = {item.spot for item in problem.clues}
        """The draft's own clues stand here."""
        if self.places is None:
            on_paths = problem.cells_without_clues
            self.room = [cell for cell in self.room if cell not in on_paths]
        vars(self).pop("queries", None)

    def _white_by_intent(self) -> set[Cell]:
        values = [*self.puzzle.givens.items(), *self.answer.items()]
        white = {location(variable) for variable, holds in values if not holds}
        return white | self.board.grown(self.puzzle.clues)

    def with_layout(self, puzzle: Puzzle) -> Draft:
        """Return the draft with the regions, paths or parameters that were invented for it."""
        other = copy(self)
        other._lay_down(Problem(puzzle, is_draft=True))
        return other

    def with_most(self, clues: int | None) -> Draft:
        """Return the draft with another limit on the number of its clues."""
        other = copy(self)
        other.options = self.options._replace(max_clues=clues)
        return other

    def first_try(self) -> Draft | None:
        """Return the draft for a narrower search, if some rule file has one."""
        inventing = self.problem.with_rule_files(self.design_files, inventing=True) if self._has_generate_part else None
        if inventing is None or FIRST_TRY not in inventing.rules.words_used:
            return None
        other = copy(self)
        other.is_first_try = True
        return other

    # Its rules.

    @property
    def _has_generate_part(self) -> bool:
        return any(file.code.generate_parts for file in self.problem.rules.files)

    @property
    def narrowed(self) -> Problem:
        """Walls are drawn under this. A part `#program generate.` that invents nothing may narrow that search."""
        if not self._has_generate_part or self.problem.inventable:
            return self.with_design
        narrowed = self.problem.with_rule_files(self.design_files, inventing=True)
        return self.with_design if narrowed.rules.words_used.isdisjoint(NARROWING) else narrowed

    @cached_property
    def queries(self) -> Queries:
        """These ask about the draft with any new items."""
        return queries_for(self.problem)

    def design_test(self, wall: AnswerSet, candidates: Collection[Item]) -> ItemTest:
        """Return the test whether the rules of `--design` allow this wall with just some of the candidates."""
        if not self.design_files:
            return lambda _: True
        queries = queries_for(self.with_design, sorted(candidates))
        return lambda items: queries.placing(items).allows(wall)

    def agrees_with(self, wall: AnswerSet) -> bool:
        """Tell whether a solution is as the draft's answer marks it."""
        return all((variable in wall) == holds for variable, holds in self.answer.items())

    # Its clues.

    @property
    def needing_clues(self) -> list[Cell]:
        """The new puzzle must have a clue in each of these cells."""
        cells = {*self.puzzle.clues, *(self.places or ())}
        if self.options.break_in:
            cells.add(self.options.break_in)
        return sorted(cells)

    def with_twin(self, cell: Cell) -> tuple[Cell, ...]:
        return tuple(sorted({cell, self.twins.get(cell, cell)}))

    def groups(self, items: Collection[Item]) -> list[Group]:
        """Return the items in groups, in reading order."""
        grouped: dict[object, list[Item]] = {}
        for item in sorted(items):
            key = self.with_twin(item.cell) if item.kind == CLUE else item.spot
            grouped.setdefault(key, []).append(item)
        return [tuple(group) for group in grouped.values()]

    def erasable_groups(self, design: Design) -> list[Group]:
        """Return the groups of new items that the puzzle may lose."""
        if self.places is not None:
            return []
        fixed = {twin for cell in self.needing_clues for twin in self.with_twin(cell)}
        return [group for group in self.groups(design.items) if group[0].is_extra or group[0].cell not in fixed]

    def excess(self, items: Collection[Item]) -> int:
        """Return by how many clues a puzzle with these new items is over the limit."""
        if self.options.max_clues is None:
            return 0
        return max(len(self.own_spots) + len(items) - self.options.max_clues, 0)

    # The finished puzzle.

    def finished(self, design: Design) -> Puzzle:
        """Return the puzzle with the design's items, and without the sides and layers that are left with none."""
        return without_empty(self.puzzle.adding(design.items), self.problem.rules.placeables)

    def as_read(self, design: Design) -> Problem:
        """Return the finished puzzle as any other command would get it from its text."""
        return Problem(read_back(self.finished(design)))


def _places(puzzle: Puzzle) -> list[Cell] | None:
    layer = puzzle.layers.get(PLACES_LAYER)
    if layer is None:
        return None
    # A copy of the grid is the easy way to start the layer.
    in_the_grid = {cell: COLOUR_TOKENS[is_shaded] for cell, is_shaded in puzzle.givens.items()}
    in_the_grid.update(puzzle.clues)
    for cell, text in layer.items():
        if text not in ("*", in_the_grid.get(cell)):
            reason = f"found {quoted(text)} in {cell_name(cell)} of the layer 'places'. Expected * for a clue, or ."
            raise InputError(reason, puzzle.origin.place(PLACES_LAYER))
    return sorted(cell for cell, text in layer.items() if text == "*")
