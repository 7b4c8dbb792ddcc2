"""What the server sends back. An answer is a stream of replies, and the page tells them apart by their fields.

The subclasses of `Reply` are whole replies, and the other types are their contents. A field that is UNSET is left out.
"""

from collections.abc import Mapping, Sequence
from typing import Literal

from msgspec import UNSET, UnsetType, field

from ..model.puzzle import Value
from ..model.results import Status
from .cell_keys import Shading
from .explanations import Explanation
from .geometry import Geometry
from .json_values import JsonObject
from .kept.records import Clock, PuzzleFile, PuzzleRecord, Record, RulesFile, RulesRecord
from .keypads import Keypad
from .puzzle_data import PuzzleData
from .requests import SaveWay

VerdictKind = Status | Literal["idle"]


class Reply(JsonObject):
    """The base of all replies. Each is one line of an answer."""


# Messages


class Remark(JsonObject, omit_defaults=True):
    """An error, a warning or a note, in the words of the page."""

    is_about_the_grid: bool
    """Whether the cause lies in what was entered, and not in a file or a limit."""
    text: str
    """The reason with its place."""
    reason: str
    file: str | None
    line: int | None
    is_error: bool = False


class Failure(Reply):
    """The last reply of an answer that went wrong."""

    error: Remark


class Remarks(Reply):
    """Warnings and notes to list below the verdict."""

    remarks: list[Remark]


class Progress(Reply):
    """What a slow job is doing."""

    progress: str


class Verdict(JsonObject):
    """The headline beside the grid. Its kind chooses its colour."""

    kind: VerdictKind
    text: str
    details: list[str]


class NewVerdict(Reply):
    """A verdict that takes the place of the last one."""

    verdict: Verdict


# Views of the grid


class ClueKind(Keypad, kw_only=True):
    """An entry of the Type menu for clues, inside or outside the grid."""

    name: str
    label: str
    places: list[str]
    layer: Literal[""]
    grid_layers: list[str]


class PathKind(JsonObject):
    """An entry of the Type menu for paths."""

    name: str
    label: str
    places: list[str]
    path: str
    """The parameter that holds the paths."""


class LayerKind(Keypad, kw_only=True):
    """An entry of the Type menu for a layer."""

    name: str
    label: str
    places: list[str]
    layer: str
    starts_areas: bool
    """Whether dragging from an empty cell starts a new area."""
    only_token: str
    """The one token that the layer allows, or empty if it allows several."""


Kind = ClueKind | PathKind | LayerKind


class Parameter(JsonObject):
    """A parameter that the rules read, with its default value."""

    name: str
    about: str
    usual: Value | None


class RulesDescription(JsonObject):
    """What the page must know of a puzzle's rules to take input."""

    kinds: list[Kind]
    sides: dict[str, Keypad]
    paths: Sequence[str]
    grid_layers: list[str]
    invents: list[str]
    """What the generator can invent."""
    has_links: bool
    has_marks: bool
    given_links: list[str]
    """The links that the puzzle gives or rules out."""
    cells_with_given_marks: list[str]
    shades_clues: bool
    params: list[Parameter]
    rules: list[tuple[str, str]]
    """The title of each set of rules, and the rules in words."""
    twins: dict[str, str]
    """For each cell, the cell that the symmetry pairs it with."""
    files: list[str]
    """The user's rule files that the puzzle uses."""


class About(Reply):
    """The first reply of every view. It has the board only if the tab has another one."""

    about: RulesDescription
    board: Geometry | UnsetType = UNSET


class ShiftedSign(JsonObject):
    """An outside clue that is drawn between its line and another. A click on it goes to its place."""

    key: str
    middle: tuple[float, float]


class Drawn(JsonObject):
    """What the rules have added to a picture, as far as the scripts need to know."""

    joins: list[list[str]]
    """The groups of cells that are drawn as one. The page shades each group as one."""
    texts: dict[str, str]
    """The texts in cells. The page notes a mark in its cell only if the picture does not show it."""
    signs: list[ShiftedSign]
    caption: str


