"""A result as one JSON object, in three parts so that its solutions can be written as they come."""

from __future__ import annotations

import json
from collections.abc import Iterable, Sequence

from ..model.board import Cell, cell_name
from ..model.puzzle import Puzzle, param_value
from ..model.results import Fault, Hints, Report, Result, Step
from ..reading.sources import Unreadable


def opening(puzzle: Puzzle, with_solutions: bool) -> str:
    fields = {
        "source": puzzle.origin.source,
        "index": puzzle.origin.position,
        "rows": puzzle.rows,
        "cols": puzzle.cols,
        "title": puzzle.title,
        "variants": sorted(puzzle.variants),
        "params": {key: param_value(text) for key, text in puzzle.params.items()},
        "grid": puzzle.grid,
    }
    return json.dumps(fields)[:-1] + (', "solutions": [' if with_solutions else "")


def solutions(lines: Sequence[str], first: bool) -> str:
    rows = '"], ["'.join(lines).replace("/", '", "')
    return f'{"" if first else ", "}["{rows}"]' if lines else ""


def closing(result: Result, with_solutions: bool) -> str:
    fields: dict[str, object] = {
        "count": result.count,
        "complete": result.complete,
        "status": result.status,
        "seconds": round(result.seconds, 6),
        "warnings": result.warnings,
        "notes": result.notes,
    }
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
    if isinstance(result, Hints):
        fields |= {"steps": list(map(_step, result.steps)), "difficulty": result.difficulty}
    return ("], " if with_solutions else ", ") + json.dumps(fields)[1:] + "\n"


def unreadable(entry: Unreadable, with_solutions: bool) -> str:
    fields: dict[str, object] = {"source": entry.source, "index": entry.position}
    fields |= {"rows": None, "cols": None, "title": None, "variants": [], "params": {}, "grid": None}
    fields |= {"solutions": []} if with_solutions else {}
    fields |= {"count": 0, "complete": False, "status": "error", "seconds": 0.0, "warnings": [], "notes": []}
    return json.dumps({**fields, "error": str(entry.error)}) + "\n"


def _cells(cells: Iterable[Cell] | None) -> list[str] | None:
    return None if cells is None else list(map(cell_name, cells))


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
    }


def _step(step: Step) -> dict[str, object]:
    cells = {"shade": _cells(step.shade), "white": _cells(step.white), "clues": _cells(step.clues)}
    return {**cells, "rules": step.rules, "text": step.text, "kind": step.kind}
