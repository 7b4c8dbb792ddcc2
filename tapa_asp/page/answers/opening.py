"""Answers that bring puzzles and rule files in. One that has a document already comes back with its work."""

import os
import re
from base64 import b64decode
from collections.abc import Iterator
from itertools import count

from ...model.board import check_size
from ...model.errors import InputError
from ...model.puzzle import Puzzle
from ...reading import formats
from ...reading.sources import puzzle_files
from ...rules.files.rule_file import load_rule_file, load_shipped, stem
from ..books import NO_FILE, Book
from ..crew import Frame
from ..folder import portable, stamp_of
from ..kept.records import Record, puzzle_record, rules_record
from ..kept.shelf import new_id
from ..puzzle_data import data_of
from ..question import Question
from ..wording import PASTED, worded

_MOST_LISTED = 1000


def files(question: Question) -> None:
    question.send({"files": list(map(portable, puzzle_files(".")[:_MOST_LISTED]))})


def _book(question: Question) -> Book:
    """A file of the folder, the bytes of one from elsewhere, or a text."""
    source = question.fields.part("source")
    if name := source.get("path", ""):
        is_named = name == question.folder.opened
        return Book.at(name if is_named else question.folder.path(name, *formats.EXTENSIONS, *formats.OTHER_EXTENSIONS))
    if "data" not in source.values:
        return Book(source.get("text", ""), PASTED)
    try:
        return Book(b64decode(source.get("data", "")), source.get("name", "the file"))
    except ValueError:
        raise InputError("the request's data is not base64.") from None


def _contents(book: Book) -> Frame:
    entries = [
        {"label": book.label(position)} if isinstance(x, Puzzle) else {"problem": worded(x.error.message)["text"]}
        for position, x in enumerate(book.entries, 1)
    ]
    return {"contents": {"name": book.name, "entries": entries, "book": book.identities}}


def contents(question: Question) -> None:
    question.send(_contents(_book(question)))


def open_puzzle(question: Question) -> None:
    """The one that had `position` in `book`, or else the first that can be read."""
    book, wanted = _book(question), question.fields.get("position", 0)
    question.send(_contents(book))
    if not wanted:
        position = next((n for n, entry in enumerate(book.entries, 1) if isinstance(entry, Puzzle)), 1)
    elif not (position := book.follow(question.fields.texts("book"), wanted).position):
        raise InputError(f"that puzzle is no longer in {book.name}.")
    entry = book.entries[position - 1]
    if not isinstance(entry, Puzzle):
        raise entry.error
    record = next((x for x in _kept(question, "puzzle", book.path) if _is_of(x["file"], book, position)), None)
    if not record:
        id = _free_id(question, f"{book.path} {book.identities[position - 1]} {position}")
        record = puzzle_record(id, data_of(entry), book.binding(position))
    notes = [worded(message)["text"] for message in (*entry.origin.warnings, *entry.origin.notes)]
    question.send({"record": record, "notes": notes})


def new_puzzle(question: Question) -> None:
    rows, cols = question.fields.get("rows", 0), question.fields.get("cols", 0)
    check_size(rows, cols, None)
    question.send({"record": puzzle_record(new_id(), data_of(Puzzle(rows, cols, {})), NO_FILE)})


def _is_of(file: Frame, book: Book, position: int) -> bool:
    return book.follow(file["book"], file["position"]) == (position, True)


def _kept(question: Question, kind: str, path: str) -> Iterator[Record]:
    """Copies come last."""
    records = sorted(question.shelf.all(), key=lambda record: record["isCopy"])
    return (record for record in records if (record["kind"], record["file"]["path"]) == (kind, path))


def _free_id(question: Question, name: str) -> str:
    """Two tabs that open the same thing at once get the same."""
    return next(filter(question.shelf.is_free, (stamp_of(os.fsencode(f"{name} {n}")) for n in count())))


def open_rules(question: Question) -> None:
    """A file of the folder; or a built-in variant, or the template, as a copy under a free name."""
    if name := question.fields.get("rulePath", ""):
        path = question.folder.path(name, ".lp")
        stamp = question.folder.stamp(path)
        kept = (record for record in _kept(question, "rules", path) if record["file"]["stamp"])
        record = next(kept, None) or rules_record(_free_id(question, path), question.rules.text(path), path, stamp)
        question.send({"record": record})
        return
    name = question.fields.get("builtIn", "")
    original = question.rules.find(name, question.puzzle_folder) if name else None
    taken = {record["file"]["path"] for record in question.shelf.all()} | question.rules.texts.keys()
    wanted = f"my-{stem(original) if original else 'rule'}"
    paths = (portable(os.path.join(question.puzzle_folder, f"{wanted}{f'-{n}' * (n > 1)}.lp")) for n in count(1))
    free = next(path for path in paths if not os.path.lexists(path) and path not in taken)
    text = (load_rule_file(original) if original else load_shipped("new-variant")).source.text
    text = re.sub(r"(?m)^%@ (names|genre):.*\n", "", text).replace("NAME", stem(free)).replace("TITLE", "My Rule")
    question.send({"record": rules_record(new_id(), text, free, "")})
