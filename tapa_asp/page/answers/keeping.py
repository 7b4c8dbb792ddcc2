"""Answers that store the documents, bring them back, and tell a tab what others have changed."""

import os
from contextlib import suppress

from ...model.board import cell_name
from ...model.errors import InputError
from ...model.phrases import listed
from ...model.puzzle import Puzzle
from .. import replies, requests
from ..books import Book
from ..cell_keys import cell_of
from ..folder import HIDDEN, Folder, stamp_of
from ..kept.records import PuzzleRecord, Record, RulesFile, includes
from ..kept.store import DocumentStore, holds_work
from ..kept.upgrading import upgrade, upgrade_all
from ..message_texts import text_of
from ..puzzle_data import PuzzleData, page_data
from ..question import Question
from ..replies import FileNews

_CLUES_IN_A_LABEL = 3

_SAMPLE_PUZZLE = """\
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
    """Upgrade and tidy the hidden folder, and tell a new tab what to open."""
    folder = question.folder
    store = question.store
    source_id = _source_id(folder)
    # Version 1 named its copy in the browser after its file in the folder.
    browser_key = stamp_of(os.fsencode(os.path.join(folder.root, HIDDEN, f"{source_id}.json")))
    browser_state = question.read(requests.Start).earlier.get(browser_key)
    upgraded = None
    notices = []
    try:
        upgrade_all(store, folder)
        if browser_state and upgrade(browser_state, source_id, store, folder):
            upgraded = browser_key
        store.tidy()
    except InputError as error:
        notices.append(text_of(error.message))
    reply = replies.Started(
        first=_first_source(folder),
        is_sample=not folder.opened,
        folder=os.path.basename(folder.root),
        folder_key=stamp_of(os.fsencode(folder.root)),
        view=store.view(source_id),
        upgraded=upgraded,
        notices=notices + store.take_notices(),
    )
    question.send(reply)


def _source_id(folder: Folder) -> str:
    """Return the id under which the view is stored for the SOURCE of this server."""
    return stamp_of(os.fsencode(folder.opened))


def _first_source(folder: Folder) -> replies.FirstFile | replies.FirstText:
    if os.path.isfile(folder.opened):
        return replies.FirstFile(folder.opened)
    return replies.FirstText(folder.opened or _SAMPLE_PUZZLE)


def keep(question: Question) -> None:
    """Store a document."""
    record = question.read(requests.Keep).record
    question.send(replies.Kept(question.store.keep(record)))


def keep_view(question: Question) -> None:
    """Store what the tab shows, for the next tab on this SOURCE."""
    view = question.read(requests.KeepView).view
    question.store.keep_view(_source_id(question.folder), view)


def documents(question: Question) -> None:
    """Send stored documents by their ids."""
    found = [question.store.get(id) for id in question.read(requests.Documents).ids]
    records = [record for record in found if record]
    question.send(replies.StoredDocuments(records, question.store.take_notices()))


def discard(question: Question) -> None:
    """Delete a document."""
    request = question.read(requests.Discard)
    question.store.discard(request.id, request.clock)


def work(question: Question) -> None:
    """List the documents that hold something that no file has."""
    with question.folder.locked():
        entries = [work_entry(record, question.store) for record in question.store.all() if holds_work(record)]
    question.send(replies.KeptWork(entries))


def work_entry(record: Record, store: DocumentStore) -> replies.WorkEntry:
    return replies.WorkEntry(record.id, record.kind, record.clock, _label(record), store.changed_at(record.id))


def _label(record: Record) -> str:
    """Return a text such as "Two (3x3), from round.tapa, not saved"."""
    path = record.file.path
    if isinstance(record, PuzzleRecord):
        puzzle = record.content.puzzle
        title = puzzle.info.get("title") or "Untitled"
        phrases = [f"{title} ({puzzle.rows}x{puzzle.cols})"]
        if path:
            phrases.append(f"from {path}")
        else:
            phrases += _features(puzzle)
    else:
        phrases = [path]
    if record.is_copy:
        phrases.append("a copy from another tab")
    if isinstance(record, PuzzleRecord) and record.is_shaded:
        phrases.append("shaded by hand")
    if record.is_edited or not os.path.isfile(path):
        phrases.append("not saved")
    return ", ".join(phrases)


def _features(puzzle: PuzzleData) -> list[str]:
    """Return phrases that tell a puzzle without a file from others of its size: its variants and its first clues."""
    phrases = list(puzzle.variants)
    keys = sorted(puzzle.grid, key=cell_of)[:_CLUES_IN_A_LABEL]
    if keys:
        clues = [f"{puzzle.grid[key]} in {cell_name(cell_of(key))}" for key in keys]
        phrases.append(f"starts with {listed(clues)}")
    return phrases


def look(question: Question) -> None:
    """Send for each open document a later state from another tab, or else the news of its file."""
    request = question.read(requests.Look)
    news: dict[str, replies.NewsFromTab | replies.NewsFromDisk] = {}
    dropped = []
    for id, document in request.open.items():
        stored = question.store.get(id)
        if not includes(stored.clock if stored else {}, document.clock):
            dropped.append(id)
        if stored and not includes(document.clock, stored.clock):
            news[id] = replies.NewsFromTab(stored)
        elif document.file.path:
            with suppress(InputError):
                news[id] = replies.NewsFromDisk(_file_news(question, document))
    stamps = {}
    for name in request.paths:
        with suppress(InputError):
            stamps[name] = question.folder.stamp(question.folder.path(name))
    question.send(replies.News(news, stamps, question.store.take_notices(), dropped))


def _file_news(question: Question, document: requests.OpenDocument) -> FileNews | None:
    """Return what has become of a document's file, or None if the file is as the tab last heard."""
    path = document.file.path
    # The file that was named on the command line may be a hidden one.
    if path != question.folder.opened:
        path = question.folder.path(path)
    stamp = question.folder.stamp(path)
    if stamp == document.stamp:
        return None
    if not stamp:
        return FileNews(stamp, "gone")
    if document.kind == "puzzle":
        return _puzzle_news(Book.at(path), document)
    return FileNews(
        stamp,
        state="same" if stamp == document.file.stamp else "changed",
        file=RulesFile(path, stamp),
        saved=question.rules.text(path),
    )


def _puzzle_news(book: Book, document: requests.OpenDocument) -> FileNews:
    found = book.find_again(document.file, document.saved)
    file = book.file_at(found.position)
    if found.is_same:
        return FileNews(book.stamp, "same", file)
    if not found.position:
        return FileNews(book.stamp, "gone", file)
    entry = book.entries[found.position - 1]
    if not isinstance(entry, Puzzle):
        return FileNews(book.stamp, "unreadable", problem=text_of(entry.error.message))
    return FileNews(book.stamp, "changed", file, saved=page_data(entry))
