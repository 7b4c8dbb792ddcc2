"""What every view of the grid has in common: the description comes first, and a picture always comes."""

from collections.abc import Callable
from functools import wraps

from ...model.errors import InputError
from ...model.messages import Message
from ...model.puzzle import Puzzle
from ...present.figure import Figure
from ...running.series import check_symmetry
from ..describing import description
from ..geometry import board_key, geometry
from ..question import Question
from ..slips import slipped_spots

Answer = Callable[[Question], None]


def bare(puzzle: Puzzle) -> Figure:
    return Figure(puzzle, highlights=dict.fromkeys(slipped_spots(puzzle), "wrong"))


def so_far(puzzle: Puzzle) -> Figure:
    return bare(puzzle)._replace(shading=puzzle.answer or {}, marks=puzzle.answer_marks)


def view(on_error: Callable[[Puzzle], Figure] = bare) -> Callable[[Answer], Answer]:
    def decorate(answer: Answer) -> Answer:
        @wraps(answer)
        def whole(question: Question) -> None:
            _describe(question)
            try:
                answer(question)
            except InputError as error:
                question.show(on_error(question.as_typed))
                if (remedy := error.message.remedy) and remedy[1] in question.survey.inventable:
                    question.remark(Message("Generate and Finish this draft can invent it."))
                raise

        return whole

    return decorate


def _describe(question: Question) -> None:
    check_symmetry(symmetry := question.fields.get("symmetry", "none"))
    puzzle = question.as_typed
    frame = {"about": description(puzzle, question.survey, symmetry) | {"files": question.own_files}}
    if question.fields.get("boardKey", "") != board_key(puzzle.board):
        frame["board"] = geometry(puzzle.board._replace(holes=frozenset()))
    question.send(frame)
