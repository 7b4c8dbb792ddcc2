"""What every format module is given, and what it gives back."""

import re
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from typing import NamedTuple, ParamSpec, Protocol

from ...model.board import Cell, cell_name
from ...model.errors import InputError
from ...model.marks import Mark, links_among
from ...model.messages import Message, Place, Remedy
from ...model.puzzle import BOOK_KEYS, Conventions, Puzzle
from ...model.tilings import SQUARES
from ...model.words import listed

P = ParamSpec("P")

# Far more than the largest grid with many layers. It keeps the refusal of a huge text quick.
MOST_LINES = 5000
TOO_MANY_LINES = f"this puzzle has more than {MOST_LINES} lines. The limit for a grid is 100x100."


class Line(NamedTuple):
    number: int
    text: str


class Token(NamedTuple):
    text: str
    column: int


Named = Sequence[tuple[str, Place | None]]
"""Variants, each with the place where the puzzle names it."""


class Context(NamedTuple):
    source: str
    conventions: Callable[[Named], Conventions]
    """What the rule files declare, given the variants that the puzzle names."""
    variant_of: Callable[[str, str], str | None]
    """A name for the variant that has this genre in this format."""

    def with_genre(self, named: Named, format_name: str, genre: str) -> Named | None:
        """The variants, with that of the genre unless it is active already. None if no rule file has the genre."""
        if genre in self.conventions(named).genres(format_name):
            return named
        name = self.variant_of(format_name, genre)
        return None if name is None else [*named, (name, None)]

    def place(self, line: Line, column: int = 1) -> Place:
        return Place(self.source, line.number, column)


class Written(NamedTuple):
    text: str
    warnings: Sequence[Message] = ()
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


def cells_in(
    lines: Sequence[Line], rows: int, cols: int, context: Context, what: str, token: str = r"\S+"
) -> Iterator[tuple[Cell, str, Place]]:
    """The tokens of a table whose size is known. It has at least a line."""
    if len(lines) != rows:
        lead = "the file is cut short: " * (len(lines) < rows)
        raise InputError(f"{lead}the {what} has {len(lines)} rows. Expected {rows}.", context.place(lines[-1]))
    for row, line in enumerate(lines, 1):
        if len(found := list(re.finditer(token, line.text))) != cols:
            raise InputError(f"this row has {len(found)} cells. Expected {cols}.", context.place(line), line.text)
        yield from (
            ((row, col), match[0], context.place(line, match.start() + 1)) for col, match in enumerate(found, 1)
        )


def read_side(text: str, what: str, place: Place) -> int:
    if not (text.isascii() and text.isdigit() and len(text) < 10):
        raise InputError(f"expected the number of {what}, found {text[:20]!r}.", place)
    return int(text)


def variant_mark_warning(place: Place) -> Message:
    reason = "the setter marked this as a variant, but the extra rule is not stored."
    return Message(reason, place, remedy=(Remedy.NAME_VARIANT, "NAME"))


def shaded_by_links(marks: Mapping[Mark, bool]) -> dict[Cell, bool]:
    """Other programs keep a loop without a shading. Its cells are the shaded ones."""
    return {cell: True for ends, drawn in links_among(marks).items() for cell in ends if drawn}


def written_without(puzzle: Puzzle, text: str, target: str, holds: Collection[str]) -> Written:
    """The text, with word of each part of the puzzle that is not among those the target holds."""
    if puzzle.conventions.grids > 1:
        raise InputError(f"{target} cannot hold several grids. A Penpa+ link can.", puzzle.origin.place())
    if puzzle.clues and (puzzle.conventions.alphabet.form or puzzle.conventions.alphabet.has_two_lists):
        raise InputError(f"{target} cannot hold clues of this spelling. A Penpa+ link can.", puzzle.origin.place())
    if puzzle.holes or puzzle.board.tiling is not SQUARES:
        board = f"the hole in {cell_name(min(puzzle.holes))}" if puzzle.holes else puzzle.board.tiling.name
        raise InputError(f"{target} cannot hold {board}. A Penpa+ link can.", puzzle.origin.place())
    lost = [f"the variant {name}" for name in puzzle.variants if f"variant {name}" not in holds]
    lost += [f"the parameter {key}" for key in puzzle.params if key not in BOOK_KEYS]
    lost += [f"the layer {name}" for name in puzzle.layers]
    if puzzle.givens and "givens" not in holds:
        lost.append(f"the given cells ({listed(map(cell_name, sorted(puzzle.givens)), 6)})")
    if puzzle.answer_parts and "answer" not in holds:
        lost.append("the answer layer")
    place = puzzle.origin.place()
    warnings = [Message(f"{target} cannot hold {part}, so it is left out.", place) for part in lost]
    info = listed(key for key in (*puzzle.info, *filter(puzzle.params.get, BOOK_KEYS)) if key not in holds)
    return Written(text, warnings, [f"{target} has no place for the {info}."] if info else [])
