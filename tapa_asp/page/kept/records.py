"""A document as it is stored in version 2 of `.tapa-page`, and as the page sends and gets it.

A record with an unknown field is refused, since writing it again would silently drop that field.
"""

import re
from collections.abc import Mapping
from typing import Annotated, ClassVar, Final, Literal

from msgspec import UNSET, Meta, UnsetType, field

from ..cell_keys import Shading
from ..folder import STAMP_DIGITS
from ..json_values import JsonObject
from ..puzzle_data import PuzzleData

VERSION: Final = 2

# An id names a file, and is either random or a stamp.
_ID_PATTERN = rf"\A[0-9a-f]{{{STAMP_DIGITS}}}\Z"

Clock = Mapping[str, int]
"""For each tab that has changed a document, the number of its last change that the document includes."""


class Stored(JsonObject, forbid_unknown_fields=True):
    """The base of a record and of its contents."""


class Change(Stored):
    """One change in a step of the history. Only the scripts apply it."""

    at: list[str]
    """The keys that lead from the document's content to the changed value."""
    offset: int | UnsetType = field(default=UNSET, name="from")
    """If only a stretch of a long text has changed, this is where it starts."""
    was: object = UNSET
    """It is UNSET if the value was added."""
    now: object = UNSET
    """It is UNSET if the value was erased."""


class Sheet(Shading):
    """A shading by hand."""

    dimmed: dict[str, bool]
    """The clues that the solver has ticked off."""
    trials: list[Shading]
    """For each trial that is on, the shading from before it."""

    @property
    def is_blank(self) -> bool:
        return not (self.answer or self.marks or self.dimmed or self.trials)


class PuzzleContent(Stored):
    """All of a puzzle's document that can be edited and undone."""

    puzzle: PuzzleData
    solve: Sheet
    """The shading under Solve."""
    sample: Sheet
    """The shading under Rules, from which examples are made."""


class RulesContent(Stored):
    """All of a rule file's document that can be edited and undone."""

    text: str


class RulesFile(Stored):
    """Where a rule file is saved."""

    path: str
    stamp: str
    """The file's stamp when it was last read or saved, or empty if it has never been saved."""


class PuzzleFile(Stored):
    """Where a puzzle came from. The path and the stamp are empty unless that is a file of the folder."""

    path: str
    stamp: str
    can_save: bool
    """Whether the file is a .TAPA file, which a puzzle can be written into."""
    book: list[str]
    """The identities of all puzzles of the source, by which this one is found again."""
    position: int
    """The puzzle's place among them, from 1, or 0 if it has none."""


class _BaseRecord(Stored, tag_field="kind"):
    """The fields that both kinds of documents have."""

    version: Literal[2]
    id: Annotated[str, Meta(pattern=_ID_PATTERN)]
    clock: Clock
    undo: list[list[Change]]
    redo: list[list[Change]]
    is_copy: bool
    """Whether it was split off because two tabs changed one document at once."""


class PuzzleRecord(_BaseRecord, tag="puzzle"):
    """The document of a puzzle."""

    kind: ClassVar[Literal["puzzle"]] = "puzzle"

    content: PuzzleContent
    file: PuzzleFile
    saved: PuzzleData | None
    """The puzzle as it was last opened or saved."""
    is_hidden: bool
    """Whether it was opened for solving, so that no view may show its solution."""

    @property
    def is_edited(self) -> bool:
        return self.content.puzzle != self.saved

    @property
    def is_shaded(self) -> bool:
        return not (self.content.solve.is_blank and self.content.sample.is_blank)


class RulesRecord(_BaseRecord, tag="rules"):
    """The document of a rule file."""

    kind: ClassVar[Literal["rules"]] = "rules"

    content: RulesContent
    file: RulesFile
    saved: str | None
    """The text as it was last opened or saved."""

    @property
    def is_edited(self) -> bool:
        return self.content.text != self.saved


Record = PuzzleRecord | RulesRecord


def is_id(text: str) -> bool:
    return re.match(_ID_PATTERN, text) is not None


def includes(clock: Clock, other: Clock) -> bool:
    """Say whether a state with the first clock has all the changes that one with the other has."""
    return all(clock.get(tab, 0) >= number for tab, number in other.items())


def merged_clock(one: Clock, other: Clock) -> Clock:
    """Return the smallest clock that includes both."""
    return {tab: max(one.get(tab, 0), other.get(tab, 0)) for tab in (*one, *other)}


def blank_sheet() -> Sheet:
    return Sheet(answer={}, marks={}, dimmed={}, trials=[])


def no_file() -> PuzzleFile:
    return PuzzleFile(path="", stamp="", can_save=False, book=[], position=0)


def puzzle_record(id: str, puzzle: PuzzleData, file: PuzzleFile) -> PuzzleRecord:
    """Return a new document for a puzzle, with no edits and no history."""
    return PuzzleRecord(
        version=VERSION,
        id=id,
        clock={},
        undo=[],
        redo=[],
        is_copy=False,
        content=PuzzleContent(puzzle, solve=blank_sheet(), sample=blank_sheet()),
        file=file,
        saved=puzzle,
        is_hidden=False,
    )


def rules_record(id: str, text: str, file: RulesFile) -> RulesRecord:
    """Return a new document for a rule file. Its text counts as saved if the file has a stamp."""
    return RulesRecord(
        version=VERSION,
        id=id,
        clock={},
        undo=[],
        redo=[],
        is_copy=False,
        content=RulesContent(text),
        file=file,
        saved=text if file.stamp else None,
    )
