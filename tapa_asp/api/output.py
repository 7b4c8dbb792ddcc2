"""The API's functions that write puzzles out: in other formats, as pictures, as booklets and as files to play."""

import os
import warnings
from collections.abc import Iterable, Iterator, Mapping
from typing import Literal

from ..model.errors import InputError
from ..model.marks import Variable
from ..model.puzzle import Puzzle, Solution
from ..model.results import Result, SomeResult
from ..model.shapes import Illustration
from ..present import PICTURE_FORMATS
from ..reading import formats
from ..reading.read_back import refuse_lost_names
from ..running.exporting import exported
from ..running.illustrations import Illustrations, may_be_illustrated
from ..running.job import Job
from ..running.rule_file_tasks import Illustrate
from ..running.tasks import Validate
from .arguments import Path
from .jobs import run_for_result, started

# A text in these formats names its variants, and whoever opens it finds the rule files by those names.
_FORMATS_THAT_NAME_RULES = ("tapa", "penpa")


def convert(puzzle: Puzzle, to: str, *, solution: Solution | None = None) -> str:
    """Return the puzzle as `tapa`, `puzzlink`, `pzprv3` or `penpa`. What is left out is named in a UserWarning."""
    if to not in formats.WRITERS:
        raise InputError(f"unknown format {to!r}. Expected one of: {', '.join(formats.WRITERS)}.")
    if to in _FORMATS_THAT_NAME_RULES:
        refuse_lost_names(puzzle)
    if solution:
        puzzle = puzzle.with_answer(solution)
    written = exported(puzzle, to, _illustrate_in_a_worker)
    for warning in written.warnings:
        warnings.warn(str(warning), stacklevel=2)
    return written.text


def draw(subject: Puzzle | Solution | Result, to: str = "svg") -> bytes:
    """Return a picture of a puzzle, a solution or any result, as `svg`, `png` or `html`."""
    from ..present.panels import panels_of
    from ..present.pictures import render

    if to not in PICTURE_FORMATS:
        raise InputError(f"unknown picture format {to!r}. Expected one of: {', '.join(PICTURE_FORMATS)}.")
    if isinstance(subject, Puzzle) and subject.rule_files and may_be_illustrated(subject):
        # The picture grounds the rules in this process, so a worker first shows that they are safe.
        run_for_result(Job(Validate(for_picture=True), subject))
    result = subject if isinstance(subject, Result) else None
    section = panels_of(subject).illustrated(Illustrations(result))
    return render([section], to)


def book(
    puzzles: Iterable[Puzzle],
    to: str = "pdf",
    *,
    title: str = "Tapa",
    paper: str = "a4",
    per_page: int | None = None,
    solutions: Literal["back", "none", "only"] = "back",
    instructions: bool = False,
    template: Path | None = None,
    timeout: float | None = None,
) -> bytes:
    """Return a booklet as `pdf` or `html`. If any puzzles are not sound, raise an InputError that names them.

    With `instructions`, it is the booklet that a contest publishes beforehand, which has none of the grids.
    """
    from ..booklet import assembly, entries, layout, printing

    style = layout.Style(title, paper.lower(), per_page)
    style.check()
    if solutions not in ("back", "none", "only"):
        raise InputError(f"solutions is {solutions!r}. Expected one of: back, none, only.")
    if instructions and solutions == "only":
        raise InputError("a booklet cannot be both the instructions and only the solutions.")
    template_path = os.fspath(template) if template else None
    # A bad format or template is refused before the puzzles are checked, which takes longer.
    printing.template_text(to, template_path)

    reports = entries.sound_reports(list(puzzles), _results, timeout)
    booklet = assembly.Booklet(reports, _results, style, teaches=solutions != "only")
    printed = booklet.printed("instructions" if instructions else solutions, to, template_path)
    for warning in printed.warnings:
        warnings.warn(warning, stacklevel=2)
    return printed.content


def play(
    puzzles: Puzzle | Iterable[Puzzle],
    *,
    title: str | None = None,
    solutions: bool = True,
    timeout: float | None = None,
) -> bytes:
    """Return one HTML file in which the puzzles are played. If any are not sound, raise an InputError that names them.

    Without `solutions`, the file holds no solution and no hint, and still recognises the finish.
    """
    from ..booklet.entries import sound_reports
    from ..page.play.assembly import play_file

    # The "none" of `book` would count as true, and give the solutions away.
    if not isinstance(solutions, bool):
        raise InputError(f"solutions is {solutions!r}. Expected True or False.")
    reports = sound_reports([puzzles] if isinstance(puzzles, Puzzle) else list(puzzles), _results, timeout)
    return play_file(reports, _results, title=title, has_solutions=solutions, timeout=timeout).content


def _illustrate_in_a_worker(puzzle: Puzzle, known: Mapping[Variable, bool], is_whole: bool) -> Illustration:
    return run_for_result(Job(Illustrate(known, is_whole), puzzle)).illustration


def _results(jobs: Iterable[Job[SomeResult]]) -> Iterator[SomeResult]:
    """Yield the result of each job. An error stays in its result, and is not raised."""
    for job in jobs:
        with started(job) as outcome:
            result = outcome.result()
        yield result
