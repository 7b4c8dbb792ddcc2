"""Refuses variants that cannot be combined, and says why."""

from collections.abc import Iterator, Sequence
from itertools import permutations

from ...model.errors import InputError
from ...model.phrases import listed
from ..vocabulary import ABOUT_A_CLUE, HOOKS, ONE_GRID, UNREAD_CLUES, UNREAD_WHITE
from .variant import Variant, affected_by

_BOARDS = {"squares": "a board of squares", "rectangle": "a full rectangle of squares"}
_MEANINGS = {
    "next_row": "which row comes next",
    "next_col": "which column comes next",
    "adjacent": "which cells are neighbours",
    "joined": "what holds the wall together",
    "connected": "what holds the wall together",
    "block": "which blocks may not be all shaded",
    "no_pool": "which blocks may not be all shaded",
    "ring": "which cells a clue looks at",
    "ring_length": "which cells a clue looks at",
    "counted": "which cells a clue counts",
    "counted_by": "which cells a clue counts",
    "means": "what the numbers of a clue mean",
    "means_alone": "what the numbers of a clue mean",
    "crossed_out": "what the numbers of a clue mean",
    "met": "when a clue is met",
    "clues": "when a clue is met",
    "white_clues": "whether a clue may be shaded",
}


def refuse_clashes(variants: Sequence[Variant]) -> None:
    """Raise an error for the first two variants that clash."""
    for one, other in permutations(variants, 2):
        for reason in _clashes(one, other):
            raise InputError(f"the variants {one.name} and {other.name} cannot be combined: {reason}.")


def _clashes(one: Variant, other: Variant) -> Iterator[str]:
    """Yield the reasons why `one` cannot work beside `other`, the most telling first."""
    if hooks := sorted(one.replaces.intersection(other.replaces, HOOKS)):
        yield f"both change {_in_words(hooks, one, other)}"
    for name, _ in sorted(one.answers.keys() & other.answers.keys()):
        yield f"both make {name} part of the answer"
    if UNREAD_WHITE in one.needs and (("white", 2) in other.reads or ONE_GRID in other.needs):
        yield f"{other.name} is about white cells or the whole grid, but {one.name} leaves a part of that unused"
    if "true_item" in one.changes & other.changes:
        yield "both say what a true clue lists"
    if one.grids > 1 and other.grids > 1:
        yield "both have several grids"
    if ONE_GRID in one.needs and other.grids > 1:
        yield f"{one.name} needs one grid, but {other.name} has {other.grids}"
    if UNREAD_CLUES in one.needs and (other.reads - other.helpers) & ABOUT_A_CLUE:
        yield f"{other.name} reads the clues, and would not see them as {one.name} has them"
    yield from _clashes_of_spelling(one, other)
    yield from _unmet_needs(one, other)


def _clashes_of_spelling(one: Variant, other: Variant) -> Iterator[str]:
    entries = {name: form for file in one.files for name, form in file.header.forms.items()}
    if other.has_own_spelling and any(file.header.form for file in one.files):
        yield "both say how a clue is written"
    if other.has_own_spelling and any(form.is_clue for form in entries.values()):
        yield f"{one.name} needs clues that are written as usual"
    declared = set()
    for file in other.files:
        declared |= {*file.header.forms, *(kind.name for kind in file.header.placeables)}
    for name in entries:
        if name in declared:
            yield f"both give '{name.replace('_', '-')}:' a meaning"


def _unmet_needs(one: Variant, other: Variant) -> Iterator[str]:
    unmet = sorted(one.needs & affected_by(other.changes))
    if unmet and unmet[0] in _BOARDS:
        board = other.tiling if other.grids == 1 else "several grids"
        yield f"{one.name} needs {_BOARDS[unmet[0]]}, but {other.name} has {board}"
    elif unmet:
        yield f"{one.name} rests on {_in_words(unmet, one, other)}, but {other.name} changes that"


def _in_words(names: Sequence[str], one: Variant, other: Variant) -> str:
    """Say what these hooks and base rules decide. Whoever wrote one of the two files also gets their names."""
    words = listed(dict.fromkeys(_MEANINGS.get(name, name) for name in names))
    if one.main.shipped and other.main.shipped:
        return words
    return f"{words} ({', '.join(names)})"
