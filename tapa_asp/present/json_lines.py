"""A result as one JSON object, in three parts so that its solutions can be written as they come."""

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
_WHERE_THEY_APPLY = ("method", "symmetries", "optimum", "by", "shaded_in", "seed", "proved", "error", "stats")


def opening(puzzle: Puzzle, with_solutions: bool) -> str:
    found: dict[str, object] = {
        "source": puzzle.origin.source,
        "index": puzzle.origin.position,
        "rows": puzzle.rows,
        "cols": puzzle.cols,
        "title": puzzle.title,
        "variants": sorted(puzzle.variants),
        "params": {key: param_value(text) for key, text in puzzle.params.items()},
        "grid": puzzle.grid,
    }
    # Only a puzzle that has these names them.
    outside = {side: side_tokens(puzzle.params[side]) for side in SIDES if any(s.name == side for s in puzzle.outside)}
    layers = {name: [" ".join(row) for row in puzzle.one_grid(x)] for name, x in puzzle.written_layers.items()}
    more = {
        "board": puzzle.board.tiling is not SQUARES and puzzle.board.tiling.name,
        "outside": outside,
        "layers": layers,
        "paths": {name: [list(map(cell_name, cells)) for cells in paths] for name, paths in puzzle.paths.items()},
        "grids": puzzle.conventions.grids > 1 and puzzle.conventions.grids,
    }
    found |= {key: value for key, value in more.items() if value}
    return json.dumps(found)[:-1] + (', "solutions": [' if with_solutions else "")


class SolutionList:
    """Writes the solutions as they come. Their marks come after them, and wait on disk if they are many."""

    def __init__(self, puzzle: Puzzle) -> None:
        self._comma = ""
        self._marks: IO[str] | None = None
        if puzzle.conventions.answers:
            from tempfile import SpooledTemporaryFile

            self._marks = SpooledTemporaryFile(_MARKS_IN_MEMORY, "w+", encoding="ascii")  # noqa: SIM115

    def more(self, lines: Sequence[str]) -> str:
        if not lines:
            return ""
        comma, self._comma = self._comma, ", "
        if self._marks:
            parts = [line.split("\n") for line in lines]
            self._marks.write(comma + json.dumps([marks for _, *marks in parts])[1:-1])
            lines = [shading for shading, *_ in parts]
        rows = '"], ["'.join(lines).replace("/", '", "')
        return f'{comma}["{rows}"]'

    def rest(self) -> Iterator[str]:
        if marks := self._marks:
            with marks:
                marks.seek(0)
                yield '], "marks": ['
                yield from iter(lambda: marks.read(_MARKS_IN_MEMORY), "")


def closing(result: Result, with_solutions: bool) -> str:
    found: dict[str, object] = {"count": result.count, "complete": result.complete, "status": result.status}
    found |= {"seconds": round(result.seconds, 6), "warnings": result.warnings, "notes": result.notes}
    shown = [{"predicate": d.name, "solution": d.solution_number, "atoms": d.atoms} for d in result.drawings]
    optional = {name: getattr(result, name) for name in _WHERE_THEY_APPLY}
    found |= {key: value for key, value in (*optional.items(), ("show", shown or None)) if value is not None}
    own = (field for field in fields(result)[len(fields(Result)) :] if field.metadata != NOT_IN_JSON)
    found |= {field.name: _plain(getattr(result, field.name)) for field in own}
    return ("], " if with_solutions else ", ") + json.dumps(found)[1:] + "\n"


def unreadable(entry: Unreadable, with_solutions: bool) -> str:
    found: dict[str, object] = {"source": entry.source, "index": entry.position}
    found |= {"rows": None, "cols": None, "title": None, "variants": [], "params": {}, "grid": None}
    found |= {"solutions": []} if with_solutions else {}
    found |= {"count": 0, "complete": False, "status": "error", "seconds": 0.0, "warnings": [], "notes": []}
    return json.dumps({**found, "error": str(entry.error)}) + "\n"


def _plain(value: object) -> object:
    """A field that a kind of result has of its own."""
    match value:
        case Extra() | (int(), int()):
            return spot_name(cast(Spot, value))
        case Step() | Fault() | Option() | Suggestion():
            beside = ("marks", "ruled_out", "extras") if isinstance(value, Step) else ()
            entries = ((name, getattr(value, name)) for name in (*value._fields, *beside))
            return {name: _plain(entry) for name, entry in entries if entry is not None}
    return list(map(_plain, value)) if isinstance(value, tuple) else value
