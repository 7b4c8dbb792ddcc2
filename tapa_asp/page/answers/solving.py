"""Answers for solving a puzzle by hand. The puzzle's answer is the shading so far."""

from ...model.items import Spot
from ...model.marks import mark_phrase, part_name
from ...model.reports import Hints, Report, Survey
from ...present import verdicts
from ...present.figure import Highlight
from ...present.panels import panels_of
from ...running.job import Job
from ...running.tasks import CheckAnswer, CheckProgress, Hint, SurveyMarks
from ..cell_keys import Keys
from ..question import Question
from ..wording import fault_line
from .viewing import so_far, view


def _congratulate(question: Question) -> None:
    question.say("unique", "Solved", ["The answer obeys every rule."])


@view(so_far)
def shading(question: Question) -> None:
    question.show(so_far(question.as_typed))
    puzzle = question.puzzle
    if puzzle.answer_parts and question.work.result(Job(CheckProgress(), puzzle), Report, "Checking").answer == "right":
        _congratulate(question)
    else:
        question.say("idle", "Not solved yet")


@view(so_far)
def faults(question: Question) -> None:
    puzzle, is_finished = question.puzzle, question.fields.get("isFinished", False)
    report = question.work.result(
        Job(CheckAnswer() if is_finished else CheckProgress(True), puzzle), Report, "Checking"
    )
    found = report.faults or ()
    wrong: dict[Spot, Highlight] = dict.fromkeys((cell for fault in found for cell in fault.cells), "wrong")
    question.show(so_far(puzzle)._replace(highlights=wrong))
    question.remark(*report.warnings, *report.notes)
    if report.answer == "right":
        _congratulate(question)
    elif found:
        question.say("none", "A rule is broken", map(fault_line, found))
    else:
        question.say("idle", "No rule is broken so far")


@view(so_far)
def hint(question: Question) -> None:
    hints = question.work.result(Job(Hint(), question.puzzle), Hints, "Finding a hint")
    question.show(panels_of(hints).panels[0].figure or so_far(hints.puzzle))
    for step in hints.steps:
        is_wrong = step.kind == "wrong mark"
        question.say("none" if is_wrong else "idle", "A mark is wrong" if is_wrong else "Hint", [step.text])
        colours = dict.fromkeys(step.shade, True) | dict.fromkeys(step.white, False)
        marks = dict.fromkeys(step.marks, True) | dict.fromkeys(step.ruled_out, False)
        question.send({"step": Keys(hints.puzzle.board).shading(colours, marks) if colours or marks else None})
    if not hints.steps:
        reasons = {"none": "The puzzle has no solution.", "unique": "Nothing is left to deduce."}
        question.say("idle", "No hint", [reasons.get(hints.status, verdicts.NOTHING_FOLLOWS)])


def marks(question: Question) -> None:
    """All that an answer may hold, by cell. Those that belong to no cell come under the empty key."""
    found: dict[str, list[dict[str, object]]] = {}
    survey, board = question.run(SurveyMarks(), Survey, "Listing the marks"), question.puzzle.board
    keys, words = Keys(board), question.puzzle.conventions.mark_words
    for mark in survey.marks:
        cell, is_link = mark.cells[0], len(mark.cells) == 2
        is_placed = board.has(cell)
        rest = mark.arguments[1 if isinstance(mark.arguments[0], str) else 2 :] if is_placed else ()
        values = " ".join(str(value).strip('"') for value in rest)
        label = part_name(mark) if is_link or not is_placed else f"{mark.signature[0]} {values}".strip()
        entry = {
            "mark": keys.mark_on_page(mark),
            "label": mark_phrase(mark, words) or label,
            "short": "" if is_link else values or mark.signature[0],
            "isLink": is_link,
            "shades": mark.signature in survey.shaded_marks,
        }
        found.setdefault(keys.key(cell) if is_placed else "", []).append(entry)
    question.send({"marks": found})
