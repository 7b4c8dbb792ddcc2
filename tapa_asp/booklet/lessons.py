"""The rules of each variant in a booklet, with an example and its answer key."""

import os
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ..model.answer_keys import KeyLine, key_lines_of
from ..model.board import Board
from ..model.puzzle import Puzzle, Solution
from ..rules.files.rule_file import RuleFile, key_rule_of, load_rule_file, load_shipped
from ..running.job import Job
from ..running.setter_tasks import ReadKey
from .entries import Run
from .examples import SECONDS_FOR_AN_ATTEMPT, find_example


class Lesson(NamedTuple):
    """The rules of one variant in words, with a solved example if one was found."""

    title: str
    rules: str
    example: Solution | None
    key_lines: Sequence[KeyLine] = ()
    """The example has its arrows at these lines."""
    key: str | None = None
    key_rule: str | None = None
    """What the variant's key reads, if the booklet asks for one and it is not the shaded runs."""
    notes: Sequence[str] = ()
    """What the setter should know about this lesson."""


def lessons(puzzles: Sequence[Puzzle], run: Run) -> Iterator[Lesson]:
    """Yield a lesson for classic Tapa, and then one for each variant that the puzzles use."""
    yield _lesson(None, puzzles, puzzles, run)
    files: dict[str, RuleFile] = {}
    users: dict[str, list[Puzzle]] = {}
    for puzzle in puzzles:
        for path in puzzle.rule_files:
            real_path = os.path.realpath(path)
            files.setdefault(real_path, load_rule_file(path))
            users.setdefault(real_path, []).append(puzzle)
    for real_path, file in files.items():
        yield _lesson(file, users[real_path], puzzles, run)


def _lesson(file: RuleFile | None, users: Sequence[Puzzle], booklet_puzzles: Sequence[Puzzle], run: Run) -> Lesson:
    """Return the lesson of a rule file, or with None that of classic Tapa. The `users` are the puzzles that have it."""
    title = file.title if file else "Tapa"
    rules = _rules_in_words(file or load_shipped("base"))
    notes = []
    if not rules:
        notes.append(f"{title} has no rules in words. Add '%@ about:' to its rule file.")
    example, complaint = find_example(file, users[0], booklet_puzzles, run)
    if complaint:
        notes.append(f"{title} has {'a generated' if example else 'no'} example. {complaint}")
    lesson = Lesson(title, rules, example, notes=notes)

    asked_lines = [line for puzzle in users for line in key_lines_of(puzzle)]
    if not asked_lines:
        return lesson
    if file:
        lesson = lesson._replace(key_rule=key_rule_of(file.with_includes()))
    return _with_key_of_the_example(lesson, asked_lines, run)


def _rules_in_words(file: RuleFile) -> str:
    """Return the file's lines `%@ about:`, or else the comments above its constraints."""
    if file.header.about:
        return file.header.about
    comments = []
    for number, line in enumerate(file.code.text.split("\n"), 1):
        if line.lstrip().startswith(":-"):
            comment = file.source.comment_above(number)
            if comment and comment not in comments:
                comments.append(comment)
    return " ".join(comments)


def _with_key_of_the_example(lesson: Lesson, asked_lines: Sequence[KeyLine], run: Run) -> Lesson:
    if not lesson.example:
        return lesson
    puzzle = lesson.example.puzzle
    lines = _lines_like(asked_lines, puzzle.board)
    for report in run([Job(ReadKey(lesson.example, lines), puzzle, SECONDS_FOR_AN_ATTEMPT)]):
        if report.key is not None:
            return lesson._replace(key_lines=lines, key=report.key, key_rule=report.key_rule)
        reason = report.error or f"It was not read in {SECONDS_FOR_AN_ATTEMPT} seconds."
        return lesson._replace(notes=[*lesson.notes, f"the example of {lesson.title} has no key. {reason}"])
    return lesson


def _lines_like(asked_lines: Sequence[KeyLine], board: Board) -> list[KeyLine]:
    """Return two lines for an example. It has a row if the puzzles ask for one, and so with a column."""
    first_is_column = all(line.is_column for line in asked_lines)
    last_is_column = any(line.is_column for line in asked_lines)
    # A line at the edge would teach less, so these are the second and the last but one.
    first = min(2, board.cols if first_is_column else board.rows)
    last = max(1, (board.cols if last_is_column else board.rows) - 1)
    return sorted({KeyLine(first_is_column, first), KeyLine(last_is_column, last)})
