"""The puzzles of a booklet, each checked, with its points, its answer key and its link."""

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from decimal import Decimal
from typing import NamedTuple, Protocol

from ..model.answer_keys import KeyLine, key_lines_of
from ..model.errors import InputError
from ..model.messages import quoted
from ..model.puzzle import BOOK_KEYS, PLACES_LAYER, Puzzle, Solution
from ..model.reports import Report
from ..model.results import SomeResult
from ..present import sentences, verdicts
from ..running.exporting import exported
from ..running.illustrations import Illustrations
from ..running.job import Job
from ..running.setter_tasks import Vet

MOST_PUZZLES = 500
# A link goes to the first of these sites that can hold all of the puzzle.
_SITES = ("puzzlink", "penpa")


class Run(Protocol):
    """Runs jobs and yields their results. The command line and the API each supply their own."""

    def __call__(self, jobs: Iterable[Job[SomeResult]], /) -> Iterator[SomeResult]: ...


class Entry(NamedTuple):
    """One puzzle of a booklet."""

    solution: Solution
    """Its `puzzle` is the one to hand out."""
    points: Decimal | None
    key_lines: Sequence[KeyLine]
    """The rows and columns that the answer key is read from."""
    key: str | None
    link: str | None


def vetting_jobs(puzzles: Sequence[Puzzle], timeout: float | None) -> list[Job[Report]]:
    """Return a job that checks each puzzle. Bad points or key lines raise an InputError here, before any job runs."""
    if not 1 <= len(puzzles) <= MOST_PUZZLES:
        raise InputError(f"there are {len(puzzles)} puzzles. A book takes from 1 to the limit of {MOST_PUZZLES}.")
    for puzzle in puzzles:
        points_of(puzzle)
    return [Job(Vet(key_lines_of(puzzle)), puzzle, timeout) for puzzle in puzzles]


def objection(report: Report) -> str | None:
    """Return why a checked puzzle cannot go into a booklet, or None if it can."""
    if report.sound:
        return None
    reason = report.error or verdicts.report_verdict(report)[-1]
    return f"{sentences.heading(report.puzzle)} is refused. {reason}"


def sound_reports(puzzles: Sequence[Puzzle], run: Run, timeout: float | None) -> list[Report]:
    """Check the puzzles and return their reports. If any are not sound, raise an InputError that names them."""
    reports = list(run(vetting_jobs(puzzles, timeout)))
    refusals = [refusal for refusal in map(objection, reports) if refusal]
    if refusals:
        raise InputError("\n".join(refusals))
    return reports


def entry_of(report: Report) -> Entry:
    """Return the entry for a puzzle that was found to be sound."""
    puzzle = handed_out(report.puzzle)
    return Entry(
        solution=replace(report.solutions[0], puzzle=puzzle),
        points=points_of(report.puzzle),
        key_lines=key_lines_of(report.puzzle),
        key=report.key,
        link=_link(puzzle),
    )


def handed_out(puzzle: Puzzle) -> Puzzle:
    """Return the puzzle without anything that could give its solution away, such as the seed in a comment."""
    return replace(
        puzzle.without_answer(),
        info={key: text for key, text in puzzle.info.items() if key in ("title", "author")},
        params={key: text for key, text in puzzle.params.items() if key not in BOOK_KEYS},
        layers={name: layer for name, layer in puzzle.layers.items() if name != PLACES_LAYER},
    )


def points_of(puzzle: Puzzle) -> Decimal | None:
    text = puzzle.params.get("points")
    if text is None:
        return None
    if not re.fullmatch(r"[0-9]{1,6}([.,][0-9]{1,2})?", text):
        raise InputError(f"points is {quoted(text)}. Expected a number, as in 25.", puzzle.origin.place("points"))
    return Decimal(text.replace(",", "."))


def _link(puzzle: Puzzle) -> str | None:
    """Return a link at which the puzzle can be solved, or None if no site can hold all of it."""
    for site in _SITES:
        with suppress(InputError):
            written = exported(puzzle, site, Illustrations())
            if not written.warnings:
                return written.text.strip()
    return None
