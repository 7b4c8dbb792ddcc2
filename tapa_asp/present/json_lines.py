"""Write a result as one JSON object on one line.

The object comes in three pieces, so that solutions can be written as they are found: `opening`, the texts of a
`SolutionList`, and `closing`.
"""

import json
from collections.abc import Iterable, Iterator, Sequence
from typing import IO

from ..model.board import cell_name
from ..model.hints import Case, Hints, Step
from ..model.items import SIDES, Spot, spot_name
from ..model.puzzle import Puzzle, param_value, side_tokens
from ..model.reports import ClueOptions, Fault, Option, Report, Suggestion
from ..model.results import Result
from ..model.tilings import SQUARES
from ..reading.sources import Unreadable

_MARKS_IN_MEMORY = 2**20
"""Beyond this many characters, the marks of solutions wait on disk."""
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
    }
    members |= _variant_members(puzzle)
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
    optional: dict[str, object] = {
        "method": result.method,
        "symmetries": result.symmetries,
        "optimum": result.optimum,
        "by": result.by,
        "shaded_in": result.shaded_in,
        "seed": result.seed,
        "proved": result.proved,
        "unmet": result.unmet,
        "error": result.error,
        "stats": result.stats,
    }
    members |= {name: value for name, value in optional.items() if value is not None}
    if result.drawings:
        members["show"] = [
            {"predicate": drawing.name, "solution": drawing.solution_number, "atoms": drawing.atoms}
            for drawing in result.drawings
        ]
    if isinstance(result, Report):
        members |= _report_members(result)
    elif isinstance(result, Hints):
        members |= _hints_members(result)
    elif isinstance(result, ClueOptions):
        members |= _options_members(result)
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


# The results of the setter's tools. A cell or another spot is written as its name.


def _report_members(report: Report) -> dict[str, object]:
    return {
        "common": report.common,
        "suggestion": _suggestion_object(report.suggestion) if report.suggestion else None,
        "conflict": _names(report.conflict),
        "conflict_rules": _fault_objects(report.conflict_rules),
        "redundant": _names(report.redundant),
        "answer": report.answer,
        "faults": _fault_objects(report.faults),
        "key": report.key,
        "key_lines": report.key_lines,
        "key_rule": report.key_rule,
        "common_marks": report.common_marks,
        "open_marks": report.open_marks,
        "conflict_extras": _names(report.conflict_extras),
        "redundant_extras": _names(report.redundant_extras),
        "needless": report.needless,
    }


def _suggestion_object(suggestion: Suggestion) -> dict[str, object]:
    return {"cell": spot_name(suggestion.cell), "clue": suggestion.clue, "settles": suggestion.settles}


def _fault_objects(faults: Iterable[Fault] | None) -> list[dict[str, object]] | None:
    if faults is None:
        return None
    return [
        {"rule": fault.rule, "description": fault.description, "cells": _names(fault.cells), "detail": fault.detail}
        for fault in faults
    ]


def _hints_members(hints: Hints) -> dict[str, object]:
    steps = [_step_object(step) for step in hints.steps]
    return {"steps": steps, "difficulty": hints.difficulty, "rating": hints.rating}


def _step_object(step: Step) -> dict[str, object]:
    return {
        "kind": step.kind,
        "shade": _names(step.shade),
        "white": _names(step.white),
        "clues": _names(step.clues),
        "rules": step.rules,
        "text": step.text,
        "marks": step.marks,
        "ruled_out": step.ruled_out,
        "extras": _names(step.extras),
        "reason": step.reason,
        "technique": step.technique,
        "cells": _names(step.cells),
        "cases": [_case_object(case) for case in step.cases],
        "effort": step.effort,
        "contradiction": step.contradiction,
    }


def _case_object(case: Case) -> dict[str, object]:
    return {
        "shade": _names(case.shade),
        "white": _names(case.white),
        "marks": case.marks,
        "ruled_out": case.ruled_out,
        "text": case.text,
        "steps": [_step_object(step) for step in case.steps],
    }


def _options_members(found: ClueOptions) -> dict[str, object]:
    return {
        "cell": spot_name(found.cell) if found.cell else None,
        "twin": spot_name(found.twin) if found.twin else None,
        "options": [_option_object(option) for option in found.options],
    }


def _option_object(option: Option) -> dict[str, object]:
    members: dict[str, object] = {"clue": option.clue, "status": option.status, "forced": option.forced}
    if option.twin_clue is not None:
        members["twin_clue"] = option.twin_clue
    return members


def _names(spots: Iterable[Spot] | None) -> list[str] | None:
    if spots is None:
        return None
    return [spot_name(spot) for spot in spots]
