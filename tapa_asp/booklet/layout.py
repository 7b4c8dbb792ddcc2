"""Lays a booklet out as the plain data that its templates get: texts, pictures, and what goes on each page.

docs/booklets.md shows the fields to those who write a template. All lengths are in millimetres.
"""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple, TypedDict

from ..model.answer_keys import KeyLine
from ..model.errors import InputError
from ..model.phrases import printable
from ..model.puzzle import Puzzle, Solution
from ..present.figure import Figure
from ..present.pictures import board_svg
from ..present.plane import CELL
from ..present.sketch import Sketch
from ..rules.files.rule_file import load_rule_file
from ..running.illustrations import Illustrations
from .entries import Entry
from .keys import usual_key_rule, with_key_arrows
from .lessons import Lesson

Edition = Literal["back", "none", "only", "instructions"]
"""The solutions stand at the back, are left out, or are all there is. The instructions lack the puzzles too."""


class Paper(TypedDict):
    """The size of a page, its margin, and the gap between two tiles."""

    width: float
    height: float
    margin: float
    gap: float


class Picture(TypedDict):
    """A board, with the size at which it is printed."""

    svg: str
    width: float
    height: float


class Heading(TypedDict):
    """What is said about a puzzle: in the list of contents, above it, and above its solution."""

    number: int
    title: str
    kind: str
    size: str
    author: str
    points: str | None


class PuzzleTile(Heading):
    """A puzzle on a page, with the link at which it can be solved."""

    picture: Picture
    link: str | None


class SolutionTile(Heading):
    """A solution on a page, with its answer key."""

    picture: Picture
    key: str | None


Tile = PuzzleTile | SolutionTile


class Page(TypedDict):
    """A page that is divided evenly into columns and rows, which its tiles fill in reading order."""

    columns: int
    rows: int
    tiles: list[Tile]


class PrintedLesson(TypedDict):
    """The rules of a variant, with the pictures of an example and of its solution."""

    title: str
    rules: str
    example: list[Picture]
    wide_example: list[Picture]
    """The same pictures again, larger, if they are too wide to stand beside the rules."""
    key: str | None
    """The answer key of the example."""
    key_rule: str | None


class Data(TypedDict):
    """A whole booklet. A template gets it as `book`."""

    title: str
    paper: Paper
    contents: list[Heading]
    total_points: str | None
    is_instructions: bool
    has_keys: bool
    key_rule: str | None
    lessons: list[PrintedLesson]
    puzzle_pages: list[Page]
    solution_pages: list[Page]


class _Size(NamedTuple):
    width: float
    height: float


class _Division(NamedTuple):
    """A way to divide a page into tiles."""

    columns: int
    rows: int


class _PagePlan(NamedTuple):
    """The rules by which puzzles or solutions are put on pages."""

    divisions: Sequence[_Division]
    """The first of these that suits a page is taken, or else the last."""
    smallest_cell: float
    largest_cell: float
    text_height: float
    """The room that the text of a tile needs."""
    may_be_half_empty: bool


PAPERS = {"a4": _Size(210, 297), "letter": _Size(215.9, 279.4)}
PER_PAGE = {1: _Division(1, 1), 2: _Division(1, 2), 4: _Division(2, 2), 6: _Division(2, 3)}

_PUZZLE_PLAN = _PagePlan(
    divisions=(_Division(2, 2), _Division(1, 2), _Division(1, 1)),
    smallest_cell=9,
    largest_cell=20,
    text_height=24,
    may_be_half_empty=False,
)
_SOLUTION_PLAN = _PagePlan(
    divisions=(_Division(3, 4), _Division(2, 3), _Division(2, 2), _Division(1, 2), _Division(1, 1)),
    smallest_cell=3.3,
    largest_cell=8,
    text_height=16,
    may_be_half_empty=True,
)
_MARGIN = 16
_GAP = 8
# A page of solutions keeps this much room for its title.
_SOLUTIONS_TITLE_HEIGHT = 14
_MOST_HEADING_CHARACTERS = 90

