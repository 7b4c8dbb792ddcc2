"""The puzzles of a booklet, each checked, with its points, its answer key and its link."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from decimal import Decimal
from typing import NamedTuple

from ..model.errors import InputError
from ..model.messages import quoted
from ..model.puzzle import BOOK_KEYS, PLACES_LAYER, Puzzle, Solution
from ..model.reports import Report
from ..present import sentences, verdicts
from ..running.exporting import exported
from ..running.illustrations import Illustrations
from ..running.job import Job
from ..running.tasks import Vet

Run = Callable[[Iterable[Job]], Iterator[Report]]
"""How a front has jobs done."""

MOST_PUZZLES = 500


class Entry(NamedTuple):
    solution: Solution
    points: Decimal | None
    key_rows: Sequence[int]
    key: str | None
    link: str | None


def vetting_jobs(puzzles: Sequence[Puzzle], timeout: float | None) -> list[Job]:
    if not 1 <= len(puzzles) <= MOST_PUZZLES:
        raise InputError(f"there are {len(puzzles)} puzzles. A book takes from 1 to the limit of {MOST_PUZZLES}.")
    for puzzle in puzzles:
        _points(puzzle)
    return [Job(Vet(_key_rows(puzzle)), puzzle, timeout) for puzzle in puzzles]


def objection(report: Report) -> str | None:
    if report.sound:
        return None
    return f"{sentences.heading(report.puzzle)} is refused. {report.error or verdicts.report_verdict(report)[-1]}"


def entry_of(report: Report) -> Entry:
    given = report.puzzle
    puzzle = _handed_out(given)
    return Entry(
        replace(report.solutions[0], puzzle=puzzle), _points(given), _key_rows(given), report.key, _link(puzzle)
    )


def _handed_out(puzzle: Puzzle) -> Puzzle:
    """Without what could give the solution away, as the seed in a comment does."""
    return replace(
        puzzle.without_answer(),
        info={key: text for key, text in puzzle.info.items() if key in ("title", "author")},
        params={key: text for key, text in puzzle.params.items() if key not in BOOK_KEYS},
        layers={name: x for name, x in puzzle.layers.items() if name != PLACES_LAYER},
    )


def _points(puzzle: Puzzle) -> Decimal | None:
    if (text := puzzle.params.get("points")) is None:
        return None
    if not re.fullmatch(r"[0-9]{1,6}([.,][0-9]{1,2})?", text):
        raise InputError(f"points is {quoted(text)}. Expected a number, as in 25.", puzzle.origin.place("points"))
    return Decimal(text.replace(",", "."))


def _key_rows(puzzle: Puzzle) -> list[int]:
    text = puzzle.params.get("key", "")
    words = re.findall(r"[^\s,;]+", text)
    if not all(re.fullmatch("[0-9]{1,3}", word) and 1 <= int(word) <= puzzle.rows for word in words):
        reason = f"key is {quoted(text)}. Expected rows from 1 to {puzzle.rows}, as in 2,4."
        raise InputError(reason, puzzle.origin.place("key"))
    return sorted(set(map(int, words)))


def _link(puzzle: Puzzle) -> str | None:
    """To the first site that can hold all of the puzzle."""
    for site in ("puzzlink", "penpa"):
        with suppress(InputError):
            if not (written := exported(puzzle, site, Illustrations())).warnings:
                return written.text.strip()
    return None
