"""A document as it is stored: version 2 of `.tapa-page`. docs/page.md describes it."""

import re
from collections.abc import Mapping
from typing import Any, NamedTuple

VERSION = 2

Record = dict[str, Any]
Clock = Mapping[str, int]
"""For each tab that has changed a document, how many changes of its are in it."""


class _Table(NamedTuple):
    """Any keys, with values of one shape."""

    value: object


_TEXTS, _MARKS = _Table(str), _Table(bool)
_PUZZLE = {
    **{"rows": int, "cols": int, "variants": [str], "marks": _MARKS},
    **dict.fromkeys(("grid", "answer", "params", "info", "origin"), _TEXTS),
    **dict.fromkeys(("layers", "outside"), _Table(_TEXTS)),
}
_SHADING = {"answer": _TEXTS, "marks": _MARKS}
_SHEET = {**_SHADING, "dimmed": _MARKS, "trials": [_SHADING]}
_STEPS = [[{"at": [str]}]]
_FILE = {"path": str, "stamp": str}
_COMMON = {"version": int, "id": str, "clock": _Table(int), "undo": _STEPS, "redo": _STEPS, "isCopy": bool}
_SHAPES = {
    "puzzle": {
        **_COMMON,
        "content": {"puzzle": _PUZZLE, "solve": _SHEET, "sample": _SHEET},
        "file": {**_FILE, "canSave": bool, "book": [str], "position": int},
        "saved": (_PUZZLE, type(None)),
        "isHidden": bool,
    },
    "rules": {**_COMMON, "content": {"text": str}, "file": _FILE, "saved": (str, type(None))},
}


def _conforms(value: Any, shape: object) -> bool:
    match shape:
        case _Table(inner):
            return isinstance(value, dict) and all(_conforms(item, inner) for item in value.values())
        case tuple():
            return any(_conforms(value, option) for option in shape)
        case [inner]:
            return isinstance(value, list) and all(_conforms(item, inner) for item in value)
        case dict():
            return isinstance(value, dict) and all(key in value and _conforms(value[key], shape[key]) for key in shape)
    return type(value) is shape


def is_id(text: str) -> bool:
    return bool(re.fullmatch("[0-9a-f]{20}", text))


def is_record(value: Any) -> bool:
    shape = _SHAPES.get(str(value.get("kind"))) if isinstance(value, dict) else None
    return _conforms(value, shape) and value["version"] == VERSION and is_id(value["id"])


def includes(clock: Clock, other: Clock) -> bool:
    return all(clock.get(tab, 0) >= count for tab, count in other.items())


def sheet(answer: Mapping[str, str] = {}, marks: Mapping[str, bool] = {}) -> dict[str, Any]:
    """A shading by hand."""
    return {"answer": answer, "marks": marks, "dimmed": {}, "trials": []}


def _record(id: str, kind: str, content: object, file: object, saved: object) -> Record:
    history: Record = {"clock": {}, "undo": [], "redo": [], "isCopy": False}
    return {"version": VERSION, "id": id, "kind": kind, "content": content, "file": file, "saved": saved, **history}


def puzzle_record(id: str, puzzle: object, file: object) -> Record:
    content = {"puzzle": puzzle, "solve": sheet(), "sample": sheet()}
    return _record(id, "puzzle", content, file, puzzle) | {"isHidden": False}


def rules_record(id: str, text: str, path: str, stamp: str) -> Record:
    return _record(id, "rules", {"text": text}, {"path": path, "stamp": stamp}, text if stamp else None)


def is_edited(record: Record) -> bool:
    return bool(record["saved"] != record["content"]["text" if record["kind"] == "rules" else "puzzle"])


def is_shaded(record: Record) -> bool:
    sheets = (record["content"][name] for name in ("solve", "sample") if record["kind"] == "puzzle")
    return any(any(each.values()) for each in sheets)
