"""The rules of each variant in a booklet, with the variant's own example or a small one that is generated."""

import os
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from ..model.errors import InputError
from ..model.puzzle import Puzzle, Solution
from ..model.results import GeneratorOptions, Result
from ..reading.rule_resolution import Additions
from ..reading.sources import example_puzzle
from ..rules.files.rule_file import RuleFile, load_rule_file, load_shipped
from ..running.job import Job
from ..running.series import blank_grid
from ..running.tasks import Generate, Solve
from .entries import Run

# These sizes are tried in turn, since some variants have no puzzle on an odd number of cells.
_SIDES = (5, 6, 4)
_SECONDS_FOR_AN_ATTEMPT = 10
# With a fixed seed, every booklet has the same example.
_SEED = "example"
# A cell counts as narrow if it is this many times as high as it is wide, as a triangle is.
_NARROW = 1.5


class Lesson(NamedTuple):
    """The rules of one variant in words, with a solved example if one was found."""

    title: str
    rules: str
    example: Solution | None


def lessons(puzzles: Sequence[Puzzle], run: Run) -> Iterator[Lesson]:
    """Yield a lesson for classic Tapa, and then one for each variant that the puzzles use."""
    classic_example = _example(_attempts(None, puzzles[0]), puzzles, run)
    yield Lesson("Tapa", load_shipped("base").header.about, classic_example)
    taught = set()
    for puzzle in puzzles:
        for path in puzzle.rule_files:
            real_path = os.path.realpath(path)
            if real_path in taught:
                continue
            taught.add(real_path)
            file = load_rule_file(path)
            rules = file.header.about or _comments_above_constraints(file)
            yield Lesson(file.title, rules, _example(_attempts(file, puzzle), puzzles, run))


def _comments_above_constraints(file: RuleFile) -> str:
    comments = []
    for number, line in enumerate(file.code.text.split("\n"), 1):
        if line.lstrip().startswith(":-"):
            comment = file.source.comment_above(number)
            if comment and comment not in comments:
                comments.append(comment)
    return " ".join(comments)


def _example(attempts: Iterator[Job[Result]], booklet_puzzles: Sequence[Puzzle], run: Run) -> Solution | None:
    """Run the attempts in turn, and return the first solved example that is not a puzzle of the booklet.

    An example may come with a note against it, such as that it does not need its variant. If the first attempt gives
    such an example, the second may still give a better one. After that, any example will do.
    """
    booklet_grids = {tuple(puzzle.grid) for puzzle in booklet_puzzles}
    flawed_example = None
    for number, job in enumerate(attempts, 1):
        for result in run([job]):
            if result.error or not result.solutions or tuple(result.puzzle.grid) in booklet_grids:
                continue
            new_notes = [note for note in result.notes if note not in job.puzzle.origin.notes]
            if not new_notes:
                return result.solutions[0]
            flawed_example = flawed_example or result.solutions[0]
        if flawed_example and number > 1:
            break
    return flawed_example


def _attempts(file: RuleFile | None, booklet_puzzle: Puzzle) -> Iterator[Job[Result]]:
    """Yield the jobs that may give an example, the most promising first.

    The `file` is that of the variant, or None for classic Tapa. The `booklet_puzzle` is one that uses it.
    """
    if file:
        for example in file.header.examples:
            if example.is_for_books:
                yield _solving(example_puzzle(example, file.path))
    variant_alone = Additions(rules=[file.path] if file else [])
    for side in _SIDES:
        yield _generating(_blank_square(side, variant_alone))
    # The variant may not say how to invent a layer or a parameter, or it may need another file.
    if file:
        yield from _attempts_from_examples(file)
    like_the_booklet = Additions(rules=booklet_puzzle.rule_files, params=booklet_puzzle.params)
    yield _generating(blank_grid(_SIDES[0], _SIDES[0], like_the_booklet))


def _attempts_from_examples(file: RuleFile) -> Iterator[Job[Result]]:
    """Yield jobs that put new clues on the board of each of the file's examples, or else take it as it is."""
    for example in file.header.examples:
        try:
            puzzle = example_puzzle(example, file.path)
        except InputError:
            continue
        yield _generating(replace(puzzle.without_answer(), clues={}, givens={}))
        is_rejected = example.expected is False
        if not is_rejected:
            yield _solving(puzzle)


def _solving(puzzle: Puzzle) -> Job[Result]:
    return Job(Solve(1), puzzle.without_answer(), _SECONDS_FOR_AN_ATTEMPT)


def _generating(board: Puzzle) -> Job[Result]:
    return Job(Generate(GeneratorOptions(), _SEED), board, _SECONDS_FOR_AN_ATTEMPT, is_draft=True)


def _blank_square(side: int, additions: Additions) -> Puzzle:
    """Return a grid without clues that looks about square. With narrow cells, it has more columns than rows."""
    square = blank_grid(side, side, additions)
    tiling = square.board.tiling
    if tiling.pitch > _NARROW * tiling.step:
        return blank_grid(side - 1, side + 2, additions)
    return square
