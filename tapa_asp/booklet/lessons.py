"""The rules of each variant in a booklet, with an example and its answer key."""

import os
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from ..model.answer_keys import NOTHING_TO_WRITE, KeyLine, key_lines_of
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
    """Give the example two arrows. It has one at a row if the puzzles do, and so with a column."""
    if not lesson.example:
        return lesson
    puzzle = lesson.example.puzzle
    lines = []
    if not all(line.is_column for line in asked_lines):
        lines += [KeyLine(is_column=False, number=row) for row in range(1, puzzle.board.rows + 1)]
    if any(line.is_column for line in asked_lines):
        lines += [KeyLine(is_column=True, number=col) for col in range(1, puzzle.board.cols + 1)]
    report = next(run([Job(ReadKey(lesson.example, lines), puzzle, SECONDS_FOR_AN_ATTEMPT)]), None)
    if report is None or report.key is None:
        reason = report.error if report and report.error else "Time ran out while it was worked out."
        return lesson._replace(notes=[*lesson.notes, f"the example of {lesson.title} has no key. {reason}"])
    keys = dict(zip(lines, report.key.split(","), strict=True))
    chosen = _most_telling(keys)
    return lesson._replace(key_lines=chosen, key=",".join(keys[line] for line in chosen), key_rule=report.key_rule)


def _most_telling(keys: Mapping[KeyLine, str]) -> list[KeyLine]:
    """Return the two lines that show best how a key is read. They are a row and a column if there are both."""

    def worth(line: KeyLine) -> tuple[bool, bool, int]:
        key = keys[line]
        shows_the_direction = key != key[::-1]
        return shows_the_direction, key != NOTHING_TO_WRITE, len(key)

    best, *others = sorted(keys, key=worth, reverse=True)
    crossing = [line for line in others if line.is_column != best.is_column]
    candidates = crossing or others
    return sorted([best, *candidates[:1]])
