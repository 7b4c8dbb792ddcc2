"""Asks the rule files what they draw of a puzzle, and of an answer to it."""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import cached_property
from math import inf

from ..model.board import Board, Cell
from ..model.errors import InputError
from ..model.events import Counted, Event
from ..model.items import SIDES, spots_of
from ..model.marks import Mark, Signature, Variable, mark_phrase, variable_name
from ..model.messages import Place, quoted
from ..model.phrases import listed
from ..model.puzzle import PLACES_LAYER
from ..model.shapes import COLOURS, Illustration, Piece, Shape, ShapeKind
from ..model.tilings import Point
from ..rules.program.options import ConstraintMode, ProgramOptions, SpeedRules
from ..rules.vocabulary import PIECE, STYLED_LINE
from .incremental import IncrementalSolver
from .problem import Problem
from .regions import region_labels
from .symbols import Compound, Term, nested_arguments_of
from .undrawn_marks import with_plain_marks

_SHAPE = ("shape", 3)
_WITH_ALL_RULES = ProgramOptions(tools=("drawing",), reads=(_SHAPE,), shown=_SHAPE)
_DRAWING_ONLY = _WITH_ALL_RULES._replace(constraints=ConstraintMode.DROPPED, speed=SpeedRules.NONE)
# A longer text is cut, since it would cover the board.
_LONGEST_TEXT = 40
# A picture grows to hold every point, so a point may lie only so many cells off the grid.
_WIDEST_MARGIN = 20
# The squares of a piece have rows and columns up to this far from 0.
_FARTHEST_SQUARE = 20
# The width of a line is in hundredths of a cell.
_WIDEST_LINE = 100
# A number stands for one of these, which are the colours after white, grey and black.
_TINTS = COLOURS[3:]

# These scores say how well an argument in the head of a rule fits the argument of an atom.
_SAME_TERM = 3
_SAME_FUNCTION = 1
_MAY_FIT = 0
_CANNOT_FIT = -3


