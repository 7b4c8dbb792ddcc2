"""Turns checked puzzles into the bytes of a file to play, for the command line, the API and the page alike."""

import gzip
from base64 import b64encode
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from markupsafe import Markup
from msgspec import structs

from ...booklet.entries import Run, handed_out, points_of
from ...booklet.keys import usual_key_rule
from ...booklet.lessons import Lesson, lessons
from ...model.answer_keys import key_lines_of
from ...model.hints import Hints
from ...model.phrases import printable
from ...model.puzzle import Puzzle, Solution
from ...model.reports import Report
from ...present.figure import Figure
from ...rules.files.rule_file import load_rule_file
from ...running.job import Job
from ...running.setter_tasks import Hint
from ..json_values import to_text
from ..templating import template
from .data import Playable, Round
from .playables import hash_of, picture_of, playable
from .results import usable
from .scripts import STATIC_FOLDER, data_address, import_map

_FIRST_SCRIPT = "play/main.js"
_STYLE_SHEETS = ("common.css", "play.css")


class PlayFile(NamedTuple):
    content: bytes
    notes: list[str]
    """These tell the setter what the file lacks."""


class _ShownLesson(NamedTuple):
    """The rules of one variant, with the addresses of its example's pictures, or with none."""

    title: str
    rules: str
    key_rule: str | None
    pictures: Sequence[str] = ()
    key: str | None = None
    """The answer key of the example."""


def play_file(
    reports: Sequence[Report], run: Run, *, title: str | None, has_solutions: bool, timeout: float | None = None
) -> PlayFile:
    """Return the file for the reports of sound puzzles. The timeout is for the hints of each."""
    solutions = [replace(report.solutions[0], puzzle=handed_out(report.puzzle)) for report in reports]
    puzzles = [solution.puzzle for solution in solutions]
    taught = list(lessons([report.puzzle for report in reports], run))
    notes = [note for lesson in taught for note in lesson.notes]

    all_hints: Sequence[Hints | None] = [None] * len(puzzles)
    if has_solutions:
        jobs = [Job(Hint(whole_path=True), puzzle, timeout) for puzzle in puzzles]
        results = run(jobs)
        all_hints = [usable(next(results, None)) for _ in jobs]

    playables = []
    copies = Counter[str]()
    for report, solution, hints in zip(reports, solutions, all_hints, strict=True):
        if hints and hints.cut_short:
            notes.append(f"{report.puzzle.origin.label}: time ran out, so its later hints give no reason.")
        made = playable(solution, key_lines_of(report.puzzle), hints, run)
        copies[made.id] += 1
        playables.append(_introduced(made, report.puzzle, taught, copy=copies[made.id]))

    shown_lessons = [_shown(lesson, solutions, run) for lesson in taught]
    keys = [(report.puzzle.board, key_lines_of(report.puzzle)) for report in reports]
    if not title:
        title = playables[0].title if len(playables) == 1 else "Tapa"
    html = template("play.html").render(
        title=title,
        is_round=len(playables) > 1,
        has_solutions=has_solutions,
        lessons=shown_lessons,
        key_rule=usual_key_rule(keys, taught),
        style=Markup("".join((STATIC_FOLDER / name).read_text(encoding="utf-8") for name in _STYLE_SHEETS)),
        icon=data_address("image/svg+xml", (STATIC_FOLDER / "icon.svg").read_text(encoding="utf-8")),
        scripts=import_map(_FIRST_SCRIPT),
        first_script=_FIRST_SCRIPT,
        data=_packed(Round(hash_of(title, to_text(playables)), playables)),
    )
    return PlayFile(printable(html).encode(), notes)


def _introduced(made: Playable, puzzle: Puzzle, taught: Sequence[Lesson], copy: int) -> Playable:
    """Return a puzzle with its title, the line below that, and its lessons. Those of its variants come first."""
    variants = [load_rule_file(path).title for path in puzzle.rule_files]
    kind = ", ".join(variants) or "Tapa"
    byline = []
    if puzzle.title:
        byline.append(kind)
    if "author" in puzzle.info:
        byline.append(f"by {puzzle.info['author']}")
    points = points_of(puzzle)
    if points is not None:
        byline.append("1 point" if points == 1 else f"{points} points")
    own_lessons = [position for position, lesson in enumerate(taught) if position and lesson.title in variants]
    return structs.replace(
        made, copy=copy, title=puzzle.title or kind, byline=" · ".join(byline), lessons=[*own_lessons, 0]
    )


def _shown(lesson: Lesson, solutions: Sequence[Solution], run: Run) -> _ShownLesson:
    example = lesson.example
    # An example with other clues may still have the wall of a puzzle.
    if example is None or any(example.rows == solution.rows for solution in solutions):
        return _ShownLesson(lesson.title, lesson.rules, lesson.key_rule)
    figures = [Figure(example.puzzle), Figure.of(example)]
    pictures = [data_address("image/svg+xml", picture_of(figure, lesson.key_lines, run)) for figure in figures]
    return _ShownLesson(lesson.title, lesson.rules, lesson.key_rule, pictures, lesson.key)


def _packed(round: Round) -> str:
    """Return the data as JSON in gzip and base64. With no time in it, the same puzzles give the same file."""
    return b64encode(gzip.compress(to_text(round).encode(), mtime=0)).decode()
