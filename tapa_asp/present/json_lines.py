"""A result as one JSON object, in three parts so that its solutions can be written as they come."""

from __future__ import annotations

import json
from collections.abc import Iterable, Iterator, Sequence
from typing import IO

from ..model.board import SIDES, Cell, Extra, cell_name
from ..model.puzzle import Puzzle, param_value, side_tokens
from ..model.results import ClueOptions, Fault, Hints, Report, Result, Step
from ..reading.sources import Unreadable

_MARKS_IN_MEMORY = 2**20


def opening(puzzle: Puzzle, with_solutions: bool) -> str:
    fields: dict[str, object] = {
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
    layers = {name: [" ".join(row) for row in puzzle.table(layer)] for name, layer in puzzle.layers.items()}
    more = {"board": puzzle.hexagons and "hexagons", "outside": outside, "layers": layers}
    fields |= {key: value for key, value in more.items() if value}
    return json.dumps(fields)[:-1] + (', "solutions": [' if with_solutions else "")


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
    fields: dict[str, object] = {
        "count": result.count,
        "complete": result.complete,
        "status": result.status,
        "seconds": round(result.seconds, 6),
        "warnings": result.warnings,
        "notes": result.notes,
    }
    optional = {"method": result.method, "shaded_in": result.shaded_in, "seed": result.seed}
    fields |= {key: value for key, value in optional.items() if value is not None}
    if result.error:
        fields["error"] = result.error
    if result.stats:
        fields["stats"] = result.stats
    if result.drawings:
        fields["show"] = [
            {"predicate": d.name, "solution": d.solution_number, "atoms": d.atoms} for d in result.drawings
        ]
    if isinstance(result, Report):
        fields |= _report(result)
    if isinstance(result, ClueOptions):
        fields |= {name: cell and cell_name(cell) for name, cell in (("cell", result.cell), ("twin", result.twin))}
        fields["options"] = [{k: v for k, v in option._asdict().items() if v is not None} for option in result.options]
    if isinstance(result, Hints):
        fields |= {"steps": list(map(_step, result.steps)), "difficulty": result.difficulty, "rating": result.rating}
    return ("], " if with_solutions else ", ") + json.dumps(fields)[1:] + "\n"


def unreadable(entry: Unreadable, with_solutions: bool) -> str:
    fields: dict[str, object] = {"source": entry.source, "index": entry.position}
    fields |= {"rows": None, "cols": None, "title": None, "variants": [], "params": {}, "grid": None}
    fields |= {"solutions": []} if with_solutions else {}
    fields |= {"count": 0, "complete": False, "status": "error", "seconds": 0.0, "warnings": [], "notes": []}
    return json.dumps({**fields, "error": str(entry.error)}) + "\n"


def _cells(cells: Iterable[Cell] | None) -> list[str] | None:
    return None if cells is None else list(map(cell_name, cells))


def _extras(extras: Iterable[Extra] | None) -> list[str] | None:
    return None if extras is None else list(map(str, extras))


def _faults(faults: Iterable[Fault] | None) -> list[dict[str, object]] | None:
    if faults is None:
        return None
    return [
        {"rule": f.rule, "description": f.description, "cells": _cells(f.cells), "detail": f.detail} for f in faults
    ]


def _report(report: Report) -> dict[str, object]:
    added = report.suggestion
    return {
        "common": report.common,
        "suggestion": added and {"cell": cell_name(added.cell), "clue": added.clue, "settles": added.settles},
        "conflict": _cells(report.conflict),
        "conflict_rules": _faults(report.conflict_rules),
        "redundant": _cells(report.redundant),
        "answer": report.answer,
        "faults": _faults(report.faults),
        "key": report.key,
        "common_marks": report.common_marks,
        "open_marks": report.open_marks,
        "conflict_extras": _extras(report.conflict_extras),
        "redundant_extras": _extras(report.redundant_extras),
        "needless": report.needless,
    }


def _step(step: Step) -> dict[str, object]:
    cells = {"shade": _cells(step.shade), "white": _cells(step.white), "clues": _cells(step.clues)}
    more = {"marks": step.marks, "ruled_out": step.ruled_out, "extras": _extras(step.extras)}
    return {**cells, "rules": step.rules, "text": step.text, "kind": step.kind, **more}
