"""Answers that keep the documents, bring them back, and tell a tab what has changed behind it."""

import os
from contextlib import suppress

from ...model.errors import InputError
from ...model.puzzle import Puzzle
from ..books import Book, Traits
from ..crew import Frame
from ..fields import Fields
from ..folder import stamp_of
from ..kept.records import Record, includes, is_edited, is_shaded
from ..kept.shelf import holds_work
from ..kept.upgrading import upgrade, upgrade_all
from ..puzzle_data import data_of
from ..question import Question
from ..wording import worded

_FIRST_PUZZLE = """\
title: A first draft
.  1  .  3  .  .  5  .
.  .  .  .  .  .  .  .
.  13 .  .  .  7  .  .
.  .  .  .  .  24 .  .
.  .  5  .  .  .  .  .
.  .  12 .  .  .  6  .
.  .  .  .  .  .  .  .
.  .  .  .  .  .  .  .
"""


def _source(question: Question) -> str:
    return stamp_of(os.fsencode(question.folder.opened))


def start(question: Question) -> None:
    """`earlier` is what the first version of the page left in the browser, by its names for the sources."""
    folder, shelf, source = question.folder, question.shelf, _source(question)
    old_name = stamp_of(os.fsencode(os.path.join(folder.root, ".tapa-page", f"{source}.json")))
    earlier, notices, upgraded = question.fields.part("earlier").values.get(old_name), [], None
    try:
        upgrade_all(shelf, folder)
        upgraded = old_name if earlier and upgrade(earlier, source, shelf, folder) else None
        shelf.tidy()
    except InputError as error:
        notices.append(worded(error.message)["text"])
    path = folder.opened if os.path.isfile(folder.opened) else ""
    question.send(
        {
            "first": {"path": path} if path else {"text": folder.opened or _FIRST_PUZZLE},
            "isSample": not folder.opened,
            "folder": os.path.basename(folder.root),
            "folderKey": stamp_of(os.fsencode(folder.root)),
            "view": shelf.view(source),
            "upgraded": upgraded,
            "notices": [*notices, *shelf.take_notices()],
        }
    )


def keep(question: Question) -> None:
    stored = question.shelf.keep(question.fields.part("record").values)
    question.send({"id": stored["id"]})


def keep_view(question: Question) -> None:
    question.shelf.keep_view(_source(question), question.fields.part("view").values)


def documents(question: Question) -> None:
    records = list(filter(None, map(question.shelf.get, question.fields.texts("ids"))))
    question.send({"records": records, "notices": question.shelf.take_notices()})


def discard(question: Question) -> None:
    question.shelf.discard(question.fields.get("id", ""), question.fields.table("clock", int))


def work(question: Question) -> None:
    """The documents that hold something that no file has."""
    with question.folder.lock:
        found = [
            {key: record[key] for key in ("id", "kind", "clock")}
            | {"label": _label(record), "changedAt": question.shelf.changed_at(record["id"])}
            for record in question.shelf.all()
            if holds_work(record)
        ]
    question.send({"work": found})


def _label(record: Record) -> str:
    path, puzzle = record["file"]["path"], record["content"].get("puzzle")
    name = f"{puzzle['info'].get('title') or 'Untitled'} ({puzzle['rows']}x{puzzle['cols']})" if puzzle else path
    states = (
        f"from {path}" if puzzle and path else "",
        "a copy from another tab" if record["isCopy"] else "",
        "shaded by hand" if is_shaded(record) else "",
        "not saved" if is_edited(record) or not os.path.isfile(path) else "",
    )
    return ", ".join(filter(None, (name, *states)))


def look(question: Question) -> None:
    """For each open document, a later state from another tab, and the news of its file."""
    news: dict[str, Frame] = {}
    for id, values in question.fields.table("open", dict).items():
        seen, stored = Fields(values), question.shelf.get(id)
        if stored and not includes(seen.table("clock", int), stored["clock"]):
            news[id] = {"record": stored}
        elif seen.part("file").get("path", ""):
            with suppress(InputError):
                news[id] = {"disk": _on_disk(question, seen)}
    stamps = {}
    for name in question.fields.texts("paths"):
        with suppress(InputError):
            stamps[name] = question.folder.stamp(question.folder.path(name))
    question.send({"news": news, "stamps": stamps, "notices": question.shelf.take_notices()})


def _on_disk(question: Question, seen: Fields) -> Frame | None:
    """None if the file is as the tab last heard. A state is `same`, `changed`, `unreadable` or `gone`."""
    file = seen.part("file")
    path = file.get("path", "")
    path = path if path == question.folder.opened else question.folder.path(path)
    if (stamp := question.folder.stamp(path)) == seen.get("stamp", "?"):
        return None
    if not stamp:
        return {"stamp": "", "state": "gone"}
    if seen.get("kind", "") == "rules":
        binding = {"path": path, "stamp": stamp}
        state = "same" if stamp == file.get("stamp", "") else "changed"
        return {"stamp": stamp, "state": state, "file": binding, "saved": question.rules.text(path)}
    book = Book.at(path)
    position, is_same = book.follow(file.texts("book"), file.get("position", 0), Traits.of(seen.part("saved")))
    if is_same or not position:
        return {"stamp": book.stamp, "state": "same" if is_same else "gone", "file": book.binding(position)}
    if not isinstance(entry := book.entries[position - 1], Puzzle):
        return {"stamp": book.stamp, "state": "unreadable", "problem": worded(entry.error.message)["text"]}
    return {"stamp": book.stamp, "state": "changed", "file": book.binding(position), "saved": data_of(entry)}
