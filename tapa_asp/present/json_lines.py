"""Write a result as one JSON object on one line.

The object comes in three pieces, so that solutions can be written as they are found: `opening`, the texts of a
`SolutionList`, and `closing`.
"""

import json
from collections.abc import Iterator, Sequence
from dataclasses import fields
from typing import IO, cast

from ..model.board import cell_name
from ..model.items import SIDES, Extra, Spot, spot_name
from ..model.puzzle import Puzzle, param_value, side_tokens
from ..model.reports import NOT_IN_JSON, Fault, Option, Step, Suggestion
from ..model.results import Result
from ..model.tilings import SQUARES
from ..reading.sources import Unreadable

_MARKS_IN_MEMORY = 2**20
"""Beyond this many characters, the marks of solutions wait on disk."""
_OPTIONAL_FIELDS = ("method", "symmetries", "optimum", "by", "shaded_in", "seed", "proved", "error", "stats")
"""These fields of a result are written only where they apply."""
_STEP_FIELDS = ("kind", "shade", "white", "clues", "rules", "text", "marks", "ruled_out", "extras")
_SECONDS_DIGITS = 6


def opening(puzzle: Puzzle, *, with_solutions: bool) -> str:
    """Return the start of the object, which describes the puzzle."""
    members: dict[str, object] = {
        "source": puzzle.origin.source,
        "index": puzzle.origin.position,
        "rows": puzzle.rows,
        "cols": puzzle.cols,
        "title": puzzle.title,
        "variants": sorted(puzzle.variants),
        "params": {key: param_value(text) for key, text in puzzle.params.items()},
        "grid": puzzle.grid,
        **_variant_members(puzzle),
    }
    text = json.dumps(members).removesuffix("}")
    if with_solutions:
        text += ', "solutions": ['
    return text


def _variant_members(puzzle: Puzzle) -> dict[str, object]:
    """Return the members that only some puzzles have."""
    members: dict[str, object] = {}
    if puzzle.board.tiling is not SQUARES:
        members["board"] = puzzle.board.tiling.name
    sides = {spot.name for spot in puzzle.outside}
    if sides:
        members["outside"] = {side: side_tokens(puzzle.params[side]) for side in SIDES if side in sides}
    layers = {}
    for name, layer in puzzle.written_layers.items():
        layers[name] = [" ".join(row) for row in puzzle.one_grid(layer)]
    if layers:
        members["layers"] = layers
    paths = {}
    for name, named_paths in puzzle.paths.items():
        paths[name] = [list(map(cell_name, cells)) for cells in named_paths]
    if paths:
        members["paths"] = paths
    if puzzle.conventions.grids > 1:
        members["grids"] = puzzle.conventions.grids
    return members


class SolutionList:
    """This writes the solutions as they come. Their marks form a second list, which waits until the first is done."""

    def __init__(self, puzzle: Puzzle) -> None:
        self._has_started = False
        self._marks: IO[str] | None = None
        if puzzle.conventions.answers:
            from tempfile import SpooledTemporaryFile

            self._marks = SpooledTemporaryFile(_MARKS_IN_MEMORY, "w+", encoding="ascii")  # noqa: SIM115

    def more(self, lines: Sequence[str]) -> str:
        """Return the text for further solutions, each of which is given as its `Solution.line`."""
        if not lines:
            return ""
        separator = ", " if self._has_started else ""
        self._has_started = True
        shadings = lines
        if self._marks:
            split_lines = [line.split("\n") for line in lines]
            shadings = [shading for shading, *_ in split_lines]
            marks_list = json.dumps([marks for _, *marks in split_lines])
            self._marks.write(separator + marks_list.removeprefix("[").removesuffix("]"))
        # A shading has no character that JSON escapes, and joining is much quicker than the encoder.
        rows = '"], ["'.join(shadings).replace("/", '", "')
        return f'{separator}["{rows}"]'

    def rest(self) -> Iterator[str]:
        """Yield the list of marks in pieces, if the rules have marks. `closing` ends that list."""
        if self._marks is None:
            return
        with self._marks as marks:
            marks.seek(0)
            yield '], "marks": ['
            while text := marks.read(_MARKS_IN_MEMORY):
                yield text


def closing(result: Result, *, with_solutions: bool) -> str:
    """Return the end of the object, which has all that was found besides the solutions."""
    members: dict[str, object] = {
        "count": result.count,
        "complete": result.complete,
        "status": result.status,
        "seconds": round(result.seconds, _SECONDS_DIGITS),
        "warnings": result.warnings,
        "notes": result.notes,
    }
    for name in _OPTIONAL_FIELDS:
        value = getattr(result, name)
        if value is not None:
            members[name] = value
    if result.drawings:
        members["show"] = [
            {"predicate": drawing.name, "solution": drawing.solution_number, "atoms": drawing.atoms}
            for drawing in result.drawings
        ]
    common_fields = {field.name for field in fields(Result)}
    for field in fields(result):
        if field.name not in common_fields and field.metadata != NOT_IN_JSON:
            members[field.name] = _as_json_value(getattr(result, field.name))
    separator = "], " if with_solutions else ", "
    return separator + json.dumps(members).removeprefix("{") + "\n"


def unreadable(entry: Unreadable, *, with_solutions: bool) -> str:
    """Return the whole object for a puzzle that could not be read."""
    members: dict[str, object] = {
        "source": entry.source,
        "index": entry.position,
        "rows": None,
        "cols": None,
        "title": None,
        "variants": [],
        "params": {},
        "grid": None,
        "solutions": [],
        "count": 0,
        "complete": False,
        "status": "error",
        "seconds": 0.0,
        "warnings": [],
        "notes": [],
        "error": str(entry.error),
    }
    if not with_solutions:
        del members["solutions"]
    return json.dumps(members) + "\n"


def _as_json_value(value: object) -> object:
    """Convert a field of a setter's report. A cell becomes its name, and a record becomes an object."""
    match value:
        case Extra() | (int(), int()):
            return spot_name(cast(Spot, value))
        case Step():
            return _as_json_object(value, _STEP_FIELDS)
        case Fault() | Option() | Suggestion():
            return _as_json_object(value, value._fields)
        case tuple():
            return [_as_json_value(entry) for entry in value]
    return value


def _as_json_object(record: object, names: Sequence[str]) -> dict[str, object]:
    members = {name: getattr(record, name) for name in names}
    return {name: _as_json_value(value) for name, value in members.items() if value is not None}
