"""Answers for someone who solves a puzzle by hand. The puzzle's answer is their shading so far."""

from ...model.items import Spot
from ...present import verdicts
from ...present.figure import Highlight
from ...running.job import Job
from ...running.rule_file_tasks import SurveyMarks
from ...running.setter_tasks import CheckAnswer, CheckProgress, Hint
from .. import replies, requests
from ..cell_keys import CellKeys
from ..explanations import explanation_of
from ..message_texts import fault_line
from ..possible_marks import marks_by_cell, missing_marks_verdict
from ..question import Question
from .viewing import shaded_figure, view

_WHY_NO_HINT = {"none": "The puzzle has no solution.", "unique": "Nothing is left to deduce."}


@view(on_error=shaded_figure)
def shading(question: Question) -> None:
    """Show the shading, and say only whether it solves the puzzle."""
    question.show(shaded_figure(question.as_typed))
    if _is_solved(question):
        _say_solved(question)
    else:
        _say_unsolved(question)


def _is_solved(question: Question) -> bool:
    """Return whether the shading is a solution, with all open cells white and no further marks."""
    puzzle = question.puzzle
    if not puzzle.answer_variables:
        return False
    return question.work.result(Job(CheckProgress(), puzzle), "Checking").answer == "right"


def _say_solved(question: Question) -> None:
    question.say("unique", "Solved", ["The answer obeys every rule."])


def _say_unsolved(question: Question) -> None:
    question.say("idle", "Not solved yet")


@view(on_error=shaded_figure)
def faults(question: Question) -> None:
    """Show the rules that the shading breaks."""
    puzzle = question.puzzle
    is_finished = question.read(requests.Faults).is_finished
    report = question.work.result(Job(CheckProgress(names_faults=not is_finished), puzzle), "Checking")
    is_solved = report.answer == "right"
    if is_finished and not is_solved:
        report = question.work.result(Job(CheckAnswer(), puzzle), "Checking")
    broken_rules = report.faults or ()
    highlights: dict[Spot, Highlight] = {}
    for fault in broken_rules:
        for cell in fault.cells:
            highlights[cell] = "wrong"
    question.show(shaded_figure(puzzle)._replace(highlights=highlights))
    if report.answer == "right" and not is_solved:
        # An answer with no marks at all is judged by its shading alone.
        question.remark(*report.warnings)
        question.say("multiple", missing_marks_verdict(puzzle))
        return
    question.remark(*report.warnings, *report.notes)
    if is_solved:
        _say_solved(question)
    elif broken_rules:
        question.say("none", "A rule is broken", map(fault_line, broken_rules))
    else:
        question.say("idle", "No rule is broken so far")


@view(on_error=shaded_figure)
def hint(question: Question) -> None:
    """Send the next deduction, or a wrong mark. The scripts draw it, stage by stage."""
    puzzle = question.puzzle
    question.show(shaded_figure(puzzle))
    if _is_solved(question):
        _say_solved(question)
        return
    hints = question.work.result(Job(Hint(), puzzle), "Finding a hint")
    if hints.steps:
        _say_unsolved(question)
        question.send(replies.HintStep(explanation_of(hints.steps[0], CellKeys(puzzle.board))))
    else:
        question.say("idle", "No hint", [_WHY_NO_HINT.get(hints.status, verdicts.NOTHING_FOLLOWS)])


def marks(question: Question) -> None:
    """List all marks that an answer may hold."""
    survey = question.run(SurveyMarks(), "Listing the marks")
    question.send(replies.PossibleMarks(marks_by_cell(survey)))
