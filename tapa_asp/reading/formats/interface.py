"""The types that every format module is given and gives back, and the steps that several formats share."""

import re
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from typing import NamedTuple, ParamSpec, Protocol

from ...model.board import Cell, cell_name
from ...model.errors import InputError
from ...model.marks import Mark, links_among
from ...model.messages import Message, Place, Remedy
from ...model.phrases import listed
from ...model.puzzle import BOOK_KEYS, COLOUR_TOKENS, Conventions, Puzzle
from ...model.tilings import SQUARES

P = ParamSpec("P")

# This is far more than the largest grid with many layers has. It keeps the refusal of a huge text quick.
MOST_LINES = 5000
TOO_MANY_LINES = f"this puzzle has more than {MOST_LINES} lines. The limit for a grid is 100x100."
SHADED_BY_TOKEN = {token: shaded for shaded, token in COLOUR_TOKENS.items()}

_MOST_DIGITS_OF_A_SIDE = 9
_MOST_CELLS_NAMED = 6


class Line(NamedTuple):
    number: int
    text: str


class Token(NamedTuple):
    text: str
    column: int


class PlacedToken(NamedTuple):
    """A token of a table, with its cell in the grid and its place in the text."""

    cell: Cell
    text: str
    place: Place


Named = Sequence[tuple[str, Place | None]]
"""The names of variants, each with the place where the puzzle names it."""


class Context(NamedTuple):
    """A reader gets this beside the text. It asks the rule files through it, and so need not know them."""

    source: str
    conventions: Callable[[Named], Conventions]
    """Given the variants that the puzzle names, this returns what their rule files declare."""
    variant_of: Callable[[str, str], str | None]
    """Given a format and one of its genres, this returns a name for the variant that has that genre."""
    separator: str | None = None
    """The separator of a grid's cells, if it is known beforehand, as it is for a workbook."""

    def with_genre(self, named: Named, format_name: str, genre: str) -> Named | None:
        """Add the variant that has this genre, unless it is active. Return None if no rule file has the genre."""
        if genre in self.conventions(named).genres(format_name):
            return named
        name = self.variant_of(format_name, genre)
        if name is None:
            return None
        return [*named, (name, None)]

    def place(self, line: Line, column: int = 1) -> Place:
        return Place(self.source, line.number, column)


class Written(NamedTuple):
    """A puzzle as text. The warnings and notes name what the format could not hold."""

    text: str
    warnings: Sequence[Message] = ()
    notes: Sequence[str] = ()


class Reader(Protocol):
    """A module that reads a format has these functions."""

    def recognises(self, text: str) -> bool:
        """Return whether the text is meant to be in this format, even if it has faults."""

    def read(self, text: str, context: Context) -> Iterator[Puzzle | InputError]:
        """Yield each puzzle of the text in turn, or the reason why it cannot be read."""


class Writer(Protocol):
    """A module that writes a format has this function."""

    def write(self, puzzle: Puzzle) -> Written:
        """Return the puzzle in this format, or raise an InputError if it would be another puzzle there."""


def names_of(variants: Named) -> tuple[str, ...]:
    return tuple(name for name, _ in variants)


def numbered_lines(text: str, first_number: int = 1, comment: str = "") -> Iterator[Line]:
    """Yield the lines one at a time, without those that are blank or start with the comment sign."""
    number = first_number
    position = 0
    # The pattern passes over blank lines, so that millions of them take no time.
    for match in re.finditer(rf"^ *+[^\n{comment}].*", text, re.MULTILINE):
        number += text.count("\n", position, match.start())
        position = match.start()
        yield Line(number, match[0])


def attempt(read: Callable[P, Puzzle], *args: P.args, **kwargs: P.kwargs) -> Puzzle | InputError:
    """Return the puzzle or the error, so that one bad puzzle does not end the reading of its file."""
    try:
        return read(*args, **kwargs)
    except InputError as error:
        return error


