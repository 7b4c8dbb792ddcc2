"""The puzzle as a text in another format, or as a picture."""

from base64 import b64encode
from collections.abc import Mapping
from dataclasses import replace

from ...model.errors import InputError
from ...model.marks import Part
from ...model.puzzle import Puzzle
from ...model.reports import Illustrated
from ...model.shapes import Illustration
from ...present import PICTURE_FORMATS
from ...present.figure import Figure, Panel, Section
from ...present.pictures import render
from ...reading import formats
from ...running.exporting import exported
from ...running.job import Job
from ...running.tasks import Illustrate
from ..question import Question


def export(question: Question) -> None:
    puzzle, target = question.puzzle, question.fields.get("to", "")
    answer, clues = puzzle.answer or {}, puzzle.printed_clues

    def illustrate(subject: Puzzle, known: Mapping[Part, bool], is_whole: bool) -> Illustration:
        return question.work.result(Job(Illustrate(known, is_whole), subject), Illustrated, "Drawing").illustration

    if target in formats.WRITERS:
        is_whole = all(cell in answer or cell in clues for cell in puzzle.cells)
        if target == "penpa" and is_whole and question.fields.get("isToBeSeen", False):
            # With every cell marked, the link would hide the shading as its answer check.
            puzzle = replace(puzzle, answer={cell: True for cell, shaded in answer.items() if shaded})
        written = exported(puzzle, target, illustrate)
        question.send({"text": written.text, "notes": [*(x.reason for x in written.warnings), *written.notes]})
    elif target in PICTURE_FORMATS:
        figure = Figure(puzzle, answer, marks=puzzle.answer_marks).illustrated(illustrate)
        section = Section(replace(puzzle, origin=puzzle.origin._replace(source="Tapa")), [Panel((), figure)])
        question.send({"data": b64encode(render([section], target)).decode()})
    else:
        raise InputError(f"unknown format {target!r}.")
