"""Version 1 of `.tapa-page` had one file for each SOURCE, with a puzzle, a rule file and the view all in one."""

import json
from contextlib import suppress
from typing import Any

from ...model.errors import InputError
from ...model.puzzle import Puzzle
from ..books import NO_FILE, Book
from ..folder import HIDDEN, Folder, portable, stamp_of
from ..puzzle_data import data_of, with_origin_apart
from .records import Record, is_record, puzzle_record, rules_record, sheet
from .shelf import Shelf, names_in

_VIEW = ("tab", "cursor", "layer", "symmetry", "isLive", "view", "number", "helper", "shades")


def upgrade_all(shelf: Shelf, folder: Folder) -> None:
    with folder.lock:
        for source in names_in(HIDDEN):
            path = f"{HIDDEN}/{source}.json"
            if upgrade(shelf.read(path), source, shelf, folder):
                shelf.move(path, f"{HIDDEN}/version-1")
            else:
                shelf.set_aside(path)


def upgrade(state: Any, source: str, shelf: Shelf, folder: Folder) -> bool:
    """False if it is no such state."""
    try:
        puzzle, rules = _puzzle(state, folder), [_rules(state["editor"])] if state["editor"] else []
    except (AttributeError, LookupError, TypeError, ValueError):
        return False
    if not all(map(is_record, (puzzle, *rules))):
        return False
    for record in (puzzle, *rules):
        shelf.keep(record)
    ids = {"puzzle": puzzle["id"], "rules": [x["id"] for x in rules], "rule": "".join(x["id"] for x in rules)}
    shelf.keep_view(source, {key: state[key] for key in _VIEW if key in state} | ids)
    return True


def _id(*parts: object) -> str:
    return stamp_of(json.dumps(parts).encode())


def _data(old: dict[str, Any]) -> dict[str, Any]:
    tables = {key: {name: table for name, table in old[key].items() if table} for key in ("layers", "outside")}
    return old | tables | with_origin_apart(old["info"])


def _puzzle(state: dict[str, Any], folder: Folder) -> Record:
    """Its answer was the stored one and the shading by hand at once."""
    puzzle, file = _data(state["puzzle"]), state["file"]
    saved = _data(json.loads(file["saved"])) if file["saved"] else None
    by_hand = sheet(puzzle["answer"], puzzle["marks"])
    puzzle |= {key: saved[key] if saved else {} for key in ("answer", "marks")}
    record = puzzle_record(_id(state["puzzle"], file), puzzle, _binding(file, saved, folder))
    record["content"] |= {"solve": by_hand, "sample": by_hand if state.get("shades") else sheet()}
    return record | {"saved": saved}


def _binding(file: dict[str, Any], saved: object, folder: Folder) -> dict[str, Any]:
    with suppress(InputError):
        book = Book.at(folder.path(file["path"]))
        if book.stamp == file["stamp"]:
            return book.binding(file["position"])
        alike = (n for n, entry in enumerate(book.entries, 1) if isinstance(entry, Puzzle) and data_of(entry) == saved)
        if position := next(alike, 0):
            return book.binding(position)
    return NO_FILE | {"path": file["path"] and portable(file["path"]), "canSave": file["canSave"]}


def _rules(editor: dict[str, Any]) -> Record:
    record = rules_record(_id(editor), editor["text"], portable(editor["path"]), editor["stamp"])
    return record | {"saved": editor["saved"] if editor["stamp"] else None}
