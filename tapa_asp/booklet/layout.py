"""A booklet as the plain data that its templates get: texts, pictures, and what goes on each page."""

from collections.abc import Iterator, Sequence
from typing import Any, Literal, NamedTuple

from ..model.errors import InputError
from ..model.puzzle import Solution
from ..model.shapes import Shape
from ..model.words import printable
from ..present.figure import Figure
from ..present.pictures import board_svg
from ..present.plane import CELL
from ..present.sketch import Sketch
from ..rules.files.rule_file import load_rule_file
from ..running.illustrations import Illustrations
from .entries import Entry
from .lessons import Lesson

Data = dict[str, Any]
Solutions = Literal["back", "none", "only"]

# All lengths are in millimetres.
PAPERS = {"a4": (210, 297), "letter": (215.9, 279.4)}
_MARGIN, _GAP, _LONGEST_HEADING = 16, 8, 90
# In cells. A wider example stands below its rules.
_WIDEST_BESIDE_RULES = 8.5


class _Tiling(NamedTuple):
    grids: Sequence[tuple[int, int]]
    """Columns and rows, the fullest first."""
    smallest_cell: float
    largest_cell: float
    text_height: float


_PUZZLES = _Tiling(((2, 2), (1, 2), (1, 1)), 9, 20, 24)
_SOLUTIONS = _Tiling(((3, 4), (2, 3), (2, 2), (1, 2), (1, 1)), 3.3, 8, 16)
PER_PAGE = {1: (1, 1), 2: (1, 2), 4: (2, 2), 6: (2, 3)}


class Style(NamedTuple):
    title: str = "Tapa"
    paper: str = "a4"
    per_page: int | None = None

    def check(self) -> None:
        for name, value, known in (("paper", self.paper, PAPERS), ("number for a page", self.per_page or 1, PER_PAGE)):
            if value not in known:
                raise InputError(f"the {name} is {value!r}. Expected one of: {', '.join(map(str, known))}.")


def book_data(entries: Sequence[Entry], lessons: Sequence[Lesson], style: Style, solutions: Solutions) -> Data:
    width, height = PAPERS[style.paper]
    area = width - 2 * _MARGIN, height - 2 * _MARGIN
    headings = [_heading(number, entry) for number, entry in enumerate(entries, 1)]
    puzzles, solved = [], []
    for heading, entry in zip(headings, entries, strict=True):
        blank, filled = _pictures(entry.solution, entry.key_rows)
        puzzles += [{**heading, "picture": blank, "link": entry.link}] if solutions != "only" else []
        solved += [{**heading, "picture": filled, "key": entry.key}] if solutions != "none" else []
    tiling = _PUZZLES._replace(grids=[PER_PAGE[style.per_page]]) if style.per_page else _PUZZLES
    points = [entry.points for entry in entries if entry.points is not None]
    return {
        "title": _line(style.title),
        "paper": {"width": width, "height": height, "margin": _MARGIN, "gap": _GAP},
        "contents": headings if puzzles else [],
        "total_points": str(sum(points)) if points else None,
        "has_keys": any(entry.key_rows for entry in entries),
        "lessons": [_lesson(lesson) for lesson in lessons if puzzles],
        "puzzle_pages": list(_pages(puzzles, tiling, *area)),
        "solution_pages": list(_pages(solved, _SOLUTIONS, area[0], area[1] - 14)),
    }


def _line(text: str) -> str:
    text = printable(" ".join(text.split()))
    return text if len(text) <= _LONGEST_HEADING else text[: _LONGEST_HEADING - 1] + "…"


def _heading(number: int, entry: Entry) -> Data:
    puzzle = entry.solution.puzzle
    # A variant that always comes with another needs no second title.
    implied = {name for path in puzzle.rule_files for name in load_rule_file(path).header.companions}
    variants = [variant for variant in puzzle.conventions.descriptions if variant.name not in implied]
    kind = _line(" + ".join(x.title or x.name for x in variants or puzzle.conventions.descriptions) or "Tapa")
    return {
        "number": number,
        "title": _line(puzzle.title or kind),
        "kind": kind,
        "size": f"{puzzle.rows}×{puzzle.cols}",
        "author": _line(puzzle.info.get("author", "")),
        "points": None if entry.points is None else str(entry.points),
    }


def _lesson(lesson: Lesson) -> Data:
    example = _pictures(lesson.example, ()) if lesson.example else []
    is_wide = any(picture["across"] > _WIDEST_BESIDE_RULES for picture in example)
    return {
        "title": _line(lesson.title),
        "rules": printable(lesson.rules),
        "example": [_fitted(picture, 42, 46, 6.5) for picture in example],
        "wide_example": [_fitted(picture, 84, 46, 6.5) for picture in example if is_wide],
    }


def _pictures(solution: Solution, key_rows: Sequence[int]) -> list[Data]:
    """Of the puzzle and of its solution, with their sizes in cells."""
    illustrations, pictures = Illustrations(), []
    for plain in (Figure(solution.puzzle), Figure.of(solution)):
        figure = plain.illustrated(illustrations)
        shapes = figure.illustration.shapes
        tip = min([0.3, *(point[1] - 0.5 for shape in shapes for point in shape.points if point[1] < 0.5)])
        starts = ((row, tip - solution.puzzle.board.tiling.shift(row)) for row in key_rows)
        arrows = [Shape("arrow", ((row, col - 0.55), (row, col))) for row, col in starts]
        sketch = Sketch(figure._replace(illustration=figure.illustration._replace(shapes=[*shapes, *arrows])))
        pictures.append({"svg": board_svg(sketch), "across": sketch.width / CELL, "down": sketch.height / CELL})
    return pictures


def _cell_size(picture: Data, width: float, height: float) -> float:
    return float(min(width / picture["across"], height / picture["down"]))


def _fitted(picture: Data, width: float, height: float, largest_cell: float) -> Data:
    cell = min(_cell_size(picture, width, height), largest_cell)
    return {
        "svg": picture["svg"],
        "width": round(cell * picture["across"], 1),
        "height": round(cell * picture["down"], 1),
    }


def _pages(items: Sequence[Data], tiling: _Tiling, width: float, height: float) -> Iterator[Data]:
    """Each takes as many of the next items as leave their cells large enough."""
    while items:
        for columns, rows in tiling.grids:
            room = (width + _GAP) / columns - _GAP, (height + _GAP) / rows - _GAP - tiling.text_height
            taken = items[: columns * rows]
            is_half_empty = tiling is _PUZZLES and 2 * len(taken) <= columns * rows
            # A very wide picture would be no larger on a page of its own.
            if not is_half_empty and all(
                _cell_size(x["picture"], *room) >= min(tiling.smallest_cell, width / x["picture"]["across"])
                for x in taken
            ):
                break
        tiles = [{**item, "picture": _fitted(item["picture"], *room, tiling.largest_cell)} for item in taken]
        yield {"columns": columns, "rows": rows, "tiles": tiles}
        items = items[len(taken) :]
