"""Finds the example that a booklet shows for a variant: the rule file's own, or else a small one that is generated."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from ..model.errors import InputError
from ..model.given_marks import GIVEN_MARKS
from ..model.items import SIDES
from ..model.messages import Message
from ..model.puzzle import BOOK_KEYS, Puzzle, Solution
from ..model.results import GeneratorOptions, Result
from ..reading.rule_resolution import Additions
from ..reading.sources import example_puzzle
from ..rules.files.rule_file import RuleFile
from ..running.job import Job
from ..running.series import blank_grid
from ..running.tasks import Generate, Solve
from .entries import Run

# These sizes are tried in turn, since some variants have no puzzle on an odd number of cells.
_SIDES = (5, 6, 4)
SECONDS_FOR_AN_ATTEMPT = 10
# Once an attempt has run out of time, the others are likely to do so too.
_SECONDS_AFTER_A_TIMEOUT = 2
# With a fixed seed, every booklet has the same example.
_SEED = "example"
# A cell counts as narrow if it is this many times as high as it is wide, as a triangle is.
_NARROW = 1.5
_REMEDY = "Add '%@ example: book' to its rule file, with a puzzle in the comment lines below."


class Search(NamedTuple):
    """How the search for an example ended."""

    example: Solution | None
    complaint: str | None = None
    """What the setter should know: why there is no example, or why the rule file's own will not do."""


def find_example(file: RuleFile | None, user: Puzzle, booklet_puzzles: Sequence[Puzzle], run: Run) -> Search:
    """Return an example that has one solution, and is none of the booklet's puzzles.

    The `file` is that of the variant, or None for classic Tapa. The `user` is a puzzle that has this variant.
    """
    taken_grids = {tuple(puzzle.grid) for puzzle in booklet_puzzles}
    complaints = []
    own_examples = file.header.examples if file else []
    for example in own_examples:
        if not example.is_for_books:
            continue
        for result in run([_solving(example_puzzle(example, example.place.source))]):
            if result.status == "unique" and tuple(result.puzzle.grid) not in taken_grids:
                return Search(result.solutions[0])
            complaints.append(f"Its '%@ example: book' in line {example.place.line} will not do: {_flaw(result)}")

    made = _made_example(_attempts(file, user), taken_grids, run)
    if made.complaint:
        remedy = "Mend that example, or add another." if complaints else _REMEDY
        complaints += [f"None could be generated: {made.complaint}", remedy]
    return Search(made.example, " ".join(complaints) or None)


def _made_example(attempts: Iterator[Job[Result]], taken_grids: set[tuple[str, ...]], run: Run) -> Search:
    """Run the attempts in turn, and return the first good example, or else why the first attempt failed.

    An example may come with a note against it, such as that it does not need its variant. If the first attempt gives
    such an example, the second may still give a better one. After that, any example will do.
    """
    flawed_example = None
    first_flaw = None
    seconds = SECONDS_FOR_AN_ATTEMPT
    for number, job in enumerate(attempts, 1):
        for result in run([job._replace(timeout=seconds)]):
            if result.cut_short:
                seconds = _SECONDS_AFTER_A_TIMEOUT
            if result.status != "unique" or tuple(result.puzzle.grid) in taken_grids:
                first_flaw = first_flaw or f"at {job.puzzle.rows}×{job.puzzle.cols}, {_flaw(result)}"
                continue
            new_notes = [note for note in result.notes if note not in job.puzzle.origin.notes]
            if not new_notes:
                return Search(result.solutions[0])
            flawed_example = flawed_example or result.solutions[0]
        if flawed_example and number > 1:
            break
    return Search(flawed_example) if flawed_example else Search(None, first_flaw)


def _flaw(result: Result) -> str:
    """Return why an attempt gave no example, as the end of a sentence."""
    if result.error:
        # Only the reason helps. The place and the remedy are about a grid that was made up for the example.
        return result.error.reason if isinstance(result.error, Message) else result.error
    if result.cut_short:
        return f"it was not done in {SECONDS_FOR_AN_ATTEMPT} seconds."
    if result.status == "unique":
        return "it is a puzzle of the booklet."
    if result.solutions:
        return "it has several solutions."
    return result.notes[-1] if result.notes else "it has no solution."


def _attempts(file: RuleFile | None, user: Puzzle) -> Iterator[Job[Result]]:
    """Yield the jobs that may make an example, the most promising first."""
    variant_alone = Additions(rules=[file.path] if file else [])
    for side in _SIDES:
        yield _generating(_blank_square(side, variant_alone))
    # The variant may not say how to invent a layer or a parameter, or it may need another file.
    if file:
        yield from _attempts_from_examples(file)
    # Outside clues and paths are part of a grid, which an example must not give away.
    part_of_the_grid = (*SIDES, *user.conventions.paths)
    params = {key: text for key, text in user.params.items() if key not in (*part_of_the_grid, *BOOK_KEYS, GIVEN_MARKS)}
    like_the_booklet = Additions(rules=user.rule_files, params=params)
    yield _generating(blank_grid(_SIDES[0], _SIDES[0], like_the_booklet))


def _attempts_from_examples(file: RuleFile) -> Iterator[Job[Result]]:
    """Yield jobs that put new clues on the board of each of the file's examples, or else take it as it is."""
    for example in file.header.examples:
        try:
            puzzle = example_puzzle(example, file.path)
        except InputError:
            continue
        yield _generating(replace(puzzle.without_answer().without_givens(), clues={}))
        is_rejected = example.expected is False
        if not is_rejected:
            yield _solving(puzzle)


def _solving(puzzle: Puzzle) -> Job[Result]:
    return Job(Solve(2), puzzle.without_answer(), SECONDS_FOR_AN_ATTEMPT)


def _generating(board: Puzzle) -> Job[Result]:
    return Job(Generate(GeneratorOptions(), _SEED), board, SECONDS_FOR_AN_ATTEMPT, is_draft=True)


def _blank_square(side: int, additions: Additions) -> Puzzle:
    """Return a grid without clues that looks about square. With narrow cells, it has more columns than rows."""
    square = blank_grid(side, side, additions)
    tiling = square.board.tiling
    if tiling.pitch > _NARROW * tiling.step:
        return blank_grid(side - 1, side + 2, additions)
    return square
