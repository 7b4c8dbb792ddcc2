"""The data in a file to play. static/types.d.ts has the same types for the scripts."""

from ..cell_keys import Shading
from ..explanations import Explanation
from ..geometry import Geometry
from ..json_values import JsonObject
from ..puzzle_data import PuzzleData
from ..replies import Drawn, PossibleMark, RulesDescription


class Look(JsonObject):
    """A picture in which every cell is in one state. The scripts cut out the cells that the player has put in it."""

    svg: str
    is_dark: bool
    is_linked: bool
    marks: list[str]
    """These are the marks that it draws, at most one in a cell."""


class Aid(JsonObject):
    """All that gives the solution away. A file without solutions has none."""

    solution: Shading
    picture: str
    steps: list[Explanation]
    missing_marks: str
    """This is the verdict on a right wall that lacks marks."""


class Playable(JsonObject):
    """One puzzle of the file."""

    id: str
    """This is a hash of the puzzle as it is shown. The browser keeps the progress under it."""
    copy: int
    """This counts from 1, and tells equal puzzles of one file apart."""
    title: str
    byline: str
    lessons: list[int]
    """These are the positions of its rules among those of the file."""
    puzzle: PuzzleData
    about: RulesDescription
    board: Geometry
    picture: str
    drawn: Drawn
    looks: list[Look]
    marks: dict[str, list[PossibleMark]]
    given: Shading
    seal: str
    """This is a hash of the whole solution. It recognises the finish, and says nothing of any part."""
    aid: Aid | None


class Round(JsonObject):
    """All puzzles of the file."""

    id: str
    puzzles: list[Playable]