class Picture(Reply):
    """The grid as SVG, with the shading that it shows."""

    picture: str
    shading: Shading
    drawn: Drawn


class Misfit(JsonObject):
    """Why the stored answer is no solution."""

    faults: list[str]
    renewal: Shading | None
    """The puzzle's solution, if it has just one."""


class AnswerMisfit(Reply):
    """The stored answer does not fit the puzzle."""

    misfit: Misfit


class SolutionNumber(Reply):
    """The number of the solution that is shown."""

    number: int
    is_last: bool


# Setting and solving


class FittingClue(JsonObject):
    """A clue that leaves a solution, with the number of cells that it leaves forced."""

    clue: str
    status: Literal["unique", "multiple"]
    forced: int
    twin_clue: str | None = field(name="twin_clue")


class MoreClues(Reply):
    """Further clues that fit a cell, while the others are still being tried."""

    more: list[FittingClue]
    twin: str | None


class FittingClues(Reply):
    """The clues that fit a cell, with that cell's twin and the number of all cells."""

    options: list[FittingClue]
    twin: str | None
    cells: int


class Generated(Reply):
    """A puzzle from the generator."""

    puzzle: PuzzleData
    notes: list[str]


class HintStep(Reply):
    """The step that a hint explains."""

    step: Explanation


class PossibleMark(JsonObject):
    """A mark that an answer may hold."""

    mark: str
    label: str
    short: str
    """What is written in the cell."""
    is_link: bool
    shades: bool
    """Whether the mark stands only in shaded cells."""


class PossibleMarks(Reply):
    """All possible marks, by cell. Those that belong to no cell come under the empty key."""

    marks: dict[str, list[PossibleMark]]


class ExportedText(Reply):
    """A puzzle as a link or a text, with notes on what the format leaves out."""

    text: str
    notes: list[str]


class ExportedFile(Reply):
    """A picture or a file to play, in base64, with notes on what it lacks."""

    data: str
    notes: list[str]


# Editing rules


class Variant(JsonObject):
    """A variant that a puzzle can name. A built-in one has no path."""

    name: str
    title: str
    path: str | None
    about: str = ""
    group: str = ""
    names: Sequence[str] = ()
    has_long_items: bool = False
    """Whether an item of a clue may have several characters, so that 13 is one item."""


class Variants(Reply):
    """The variants that the puzzle can name, and the paths of the folder's rule files."""

    variants: list[Variant]
    rule_files: list[str]


class ExampleResult(JsonObject):
    """How the example at a line of a rule file came out."""

    line: int
    holds: bool
    text: str


class ExampleDone(Reply):
    """The result of one more example."""

    example: ExampleResult


class UnsavedNeeds(Reply):
    """The other rule files that a rule file needs, and that are not saved as the editor has them."""

    paths: list[str]


class NewExample(Reply):
    """The text of an example, and the reason why the user may not want it, if there is one."""

    text: str
    objection: str | None


# The workbench


class DrawnDifference(JsonObject):
    """An answer that only one of the compared rules accepts, as a picture and as the text of an example."""

    picture: str
    caption: list[str]
    text: str


class DifferenceFound(Reply):
    """One more difference."""

    difference: DrawnDifference


class SizesSettled(Reply):
    """A sentence on the sizes that a comparison has settled."""

    so_far: str


class MarkedLine(JsonObject):
    """A line of a rule file that the editor lists and marks."""

    file: str
    line: int
    reason: str
    text: str
    kind: Literal["info", "warning", "error"]


class MarkedLines(Reply):
    """The costly lines, or those that no example needs."""

    lines: Sequence[MarkedLine]


class Conclusion(Reply):
    """The last words of the workbench."""

    conclusion: list[str]


# Opening and saving


class PuzzleFiles(Reply):
    """The paths of the folder's puzzle files."""

    files: list[str]


class ReadableEntry(JsonObject):
    """A puzzle in the list of a book."""

    label: str


class UnreadableEntry(JsonObject):
    """A puzzle of a book that cannot be read, with the reason."""

    problem: str


