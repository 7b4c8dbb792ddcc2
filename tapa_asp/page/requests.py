"""What the page sends with its questions. An answer reads the types that it needs from the one JSON object.

Every question about a puzzle has the fields of `OpenWork`. The other types hold the fields of single questions.
"""

from collections.abc import Mapping, Sequence
from typing import Literal

from msgspec import field

from ..model.results import Difficulty
from .json_values import JsonObject
from .kept.records import Clock, Record
from .puzzle_data import PartialPuzzle

SaveWay = Literal["add", "replace"]


class OpenWork(JsonObject):
    """What the tab has open. The server keeps no session, so this comes with each question."""

    puzzle: PartialPuzzle = field(default_factory=PartialPuzzle)
    path: str = "."
    """The file of the puzzle. Its rule files are looked for beside it."""
    rules: Mapping[str, str] = {}
    """The texts of the rule files that have unsaved edits, by path."""
    rule_path: str = ""
    """The rule file that the question is about."""
    symmetry: str = "none"
    board_key: str = ""
    """The board whose polygons the tab has already."""


# Setting and solving


class Grid(JsonObject):
    """Asks for the grid without solving it."""

    is_hidden: bool = False
    """Whether the reason is that the puzzle was opened for solving."""


class Options(JsonObject):
    """Asks for the clues that fit a cell."""

    cell: str = ""


class NthSolution(JsonObject):
    """Asks for one solution by its number, from 1."""

    number: int = 1


class Generate(JsonObject):
    """Asks for a new puzzle, or for the open one to be finished."""

    finishes: bool = False
    difficulty: Difficulty | Literal[""] = ""
    minimal: bool = False
    break_in: tuple[int, int] | None = None
    uses: dict[str, int] | None = None
    max_clues: int = 0
    """The page sends 0 if there is no limit."""
    question_marks: bool = False
    anew: bool = False
    """Whether regions, paths and parameters are invented even if the puzzle has them."""
    design: str = ""
    """The path of a rule file that binds only the generator."""


class Faults(JsonObject):
    """Asks for the rules that a shading breaks."""

    is_finished: bool = False


class Export(JsonObject):
    """Asks for the puzzle in another format, or as a picture."""

    to: str = ""
    is_to_be_seen: bool = False
    """Whether a link must show the shading, and not hide it as its answer check."""


# Editing rules


class Helper(JsonObject):
    """Asks where a predicate such as `white/2` holds."""

    name: str = ""


class ExampleText(JsonObject):
    """Asks for the text of a new example."""

    accepts: bool = True
    grid: str = ""
    """The example as a .TAPA text. If it is empty, the open puzzle is taken with its shading."""
    is_by_hand: bool = False
    """Whether the user made that shading, and so may have left the white cells open on purpose."""


class OtherRules(JsonObject):
    """What the edited file is compared with: its saved file, a built-in variant, or else classic Tapa."""

    is_saved: bool = False
    built_in: str = ""


class Compare(JsonObject):
    """Asks how the edited file differs from other rules."""

    other: OtherRules = field(default_factory=OtherRules)
    uses_board: bool = False
    """Whether they are compared on the board of the open puzzle."""
    uses_variants: bool = False
    """Whether both sides get the other variants of the open puzzle."""


# Opening and saving


class Source(JsonObject):
    """Where puzzles are read from: a file of the folder, a file from elsewhere, or a pasted text."""

    path: str = ""
    data: str | None = None
    """The bytes of a file from elsewhere, in base64."""
    name: str = "the file"
    """The name of that file."""
    text: str = ""


class OpenSource(JsonObject):
    """Asks for the contents of a source, and perhaps for one of its puzzles."""

    source: Source = field(default_factory=Source)
    book: Sequence[str] = ()
    """The identities of the source's puzzles when the page listed them."""
    position: int = 0
    """The puzzle's place in that list, from 1. Without one, the first readable puzzle is meant."""


class NewPuzzle(JsonObject):
    """Asks for an empty puzzle."""

    rows: int = 0
    cols: int = 0


class OpenRules(JsonObject):
    """Asks for a copy of a built-in variant, or of the template if none is named. `OpenWork.rule_path` comes first."""

    built_in: str = ""


class KeptRules(JsonObject):
    """Asks for the kept rule files that the open documents use."""

    open_paths: Sequence[str] = ()
    """The rule files that the tab has open."""


class KnownFile(JsonObject):
    """What a tab knows of a document's file. The fields are as in `PuzzleFile` and `RulesFile`."""

    path: str = ""
    stamp: str = ""
    book: Sequence[str] = ()
    position: int = 0


class SavePuzzle(JsonObject):
    """Asks to save the open puzzle. After a loss or a conflict, the page asks again with the user's choice."""

    to: str = ""
    file: KnownFile = field(default_factory=KnownFile)
    saved: PartialPuzzle | None = None
    """The puzzle as it was last opened or saved."""
    drops_answer: bool = False
    """Whether the user has agreed to leave out a part of the stored answer."""
    way: SaveWay | Literal[""] = ""
    stamp: str = ""
    """The stamp that the file had when the user chose that way."""


class SaveRules(JsonObject):
    """Asks to save a rule file."""

    to: str = ""
    text: str = ""
    stamp: str = ""
    """The stamp of the file that may be replaced."""


class RuleName(JsonObject):
    """Asks whether a name can be that of the rule file at `OpenWork.rule_path`."""

    to: str = ""


# Kept work


class Start(JsonObject):
    """Asks what a new tab should show."""

    earlier: Mapping[str, object] = {}
    """The states of version 1 that the browser still holds, by their keys in its storage."""


class Keep(JsonObject):
    """Asks to store a document."""

    record: Record


class KeepView(JsonObject):
    """Asks to store what the tab shows. Only the scripts know its fields."""

    view: Mapping[str, object] = {}


class Documents(JsonObject):
    """Asks for stored documents."""

    ids: Sequence[str] = ()


class Discard(JsonObject):
    """Asks to delete a document, unless it has changes that the clock does not include."""

    id: str = ""
    clock: Clock = field(default_factory=dict)


class OpenDocument(JsonObject):
    """What a tab knows of a document that it has open."""

    kind: Literal["puzzle", "rules"] = "puzzle"
    clock: Clock = field(default_factory=dict)
    file: KnownFile = field(default_factory=KnownFile)
    stamp: str | None = None
    """The stamp in the last news of its file, if there was any news."""
    saved: PartialPuzzle | None = None


class Look(JsonObject):
    """Asks what other tabs and other programs have changed."""

    open: Mapping[str, OpenDocument] = {}
    paths: Sequence[str] = ()
    """Further files whose stamps the tab watches."""
