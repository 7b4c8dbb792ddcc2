"""Answers that bring puzzles and rule files in, and take them out."""

import os
from base64 import b64decode, b64encode
from binascii import Error as NotBase64
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from itertools import islice

from ..model.errors import InputError
from ..model.puzzle import Puzzle
from ..model.results import Illustrated
from ..present import PICTURE_FORMATS, sentences
from ..present.figure import Figure, Panel, Section
from ..present.pictures import render
from ..reading import formats
from ..reading.binding import Additions
from ..reading.formats.tapa_sections import with_puzzle
from ..reading.read_back import read_back, refuse_lost_names
from ..reading.sources import Entry, puzzle_files, read_data, read_puzzles
from ..running.job import Job
from ..running.tasks import Illustrate
from ..storage.text import decode, read_bytes
from .crew import Frame
from .documents import document_of
from .folder import stamp_of
from .question import Question
from .wording import worded

_MOST_LISTED = 1000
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


def start(question: Question) -> None:
    folder = question.folder
    path = folder.opened if os.path.isfile(folder.opened) else ""
    first = {"path": path} if path else {"text": folder.opened or _FIRST_PUZZLE}
    question.send({"first": first, "isSample": not folder.opened, "folder": os.path.basename(os.getcwd())})
    question.send({"state": folder.state(), "stateName": folder.state_name})


def keep(question: Question) -> None:
    question.folder.keep_state(question.fields.values)


def files(question: Question) -> None:
    question.send({"files": [os.path.normpath(path) for path in puzzle_files(".")[:_MOST_LISTED]]})


def stamps(question: Question) -> None:
    found = {}
    for name in question.fields.texts("paths"):
        with suppress(InputError):
            found[name] = question.folder.stamp(question.folder.path(name))
    question.send({"stamps": found})


def read(question: Question) -> None:
    """A file of the folder, the bytes of one from elsewhere, or a text."""
    fields = question.fields
    if name := fields.get("path", ""):
        is_named = name == question.folder.opened
        path = name if is_named else question.folder.path(name, *formats.EXTENSIONS, *formats.OTHER_EXTENSIONS)
        data = read_bytes(path)
        entries = _listed(read_data(data, path, Additions(), os.path.dirname(path)))
        question.send(entries | {"stamp": stamp_of(data), "canSave": _is_tapa(path)})
    elif "data" in fields.values:
        try:
            data = b64decode(fields.get("data", ""))
        except (NotBase64, ValueError):
            raise InputError("the request's data is not base64.") from None
        question.send(_listed(read_data(data, fields.get("name", "the file"), Additions(), None)))
    else:
        question.send(_listed(read_puzzles(fields.get("text", ""), "the text", Additions())))


def _listed(entries: Iterable[Entry]) -> Frame:
    def item(entry: Entry) -> Frame:
        if not isinstance(entry, Puzzle):
            return {"label": "Cannot be read", "problem": worded(entry.error.message)["text"]}
        label = f"{entry.title or 'Untitled'} ({sentences.description(entry)})"
        notes = [worded(message)["text"] for message in (*entry.origin.warnings, *entry.origin.notes)]
        return {"label": label, "puzzle": document_of(entry), "notes": notes}

    found = list(map(item, islice(entries, _MOST_LISTED + 1)))
    if len(found) > _MOST_LISTED:
        raise InputError(f"it holds more than the page's limit of {_MOST_LISTED:,} puzzles.")
    return {"entries": found}


def _is_tapa(path: str) -> bool:
    """Whether a puzzle can be written into it."""
    with suppress(InputError):
        return path.lower().endswith(".tapa") and formats.format_of(decode(read_bytes(path), path)) == "tapa"
    return False


def save_puzzle(question: Question) -> None:
    fields, puzzle = question.fields, question.puzzle
    path = question.folder.path(fields.get("to", ""), ".tapa")
    refuse_lost_names(puzzle)
    before, after = document_of(puzzle), document_of(read_back(puzzle))
    if lost := [part for part in ("grid", "layers", "outside", "params") if before[part] != after[part]]:
        raise InputError(f"a .TAPA file cannot hold its {lost[0]} as typed. Is there a %, a quote or a separator?")
    position, saved = fields.get("position", 0), ""

    def content() -> str:
        nonlocal saved
        has_more = _is_tapa(path) and not fields.get("replacesAll", False)
        saved = with_puzzle(
            decode(read_bytes(path), path) if has_more else "", position, formats.write(puzzle, "tapa").text
        )
        return saved

    is_saved, stamp = question.folder.save(path, fields.get("stamp", ""), content)
    count = sum(1 for _ in read_puzzles(saved, path, Additions()))
    position = position if 1 <= position <= count else count
    question.send({"isSaved": is_saved, "path": path, "stamp": stamp, "position": position, "canAdd": _is_tapa(path)})


def save_rules(question: Question) -> None:
    editor = question.fields.part("editor")
    path = question.folder.rule_path(editor.get("path", ""))
    is_saved, stamp = question.folder.save(path, question.fields.get("stamp", ""), lambda: editor.get("text", ""))
    question.send({"isSaved": is_saved, "stamp": stamp})


def export(question: Question) -> None:
    """A text in another format, or a picture."""
    puzzle, target = question.puzzle, question.fields.get("to", "")
    if target in formats.WRITERS:
        written = formats.write(puzzle, target)
        question.send({"text": written.text, "notes": [*(x.reason for x in written.warnings), *written.notes]})
    elif target in PICTURE_FORMATS:
        figure = Figure(puzzle, puzzle.answer or {}, marks=puzzle.answer_marks).illustrated(
            lambda _, known, is_whole: (
                question.work.result(Job(Illustrate(known, is_whole), puzzle), Illustrated, "Drawing").illustration
            )
        )
        section = Section(replace(puzzle, origin=puzzle.origin._replace(source="Tapa")), [Panel((), figure)])
        question.send({"data": b64encode(render([section], target)).decode()})
    else:
        raise InputError(f"unknown format {target!r}.")
