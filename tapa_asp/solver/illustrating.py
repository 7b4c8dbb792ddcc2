"""Asks the rule files what they draw of a puzzle, and of an answer to it."""

import re
from collections.abc import Iterator, Mapping
from functools import cached_property

from ..model.board import Board
from ..model.errors import InputError
from ..model.events import Event, Found
from ..model.items import SIDES, spots_of
from ..model.marks import Variable
from ..model.messages import Place, quoted
from ..model.phrases import listed
from ..model.puzzle import PLACES_LAYER
from ..model.shapes import COLOURS, Illustration, Shape
from ..model.tilings import Point
from ..rules.program.options import ConstraintMode, ProgramOptions, SpeedRules
from .incremental import IncrementalSolver
from .problem import Problem
from .regions import region_labels
from .symbols import Compound, Term, nested_arguments_of

_SHAPE = ("shape", 3)
_WITH_ALL_RULES = ProgramOptions(tools=("drawing",), reads=(_SHAPE,), shown=_SHAPE)
_DRAWING_ONLY = _WITH_ALL_RULES._replace(constraints=ConstraintMode.DROPPED, speed=SpeedRules.NONE)
_LONGEST_TEXT = 40
_WIDEST_MARGIN = 20


class Illustrator:
    def __init__(self, problem: Problem) -> None:
        self._problem, puzzle = problem, problem.puzzle
        self._region_labels = region_labels(problem)
        parameters = [f"{key.replace('_', '-')}: {value}" for key, value in problem.inputs.needed.items()]
        self._caption = ", ".join(filter(None, [*parameters, self._region_labels.caption]))
        self._draws = problem.rules.draws or bool(puzzle.layers or puzzle.outside or puzzle.paths)

    def __call__(self, known: Mapping[Variable, bool], is_whole: bool) -> Illustration:
        """What is drawn however the open parts turn out. In a whole answer, a mark that is not named is absent."""
        if not self._draws:
            return Illustration((), self._caption)
        program = self._problem.program(_DRAWING_ONLY)
        if program.dependencies.below([_SHAPE]).isdisjoint(program.solution) and program.has_one_model_per_solution:
            return self._unchanging
        solver, wall = self._without_constraints, frozenset(part for part, holds in known.items() if holds)
        if is_whole and not program.has_one_model_per_solution:
            # The drawing shows helper atoms that are free to choose, and only the constraints say how.
            models = self._with_all_rules.grounding.models(1, self._with_all_rules.exactly(wall))
            for symbols in [model.shown() for model in models]:
                return self._illustration(symbols)
        possible = {part: part in wall for part in solver.literals if is_whole or part in known}
        symbols = solver.consequences("cautious", solver.assume(possible))
        return self._illustration(symbols) if symbols else self._unchanging

    @cached_property
    def _unchanging(self) -> Illustration:
        return self._illustration(self._without_constraints.consequences("cautious", ()))

    @cached_property
    def _without_constraints(self) -> IncrementalSolver:
        return self._problem.solver(_DRAWING_ONLY)

    @cached_property
    def _with_all_rules(self) -> IncrementalSolver:
        return self._problem.solver(_WITH_ALL_RULES)

    def _illustration(self, symbols: list[int]) -> Illustration:
        # No rule sees the places for clues, but their setter must.
        places = self._problem.puzzle.layers.get(PLACES_LAYER, {})
        place_notes = [Shape("note", (cell,), text) for cell, text in places.items()]
        return Illustration(sorted([*self._shapes(symbols), *self._region_labels.shapes, *place_notes]), self._caption)

    def _shapes(self, symbols: list[int]) -> Iterator[Shape]:
        board = self._problem.puzzle.board
        for kind, first, second in (nested_arguments_of(symbol) for symbol in symbols):
            try:
                if kind == "path":
                    yield Shape(kind, tuple(self._problem.puzzle.paths[first][second - 1]), str(second))
                elif kind in ("border", "line", "arrow", "join"):
                    yield Shape(kind, (_point(first, board), _point(second, board)))
                else:
                    value = _colour(second) if kind in ("fill", "circle") else _text(second)[:_LONGEST_TEXT]
                    yield Shape(kind, (_point(first, board),), value)
            except InputError as error:
                raise InputError(f"in draw_{kind}, {error.reason}", self._place_of(kind, first, second)) from None

    def _place_of(self, kind: str, *terms: Term) -> Place | None:
        """Of the rule whose head is most like the shape."""
        variants, texts = self._problem.rules.variants, list(map(_text, terms))
        heads = [pair for variant in variants for pair in variant.atoms((f"draw_{kind}", 2)) if pair[1].defines]
        heads.sort(key=lambda pair: -sum(map(_likeness, pair[1].arguments, texts)))
        return next((file.error("", atom.term).place for file, atom in heads), None)


def illustrate(problem: Problem, known: Mapping[Variable, bool], is_whole: bool) -> Iterator[Event]:
    yield Found(illustration=Illustrator(problem)(known, is_whole))


def validate(problem: Problem, for_picture: bool = False) -> Iterator[Event]:
    """Only check the puzzle and its rules. A picture grounds them outside any limit, so then try that here first."""
    if for_picture:
        Illustrator(problem)({}, False)
    yield Found(count=1)


def _likeness(pattern: str, text: str) -> int:
    """An argument that is spelt out counts for more than one that only might be this."""
    if pattern.replace('"', "") == text:
        return 3
    if not re.search("[A-Z_;.]", pattern):
        return -3
    return 1 if pattern.partition("(")[0] == text.partition("(")[0] else 0


def _point(term: Term, board: Board) -> Point:
    match term:
        case Compound("between", (one, other)):
            (row, col), (other_row, other_col) = _point(one, board), _point(other, board)
            return (row + other_row) / 2, (col + other_col) / 2
        case Compound("outside", (side, int(line))) if side in SIDES:
            row, col, _ = spots_of(side, board)[0]
            return _point((line, col) if side in ("left", "right") else (row, line), board)
        case (int(row), int(col)):
            if (
                -_WIDEST_MARGIN < row <= board.rows + _WIDEST_MARGIN
                and -_WIDEST_MARGIN < col <= board.cols + _WIDEST_MARGIN
            ):
                return row, col
            raise InputError(f"({row},{col}) lies more than {_WIDEST_MARGIN} cells off the grid.")
    raise InputError(f"{quoted(_text(term))} is no point. Expected (R,C), outside(Side,Index) or between(Point,Point).")


def _colour(term: Term) -> str:
    if isinstance(term, int):
        tints = COLOURS[3:]
        return tints[(term - 1) % len(tints)]
    if term not in COLOURS:
        raise InputError(f"{quoted(_text(term))} is no colour. Expected a number, or {listed(COLOURS, joiner='or')}.")
    return str(term)


def _text(term: Term) -> str:
    if isinstance(term, Compound) and term.name == "_labelled":
        return ":".join(map(_text, term.arguments))
    if isinstance(term, Compound):
        return term.name + _text(term.arguments)
    return f"({','.join(map(_text, term))})" if isinstance(term, tuple) else str(term)