class Illustrator:
    """Gives the shapes for one puzzle, under any number of answers. It grounds each program at most once."""

    def __init__(self, problem: Problem) -> None:
        puzzle = problem.puzzle
        self._problem = problem
        self._region_labels = region_labels(problem)
        self._draws = problem.rules.draws or bool(puzzle.layers or puzzle.outside or puzzle.paths)
        self._given_marks: dict[Variable, bool] = dict(puzzle.given_marks.items())

    def _given_marks_in_words(self) -> Iterator[str]:
        """Yield the given marks that no shape shows: those that are ruled out, or of a kind that is not drawn."""
        puzzle = self._problem.puzzle
        for mark, holds in puzzle.given_marks.items():
            if not (holds and self._is_drawn(mark.signature)):
                words = mark_phrase(mark, puzzle.conventions.mark_words) or variable_name(mark)
                yield f"{'given' if holds else 'ruled out'}: {words}"

    def _is_drawn(self, signature: Signature) -> bool:
        program = self._problem.program(_DRAWING_ONLY)
        read = program.dependencies.below([_SHAPE])
        return any((name, signature[1]) in read for name in program.names_for(signature))

    def __call__(self, known: Mapping[Variable, bool], is_whole: bool) -> Illustration:
        """Return what is drawn however the open variables turn out. In a whole answer, all but `known` are false."""
        illustration = self._drawn_by_rules(known, is_whole)
        marks = [variable for variable, holds in known.items() if holds and isinstance(variable, Mark)]
        undrawn = [mark for mark in marks if mark.signature in self._undrawn_signatures]
        return with_plain_marks(illustration, undrawn, self._problem.puzzle) if undrawn else illustration

    @cached_property
    def _undrawn_signatures(self) -> set[Signature]:
        answers = {signature for variant in self._problem.rules.variants for signature in variant.answers}
        return {signature for signature in answers if not self._is_drawn(signature)}

    def _drawn_by_rules(self, known: Mapping[Variable, bool], is_whole: bool) -> Illustration:
        if not self._draws:
            return Illustration((), self._caption())
        program = self._problem.program(_DRAWING_ONLY)
        rests_on_the_answer = not program.dependencies.below([_SHAPE]).isdisjoint(program.solution)
        has_free_helpers = not program.has_one_model_per_solution
        if not rests_on_the_answer and not has_free_helpers:
            return self._for_any_answer

        known = {**known, **self._given_marks}
        true_variables = frozenset(variable for variable, holds in known.items() if holds)
        if is_whole and has_free_helpers:
            # The drawing shows helper atoms that are free to choose, and only the constraints say how.
            solver = self._with_all_rules
            models = [model.shown() for model in solver.grounding.models(1, solver.exactly(true_variables))]
            if models:
                return self._illustration(models[0])

        solver = self._without_constraints
        values = {}
        for variable in solver.literals:
            if is_whole or variable in known:
                values[variable] = variable in true_variables
        symbols = solver.consequences("cautious", solver.assume(values))
        return self._illustration(symbols) if symbols else self._for_any_answer

    @cached_property
    def _for_any_answer(self) -> Illustration:
        solver = self._without_constraints
        with_the_givens = solver.consequences("cautious", solver.assume(self._given_marks))
        if with_the_givens or not self._given_marks:
            return self._illustration(with_the_givens)
        # The given marks cannot all hold, but the rest of the puzzle can still be drawn.
        return self._illustration(solver.consequences("cautious", ()))

    @cached_property
    def _without_constraints(self) -> IncrementalSolver:
        return self._problem.solver(_DRAWING_ONLY)

    @cached_property
    def _with_all_rules(self) -> IncrementalSolver:
        return self._problem.solver(_WITH_ALL_RULES)

    def _illustration(self, symbols: list[int]) -> Illustration:
        """Return the illustration that has these atoms of shape/3."""
        shapes = list(self._region_labels.shapes)
        squares: dict[tuple[str, int], list[Cell]] = {}
        for symbol in symbols:
            kind, first, second = nested_arguments_of(symbol)
            try:
                if kind == "piece":
                    squares.setdefault(_piece_name(first), []).append(_square(second))
                else:
                    shapes.append(self._shape(kind, first, second))
            except InputError as error:
                signature, arguments = _drawing_atom(kind, first, second)
                raise InputError(f"in {signature[0]}, {error.reason}", self._place_of(signature, arguments)) from None
        discs = self._discs_beneath_given_texts(shapes)
        shapes += discs
        # No rule sees the places for clues, but their setter must.
        for cell, text in self._problem.puzzle.layers.get(PLACES_LAYER, {}).items():
            shapes.append(Shape("note", (cell,), text))
        pieces = [_moved_to_the_corner(squares[name]) for name in sorted(squares)]
        pictured_keys = {key for key, _ in squares}
        caption = self._caption(has_discs=bool(discs))
        caption_beside_pieces = self._caption(without=pictured_keys, has_discs=bool(discs))
        return Illustration(sorted(shapes), caption, pieces, caption_beside_pieces)

    def _discs_beneath_given_texts(self, shapes: Sequence[Shape]) -> list[Shape]:
        """Return a disc for each given mark that is drawn as bare text. Without one, a digit would pass for a clue."""
        marked = {mark.cells for mark, holds in self._problem.puzzle.given_marks.items() if holds}
        written = {shape.points for shape in shapes if shape.kind in ("text", "clue")}
        circled = {shape.points for shape in shapes if shape.kind == "circle"}
        return [Shape("circle", points, "grey") for points in written - circled if points in marked]

    def _caption(self, without: Collection[str] = (), *, has_discs: bool = False) -> str:
        """Return the parameters that a solver needs to know, what the labels of regions mean, and given marks."""
        needed = self._problem.inputs.needed
        captions = [f"{key.replace('_', '-')}: {value}" for key, value in needed.items() if key not in without]
        if self._region_labels.caption:
            captions.append(self._region_labels.caption)
        if has_discs:
            captions.append("grey disc: a given")
        return ", ".join([*captions, *self._given_marks_in_words()])

    @cached_property
    def _board(self) -> Board:
        return self._problem.puzzle.board

    def _shape(self, kind: ShapeKind, first: Term, second: Term) -> Shape:
        """Return the shape for the two arguments of a predicate such as draw_line."""
        if kind == "path":
            cells = self._problem.puzzle.paths[first][second - 1]
            return Shape(kind, tuple(cells), str(second))
        if kind in ("border", "line", "arrow", "join"):
            return Shape(kind, (_point(first, self._board), _point(second, self._board)))
        if kind == "band":
            _, (start, end, colour, width) = _drawing_atom(kind, first, second)
            return Shape(kind, (_point(start, self._board), _point(end, self._board)), _colour(colour), _width(width))
        value = _text(second)[:_LONGEST_TEXT] if kind in ("text", "note", "clue") else _colour(second)
        return Shape(kind, (_point(first, self._board),), value)

    def _place_of(self, signature: Signature, arguments: Sequence[Term]) -> Place | None:
        """Return the place of the rule whose head is most like this atom, since clingo does not say which made it."""
        texts = [_text(argument) for argument in arguments]
        best_place = None
        best_score = -inf
        for variant in self._problem.rules.variants:
            for file, atom in variant.atoms(signature):
                score = sum(map(_likeness, atom.arguments, texts))
                if atom.defines and score > best_score:
                    best_place = file.error("", atom.term).place
                    best_score = score
        return best_place


