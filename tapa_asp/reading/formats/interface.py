"""What every format module is given, and what it gives back."""

from __future__ import annotations

import re
from collections.abc import Callable, Collection, Iterator, Sequence
from typing import NamedTuple, ParamSpec, Protocol

from ...model.board import cell_name
from ...model.clues import Alphabet
from ...model.errors import InputError, Place, located
from ...model.puzzle import Puzzle
from ...model.words import listed

P = ParamSpec("P")

# Far more than the largest grid with many layers. It keeps the refusal of a huge text quick.
MOST_LINES = 5000
TOO_MANY_LINES = f"this puzzle has more than {MOST_LINES} lines. The limit for a grid is 100x100."


class Line(NamedTuple):
    number: int
    text: str


class Context(NamedTuple):
    source: str
    alphabet: Callable[[Sequence[tuple[str, Place]]], Alphabet]
    """The clues that may be written, given the variants that the puzzle names and where it names them."""

    def place(self, line: Line, column: int = 1) -> Place:
        return Place(self.source, line.number, column)


class Written(NamedTuple):
    text: str
    warnings: Sequence[str] = ()
    notes: Sequence[str] = ()


class Reader(Protocol):
    def recognises(self, text: str) -> bool: ...

    def read(self, text: str, context: Context) -> Iterator[Puzzle | InputError]: ...


class Writer(Protocol):
    def write(self, puzzle: Puzzle) -> Written: ...


def numbered_lines(text: str, first_number: int = 1, comment: str = "") -> Iterator[Line]:
    """One at a time, without those that are blank or start with the comment sign."""
    number, position = first_number, 0
    for match in re.finditer(rf"^ *+[^\n{comment}].*", text, re.MULTILINE):
        number, position = number + text.count("\n", position, match.start()), match.start()
        yield Line(number, match[0])


def attempt(read: Callable[P, Puzzle], *args: P.args, **kwargs: P.kwargs) -> Puzzle | InputError:
    """One bad puzzle must not end the reading of its file."""
    try:
        return read(*args, **kwargs)
    except InputError as error:
        return error


def read_side(text: str, what: str, place: Place) -> int:
    if not (text.isascii() and text.isdigit() and len(text) < 10):
        raise InputError(f"expected the number of {what}, found {text[:20]!r}.", place)
    return int(text)


def variant_mark_warning(place: Place) -> str:
    reason = "the setter marked this as a variant, but the extra rule is not stored. Name it with --variant."
    return located(reason, place)


def written_without(puzzle: Puzzle, text: str, target: str, holds: Collection[str]) -> Written:
    """The text, with word of each part of the puzzle that is not among those the target holds."""
    lost = [f"the variant {name}" for name in puzzle.variants]
    lost += [f"the parameter {key}" for key in puzzle.params]
    lost += [f"the layer {name}" for name in puzzle.layers]
    if puzzle.givens and "givens" not in holds:
        lost.append(f"the given cells ({listed(map(cell_name, sorted(puzzle.givens)), 6)})")
    if puzzle.answer and "answer" not in holds:
        lost.append("the answer layer")
    place = puzzle.origin.place()
    warnings = [located(f"{target} cannot hold {part}, so it is left out.", place) for part in lost]
    info = listed(key for key in puzzle.info if key not in holds)
    return Written(text, warnings, [f"{target} has no place for the {info}."] if info else [])
