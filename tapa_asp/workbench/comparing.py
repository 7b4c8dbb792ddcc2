"""The task behind `compare`: board by board, it asks whether each set of rules accepts all that the other does."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from ..model.errors import InputError
from ..model.events import Found, Searched, TaskEvent, Warned, note, progress
from ..model.findings import Comparison, Difference, Relation, name_of
from ..model.puzzle import Puzzle
from .confirming import confirmed
from .one_way import Board
from .readers import Reader, placed_items

_MARKS = "the marks of the answers"


@dataclass
class _Way:
    """This gathers what is known of the answers that only one side accepts."""

    is_of_first: bool
    left_out: set[str]
    difference: Difference | None = None
    clue_texts: set[str] = field(default_factory=set)

    @property
    def is_proved(self) -> bool:
        """Tell whether there is no such answer on any board so far."""
        return not (self.difference or self.left_out)

    def search(self, board: Board, first: Reader, second: Reader) -> Difference | None:
        """Look for such an answer on one more board, unless one is known. Return it if it is new."""
        if self.difference:
            return None
        one = first if self.is_of_first else second
        other = second if self.is_of_first else first
        result = board.only_accepted_by(one, other)
        self.clue_texts |= result.clue_texts
        if result.witness is None:
            self.left_out.update(found.description() for found in result.left_out)
            return None
        self.difference = confirmed(
            result.witness, one, other, with_marks=board.with_marks, is_of_first=self.is_of_first
        )
        self.left_out.clear()
        return self.difference


def compare(boards: Sequence[tuple[Puzzle, Puzzle]], *, is_board_fixed: bool) -> Iterator[TaskEvent[Comparison]]:
    """Compare on each board, which is given under the first rules and under the second.

    A fixed board keeps its holes, and any other is tried with every set of holes.
    """
    first_puzzle, second_puzzle = boards[0]
    found = Comparison(first=name_of(first_puzzle), second=name_of(second_puzzle))
    yield Found(found)
    with_marks = set(first_puzzle.conventions.answers) == set(second_puzzle.conventions.answers)
    if not with_marks:
        yield note("their answers have different marks, so they are compared on the shading.")
    never_compared = [] if with_marks else [_MARKS]
    only_first = _Way(is_of_first=True, left_out=set(never_compared))
    only_second = _Way(is_of_first=False, left_out=set(never_compared))
    readers: list[Reader] = []
    for puzzles in boards:
        size = f"{puzzles[0].rows}x{puzzles[0].cols}"
        progress.stage = size
        first, second = _readers(*puzzles)
        if not readers:
            found = replace(found, fixed=_fixed_inputs(first, second, is_board_fixed=is_board_fixed))
            yield Found(found)
            for warning in dict.fromkeys([*first.rules.warnings, *second.rules.warnings]):
                yield Warned(warning)
        readers += [first, second]
        board = Board(is_fixed=is_board_fixed, with_marks=with_marks)
        for way in (only_first, only_second):
            difference = way.search(board, first, second)
            if difference:
                found = _with_difference(found, difference)
                yield Found(found)
        texts = sorted(only_first.clue_texts | only_second.clue_texts, key=lambda text: (len(text), text))
        left_out = sorted(only_first.left_out | only_second.left_out)
        found = replace(found, sizes=(*found.sizes, size), clues=tuple(texts), left_out=tuple(left_out))
        yield Found(found)
        if only_first.difference and only_second.difference:
            break
    if not (only_first.difference or only_second.difference):
        _refuse_if_nothing_is_read(readers)
    yield Found(replace(found, relation=_relation(only_first, only_second)))
    yield Searched(is_complete=not (only_first.left_out or only_second.left_out))


def _with_difference(found: Comparison, difference: Difference) -> Comparison:
    differences = (*found.differences, difference)
    if difference.is_of_first:
        return replace(found, differences=differences, only_first=difference.text)
    return replace(found, differences=differences, only_second=difference.text)


def _readers(first: Puzzle, second: Puzzle) -> tuple[Reader, Reader]:
    """Return both sides on a board, without the items that either treats as clues."""
    items = [*placed_items(first), *placed_items(second)]
    return Reader(first.without(items)), Reader(second.without(items))


def _fixed_inputs(first: Reader, second: Reader, *, is_board_fixed: bool) -> tuple[str, ...]:
    """Return words for the inputs that the user has fixed, and that a side makes use of."""
    words = ["holes"] if is_board_fixed else []
    for name in (*first.puzzle.layers, *first.puzzle.params):
        is_placed = name in first.rules.placeables or name in second.rules.placeables
        if not is_placed and any(side.declaration(name).is_mentioned for side in (first, second)):
            words.append(f"'{name.replace('_', '-')}:'")
    return tuple(words)


def _refuse_if_nothing_is_read(readers: Sequence[Reader]) -> None:
    """If both sides take every board for bad input, the user needs the reason and not a verdict."""
    refusal: InputError | None = None
    for reader in readers:
        refusal = reader.refusal()
        if refusal is None:
            return
    if refusal:
        raise refusal


def _relation(only_first: _Way, only_second: _Way) -> Relation:
    if only_first.difference and only_second.difference:
        return "different"
    if only_first.difference:
        return "stricter" if only_second.is_proved else "not same"
    if only_second.difference:
        return "looser" if only_first.is_proved else "not same"
    return "same" if only_first.is_proved and only_second.is_proved else "undecided"