class BookContents(JsonObject):
    """The puzzles of a source. `book` has the identity of each."""

    name: str
    entries: list[ReadableEntry | UnreadableEntry]
    book: list[str]


class Contents(Reply):
    """What a source holds."""

    contents: BookContents


class Opened(Reply):
    """A document to show, with the notes from reading its file."""

    record: Record
    notes: list[str] | UnsetType = UNSET
    other: "WorkEntry | None" = None
    """Kept work that the user may have expected in its place."""


class KeptRules(Reply):
    """The rule files with kept work that the open documents use, and that the tab does not have open."""

    missing: list[RulesRecord]
    """These are in no file, so the rules cannot run without them."""
    edited: list[RulesRecord]


class AnswerLoss(Reply):
    """Nothing is saved, because the file could not hold all of the stored answer."""

    loss: str


class PuzzleConflict(JsonObject):
    """A question for the user, with the way to save for each button, and the stamp of the file that it is about."""

    text: str
    ways: dict[str, SaveWay]
    stamp: str


class RulesConflict(JsonObject):
    """The stamp of a rule file that is in the way, and a path that is free."""

    stamp: str
    free: str


class Conflict(Reply):
    """Nothing is saved, because that would drop something that the file holds."""

    conflict: PuzzleConflict | RulesConflict


class PuzzleSaved(Reply):
    """The puzzle is saved."""

    file: PuzzleFile
    is_added: bool
    """Whether it was added to other puzzles."""
    copied: list[str]
    """The rule files that were copied along."""


class RulesSaved(Reply):
    """The rule file is saved."""

    file: RulesFile


class RulePath(Reply):
    """The path that a typed name stands for, and what a move to it would mean for the puzzles."""

    path: str
    was_in_reach: bool
    """Whether the open puzzle can name the file where it is."""
    is_in_reach: bool
    """Whether it could at the new path."""
    users: list[PuzzleRecord]
    """The kept puzzles that would be left with the name of a file that was never saved."""


# Kept work


class FirstFile(JsonObject):
    """A file to open first."""

    path: str


class FirstText(JsonObject):
    """A link or a grid to open first."""

    text: str


class Started(Reply):
    """What a new tab needs to begin."""

    first: FirstFile | FirstText
    is_sample: bool
    folder: str
    folder_key: str
    """The name of this folder in the browser's storage."""
    view: object
    """What the last tab showed."""
    upgraded: str | None
    """The key of a state of version 1 that the browser need no longer hold."""
    notices: list[str]


class Kept(Reply):
    """The document is stored under this id, which is a new one if it had to become a copy."""

    id: str


class StoredDocuments(Reply):
    """Those of the wanted documents that are stored."""

    records: list[Record]
    notices: list[str]


class WorkEntry(JsonObject):
    """A document in the list of kept work."""

    id: str
    kind: Literal["puzzle", "rules"]
    clock: Clock
    label: str
    changed_at: float


class KeptWork(Reply):
    """The documents that hold something that no file has."""

    work: list[WorkEntry]


class FileNews(JsonObject):
    """What has become of a document's puzzle or rules in its file."""

    stamp: str
    state: Literal["same", "changed", "unreadable", "gone"]
    file: PuzzleFile | RulesFile | UnsetType = UNSET
    saved: PuzzleData | str | UnsetType = UNSET
    """What the file holds."""
    problem: str | UnsetType = UNSET
    """Why it is unreadable."""


class NewsFromTab(JsonObject):
    """A later state of a document, from another tab."""

    record: Record


class NewsFromDisk(JsonObject):
    """The news of a document's file. It is None if the file is as the tab last heard."""

    disk: FileNews | None


class News(Reply, omit_defaults=True):
    """The news for each open document by its id, and the stamp of each watched file by its path."""

    news: Mapping[str, NewsFromTab | NewsFromDisk]
    stamps: dict[str, str]
    notices: list[str]
    dropped: list[str] = field(default_factory=list)
    """The ids of the documents of which the folder lacks some of the tab's changes."""