_EXAMPLE_ROOM = _Size(42, 46)
_WIDE_EXAMPLE_ROOM = _Size(84, 46)
_LARGEST_EXAMPLE_CELL = 6.5
# An example that is more cells wide stands below its rules.
_MOST_CELLS_BESIDE_RULES = 8.5


class Style(NamedTuple):
    """What the user chooses about the look of a booklet."""

    title: str = "Tapa"
    paper: str = "a4"
    per_page: int | None = None
    """The number of puzzles on a page. If it is None, their sizes decide."""

    def check(self) -> None:
        """Raise an InputError if the paper or the number of puzzles on a page is unknown."""
        if self.paper not in PAPERS:
            raise InputError(f"the paper is {self.paper!r}. Expected one of: {', '.join(PAPERS)}.")
        if self.per_page and self.per_page not in PER_PAGE:
            known = ", ".join(map(str, PER_PAGE))
            raise InputError(f"the number of puzzles on a page is {self.per_page!r}. Expected one of: {known}.")


class _Drawing(NamedTuple):
    """A drawn board whose size on paper is still open. It is measured in cells."""

    svg: str
    across: float
    down: float

    def cell_size_in(self, room: _Size) -> float:
        """Return the size of a cell if the drawing is as large as the room allows."""
        return min(room.width / self.across, room.height / self.down)

    def fitted(self, room: _Size, largest_cell: float) -> Picture:
        cell = min(self.cell_size_in(room), largest_cell)
        return Picture(svg=self.svg, width=round(cell * self.across, 1), height=round(cell * self.down, 1))


class _LooseTile(NamedTuple):
    """A puzzle or a solution that has no page yet."""

    heading: Heading
    drawing: _Drawing
    entry: Entry
    is_solution: bool

    def fitted(self, room: _Size, largest_cell: float) -> Tile:
        picture = self.drawing.fitted(room, largest_cell)
        if self.is_solution:
            return SolutionTile(**self.heading, picture=picture, key=self.entry.key)
        return PuzzleTile(**self.heading, picture=picture, link=self.entry.link)


def book_data(entries: Sequence[Entry], lessons: Sequence[Lesson], style: Style, edition: Edition) -> Data:
    """Draw the puzzles and the examples, and share them out among pages."""
    headings = [_heading(number, entry) for number, entry in enumerate(entries, 1)]
    puzzle_tiles = []
    solution_tiles = []
    if edition != "instructions":
        for heading, entry in zip(headings, entries, strict=True):
            unsolved, solved = _drawings(entry.solution, entry.key_lines)
            if edition != "only":
                puzzle_tiles.append(_LooseTile(heading, unsolved, entry, is_solution=False))
            if edition != "none":
                solution_tiles.append(_LooseTile(heading, solved, entry, is_solution=True))

    paper = PAPERS[style.paper]
    puzzle_area = _Size(paper.width - 2 * _MARGIN, paper.height - 2 * _MARGIN)
    solution_area = _Size(puzzle_area.width, puzzle_area.height - _SOLUTIONS_TITLE_HEIGHT)
    puzzle_plan = _PUZZLE_PLAN
    if style.per_page:
        puzzle_plan = puzzle_plan._replace(divisions=[PER_PAGE[style.per_page]])

    has_front_pages = edition != "only"
    points = [entry.points for entry in entries if entry.points is not None]
    return Data(
        title=_one_line(style.title),
        paper=Paper(width=paper.width, height=paper.height, margin=_MARGIN, gap=_GAP),
        contents=headings if has_front_pages else [],
        total_points=str(sum(points)) if points else None,
        is_instructions=edition == "instructions",
        has_keys=any(entry.key_lines for entry in entries),
        key_rule=usual_key_rule([(entry.solution.puzzle.board, entry.key_lines) for entry in entries], lessons),
        lessons=[_printed_lesson(lesson) for lesson in lessons] if has_front_pages else [],
        puzzle_pages=list(_pages(puzzle_tiles, puzzle_plan, puzzle_area)),
        solution_pages=list(_pages(solution_tiles, _SOLUTION_PLAN, solution_area)),
    )


def _one_line(text: str) -> str:
    """Make a text fit for a heading: on one line, with no unsafe character, and not too long."""
    text = printable(" ".join(text.split()))
    if len(text) > _MOST_HEADING_CHARACTERS:
        return text[: _MOST_HEADING_CHARACTERS - 1] + "…"
    return text


