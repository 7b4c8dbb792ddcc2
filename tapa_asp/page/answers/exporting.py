"""The answer that exports the puzzle, as a text in another format, as a picture or as a file to play."""

from base64 import b64encode
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace

from ...booklet.entries import sound_reports
from ...model.errors import InputError
from ...model.marks import Variable
from ...model.puzzle import Puzzle
from ...model.results import SomeResult
from ...model.shapes import Illustration
from ...present import PICTURE_FORMATS
from ...present.figure import Figure, Panel, Section
from ...present.pictures import render
from ...reading import formats
from ...running.exporting import exported
from ...running.job import Job
from ...running.rule_file_tasks import Illustrate
from .. import replies, requests
from ..play.assembly import play_file
from ..question import Question

# These are the two files to play, by the name under which the page asks for each.
_HAS_SOLUTIONS = {"play": True, "contest": False}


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
        question.send(replies.ExportedFile(b64encode(picture).decode(), notes=[]))
    elif request.to in _HAS_SOLUTIONS:
        _send_file_to_play(question, has_solutions=_HAS_SOLUTIONS[request.to])
    else:
        raise InputError(f"unknown format {request.to!r}.")


def _send_file_to_play(question: Question, has_solutions: bool) -> None:
    def run(jobs: Iterable[Job[SomeResult]]) -> Iterator[SomeResult]:
        return (question.work.result_or_failure(job, "Making the file") for job in jobs)

    reports = sound_reports([question.puzzle], run, timeout=None)
    content, notes = play_file(reports, run, title=None, has_solutions=has_solutions)
    question.send(replies.ExportedFile(b64encode(content).decode(), notes))


def _with_visible_shading(puzzle: Puzzle) -> Puzzle:
    """Drop the white cells of a whole answer, which a Penpa+ link would otherwise hide as its answer check."""
    answer = puzzle.answer or {}
    clues = puzzle.printed_clues
    is_whole = all(cell in answer or cell in clues for cell in puzzle.cells)
    if not is_whole:
        return puzzle
    return replace(puzzle, answer={cell: True for cell, shaded in answer.items() if shaded})