def cells_in(
    lines: Sequence[Line], rows: int, cols: int, context: Context, table_name: str, token_pattern: str = r"\S+"
) -> Iterator[PlacedToken]:
    """Yield the tokens of a table whose size is known. There must be at least one line."""
    if len(lines) != rows:
        reason = f"the {table_name} has {len(lines)} rows. Expected {rows}."
        if len(lines) < rows:
            reason = f"the file is cut short: {reason}"
        raise InputError(reason, context.place(lines[-1]))
    for row, line in enumerate(lines, 1):
        matches = list(re.finditer(token_pattern, line.text))
        if len(matches) != cols:
            raise InputError(f"this row has {len(matches)} cells. Expected {cols}.", context.place(line), line.text)
        for col, match in enumerate(matches, 1):
            yield PlacedToken((row, col), match[0], context.place(line, match.start() + 1))


def read_side(text: str, what: str, place: Place) -> int:
    """Return the number of rows or of columns that the text gives. `what` says which, for the error."""
    if not (text.isascii() and text.isdigit() and len(text) <= _MOST_DIGITS_OF_A_SIDE):
        raise InputError(f"expected the number of {what}, found {text[:20]!r}.", place)
    return int(text)


def variant_mark_warning(place: Place) -> Message:
    """Return the warning for a puzzle that is flagged as a variant, in a format that cannot say which."""
    reason = "the setter marked this as a variant, but the extra rule is not stored."
    return Message(reason, place, remedy=(Remedy.NAME_VARIANT, "NAME"))


def shaded_by_links(marks: Mapping[Mark, bool]) -> dict[Cell, bool]:
    """Return the cells of a loop as shaded, since other programs keep a loop without a shading."""
    shading = {}
    for ends, is_drawn in links_among(marks).items():
        if is_drawn:
            shading.update(dict.fromkeys(ends, True))
    return shading


class Capacity(NamedTuple):
    """What a format can hold beside the clues of a square grid."""

    variant: str | None = None
    """The variant that the format has a genre for, among those of the puzzle."""
    holds_answer: bool = False
    info_keys: Collection[str] = ()


def written_without(puzzle: Puzzle, text: str, target: str, capacity: Capacity) -> Written:
    """Return the text, with a warning or a note for everything in the puzzle that the target cannot hold."""
    _refuse_other_boards_and_clues(puzzle, target)
    lost = [f"the variant {name}" for name in puzzle.variants if name != capacity.variant]
    lost += [f"the parameter {key}" for key in puzzle.params if key not in BOOK_KEYS]
    lost += [f"the layer {name}" for name in puzzle.layers]
    if puzzle.givens:
        lost.append(f"the given cells ({listed(map(cell_name, sorted(puzzle.givens)), _MOST_CELLS_NAMED)})")
    if puzzle.answer_variables and not capacity.holds_answer:
        lost.append("the answer layer")
    warnings = [Message(f"{target} cannot hold {what}, so it is left out.", puzzle.origin.place()) for what in lost]

    lost_keys = [key for key in puzzle.info if key not in capacity.info_keys]
    lost_keys += [key for key in BOOK_KEYS if puzzle.params.get(key)]
    notes = [f"{target} has no place for the {listed(lost_keys)}."] if lost_keys else []
    return Written(text, warnings, notes)


def _refuse_other_boards_and_clues(puzzle: Puzzle, target: str) -> None:
    alphabet = puzzle.conventions.alphabet
    if puzzle.conventions.grids > 1:
        obstacle = "several grids"
    elif puzzle.clues and (alphabet.form or alphabet.has_two_lists):
        obstacle = "clues of this spelling"
    elif puzzle.holes:
        obstacle = f"the hole in {cell_name(min(puzzle.holes))}"
    elif puzzle.board.tiling is not SQUARES:
        obstacle = puzzle.board.tiling.name
    else:
        return
    raise InputError(f"{target} cannot hold {obstacle}. A Penpa+ link can.", puzzle.origin.place())