def _heading(number: int, entry: Entry) -> Heading:
    puzzle = entry.solution.puzzle
    kind = _one_line(_variant_titles(puzzle) or "Tapa")
    return Heading(
        number=number,
        title=_one_line(puzzle.title or kind),
        kind=kind,
        size=f"{puzzle.rows}×{puzzle.cols}",
        author=_one_line(puzzle.info.get("author", "")),
        points=None if entry.points is None else str(entry.points),
    )


def _variant_titles(puzzle: Puzzle) -> str:
    """Join the titles of the puzzle's variants. One that comes with another by a `%@ with:` line needs no title."""
    implied: set[str] = set()
    for path in puzzle.rule_files:
        implied.update(load_rule_file(path).header.with_variants)
    variants = puzzle.conventions.descriptions
    # Two variants may each come with the other, and then both are named.
    named = [variant for variant in variants if variant.name not in implied] or variants
    return " + ".join(variant.title or variant.name for variant in named)


def _printed_lesson(lesson: Lesson) -> PrintedLesson:
    drawings = _drawings(lesson.example, lesson.key_lines) if lesson.example else []
    wide_example = []
    if any(drawing.across > _MOST_CELLS_BESIDE_RULES for drawing in drawings):
        wide_example = [drawing.fitted(_WIDE_EXAMPLE_ROOM, _LARGEST_EXAMPLE_CELL) for drawing in drawings]
    return PrintedLesson(
        title=_one_line(lesson.title),
        rules=printable(lesson.rules),
        example=[drawing.fitted(_EXAMPLE_ROOM, _LARGEST_EXAMPLE_CELL) for drawing in drawings],
        wide_example=wide_example,
        key=lesson.key,
        key_rule=printable(lesson.key_rule) if lesson.key_rule else None,
    )


def _drawings(solution: Solution, key_lines: Sequence[KeyLine]) -> list[_Drawing]:
    """Draw the puzzle and then its solution, both with an arrow at each line of the answer key."""
    illustrations = Illustrations()
    drawings = []
    for plain_figure in (Figure(solution.puzzle), Figure.of(solution)):
        sketch = Sketch(with_key_arrows(plain_figure.illustrated(illustrations), key_lines))
        drawings.append(_Drawing(board_svg(sketch), sketch.width / CELL, sketch.height / CELL))
    return drawings


def _pages(tiles: Sequence[_LooseTile], plan: _PagePlan, area: _Size) -> Iterator[Page]:
    """Yield pages, each with as many of the next tiles as leave their cells large enough."""
    while tiles:
        division = _best_division(tiles, plan, area)
        count = division.columns * division.rows
        room = _room_for_a_picture(division, plan, area)
        placed = [tile.fitted(room, plan.largest_cell) for tile in tiles[:count]]
        yield Page(columns=division.columns, rows=division.rows, tiles=placed)
        tiles = tiles[count:]


def _best_division(tiles: Sequence[_LooseTile], plan: _PagePlan, area: _Size) -> _Division:
    """Return the first division that suits a page that starts with the first of these tiles."""
    for division in plan.divisions:
        count = division.columns * division.rows
        is_half_empty = 2 * len(tiles) <= count
        if is_half_empty and not plan.may_be_half_empty:
            continue
        room = _room_for_a_picture(division, plan, area)
        if all(_is_large_enough(tile.drawing, room, plan, area) for tile in tiles[:count]):
            return division
    return plan.divisions[-1]


def _room_for_a_picture(division: _Division, plan: _PagePlan, area: _Size) -> _Size:
    tile_width = (area.width + _GAP) / division.columns - _GAP
    tile_height = (area.height + _GAP) / division.rows - _GAP
    return _Size(tile_width, tile_height - plan.text_height)


def _is_large_enough(drawing: _Drawing, room: _Size, plan: _PagePlan, area: _Size) -> bool:
    # A very wide board would be no larger on a page of its own.
    cell_at_full_width = area.width / drawing.across
    return drawing.cell_size_in(room) >= min(plan.smallest_cell, cell_at_full_width)