def validate(problem: Problem, *, for_picture: bool) -> Iterator[Event]:
    """Report a count of 1 for good input. Making the problem has already checked the puzzle and its rules."""
    if for_picture:
        Illustrator(problem)({}, is_whole=False)
    yield Counted(1)


def _drawing_atom(kind: str, first: Term, second: Term) -> tuple[Signature, Sequence[Term]]:
    """Return the predicate and the arguments with which a rule file asked for this shape."""
    if kind == "band":
        return STYLED_LINE, (*first, *second)
    if kind == "piece":
        return PIECE, (*first, *second)
    return (f"draw_{kind}", 2), (first, second)


def _likeness(pattern: str, text: str) -> int:
    """Return the score of an argument in a rule's head, for the text of a ground term."""
    if pattern.replace('"', "") == text:
        return _SAME_TERM
    stands_for_several_terms = re.search("[A-Z_;.]", pattern)
    if not stands_for_several_terms:
        return _CANNOT_FIT
    if pattern.partition("(")[0] == text.partition("(")[0]:
        return _SAME_FUNCTION
    return _MAY_FIT


def _point(term: Term, board: Board) -> Point:
    """Return the point that a term names, or raise an InputError."""
    match term:
        case Compound("between", (one, other)):
            row, col = _point(one, board)
            other_row, other_col = _point(other, board)
            return (row + other_row) / 2, (col + other_col) / 2
        case Compound("outside", (side, int(line))) if side in SIDES:
            side_row, side_col, _ = spots_of(side, board)[0]
            if side in ("left", "right"):
                return _point((line, side_col), board)
            return _point((side_row, line), board)
        case (int(row), int(col)):
            is_row_near = -_WIDEST_MARGIN < row <= board.rows + _WIDEST_MARGIN
            is_col_near = -_WIDEST_MARGIN < col <= board.cols + _WIDEST_MARGIN
            if is_row_near and is_col_near:
                return row, col
            raise InputError(f"({row},{col}) lies more than {_WIDEST_MARGIN} cells off the grid.")
    raise InputError(f"{quoted(_text(term))} is no point. Expected (R,C), outside(Side,Index) or between(Point,Point).")


def _colour(term: Term) -> str:
    """Return the colour that a name or a number stands for, or raise an InputError."""
    if isinstance(term, int):
        return _TINTS[(term - 1) % len(_TINTS)]
    if term not in COLOURS:
        raise InputError(f"{quoted(_text(term))} is no colour. Expected a number, or {listed(COLOURS, joiner='or')}.")
    return str(term)


def _piece_name(term: Term) -> tuple[str, int]:
    """Return the parameter and the number of a piece, or raise an InputError."""
    key, number = term
    if not isinstance(number, int):
        raise InputError(f"{quoted(_text(number))} is no number of a piece. Expected a whole number.")
    return _text(key), number


def _square(term: Term) -> Cell:
    """Return the row and the column of a piece's square, or raise an InputError."""
    match term:
        case (int(row), int(col)) if max(abs(row), abs(col)) <= _FARTHEST_SQUARE:
            return row, col
    expected = f"a row and a column from -{_FARTHEST_SQUARE} to {_FARTHEST_SQUARE}"
    raise InputError(f"{quoted(_text(term))} is no square of a piece. Expected {expected}.")


def _moved_to_the_corner(squares: Sequence[Cell]) -> Piece:
    top = min(row for row, _ in squares)
    left = min(col for _, col in squares)
    return tuple(sorted((row - top, col - left) for row, col in squares))


def _width(term: Term) -> int:
    if not isinstance(term, int) or not 1 <= term <= _WIDEST_LINE:
        raise InputError(f"{quoted(_text(term))} is no width. Expected 1 to {_WIDEST_LINE}, in hundredths of a cell.")
    return term


def _text(term: Term) -> str:
    """Return a term as it is drawn, with no quotes round its strings."""
    if isinstance(term, Compound):
        if term.name == "_labelled":
            return ":".join(map(_text, term.arguments))
        return term.name + _text(term.arguments)
    if isinstance(term, tuple):
        return f"({','.join(map(_text, term))})"
    return str(term)
