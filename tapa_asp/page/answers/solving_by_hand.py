"""Answers for someone who solves a puzzle by hand. The puzzle's answer is their shading so far."""

from ...model.hints import Step
from ...model.items import Spot
from ...model.marks import Mark, mark_phrase, variable_name
from ...model.puzzle import Puzzle
from ...model.reports import Report, Survey
from ...present import verdicts
from ...present.figure import Highlight
from ...present.panels import panels_of
from ...running.job import Job
from ...running.rule_file_tasks import SurveyMarks
from ...running.setter_tasks import CheckAnswer, CheckProgress, Hint
from ...running.tasks import Task
from .. import replies, requests
from ..cell_keys import CellKeys, Shading
from ..message_texts import fault_line
from ..question import Question
from .viewing import shaded_figure, view

_WHY_NO_HINT = {"none": "The puzzle has no solution.", "unique": "Nothing is left to deduce."}


@view(on_error=shaded_figure)
def shading(question: Question) -> None:
    """Show the shading, and say only whether it solves the puzzle."""
    question.show(shaded_figure(question.as_typed))
    puzzle = question.puzzle
    if puzzle.answer_variables:
        report = question.work.result(Job(CheckProgress(), puzzle), "Checking")
        if report.answer == "right":
            _say_solved(question)
            return
    question.say("idle", "Not solved yet")


@view(on_error=shaded_figure)
def faults(question: Question) -> None:
    """Show the rules that the shading breaks."""
    puzzle = question.puzzle
    is_finished = question.read(requests.Faults).is_finished
    task: Task[Report] = CheckAnswer() if is_finished else CheckProgress(names_faults=True)
    report = question.work.result(Job(task, puzzle), "Checking")
    broken_rules = report.faults or ()
    highlights: dict[Spot, Highlight] = {}
    for fault in broken_rules:
        for cell in fault.cells:
            highlights[cell] = "wrong"
    question.show(shaded_figure(puzzle)._replace(highlights=highlights))
    question.remark(*report.warnings, *report.notes)
    if report.answer == "right":
        _say_solved(question)
    elif broken_rules:
        question.say("none", "A rule is broken", map(fault_line, broken_rules))
    else:
        question.say("idle", "No rule is broken so far")


def _say_solved(question: Question) -> None:
    question.say("unique", "Solved", ["The answer obeys every rule."])


@view(on_error=shaded_figure)
def hint(question: Question) -> None:
    """Show the next deduction, or a wrong mark."""
    hints = question.work.result(Job(Hint(), question.puzzle), "Finding a hint")
    question.show(panels_of(hints).panels[0].figure or shaded_figure(hints.puzzle))
    if not hints.steps:
        question.say("idle", "No hint", [_WHY_NO_HINT.get(hints.status, verdicts.NOTHING_FOLLOWS)])
    for step in hints.steps:
        if step.kind == "wrong mark":
            question.say("none", "A mark is wrong", [step.text])
        else:
            question.say("idle", "Hint", [step.text])
        question.send(replies.HintStep(_deduced(step, hints.puzzle)))


def _deduced(step: Step, puzzle: Puzzle) -> Shading | None:
    """Return what a step deduces, or None if it only points at something."""
    colours = dict.fromkeys(step.shade, True) | dict.fromkeys(step.white, False)
    marks = dict.fromkeys(step.marks, True) | dict.fromkeys(step.ruled_out, False)
    if not colours and not marks:
        return None
    return CellKeys(puzzle.board).shading(colours, marks)


def marks(question: Question) -> None:
    """List all marks that an answer may hold."""
    survey = question.run(SurveyMarks(), "Listing the marks")
    puzzle = question.puzzle
    keys = CellKeys(puzzle.board)
    by_cell: dict[str, list[replies.PossibleMark]] = {}
    for mark in survey.marks:
        cell = mark.cells[0]
        key = keys.key(cell) if puzzle.board.has(cell) else ""
        by_cell.setdefault(key, []).append(_possible_mark(mark, puzzle, survey, keys))
    question.send(replies.PossibleMarks(by_cell))


def _possible_mark(mark: Mark, puzzle: Puzzle, survey: Survey, keys: CellKeys) -> replies.PossibleMark:
    name, _ = mark.signature
    is_link = len(mark.cells) == 2
    if is_link:
        label = variable_name(mark)
        short = ""
    elif puzzle.board.has(mark.cells[0]):
        values = _values_after_cell(mark)
        label = f"{name} {values}".strip()
        short = values or name
    else:
        label = variable_name(mark)
        short = name
    return replies.PossibleMark(
        mark=keys.mark_on_page(mark),
        label=mark_phrase(mark, puzzle.conventions.mark_words) or label,
        short=short,
        is_link=is_link,
        shades=mark.signature in survey.shaded_marks,
    )


def _values_after_cell(mark: Mark) -> str:
    """Return "B" for `letter(2,3,"B")`, and also for `letter((2,3),"B")`, whose cell is one argument."""
    is_cell_one_argument = isinstance(mark.arguments[0], str)
    values = mark.arguments[1:] if is_cell_one_argument else mark.arguments[2:]
    return " ".join(str(value).strip('"') for value in values)
