"""The answer that exports the puzzle, as a text in another format or as a picture."""

from base64 import b64encode
from collections.abc import Mapping
from dataclasses import replace

from ...model.errors import InputError
from ...model.marks import Variable
from ...model.puzzle import Puzzle
from ...model.shapes import Illustration
from ...present import PICTURE_FORMATS
from ...present.figure import Figure, Panel, Section
from ...present.pictures import render
from ...reading import formats
from ...running.exporting import exported
from ...running.job import Job
from ...running.rule_file_tasks import Illustrate
from .. import replies, requests
from ..question import Question


def export(question: Question) -> None:
    """Send the puzzle with its answer, which is the shading that the user chose to take along."""
    request = question.read(requests.Export)
    puzzle = question.puzzle

    def illustrate(subject: Puzzle, known: Mapping[Variable, bool], is_whole: bool) -> Illustration:
        job = Job(Illustrate(known, is_whole), subject)
        return question.work.result(job, "Drawing").illustration

    if request.to in formats.WRITERS:
        if request.to == "penpa" and request.is_to_be_seen:
            puzzle = _with_visible_shading(puzzle)
        written = exported(puzzle, request.to, illustrate)
        warnings = [warning.reason for warning in written.warnings]
        question.send(replies.ExportedText(written.text, notes=[*warnings, *written.notes]))
    elif request.to in PICTURE_FORMATS:
        figure = Figure(puzzle, puzzle.answer or {}, marks=puzzle.answer_marks).illustrated(illustrate)
        # In a picture, the name of the source may stand in for a missing title.
        named = replace(puzzle, origin=puzzle.origin._replace(source="Tapa"))
        picture = render([Section(named, [Panel((), figure)])], request.to)
        question.send(replies.ExportedPicture(b64encode(picture).decode()))
    else:
        raise InputError(f"unknown format {request.to!r}.")


def _with_visible_shading(puzzle: Puzzle) -> Puzzle:
    """Drop the white cells of a whole answer, which a Penpa+ link would otherwise hide as its answer check."""
    answer = puzzle.answer or {}
    clues = puzzle.printed_clues
    is_whole = all(cell in answer or cell in clues for cell in puzzle.cells)
    if not is_whole:
        return puzzle
    return replace(puzzle, answer={cell: True for cell, shaded in answer.items() if shaded})
