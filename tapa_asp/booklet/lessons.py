"""The rules of each variant in a booklet, with its own example or a small one that is generated."""

import os
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from ..model.errors import InputError
from ..model.puzzle import Puzzle, Solution
from ..model.results import Wishes
from ..reading.binding import Additions
from ..reading.sources import example_puzzle
from ..rules.files.rule_file import RuleFile, load_rule_file, load_shipped
from ..running.job import Job
from ..running.series import blank_grid
from ..running.tasks import Generate, Solve
from .entries import Run

# Some variants have no puzzle on an odd number of cells.
_SIDES = (5, 6, 4)
_TIMEOUT = 10


class Lesson(NamedTuple):
    title: str
    rules: str
    example: Solution | None


def lessons(puzzles: Sequence[Puzzle], run: Run) -> Iterator[Lesson]:
    yield Lesson("Tapa", load_shipped("base").header.about, _example(None, puzzles[0], puzzles, run))
    users: dict[str, tuple[RuleFile, Puzzle]] = {}
    for puzzle in puzzles:
        for path in puzzle.rule_files:
            users.setdefault(os.path.realpath(path), (load_rule_file(path), puzzle))
    for file, puzzle in users.values():
        yield Lesson(file.title, file.header.about or _comments_of(file), _example(file, puzzle, puzzles, run))


def _comments_of(file: RuleFile) -> str:
    """Those above its constraints, for a file that does not say what it is about."""
    lines = (number for number, line in enumerate(file.code.text.split("\n"), 1) if line.lstrip().startswith(":-"))
    return " ".join(filter(None, dict.fromkeys(map(file.source.comment_above, lines))))


def _example(file: RuleFile | None, user: Puzzle, the_round: Sequence[Puzzle], run: Run) -> Solution | None:
    """The first that has no note against it, such as that it does not need the variant. It gives no puzzle away."""
    fallback, taken = None, {tuple(puzzle.grid) for puzzle in the_round}
    for number, job in enumerate(_attempts(file, user)):
        for result in run([job]):
            if result.solutions and not result.error and tuple(result.puzzle.grid) not in taken:
                if not any(note not in job.puzzle.origin.notes for note in result.notes):
                    return result.solutions[0]
                fallback = fallback or result.solutions[0]
        if fallback and number:
            break
    return fallback


def _blank(side: int, additions: Additions) -> Puzzle:
    """About square as it is drawn, so with more columns than rows where cells are narrow."""
    board = blank_grid(side, side, additions)
    tiling = board.board.tiling
    return blank_grid(side - 1, side + 2, additions) if tiling.pitch > 1.5 * tiling.step else board


def _attempts(file: RuleFile | None, user: Puzzle) -> Iterator[Job]:
    def generating(board: Puzzle) -> Job:
        return Job(Generate(Wishes(), "example"), board, _TIMEOUT, is_draft=True)

    alone = Additions(rules=[file.path] if file else [])
    for example in (example for example in (file.header.examples if file else ()) if example.is_for_books):
        yield Job(Solve(1), example_puzzle(example, alone.rules[0]).without_answer(), _TIMEOUT)
    yield from (generating(_blank(side, alone)) for side in _SIDES)
    # The variant may not say how to invent a layer or a parameter, or may need another file.
    for example in file.header.examples if file else ():
        with suppress(InputError):
            puzzle = example_puzzle(example, alone.rules[0])
            yield generating(replace(puzzle.without_answer(), clues={}, givens={}))
            if example.expected is not False:
                yield Job(Solve(1), puzzle.without_answer(), _TIMEOUT)
    yield generating(blank_grid(_SIDES[0], _SIDES[0], Additions(rules=user.rule_files, params=user.params)))
