"""Judges the answer that a puzzle stores, as `tapa check` will once the puzzle is saved."""

from ...present.figure import Figure
from ...running.job import Job
from ...running.setter_tasks import CheckAnswer
from ...running.tasks import Solve
from .. import replies
from ..cell_keys import CellKeys
from ..message_texts import fault_line
from ..question import Question

# The notice of a save waits for this check.
_SECONDS_AFTER_A_SAVE = 5


def stored_answer(question: Question) -> None:
    """Say why the answer of a puzzle that has just been saved does not fit it, if it does not."""
    send_misfit(question, _SECONDS_AFTER_A_SAVE)


def send_misfit(question: Question, timeout: float | None = None) -> bool:
    """If the puzzle has an answer that is no solution, send what it breaks. Return whether that is so."""
    puzzle = question.puzzle
    if not puzzle.has_answer:
        return False
    report = question.work.result(Job(CheckAnswer(), puzzle, timeout), "Checking the stored answer")
    question.remark(*report.notes)
    if not report.has_wrong_answer:
        return False
    solved = question.run(Solve(2), "Solving", timeout)
    renewal = None
    if solved.status == "unique":
        solution = Figure.of(solved.solutions[0])
        renewal = CellKeys(puzzle.board).shading(solution.shading, solution.marks)
    faults = [fault_line(fault) for fault in report.faults or ()]
    question.send(replies.AnswerMisfit(replies.Misfit(faults, renewal)))
    return True
