"""What every view of the grid has in common: the description comes first, and a picture always comes."""

from collections.abc import Callable
from contextlib import suppress
from functools import wraps

from ...model.errors import InputError
from ...model.puzzle import Puzzle
from ...model.results import Survey
from ...present.figure import Figure
from ...rules.files.rule_file import load_rule_file
from ...running.job import Job
from ...running.series import check_symmetry
from ...running.tasks import SurveyRules
from ..describing import description
from ..geometry import board_key, geometry
from ..puzzle_data import misspelt
from ..question import Question

Answer = Callable[[Question], None]

_SURVEYS_KEPT = 64
_surveys: dict[object, Survey] = {}


def bare(puzzle: Puzzle) -> Figure:
    return Figure(puzzle, highlights=dict.fromkeys(misspelt(puzzle), "wrong"))


def so_far(puzzle: Puzzle) -> Figure:
    return bare(puzzle)._replace(shading=puzzle.answer or {}, marks=puzzle.answer_marks)


def view(on_error: Callable[[Puzzle], Figure] = bare) -> Callable[[Answer], Answer]:
    def decorate(answer: Answer) -> Answer:
        @wraps(answer)
        def whole(question: Question) -> None:
            _describe(question)
            try:
                answer(question)
            except InputError:
                question.show(on_error(question.as_typed))
                raise

        return whole

    return decorate


def _describe(question: Question) -> None:
    check_symmetry(symmetry := question.fields.get("symmetry", "none"))
    puzzle, files = question.as_typed, list[str]()
    for name in question.variants:
        with suppress(InputError):
            files += question.rules.with_includes(path) if (path := question.own_file(name)) else ()
    frame = {"about": description(puzzle, _survey(question, puzzle.rule_files), symmetry) | {"files": files}}
    if question.fields.get("boardKey", "") != board_key(puzzle.board):
        frame["board"] = geometry(puzzle.board._replace(holes=frozenset()))
    question.send(frame)


def _survey(question: Question, paths: tuple[str, ...]) -> Survey:
    """In a worker, like all that clingo does with a user's text. Rules with an error read nothing."""
    blank = Puzzle(1, 1, {})
    with suppress(InputError):
        key = tuple((file.path, file.stamp) for path in paths for file in load_rule_file(path).with_includes())
        if paths and not (survey := _surveys.get(key)):
            survey = question.work.result(Job(SurveyRules(paths), blank), Survey, "Reading the rules")
            if len(_surveys) >= _SURVEYS_KEPT:
                _surveys.clear()
            _surveys[key] = survey
        return _surveys.get(key) or Survey(blank, "none")
    return Survey(blank, "error")
