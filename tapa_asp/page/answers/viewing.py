"""What all views of the grid have in common: a description of the rules comes first, and a picture always comes."""

from collections.abc import Callable
from functools import wraps

from ...model.errors import InputError
from ...model.messages import Message
from ...model.puzzle import Puzzle
from ...present.figure import Figure
from ...running.series import check_symmetry
from .. import replies
from ..describing import describe_rules
from ..geometry import board_key, geometry_of
from ..question import Answer, Question
from ..typos import spots_with_typos


def bare_figure(puzzle: Puzzle) -> Figure:
    """Return the puzzle with no shading, and with its typos highlighted."""
    return Figure(puzzle, highlights=dict.fromkeys(spots_with_typos(puzzle), "wrong"))


def shaded_figure(puzzle: Puzzle) -> Figure:
    """Return the puzzle with its answer so far, and with its typos highlighted."""
    return bare_figure(puzzle)._replace(shading=puzzle.answer or {}, marks=puzzle.answer_marks)


def view(on_error: Callable[[Puzzle], Figure] = bare_figure) -> Callable[[Answer], Answer]:
    """Return a decorator that makes an answer a view. If the answer fails, `on_error` gives the figure to show."""

    def decorate(answer: Answer) -> Answer:
        @wraps(answer)
        def answer_as_view(question: Question) -> None:
            _send_description(question)
            try:
                answer(question)
            except InputError as error:
                question.show(on_error(question.as_typed))
                _suggest_generating(question, error.message)
                raise

        return answer_as_view

    return decorate


def _send_description(question: Question) -> None:
    symmetry = question.open_work.symmetry
    check_symmetry(symmetry)
    puzzle = question.as_typed
    reply = replies.About(describe_rules(puzzle, question.survey, symmetry, question.own_files))
    if question.open_work.board_key != board_key(puzzle.board):
        # The cursor can be on a hole too.
        reply.board = geometry_of(puzzle.board._replace(holes=frozenset()))
    question.send(reply)


def _suggest_generating(question: Question, error: Message) -> None:
    """If the error is about a missing layer or parameter that the generator can invent, say so."""
    if not error.remedy:
        return
    _, missing = error.remedy
    if missing in question.survey.inventable:
        question.remark(Message("To have it invented, press Generate or Finish this draft."))
