"""Answers for solving a puzzle by hand."""

from ..model.items import Spot
from ..model.puzzle import Puzzle
from ..model.results import Hints, Report
from ..present import sentences
from ..present.figure import Figure, Highlight
from ..present.panels import panels_of
from ..running.job import Job
from ..running.tasks import CheckAnswer, CheckProgress, Hint
from .documents import colour_tokens
from .question import Question
from .setting import bare, describe
from .wording import in_own_terms


def _so_far(puzzle: Puzzle) -> Figure:
    return bare(puzzle)._replace(shading=puzzle.answer or {}, marks=puzzle.answer_marks)


def _congratulate(question: Question) -> None:
    question.say("unique", "Solved", ["The answer obeys every rule."])


def shading(question: Question) -> None:
    describe(question)
    question.show(_so_far(question.as_typed))
    puzzle = question.puzzle
    is_checked = bool(puzzle.answer_parts) and question.fields.get("isLive", True)
    if is_checked and question.work.result(Job(CheckProgress(), puzzle), Report, "Checking").answer == "right":
        _congratulate(question)
    else:
        question.say("idle", "Not solved yet")


def faults(question: Question) -> None:
    puzzle, is_finished = question.puzzle, question.fields.get("isFinished", False)
    report = question.work.result(
        Job(CheckAnswer() if is_finished else CheckProgress(True), puzzle), Report, "Checking"
    )
    found = in_own_terms(report).faults or ()
    wrong: dict[Spot, Highlight] = dict.fromkeys((cell for fault in found for cell in fault.cells), "wrong")
    question.show(_so_far(puzzle)._replace(highlights=wrong))
    question.remark(report)
    if report.answer == "right":
        _congratulate(question)
    elif found:
        question.say("none", "A rule is broken", map(sentences.fault_line, found))
    else:
        question.say("idle", "No rule is broken so far")


def hint(question: Question) -> None:
    hints = question.work.result(Job(Hint(), question.puzzle), Hints, "Finding a hint")
    question.show(panels_of(hints).panels[0].figure or _so_far(hints.puzzle))
    for step in hints.steps:
        is_wrong = step.kind == "wrong mark"
        question.say("none" if is_wrong else "idle", "A mark is wrong" if is_wrong else "Hint", [step.text])
        answer = colour_tokens(dict.fromkeys(step.shade, True) | dict.fromkeys(step.white, False))
        marks = dict.fromkeys(step.marks, True) | dict.fromkeys(step.ruled_out, False)
        question.send({"step": {"answer": answer, "marks": marks} if answer or marks else None})
    if not hints.steps:
        reasons = {"none": "The puzzle has no solution.", "unique": "Nothing is left to deduce."}
        question.say("idle", "No hint", [reasons.get(hints.status, sentences.NOTHING_FOLLOWS)])
